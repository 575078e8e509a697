package knowledge

import (
	"strings"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/tool/document"
)

// topic is a fact, with what the rest of its file says about it.
type topic struct {
	*api.BrandTopic
	// doc is its place in the index.
	doc      int
	disputes []string
	reviewAt document.Position
	// inTime and late are its review up to its due date, and after.
	inTime, late api.GetTopicOutputReview
	// whole is get_topic's result, and quoted is one of search_knowledge's.
	whole, quoted keptJSON
}

func (t *topic) due() *civil.Date {
	if t.Review == nil {
		return nil
	}
	return t.Review.Due
}

func (t *topic) overdue(now time.Time) bool {
	return t.due() != nil && *t.due() < civil.DateOf(now.UTC())
}

func (t *topic) review(now time.Time) api.GetTopicOutputReview {
	if t.overdue(now) {
		return t.late
	}
	return t.inTime
}

// newReview gives the gravest state that holds, and a caution that names every one.
func (t *topic) newReview(overdue bool) api.GetTopicOutputReview {
	review := api.GetTopicOutputReview{State: api.GetTopicOutputReviewStateCurrent, Due: t.due()}
	var cautions []string
	if overdue {
		review.State = api.GetTopicOutputReviewStateOverdue
		cautions = append(cautions, "This was due to be checked again by "+t.due().String()+".")
	}
	if t.Review != nil && t.Review.State != nil && *t.Review.State == api.BrandTopicReviewStateUnderReview {
		review.State = api.GetTopicOutputReviewStateUnderReview
		cautions = append(cautions, "This is under review.")
	}
	if len(cautions) > 0 && t.Review.Note != nil {
		cautions = append(cautions, *t.Review.Note)
	}
	if len(t.disputes) > 0 {
		review.State = api.GetTopicOutputReviewStateDisputed
		cautions = append(append(cautions, "Sources conflict."), t.disputes...)
	}
	if len(cautions) > 0 {
		review.Caution = new(strings.Join(cautions, " "))
	}
	return review
}
