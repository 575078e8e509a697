package importer

import (
	"cmp"
	"fmt"
	"net/url"
	"reflect"
	"slices"
	"strings"

	"example.com/lattice/gen/api"
)

// Reach says which of the pages under its base a source speaks for. The zero value is all of them.
type Reach struct {
	// Partial means only those that gave topics.
	Partial bool
	// Unread holds the addresses of pages that may still be there, and could not be read.
	Unread []string
	// Rows means that the source is a table, whose author chooses the ids.
	Rows bool
}

// Changes is what an import did to the topics that a brand file had, by their ids.
type Changes struct {
	Removed, Replaced []string
	// Renamed holds "OLD to NEW" for each row that has a new id.
	Renamed []string
	// Stayed holds the topics that are not in the source, and are as they were.
	Stayed []string
	// Comments means that the topics had comments, which are not written again.
	Comments bool
	// Backup is the file as it was. It is empty if nothing was lost.
	Backup string
}

// pageOf is the same for the addresses that a page commonly has: under either scheme, with an extension or a slash, or as an index.
func pageOf(source string) string {
	address, err := url.Parse(source)
	if err != nil {
		return source
	}
	name := strings.ToLower(address.Host) + strings.TrimSuffix(withoutExtension(address.Path), "/")
	return strings.TrimSuffix(name+"?"+address.RawQuery, "?")
}

// covers returns a test of whether the source speaks for a topic's page.
func (t Target) covers(imported []api.BrandTopic) func(api.BrandTopic) bool {
	read, unread, root := map[string]bool{}, map[string]bool{}, pageOf(t.Base.String())
	for _, topic := range imported {
		read[pageOf(topic.Sources[0])] = true
	}
	for _, address := range t.Reach.Unread {
		unread[pageOf(address)] = true
	}
	return func(topic api.BrandTopic) bool {
		page := pageOf(topic.Sources[0])
		bare, _, _ := strings.Cut(page, "?")
		under := strings.HasPrefix(bare+"/", root+"/")
		if t.Reach.Partial {
			return under && read[page]
		}
		return under && (read[page] || !unread[bare])
	}
}

func (t Target) merge(old, imported []api.BrandTopic) (topics []api.BrandTopic, changes Changes) {
	topics = slices.Clone(imported)
	covers := t.covers(imported)
	heirs := t.pair(old, imported, covers)
	// A removed topic's id is taken too, or what names it would quietly name another.
	taken, settled := map[string]bool{}, map[int]bool{}
	for _, topic := range old {
		taken[topic.ID] = true
	}
	for i, topic := range old {
		j, again := heirs[i]
		switch {
		case again:
			now := &topics[j]
			if t.Reach.Rows && !taken[now.ID] {
				changes.Renamed = append(changes.Renamed, topic.ID+" to "+now.ID)
			} else {
				now.ID = topic.ID
			}
			inherit(now, topic)
			taken[now.ID], settled[j] = true, true
			if now.Title != topic.Title || now.Fact != topic.Fact || now.Sources[0] != topic.Sources[0] ||
				topic.Scope != nil && !reflect.DeepEqual(now.Scope, topic.Scope) {
				changes.Replaced = append(changes.Replaced, now.ID)
			}
		case !t.Keep && covers(topic):
			changes.Removed = append(changes.Removed, topic.ID)
		default:
			topics, changes.Stayed = append(topics, topic), append(changes.Stayed, topic.ID)
		}
	}
	for j, topic := range imported {
		for n := 0; !settled[j] && taken[topics[j].ID]; n++ {
			topics[j].ID = topic.ID + "-" + digest(fmt.Sprint(topic.Sources[0], topic.Title, n))
		}
		taken[topics[j].ID] = true
	}
	if len(changes.Stayed) > 0 && len(settled) == len(imported) {
		keepOrder(topics, old)
	}
	return topics, changes
}

// keepOrder puts topics in the order of the old file, so that importing a part again does not move it to the top.
func keepOrder(topics, old []api.BrandTopic) {
	fromEnd := map[string]int{}
	for i, topic := range old {
		fromEnd[topic.ID] = i - len(old)
	}
	slices.SortStableFunc(topics, func(a, b api.BrandTopic) int { return cmp.Compare(fromEnd[a.ID], fromEnd[b.ID]) })
}

// inherit gives a topic what was added by hand to the one that it replaces.
func inherit(now *api.BrandTopic, old api.BrandTopic) {
	union := func(own, more []string) []string {
		return slices.Concat(own, slices.DeleteFunc(slices.Clone(more), func(s string) bool { return slices.Contains(own, s) }))
	}
	now.Scope, now.Review = cmp.Or(now.Scope, old.Scope), old.Review
	now.Keywords, now.Sources = union(now.Keywords, old.Keywords), union(now.Sources, old.Sources[1:])
}

// signs are what a topic may be known by.
type signs struct{ id, title, fact, page, source string }

// likeness is one way in which an old topic and an imported one may be the same.
type likeness struct {
	applies bool
	// alone means that no other topic of either side may have these signs. Otherwise equals are paired in order.
	alone bool
	of    func(signs) signs
}

// likenesses come surest first. Words come before ids and anchors, which a repeated heading has by its position.
func (t Target) likenesses() []likeness {
	return []likeness{
		{t.Reach.Rows, false, func(s signs) signs { return signs{id: s.id, page: s.page} }},
		{true, false, func(s signs) signs { return signs{page: s.page, title: s.title, fact: s.fact} }},
		{true, true, func(s signs) signs { return signs{page: s.page, title: s.title} }},
		{true, true, func(s signs) signs { return signs{page: s.page, fact: s.fact} }},
		{true, false, func(s signs) signs { return signs{page: s.page, title: s.title} }},
		{!t.Keep, false, func(s signs) signs { return signs{title: s.title, fact: s.fact} }},
		{true, false, func(s signs) signs { return signs{id: s.id, title: s.title} }},
		{!t.Keep && !t.Reach.Rows, true, func(s signs) signs { return signs{source: s.source} }},
		{true, false, func(s signs) signs { return signs{id: s.id, page: s.page} }},
		// Folding sections share the anchor of their heading, which comes first.
		{!t.Keep && !t.Reach.Rows, false, func(s signs) signs {
			if strings.Contains(s.source, "#") {
				return signs{source: s.source}
			}
			return s
		}},
		{!t.Keep, true, func(s signs) signs { return signs{fact: s.fact} }},
		{!t.Keep, false, func(s signs) signs { return signs{id: s.id} }},
	}
}

// pair gives, by the place of each old topic that has come back, its place among the imported.
// A topic of a page that the source does not speak for pairs only with one of that same page.
func (t Target) pair(old, imported []api.BrandTopic, covers func(api.BrandTopic) bool) map[int]int {
	signsOf := func(topics []api.BrandTopic) (all []signs) {
		for _, topic := range topics {
			all = append(all, signs{topic.ID, topic.Title, topic.Fact, pageOf(topic.Sources[0]), topic.Sources[0]})
		}
		return all
	}
	before, after := signsOf(old), signsOf(imported)
	heirs, paired := map[int]int{}, map[int]bool{}
	for _, like := range t.likenesses() {
		if !like.applies {
			continue
		}
		free, inOld, inNew := map[signs][]int{}, map[signs]int{}, map[signs]int{}
		for _, s := range before {
			inOld[like.of(s)]++
		}
		for j, s := range after {
			key := like.of(s)
			if inNew[key]++; !paired[j] {
				free[key] = append(free[key], j)
			}
		}
		for i, s := range before {
			key := like.of(s)
			if _, done := heirs[i]; done || len(free[key]) == 0 || like.alone && inOld[key]+inNew[key] > 2 {
				continue
			}
			if j := free[key][0]; s.page == after[j].page || covers(old[i]) {
				heirs[i], paired[j], free[key] = j, true, free[key][1:]
			}
		}
	}
	return heirs
}
