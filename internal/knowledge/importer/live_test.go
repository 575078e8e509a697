package importer

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"example.com/lattice/internal/knowledge/website"
)

// importLive imports a site of files into a brand file. The file "*" answers for any other, and "403" is that status.
func importLive(t *testing.T, file string, files map[string]string) (Changes, string, error) {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		text, found := files[r.URL.Path]
		if !found {
			text = files["*"]
		}
		switch text {
		case "":
			http.NotFound(w, r)
		case "403":
			w.WriteHeader(http.StatusForbidden)
		default:
			_, _ = w.Write([]byte(text))
		}
	}))
	defer server.Close()
	result, err := ImportSite(t.Context(), server.URL, Options{Base: testBase}, website.Options{MaxPages: 20, Timeout: time.Minute})
	if err != nil {
		return Changes{}, "", err
	}
	changes, err := Save(Target{File: file, Base: result.Address, Reach: result.Reach}, result.Topics)
	return changes, fmt.Sprint(result.Notes), err
}

func TestOnlyAPageThatIsGoneLosesItsTopics(t *testing.T) {
	const down = "<html><h1>Down</h1><p>Back soon."
	other := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { t.Errorf("%s was asked for", r.URL) }))
	defer other.Close()
	list := func(last string) string {
		return "<urlset><url><loc>/a</loc></url><url><loc>/b</loc></url><url><loc>" + last + "</loc></url></urlset>"
	}
	type site = map[string]string
	for name, c := range map[string]struct {
		change  site
		removed int
		says    string
	}{
		"gone":              {site{"/c": ""}, 1, "404"},
		"no longer listed":  {site{"/sitemap.xml": list("/a")}, 1, ""},
		"refused":           {site{"/c": "403"}, 0, "403"},
		"forbidden":         {site{"/robots.txt": "User-agent: *\nDisallow: /c"}, 0, "robots.txt forbids"},
		"listed elsewhere":  {site{"/sitemap.xml": list(other.URL + "/c")}, 0, "1 on " + other.Listener.Addr().String()},
		"sitemap elsewhere": {site{"/sitemap.xml": list("/a"), "/robots.txt": "Sitemap: " + other.URL + "/map.xml"}, 0, "other hosts"},
		"pages are down":    {site{"/a": down, "/b": down, "/c": down}, 0, "have the same text"},
		"all is down":       {site{"/sitemap.xml": down, "*": down}, 0, "same text at every address"},
	} {
		file, files := t.TempDir()+"/b.yaml", site{"/sitemap.xml": list("/c"), "/a": "<p>One.", "/b": "<p>Two.", "/c": "<p>Three."}
		if _, _, err := importLive(t, file, files); err != nil {
			t.Fatal(err)
		}
		before := read(t, file)
		maps.Copy(files, c.change)
		changes, notes, err := importLive(t, file, files)
		if len(changes.Removed) != c.removed || (read(t, file) == before) != (c.removed == 0) ||
			!strings.Contains(fmt.Sprint(notes, err), c.says) {
			t.Errorf("%s gave %+v, %s, %v", name, changes, notes, err)
		}
	}
}
