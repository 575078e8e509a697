// Package heard picks out what an owner plainly said about their business, in
// English and with no model.
//
// A message is split into tokens, and runs of them are folded into amounts,
// lengths, days and times. Then one reader for each kind of fact goes over it,
// and marks what it takes as used, so that the days of "$30 at weekends" are not
// opening hours as well. A later statement corrects an earlier one. The words
// that the readers know are in words/.
package heard

import "strings"

// Topic is something that the concierge asks about.
type Topic int

// The topics.
const (
	NoTopic Topic = iota
	AboutTrade
	AboutPlace
	AboutHours
	AboutPrices
	AboutStaff
	AboutName
)

// Message is something that the owner said.
type Message struct {
	Text string
	// Asked is the question that it may answer, which lets "Leeds" or "40" stand alone.
	Asked Topic
}

// Facts is what the owner said. Whatever they did not say is zero.
type Facts struct {
	Trade    Trade
	Name     string
	Where    Where
	Hours    Hours
	Things   []Things
	Team     Team
	Services []Service
	// Seats is the size of a class, or of a dining room.
	Seats int
	Stay  Stay
	// Unbuilt is what they mentioned that cannot be set up, such as memberships.
	Unbuilt []string
	// Unplaced has the prices, as typed, for which it was not clear when they apply.
	Unplaced []string
}

// longestMessage is in bytes. What follows it is not read.
const longestMessage = 8 << 10

// Hear reads the messages in order. starter is the key of the starter that the
// conversation is tied to, if any. Its time grows with the length of the text.
func Hear(messages []Message, starter string) Facts {
	texts := make([]text, len(messages))
	for i, m := range messages {
		texts[i] = read(m.Text[:min(len(m.Text), longestMessage)])
	}
	f := Facts{Trade: hearTrade(texts, starter)}

	var where whereabouts
	for i, t := range texts {
		asked := messages[i].Asked
		if name, told := t.businessName(asked == AboutName); name != "" && (told || f.Name == "") {
			f.Name = name
		}
		where.hearPlace(t, asked == AboutPlace, false)
		t = f.fold(t)
		f.Team.hear(t, asked == AboutStaff)
		where.hearPlace(t, false, true)
		where.hearCurrency(t)
		f.hearThings(t)
		texts[i] = t
	}
	if len(where.mentions) == 0 {
		where.hearPlace(read(f.Name), false, true)
	}
	f.Where, f.Things = where.where(), withoutTotals(f.Things)

	// Prices need the currency, and hours are the days and times that prices leave.
	m := menu{currency: f.Where.Currency, usual: f.Trade.Offer}
	for i, t := range texts {
		m.hear(t, messages[i].Asked == AboutPrices)
	}
	f.Services, f.Unbuilt, f.Unplaced = m.settled(), m.unbuilt, m.unplaced
	for _, aside := range []bool{false, true} {
		w := week{dining: f.Trade.Starter == "restaurant"}
		for i, t := range texts {
			w.hear(t, messages[i].Asked == AboutHours, aside)
		}
		if f.Hours = w.hours(); f.Hours.Said {
			break
		}
	}
	for _, t := range texts {
		f.Hours.Unplaced = append(f.Hours.Unplaced, t.unplacedTimes()...)
	}
	return f
}

// fold turns runs of tokens into values. Each step takes what a later one would misread.
func (f *Facts) fold(t text) text {
	t = t.fold(foldNumber).fold(foldAmount)
	if f.Trade.Starter == "hotel" {
		f.Stay.hear(t)
	}
	t = t.fold(foldSpan).fold(foldDays).fold(foldLength).fold(foldClock)
	t.inheritEnds()
	t.settleDayCounts()
	t.dropDenied()
	return t
}

// Questions returns the sentences of a message that ask something.
func Questions(message string) []string {
	var questions []string
	for _, sentence := range read(message[:min(len(message), longestMessage)]).cut(sentenceEnds) {
		start := sentence.skip(0, "but", "and", "also")
		if sentence.has(word) && (sentence[len(sentence)-1].isMark("?") || sentence.is(start, "question") && !sentence[len(sentence)-1].isMark(".!")) {
			questions = append(questions, strings.TrimSpace(sentence.String()))
		}
	}
	return questions
}
