package search

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func split(text string) (words []string) {
	for word, rest := nextWord(nil, text); len(word) > 0; word, rest = nextWord(word, rest) {
		words = append(words, string(word))
	}
	return words
}

var wordCases = map[string]string{
	"bookings.check_in":       "bookings check in",
	"Don't, DON’T":            "dont dont",
	"Café Cafe\u0301":         "cafe cafe",
	"Straße Øre İstanbul":     "strasse ore istanbul",
	"ＧＳＴ ﬁle 𝐁𝐀𝐒":             "gst file bas",
	"\ufeffin\u00advoice\r\n": "invoice",
	"a\u00a0b\u200bc—d\xffe":  "a b c d e",
	"ΟΔΌΣ οδός":               "οδοσ οδοσ",
	"ab東京cd":                  "ab 東 京 cd",
	"$75,000":                 "75 000",
	"?! ' 🙂\ufe0f \x00":       "",
	strings.Repeat("x", 99):   strings.Repeat("x", maxWordBytes),
}

func TestWords(t *testing.T) {
	for text, want := range wordCases {
		if got := strings.Join(split(text), " "); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
		if got := HasWords(text); got != (want != "") {
			t.Errorf("HasWords(%q) is %v", text, got)
		}
	}
}

func TestWordListsAreSpeltAsQueriesAre(t *testing.T) {
	lists := grammarWords + fillerWords + commonWords + irregularForms + synonymGroups
	if !slices.Equal(split(lists), strings.Fields(lists)) {
		t.Error("a word list holds a capital, an accent or punctuation")
	}
}

// FuzzText checks that any text splits into sound words, finds itself, and is
// quoted verbatim.
func FuzzText(f *testing.F) {
	for text := range wordCases {
		f.Add(text, uint8(7))
	}
	f.Fuzz(func(t *testing.T, text string, size uint8) {
		for _, word := range split(text) {
			if !utf8.ValidString(word) || word != strings.ToLower(word) || strings.ContainsAny(word, " .'") {
				t.Fatalf("%q gives the word %q", text, word)
			}
		}
		ix := New([]Document{{Title: text, Body: text}})
		if found := len(ix.Search(text, 1, nil)) == 1; found != HasWords(text) {
			t.Fatalf("%q: found is %v", text, found)
		}
		passage := ix.Passage(0, text[len(text)/2:], int(size))
		if len(passage) > int(size) || !strings.Contains(text, passage) || utf8.ValidString(text) && !utf8.ValidString(passage) {
			t.Fatalf("%q gives the passage %q", text, passage)
		}
	})
}
