package document

import (
	"slices"

	"go.yaml.in/yaml/v4"
)

const maxDepth = 64

// checker makes a parsed tree plain: it replaces aliases by what they name,
// applies merge keys, and refuses what no reader could make sense of.
type checker struct {
	file string
	errs Errors
	// budget is how many more bytes the tree may stand for. It stops a few
	// aliases from expanding without bound.
	budget int
}

func (c *checker) errorf(n *yaml.Node, format string, args ...any) {
	c.errs = append(c.errs, Position{c.file, n.Line, n.Column}.Errorf(format, args...))
}

func (c *checker) node(n *yaml.Node, depth int) {
	if c.budget < 0 {
		return
	}
	if c.budget -= 1 + len(n.Value); c.budget < 0 {
		c.errorf(n, "aliases repeat too much of the file. Write the values out, or use fewer.")
		return
	}
	if depth > maxDepth {
		c.budget = -1
		c.errorf(n, "this nests more than %d levels deep, or contains itself.", maxDepth)
		return
	}
	for i, child := range n.Content {
		if child.Kind == yaml.AliasNode {
			n.Content[i] = child.Alias
		}
		c.node(n.Content[i], depth+1)
	}
	if n.Kind == yaml.MappingNode && c.budget >= 0 {
		c.mapping(n)
	}
}

func (c *checker) mapping(n *yaml.Node) {
	lines := make(map[string]int, len(n.Content)/2)
	var merged []*yaml.Node
	kept := n.Content[:0:0]
	for pair := range slices.Chunk(n.Content, 2) {
		key, value := pair[0], pair[1]
		if fault, found := joinedFault(c.file, key); found {
			c.errs = append(c.errs, fault)
		}
		switch line, repeated := lines[key.Value]; {
		case key.Kind != yaml.ScalarNode:
			c.errorf(key, "a key must be plain text. Put quotes around a value that starts with { or [.")
		case key.Tag == "!!merge" && value.Kind == yaml.SequenceNode:
			merged = append(merged, value.Content...)
		case key.Tag == "!!merge":
			merged = append(merged, value)
		case repeated:
			c.errorf(key, "%s is already given on line %d. Keep one of the two.", key.Value, line)
		default:
			lines[key.Value] = key.Line
			kept = append(kept, key, value)
		}
	}
	for _, source := range merged {
		if source.Kind != yaml.MappingNode {
			c.errorf(source, "only a mapping can be merged with <<.")
			continue
		}
		for pair := range slices.Chunk(source.Content, 2) {
			if _, given := lines[pair[0].Value]; !given {
				lines[pair[0].Value] = pair[0].Line
				kept = append(kept, pair...)
			}
		}
	}
	n.Content = kept
}
