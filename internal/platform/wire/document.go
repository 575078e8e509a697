package wire

import (
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
	"sync"

	"github.com/danielgtaylor/huma/v2"
)

// Document is the output of an operation that serves a file. Its ETag comes from its bytes, so replicas agree on it.
type Document struct {
	Status         int
	ContentType    string `header:"Content-Type"`
	ContentLength  int    `header:"Content-Length"`
	ETag           string `header:"ETag"`
	AllowOrigin    string `header:"Access-Control-Allow-Origin"`
	TypeOptions    string `header:"X-Content-Type-Options"`
	SecurityPolicy string `header:"Content-Security-Policy"`
	Body           []byte
}

// NewDocument returns a document that leaves CORS to its route.
func NewDocument(media MediaType, body []byte) Document {
	sum := sha256.Sum256(body)
	return Document{Status: http.StatusOK, ContentType: media[0], ContentLength: len(body), ETag: fmt.Sprintf(`"%x"`, sum[:16]), Body: body}
}

// PublicDocument returns a document that anyone may read, from any origin.
func PublicDocument(media MediaType, body []byte) Document {
	d := NewDocument(media, body)
	d.AllowOrigin, d.TypeOptions = "*", "nosniff"
	d.SecurityPolicy = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'"
	return d
}

// Conditional is the input of an operation that serves a Document, or a part of that input. huma's own conditional.Params
// would answer 304 to any If-Modified-Since, because a document has no date.
type Conditional struct {
	IfNoneMatch string `header:"If-None-Match"`
}

// Reply returns d, or 304 if the caller has it already.
func (c Conditional) Reply(d Document) *Document {
	// An ETag has its quotes, so this finds it whole, in a list or marked as weak.
	if c.IfNoneMatch == "*" || strings.Contains(c.IfNoneMatch, d.ETag) {
		d.Status, d.Body = http.StatusNotModified, nil
	}
	return &d
}

// Publish serves a document that never changes. It is written when it is first asked for.
func (a *API) Publish(path string, write func() Document) {
	document := sync.OnceValue(write)
	Register(a, huma.Operation{Method: http.MethodGet, Path: path}, func(_ context.Context, in *Conditional) (*Document, error) {
		return in.Reply(document()), nil
	})
}
