package config_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"example.com/lattice/gen/tools"
)

// periods writes the time off, blocks and closures that stand.
func (b *business) periods() string {
	var lines []string
	doc := b.export()
	for _, p := range doc.TimeOff {
		lines = append(lines, fmt.Sprint(*p.Staff, " ", p.Start, " ", p.End))
	}
	for _, p := range doc.Blocks {
		lines = append(lines, fmt.Sprint(*p.Resource, " ", p.Start, " ", p.End))
	}
	for _, p := range doc.Closures {
		lines = append(lines, fmt.Sprint("closed ", p.From, " ", p.To))
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

func TestPeriodsThatStartTogetherAllStand(t *testing.T) {
	t.Parallel()
	const both = `
alex 2027-03-18 2027-03-18
alex 2027-03-18 2027-03-31
court-1 2027-03-18 2027-03-18
court-1 2027-03-18 2027-03-31`
	const document = `
timeOff: [{staff: alex, start: 2027-03-18, end: 2027-03-18}, {staff: alex, start: 2027-03-18, end: 2027-03-31}]
blocks: [{resource: court-1, start: 2027-03-18, end: 2027-03-18}, {resource: court-1, start: 2027-03-18, end: 2027-03-31}]`

	b := newBusiness(t, club)
	for _, caller := range []*business{b, b.at("main")} {
		for _, end := range []string{"2027-03-31", "2027-03-18"} {
			call(caller, tools.StaffAddTimeOff, `{"staff":"alex","start":"2027-03-18","end":"`+end+`"}`)
			call(caller, tools.ResourcesBlock, `{"resource":"court-1","start":"2027-03-18","end":"`+end+`"}`)
		}
		equal(t, "added in turn", b.periods(), both)
	}
	equal(t, "the same in a document", told(b.plan(document)), "")
	b.now = b.now.AddDate(0, 2, 0)
	equal(t, "and once they are over", told(b.plan(document)), "")

	b = newBusiness(t, club, document)
	equal(t, "added together", b.periods(), both)
	b.apply(`timeOff: [{staff: alex, start: 2027-03-18, end: 2027-03-31, archived: true}]`)
	equal(t, "one taken back", b.periods(), strings.Replace(both, "alex 2027-03-18 2027-03-31\n", "", 1))
}

func TestAPeriodThatWasMovedIsNotTakenForANewOne(t *testing.T) {
	t.Parallel()
	const document = `{timeOff: [{staff: alex, start: 2027-03-18, end: 2027-03-19}], closures: [{location: main, from: 2027-03-18}]}`
	b := newBusiness(t, club, document)
	was := b.export()
	b.apply(fmt.Sprintf(`{timeOff: [{key: %s, start: 2027-04-01, end: 2027-04-02}],
		closures: [{key: %s, from: 2027-04-01, to: 2027-04-02}]}`,
		*was.TimeOff[0].Key, *was.Closures[0].Key))
	b.apply(document)
	equal(t, "periods", b.periods(), `
alex 2027-03-18 2027-03-19
alex 2027-04-01 2027-04-02
closed 2027-03-18 2027-03-18
closed 2027-04-01 2027-04-02`)
}
