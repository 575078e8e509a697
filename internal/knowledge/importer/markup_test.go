package importer

import (
	"strings"
	"testing"
)

func TestAnAnchorIsMadeFromWhatTheGeneratorShows(t *testing.T) {
	const emoji, plain = "markdown_extensions:\n  - pymdownx.emoji", "site_name: A"
	for _, c := range []struct{ file, settings, heading, want string }{
		{"mkdocs.yml", emoji, "## Getting started :rocket:", "getting-started"},
		{"mkdocs.yml", emoji, "## At 10:30:45 use `:id:`", "at-103045-use-id"},
		{"mkdocs.yml", plain, "## Getting started :rocket:", "getting-started-rocket"},
		{"mkdocs.yml", plain, "##Tracking", "tracking"},
		{"book.toml", "", "## Won't start -- why?", "wont-start--why"},
		{"book.toml", "", "## Use `--keep`", "use---keep"},
		{"book.toml", "[output.html]\nsmart-punctuation = false", "## Won't start -- why?", "wont-start----why"},
		{"book.toml", "", "##Tracking", ""},
	} {
		dir, pages := t.TempDir(), map[string]string{"mkdocs.yml": "/docs", "book.toml": "/src"}[c.file]
		write(t, dir+"/"+c.file, c.settings)
		write(t, dir+"/src/SUMMARY.md", "- [A](a.md)")
		write(t, dir+pages+"/a.md", "# A\n\n"+c.heading+"\n\nText.")
		if _, got, _ := strings.Cut(mustImport(t, dir+pages).Topics[0].Sources[0], "#"); got != c.want {
			t.Errorf("%+v gave %s", c, got)
		}
	}
}

func TestAFactHoldsWhatItsSectionShows(t *testing.T) {
	const rest = `<h2>Two</h2><p>Last.</p>`
	for _, c := range []struct{ file, text, want string }{
		{
			"a.md", "## One\nSoon.[^1]\n## Two\nLast.\n\n[^1]: See [b](b.md),\nor ask.\n\n    Or wait.\n",
			"Soon.[^1]\n\n[^1]: See [b](https://help.example.com/docs/b),\nor ask.\n\n    Or wait.",
		},
		{
			"a.html", `<h2>One</h2><p>Soon.<sup id="fnref:1"><a href="#fn:1">1</a></sup></p>` + rest + `<div class="footnote"><hr><ol>` +
				`<li id="fn:1"> <p>Not <em>Sundays</em>.&#160;<a href="#fnref:1">&#8617;</a></p> </li></ol></div>`,
			"Soon. (Not *Sundays*.)",
		},
		{
			"a.html", `<h2>One</h2><div class="tabbed-set"><div class="tabbed-labels"><label>iPhone</label><label>Android</label></div>` +
				`<div class="tabbed-content"><div class="tabbed-block"><p>Tap.</p></div>` +
				`<div class="tabbed-block">Hold.</div></div></div>` + rest,
			"**iPhone**\n\nTap.\n\n**Android**\n\nHold.",
		},
		{
			"a.html", `<h2>One</h2><p>Menu &gt; Help, <code>&amp;gt;</code></p><p>&gt; 5</p>` + rest,
			"Menu > Help, `&gt;`\n\n\\> 5",
		},
	} {
		topics := mustImport(t, write(t, t.TempDir()+"/"+c.file, c.text)).Topics
		if len(topics) != 2 || topics[0].Fact != c.want || topics[1].Fact != "Last." {
			t.Errorf("%s gave %q", c.text, listed(Result{Topics: topics}))
		}
	}
}
