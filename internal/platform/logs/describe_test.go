package logs

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/id"
)

func TestAnErrorKeepsItsCauseAndLosesItsValues(t *testing.T) {
	_, notNumber := strconv.Atoi(`Zelda "Z" Quux`)
	secret, booking := id.Secret("lk"), id.New("bk")
	for _, c := range []struct {
		err        error
		gone, kept string
	}{
		{&pgconn.PgError{Code: "22P02", Message: `invalid input: "a"Zelda"b"`, Routine: "pg_strtoint32"}, "Zelda", "22P02 in pg_strtoint32"},
		{&pgconn.PgError{Code: "23505", Message: `duplicate key violates "operators_email"`, Detail: "Zelda"}, "Zelda", "operators_email"},
		{&url.Error{Op: "Get", URL: "https://u:Zelda@api.example/Zelda?t=Zelda", Err: errors.New("refused")}, "Zelda", "Get https://api.example: refused"},
		{errors.New("cannot parse `postgres://u:Zelda@db.example/x`"), "Zelda", "db.example"},
		{problems.NotFound("Nobody is called Zelda."), "Zelda", "not-found"},
		{json.Unmarshal([]byte(`{"Zelda": 1}`), new(map[string]string)), "Zelda", "type string"},
		{json.Unmarshal([]byte(`{"Zelda": Zelda}`), new(any)), "Z", "malformed"},
		{notNumber, "Z", "invalid syntax"},
		{fmt.Errorf("unable to encode %#v", []byte("Zelda")), "0x5a", "unable to encode"},
		{errors.New("550 <zelda@vet.example>: unknown"), "zelda", "550"},
		{errors.New(secret + " for " + booking), secret[3:], booking},
		{Panic("Zelda"), "Zelda", "describe_test.go"},
		{errors.New("pgx/v5@v5.13.0/conn.go, zelda@x.example"), "zelda", "v5@v5.13.0"},
	} {
		var log strings.Builder
		wrapped := fmt.Errorf("step: %w", errors.Join(context.Canceled, c.err))
		Guard(slog.New(slog.NewJSONHandler(&log, nil))).With("first", wrapped).Error("failed", slog.Group("g", "cause", wrapped))
		_, line, _ := strings.Cut(log.String(), `"msg"`)
		if strings.Contains(line, c.gone) || strings.Count(line, c.kept) < 2 {
			t.Errorf("want %q and no %q: %s", c.kept, c.gone, line)
		}
	}
}

func TestAJobsFailureIsLoggedAndStoredWithoutItsValues(t *testing.T) {
	for kept, work := range map[string]func(context.Context) error{
		"final=true":  func(context.Context) error { return river.JobCancel(errors.New("zelda@x.example")) },
		"type string": func(context.Context) error { panic("zelda") },
	} {
		var log strings.Builder
		around := Jobs(Guard(slog.New(slog.NewTextHandler(&log, nil)))).(rivertype.WorkerMiddleware)
		err := around.Work(t.Context(), &rivertype.JobRow{Attempt: 1, MaxAttempts: 2}, work)
		_, cancelled := errors.AsType[*rivertype.JobCancelError](err)
		if strings.Contains(err.Error()+log.String(), "zelda") || !strings.Contains(log.String(), kept) || cancelled != (kept == "final=true") {
			t.Errorf("%s: got %v, and the log %s", kept, err, &log)
		}
	}
}
