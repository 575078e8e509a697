package importer

import (
	"net/url"
	"slices"
	"strings"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
)

// importInto imports as the command does, and returns the file's topics by their titles.
func importInto(t *testing.T, file, source, address string) (map[string]api.BrandTopic, Changes) {
	t.Helper()
	result := importAt(t, source, address)
	changes, err := Save(Target{File: file, Base: result.Address, Reach: result.Reach}, result.Topics)
	if err != nil {
		t.Fatal(err)
	}
	brand, _, err := tools.BrandDocument.Read(file, []byte(read(t, file)))
	if err != nil {
		t.Fatal(err)
	}
	topics := map[string]api.BrandTopic{}
	for _, topic := range brand.Topics {
		topics[topic.Title] = topic
	}
	return topics, changes
}

func TestWhatAnImportReplacesIsNamedAndKept(t *testing.T) {
	page, file := write(t, t.TempDir()+"/a.md", "# A\nText."), t.TempDir()+"/b.yaml"
	importInto(t, file, page, "https://a.example")
	if _, changes := importInto(t, file, page, "https://a.example"); changes.Backup != "" {
		t.Errorf("the same import gave %+v", changes)
	}
	backups := map[string]string{}
	for _, fact := range []string{"Mine.", "Mine again.", "Text. # Checked."} {
		edited := strings.Replace(read(t, file), "Text.", fact, 1)
		_, changes := importInto(t, write(t, file, edited), page, "https://a.example")
		if backups[changes.Backup] = edited; slices.Equal(changes.Replaced, []string{"a"}) == changes.Comments {
			t.Errorf("%s gave %+v", fact, changes)
		}
	}
	for backup, want := range backups {
		if len(backups) != 3 || read(t, backup) != want {
			t.Errorf("%s of %d holds\n%s", backup, len(backups), read(t, backup))
		}
	}
}

func TestATopicFromAnotherAddressIsNeverReplaced(t *testing.T) {
	help, book, file := t.TempDir(), t.TempDir(), t.TempDir()+"/b.yaml"
	write(t, help+"/index.md", "# Help\nOne.")
	write(t, book+"/index.md", "# Book\nTwo.")
	importInto(t, file, help, "https://a.example/help/")
	first, _ := importInto(t, file, book, "https://a.example/book/")
	importInto(t, file, help, "https://a.example/help/")
	got, changes := importInto(t, file, book, "https://a.example/book/")
	if len(got) != 2 || got["Help"].ID != "home" || got["Book"].ID != first["Book"].ID || changes.Backup != "" {
		t.Errorf("%+v, and the file\n%s", changes, read(t, file))
	}
}

func TestKeywordsFollowATopicPastARepeatedHeading(t *testing.T) {
	const rest = "## UK\n### How long?\nTwo days.\n## Ireland\n### How long?\nFour days.\n"
	page, file := write(t, t.TempDir()+"/a.md", "# A\n"+rest), t.TempDir()+"/b.yaml"
	before, _ := importInto(t, file, page, "https://a.example")
	write(t, file, strings.Replace(read(t, file), "fact: Four days.", "fact: Four days.\n    keywords: [dublin]", 1))
	after, _ := importInto(t, file, write(t, page, "# A\n## Jersey\n### How long?\nTwo days.\n"+rest), "https://a.example")
	for title, topic := range after {
		old, known := before[title]
		if len(after) != 3 || known && old.ID != topic.ID || (len(topic.Keywords) > 0) != strings.Contains(title, "Ireland") {
			t.Errorf("%s is wrong in\n%s", title, read(t, file))
		}
	}
}

func TestIDsAndNeighboursStayHoweverTheSourceIsNamed(t *testing.T) {
	dir, file := t.TempDir(), t.TempDir()+"/b.yaml"
	write(t, dir+"/mkdocs.yml", "site_url: https://a.example/help/")
	write(t, dir+"/docs/billing/tax.md", "# Tax\nOne.")
	page := write(t, dir+"/docs/billing/refunds.md", "# Refunds\nTwo.\n## When\nThree.")
	importInto(t, file, dir, "")
	want := read(t, file)
	for _, source := range []string{dir + "/docs", dir + "/docs/billing", page} {
		if _, changes := importInto(t, file, source, ""); changes.Backup != "" || read(t, file) != want {
			t.Errorf("%s gave %+v and\n%s", source, changes, read(t, file))
		}
	}
	got, changes := importInto(t, file, write(t, page, "# Refunds\nTwo."), "")
	if len(got) != 2 || len(changes.Removed) != 1 {
		t.Errorf("a shorter page gave %+v", changes)
	}
}

func TestARowTakesTheIDThatItIsGiven(t *testing.T) {
	faq, file := write(t, t.TempDir()+"/faq.csv", "id,question,answer\nold,Why?,So."), t.TempDir()+"/b.yaml"
	importInto(t, file, faq, "https://a.example")
	got, changes := importInto(t, file, write(t, faq, "id,question,answer\nnew,Why?,So."), "https://a.example")
	if got["Why?"].ID != "new" || len(changes.Removed) > 0 || !slices.Equal(changes.Renamed, []string{"old to new"}) {
		t.Errorf("%+v, and the file\n%s", changes, read(t, file))
	}
}

func TestAnAddressWithoutItsSchemeGetsAHint(t *testing.T) {
	for source, hinted := range map[string]bool{"help.example.com/docs": true, "localhost:8000": true, "docs/a.md": false, "a.md": false} {
		_, err := Import(source, Options{Base: &url.URL{Scheme: "https", Host: "a.example"}})
		if err == nil || strings.Contains(err.Error(), "https://"+source) != hinted {
			t.Errorf("%s gave %v", source, err)
		}
	}
}

func TestAHeadingKeepsItsIDWhenItsPageIsReadAsHTML(t *testing.T) {
	dir, built, file := t.TempDir(), t.TempDir(), t.TempDir()+"/b.yaml"
	write(t, dir+"/mkdocs.yml", "site_name: A")
	write(t, dir+"/docs/a.md", "# A\n## Reset\nOne.\n\n??? note \"Locked out?\"\n    Two.\n")
	write(t, built+"/a/index.html", `<h1>B</h1><h2 id="reset">Reset</h2><p>One.<p>Locked out?<p>Two.`)
	before, _ := importInto(t, file, dir, "https://a.example/")
	if after, _ := importInto(t, file, built, "https://a.example/"); len(before) != 2 || after["B › Reset"].ID != "docs-a--reset" {
		t.Errorf("got\n%s", read(t, file))
	}
}
