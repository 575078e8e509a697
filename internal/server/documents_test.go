package server_test

import (
	"net/http"
	"strconv"
	"testing"

	"example.com/lattice/gen/docs"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/check/servertest"
)

// wantRevalidation holds one document to GET, HEAD, 304 and 405, and returns its ETag.
func wantRevalidation(t *testing.T, c servertest.Client, path, allowed string) string {
	t.Helper()
	whole := c.Get(t, path)
	etag := whole.Header.Get("ETag")
	if whole.Status != http.StatusOK || etag == "" {
		t.Fatalf("%s has the ETag %q: %s", path, etag, whole)
	}
	head := c.Do(t, http.MethodHead, path, nil)
	if head.Header.Get("ETag") != etag || head.Header.Get("Content-Length") != strconv.Itoa(len(whole.Body)) {
		t.Errorf("HEAD %s: %s, %v", path, head, head.Header)
	}
	for _, held := range []string{etag, "W/" + etag, `"other", ` + etag, "*"} {
		reply := c.With("If-None-Match", held).Get(t, path)
		const cors = "Access-Control-Allow-Origin"
		if reply.Status != http.StatusNotModified || reply.Header.Get("ETag") != etag || reply.Header.Get(cors) != whole.Header.Get(cors) {
			t.Errorf("%s with If-None-Match %s: %s, %v", path, held, reply, reply.Header)
		}
	}
	for name, value := range map[string]string{
		"If-None-Match": `"other"`, "If-Modified-Since": "Sat, 01 Jan 2000 00:00:00 GMT", "Accept": "image/png",
	} {
		if reply := c.With(name, value).Get(t, path); reply.Status != http.StatusOK || reply.Body != whole.Body {
			t.Errorf("%s with %s %s: %s", path, name, value, reply)
		}
	}
	refused := c.Do(t, http.MethodDelete, path, nil)
	refused.Refused(t, problems.ErrMethodNotAllowed)
	if got := refused.Header.Get("Allow"); got != allowed {
		t.Errorf("%s allows %q, want %q", path, got, allowed)
	}
	return etag
}

func TestDocumentsAreNotSentToACallerWhoHasThem(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	etags := map[string]bool{}
	paths := []string{"/llms.txt", "/llms-full.txt", "/openapi.json", "/docs/" + docs.Pages[0].Name + ".md"}
	for _, path := range paths {
		etags[wantRevalidation(t, s.Client, path, "GET, HEAD")] = true
	}
	if len(etags) != len(paths) {
		t.Errorf("%d documents have the ETags %v", len(paths), etags)
	}
	wantRevalidation(t, s.With("Origin", s.URL), "/.well-known/oauth-authorization-server", "GET")
}
