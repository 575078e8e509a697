package postgres_test

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/check/pgtest"
)

type greeting struct{ Word string }

func (greeting) Kind() string { return "greeting" }

type foreign struct{}

func (foreign) Kind() string { return "foreign" }

func TestAJobRunsOnlyIfItsTransactionCommits(t *testing.T) {
	t.Parallel()
	d, ctx := pgtest.New(t), t.Context()
	unique := &river.InsertOpts{UniqueOpts: river.UniqueOpts{ByArgs: true}}
	undo := errors.New("undo")
	enqueue := func(args river.JobArgs, then error) {
		t.Helper()
		err := d.InTx(ctx, tenantA, func(tx pgx.Tx) error { return cmp.Or(postgres.Enqueue(ctx, tx, args, unique), then) })
		if !errors.Is(err, then) {
			t.Fatal(err)
		}
	}
	enqueue(foreign{}, nil)
	enqueue(greeting{"undone"}, undo)
	enqueue(greeting{"once"}, nil)
	enqueue(greeting{"once"}, nil)

	var jobs postgres.Jobs
	postgres.Work(&jobs, river.WorkFunc(func(context.Context, *river.Job[greeting]) error { return nil }))
	jobs.Every(time.Hour, greeting{"periodic"})
	if err := jobs.Start(ctx, d); err != nil {
		t.Fatal(err)
	}
	pgtest.Await(t, d, `SELECT count(*) >= 2 FROM river_job WHERE state = 'completed'`)
	if err := jobs.Stop(ctx); err != nil {
		t.Fatal(err)
	}
	got := column(t, d.Owner, `SELECT concat_ws(' ', kind, args->>'Word', state, attempt) FROM river_job ORDER BY id`)
	if want := []string{"foreign available 0", "greeting once completed 1", "greeting periodic completed 1"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestBulkJobsThatHangHoldUpNoOthers(t *testing.T) {
	t.Parallel()
	d, ctx := pgtest.New(t), t.Context()
	enqueue := func(args river.JobArgs, queue string) {
		t.Helper()
		if err := d.InOwnerTx(ctx,
			func(tx pgx.Tx) error { return postgres.Enqueue(ctx, tx, args, &river.InsertOpts{Queue: queue}) }); err != nil {
			t.Fatal(err)
		}
	}
	for range 20 {
		enqueue(foreign{}, postgres.BulkQueue)
	}
	enqueue(greeting{"urgent"}, river.QueueDefault)
	var jobs postgres.Jobs
	hung := make(chan struct{})
	postgres.Work(&jobs, river.WorkFunc(func(context.Context, *river.Job[foreign]) error { <-hung; return nil }))
	postgres.Work(&jobs, river.WorkFunc(func(context.Context, *river.Job[greeting]) error { return nil }))
	if err := jobs.Start(ctx, d); err != nil {
		t.Fatal(err)
	}
	pgtest.Await(t, d, `SELECT bool_or(state = 'completed') AND bool_or(state = 'running') FROM river_job`)
	close(hung)
	if err := jobs.Stop(ctx); err != nil {
		t.Fatal(err)
	}
}
