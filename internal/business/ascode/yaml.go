package ascode

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/document"
)

// YAML writes a document as a person would: in the schema's order, one field to
// a line, and a list of plain values on one line.
func YAML(doc api.TenantDocument) ([]byte, error) {
	data, err := tool.Encode(doc)
	if err != nil {
		return nil, err
	}
	source, err := document.Parse("export.json", data)
	if err != nil {
		return nil, err
	}
	restyle(source.Node)
	return yaml.Dump(source.Node, yaml.WithIndent(2), yaml.WithCompactSeqIndent(false), yaml.WithLineWidth(-1))
}

// misread is the words that YAML 1.1, which other programs read, takes for booleans.
var misread = strings.Fields("y n yes no on off")

func restyle(n *yaml.Node) {
	for _, child := range n.Content {
		restyle(child)
	}
	switch {
	case n.Kind == yaml.SequenceNode && !slices.ContainsFunc(n.Content, func(c *yaml.Node) bool { return c.Kind != yaml.ScalarNode }):
		n.Style = yaml.FlowStyle
	case n.Tag != "!!str":
		n.Tag = ""
	case plainText.MatchString(n.Value) && !slices.Contains(misread, strings.ToLower(n.Value)):
		// The encoder adds quotes wherever YAML 1.2 needs them.
		n.Style = 0
	}
}

// plainText is one line that starts with a letter. The rest keeps JSON's quotes.
var plainText = regexp.MustCompile(`^\pL[\pL\pN\pP ]*$`)
