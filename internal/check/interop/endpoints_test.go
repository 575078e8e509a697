package interop

import (
	"fmt"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/docs"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/tool"
)

// endpoints is what every client is tried on, by every route and in every version.
var endpoints = []endpoint{
	{spec: tools.KnowledgeEndpoint, start: startKnowledge, repeatable: true},
	{spec: tools.TenantEndpoint, start: startTenant},
	{spec: tools.SignupEndpoint, start: startSignup},
}

type endpoint struct {
	spec *tool.Endpoint
	// start runs a server for one client, which connects to it several times.
	start func(*testing.T) target
	// repeatable says that a call always has the same result, so that what a
	// client saw can be compared with a direct call.
	repeatable bool
}

// target is a running endpoint and what to ask of it.
type target struct {
	url    string
	bearer string
	// calls must take in every advertised tool. They are made in order on each connection.
	calls []call
	// resource is one to read, with some of its text. It is zero if there are none.
	resource document
}

type call struct {
	Name      string         `json:"name"`
	Arguments jsontext.Value `json:"arguments"`
	// problem is the code of the problem expected, if one is.
	problem string
}

// examples returns a call for the first example of each advertised tool.
func examples(spec *tool.Endpoint) []call {
	var calls []call
	for _, t := range spec.Advertised() {
		calls = append(calls, call{Name: t.Name, Arguments: t.Examples[0].Arguments})
	}
	return calls
}

func startKnowledge(t *testing.T) target {
	spec := tools.KnowledgeEndpoint
	running := servertest.Start(t, func(c *server.Config) { c.Endpoints = []string{spec.ID} })
	page := docs.Resources(running.URL)[0]
	page.Text = running.Get(t, "/docs/"+page.Name+".md").Body
	return target{
		url: running.URL + spec.MCPPath,
		calls: append(examples(spec),
			call{tools.GetTopic.Name, jsontext.Value(`{"id": "nothing"}`), problems.ErrTopicNotFound.Code},
			call{tools.SearchKnowledge.Name, jsontext.Value(`{"query": "GST", "limt": 1}`), problems.ErrInvalidArguments.Code},
		),
		resource: document{URI: page.URI, Text: page.Text},
	}
}

func startTenant(t *testing.T) target {
	spec := tools.TenantEndpoint
	club := servertest.Start(t).NewClub(t)
	invoke := func(capability *tool.Tool, key string) jsontext.Value {
		return jsontext.Value(fmt.Sprintf(`{"id": %q, "arguments": %s, "idempotencyKey": %q}`, capability.ID, club.Example(capability), key))
	}
	page := docs.Resources(club.URL)[0]
	return target{
		url:    club.URL + spec.MCPPath,
		bearer: club.NewAgent(t).Key,
		calls: append(examples(spec),
			call{tools.Invoke.Name, invoke(tools.BookingsCheckIn.Tool, "write"), ""},
			call{tools.Invoke.Name, invoke(tools.CustomersSave.Tool, "propose"), ""},
			call{tools.Invoke.Name, invoke(tools.BookingsCancel.Tool, "write"), problems.ErrIdempotencyKeyReused.Code},
		),
		resource: document{URI: page.URI, Text: page.Text},
	}
}
