package wire

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/tool"
)

const (
	// smallBody is the size of body that the server's ordinary read timeout is
	// meant for, and of the largest buffer worth keeping.
	smallBody = 64 << 10
	// largeBodyTime is how long a larger one may take to arrive.
	largeBodyTime = time.Minute
)

// Buffer is reusable memory for one body.
type Buffer struct {
	bytes.Buffer
	// Result is for the tool.Request whose arguments are in this body.
	Result  tool.Prepared
	limited io.LimitedReader
}

var buffers = sync.Pool{New: func() any { return new(Buffer) }}

// NewBuffer returns an empty buffer, which the caller must Release.
func NewBuffer() *Buffer { return buffers.Get().(*Buffer) }

// Release ends the life of b and of every slice taken from it.
func (b *Buffer) Release() {
	if max(b.Cap(), cap(b.Result.Escaped)) <= smallBody {
		b.Reset()
		b.Result = tool.Prepared{JSON: b.Result.JSON[:0], Escaped: b.Result.Escaped[:0]}
		b.limited.R = nil
		buffers.Put(b)
	}
}

// ReadJSON reads the body of r, which must be marked as JSON unless it is
// empty. Its error is a problem. Memory grows with what arrives, not with what
// Content-Length claims.
func (b *Buffer) ReadJSON(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	if r.ContentLength == 0 {
		return nil, nil
	}
	if r.ContentLength > limit {
		return nil, tooLarge(limit)
	}
	if err := checkContentType(r.Header); err != nil {
		return nil, err
	}
	if r.ContentLength > smallBody {
		// Where the deadline cannot be moved, the ordinary one stands.
		_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(largeBodyTime))
	}
	b.limited = io.LimitedReader{R: r.Body, N: limit + 1}
	switch size, err := b.ReadFrom(&b.limited); {
	case size > limit:
		return nil, tooLarge(limit)
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, problems.RequestTimeout("Only %d bytes of the body had arrived when the time ran out.", size)
	case err != nil:
		return nil, problems.MalformedRequest("The body broke off after %d bytes.", size)
	}
	// A file saved on Windows may begin with a byte-order mark.
	return bytes.TrimPrefix(b.Bytes(), []byte("\ufeff")), nil
}

func tooLarge(limit int64) error {
	return problems.BodyTooLarge("The body is over this endpoint's limit of %d bytes.", limit)
}

func checkContentType(header http.Header) error {
	media, _, _ := strings.Cut(First(header, "Content-Type"), ";")
	if !strings.EqualFold(strings.TrimSpace(media), JSON[0]) {
		return problems.UnsupportedMediaType("The Content-Type is %.100q, not %s.", media, JSON[0])
	}
	if coding := First(header, "Content-Encoding"); coding != "" && coding != "identity" {
		return problems.MalformedRequest("The body has the Content-Encoding %.100q. Send it uncompressed.", coding)
	}
	return nil
}

// CheckAccept returns a problem if the Accept header rules out JSON.
func CheckAccept(header http.Header) error {
	accept := strings.Join(header["Accept"], ",")
	if accept == "" {
		return nil
	}
	for entry := range strings.SplitSeq(accept, ",") {
		media, parameters, _ := strings.Cut(entry, ";")
		switch strings.ToLower(strings.TrimSpace(media)) {
		case "application/json", "application/*", "*/*":
			if !ruledOut(parameters) {
				return nil
			}
		}
	}
	return problems.NotAcceptable("The Accept header does not allow %s.", JSON[0])
}

// ruledOut reports whether a media range's parameters give it the weight zero.
func ruledOut(parameters string) bool {
	_, weight, weighted := strings.Cut(parameters, "q=")
	if !weighted {
		return false
	}
	q, err := strconv.ParseFloat(strings.TrimSpace(weight), 64)
	return err == nil && q == 0
}

// First is header.Get for a key that is already canonical, without the cost of making it so.
func First(header http.Header, key string) string {
	if values := header[key]; len(values) > 0 {
		return values[0]
	}
	return ""
}
