// Package tool is what generated code is written against, and all that the
// transports know: descriptors of tools and endpoints, handlers bound to them,
// and the Service through which an endpoint is called.
package tool

import (
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/tool/problem"
)

// Tier is what a tool may do, and on a gated endpoint the scope that it needs.
type Tier string

// The tiers, from the least consequential.
const (
	TierRead    Tier = "read"
	TierWrite   Tier = "write"
	TierPropose Tier = "propose"
)

// Scope is the OAuth scope that unlocks the tier.
func (t Tier) Scope() string { return "agent:" + string(t) }

// Role is an operator's standing in a business.
type Role string

// The roles. A visitor is a member of the public, and no operator.
const (
	RoleVisitor Role = "visitor"
	RoleStaff   Role = "staff"
	RoleManager Role = "manager"
	RoleOwner   Role = "owner"
)

var ranks = map[Role]int{RoleStaff: 1, RoleManager: 2, RoleOwner: 3}

// Covers reports whether r may do what needs the role least. Visitors' tools
// are theirs alone.
func (r Role) Covers(least Role) bool {
	return r == least || ranks[least] > 0 && ranks[r] > ranks[least]
}

// Reach says whether a capability can be confined to one location.
type Reach string

// The reaches.
const (
	ReachLocation Reach = "location"
	ReachBusiness Reach = "business"
)

// Risk is what it costs to be wrong about a change.
type Risk struct {
	Reversible bool
	IfWrong    string
}

// Example is a call that the spec shows. Result may be empty.
type Example struct {
	Title     string
	Arguments jsontext.Value
	Result    jsontext.Value
}

// Tool describes one entry of spec/tools.
type Tool struct {
	// ID names the tool in the spec and in its REST path.
	ID string
	// Name is its name over MCP; it is empty when the tool is not advertised.
	Name        string
	Module      string
	Title       string
	Description string
	Keywords    []string
	Phrasings   []string
	Tier        Tier
	// Capability marks a tool of a gated endpoint that acts on the business.
	// Role and Reach are set only for those, and Risk for those that change it.
	Capability bool
	Role       Role
	Reach      Reach
	Risk       *Risk
	// Immediate marks a propose-tier capability that acts without a proposal.
	Immediate bool
	// Problems lists every type that a call can give, the endpoint's included.
	Problems []*problem.Type
	// InputSchema and OutputSchema have no $ref.
	InputSchema  jsontext.Value
	OutputSchema jsontext.Value
	Examples     []Example
	// Amounts has the path of each argument that is money: names with dots between them, passing through lists.
	Amounts []string
	// Listing is the tool's entry in tools/list; it is empty when Name is.
	Listing jsontext.Value
}

// Parks reports whether a grant's call makes a proposal.
func (t *Tool) Parks() bool { return t.Tier == TierPropose && !t.Immediate }

// Credentials is how callers of an endpoint say who they are.
type Credentials string

// The kinds of credentials. An endpoint that takes a grant is gated.
const (
	CredentialsNone      Credentials = "none"
	CredentialsGrant     Credentials = "grant"
	CredentialsArguments Credentials = "arguments"
)

// Endpoint describes one entry of spec/endpoints.yaml.
type Endpoint struct {
	// ID names the endpoint in the spec and in --endpoints.
	ID string
	// Name and Title identify the MCP server.
	Name         string
	Title        string
	Instructions string
	// MCPPath takes JSON-RPC. A tool's REST twin is RESTPath + "/" + its ID.
	MCPPath     string
	RESTPath    string
	Credentials Credentials
	// OwnService marks an endpoint whose Service is written by hand.
	OwnService bool
	// MaxBody is the largest request body, in bytes.
	MaxBody int64
	// ProblemSentences makes a problem's text block its Sentence, not its JSON.
	ProblemSentences bool
	// Tools is every tool of the endpoint, in the spec's order.
	Tools []*Tool
}

// Advertised returns the tools that tools/list may show.
func (e *Endpoint) Advertised() []*Tool {
	var tools []*Tool
	for _, t := range e.Tools {
		if t.Name != "" {
			tools = append(tools, t)
		}
	}
	return tools
}
