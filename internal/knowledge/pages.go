package knowledge

import (
	"fmt"
	"strings"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/knowledge/markup"
)

// longestSummary is the most bytes of a fact that describe it in a list.
const longestSummary = 160

// TopicMarkdown returns the page at /topics/{id}.md.
func (b *Brand) TopicMarkdown(id string) (page string, ok bool) {
	t, ok := b.byID[id]
	if !ok {
		return "", false
	}
	return t.markdown(), true
}

// LLMsText returns the brand's llms.txt, for its address baseURL.
func (b *Brand) LLMsText(baseURL string) string {
	var w strings.Builder
	b.writeIntroduction(&w, baseURL)
	w.WriteString("\n## Topics\n\n")
	for i := range b.topics {
		t := &b.topics[i]
		fmt.Fprintf(&w, "- [%s](%s/topics/%s.md): %s\n", markup.Line(t.Title), baseURL, t.ID, markup.Line(t.summary()))
	}
	return w.String()
}

// LLMsFullText returns the brand's llms-full.txt, for its address baseURL.
func (b *Brand) LLMsFullText(baseURL string) string {
	var w strings.Builder
	b.writeIntroduction(&w, baseURL)
	for i := range b.topics {
		w.WriteString("\n" + b.topics[i].markdown())
	}
	return w.String()
}

func (b *Brand) writeIntroduction(w *strings.Builder, baseURL string) {
	summary := "Sourced facts about " + b.data.Name + "."
	if b.data.Summary != nil && strings.TrimSpace(*b.data.Summary) != "" {
		summary = *b.data.Summary
	}
	var names []string
	for _, handler := range b.handlers.All() {
		names = append(names, "`"+handler.Name+"`")
	}
	endpoint := tools.KnowledgeEndpoint
	fmt.Fprintf(w, "# %s\n\n> %s\n\n", markup.Line(b.data.Name), markup.Line(summary))
	fmt.Fprintf(w, "Connect an MCP client to %s%s, or call `%s%s/{tool}` with GET or POST. Neither needs credentials. The tools are %s.\n",
		baseURL, endpoint.MCPPath, baseURL, endpoint.RESTPath, strings.Join(names, ", "))
}

// markdown does not change with the day, so it gives the review date and leaves the reader to compare.
func (t *topic) markdown() string {
	var w strings.Builder
	fmt.Fprintf(&w, "# %s\n\n", markup.Line(t.Title))
	if caution := t.inTime.Caution; caution != nil {
		fmt.Fprintf(&w, "> Caution: %s\n\n", markup.Line(*caution))
	}
	fmt.Fprintf(&w, "%s\n\n", strings.Trim(t.Fact, "\n"))
	if t.Scope != nil {
		fmt.Fprintf(&w, "Scope: %s\n\n", markup.Line(*t.Scope))
	}
	if t.due() != nil {
		fmt.Fprintf(&w, "To be checked again by %s.\n\n", t.due())
	}
	for _, source := range t.Sources {
		fmt.Fprintf(&w, "Source: <%s>\n", markup.Address(source))
	}
	return w.String()
}

// summary is the start of the fact, on one line.
func (t *topic) summary() string {
	start := strings.TrimSpace(t.Fact)
	cut := len(start) > longestSummary
	if cut {
		start = strings.ToValidUTF8(start[:longestSummary], "")
	}
	start = strings.Join(strings.Fields(start), " ")
	if !cut {
		return start
	}
	if end := strings.LastIndex(start, ". "); end > longestSummary/4 {
		return start[:end+1]
	}
	if end := strings.LastIndexByte(start, ' '); end > 0 {
		start = start[:end]
	}
	return start + "…"
}
