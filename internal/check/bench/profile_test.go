package main

import (
	"context"
	"testing"
	"time"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/bench/load"
	"example.com/lattice/internal/server"
)

// BenchmarkKnowledge loads a server inside this process, where -cpuprofile
// can see it, with every tool's examples over each transport.
func BenchmarkKnowledge(b *testing.B) {
	endpoint := tools.KnowledgeEndpoint
	s, err := server.New(b.Context(), server.Config{Addr: "127.0.0.1:0", Endpoints: []string{endpoint.ID}, RateLimit: 1e9})
	if err != nil {
		b.Fatal(err)
	}
	ctx, stop := context.WithCancel(b.Context())
	stopped := make(chan error)
	go func() { stopped <- s.Serve(ctx) }()

	calls := 0
	for b.Loop() {
		for _, how := range []style{modernMCP, legacyMCP, restTwin} {
			target := load.Target{Addr: s.Addr().String(), Check: how.check}
			for _, called := range endpoint.Tools {
				for _, example := range called.Examples {
					target.Requests = append(target.Requests, how.request(endpoint, called, string(example.Arguments)))
				}
			}
			result, err := load.Run(ctx, target, 32, time.Second)
			if err != nil {
				b.Fatal(err)
			}
			calls += result.Calls
		}
	}
	b.ReportMetric(float64(calls)/b.Elapsed().Seconds(), "calls/s")
	stop()
	if err := <-stopped; err != nil {
		b.Fatal(err)
	}
}
