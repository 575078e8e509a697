package importer

import (
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"
)

// Each archive holds a generator's project, and in "want" what importing it gives. Its comment is the folder to import and its address.
func TestGenerators(t *testing.T) {
	archives, err := filepath.Glob("testdata/generators/*.txtar")
	if len(archives) == 0 {
		t.Fatal("no archives:", err)
	}
	for _, name := range archives {
		t.Run(filepath.Base(name), func(t *testing.T) {
			archive, dir := txtar.Parse([]byte(read(t, name))), t.TempDir()
			for _, file := range archive.Files {
				write(t, filepath.Join(dir, file.Name), string(file.Data))
			}
			source, address, _ := strings.Cut(strings.TrimSpace(string(archive.Comment)), " ")
			got := strings.NewReplacer(dir+"/", "", dir, ".").Replace(listed(importAt(t, filepath.Join(dir, source), address)))
			want := &archive.Files[len(archive.Files)-1]
			if *update {
				want.Data = []byte(got)
				write(t, name, string(txtar.Format(archive)))
			}
			if got != string(want.Data) {
				t.Errorf("got\n%s", got)
			}
		})
	}
}

func importAt(t *testing.T, source, address string) Result {
	t.Helper()
	var options Options
	if address != "" {
		base, err := url.Parse(address)
		if err != nil {
			t.Fatal(err)
		}
		options.Base = base
	}
	result, err := Import(source, options)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func listed(result Result) (text string) {
	for _, topic := range result.Topics {
		text += "= " + topic.ID + " | " + topic.Title + " | " + topic.Sources[0] + "\n" + topic.Fact + "\n"
	}
	for _, note := range result.Notes {
		text += "! " + note.Error() + "\n"
	}
	return text
}

func TestAPageHasOneAddressWhicheverFolderIsNamed(t *testing.T) {
	dir := t.TempDir()
	write(t, dir+"/website/docusaurus.config.js", `module.exports = {url: "https://a.example", baseUrl: "/help/",
		presets: [["classic", {docs: {path: "../docs"}}]]}`)
	write(t, dir+"/docs/01-billing/02-refunds.md", "Text.")
	for source, bases := range map[string][]string{
		".":                             {"", "https://a.example/help"},
		"website":                       {"", "https://a.example/help/", "https://a.example/help/docs"},
		"docs":                          {"", "https://a.example/help/docs", "https://a.example/help"},
		"docs/01-billing":               {"", "https://a.example/help/docs/billing"},
		"docs/01-billing/02-refunds.md": {"", "https://a.example/help/docs/billing"},
	} {
		for _, base := range bases {
			if got := importAt(t, filepath.Join(dir, source), base).Topics[0].Sources[0]; got != "https://a.example/help/docs/billing/refunds" {
				t.Errorf("%s at %q gave %s", source, base, got)
			}
		}
	}
	if got := importAt(t, dir+"/docs", "https://b.example/kb").Topics[0].Sources[0]; got != "https://b.example/kb/billing/refunds" {
		t.Errorf("another base gave %s", got)
	}
	for suffix, want := range map[string]string{".html": "/docs/billing/refunds.html", ".md": "/docs/01-billing/02-refunds.md"} {
		result, err := Import(dir+"/docs", Options{Base: testBase, PageSuffix: suffix})
		if err != nil || result.Topics[0].Sources[0] != "https://help.example.com"+want {
			t.Errorf("%s gave %+v, %v", suffix, result.Topics, err)
		}
	}
	if _, err := Import(write(t, t.TempDir()+"/a.md", "Text."), Options{}); err == nil || !strings.Contains(err.Error(), "--source-base") {
		t.Errorf("a page of no known address gave %v", err)
	}
}

func TestACSVQuestionIsItsText(t *testing.T) {
	for cell, want := range map[string]string{
		"<p>Can I <b>return</b> it?</p>": "Can I return it?", "Returns &amp; refunds": "Returns & refunds", "Post<br>or shop?": "Post or shop?",
		"<p>Is <Your name> needed?</p>": "Is <Your name> needed?", "What is a <b> tag?": "What is a <b> tag?",
		"Is 1 < 2 & 3 > 2?": "Is 1 < 2 & 3 > 2?",
	} {
		topic := mustImport(t, write(t, t.TempDir()+"/faq.csv", "question,answer\n"+cell+",Yes.\n")).Topics[0]
		if topic.Title != want || topic.ID != slug(want) {
			t.Errorf("%s gave %+v", cell, topic)
		}
	}
}

func TestACSVsKeywordsAndScopeAreTheirText(t *testing.T) {
	topic := mustImport(t, write(t, t.TempDir()+"/faq.csv", "question,answer,tags,scope\nWhy?,So.,B&amp;B,<p>Members</p>\n")).Topics[0]
	if len(topic.Keywords) != 1 || topic.Keywords[0] != "B&B" || *topic.Scope != "Members" {
		t.Errorf("got %+v", topic)
	}
}

func TestAFolderUnderAStrayGitBookFolderIsPlain(t *testing.T) {
	home := t.TempDir()
	write(t, home+"/.gitbook/versions.json", "{}")
	write(t, home+"/help/Fees.md", "Text.")
	if got := mustImport(t, home+"/help").Topics[0].Sources[0]; got != "https://help.example.com/docs/Fees" {
		t.Errorf("got %s", got)
	}
}

func TestWhatWasAddedByHandOutlivesABetterAddressOrID(t *testing.T) {
	dir, file := t.TempDir(), filepath.Join(t.TempDir(), "brand.yaml")
	write(t, dir+"/mkdocs.yml", "site_name: Acme")
	write(t, dir+"/docs/a.md", "# A\n## Returns & refunds\nNew.")
	faq := write(t, dir+"/faq.csv", "question,answer\n<b>Why?</b>,Because.")
	topics := slices.Concat(mustImport(t, dir+"/docs").Topics, mustImport(t, faq).Topics)
	write(t, file, `id: acme
name: Acme
topics:
  - {id: a--returns-refunds, title: T, fact: Old., sources: ["https://help.example.com/docs/a#returns--refunds"], keywords: [rma]}
  - {id: b-why-b, title: "<b>Why?</b>", fact: Because., sources: ["https://help.example.com/docs"], scope: Members}
`)
	brand, _ := mustSave(t, file, topics)
	if got := brand.Topics; len(got) != 2 || got[0].ID != "a--returns-refunds" || len(got[0].Keywords) != 1 || got[1].Scope == nil {
		t.Errorf("got\n%s", read(t, file))
	}
}
