package build

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"path/filepath"
)

// ModuleLimit is the most that the shrunk module should weigh once Zopfli has gzipped it, in bytes.
const ModuleLimit = 1_300_000

// CheckSingleFiles reports a single file that is over its limit, which is for a shrunk module.
func (o *Output) CheckSingleFiles() error {
	for _, file := range o.singleFiles() {
		if single := len(o.Files[file]); o.WhyLarger == "" && single > SingleFileLimit {
			return fmt.Errorf("%s is %d bytes, of %d allowed", file, single, SingleFileLimit)
		}
	}
	return nil
}

func (o *Output) singleFiles() []string {
	files := []string{SingleFile}
	for _, language := range o.Languages {
		if language.Folder != "" {
			files = append(files, language.Folder+SingleFile)
		}
	}
	return files
}

// Sizes is what the builder says of the downloads.
func (o *Output) Sizes() string {
	module, single := o.ModuleSize/1000, len(o.Files[SingleFile])/1000
	if o.WhyLarger != "" {
		return fmt.Sprintf("The WebAssembly module is %d kB gzipped, and %s is %d kB.\n%s", module, SingleFile, single, o.WhyLarger)
	}
	if o.hasOwn() { // the limits are the project's, not a teacher's
		return fmt.Sprintf("%s is %d kB.", SingleFile, single)
	}
	sizes := fmt.Sprintf("The WebAssembly module is %d kB gzipped, of %d kB allowed.", module, ModuleLimit/1000)
	if !o.byZopfli {
		sizes = fmt.Sprintf("The WebAssembly module is %d kB gzipped. Where zopfli is installed, make site gzips it a twentieth smaller.", module)
	}
	for _, file := range o.singleFiles() {
		sizes += fmt.Sprintf("\n%s is %d kB, of %d kB allowed.", file, len(o.Files[file])/1000, SingleFileLimit/1000)
	}
	return sizes
}

// The programs that run in the browser.
const engineProgram, encoderProgram = "./wasm", "./wasm/qr"

// packedModule is gzipped under its own name, since many hosts will not compress it.
func (b *builder) packedModule(program string) ([]byte, error) {
	return cached(b.cache, "module "+program, "", func() ([]byte, error) { return b.compiler.Packed(program) })
}

// addEngine compiles the module and the encoder of QR codes, and adds them.
func (b *builder) addEngine() error {
	module, err := b.packedModule(engineProgram)
	if err != nil {
		return err
	}
	b.ModuleSize, b.WhyLarger, b.byZopfli = len(module), b.compiler.WhyLarger(), b.compiler.Zopfli != ""
	b.assets.Module = b.addAsset("engine", ".wasm.gz", module)
	encoder, err := b.packedModule(encoderProgram)
	b.assets.Encoder = b.addAsset("qr", ".wasm.gz", encoder)
	return err
}

// addRuntime adds wasm_exec.js, which works only with the toolchain that it came from.
func (b *builder) addRuntime() (err error) {
	if b.goRoot, err = b.askGo(nil, "env", "GOROOT"); err != nil {
		return err
	}
	runtime, err := bundle(b.runtimeSource(), nil)
	if err != nil {
		return err
	}
	b.assets.Runtime = b.addAsset("go", ".js", []byte(runtime))
	return nil
}

func (b *builder) runtimeSource() string { return filepath.Join(b.goRoot, "lib/wasm/wasm_exec.js") }

// Gzipped writes to memory at a valid level, so it cannot fail.
func Gzipped(content []byte) []byte {
	var packed bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	packer.Write(content)
	packer.Close()
	return packed.Bytes()
}
