package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
)

// siteOf serves files in which SITE stands for its address. A file may be "status 503" or "moved ADDRESS".
// It must not be asked for "forbidden".
func siteOf(t *testing.T, files map[string]string) string {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		text, found := files[r.URL.Path]
		text = strings.ReplaceAll(text, "SITE", "http://"+r.Host)
		var status int
		target, moved := strings.CutPrefix(text, "moved ")
		_, notStatus := fmt.Sscanf(text, "status %d", &status)
		switch {
		case moved:
			http.Redirect(w, r, target, http.StatusFound)
		case notStatus == nil:
			w.Header().Set("Retry-After", "0")
			w.WriteHeader(status)
		case text == "forbidden":
			t.Errorf("%s was asked for", r.URL)
		case text == "hangs":
			<-r.Context().Done()
		case !found:
			http.NotFound(w, r)
		default:
			_, _ = w.Write([]byte(text))
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func sitemapOf(addresses ...string) string {
	return "<urlset><url><loc>" + strings.Join(addresses, "</loc></url><url><loc>") + "</loc></url></urlset>"
}

func article(words string) string {
	return `<html><nav>Menu</nav><main><h1>Page</h1><h2 id="part_1">Part</h2><p>` + words + `</p></main></html>`
}

func importedFrom(t *testing.T, args string) string {
	t.Helper()
	if err := runKnowledge(t, "import "+args+" --id acme --out acme.yaml"); err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile("acme.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func wantSources(t *testing.T, brand, site string, paths ...string) {
	t.Helper()
	for _, path := range paths {
		if !strings.Contains(brand, "- "+site+path+"\n") {
			t.Errorf("%s is not a source in\n%s", path, brand)
		}
	}
	if strings.Count(brand, "sources:") != len(paths) {
		t.Errorf("want %d topics in\n%s", len(paths), brand)
	}
}

func TestASiteIsReadByItsSitemapWithinItsHostAndRobots(t *testing.T) {
	t.Chdir(t.TempDir())
	other := siteOf(t, map[string]string{"/help/a": "forbidden", "/map.xml": "forbidden"})
	site := siteOf(t, map[string]string{
		"/robots.txt": "User-agent: other\nDisallow: /\n\nUser-agent: *\nDisallow: /help/staff\nAllow: /help/staff/jobs$\nDisallow: /*-old\n" +
			"Sitemap: SITE/maps.xml\nSitemap: " + other + "/map.xml",
		"/maps.xml": "<sitemapindex><sitemap><loc>SITE/one.xml</loc></sitemap><sitemap><loc>SITE/maps.xml</loc></sitemap></sitemapindex>",
		"/one.xml": sitemapOf("SITE/help/a", "SITE/help/again", "SITE/help/staff/pay", "SITE/help/staff/jobs",
			"SITE/help/a-old", "SITE/help/away", "SITE/help/sneak", "SITE/help/gone", "SITE/help/hidden",
			"SITE/help/2019/x", "SITE/helpers", other+"/help/a"),
		"/help/a":          `<html><link rel="alternate" hreflang="fr" href="/help/fr/a">` + article("One."),
		"/help/fr/a":       article("Un."),
		"/help/again":      "moved /help/a",
		"/help/staff/jobs": article("Two."),
		"/help/away":       "moved " + other + "/help/a",
		"/help/sneak":      "moved /help/staff/pay",
		"/help/hidden":     `<html><meta name="robots" content="noindex">` + article("Secret."),
		"/help/staff/pay":  "forbidden", "/help/a-old": "forbidden", "/help/2019/x": "forbidden", "/helpers": "forbidden",
	})
	wantSources(t, importedFrom(t, site+"/help --exclude 2019"), site, "/help/a#part_1", "/help/staff/jobs#part_1", "/help/fr/a#part_1")
}

func TestASiteIsReadByItsLLMsText(t *testing.T) {
	t.Chdir(t.TempDir())
	site := siteOf(t, map[string]string{
		"/llms.txt": "# Acme\n\n## Help\n\n- [A](SITE/a.md): One.\n- [B](b.md)\n", "/a": article("One."), "/b.md": "# B\n\n## Part\n\nTwo.",
	})
	wantSources(t, importedFrom(t, site), site, "/a#part_1", "/b.md")
	wantSources(t, importedFrom(t, site+"/llms.txt"), site, "/a#part_1", "/b.md")
}

func TestASiteWithNoListIsReadByItsLinks(t *testing.T) {
	t.Chdir(t.TempDir())
	site := siteOf(t, map[string]string{"/": article(`<a href="a?page=2">A</a>`), "/a": article(`<a href="/">Home</a>`)})
	const base = "https://help.acme.example/kb"
	wantSources(t, importedFrom(t, site+" --source-base "+base), base, "/#part_1", "/a#part_1")
}

func TestAFailedImportOfASiteLeavesTheBrandFile(t *testing.T) {
	for name, c := range map[string]struct{ path, reply, flags, want string }{
		"a page is down":         {"/b", "status 503", "", "answered 503"},
		"a page is too large":    {"/b", strings.Repeat("x", 9<<20), "", "over the limit of 8 MiB"},
		"a page never comes":     {"/b", "hangs", "--timeout 200ms", "Raise --timeout"},
		"too many pages":         {"/b", article("Two."), "--max-pages 1", "Raise --max-pages"},
		"robots.txt is down":     {"/robots.txt", "status 500", "", "answered 500"},
		"robots.txt forbids all": {"/robots.txt", "User-agent: *\nAllow: /\nUser-agent: Lattice\nDisallow: /", "", "robots.txt forbids it"},
		"the sitemap is cut off": {"/sitemap.xml", "<urlset><url><loc>SITE/a</loc></url><url><lo", "", "not a whole sitemap"},
		"a sitemap is missing":   {"/sitemap.xml", "<sitemapindex><sitemap><loc>SITE/x.xml</loc></sitemap></sitemapindex>", "", "cannot be read"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			files := func() map[string]string {
				return map[string]string{"/sitemap.xml": sitemapOf("SITE/a", "SITE/b"), "/a": article("One."), "/b": article("Two.")}
			}
			const base = " --source-base https://help.acme.example "
			before, broken := importedFrom(t, siteOf(t, files())+base), files()
			broken[c.path] = c.reply
			err := runKnowledge(t, "import "+siteOf(t, broken)+base+"--out acme.yaml "+c.flags)
			if after, _ := os.ReadFile("acme.yaml"); !strings.Contains(fmt.Sprint(err), c.want) || string(after) != before {
				t.Errorf("got %v, and the file\n%s", err, after)
			}
		})
	}
}
