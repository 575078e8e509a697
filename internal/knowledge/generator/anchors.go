package generator

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Anchors is a generator's way of naming headings.
type Anchors struct {
	// Slug makes an anchor from a heading's text. It is nil if the site has a way of its own, which only running it would tell.
	Slug func(heading string) string
	// Prose changes the text of a heading that is not code, as the generator does before it makes an anchor. It may be nil.
	Prose func(text string) string
	// Repeat names the nth repeat of an anchor, from 1. If it is nil, a hyphen and n are added.
	Repeat func(anchor string, n int) string
	// Skips lists the levels of heading that get no anchor.
	Skips []int
}

// GitHub is the way of GitHub, and of most generators after it.
var GitHub = Anchors{Slug: githubSlug}

func githubSlug(heading string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-' || r == '_' || unicode.In(r, unicode.L, unicode.M, unicode.N):
			return unicode.ToLower(r)
		}
		return -1
	}, heading)
}

func trimmedSlug(heading string) string { return githubSlug(strings.TrimSpace(heading)) }

var accents = regexp.MustCompile(`[\x{300}-\x{36f}]`)

func withoutAccents(text string) string { return accents.ReplaceAllString(norm.NFKD.String(text), "") }

// Next returns the anchor of a page's next heading. Used counts the anchors of the page so far, and is updated.
func (a Anchors) Next(heading string, used map[string]int) string {
	slug := a.Slug(heading)
	anchor := slug
	for used[anchor] > 0 {
		if anchor = fmt.Sprintf("%s-%d", slug, used[slug]); a.Repeat != nil {
			anchor = a.Repeat(slug, used[slug])
		}
		used[slug]++
	}
	used[anchor]++
	return anchor
}
