package knowledge

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/docs"
	"example.com/lattice/internal/tool"
)

const topicURIPrefix = docs.Scheme + "://topics/"

func (b *Brand) newCatalog() *tool.Catalog {
	catalog := &tool.Catalog{Title: b.data.Name}
	for _, handler := range b.handlers.All() {
		own := *handler.Tool
		for _, argument := range []choices{b.goals(), b.accounting()} {
			own.InputSchema = argument.listIn(own.InputSchema, "")
			own.Listing = argument.listIn(own.Listing, "/inputSchema")
		}
		catalog.Tools = append(catalog.Tools, &own)
	}
	for i := range b.topics {
		t := &b.topics[i]
		catalog.Resources = append(catalog.Resources, tool.Resource{
			URI: topicURIPrefix + t.ID, Name: t.ID, Title: t.Title, Description: t.summary(), Text: t.markdown(),
		})
	}
	slices.SortFunc(catalog.Resources, func(a, b tool.Resource) int { return cmp.Compare(a.URI, b.URI) })
	return catalog
}

// choices is an argument whose values the brand lists.
type choices struct {
	argument string
	values   []api.BrandChoice
}

func (b *Brand) goals() choices      { return choices{"goal", b.data.Goals} }
func (b *Brand) accounting() choices { return choices{"accounting", b.data.Accounting} }

func (c choices) ids() []string {
	ids := make([]string, len(c.values))
	for i, value := range c.values {
		ids[i] = value.ID
	}
	return ids
}

// listIn gives the argument an enum, and adds each value's meaning to its
// description, in the input schema at a pointer into doc. The rest of doc keeps
// its order, which is the order in which a model reads it.
func (c choices) listIn(doc jsontext.Value, schema jsontext.Pointer) jsontext.Value {
	target := schema.AppendToken("properties").AppendToken(c.argument).AppendToken("description")
	decoder := jsontext.NewDecoder(bytes.NewBuffer(doc))
	for decoder.StackPointer() != target {
		if _, end := decoder.ReadToken(); end != nil || len(c.values) == 0 {
			return doc
		}
	}
	start := decoder.InputOffset()
	// Generated JSON can be read, and strings that were decoded can be encoded.
	token, _ := decoder.ReadToken()
	meanings := make([]string, len(c.values))
	for i, value := range c.values {
		meanings[i] = value.ID + ": " + value.Title
	}
	description, _ := json.Marshal(token.String() + " " + strings.Join(meanings, "; ") + ".")
	enum, _ := json.Marshal(c.ids())
	return slices.Concat(doc[:start], []byte(":"), description, []byte(`,"enum":`), enum, doc[decoder.InputOffset():])
}
