package mcp

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"example.com/lattice/internal/platform/wire/wiretest"
	"example.com/lattice/internal/tool"
)

var shorthand = strings.NewReplacer(
	"$META", `"_meta":{"`+MetaVersion+`":"2026-07-28","`+MetaCapabilities+`":{}}`,
	"$VERSION", `"`+MetaVersion+`"`,
	"$CAPABILITIES", `"`+MetaCapabilities+`"`,
	"$DEEP_61", strings.Repeat("[", 61)+strings.Repeat("]", 61),
	"$LONG", strings.Repeat("x", 600),
	"$NOT_UTF8", "\xff",
	"$BOM", "\ufeff",
)

// fixture serves the test endpoint at /mcp, and with problems as sentences at /sentences.
func fixture(resources ...tool.Resource) http.Handler {
	edge, service := wiretest.Edge(), wiretest.Service{Resources: resources}
	mux := edge.NewMux()
	Mount(mux, edge, wiretest.Endpoint(), service)
	wordy := wiretest.Endpoint()
	wordy.MCPPath, wordy.ProblemSentences = "/sentences", true
	Mount(mux, edge, wordy, service)
	return mux
}

func TestTranscripts(t *testing.T) {
	handler := fixture(tool.Resource{URI: "test://café", Name: "cafe", Title: "Café", Description: "A page.", Text: "# Café\n"})
	wiretest.Play(t, handler, "testdata/*.txt", shorthand)
}

func post(handler http.Handler, body string) *httptest.ResponseRecorder {
	r := httptest.NewRequest(http.MethodPost, "/mcp", strings.NewReader(body))
	r.Header.Set("Content-Type", "application/json")
	reply := httptest.NewRecorder()
	handler.ServeHTTP(reply, r)
	return reply
}

func TestResourcesArePagedWithoutLossOrRepeat(t *testing.T) {
	for count, wantPages := range map[int]int{0: 1, resourcesPerPage: 1, resourcesPerPage + 1: 2, 2*resourcesPerPage + 7: 3} {
		var resources []tool.Resource
		var want, got []string
		for i := range count {
			want = append(want, fmt.Sprintf("test://%04d", i))
			resources = append(resources, tool.Resource{URI: want[i]})
		}
		handler, pages := fixture(resources...), 0
		for cursor := ""; pages == 0 || cursor != ""; pages++ {
			var reply struct {
				Result struct {
					Resources  []resourceListing `json:"resources"`
					NextCursor string            `json:"nextCursor"`
				} `json:"result"`
			}
			body := post(handler, `{"jsonrpc":"2.0","id":1,"method":"resources/list","params":{"cursor":"`+cursor+`"}}`).Body
			if err := json.UnmarshalRead(body, &reply); err != nil {
				t.Fatal(err)
			}
			for _, r := range reply.Result.Resources {
				got = append(got, r.URI)
			}
			cursor = reply.Result.NextCursor
		}
		if !slices.Equal(got, want) || pages != wantPages {
			t.Errorf("%d resources came as %d in %d pages, want %d pages", count, len(got), pages, wantPages)
		}
	}
}

func TestHeaderEncoding(t *testing.T) {
	for value, want := range map[string]string{
		"get_topic":     "get_topic",
		"two words":     "two words",
		"café":          "=?base64?Y2Fmw6k=?=",
		" a":            "=?base64?IGE=?=",
		"a\nb":          "=?base64?YQpi?=",
		"=?base64?YQ?=": "=?base64?PT9iYXNlNjQ/WVE/PQ==?=",
		"=?base64?=":    "=?base64?=",
	} {
		header := EncodeHeader(value)
		if back, ok := decodeHeader(header); header != want || back != value || !ok {
			t.Errorf("%q became %q and then %q, want %q", value, header, back, want)
		}
	}
}
