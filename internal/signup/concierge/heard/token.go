package heard

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"example.com/lattice/internal/business/place"
)

type kind int

// Text is split into the first kinds, and runs of those are folded into the rest.
const (
	nothing kind = iota
	word
	number
	mark
	// address is an email address, a link, a phone number or a time zone's name.
	address

	amount
	length
	clock
	span
	days
)

type token struct {
	kind kind
	// raw is as it was typed, lower as place.Fold gives it, and stem is that in the singular.
	raw, lower, stem string
	// tight is set when no space comes before it, and joined when a hyphen alone does.
	tight, joined bool
	// used is set once it is part of a fact, and counted if that is a count.
	used, counted bool

	// value is that of a number or an amount.
	value float64
	// currencies is what an amount's sign can mean.
	currencies []string
	// minutes has each length of "30 or 60 minutes".
	minutes []int
	// from is a clock's time or a span's start. A span can lack either end.
	from, to reading
	days     Days
}

// text is a run of tokens. Its parts share them, so that what one reader uses another skips.
type text []token

// at returns the token at i, which beyond either end is of the kind nothing.
func (t text) at(i int) token {
	if i < 0 || i >= len(t) {
		return token{}
	}
	return t[i]
}

// near returns what lies from one position up to another, as far as the text goes.
func (t text) near(from, to int) text {
	from = min(max(from, 0), len(t))
	return t[from:max(from, min(to, len(t)))]
}

// index returns where the first unused token of a kind is, or -1.
func (t text) index(k kind) int {
	return slices.IndexFunc(t, func(tok token) bool { return tok.is(k) })
}

func (t text) has(k kind) bool { return t.index(k) >= 0 }

func (t text) use() {
	for i := range t {
		t[i].used = true
	}
}

// String returns the text much as it was typed.
func (t text) String() string {
	var b strings.Builder
	for i, tok := range t {
		if i > 0 && tok.joined {
			b.WriteByte('-')
		} else if i > 0 && !tok.tight {
			b.WriteByte(' ')
		}
		b.WriteString(tok.raw)
	}
	return b.String()
}

func (t token) is(k kind) bool { return t.kind == k && !t.used }

func (t token) isMark(marks string) bool { return t.kind == mark && strings.Contains(marks, t.raw) }

func (t token) isCapital() bool {
	first, _ := utf8.DecodeRuneInString(t.raw)
	return t.is(word) && unicode.IsUpper(first)
}

// whole returns a number that has no fraction and lies within bounds.
func (t token) whole(least, most int) (int, bool) {
	if !t.is(number) || t.value < float64(least) || t.value > float64(most) || t.value != float64(int(t.value)) {
		return 0, false
	}
	return int(t.value), true
}

const (
	sentenceEnds = ".!?\n"
	clauseEnds   = sentenceEnds + ",;|"
)

// cut parts the text after each of the marks. A comma within brackets parts nothing.
func (t text) cut(marks string) []text {
	const longestAside = 12
	var parts []text
	start, bracket := 0, -longestAside
	for i, tok := range t {
		switch {
		case tok.isMark("("):
			bracket = i
		case tok.isMark(")"):
			bracket = -longestAside
		}
		if i == len(t)-1 || tok.isMark(marks) && (tok.raw != "," || i-bracket >= longestAside) {
			parts, start = append(parts, t[start:i+1]), i+1
		}
	}
	return parts
}

// around returns the tokens before and from i that none of the marks parts from it,
// as far as a reader would look.
func (t text) around(i int, marks string) (before, after text) {
	const reach = 12
	from, to := i, i
	for from > max(0, i-reach) && !t[from-1].isMark(marks) {
		from--
	}
	for to < min(len(t), i+reach) && !t[to].isMark(marks) {
		to++
	}
	return t[from:i], t[i:to]
}

// fold replaces each run that read accepts with the token that it returns. read
// gives the length of the run that starts at i, or 0.
func (t text) fold(read func(t text, i int) (token, int)) text {
	folded := make(text, 0, len(t))
	for i := 0; i < len(t); {
		tok, n := token{}, 0
		if !t[i].used {
			tok, n = read(t, i)
		}
		if n == 0 {
			tok, n = t[i], 1
		} else {
			tok.raw, tok.tight, tok.joined = t[i:i+n].String(), t[i].tight, t[i].joined
		}
		folded, i = append(folded, tok), i+n
	}
	return folded
}

var (
	tokenPattern = regexp.MustCompile(`([\w.+-]{1,64}@[\w-]+\.[\w.-]*\w|(?:https?://|www\.)\S*[\w/]|\+\d[\d ()-]{7,16}\d|\d{3}-\d{3}-\d{4}` +
		`|(?:Africa|America|Asia|Atlantic|Australia|Europe|Indian|Pacific)(?:/[A-Z][A-Za-z_-]+)+)` +
		`|(\d{1,3}(?:(?:,\d\d)?[,.']\d{3}| 000)+(?:[.,]\d\d\b)?|\d+(?:[.:]\d+|,[05]0|,9[059])?)` +
		`|((?i:[ap]\.m\b\.?)|\pL[\pL\pM]*(?:'\pL+)*)` +
		`|[\n\pP\pS]`)
	// leaders are the dots that lead to a price in a list.
	leaders    = regexp.MustCompile(`[._]{2,} *(\pL{0,3} ?[\p{Sc}\d])`)
	plainMarks = strings.NewReplacer("–", "-", "—", " - ", "−", "-", "‐", "-", "’", "'", "‘", "'", "“", `"`, "”", `"`, "«", `"`, "»", `"`,
		"½", ".5", "•", ";", "·", ";", "*", " ", "。", ".", "、", ",", "→", "-", " w/o ", " without ", " w/ ", " with ")
)

// split turns what was typed into words, numbers and marks. It drops the rest,
// control characters among it.
func split(typed string) text {
	s := norm.NFKC.String(plainMarks.Replace(strings.ToValidUTF8(typed, " ")))
	s = leaders.ReplaceAllString(s, ": $1")
	var t text
	end := -1
	for _, m := range tokenPattern.FindAllStringSubmatchIndex(s, -1) {
		tok := token{kind: mark, raw: s[m[0]:m[1]], tight: m[0] == end}
		tok.lower, end = tok.raw, m[1]
		switch {
		case m[2] >= 0:
			tok.kind = address
		case m[4] >= 0:
			tok.kind, tok.value = number, numberValue(tok.raw)
		case m[6] >= 0:
			tok.kind, tok.lower = word, strings.ReplaceAll(place.Fold(tok.raw), ".", "")
		}
		tok.stem = singular(tok.lower)
		if last := t.at(len(t) - 1); tok.kind == word && tok.tight && last.raw == "-" && last.tight {
			t, tok.joined = t[:len(t)-1], true
		}
		t = append(t, tok)
	}
	return t
}

// singular need not give a real word, only the same for one and for many.
func singular(w string) string {
	ends := func(suffixes ...string) bool {
		return slices.ContainsFunc(suffixes, func(s string) bool { return strings.HasSuffix(w, s) })
	}
	switch {
	case len(w) <= 3 && w != "ups" || ends("ss", "us", "is") || w == "does":
		return w
	case ends("sses", "ches", "shes", "xes"):
		return w[:len(w)-2]
	case ends("ies"):
		return w[:len(w)-3] + "y"
	default:
		return strings.TrimSuffix(w, "s")
	}
}

// read splits a message, without the full stops of abbreviations.
func read(typed string) text {
	const shouted = 30
	if len(typed) > shouted && typed == strings.ToUpper(typed) {
		// Capitals say nothing where all are.
		typed = strings.ToLower(typed)
	}
	all := split(typed)
	var t text
	for i, tok := range all {
		if tok.raw != "." || !all.abbreviates(i) {
			t = append(t, tok)
		}
	}
	return t
}

// abbreviates reports whether the full stop at i ends no sentence: that of "Mon. 9-5" but not of "Closed Mon. 9-5".
func (t text) abbreviates(i int) bool {
	if last := t.at(i - 1); len(last.raw) > 5 || last.stem == "day" || last.stem == "week" || t.at(i+1).isCapital() || !t.follows(i, "day", "short day", "minute") {
		return t.follows(i, "title")
	}
	if !t.at(i+1).is(number) || t.follows(i, "minute") {
		return true
	}
	before, _ := t.around(i, clauseEnds)
	_, n := foldSpan(t, i+1)
	return n > 0 && !before.holds("closed")
}
