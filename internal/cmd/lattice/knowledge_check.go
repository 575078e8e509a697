package main

import (
	"errors"
	"fmt"
	"os"
	"time"

	"example.com/lattice/internal/knowledge"
	"example.com/lattice/internal/tool/document"
)

type knowledgeCheck struct {
	Dir       string `arg:"" help:"The folder of brand files."`
	Questions string `placeholder:"FILE" help:"A CSV with the columns question and topic, and optionally brand. An empty topic means that the question should be declined."`
	Strict    bool   `help:"Also fail on an overdue topic or a missed question."`
}

func (c *knowledgeCheck) Run() error {
	library, err := knowledge.LoadDir(c.Dir, time.Now)
	if err != nil {
		return listFaults(err)
	}
	for _, brand := range library.Brands() {
		fmt.Printf("%s: %s, no faults.\n", brand.ID(), counted(brand.TopicCount(), "topic"))
	}
	warnings := library.Overdue()
	var score knowledge.Score
	if c.Questions != "" {
		data, err := os.ReadFile(c.Questions)
		if err != nil {
			return err
		}
		if score, err = library.Try(c.Questions, data); err != nil {
			return listFaults(err)
		}
	}
	warnings = append(warnings, score.Misses...)
	for _, warning := range warnings {
		fmt.Println(warning)
	}
	if n := score.Covered; n > 0 {
		fmt.Printf("Of %s with a topic: ranked first %s, in the first five %s, answered from it %s. Mean reciprocal rank %.2f.\n",
			counted(n, "question"), share(score.First, n), share(score.FirstFive, n), share(score.Answered, n), score.ReciprocalRanks/float64(n))
	}
	if n := score.Uncovered; n > 0 {
		fmt.Printf("Of %s without one: declined %s.\n", counted(n, "question"), share(score.Declined, n))
	}
	if c.Strict && len(warnings) > 0 {
		return errors.New(counted(len(warnings), "warning"))
	}
	return nil
}

func share(part, whole int) string { return fmt.Sprintf("%d (%d%%)", part, 100*part/whole) }

// listFaults prints faults one a line with nothing before them, which is how editors recognise a position.
func listFaults(err error) error {
	faults, ok := errors.AsType[document.Errors](err)
	if !ok {
		return err
	}
	fmt.Println(faults)
	return errors.New(counted(len(faults), "fault"))
}
