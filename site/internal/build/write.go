package build

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"time"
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
		// A fixed date keeps the archive reproducible.
		header := &zip.FileHeader{Name: path, Method: zip.Deflate, Modified: time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)}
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
