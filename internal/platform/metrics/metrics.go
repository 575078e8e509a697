// Package metrics measures a server for Prometheus. Each measure is a wrapper
// round the thing measured, so a server without metrics runs none of this.
//
// Every label's values come from the spec or the code. None names a business,
// and none is a caller's text.
package metrics

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"example.com/lattice/internal/base/mail"
	"example.com/lattice/internal/base/version"
)

const outcomeOK = "ok"

// seconds spans the quickest call and a mail server's time-out.
var seconds = []float64{.0001, .00025, .001, .0025, .01, .025, .1, .25, 1, 2.5, 10, 45}

// Metrics is one server's measures.
type Metrics struct {
	registry                    *prometheus.Registry
	calls, requests, jobs, mail timed
}

// timed counts events by their outcome, and times them whatever it is.
type timed struct {
	total    *prometheus.CounterVec
	duration *prometheus.HistogramVec
}

// observe takes the labels with the outcome last.
func (t timed) observe(start time.Time, labels ...string) {
	t.total.WithLabelValues(labels...).Inc()
	t.duration.WithLabelValues(labels[:len(labels)-1]...).Observe(time.Since(start).Seconds())
}

// New returns measures of nothing yet but the process.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(registry)
	add.NewGauge(prometheus.GaugeOpts{
		Name: "lattice_build_info", Help: "1, labelled with the version.", ConstLabels: prometheus.Labels{"version": version.Number},
	}).Set(1)
	newTimed := func(name, what string, labels ...string) timed {
		return timed{
			add.NewCounterVec(prometheus.CounterOpts{Name: "lattice_" + name + "s_total", Help: what + ", by how they ended."}, labels),
			add.NewHistogramVec(prometheus.HistogramOpts{
				Name: "lattice_" + name + "_duration_seconds", Help: what + ", by how long they took.", Buckets: seconds,
			}, labels[:len(labels)-1]),
		}
	}
	return &Metrics{
		registry: registry,
		calls:    newTimed("call", "Tool calls", "endpoint", "tool", "outcome"),
		requests: newTimed("http_request", "HTTP requests", "route", "status"),
		jobs:     newTimed("job", "Attempts at jobs", "kind", "outcome"),
		mail:     newTimed("mail_attempt", "Attempts to send mail", "outcome"),
	}
}

// Handler serves the measures. It leaves out those that cannot be read, as in an outage of the database.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{ErrorHandling: promhttp.ContinueOnError})
}

// Request counts an answered request, by the pattern of its route.
func (m *Metrics) Request(start time.Time, route string, status int) {
	m.requests.observe(start, route, strconv.Itoa(status))
}

// Mail measures a sender.
func (m *Metrics) Mail(sender mail.Sender) mail.Sender { return measuredSender{sender, m.mail} }

type measuredSender struct {
	mail.Sender
	timed
}

func (s measuredSender) Send(ctx context.Context, message mail.Message) error {
	start, outcome := time.Now(), outcomeOK
	err := s.Sender.Send(ctx, message)
	if errors.Is(err, mail.ErrPermanent) {
		outcome = "refused"
	} else if err != nil {
		outcome = "failed"
	}
	s.observe(start, outcome)
	return err
}
