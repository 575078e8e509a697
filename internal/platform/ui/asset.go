// Package ui is what every page is made of: the stylesheet, layouts and
// components, forms, and the headers and checks that make a page safe to serve.
//
// A component exists where there is behaviour or ARIA to get right. The rest is
// plain HTML with the classes in the .css files here. Style attributes are
// refused by the content security policy; for computed rules, write a style
// element with templ.GetNonce.
package ui

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"mime"
	"net/http"
	"path"
	"strings"

	"example.com/lattice/internal/platform/wire"
)

// Asset is an embedded file. Its address changes with its content, so browsers keep it for good.
type Asset struct {
	URL  string
	data []byte
}

var (
	//go:embed *.css lattice.js mark.svg
	files embed.FS

	assets []Asset

	stylesheet = NewAsset("lattice.css", join("base.css", "layout.css", "components.css", "forms.css"))
	script     = NewAsset("lattice.js", join("lattice.js"))
	favicon    = NewAsset("mark.svg", join("mark.svg"))
)

func join(names ...string) (all []byte) {
	for _, name := range names {
		data, err := fs.ReadFile(files, name)
		if err != nil {
			panic(err)
		}
		all = append(all, data...)
	}
	return all
}

// NewAsset adds a file to those that Mount serves. Call it to initialise a
// package's variable, and list a stylesheet or script in a page's Head.
func NewAsset(name string, data []byte) Asset {
	ext, sum := path.Ext(name), sha256.Sum256(data)
	a := Asset{URL: fmt.Sprintf("/assets/%s.%x%s", strings.TrimSuffix(name, ext), sum[:6], ext), data: data}
	assets = append(assets, a)
	return a
}

// Mount serves the assets. Every host that has pages needs it, once.
func Mount(mux *http.ServeMux) {
	for _, a := range assets {
		mux.HandleFunc("GET "+a.URL, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
			w.Header().Set("X-Content-Type-Options", "nosniff")
			// The first look-up loads the system's table of types, which a server that shows no page is spared.
			wire.Send(w, http.StatusOK, wire.MediaType{mime.TypeByExtension(path.Ext(a.URL))}, a.data)
		})
	}
}

func (a Asset) isScript() bool { return path.Ext(a.URL) == ".js" }
