package concierge

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/config"
	"example.com/lattice/internal/signup/concierge/blueprint"
	"example.com/lattice/internal/signup/concierge/guides"
	"example.com/lattice/internal/signup/concierge/heard"
	"example.com/lattice/internal/tool"
)

var (
	//go:embed prompts/reply.txt
	replyPrompt string
	//go:embed prompts/draft.txt
	draftPrompt string
)

// brief is the user's message. The owner's words reach the model only as strings within it.
type brief struct {
	Starter       string              `json:"starter,omitempty"`
	Transcript    []line              `json:"transcript"`
	Documentation string              `json:"documentation,omitempty"`
	Draft         *api.TenantDocument `json:"draft,omitzero"`
}

type line struct {
	From string `json:"from"`
	Text string `json:"text"`
}

func briefOf(conv Conversation) brief {
	b := brief{Starter: conv.Starter}
	for _, turn := range conv.Turns {
		from := "concierge"
		if turn.Owner {
			from = "owner"
		}
		b.Transcript = append(b.Transcript, line{from, turn.Text})
	}
	return b
}

func (m *model) reply(ctx context.Context, conv Conversation) (Reply, error) {
	b := briefOf(conv)
	b.Documentation = guides.Answer(heard.Questions(conv.Turns[len(conv.Turns)-1].Text))
	input, err := m.ask(ctx, task{
		prompt: replyPrompt, tool: "reply", description: "Says your next message to the owner.", maxTokens: 2000,
		properties: jsontext.Value(`{"text":{"type":"string"},"ready":{"type":"boolean","description":"Whether you know enough to draft the business."}}`),
		required:   []string{"text", "ready"},
	}, b)
	if err != nil {
		return Reply{}, err
	}
	var said struct {
		Text  string `json:"text"`
		Ready bool   `json:"ready"`
	}
	const longestReply = 2000
	if json.Unmarshal(input, &said) != nil || plain(said.Text, longestReply) == "" {
		return Reply{}, errors.New("the model's reply is not a text")
	}
	return Reply{Text: plain(said.Text, longestReply), Ready: said.Ready, FromModel: true}, nil
}

// draft has the model improve on free mode's draft.
func (m *model) draft(ctx context.Context, conv Conversation, free Draft, businessName string) (Draft, error) {
	b := briefOf(conv)
	b.Draft = &free.Document
	const sentences = `{"type":"array","items":{"type":"string"}}`
	input, err := m.ask(ctx, task{
		prompt: draftPrompt, tool: "blueprint", description: "Hands in the drafted business.", maxTokens: 12000,
		properties: fmt.Appendf(nil, `{"document":%s,"assumed":%s,"toDo":%[2]s}`, tools.TenantDocument.Schema, sentences),
		required:   []string{"document", "assumed", "toDo"},
	}, b)
	if err != nil {
		return Draft{}, err
	}
	var said struct {
		Document jsontext.Value `json:"document"`
		Assumed  []string       `json:"assumed"`
		ToDo     []string       `json:"toDo"`
	}
	// The faults themselves go unreported, since they can quote the owner.
	if json.Unmarshal(input, &said) != nil {
		return Draft{}, errors.New("the model's answer does not fit its tool")
	}
	doc, err := tools.TenantDocument.Decode(said.Document)
	if err != nil {
		return Draft{}, errors.New("the model's blueprint fails the tenant schema")
	}
	if err := vet(&doc, businessName); err != nil {
		return Draft{}, err
	}
	return Draft{Document: doc, Starter: free.Starter, Source: FromModel, Assumed: notes(said.Assumed), ToDo: notes(said.ToDo)}, nil
}

// vet refuses a model's blueprint unless it makes a business that can be booked.
// It drops email addresses, which nobody has confirmed and which would be mailed.
func vet(doc *api.TenantDocument, businessName string) error {
	b := doc.Business
	if b == nil || b.Name == nil || b.Timezone == nil || b.Currency == nil || len(doc.Locations) == 0 {
		return errors.New("the model's blueprint lacks a name, a time zone, a currency or a location")
	}
	if name := blueprint.Name(businessName); name != "" {
		b.Name = &name
	}
	b.Email, b.BookingPaused = nil, nil
	for i := range doc.Staff {
		doc.Staff[i].Email = nil
	}
	warnings, err := config.Check(*doc)
	if err != nil {
		return errors.New("the model's blueprint would be refused by config.apply")
	}
	onSale := func(o api.OfferConfig) bool {
		timetabled := slices.ContainsFunc(doc.Series, func(s api.SeriesConfig) bool { return tool.Value(s.Offer) == o.Key && !tool.Value(s.Archived) })
		return !tool.Value(o.Archived) && (o.Online == nil || *o.Online) && (timetabled || tool.Value(o.Shape) != api.ShapeSession)
	}
	open := slices.ContainsFunc(doc.Locations, func(l api.LocationConfig) bool { return !tool.Value(l.Archived) })
	if len(warnings) > 0 || !open || !slices.ContainsFunc(doc.Offers, onSale) {
		return errors.New("the model's blueprint has offers or staff that nobody can book")
	}
	return nil
}

func notes(sentences []string) (kept []string) {
	const most, longest = 20, 300
	for _, s := range sentences {
		if s = plain(s, longest); s != "" && len(kept) < most {
			kept = append(kept, s)
		}
	}
	return kept
}

// plain returns at most that many characters of a model's text, with no control characters but line feeds.
func plain(text string, most int) string {
	runes := slices.DeleteFunc([]rune(text), func(r rune) bool { return unicode.IsControl(r) && r != '\n' })
	return strings.TrimSpace(string(runes[:min(len(runes), most)]))
}
