package knowledge

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/search"
	"example.com/lattice/internal/tool"
)

// Brand is one product's knowledge. It is the tool.Dispatcher of every request to
// its hosts, and is safe for concurrent use.
type Brand struct {
	data     api.Brand
	now      func() time.Time
	topics   []topic // in the order of the file, and of the index
	byID     map[string]*topic
	index    *search.Index
	handlers *tool.Registry
	catalog  func() *tool.Catalog
}

func newBrand(file brandFile, now func() time.Time) *Brand {
	b := &Brand{data: file.Brand, now: now, topics: make([]topic, len(file.Topics)), byID: make(map[string]*topic, len(file.Topics))}
	docs := make([]search.Document, len(file.Topics))
	for i := range file.Topics {
		t := &b.topics[i]
		t.BrandTopic, t.doc = &file.Topics[i], i
		if t.Review != nil {
			t.reviewAt = file.source.At(fmt.Sprintf("/topics/%d/review/due", i))
		}
		b.byID[t.ID] = t
		docs[i] = search.Document{Title: t.Title, Keywords: t.Keywords, Body: t.Fact}
	}
	for _, conflict := range file.Conflicts {
		for _, id := range conflict.Topics {
			b.byID[id].disputes = append(b.byID[id].disputes, conflict.Summary+" "+conflict.Resolution)
		}
	}
	for i := range b.topics {
		t := &b.topics[i]
		t.inTime, t.late = t.newReview(false), t.newReview(t.due() != nil)
	}
	b.index = search.New(docs)
	b.handlers = tool.NewRegistry(slices.DeleteFunc(tools.BindKnowledge(b), b.lacksDataFor)...)
	b.catalog = sync.OnceValue(b.newCatalog)
	return b
}

func (b *Brand) lacksDataFor(h *tool.Handler) bool {
	switch h.ID {
	case tools.AssessFit.ID:
		return b.data.Fit == nil
	case tools.GetNextSteps.ID:
		return len(b.data.NextSteps) == 0
	case tools.ComparePaths.ID:
		return len(b.data.Paths) == 0
	case tools.GetSourceConflicts.ID:
		return len(b.data.Conflicts) == 0
	}
	return false
}

// ID returns the brand's id.
func (b *Brand) ID() string { return b.data.ID }

// Name returns the product's name.
func (b *Brand) Name() string { return b.data.Name }

// Hosts returns the host names that the brand lists.
func (b *Brand) Hosts() []string { return b.data.Hosts }

// TopicCount returns how many topics the brand has.
func (b *Brand) TopicCount() int { return len(b.topics) }

// Catalog lists the tools for which the brand has data, and its topics as resources.
func (b *Brand) Catalog(context.Context) (*tool.Catalog, error) { return b.catalog(), nil }

// Call runs one of the brand's tools.
func (b *Brand) Call(ctx context.Context, req tool.Request) (jsontext.Value, error) {
	handler := b.handlers.Find(req)
	if handler == nil {
		return nil, tool.ErrUnknownTool
	}
	in, err := handler.Decode(req.Arguments)
	if err != nil {
		// The decoder's problem names unknown arguments, which may be the detail itself.
		if refusal := screenJSON(req.Arguments); refusal != nil {
			return nil, refusal
		}
		return nil, err
	}
	call := &tool.Call{Now: b.now()}
	out, err := handler.Run(ctx, call, in)
	if err != nil {
		return nil, err
	}
	return b.encode(out, call.Now, req.Buffer)
}
