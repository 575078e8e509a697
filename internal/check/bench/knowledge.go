package main

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/bench/load"
	"example.com/lattice/internal/tool"
)

// The kinds of internal/check/bench/peer.
const (
	bare     = "bare"
	mcpGo    = "mcp-go"
	official = "go-sdk"
)

// The arguments are for the default sample brand.
var (
	topics  = []string{`{"id":"gst"}`, `{"id":"pricing"}`, `{"id":"bas"}`, `{"id":"bank-feeds"}`, `{"id":"payroll"}`}
	queries = searchArguments()
)

func searchArguments() (arguments []string) {
	for _, sentence := range sentences(1000) {
		arguments = append(arguments, fmt.Sprintf(`{"query":%q}`, sentence))
	}
	return arguments
}

var knowledgeScenarios = []scenario{
	{"get_topic", knowledge(modernMCP, tools.GetTopic.Tool, topics, mcpGo, official, bare)},
	{"search_knowledge", knowledge(modernMCP, tools.SearchKnowledge.Tool, queries, mcpGo, official, bare)},
	{"get_topic-legacy", knowledge(legacyMCP, tools.GetTopic.Tool, topics, mcpGo, official, bare)},
	{"get_topic-rest", knowledge(restTwin, tools.GetTopic.Tool, topics, bare)},
}

// knowledge starts Lattice with its limiter counting every call but set too
// high to refuse one. Each peer gets the same requests, and always gives the
// one of Lattice's replies that is nearest to their mean size.
func knowledge(how style, called *tool.Tool, arguments []string, peers ...string) func(context.Context, *rig) ([]contender, error) {
	return func(ctx context.Context, r *rig) ([]contender, error) {
		endpoint := tools.KnowledgeEndpoint
		lattice, err := r.start(ctx, r.Lattice, "serve", "--addr=127.0.0.1:0", "--endpoints="+endpoint.ID, "--rate-limit=1000000000")
		if err != nil {
			return nil, err
		}
		target := load.Target{Addr: lattice.addr, Check: how.check}
		for _, a := range arguments {
			target.Requests = append(target.Requests, how.request(endpoint, called, a))
		}
		if target.Passed, err = load.Once(ctx, target); err != nil {
			return nil, err
		}
		body := typical(target.Passed)
		result, err := how.result(body)
		if err != nil {
			return nil, err
		}

		contenders := []contender{{"Lattice", lattice, target}}
		for _, kind := range peers {
			reply := string(result)
			if kind == bare {
				reply = string(body)
			}
			peer, err := r.start(ctx, r.Peer, "-kind", kind, "-tool", called.Name, "-reply", reply)
			if err != nil {
				return nil, err
			}
			target.Addr = peer.addr
			if target.Passed, err = load.Once(ctx, target); err != nil {
				return nil, err
			}
			contenders = append(contenders, contender{kind, peer, target})
		}
		return contenders, nil
	}
}

func typical(bodies [][]byte) []byte {
	mean := len(slices.Concat(bodies...)) / len(bodies)
	distance := func(body []byte) int { return max(len(body)-mean, mean-len(body)) }
	return slices.MinFunc(bodies, func(a, b []byte) int { return cmp.Compare(distance(a), distance(b)) })
}
