package knowledge

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/lattice/internal/base/search"
	"example.com/lattice/internal/tool/document"
	"example.com/lattice/internal/tool/sheet"
)

// Overdue returns a line for each topic that is past its review date.
func (l *Library) Overdue() (overdue document.Errors) {
	for _, brand := range l.brands {
		for i := range brand.topics {
			if t := &brand.topics[i]; t.overdue(brand.now()) {
				overdue = append(overdue, t.reviewAt.Errorf("%s was due for review by %s.", t.ID, t.due()))
			}
		}
	}
	return overdue
}

// Score is how a file of questions fared.
type Score struct {
	// Covered counts the questions that name a topic. Of those, search ranks it
	// First or among the FirstFive, and answer_question has Answered from it.
	Covered, First, FirstFive, Answered int
	// ReciprocalRanks adds up one over each topic's rank, down to the tenth.
	ReciprocalRanks float64
	// Uncovered counts the questions that name none, of which Declined got no answer.
	Uncovered, Declined int
	// Misses has a line for each question that did not get the answer expected.
	Misses document.Errors
}

const searchDepth = 10

var questionColumns = []sheet.Column{
	{Name: "question", Synonyms: []string{"questions", "query"}, Required: true},
	{Name: "topic", Synonyms: []string{"topic id", "expected topic", "expected", "id"}, Required: true},
	{Name: "brand", Synonyms: []string{"brand id"}},
}

// Try puts each question in a CSV file to its brand, which is the default
// unless the row names another. Faults in the file are a document.Errors.
func (l *Library) Try(name string, data []byte) (Score, error) {
	table, err := sheet.Read(name, data, questionColumns)
	if err != nil {
		return Score{}, err
	}
	var (
		score  Score
		faults document.Errors
	)
	for _, row := range table.Rows {
		at, question, expected := document.Position{File: name, Line: row.Line}, row.Get("question"), row.Get("topic")
		brandID := cmp.Or(row.Get("brand"), l.standard.ID())
		switch i := slices.IndexFunc(l.brands, func(b *Brand) bool { return b.ID() == brandID }); {
		case i < 0:
			faults = append(faults, at.Errorf("there is no brand %s.", brandID))
		case checkWords("", question) != nil:
			faults = append(faults, at.Errorf("the tools would refuse this question: it has no words, or holds personal details."))
		case expected != "" && l.brands[i].byID[expected] == nil:
			faults = append(faults, at.Errorf("%s has no topic %s. Give one topic's id, or nothing if the question should be declined.",
				brandID, expected))
		default:
			score.add(at, l.brands[i], question, expected)
		}
	}
	if len(table.Rows) == 0 {
		faults = append(faults, document.Position{File: name}.Errorf("there are no questions below the header."))
	}
	return score, faults.Err()
}

func (s *Score) add(at document.Position, b *Brand, question, expected string) {
	answer, outcome := b.answering(question), "it was declined"
	if answer != nil {
		outcome = "it was answered from " + answer.ID
	}
	if expected == "" {
		if s.Uncovered++; answer == nil {
			s.Declined++
		} else {
			s.Misses = append(s.Misses, at.Errorf("expected no answer, but %s.", outcome))
		}
		return
	}
	s.Covered++
	hits := b.index.Search(question, searchDepth, nil)
	rank := 1 + slices.IndexFunc(hits, func(hit search.Hit) bool { return b.topics[hit.Doc].ID == expected })
	place := fmt.Sprintf("is not in the first %d", searchDepth)
	if rank > 0 {
		place = fmt.Sprintf("ranks %d", rank)
		s.ReciprocalRanks += 1 / float64(rank)
	}
	if rank == 1 {
		s.First++
	}
	if 1 <= rank && rank <= 5 {
		s.FirstFive++
	}
	if answer == b.byID[expected] {
		s.Answered++
	} else {
		s.Misses = append(s.Misses, at.Errorf("expected %s, which %s, but %s.", expected, place, outcome))
	}
}
