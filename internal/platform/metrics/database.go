package metrics

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"example.com/lattice/internal/base/postgres"
)

const scrapeTime = 2 * time.Second

var (
	poolConnections = prometheus.NewDesc("lattice_pool_connections",
		"Database connections that are busy, idle and allowed.", []string{"pool", "state"}, nil)
	poolWaiting = prometheus.NewDesc("lattice_pool_waiting", "Callers that are waiting for a connection.", []string{"pool"}, nil)
	databaseUp  = prometheus.NewDesc("lattice_database_up", "1 if the database answered this scrape.", nil, nil)
	queueJobs   = prometheus.NewDesc("lattice_queue_jobs",
		"Jobs of all replicas that are due, or are waiting to be tried again.", []string{"state"}, nil)
	queueDelay = prometheus.NewDesc("lattice_queue_delay_seconds", "How long the oldest due job has waited.", nil, nil)
)

// River's table is not in the migrations, so sqlc cannot check this. It leaves
// out jobs that are scheduled, which are not yet due. A job that takes turns is dated before it was made.
const queueState = `
SELECT count(*) FILTER (WHERE state = 'available'), count(*) FILTER (WHERE state = 'retryable'),
       greatest(extract(epoch FROM now() - min(greatest(scheduled_at, created_at)) FILTER (WHERE state = 'available')), 0)::float8
FROM river_job WHERE state IN ('available', 'retryable')`

// Database adds the pools and the job queue. A scrape has a connection of its
// own, so that it can report pools that are full.
func (m *Metrics) Database(ctx context.Context, database *postgres.DB) error {
	probe, err := database.OwnerPool(ctx, 1)
	if err != nil {
		return err
	}
	return m.registry.Register(databaseCollector{probe, map[string]*postgres.Pool{"app": database.App, "owner": database.Owner}})
}

type databaseCollector struct {
	probe *pgxpool.Pool
	pools map[string]*postgres.Pool
}

func (databaseCollector) Describe(out chan<- *prometheus.Desc) {
	for _, desc := range []*prometheus.Desc{poolConnections, poolWaiting, databaseUp, queueJobs, queueDelay} {
		out <- desc
	}
}

func (c databaseCollector) Collect(out chan<- prometheus.Metric) {
	gauge := func(desc *prometheus.Desc, value float64, labels ...string) {
		out <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, value, labels...)
	}
	for name, pool := range c.pools {
		stat := pool.Stat()
		gauge(poolConnections, float64(stat.AcquiredConns()), name, "busy")
		gauge(poolConnections, float64(stat.IdleConns()), name, "idle")
		gauge(poolConnections, float64(stat.MaxConns()), name, "allowed")
		gauge(poolWaiting, float64(pool.Turns.Waiting()), name)
	}
	ctx, cancel := context.WithTimeout(context.Background(), scrapeTime)
	defer cancel()
	var due, retrying, delay float64
	if c.probe.QueryRow(ctx, queueState).Scan(&due, &retrying, &delay) != nil {
		gauge(databaseUp, 0)
		return
	}
	gauge(databaseUp, 1)
	gauge(queueJobs, due, "due")
	gauge(queueJobs, retrying, "retrying")
	gauge(queueDelay, delay)
}

// Jobs measures each attempt at a job.
func (m *Metrics) Jobs() rivertype.Middleware {
	return river.WorkerMiddlewareFunc(func(ctx context.Context, job *rivertype.JobRow, work func(context.Context) error) error {
		start, outcome := time.Now(), "failed"
		defer func() { m.jobs.observe(start, job.Kind, outcome) }()
		err := work(ctx)
		if _, snoozed := errors.AsType[*rivertype.JobSnoozeError](err); err == nil || snoozed {
			outcome = outcomeOK
		}
		return err
	})
}
