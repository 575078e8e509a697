package concierge

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"example.com/lattice/internal/base/money"
	"example.com/lattice/internal/business/starters"
	"example.com/lattice/internal/signup/concierge/blueprint"
	"example.com/lattice/internal/signup/concierge/guides"
	"example.com/lattice/internal/signup/concierge/heard"
)

// question is how free mode asks for one missing fact.
type question struct {
	topic heard.Topic
	text  string
	// needed is set if the concierge is not ready until it has been asked.
	needed  bool
	missing func(heard.Facts) bool
}

// questions is in the order of asking. Each is asked once, since an owner may have no answer.
var questions = []question{
	{heard.AboutTrade, "What kind of business is it, and what do customers book?", true, func(f heard.Facts) bool { return !f.Trade.Known }},
	{heard.AboutPlace, "Which town and country are you in?", true, func(f heard.Facts) bool { return f.Where.Unsure() && len(f.Where.Places) == 0 }},
	{heard.AboutPlace, "Which state or region is that, or which time zone?", true, func(f heard.Facts) bool { return f.Where.Unsure() && len(f.Where.Places) > 0 }},
	{heard.AboutHours, "Which days and hours are you open?", true, func(f heard.Facts) bool {
		return len(slices.Concat(f.Hours.Periods[:]...)) == 0 && f.Trade.Starter != "hotel"
	}},
	{heard.AboutPrices, "What can customers book, and what does each cost?", true, func(f heard.Facts) bool {
		return !slices.ContainsFunc(f.Services, func(s heard.Service) bool { return s.Priced }) && f.Trade.Starter != "restaurant"
	}},
	{heard.AboutStaff, "What are the names of the people whom customers book?", false, func(f heard.Facts) bool {
		return len(f.Team.People) == 0 && f.Team.Size != 1 && !slices.Contains([]string{"hotel", "restaurant", "racquet-club"}, f.Trade.Starter)
	}},
	{heard.AboutName, "What is the business called?", false, func(f heard.Facts) bool { return f.Name == "" }},
}

// hear reads the owner's turns, each knowing which question came before it.
func hear(conv Conversation) heard.Facts {
	var messages []heard.Message
	asked := heard.NoTopic
	for _, turn := range conv.Turns {
		if turn.Owner {
			messages = append(messages, heard.Message{Text: turn.Text, Asked: asked})
		}
		asked = heard.NoTopic
		for _, q := range questions {
			if q.askedIn(turn) {
				asked = q.topic
			}
		}
	}
	return heard.Hear(messages, conv.Starter)
}

func (q question) askedIn(turn Turn) bool { return !turn.Owner && strings.HasSuffix(turn.Text, q.text) }

func freeDraft(conv Conversation, businessName string) Draft {
	facts := hear(conv)
	if blueprint.Name(businessName) != "" {
		facts.Name = businessName
	}
	b := blueprint.Fit(facts)
	return Draft{Document: b.Document, Starter: facts.Trade.Starter, Source: FromStarter, Assumed: b.Assumed, ToDo: b.ToDo}
}

// freeReply answers any question, says what it now has, and asks for the next thing.
func freeReply(conv Conversation) Reply {
	facts := hear(conv)
	var parts []string
	last := len(conv.Turns) - 1
	if last < 0 || !conv.Turns[last].Owner {
		parts = append(parts, "Tell me about your business in your own words, and I will draft it.")
	} else {
		learnt := !reflect.DeepEqual(facts, hear(Conversation{Starter: conv.Starter, Turns: conv.Turns[:last]}))
		asked := heard.Questions(conv.Turns[last].Text)
		described := learnt && (facts.Hours.Said || len(facts.Services)+len(facts.Where.Places) > 0)
		switch answer := guides.Answer(asked); {
		case answer != "":
			parts = append(parts, answer)
		case len(asked) > 0 && !described:
			parts = append(parts, "The documentation does not cover that, so I cannot say.")
		case !learnt:
			parts = append(parts, "I found nothing in that to change the draft.")
		}
		if learnt && facts.Trade.Known {
			parts = append(parts, "So far I have: "+summary(facts)+".")
		}
	}
	next, ready := nextQuestion(conv, facts)
	if ready {
		parts = append(parts, "That is enough for a preview, which will say what I assumed.")
	}
	return Reply{Text: strings.TrimSpace(strings.Join(append(parts, next), "\n\n")), Ready: ready}
}

// nextQuestion is empty when nothing is left to ask.
func nextQuestion(conv Conversation, facts heard.Facts) (next string, ready bool) {
	for _, q := range questions {
		unknownTrade := q.topic == heard.AboutTrade && !facts.Hours.Said && len(facts.Services) == 0
		if q.missing(facts) && (unknownTrade || !slices.ContainsFunc(conv.Turns, q.askedIn)) {
			return q.text, !q.needed
		}
	}
	return "", true
}

// summary repeats the facts, so that the owner can correct what was misheard.
func summary(f heard.Facts) string {
	starter, _ := starters.Find(f.Trade.Starter)
	parts := []string{"a business like the example " + starter.Title}
	if f.Name != "" {
		parts[0] = blueprint.Name(f.Name) + ", " + parts[0]
	}
	if len(f.Where.Places) > 0 {
		parts[0] += ", in " + f.Where.Places[0].String()
	}
	doc := blueprint.Fit(f).Document
	if f.Hours.Said {
		parts = append(parts, "Open "+blueprint.Hours(*doc.Locations[0].Hours))
	}
	var things, people, prices []string
	for _, g := range f.Things {
		things = append(things, fmt.Sprintf("%s × %d", g.Name(), g.Count))
	}
	for _, p := range f.Team.People {
		people = append(people, p.Name)
	}
	for _, s := range f.Services {
		if s.Priced {
			prices = append(prices, cmp.Or(s.Name, f.Trade.Offer, "Bookings")+" at "+money.Format(s.Price, f.Where.Currency))
		}
	}
	for _, list := range [][]string{things, people, prices} {
		if len(list) > 0 {
			parts = append(parts, blueprint.List(list))
		}
	}
	return strings.Join(parts, ". ")
}
