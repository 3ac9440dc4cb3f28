//go:build unix

package browsers

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

// programs are the paths of a browser and its driver.
type programs struct{ browser, driver string }

var findFirefox = sync.OnceValues(func() (found programs, err error) {
	if found.browser, err = fromDebian("firefox-esr", "firefox-esr"); err != nil {
		return found, err
	}
	found.driver, err = findGeckodriver()
	return found, err
})

var findWebKit = sync.OnceValues(func() (found programs, err error) {
	if _, err = fromDebian("xvfb-run", "xvfb", "xauth"); err != nil {
		return found, err
	}
	if found.driver, err = fromDebian("WebKitWebDriver", "webkit2gtk-driver"); err != nil {
		return found, err
	}
	paths, _ := filepath.Glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")
	if len(paths) == 0 {
		return found, errors.New("there is no MiniBrowser under /usr/lib: install Debian's webkit2gtk-driver")
	}
	found.browser = paths[len(paths)-1]
	return found, nil
})

// fromDebian finds a program, or installs its packages, as root or with a sudo that asks for no password.
func fromDebian(program string, packages ...string) (string, error) {
	if path, err := exec.LookPath(program); err == nil {
		return path, nil
	}
	names := strings.Join(packages, " ")
	args := []string{"sh", "-c", "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq " + names}
	if os.Geteuid() != 0 {
		args = append([]string{"sudo", "-n"}, args...)
	}
	if err := install(names, args...); err != nil {
		return "", fmt.Errorf("%s is not on the PATH: install Debian's %s. Trying to gave: %w", program, names, err)
	}
	return exec.LookPath(program)
}

// findGeckodriver falls back on conda-forge's build, since Debian has none.
func findGeckodriver() (string, error) {
	prefix, err := filepath.Abs("../../.tools/geckodriver")
	if err != nil {
		return "", err
	}
	installed := filepath.Join(prefix, "bin", "geckodriver")
	for _, name := range []string{"geckodriver", installed} {
		if path, err := exec.LookPath(name); err == nil {
			return path, nil
		}
	}
	if err := install("geckodriver", "micromamba", "create", "-q", "-y", "-p", prefix, "--override-channels", "-c", "conda-forge", "geckodriver"); err != nil {
		return "", fmt.Errorf("geckodriver is not on the PATH: install it, or micromamba to fetch it. Trying to gave: %w", err)
	}
	return exec.LookPath(installed)
}

func install(what string, args ...string) error {
	fmt.Printf("Installing %s.\n", what)
	if output, err := exec.Command(args[0], args[1:]...).CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	return nil
}
