package importer

import (
	"cmp"
	"fmt"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/knowledge/generator"
)

// page is one article, as Markdown.
type page struct {
	// file is its name for people, and path its place in the root.
	file, path string
	// includer is the path of the page that shows it, if it is a part of another.
	includer string
	// key is the page's place below the base, from which its topics' ids are made.
	key          string
	keyedByTitle bool
	// route is its place on a generator's site, which names it better than its file does if it has no title.
	route string
	// address is where it is published, and location is what its links are relative to.
	address, location *url.URL
	title             string
	description       string
	keywords          []string
	body              string
	// line counts the file's lines before the body.
	line int
	// generated means that a site generator publishes it, and anchors is how. Without a Slug, headings have only the anchors that are given.
	generated bool
	anchors   generator.Anchors
	// rendered means that it was HTML, so that what looks like a generator's markup is only text.
	rendered bool
	// suffix ends the address of each page of its site, if links leave that out.
	suffix string
	// mdx means that indentation does not make code.
	mdx bool
}

// section is the text under one heading, up to the next of any level.
type section struct {
	// trail is the page's title, then each heading down to this one.
	trail []string
	// name tells the section from the others of its page. It is GitHub's anchor whatever the generator, so that ids do not depend on that.
	name, anchor string
	text         string
}

// add makes a topic of each section of a page.
func (im *importer) add(p page) {
	im.includes = 0
	flat := im.flatten(p)
	sections := p.split(flat.text)
	if len(sections) == 0 {
		im.note(p.file, "left out %s: it has no text.", p.address)
	}
	for _, s := range sections {
		source := *p.address
		source.Fragment = cmp.Or(s.anchor, source.Fragment)
		topic := api.BrandTopic{
			ID:      slug(cmp.Or(strings.Trim(p.key, "/"), "home")),
			Title:   strings.Join(s.trail, " › "),
			Fact:    unmarked.Replace(s.text) + flat.definitionsFor(s.text),
			Sources: []string{source.String()},
		}
		if p.keyedByTitle {
			topic.ID = slug(s.trail[0])
		}
		if s.name != "" {
			topic.ID += "--" + slug(s.name)
		}
		// On every section, a page's keywords would bury the one that is about them.
		topic.Keywords, p.keywords = p.keywords, nil
		im.keep(topic, source.String()+topic.Title)
	}
}

func (p page) split(text string) (sections []section) {
	found := headings(text)
	title, start := oneLine(p.title), 0
	if len(found) > 0 && isTitle(found[0], title) {
		title, start = found[0].title, 1
	}
	title = cmp.Or(title, strings.NewReplacer("-", " ", "_", " ").Replace(path.Base(cmp.Or(p.route, p.key, p.address.Host))))
	found = append(found, heading{start: len(text)})

	opening := text[:found[0].start]
	if start == 1 {
		opening += text[found[0].end:found[1].start]
	}
	if opening = trimBlock(p.description + "\n\n" + trimBlock(opening)); opening != "" {
		sections = append(sections, section{trail: []string{title}, text: opening})
	}

	var above []heading
	seen, used := map[string]int{}, map[string]int{}
	for i, h := range found[:len(found)-1] {
		// Generators number a repeated anchor, and count the title's too.
		name := cmp.Or(h.anchor, generator.GitHub.Slug(h.title))
		if seen[name]++; seen[name] > 1 && h.anchor == "" {
			name = fmt.Sprintf("%s-%d", name, seen[name]-1)
		}
		if !h.unanchored && p.anchors.Slug != nil {
			if h.anchor != "" {
				used[h.anchor]++
			} else {
				h.anchor = p.anchors.Next(h.shown(p.anchors.Prose), used)
			}
			if slices.Contains(p.anchors.Skips, h.level) {
				h.anchor = ""
			}
		}
		if i < start {
			continue
		}
		above = slices.DeleteFunc(above, func(a heading) bool { return a.level >= h.level })
		if h.anchor == "" && len(above) > 0 {
			// The nearest place that a link can open.
			h.anchor = above[len(above)-1].anchor
		}
		above = append(above, h)
		s := section{trail: []string{title}, name: name, anchor: h.anchor, text: trimBlock(text[h.end:found[i+1].start])}
		for _, a := range above {
			s.trail = append(s.trail, a.title)
		}
		s.trail = slices.Compact(slices.DeleteFunc(s.trail, func(title string) bool { return title == "" }))
		// A heading with nothing under it is all that its section says.
		if s.text == "" && found[i+1].level <= h.level {
			s.text = h.title
		}
		if s.text != "" {
			sections = append(sections, s)
		}
	}
	return sections
}

// isTitle reports whether a page's first heading is its title and not a section's.
func isTitle(first heading, declared string) bool {
	if declared != "" {
		return strings.EqualFold(first.title, declared)
	}
	return first.level == 1
}

var blankTop = regexp.MustCompile(`\A(?:[ \t]*(?:-{3,}|\*{3,}|\* \* \*)?[ \t]*\n)+`)

// trimBlock drops blank lines and rules from both ends. The first line keeps its indentation.
func trimBlock(text string) string {
	text = strings.TrimRight(text, " \t\n") + "\n"
	text = strings.TrimSuffix(text[len(blankTop.FindString(text)):], "\n")
	for _, rule := range []string{"---", "***", "* * *"} {
		text = strings.TrimSuffix(text, "\n\n"+rule)
	}
	return text
}

// These stay, in bytes, well within what the brand schema allows in code points.
const (
	longestFact  = 100_000
	longestTitle = 900
)

// keep adds a topic under an id that no other has, in several parts if it is very long.
func (im *importer) keep(topic api.BrandTopic, distinction string) {
	id, rest := im.claim(topic.ID, distinction), topic.Fact
	if len(topic.Title) > longestTitle {
		rest = topic.Title + "\n\n" + rest
		topic.Title = strings.ToValidUTF8(topic.Title[:longestTitle], "") + "…"
	}
	for part := 1; strings.TrimSpace(rest) != ""; part++ {
		topic.ID, topic.Fact = id, rest
		if part > 1 {
			topic.ID = im.claim(fmt.Sprintf("%s-part-%d", id, part), distinction)
		}
		if len(rest) > longestFact {
			topic.Fact = strings.ToValidUTF8(rest[:longestFact], "")
			if end := strings.LastIndexByte(topic.Fact, '\n'); end > longestFact/2 {
				topic.Fact = topic.Fact[:end+1]
			}
		}
		rest = rest[len(topic.Fact):]
		im.Topics = append(im.Topics, topic)
	}
}
