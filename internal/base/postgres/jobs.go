package postgres

import (
	"context"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivertype"
)

const (
	jobWorkers = 8
	jobConns   = 3 // River's own; a worker's statements use the DB's pools
	// jobGrace is how long running jobs get at shutdown before they are cancelled.
	jobGrace = 10 * time.Second
	// JobRescue is when a job whose process was killed runs again. A job's time-out
	// is a minute; if its worker gives a longer one, River waits for that instead.
	JobRescue = 2 * time.Minute
)

// BulkQueue is for jobs that a business can queue by the thousand, or that wait
// on another server. It has workers of its own, so that other jobs go on meanwhile.
const BulkQueue = "bulk"

// inserter has no pool, so it can only write through a caller's transaction.
var inserter = sync.OnceValues(func() (*river.Client[pgx.Tx], error) {
	return river.NewClient(riverpgxv5.New(nil), &river.Config{Hooks: []rivertype.Hook{river.HookInsertBeginFunc(availableIfDue)}})
})

// availableIfDue spares a job whose time has come the wait for River's scheduler.
func availableIfDue(_ context.Context, job *rivertype.JobInsertParams) error {
	if job.State == rivertype.JobStateScheduled && !job.ScheduledAt.After(time.Now()) {
		job.State = rivertype.JobStateAvailable
	}
	return nil
}

// Enqueue queues a job that exists only if tx commits. The transaction may be
// the owner's or the application's, and opts may be nil.
func Enqueue(ctx context.Context, tx pgx.Tx, args river.JobArgs, opts *river.InsertOpts) error {
	client, err := inserter()
	if err != nil {
		return err
	}
	if _, err := client.InsertTx(ctx, tx, args, opts); err != nil {
		return fmt.Errorf("queue a %s job: %w", args.Kind(), err)
	}
	return nil
}

// EnqueueAll is Enqueue for several jobs, in one statement.
func EnqueueAll(ctx context.Context, tx pgx.Tx, jobs []river.JobArgs) error {
	params := make([]river.InsertManyParams, len(jobs))
	for i, args := range jobs {
		params[i].Args = args
	}
	return insertMany(ctx, tx, params)
}

// MaxTurn is how many of one party's waiting jobs EnqueueInTurn tells apart.
const MaxTurn = 1440

// EnqueueInTurn is EnqueueAll for a party that has some jobs waiting already. Among
// jobs of one priority, 1 being the first, every party's next comes before any party's
// tenth. River takes the earliest job that is due, so each is dated back: by a day,
// less a minute for each of the party's own that is ahead of it.
func EnqueueInTurn(ctx context.Context, tx pgx.Tx, jobs []river.JobArgs, priority, waiting int) error {
	now := time.Now()
	params := make([]river.InsertManyParams, len(jobs))
	for i, args := range jobs {
		lead := time.Duration(max(MaxTurn-waiting-i, 1)) * time.Minute
		params[i] = river.InsertManyParams{Args: args, InsertOpts: &river.InsertOpts{Priority: priority, ScheduledAt: now.Add(-lead)}}
	}
	return insertMany(ctx, tx, params)
}

func insertMany(ctx context.Context, tx pgx.Tx, jobs []river.InsertManyParams) error {
	client, err := inserter()
	if err != nil {
		return err
	}
	if _, err := client.InsertManyTx(ctx, tx, jobs); err != nil {
		return fmt.Errorf("queue %d jobs: %w", len(jobs), err)
	}
	return nil
}

// Jobs is the background work of one process. Register everything, then Start.
// The zero Jobs is ready for use.
type Jobs struct {
	// Middleware goes round every attempt, the first outermost.
	Middleware []rivertype.Middleware

	workers  *river.Workers
	periodic []*river.PeriodicJob
	client   *river.Client[pgx.Tx]
}

// Work registers the worker for one kind of job. A job runs at least once.
func Work[T river.JobArgs](j *Jobs, worker river.Worker[T]) {
	if j.workers == nil {
		j.workers = river.NewWorkers()
	}
	river.AddWorker(j.workers, worker)
}

// Every queues a job at the start and at each interval, from one replica only.
func (j *Jobs) Every(interval time.Duration, args river.JobArgs) {
	job := func() (river.JobArgs, *river.InsertOpts) { return args, nil }
	j.periodic = append(j.periodic, river.NewPeriodicJob(river.PeriodicInterval(interval), job, &river.PeriodicJobOpts{RunOnStart: true}))
}

// Start works jobs until Stop, through outages of the database. With no worker
// it does nothing. It takes only the kinds that it has workers for, which leaves
// a newer replica's alone. But whichever replica leads queues only its own periodic
// jobs and discards stuck ones of other kinds, so each must register them all.
func (j *Jobs) Start(ctx context.Context, d *DB) error {
	if j.workers == nil {
		return nil
	}
	// River sets its own time-outs, and rebuilding an index may take long.
	pool, err := d.newPool(ctx, jobConns, "SET statement_timeout = 0; SET lock_timeout = 0")
	if err != nil {
		return err
	}
	client, err := river.NewClient(riverpgxv5.New(pool), &river.Config{
		Workers:              j.workers,
		PeriodicJobs:         j.periodic,
		Queues:               map[string]river.QueueConfig{river.QueueDefault: {MaxWorkers: jobWorkers}, BulkQueue: {MaxWorkers: jobWorkers}},
		Middleware:           append([]rivertype.Middleware{river.WorkerMiddlewareFunc(asJob)}, j.Middleware...),
		FetchOnlyKnownKinds:  true,
		RescueStuckJobsAfter: JobRescue,
		SoftStopTimeout:      jobGrace,
		Logger:               slog.New(warnings{d.log.Handler()}),
	})
	if err != nil {
		return err
	}
	if err := client.Start(context.WithoutCancel(ctx)); err != nil {
		return fmt.Errorf("start the job queue: %w", err)
	}
	j.client = client
	return nil
}

// asJob keeps long jobs from taking the turns of people who are signing in.
func asJob(ctx context.Context, _ *rivertype.JobRow, work func(context.Context) error) error {
	return work(For(ctx, "jobs"))
}

// Stop takes no more jobs and waits for those that are running.
func (j *Jobs) Stop(ctx context.Context) error {
	if j.client == nil {
		return nil
	}
	return j.client.Stop(ctx)
}

// warnings drops River's running commentary.
type warnings struct{ slog.Handler }

func (w warnings) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && w.Handler.Enabled(ctx, level)
}
