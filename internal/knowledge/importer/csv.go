package importer

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/JohannesKaufmann/dom"
	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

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

// richText tells the HTML of a help desk's export from text that mentions a tag: it closes an element, breaks a line or has an entity.
var richText = regexp.MustCompile(`(?i)</(?:p|div|h\d|ul|ol|li|table|span|a|b|i|u|em|strong|code|font|mark|small|sub|sup)>|` +
	`\S ?<br ?/?>|&(?:amp|nbsp|quot|apos|[lg]t|[lr][sd]quo|#\d+|#x[\da-f]+);`)

// htmlAnswer is stricter, since an answer is Markdown, in which inline HTML already has its meaning.
var htmlAnswer = regexp.MustCompile(`(?is)\A<(?:p|div|h\d|ul|ol|table|span)[ >].*(?:</\w+>|<br ?/?>)\z`)

// textOf returns the words of a cell that may hold HTML.
func textOf(cell string) string {
	if !richText.MatchString(cell) {
		return oneLine(cell)
	}
	var text strings.Builder
	tokens := html.NewTokenizer(strings.NewReader(cell))
	for hidden := false; tokens.Next() != html.ErrorToken; {
		raw := string(tokens.Raw())
		switch token := tokens.Token(); {
		case token.Type == html.CommentToken:
		case token.Type == html.TextToken:
			if !hidden {
				text.WriteString(token.Data)
			}
		case token.DataAtom == atom.Script || token.DataAtom == atom.Style:
			hidden = token.Type == html.StartTagToken
		case token.DataAtom == 0 && !strings.Contains(token.Data, ":"):
			// A placeholder, such as <Your name>.
			text.WriteString(raw)
		case token.DataAtom == atom.Br || dom.NameIsBlockNode(token.Data):
			text.WriteByte(' ')
		}
	}
	return oneLine(text.String())
}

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
		question, answer := textOf(row.Get("question")), row.Get("answer")
		if why := withheld(table, row); why != "" {
			im.Notes = append(im.Notes, at.Errorf("left out: %.80q is not public, since %s.", question, why))
			continue
		}
		address, ok := im.resolve(row.Get("url"))
		if ok && htmlAnswer.MatchString(answer) {
			p := page{file: f.name, address: address, location: address, rendered: true, body: fragmentToMarkdown(answer)}
			answer = unmarked.Replace(im.flatten(p).text)
		}
		switch {
		case !ok:
			im.faults = append(im.faults, at.Errorf("the url is not a web address. Correct it, or leave it empty."))
		case question == "" || answer == "":
			im.faults = append(im.faults, at.Errorf("this row needs both a question and an answer. Complete it, or remove it."))
		default:
			keywords := row.Get("keywords")
			if richText.MatchString(keywords) {
				keywords = textOf(keywords)
			}
			topic := api.BrandTopic{Title: question, Fact: answer, Sources: []string{address.String()}, Keywords: splitKeywords(keywords)}
			if scope := row.Get("scope"); richText.MatchString(scope) {
				topic.Scope = new(textOf(scope))
			} else if scope != "" {
				topic.Scope = &scope
			}
			topic.ID = slug(cmp.Or(row.Get("id"), question))
			im.keep(topic, answer)
		}
	}
}
