package search

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"maps"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
)

// BenchmarkQuality measures ranking and declining on each folder under
// LATTICE_SEARCH_SETS. docs/performance.md describes the files and the figures.
func BenchmarkQuality(b *testing.B) {
	root := os.Getenv("LATTICE_SEARCH_SETS")
	if root == "" {
		b.Skip("set LATTICE_SEARCH_SETS to a folder of retrieval sets")
	}
	for _, entry := range must(os.ReadDir(root)) {
		b.Run(entry.Name(), func(b *testing.B) {
			set := readSet(filepath.Join(root, entry.Name()))
			ix := New(set.docs)
			for i := 0; b.Loop(); i++ {
				ix.Search(set.questions[i%len(set.questions)].text, 10, nil)
			}
			b.ReportMetric(set.ndcg(func(q string) []Hit { return ix.Search(q, 10, nil) }), "ndcg")
			b.ReportMetric(set.ndcg(plainBM25(set.docs, func(word string) string { return word })), "ndcg-plain")
			b.ReportMetric(set.ndcg(plainBM25(set.docs, stem)), "ndcg-stemmed")
			for size, sets := range map[string][]retrievalSet{"all": {set}, "ten": set.tens(40)} {
				other, found := declined(sets)
				b.ReportMetric(other, "%other-declined-"+size)
				b.ReportMetric(found, "%found-declined-"+size)
			}
		})
	}
}

type retrievalSet struct {
	docs      []Document
	questions []question
	other     []string // questions from another subject
}

type question struct {
	text  string
	gains map[int]float64
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type record struct {
	ID          string `json:"_id"`
	Title, Text string
}

func readRecords(path string) (records []record) {
	for line := range strings.Lines(string(must(os.ReadFile(path)))) {
		var r record
		records = append(records, must(r, json.Unmarshal([]byte(line), &r)))
	}
	return records
}

func readSet(dir string) (set retrievalSet) {
	position := map[string]int{}
	for i, r := range readRecords(filepath.Join(dir, "corpus.jsonl")) {
		position[r.ID] = i
		set.docs = append(set.docs, Document{Title: r.Title, Body: r.Text})
	}
	judgements := csv.NewReader(strings.NewReader(string(must(os.ReadFile(filepath.Join(dir, "qrels", "test.tsv"))))))
	judgements.Comma = '\t'
	gains := map[string]map[int]float64{}
	for _, row := range must(judgements.ReadAll())[1:] {
		if doc, ok := position[row[1]]; ok && row[2] != "0" {
			if gains[row[0]] == nil {
				gains[row[0]] = map[int]float64{}
			}
			gains[row[0]][doc] = must(strconv.ParseFloat(row[2], 64))
		}
	}
	for _, r := range readRecords(filepath.Join(dir, "queries.jsonl")) {
		if gains[r.ID] != nil {
			set.questions = append(set.questions, question{r.Text, gains[r.ID]})
		}
	}
	for _, r := range readRecords(filepath.Join(dir, "other.jsonl")) {
		set.other = append(set.other, r.Text)
	}
	return set
}

func (set retrievalSet) ndcg(rank func(query string) []Hit) (mean float64) {
	for _, q := range set.questions {
		mean += ndcg(rank(q.text), q.gains, 10) / float64(len(set.questions))
	}
	return mean
}

// tens draws n sets of ten documents, each the best answer to a different
// question, with the questions that they answer.
func (set retrievalSet) tens(n int) []retrievalSet {
	random := rand.New(rand.NewPCG(1, 1))
	sets := make([]retrievalSet, n)
	for i := range sets {
		small := retrievalSet{other: set.other}
		var chosen []int
		for _, at := range random.Perm(len(set.questions)) {
			gains := set.questions[at].gains
			if len(chosen) < 10 && !slices.ContainsFunc(chosen, func(doc int) bool { return gains[doc] > 0 }) {
				doc := slices.MaxFunc(slices.Sorted(maps.Keys(gains)), func(a, b int) int { return cmp.Compare(gains[a], gains[b]) })
				chosen, small.docs = append(chosen, doc), append(small.docs, set.docs[doc])
			}
		}
		for _, q := range set.questions {
			gains := map[int]float64{}
			for at, doc := range chosen {
				if q.gains[doc] > 0 {
					gains[at] = q.gains[doc]
				}
			}
			if len(gains) > 0 {
				small.questions = append(small.questions, question{q.text, gains})
			}
		}
		sets[i] = small
	}
	return sets
}

// declined returns the percentage declined of the questions from another
// subject, and of those whose first hit is relevant.
func declined(sets []retrievalSet) (other, found float64) {
	var others, founds float64
	for _, set := range sets {
		ix := New(set.docs)
		for _, text := range set.other {
			others++
			if _, ok := ix.Answer(text, ""); !ok {
				other++
			}
		}
		for _, q := range set.questions {
			if hits := ix.Search(q.text, 1, nil); len(hits) > 0 && q.gains[hits[0].Doc] > 0 {
				founds++
				if _, ok := ix.Answer(q.text, ""); !ok {
					found++
				}
			}
		}
	}
	return 100 * other / others, 100 * found / founds
}

// plainBM25 is the baseline: title and body as one text, lower-cased runs of
// letters and digits, no stop words, k1 1.2, b 0.75, and Lucene's idf.
func plainBM25(docs []Document, form func(string) string) func(query string) []Hit {
	const k1, b = 1.2, 0.75
	forms := map[string]string{}
	split := func(text string) []string {
		words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		for i, word := range words {
			if forms[word] == "" {
				forms[word] = form(word)
			}
			words[i] = forms[word]
		}
		return words
	}
	counts, lengths, mean := map[string]map[int]float64{}, make([]float64, len(docs)), 0.0
	for i, doc := range docs {
		for _, word := range split(doc.Title + " " + doc.Body) {
			if counts[word] == nil {
				counts[word] = map[int]float64{}
			}
			counts[word][i]++
			lengths[i]++
		}
		mean += lengths[i] / float64(len(docs))
	}
	return func(query string) []Hit {
		hits := make([]Hit, len(docs))
		for _, word := range split(query) {
			holders := float64(len(counts[word]))
			idf := math.Log(1 + (float64(len(docs))-holders+0.5)/(holders+0.5))
			for doc, n := range counts[word] {
				hits[doc].Doc = doc
				hits[doc].Score += idf * n * (k1 + 1) / (n + k1*(1-b+b*lengths[doc]/mean))
			}
		}
		hits = slices.DeleteFunc(hits, func(h Hit) bool { return h.Score == 0 })
		slices.SortFunc(hits, func(x, y Hit) int { return cmp.Or(cmp.Compare(y.Score, x.Score), x.Doc-y.Doc) })
		return hits
	}
}
