package importer

import (
	"flag"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
)

var (
	update   = flag.Bool("update", false, "rewrite the expected files in testdata")
	testBase = &url.URL{Scheme: "https", Host: "help.example.com", Path: "/docs"}
)

func write(t *testing.T, file, text string) string {
	t.Helper()
	if err := replace(file, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return file
}

func read(t *testing.T, file string) string {
	t.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func mustImport(t *testing.T, source string) Result {
	t.Helper()
	result, err := Import(source, Options{Base: testBase})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func mustSave(t *testing.T, file string, topics []api.BrandTopic) (brand api.Brand, removed []string) {
	t.Helper()
	changes, err := Save(Target{File: file, Base: testBase}, topics)
	if err == nil {
		brand, _, err = tools.BrandDocument.Read(file, []byte(read(t, file)))
	}
	if err != nil {
		t.Fatal(err)
	}
	return brand, changes.Removed
}

// Each folder in testdata holds a source, and in want.yaml the brand file that it gives, followed by the notes.
func TestSources(t *testing.T) {
	sources, err := filepath.Glob("testdata/*/source*")
	if len(sources) == 0 {
		t.Fatal("no sources:", err)
	}
	for _, source := range sources {
		t.Run(source, func(t *testing.T) {
			result, file := mustImport(t, source), filepath.Join(t.TempDir(), "brand.yaml")
			mustSave(t, file, result.Topics)
			got := read(t, file)
			if mustSave(t, file, mustImport(t, source).Topics); read(t, file) != got {
				t.Errorf("a second import changed the file to\n%s", read(t, file))
			}
			for _, note := range result.Notes {
				got += "# " + note.Error() + "\n"
			}
			want := filepath.Join(filepath.Dir(source), "want.yaml")
			if *update {
				write(t, want, got)
			}
			if got != read(t, want) {
				t.Errorf("got\n%s", got)
			}
		})
	}
}

func TestASourceIsTheSameHoweverItWasSaved(t *testing.T) {
	for _, source := range []string{"markdown/source/README.md", "markdown/source/billing/tax.md", "html/source/help/returns.html", "llms/source.txt", "csv/source.csv"} {
		text, want := read(t, "testdata/"+source), mustImport(t, "testdata/"+source).Topics
		utf16, err := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		for _, saved := range []string{"\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\r"), "\n" + strings.TrimSpace(text), utf16} {
			if got := mustImport(t, write(t, filepath.Join(t.TempDir(), filepath.Base(source)), saved)).Topics; !reflect.DeepEqual(got, want) {
				t.Errorf("%s saved as %.20q gave %+v", source, saved, got)
			}
		}
	}
	const page = "testdata/markdown/source/README.md"
	padded := write(t, t.TempDir()+"/README.md", strings.ReplaceAll(read(t, page), "\n", "  \n"))
	if got := mustImport(t, padded).Topics; !reflect.DeepEqual(got, mustImport(t, page).Topics) {
		t.Errorf("space at the ends of lines gave %+v", got)
	}
}

func TestAHeadingIsTheSameHoweverItWasTyped(t *testing.T) {
	topics := func(heading string) []api.BrandTopic {
		return mustImport(t, write(t, t.TempDir()+"/a.md", "# A\n\n"+heading+"\n\nText.")).Topics
	}
	want := topics("## Caf\u00e9 hours")
	for _, heading := range []string{"## Cafe\u0301 hours", "##\u00a0Caf\u00e9\u00a0hours"} {
		if got := topics(heading); !reflect.DeepEqual(got, want) {
			t.Errorf("%+q gave %+v", heading, got)
		}
	}
}

func TestAPageKeptFromThePublicIsLeftOut(t *testing.T) {
	for matter, public := range map[string]bool{
		"---\ndraft: yes\n---":                   false,
		"---\npublished: No\n---":                false,
		"---\nnoindex: true\n---":                false,
		"+++\ndraft = true # until May\n+++":     false,
		"+++\nprivate = true\n+++":               false,
		"---\ndraft: no\n---":                    true,
		"+++\nx = 1\n[menu]\nhidden = true\n+++": true,
	} {
		if _, err := Import(write(t, t.TempDir()+"/a.md", matter+"\nText."), Options{Base: testBase}); (err == nil) != public {
			t.Errorf("%q gave %v", matter, err)
		}
	}
}

func TestFaultsAreReportedTogetherByLine(t *testing.T) {
	dir := t.TempDir()
	write(t, dir+"/a.md", "---\ntitle: A\ndescription: b: c\n---\nText")
	write(t, dir+"/b.html", "<p>\nCaf\xe9")
	faq := write(t, t.TempDir()+"/faq.csv", "question,answer,url\nWhy?,\nHow?,So.,javascript:go()")
	for source, want := range map[string][]string{
		dir:         {"a.md:3:15: this is not valid YAML", "b.html:2: this is not UTF-8"},
		faq:         {"faq.csv:2: this row needs both", "faq.csv:3: the url is not a web address"},
		t.TempDir(): {"holds no articles"},
	} {
		_, err := Import(source, Options{Base: testBase})
		for _, fault := range want {
			if !strings.Contains(fmt.Sprint(err), fault) {
				t.Errorf("want %q, got %v", fault, err)
			}
		}
	}
}

func TestASecondImportKeepsWhatWasAddedByHand(t *testing.T) {
	dir, file := t.TempDir(), filepath.Join(t.TempDir(), "brand.yaml")
	old := `id: acme
name: Acme
hosts: [agent.example.com] # Ask the network team first.
topics:
  - {id: a--two, title: T, fact: Old., sources: ["https://help.example.com/docs/a#two"], keywords: [second], review: {due: 2027-03-14}}
  - {id: gone, title: T, fact: F, sources: ["https://help.example.com/docs/gone"]}
  - {id: own, title: T, fact: F, sources: ["https://help.example.com/docs-archive"]}
`
	write(t, file, old)
	write(t, dir+"/a.md", "# A\n## One\nFirst.\n## Two\nNew.")
	brand, removed := mustSave(t, file, mustImport(t, dir).Topics)
	var ids []string
	for _, topic := range brand.Topics {
		ids = append(ids, topic.ID)
	}
	if !slices.Equal(ids, []string{"a--one", "a--two", "own"}) || !slices.Equal(removed, []string{"gone"}) || read(t, file+".bak") != old {
		t.Fatalf("kept %v, removed %v", ids, removed)
	}
	if two := brand.Topics[1]; two.Fact != "New." || !slices.Equal(two.Keywords, []string{"second"}) || two.Review == nil {
		t.Errorf("the topic became %+v", two)
	}
	if head, _, _ := strings.Cut(old, "topics:"); !strings.HasPrefix(read(t, file), head) {
		t.Errorf("the file became\n%s", read(t, file))
	}

	for _, kept := range []string{old + "overview: [gone]\n", "not: [a brand"} {
		if _, err := Save(Target{File: write(t, file, kept), Base: testBase}, mustImport(t, dir).Topics); err == nil || read(t, file) != kept {
			t.Errorf("%q was overwritten: %v", kept, err)
		}
	}
}

func TestAVeryLongSectionIsKeptInParts(t *testing.T) {
	text := strings.Repeat("é", 3*longestFact)
	brand, _ := mustSave(t, t.TempDir()+"/b.json", mustImport(t, write(t, t.TempDir()+"/a.md", text)).Topics)
	var joined string
	for _, topic := range brand.Topics {
		joined += topic.Fact
	}
	if joined != text {
		t.Errorf("%d parts hold %d of %d bytes", len(brand.Topics), len(joined), len(text))
	}
}

func TestAFileThatIncludesItselfEnds(t *testing.T) {
	dir := t.TempDir()
	write(t, dir+"/a.md", "Text.\n{% include \"a.md\" %}\n{% include \"a.md\" %}\n")
	if result := mustImport(t, dir); len(result.Notes) == 0 || strings.Count(result.Topics[0].Fact, "Text.") != 1+mostIncludes {
		t.Errorf("notes: %v", result.Notes)
	}
}

// Whatever a page holds, its topics make a brand file that reads back the same.
func FuzzPage(f *testing.F) {
	for _, file := range []string{"markdown/source/README.md", "markdown/source/billing/refunds.mdx", "html/source/help/returns.html", "llms/source.txt"} {
		data, err := os.ReadFile("testdata/" + file)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(string(data))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00") {
			return
		}
		im, err := newImporter(Options{Base: testBase})
		if err != nil {
			t.Fatal(err)
		}
		im.markdown(file{path: "a.md", text: text + "\n\nEnd."})
		im.html(file{path: "b.html", text: text})
		im.llmsFull(file{text: text}, text)
		if len(im.Topics) == 0 {
			return
		}
		data, err := encode("brand.yaml", api.Brand{ID: "a", Name: "A", Topics: im.Topics}, nil)
		if err != nil {
			t.Fatal(err)
		}
		if brand, _, err := tools.BrandDocument.Read("brand.yaml", data); err != nil || !reflect.DeepEqual(brand.Topics, im.Topics) {
			t.Fatalf("%v in\n%s", err, data)
		}
	})
}
