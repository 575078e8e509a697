package heard

import (
	"embed"
	"io/fs"
	"strings"
	"sync"

	"example.com/lattice/internal/business/starters"
)

//go:embed words/*.txt
var wordFiles embed.FS

// phrases is a class of words, as a tree of their stems.
type phrases struct {
	next map[string]*phrases
	// whole is set where a phrase ends, with the value of its line.
	whole bool
	value string
}

func (p *phrases) add(phrase, value string) {
	for _, t := range split(phrase) {
		if p.next == nil {
			p.next = map[string]*phrases{}
		}
		if p.next[t.stem] == nil {
			p.next[t.stem] = new(phrases)
		}
		p = p.next[t.stem]
	}
	if !p.whole {
		p.whole, p.value = true, value
	}
}

// vocabulary has each class of words/ by name. Its format is explained in grammar.txt.
var vocabulary = sync.OnceValue(func() map[string]*phrases {
	classes := map[string]*phrases{}
	// The files are built in, so reading them cannot fail.
	names, _ := fs.Glob(wordFiles, "words/*.txt")
	for _, name := range names {
		data, _ := wordFiles.ReadFile(name)
		readWords(classes, string(data))
	}
	for _, s := range starters.All() {
		for _, w := range s.Words {
			classes["hint"].add(w, s.Key)
		}
		if classes["sort "+s.Key] == nil {
			classes["sort "+s.Key] = new(phrases)
		}
	}
	return classes
})

func readWords(classes map[string]*phrases, file string) {
	var class *phrases
	for line := range strings.Lines(file) {
		switch line = strings.TrimSpace(line); {
		case line == "" || line[0] == '#':
		case line[0] == '[':
			class = new(phrases)
			for name := range strings.SplitSeq(strings.Trim(line, "[]"), ", ") {
				classes[name] = class
			}
		default:
			value, list, valued := strings.Cut(line, " = ")
			if !valued {
				value, list = "", line
			}
			for phrase := range strings.SplitSeq(list, ", ") {
				class.add(phrase, value)
			}
		}
	}
}

// find returns the length and value of the longest phrase of a class that starts at i.
func (t text) find(i int, class string) (n int, value string) {
	p := vocabulary()[class]
	for j := i; ; j++ {
		if p = p.next[t.at(j).stem]; p == nil || t.at(j).used {
			return n, value
		}
		if p.whole {
			n, value = j-i+1, p.value
		}
	}
}

// match returns the length of the longest phrase of a class that starts at i.
func (t text) match(i int, class string) int {
	n, _ := t.find(i, class)
	return n
}

// is reports whether a phrase of one of the classes starts at i.
func (t text) is(i int, classes ...string) bool {
	for _, class := range classes {
		if t.match(i, class) > 0 {
			return true
		}
	}
	return false
}

// before returns the length of the longest phrase of a class that ends just before i.
func (t text) before(i int, class string) int {
	const longestPhrase = 5
	for n := min(i, longestPhrase); n > 0 && i <= len(t); n-- {
		if t[:i].match(i-n, class) == n {
			return n
		}
	}
	return 0
}

// follows reports whether a phrase of one of the classes ends just before i.
func (t text) follows(i int, classes ...string) bool {
	for _, class := range classes {
		if t.before(i, class) > 0 {
			return true
		}
	}
	return false
}

// holds reports whether there is a phrase of one of the classes anywhere.
func (t text) holds(classes ...string) bool {
	for i := range t {
		if t.is(i, classes...) {
			return true
		}
	}
	return false
}

// skip returns the first position from i that is past phrases of the classes.
func (t text) skip(i int, classes ...string) int {
	for _, class := range classes {
		if n := t.match(i, class); n > 0 {
			return t.skip(i+n, classes...)
		}
	}
	return i
}
