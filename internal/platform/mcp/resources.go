package mcp

import (
	"encoding/base64"
	"net/http"
	"slices"
	"strings"

	"example.com/lattice/internal/platform/wire"
	"example.com/lattice/internal/tool"
)

const (
	// resourcesPerPage is generous because some clients read only the first page.
	resourcesPerPage = 200
	markdown         = "text/markdown"
)

type resourcesResult struct {
	*cacheable
	Resources  []resourceListing `json:"resources"`
	NextCursor string            `json:"nextCursor,omitzero"`
}

type resourceListing struct {
	URI         string `json:"uri"`
	Name        string `json:"name"`
	Title       string `json:"title,omitzero"`
	Description string `json:"description,omitzero"`
	MIMEType    string `json:"mimeType"`
	Size        int    `json:"size"`
}

// templatesResult is always empty, since every resource is listed.
type templatesResult struct {
	*cacheable
	ResourceTemplates []struct{} `json:"resourceTemplates"`
}

type readResult struct {
	*cacheable
	Contents []resourceText `json:"contents"`
}

type resourceText struct {
	URI      string `json:"uri"`
	MIMEType string `json:"mimeType"`
	Text     string `json:"text"`
}

// listResources pages by URI: a cursor is the first URI of its page, so any
// replica can go on from it.
func (x *exchange) listResources(catalog *tool.Catalog) {
	rest := catalog.Resources
	if x.hasCursor() {
		uri, err := base64.RawURLEncoding.DecodeString(string(unquote(x.cursor)))
		at, found := findResource(catalog, string(uri))
		if err != nil || !found {
			x.refuseCursor()
			return
		}
		rest = rest[at:]
	}
	result := resourcesResult{cacheable: x.caching(catalog)}
	if len(rest) > resourcesPerPage {
		result.NextCursor = base64.RawURLEncoding.EncodeToString([]byte(rest[resourcesPerPage].URI))
		rest = rest[:resourcesPerPage]
	}
	for _, r := range rest {
		result.Resources = append(result.Resources, resourceListing{r.URI, r.Name, r.Title, r.Description, markdown, len(r.Text)})
	}
	x.succeed(result)
}

func (x *exchange) hasCursor() bool { return given(x.cursor) && string(x.cursor) != `""` }

func (x *exchange) refuseCursor() {
	x.fail(http.StatusOK, errorf(CodeInvalidParams, "The cursor is not from this list, or the list has changed. Start again without one."))
}

func (x *exchange) readResource(catalog *tool.Catalog) {
	if x.uri.Kind() != '"' {
		x.fail(http.StatusBadRequest, errorf(CodeInvalidParams, "params.uri must be a string."))
		return
	}
	uri := string(unquote(x.uri))
	if at, found := findResource(catalog, uri); found {
		x.succeed(readResult{x.caching(catalog), []resourceText{{uri, markdown, catalog.Resources[at].Text}}})
		return
	}
	code := CodeResourceNotFound
	if x.modern {
		code = CodeInvalidParams
	}
	failure := errorf(code, "Resource not found. %s gives the URIs.", MethodListResources)
	failure.Data = wire.Marshal(struct {
		URI string `json:"uri"`
	}{uri})
	x.fail(http.StatusOK, failure)
}

func findResource(catalog *tool.Catalog, uri string) (int, bool) {
	return slices.BinarySearchFunc(catalog.Resources, uri, func(r tool.Resource, uri string) int {
		return strings.Compare(r.URI, uri)
	})
}
