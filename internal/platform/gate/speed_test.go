package gate_test

import (
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/server"
	"example.com/lattice/internal/tool"
)

// BenchmarkBesideALoop times one business's audited read while another has 100 calls under way.
func BenchmarkBesideALoop(b *testing.B) {
	s := servertest.Start(b, func(c *server.Config) { c.StateDir = pgtest.StateDir(b) })
	club, quiet := s.NewClub(b), s.NewBusiness(b).NewAgent(b)
	resources := make([]string, 500)
	for i := range resources {
		resources[i] = fmt.Sprintf(`{"key": "extra-%d", "name": "Extra %[1]d", "kind": "court", "location": "main"}`, i)
	}
	for _, loop := range []struct {
		name      string
		callers   int
		tool      *tool.Tool
		arguments string
	}{
		{name: "alone"},
		{"availability", 100, tools.AvailabilitySearch.Tool, `{"offer": "court-hire", "from": "2027-03-01", "to": "2027-03-31", "limit": 200}`},
		{"plan", 100, tools.ConfigPlan.Tool, `{"document": {"resources": [` + strings.Join(resources, ",") + `]}}`},
		{"one-lock", 100, tools.OrdersAdjust.Tool, `{"id": "` + club.Booking.Order.ID + `", "amount": 1}`},
	} {
		b.Run(loop.name, func(b *testing.B) {
			ctx, stop := context.WithCancel(b.Context())
			var begun, callers sync.WaitGroup
			defer callers.Wait()
			defer stop()
			agents := make([]servertest.Agent, loop.callers)
			for i := range agents {
				agents[i] = club.NewAgent(b)
			}
			for _, agent := range agents {
				begun.Add(1)
				callers.Go(func() { repeat(ctx, b, agent, loop.tool, loop.arguments, sync.OnceFunc(begun.Done)) })
			}
			begun.Wait()
			var times []time.Duration
			for b.Loop() {
				start := time.Now()
				quiet.REST(b, tools.BusinessGet.Tool, nil).Decode(b, &struct{}{})
				times = append(times, time.Since(start))
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2].Seconds()*1e3, "p50-ms")
			b.ReportMetric(times[len(times)*99/100].Seconds()*1e3, "p99-ms")
		})
	}
}

// repeat calls until ctx ends, and takes no notice of Retry-After.
func repeat(ctx context.Context, b *testing.B, agent servertest.Agent, called *tool.Tool, arguments string, answered func()) {
	defer answered()
	client := http.Client{Transport: &http.Transport{}}
	defer client.CloseIdleConnections()
	for ctx.Err() == nil {
		request, _ := http.NewRequest(http.MethodPost, agent.URL+tools.TenantEndpoint.RESTPath+"/"+called.ID, strings.NewReader(arguments))
		request.Header = http.Header{
			"Authorization": {"Bearer " + agent.Key}, "Content-Type": {"application/json"}, "Idempotency-Key": {rand.Text()},
		}
		response, err := client.Do(request)
		if err != nil {
			b.Error(err)
			return
		}
		_, _ = io.Copy(io.Discard, response.Body)
		response.Body.Close()
		if response.StatusCode != http.StatusOK && response.StatusCode != http.StatusServiceUnavailable {
			b.Errorf("the loop got %s", response.Status)
			return
		}
		answered()
	}
}
