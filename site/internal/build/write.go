package build

import (
	"archive/zip"
	"bytes"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/laststone/laststone/site/internal/lesson"
)

// Write replaces a folder with the site. It refuses one that holds anything else.
func (o *Output) Write(folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil && !os.IsNotExist(err) {
		return err
	}
	if built, _ := filepath.Glob(filepath.Join(folder, "assets", "engine-*")); len(entries) > 0 && len(built) == 0 {
		return fmt.Errorf("%s holds something other than an earlier build: empty it or choose another folder", folder)
	}
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	for path, content := range o.Files {
		path = filepath.Join(folder, path)
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(path, content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// Zip returns the site as an archive with index.html at its top.
func (o *Output) Zip() ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, path := range o.paths() {
		header := &zip.FileHeader{Name: path, Method: zip.Deflate, Modified: dateOf(path, o.Files[path])}
		header.SetMode(0o644)
		file, err := archive.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := file.Write(o.Files[path]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

// dateOf dates a file by its content, which keeps the archive reproducible. Servers tell a change
// by date and size, and browsers keep a file unasked for a tenth of its age. So an asset is old,
// and any other file has a moment of its own in 2037, the last whole year of 32-bit time.
func dateOf(path string, content []byte) time.Time {
	if strings.HasPrefix(path, lesson.Assets) {
		return time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
	}
	const ticks = 365 * 24 * 60 * 30 // a zip counts in twos of seconds
	return time.Date(2037, 1, 1, 0, 0, 2*int(crc32.ChecksumIEEE(content)%ticks), 0, time.UTC)
}
