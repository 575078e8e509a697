package search

import (
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
)

// A writer makes up text with the statistics of a help centre: 40% stop words,
// and the rest drawn by Zipf's law from 60,000 words in several forms.
type writer struct {
	random *rand.Rand
	zipf   *rand.Zipf
	stops  []string
	words  []string
}

func newWriter() *writer {
	random := rand.New(rand.NewPCG(2, 2))
	w := &writer{random: random, stops: strings.Fields(grammarWords)[:60], words: strings.Fields(commonWords)}
	syllables := strings.Fields(`ac al an ar ba bil bo ca com con cre de di dis el en er ex fi for ga gen ho im in
		ka la li lo ma men mi mo na ne no or pa per po pre pro ra re ri ro sa se si so sta su ta ter ti to tra tu un va ver vi`)
	endings := []string{"", "s", "ed", "ing", "tion", "ment", "ly"}
	for len(w.words) < 60_000 {
		root := ""
		for range 2 + random.IntN(3) {
			root += syllables[random.IntN(len(syllables))]
		}
		for range 1 + random.IntN(3) {
			w.words = append(w.words, root+endings[random.IntN(len(endings))])
		}
	}
	w.zipf = rand.NewZipf(random, 1.15, 8, uint64(len(w.words)-1))
	return w
}

func (w *writer) text(words int) string {
	var text strings.Builder
	for i := range words {
		word := w.words[w.zipf.Uint64()]
		if w.random.IntN(10) < 4 {
			word = w.stops[w.random.IntN(len(w.stops))]
		}
		if i%15 == 14 {
			word += ". The"
		}
		text.WriteString(word + " ")
	}
	return text.String()
}

func (w *writer) documents(n, bodyWords int) []Document {
	docs := make([]Document, n)
	for i := range docs {
		docs[i] = Document{Title: w.text(6), Keywords: []string{w.text(1), w.text(2)}, Body: w.text(bodyWords/2 + w.random.IntN(bodyWords))}
	}
	return docs
}

// misspell swaps two letters in each word of five or more.
func (w *writer) misspell(text string) string {
	words := strings.Fields(text)
	for i, word := range words {
		if len(word) >= 5 {
			at := 1 + w.random.IntN(len(word)-2)
			words[i] = word[:at] + word[at+1:at+2] + word[at:at+1] + word[at+2:]
		}
	}
	return strings.Join(words, " ")
}

func benchmarkQueries(b *testing.B, ix *Index, queries []string) {
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		ix.Search(queries[i%len(queries)], 5, nil)
	}
}

func BenchmarkSearchSmall(b *testing.B) {
	ix := New(helpCentre)
	for _, c := range [][2]string{
		{"keywords", "GST requirements"},
		{"question", "How do I send an invoice to a customer?"},
		{"misspelt", "cancel my subscripton"},
		{"other", "Who won the football world cup?"},
	} {
		b.Run(c[0], func(b *testing.B) { benchmarkQueries(b, ix, c[1:]) })
	}
}

func BenchmarkSearch10000(b *testing.B) {
	w := newWriter()
	ix := New(w.documents(10_000, 150))
	for _, c := range []struct {
		name  string
		write func() string
	}{
		{"question", func() string { return w.text(8) }},
		{"misspelt", func() string { return w.misspell(w.text(8)) }},
		{"stop-words", func() string { return "what is it that you do" }},
		{"frequent-words", func() string { return strings.Join(w.words[:60], " ") }},
		{"2000-characters", func() string { return w.text(600)[:2000] }},
		{"2000-misspelt", func() string { return w.misspell(w.text(600))[:2000] }},
	} {
		queries := make([]string, 1000)
		for i := range queries {
			queries[i] = c.write()
		}
		b.Run(c.name, func(b *testing.B) { benchmarkQueries(b, ix, queries) })
	}
}

func BenchmarkNew10000(b *testing.B) {
	docs := newWriter().documents(10_000, 150)
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1e6
	}
	before := heap()
	var ix *Index
	for b.Loop() {
		ix = New(docs)
	}
	b.ReportMetric(heap()-before, "MB-kept")
	runtime.KeepAlive(ix)
	runtime.KeepAlive(docs)
}
