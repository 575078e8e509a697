// Package reference is the form of gen/docs/reference.json: what the docs site
// shows of the spec beyond the descriptors of tools and problems. specgen
// writes it and the server reads it, so it imports nothing of either.
package reference

import "strings"

// Set is the whole file.
type Set struct {
	// Summary says in a line what the service is.
	Summary   string              `json:"summary"`
	Endpoints map[string]Endpoint `json:"endpoints"`
	// Tools has the public tools, by id.
	Tools map[string]Tool `json:"tools"`
	// Problem is the members of every problem, and Members has, by code, those that a type adds.
	Problem []Field            `json:"problem"`
	Members map[string][]Field `json:"members"`
	// Proposed is what a grant gets from a call that waits for approval.
	Proposed []Field `json:"proposed"`
}

// Endpoint is an endpoint's part.
type Endpoint struct {
	Summary string `json:"summary"`
	// Problems has the codes that any of its tools can give.
	Problems []string `json:"problems"`
}

// Tool is a tool's part.
type Tool struct {
	// Page is the name of the Markdown page that has it.
	Page      string  `json:"page"`
	Arguments []Field `json:"arguments,omitempty"`
	Result    []Field `json:"result,omitempty"`
}

// Field is a property, in words.
type Field struct {
	Name string `json:"name"`
	// Wrap leads from the field to its innermost values: [] for each array and .* for each map.
	Wrap string `json:"wrap,omitempty"`
	// Type is the type of those values.
	Type        string   `json:"type"`
	Enum        []string `json:"enum,omitempty"`
	Limits      []string `json:"limits,omitempty"`
	Required    bool     `json:"required,omitzero"`
	Description string   `json:"description,omitempty"`
	// Default is JSON.
	Default string `json:"default,omitempty"`
	// Fields are an object's. If they were listed earlier, Like is the path to them instead.
	Fields []Field `json:"fields,omitempty"`
	Like   string  `json:"like,omitempty"`
}

var wraps = strings.NewReplacer("[]", "array of ", ".*", "map of ")

// WholeType is the type of the field itself, such as "array of string".
func (f Field) WholeType() string { return wraps.Replace(f.Wrap) + f.Type }
