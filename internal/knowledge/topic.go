package knowledge

import (
	"strings"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/document"
)

// topic is a fact, with what the rest of its file says about it.
type topic struct {
	*api.BrandTopic
	// doc is its place in the index.
	doc      int
	disputes []string
	reviewAt document.Position
	// encoded is get_topic's result once it has been asked for.
	encoded atomic.Pointer[encodedTopic]
}

type encodedTopic struct {
	result  jsontext.Value
	overdue bool
}

// encode keeps get_topic's result, which changes only when the topic falls due.
func (t *topic) encode(whole *api.GetTopicOutput, now time.Time) (jsontext.Value, error) {
	overdue := t.overdue(now)
	if kept := t.encoded.Load(); kept != nil && kept.overdue == overdue {
		return kept.result, nil
	}
	result, err := tool.Encode(whole)
	if err == nil {
		t.encoded.Store(&encodedTopic{result, overdue})
	}
	return result, err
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

// review gives the gravest state that holds at now, and a caution that names every one.
func (t *topic) review(now time.Time) api.GetTopicOutputReview {
	review := api.GetTopicOutputReview{State: api.GetTopicOutputReviewStateCurrent, Due: t.due()}
	var cautions []string
	if t.overdue(now) {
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
