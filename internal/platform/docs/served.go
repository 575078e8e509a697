package docs

import (
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/docs"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/platform/wire"
	"example.com/lattice/internal/tool"
)

// The docs set describes every endpoint, since another replica at the same
// address may serve the rest. Each form of it says what this server leaves out.

// caveat names the endpoints that are switched off. It is empty if none is.
func (c Config) caveat() string {
	var sentences []string
	for _, e := range tools.Endpoints {
		if !c.Serves(e) {
			sentences = append(sentences, switchedOffText(e))
		}
	}
	return strings.Join(sentences, " ")
}

func switchedOffText(e *tool.Endpoint) string {
	return "The " + e.ID + " endpoint is switched off on this server, so its tools cannot be called here."
}

// markdown puts the caveat under a page's title.
func (s *Site) markdown(page string) string {
	if s.caveat == "" {
		return page
	}
	title, rest, _ := strings.Cut(page, "\n")
	return title + "\n\n> " + s.caveat + "\n" + rest
}

// llms ends the paragraph on how to connect with the caveat. The format has no other place for prose.
func (s *Site) llms(text string) string {
	if s.caveat == "" {
		return text
	}
	return strings.Replace(text, "\n\n#", " "+s.caveat+"\n\n#", 1)
}

// openAPI makes the caveat the document's description.
func (s *Site) openAPI() []byte {
	if s.caveat == "" {
		return api.OpenAPI
	}
	var document struct {
		Version string `json:"openapi"`
		Info    struct {
			Description string         `json:"description"`
			Rest        jsontext.Value `json:",embed"`
		} `json:"info"`
		Rest jsontext.Value `json:",embed"`
	}
	if err := json.Unmarshal(api.OpenAPI, &document); err != nil {
		panic(err) // specgen wrote it.
	}
	document.Info.Description = s.caveat
	return wire.Marshal(document)
}

// Resources returns the pages as MCP resources, sorted by URI.
func (s *Site) Resources() []tool.Resource {
	resources := docs.Resources(s.edge.BaseURL)
	for i := range resources {
		resources[i].Text = s.markdown(resources[i].Text)
	}
	return resources
}
