package logs

import (
	"context"
	"errors"
	"log/slog"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

// Jobs logs each attempt that fails. River stores the error's text with the job,
// so it is given that as Describe words it, and never sees a panic.
func Jobs(log *slog.Logger) rivertype.Middleware {
	return river.WorkerMiddlewareFunc(func(ctx context.Context, job *rivertype.JobRow, work func(context.Context) error) (err error) {
		defer func() {
			if cause := recover(); cause != nil {
				err = Panic(cause)
			}
			if _, snoozed := errors.AsType[*rivertype.JobSnoozeError](err); err == nil || snoozed {
				return
			}
			if !errors.Is(ctx.Err(), context.Canceled) {
				_, cancelled := errors.AsType[*rivertype.JobCancelError](err)
				log.WarnContext(ctx, "a job failed", "kind", job.Kind, "job", job.ID, "attempt", job.Attempt,
					"final", cancelled || job.Attempt >= job.MaxAttempts, "error", err)
			}
			err = described{err}
		}()
		return work(ctx)
	})
}

type described struct{ error }

func (d described) Error() string { return Describe(d.error) }
func (d described) Unwrap() error { return d.error }
