package knowledge

import (
	"fmt"
	"sync/atomic"
	"time"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/tool"
)

// The JSON around and between the facts of search_knowledge's result.
var (
	resultsStart = tool.Prepare([]byte(`{"results":[`))
	resultsComma = tool.Prepare([]byte(`,`))
	resultsEnd   = tool.Prepare([]byte(`]}`))
)

// encode gives what tool.Encode would. The two busiest tools' results are put together in buffer, which may be nil, from
// parts that their topics keep.
func (b *Brand) encode(out any, now time.Time, buffer *tool.Prepared) (jsontext.Value, error) {
	if buffer == nil {
		buffer = new(tool.Prepared)
	}
	var err error
	switch out := out.(type) {
	case *api.GetTopicOutput:
		t := b.byID[out.ID]
		err = t.whole.appendTo(buffer, out, t.overdue(now))
	case *api.SearchKnowledgeOutput:
		err = b.appendResults(buffer, out.Results, now)
	default:
		return tool.Encode(out)
	}
	if err != nil {
		return nil, fmt.Errorf("brand %s: %w", b.data.ID, err)
	}
	return buffer.JSON, nil
}

func (b *Brand) appendResults(buffer *tool.Prepared, facts []api.SourcedFact, now time.Time) error {
	buffer.Append(resultsStart)
	for i := range facts {
		if i > 0 {
			buffer.Append(resultsComma)
		}
		t := b.byID[facts[i].ID]
		kept := &t.quoted
		if facts[i].Excerpt != nil {
			kept = new(keptJSON) // The passage depends on the query, so it is not kept.
		}
		if err := kept.appendTo(buffer, &facts[i], t.overdue(now)); err != nil {
			return err
		}
	}
	buffer.Append(resultsEnd)
	return nil
}

// keptJSON is one form of a topic, encoded when it is first asked for. It changes only when the topic falls due.
type keptJSON struct{ latest atomic.Pointer[encodedTopic] }

type encodedTopic struct {
	tool.Prepared
	overdue bool
}

func (k *keptJSON) appendTo(buffer *tool.Prepared, model any, overdue bool) error {
	kept := k.latest.Load()
	if kept == nil || kept.overdue != overdue {
		json, err := tool.Encode(model)
		if err != nil {
			return err
		}
		kept = &encodedTopic{tool.Prepare(json), overdue}
		k.latest.Store(kept)
	}
	buffer.Append(kept.Prepared)
	return nil
}
