package webtest

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/net/html"
)

var controlTags = []string{"input", "select", "textarea"}

// Element is a part of a Page.
type Element struct{ node *html.Node }

// Tag returns its tag, such as "a".
func (e Element) Tag() string { return e.node.Data }

// All returns the elements within it that have one of those tags.
func (e Element) All(tags ...string) (found []Element) {
	for node := range e.node.Descendants() {
		if node.Type == html.ElementNode && slices.Contains(tags, node.Data) {
			found = append(found, Element{node})
		}
	}
	return found
}

// Has reports whether it has an attribute.
func (e Element) Has(name string) bool {
	return slices.ContainsFunc(e.node.Attr, func(a html.Attribute) bool { return a.Key == name })
}

// Get returns an attribute's value, or "".
func (e Element) Get(name string) string {
	for _, a := range e.node.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

// Text returns the text within it, with each run of white space as one space.
func (e Element) Text() string {
	return strings.Join(strings.Fields(strings.Join(e.texts(), " ")), " ")
}

// Name returns what a screen reader would call it.
func (e Element) Name() string { return cmp.Or(e.Get("aria-label"), e.Text()) }

// Parent returns the element that holds it.
func (e Element) Parent() Element { return Element{e.node.Parent} }

func (e Element) texts() (texts []string) {
	for node := range e.node.Descendants() {
		if node.Type == html.TextNode {
			texts = append(texts, node.Data)
		}
	}
	return texts
}

func (e Element) form() Element {
	for e.Tag() != "form" {
		e = e.Parent()
	}
	return e
}

func (e Element) ticks() bool { return e.Get("type") == "checkbox" || e.Get("type") == "radio" }

// choices returns all that a control can hold, or nil if that is any text.
func (e Element) choices() (values []string) {
	if e.ticks() {
		return []string{e.Get("value")}
	}
	for _, option := range e.All("option") {
		values = append(values, option.Get("value"))
	}
	return values
}

// values returns what an untouched control sends.
func (e Element) values() []string {
	switch {
	case e.Tag() == "textarea":
		return []string{strings.Join(e.texts(), "")}
	case e.Tag() == "select":
		options := e.All("option")
		return []string{options[max(0, slices.IndexFunc(options, func(o Element) bool { return o.Has("selected") }))].Get("value")}
	case e.Get("type") == "file", e.ticks() && !e.Has("checked"):
		return nil
	case e.Get("type") != "hidden":
		// An input has one line.
		return []string{strings.ReplaceAll(e.Get("value"), "\n", "")}
	}
	return []string{e.Get("value")}
}
