package knowledge

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"golang.org/x/text/encoding/unicode"

	_ "example.com/lattice/internal/check/tooltest"
	"example.com/lattice/spec"
)

const least = `id: least
name: Least
topics:
  - {id: gst, title: GST registration, fact: Register at the threshold., sources: ["https://least.example/gst"]}
`

func today() time.Time { return time.Date(2027, 3, 15, 0, 0, 0, 0, time.UTC) }

// files makes a file system from names and contents in turn.
func files(pairs ...string) fs.FS {
	fsys := fstest.MapFS{}
	for i := 0; i < len(pairs); i += 2 {
		fsys[pairs[i]] = &fstest.MapFile{Data: []byte(pairs[i+1])}
	}
	return fsys
}

func mustLoad(t testing.TB, fsys fs.FS) *Library {
	t.Helper()
	library, err := Load(fsys, today)
	if err != nil {
		t.Fatal(err)
	}
	return library
}

func TestTheMarkedBrandIsTheDefault(t *testing.T) {
	library := mustLoad(t, spec.SampleBrands())
	if id := library.Default().ID(); id != "tallybook" {
		t.Errorf("the default is %s", id)
	}
}

func TestAFileIsTheSameHoweverItWasSaved(t *testing.T) {
	want := mustLoad(t, files("a.yaml", least)).Default().data
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(least)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"A.YML":  "\ufeff" + strings.ReplaceAll(least, "\n", "\r\n"),
		"a.Yaml": utf16,
		"a.JSON": `{"id":"least","name":"Least","topics":[{"id":"gst","title":"GST registration","fact":"Register at the threshold.","sources":["https://least.example/gst"]}]}`,
	} {
		got := mustLoad(t, files(name, text, ".#a.yaml", "{", "notes.txt", "{", "old/a.yaml", "{")).Default().data
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s gave %+v", name, got)
		}
	}
}

func TestAllFaultsAreReportedByFileAndLine(t *testing.T) {
	other := strings.ReplaceAll(least, "least", "other")
	for name, c := range map[string]struct {
		fsys fs.FS
		want []string
	}{
		"empty":      {files("README.md", ""), []string{"holds no brand file"}},
		"no default": {files("a.yaml", least, "b.yaml", other), []string{"a.yaml:1:1: none of the 2 brands is the default"}},
		"clashes": {
			files("a.yaml", least+"default: true\nhosts: [a.example]", "b.yaml", least+"default: true\nhosts: [A.example]", "c.yaml", "id: c\nname: C\ntopics: 3"),
			[]string{
				"b.yaml:1:1: the brand id least is already taken at a.yaml:1:1",
				"b.yaml:5:1: the place of default brand is already taken at a.yaml:5:1",
				"b.yaml:6:9: the host a.example is already taken at a.yaml:6:9",
				"c.yaml:3:1: ",
			},
		},
		"references": {
			files("a.yaml", least+`  - {id: gst, title: " ", fact: F, sources: ["https://a.example"]}
overview: [gts]
next_steps: [{title: T, url: "https://a.example", goals: [grow]}]
fit:
  disclaimer: D
  rules:
    - {fit: likely, note: N, topic: bas}
`),
			[]string{
				"a.yaml:5:5: the title or the fact of gst is blank",
				"a.yaml:5:6: the id gst is already used on line 4",
				"a.yaml:6:12: gts is not listed under topics. Did you mean gst?",
				"a.yaml:7:59: grow is not listed under goals",
				"a.yaml:8:1: fit rules need values",
				"a.yaml:11:30: bas is not listed under topics",
			},
		},
		"a script as a source": {files("a.yaml", strings.Replace(least, "https://least.example/gst", "javascript:go()", 1)), []string{"a.yaml:4:"}},
	} {
		_, err := Load(c.fsys, today)
		got := strings.Split(fmt.Sprint(err), "\n")
		for i, want := range c.want {
			if len(got) != len(c.want) || !strings.Contains(got[i], want) {
				t.Errorf("%s: want %q as fault %d of %d, got\n%v", name, want, i+1, len(c.want), err)
				break
			}
		}
	}
}

// BenchmarkLoad reads 10,000 topics of 80 words, drawn as a language's are.
func BenchmarkLoad(b *testing.B) {
	zipf := rand.NewZipf(rand.New(rand.NewPCG(1, 2)), 1.1, 3, 30_000)
	words := func(count int) string {
		var text []byte
		for range count {
			for n := zipf.Uint64() + 70; n > 0; n /= 70 {
				text = append(text, "bcdfghlmnprstv"[n%14], "aeiou"[n%70/14])
			}
			text = append(text, ' ')
		}
		return string(text)
	}
	var file strings.Builder
	file.WriteString("id: big\nname: Big\ntopics:\n")
	for i := range 10_000 {
		fmt.Fprintf(&file, "  - id: t%d\n    title: %s\n    fact: %s\n    sources: [https://big.example/%[1]d]\n", i, words(6), words(80))
	}
	fsys := files("big.yaml", file.String())
	b.SetBytes(int64(file.Len()))
	for b.Loop() {
		mustLoad(b, fsys)
	}
}
