// Package spec loads and checks spec/, and gives the model that the emitters print.
//
// The struct tags are the file format: `spec` is a field's name, with
// ",required" if it is; `enum` lists its values; `help` says what belongs there,
// and ends each message about the field. Untagged fields are worked out by Load.
package spec

import (
	"slices"

	"go.yaml.in/yaml/v4"
)

// Spec is all of spec/, checked, with every reference resolved.
type Spec struct {
	Endpoints []*Endpoint
	Modules   []*Module
	Problems  []*Problem
	// Types is every object and enum, each of which has a Go type, by name.
	Types []*Schema
	// Index is the head of llms.txt.
	Index *Page
	Pages []*Page
	// Words has, for each kind of thing in the service's subject, the words that search takes for one.
	Words Named[[]string]
	// Migrations are in the order in which they are applied.
	Migrations []Migration
	// Anchors has the headings' anchors of every docs page, written or generated, by its name.
	Anchors map[string]map[string]bool
}

// Names of the schemas that the generator itself refers to.
const (
	ProblemSchema  = "Problem"
	ProposedSchema = "Proposed"
)

// Endpoint is an entry of endpoints.yaml.
type Endpoint struct {
	Place
	Name         string   `spec:"name,required" help:"It is the MCP server's name, such as lattice-knowledge."`
	Title        string   `spec:"title,required" help:"It names the endpoint for people."`
	Summary      string   `spec:"summary,required" help:"It says in one line what the endpoint is for."`
	Instructions string   `spec:"instructions,required" help:"It tells a model how to use the endpoint."`
	MCP          string   `spec:"mcp,required" help:"It is the path that takes JSON-RPC, such as /mcp."`
	REST         string   `spec:"rest,required" help:"It is the path under which each tool has its REST twin, such as /api/v1."`
	Credentials  string   `spec:"credentials,required" enum:"none,grant,arguments" help:"An endpoint that takes a grant is gated."`
	OwnService   bool     `spec:"ownService" help:"It says that hand-written Go admits the callers of a public endpoint and binds its modules."`
	MaxBody      int      `spec:"maxBody,required" help:"It is the largest request body, in bytes."`
	MaxList      int      `spec:"maxList" help:"It is the most bytes of tools in tools/list that specgen lint allows; 32768 if left out."`
	ProblemText  string   `spec:"problemText,required" enum:"json,sentence" help:"It is the form of a problem's text block."`
	Prefix       string   `spec:"prefix" help:"It starts the MCP name of each tool, such as lattice_."`
	ModuleNames  []string `spec:"modules,required" help:"It lists files of tools/, without .yaml."`
	ProblemCodes []string `spec:"problems" help:"It lists the problem types that any of its tools can give."`
	Advertise    []string `spec:"advertise" help:"It lists the tools that tools/list shows; leave it out for all of them."`

	ID, GoName string
	Modules    []*Module
}

// Gated reports whether calls pass through the gate.
func (e *Endpoint) Gated() bool { return e.Credentials == "grant" }

// Custom reports whether the endpoint has a hand-written tool.Service. Only Go can check credentials that are arguments.
func (e *Endpoint) Custom() bool { return e.OwnService || e.Credentials == "arguments" }

// Tools returns the endpoint's tools, in the order of its modules.
func (e *Endpoint) Tools() []*Tool {
	var tools []*Tool
	for _, m := range e.Modules {
		tools = append(tools, m.Tools...)
	}
	return tools
}

// Module is a file of tools/.
type Module struct {
	Name, GoName, File string
	Endpoint           *Endpoint
	Tools              []*Tool
}

// Written returns the tools whose handlers are written by hand.
func (m *Module) Written() []*Tool {
	return slices.DeleteFunc(slices.Clone(m.Tools), func(t *Tool) bool { return t.QueryName != "" || t.Forwards })
}

// Tool is an entry of a module.
type Tool struct {
	Place
	Title        string     `spec:"title,required" help:"It names the tool in a few words."`
	Description  string     `spec:"description,required" help:"It says what the tool does and when to use it; a model chooses by it."`
	Keywords     []string   `spec:"keywords" help:"It lists other words that search should find the tool by."`
	Phrasings    []string   `spec:"phrasings" help:"It lists requests, as people word them, that search should find the capability by. Put a long list in spec/phrasings."`
	Tier         string     `spec:"tier,required" enum:"read,write,propose" help:"It says whether the tool only reads, acts at once, or waits for a person."`
	Role         string     `spec:"role" enum:"visitor,staff,manager,owner" help:"It is the least role that may call the capability."`
	Reach        string     `spec:"reach" enum:"location,business" help:"It says whether a grant narrowed to one location may call the capability."`
	Risk         *Risk      `spec:"risk" help:"It has reversible and ifWrong."`
	Immediate    bool       `spec:"immediate" help:"It makes a propose-tier capability act at once."`
	ProblemCodes []string   `spec:"problems" help:"It lists types from problems.yaml."`
	Relays       string     `spec:"relays" enum:"read,write,propose" help:"It adds the problems of every capability of that tier."`
	Input        *Schema    `spec:"input" help:"It is the object schema of the arguments."`
	Output       *Schema    `spec:"output" help:"It is the object schema of the result."`
	List         *Schema    `spec:"list" help:"It is the schema of one item of a paged result."`
	QueryName    string     `spec:"query" help:"It names the query in queries/ that answers this read."`
	Forwards     bool       `spec:"forwards" help:"It marks the tool that calls the capability its arguments name."`
	Examples     []*Example `spec:"examples,required" help:"It lists at least one call, each with a title and arguments."`

	ID, GoName string
	// Name is the MCP name; it is empty when the tool is not advertised.
	Name       string
	Module     *Module
	Capability bool
	// Problems includes the endpoint's.
	Problems []*Problem
	Binding  *Binding
}

// Public reports whether the tool is for API users, and so in the docs and OpenAPI.
func (t *Tool) Public() bool { return t.Role != "visitor" }

// Parks reports whether a grant's call makes a proposal.
func (t *Tool) Parks() bool { return t.Capability && t.Tier == "propose" && !t.Immediate }

// NeedsKey reports whether a grant's call needs an idempotency key.
func (t *Tool) NeedsKey() bool { return t.Capability && t.Tier != "read" }

// Risk is what it costs to be wrong about a change.
type Risk struct {
	Place
	Reversible bool   `spec:"reversible,required" help:"It says whether another call can undo the change."`
	IfWrong    string `spec:"ifWrong,required" help:"It tells the person who approves what a mistake would cost."`
}

// Example is a call to show.
type Example struct {
	Place
	Title         string     `spec:"title,required" help:"It says what the example does."`
	ArgumentsNode *yaml.Node `spec:"arguments" help:"It must fit the tool's input."`
	ResultNode    *yaml.Node `spec:"result" help:"It must fit the tool's output."`

	Arguments, Result []byte
}

// Problem is an entry of problems.yaml.
type Problem struct {
	Place
	Status    int     `spec:"status,required" help:"It is the HTTP status, from 400 to 599."`
	Title     string  `spec:"title,required" help:"It names the problem in a few words."`
	Meaning   string  `spec:"meaning,required" help:"It says when the problem arises."`
	Action    string  `spec:"action,required" help:"It tells the caller what to do next."`
	Retryable bool    `spec:"retryable" help:"It says whether the same call may succeed later."`
	Members   *Schema `spec:"members" help:"It is the object schema of further members."`

	Code, GoName string
}

// Page is a file of docs/.
type Page struct {
	Place
	Title   string `spec:"title,required" help:"It is the page's name in lists and in llms.txt."`
	Summary string `spec:"summary,required" help:"It says in one line what the page covers."`
	Scheme  string `spec:"scheme" help:"In index.md, it starts each page's address as an MCP resource; latticekit if left out."`

	Name, Section string
	// Text is the Markdown, which starts on line FirstLine of its file.
	Text      string
	FirstLine int
}
