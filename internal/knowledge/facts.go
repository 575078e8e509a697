package knowledge

import (
	"context"
	"time"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/search"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

const (
	// longestQuote is the most bytes of a fact that any tool but get_topic returns.
	longestQuote = 1200
	// overviewSize is how many topics stand in for an overview that the brand did not choose.
	overviewSize = 50
)

// GetProductOverview gives the brand's chosen topics, or else its first.
func (b *Brand) GetProductOverview(
	_ context.Context, call *tool.Call, _ api.GetProductOverviewInput,
) (api.GetProductOverviewOutput, error) {
	out := api.GetProductOverviewOutput{Name: b.data.Name, Summary: b.data.Summary, TopicCount: len(b.topics)}
	for _, id := range b.data.Overview {
		out.Topics = append(out.Topics, b.quote(b.byID[id], "", call.Now))
	}
	if len(out.Topics) == 0 {
		for i := range min(len(b.topics), overviewSize) {
			out.Topics = append(out.Topics, b.quote(&b.topics[i], "", call.Now))
		}
	}
	return out, nil
}

// SearchKnowledge ranks the topics against a query.
func (b *Brand) SearchKnowledge(_ context.Context, call *tool.Call, in api.SearchKnowledgeInput) (api.SearchKnowledgeOutput, error) {
	if err := checkWords("/query", in.Query); err != nil {
		return api.SearchKnowledgeOutput{}, err
	}
	hits := b.index.Search(in.Query, *in.Limit, nil)
	results := make([]api.SourcedFact, len(hits))
	for i, hit := range hits {
		results[i] = b.quote(&b.topics[hit.Doc], in.Query, call.Now)
	}
	return api.SearchKnowledgeOutput{Results: results}, nil
}

// AnswerQuestion quotes the best topic if it covers the question, and otherwise declines.
func (b *Brand) AnswerQuestion(_ context.Context, call *tool.Call, in api.AnswerQuestionInput) (api.AnswerQuestionOutput, error) {
	if err := checkWords("/question", in.Question); err != nil {
		return api.AnswerQuestionOutput{}, err
	}
	t := b.answering(in.Question)
	if t == nil {
		out := api.AnswerQuestionOutput{Answer: "The published facts do not cover this question.", NextSteps: b.steps(isGeneral)}
		if b.data.Unanswered != nil {
			out.Answer = *b.data.Unanswered
		}
		return out, nil
	}
	fact := b.quote(t, in.Question, call.Now)
	return api.AnswerQuestionOutput{
		Answered:  true,
		Answer:    fact.Fact,
		TopicID:   &t.ID,
		Excerpt:   fact.Excerpt,
		Caution:   fact.Caution,
		Sources:   fact.Sources,
		NextSteps: b.stepsAfter(t),
	}, nil
}

// answering returns the topic that answers a question, or nil.
func (b *Brand) answering(question string) *topic {
	if doc, ok := b.index.Answer(question, b.data.Name); ok {
		return &b.topics[doc]
	}
	return nil
}

// GetTopic gives one topic whole.
func (b *Brand) GetTopic(_ context.Context, call *tool.Call, in api.GetTopicInput) (api.GetTopicOutput, error) {
	t := b.byID[in.ID]
	if t == nil {
		// Only now: the brand's own ids may hold long numbers.
		if err := screen(in.ID); err != nil {
			return api.GetTopicOutput{}, err
		}
		if near := b.answering(in.ID); near != nil {
			return api.GetTopicOutput{}, problems.TopicNotFound("%s has no topic with that id. The nearest is %s.", b.data.Name, near.ID)
		}
		return api.GetTopicOutput{}, problems.TopicNotFound("%s has no topic with that id.", b.data.Name)
	}
	return api.GetTopicOutput{ID: t.ID, Title: t.Title, Fact: t.Fact, Sources: t.Sources, Scope: t.Scope, Review: t.review(call.Now)}, nil
}

// quote gives a short fact whole, and of a long one the passage that best matches query.
func (b *Brand) quote(t *topic, query string, now time.Time) api.SourcedFact {
	fact := api.SourcedFact{ID: t.ID, Title: t.Title, Fact: t.Fact, Sources: t.Sources, Caution: t.review(now).Caution}
	if len(t.Fact) > longestQuote {
		fact.Fact, fact.Excerpt = b.index.Passage(t.doc, query, longestQuote), new(true)
	}
	return fact
}

func checkWords(path, text string) error {
	if !search.HasWords(text) {
		return problems.InvalidArguments("There are no words to look for.").
			WithFaults(problem.Fault{Path: path, Expected: "at least one word"})
	}
	return screen(text)
}
