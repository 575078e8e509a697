package main

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/jackc/pgx/v5"
	"go.yaml.in/yaml/v4"
)

//go:embed checks.yaml
var checksFile []byte

// checks is the form of checks.yaml.
type checks struct {
	Tables, Summary string
	Promises        []struct {
		Name   string
		Checks []check
	}
}

type check struct {
	// Finds gives a row for each breach.
	Finds string
	// Break damages the data in a way that Finds must notice.
	Break string
}

// check holds the database to every promise. It then proves each check that
// passed, by breaking the data and undoing that.
func (s *soak) check(ctx context.Context) error {
	var all checks
	if err := yaml.Unmarshal(checksFile, &all); err != nil {
		return err
	}
	conn, err := pgx.Connect(ctx, s.db.URL())
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, all.Tables)
	if err == nil {
		err = errors.Join(load(ctx, conn, "answers", s.client.answers), load(ctx, conn, "deliveries", s.mailbox.all()),
			load(ctx, conn, "peaks", s.memory))
	}
	if err != nil {
		return err
	}
	summary, err := lines(ctx, conn, all.Summary)
	if err != nil {
		return err
	}
	fmt.Printf("\n%s\n\n", strings.Join(summary, "\n"))
	broken, proved := 0, 0
	for _, promise := range all.Promises {
		var breaches error
		for _, c := range promise.Checks {
			breaches = errors.Join(breaches, c.run(ctx, conn))
		}
		if breaches != nil {
			broken++
			fmt.Printf("FAIL  %s\n%v\n", promise.Name, breaches)
			continue
		}
		proved += len(promise.Checks)
		fmt.Printf("ok    %s\n", promise.Name)
	}
	if broken > 0 {
		return fmt.Errorf("%d of %d promises were not kept", broken, len(all.Promises))
	}
	fmt.Printf("\nEach of the %d checks also failed once its data was broken on purpose.\n", proved)
	return nil
}

func (c check) run(ctx context.Context, conn *pgx.Conn) error {
	finds := `SELECT row_to_json(breach)::text FROM (` + c.Finds + `) breach LIMIT 5`
	if found, err := lines(ctx, conn, finds); err != nil || len(found) > 0 {
		return errors.Join(fmt.Errorf("%s\n→ %s", strings.TrimSpace(c.Finds), strings.Join(found, "\n→ ")), err)
	}
	tx, err := conn.Begin(ctx)
	if err != nil {
		return err
	}
	defer tx.Rollback(ctx)
	if _, err := tx.Exec(ctx, c.Break); err != nil {
		return fmt.Errorf("%s: %w", c.Break, err)
	}
	if found, err := lines(ctx, conn, finds); err != nil || len(found) == 0 {
		return errors.Join(fmt.Errorf("the check did not notice this: %s", c.Break), err)
	}
	return nil
}

func load[Row any](ctx context.Context, conn *pgx.Conn, table string, rows []Row) error {
	encoded, err := json.Marshal(rows)
	if err == nil {
		_, err = conn.Exec(ctx, fmt.Sprintf(`INSERT INTO %s SELECT * FROM json_populate_recordset(NULL::%[1]s, $1)`, table), encoded)
	}
	if err == nil {
		_, err = conn.Exec(ctx, "ANALYZE "+table)
	}
	return err
}

func lines(ctx context.Context, conn *pgx.Conn, query string) ([]string, error) {
	rows, _ := conn.Query(ctx, query) // The rows have its error.
	return pgx.CollectRows(rows, pgx.RowTo[string])
}
