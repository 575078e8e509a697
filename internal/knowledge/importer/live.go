package importer

import (
	"context"
	"errors"
	"net/url"
	"path"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/knowledge/generator"
	"example.com/lattice/internal/knowledge/website"
)

// ImportSite reads the pages of a live site that are under an address. A base in the options moves their sources there.
func ImportSite(ctx context.Context, source string, options Options, reading website.Options) (Result, error) {
	start, err := url.Parse(source)
	if err != nil || !isPublic(start) {
		return Result{}, errors.New("the source must be a public address such as https://help.example.com, with no password in it")
	}
	moved := options.Base != nil
	if !moved {
		options.Base = website.Top(start)
	}
	im, err := newImporter(options)
	if err != nil {
		return Result{}, err
	}
	reading.Skip = func(below string) bool {
		for above := strings.Trim(below, "/"); above != "" && above != "."; above = path.Dir(above) {
			if im.excludes(above) {
				return true
			}
		}
		return false
	}
	reading.LeftOut = func(address, why string) { im.note(address, "left out: %s.", why) }
	reading.Unread = func(below string) { im.Reach.Unread = append(im.Reach.Unread, im.below(below).String()) }
	reading.Unlisted = func() { im.Reach.Partial = true }
	return im.finish(source, website.Read(ctx, start, reading, func(p website.Page) string {
		address := p.Address
		if moved {
			address = im.below(p.Below)
			address.RawQuery = p.Address.RawQuery
		}
		before := len(im.Topics)
		switch f := (file{name: p.Address.String(), path: p.Below, text: normal(p.Text)}); {
		case p.HTML:
			im.htmlAt(f, address)
		case path.Base(p.Address.Path) == website.FullText:
			im.llmsFull(f, p.List)
		default:
			im.markdownAt(f, address)
		}
		if len(im.Topics) > before {
			im.Files++
		}
		return wordsOf(im.Topics[before:], p.Text)
	}))
}

// wordsOf returns what a page says in its topics. A title that the page lacks was made from its address, and is left out.
func wordsOf(topics []api.BrandTopic, page string) string {
	var words strings.Builder
	for _, topic := range topics {
		if title, _, _ := strings.Cut(topic.Title, " › "); strings.Contains(page, title) {
			words.WriteString(title)
		}
		words.WriteString(topic.Fact)
	}
	return words.String()
}

// markdownAt reads a page that its site serves only as Markdown.
func (im *importer) markdownAt(f file, address *url.URL) {
	matter, body, err := cutFrontMatter(f.name, f.text)
	if err != nil {
		// Nobody can correct it here.
		body = f.text
	}
	if unpublished(matter) {
		im.note(f.name, "left out: its front matter keeps it from the public.")
		return
	}
	p := page{file: f.name, key: withoutExtension(f.path), address: address, location: address, body: body, mdx: true}
	p.line = linesBefore(f.text, body)
	if !isMarkdown(address.Path) {
		p.anchors = generator.GitHub
	}
	p.describe(matter)
	im.add(p)
}
