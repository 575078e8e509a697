package importer

import (
	"cmp"
	"regexp"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/tool/document"
	"example.com/lattice/internal/tool/sheet"
)

var csvColumns = append([]sheet.Column{
	{Name: "question", Synonyms: []string{"questions", "title", "article title", "subject", "q"}, Required: true},
	{Name: "answer", Synonyms: []string{"answers", "fact", "body", "article body", "content", "text", "response", "a"}, Required: true},
	{Name: "id", Synonyms: []string{"slug", "key", "article id"}},
	{Name: "url", Synonyms: []string{"source", "source url", "link", "html url"}},
	{Name: "keywords", Synonyms: []string{"tags", "labels"}},
	{Name: "scope"},
}, markColumns()...)

// htmlAnswer tells the rich text of a help desk's export from text that mentions a tag.
var htmlAnswer = regexp.MustCompile(`(?is)\A<(?:p|div|h\d|ul|ol|table|span)[ >].*</\w+>\z`)

func (im *importer) csv(f file) {
	table, err := sheet.Read(f.name, []byte(f.text), csvColumns)
	if err != nil {
		im.fail(f.name, err)
		return
	}
	if len(table.Ignored) > 0 {
		im.note(f.name, "columns left out: %s.", strings.Join(table.Ignored, ", "))
	}
	for _, row := range table.Rows {
		at := document.Position{File: f.name, Line: row.Line}
		question, answer := oneLine(row.Get("question")), row.Get("answer")
		if why := withheld(table, row); why != "" {
			im.Notes = append(im.Notes, at.Errorf("left out: %.80q is not public, since %s.", question, why))
			continue
		}
		address, ok := im.resolve(row.Get("url"))
		if ok && htmlAnswer.MatchString(answer) {
			answer = im.flatten(page{file: f.name, address: address, location: address, body: fragmentToMarkdown(answer)}).text
		}
		switch {
		case !ok:
			im.faults = append(im.faults, at.Errorf("the url is not a web address. Correct it, or leave it empty."))
		case question == "" || answer == "":
			im.faults = append(im.faults, at.Errorf("this row needs both a question and an answer. Complete it, or remove it."))
		default:
			topic := api.BrandTopic{Title: question, Fact: answer, Sources: []string{address.String()}, Keywords: splitKeywords(row.Get("keywords"))}
			if scope := row.Get("scope"); scope != "" {
				topic.Scope = &scope
			}
			topic.ID = slug(cmp.Or(row.Get("id"), question))
			im.keep(topic, answer)
		}
	}
}
