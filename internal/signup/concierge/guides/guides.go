// Package guides answers an owner's questions from the docs. It stands apart from
// the concierge so that make dev need not compile that when a page changes.
package guides

import (
	"fmt"
	"strings"
	"sync"

	"example.com/lattice/gen/docs"
	"example.com/lattice/internal/base/search"
)

// guides is the docs' guides, with each section as a document.
type guides struct {
	index *search.Index
	// pages has each section's page.
	pages []docs.Page
}

var library = sync.OnceValue(func() guides {
	var g guides
	var sections []search.Document
	for _, page := range docs.Pages {
		if page.Section != "Guides" {
			continue
		}
		for section := range strings.SplitSeq(strings.ReplaceAll(page.At(""), "\n### ", "\n## "), "\n## ") {
			title, body, _ := strings.Cut(section, "\n")
			if body = prose(body); body != "" {
				sections = append(sections, search.Document{Title: strings.TrimLeft(title, "# "), Body: body})
				g.pages = append(g.pages, page)
			}
		}
	}
	g.index = search.New(sections)
	return g
})

// prose returns Markdown as running text, without its code blocks. A table's row becomes a sentence.
func prose(markdown string) string {
	var lines []string
	code := false
	for line := range strings.Lines(markdown) {
		switch line = strings.TrimSpace(line); {
		case strings.HasPrefix(line, "```"):
			code = !code
		case code || line == "":
		case strings.HasPrefix(line, "|-"):
			lines = lines[:max(0, len(lines)-1)]
		case line[0] == '|':
			lines = append(lines, strings.TrimSuffix(strings.ReplaceAll(strings.Trim(line, "| "), " | ", ": "), ".")+".")
		default:
			lines = append(lines, strings.TrimPrefix(line, "- "))
		}
	}
	return strings.Join(lines, " ")
}

// Answer quotes the passage that covers each of the first questions. It is empty if the docs cover none.
func Answer(questions []string) string {
	const mostQuestions, longestPassage = 2, 450
	g := library()
	var quotes []string
	for _, question := range questions[:min(len(questions), mostQuestions)] {
		if doc, ok := g.index.Answer(question, ""); ok {
			page := g.pages[doc]
			quotes = append(quotes, fmt.Sprintf("From the guide %q (%s://docs/%s): %s", page.Title, docs.Scheme, page.Name, g.index.Passage(doc, question, longestPassage)))
		}
	}
	return strings.Join(quotes, "\n\n")
}
