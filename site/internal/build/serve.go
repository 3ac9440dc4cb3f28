package build

import (
	"io/fs"
	"net/http"
	"path"
)

// Preview serves a built site as a host would, with its 404 page.
func Preview(site fs.FS) http.Handler {
	files := http.FileServerFS(site)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := path.Join(".", path.Clean("/"+r.URL.Path))
		info, err := fs.Stat(site, name)
		if err == nil && info.IsDir() {
			_, err = fs.Stat(site, path.Join(name, "index.html"))
		}
		if err == nil {
			files.ServeHTTP(w, r)
			return
		}
		page, _ := fs.ReadFile(site, notFoundPage)
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		w.WriteHeader(http.StatusNotFound)
		w.Write(page)
	})
}
