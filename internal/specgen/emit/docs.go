package emit

import (
	"fmt"
	"slices"
	"strings"

	"example.com/lattice/internal/specgen/spec"
)

// base stands for the server's address, which is known only when it runs.
const base = "{base}"

func (e *emitter) docs() {
	pages := slices.Clone(e.Pages)
	for _, endpoint := range e.Endpoints {
		for _, m := range endpoint.Modules {
			if page := referencePage(m); page != nil {
				pages = append(pages, page)
			}
		}
	}
	pages = append(pages, e.problemsPage())

	var c code
	c.line("// Scheme is the scheme of the service's MCP resources.\nconst Scheme = %q\n", e.Scheme())
	c.WriteString(docsRuntime)
	c.line("\n// Pages is the whole set, in the order of llms.txt.\nvar Pages = []Page{")
	for i, page := range pages {
		c.line("{Name: %q, Section: %q, Title: %s, Summary: %s, Text: page%d},", page.Name, page.Section, literal(page.Title), literal(page.Summary), i)
	}
	c.line("}\n\nvar (\n//go:embed llms.txt\nllms string")
	c.line("// Reference is a reference.Set as JSON, for the docs site.\n//\n//go:embed reference.json\nReference string")
	for i, page := range pages {
		text := page.Text
		if !strings.HasPrefix(text, "# ") {
			text = "# " + page.Title + "\n\n" + text
		}
		e.add("docs/pages/"+page.Name+".md", []byte(strings.TrimRight(text, "\n")+"\n"))
		c.line("//go:embed pages/%s.md\npage%d string", page.Name, i)
	}
	c.line(")")
	e.goFile("docs/docs.go", "spec/", "Package docs has the docs set: the guides, the generated reference and llms.txt.", &c)
	e.add("docs/llms.txt", e.llms(pages))
	e.formatting.Go(e.referenceSet)
}

func (e *emitter) llms(pages []*spec.Page) []byte {
	var c code
	c.line("# %s\n\n> %s\n", e.Index.Title, e.Index.Summary)
	paragraph := strings.Fields(e.Index.Text)
	for _, endpoint := range e.Endpoints {
		paragraph = append(paragraph, fmt.Sprintf("%s is at `POST %s%s`: %s", endpoint.Title, base, endpoint.MCP, endpoint.Summary))
	}
	c.line("%s", strings.Join(paragraph, " "))
	section, brackets := "", strings.NewReplacer("[", `\[`, "]", `\]`)
	for _, page := range pages {
		c.lineIf(page.Section != section, "\n## %s\n", page.Section)
		section = page.Section
		c.line("- [%s](%s/docs/%s.md): %s", brackets.Replace(page.Title), base, page.Name, page.Summary)
	}
	return c.Bytes()
}

const docsRuntime = `// Page is one Markdown page.
type Page struct {
	Name, Section, Title, Summary, Text string
}

// At returns the page's text with the addresses of the server at baseURL.
func (p Page) At(baseURL string) string { return strings.ReplaceAll(p.Text, "` + base + `", baseURL) }

// Resources returns the pages of the server at baseURL as MCP resources, sorted by URI.
func Resources(baseURL string) []tool.Resource {
	resources := make([]tool.Resource, len(Pages))
	for i, p := range Pages {
		resources[i] = tool.Resource{URI: Scheme + "://docs/" + p.Name, Name: p.Name, Title: p.Title, Description: p.Summary, Text: p.At(baseURL)}
	}
	slices.SortFunc(resources, func(a, b tool.Resource) int { return strings.Compare(a.URI, b.URI) })
	return resources
}

// LLMs returns llms.txt for the server at baseURL.
func LLMs(baseURL string) string { return strings.ReplaceAll(llms, "` + base + `", baseURL) }

// LLMsFull returns llms-full.txt: the head of llms.txt, then every page with its address.
func LLMsFull(baseURL string) string {
	var b strings.Builder
	head, _, _ := strings.Cut(LLMs(baseURL), "\n## ")
	b.WriteString(head)
	for _, p := range Pages {
		title, text, _ := strings.Cut(p.At(baseURL), "\n")
		fmt.Fprintf(&b, "\n%s\nSource: %s/docs/%s.md\n%s", title, baseURL, p.Name, text)
	}
	return b.String()
}
`
