package backup

import (
	"bytes"
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/base/postgres/private"
)

// target is a database whose schema has been left as it is, whichever Lattice made it.
type target struct {
	conn *pgx.Conn
	// bin has PostgreSQL's programs, which are given address and password.
	bin, address, password string
}

// attach runs work on the database, starting the private one for it if need be.
func attach(ctx context.Context, cfg postgres.Config, work func(target) error) error {
	if cfg.URL == "" {
		server, err := private.Start(ctx, private.Config{StateDir: cfg.StateDir, Log: cfg.Log})
		if err != nil {
			return err
		}
		defer server.Close()
		cfg.URL = server.URL(private.Owner, private.Database)
	}
	settings, err := pgx.ParseConfig(cfg.URL)
	if err != nil {
		return fmt.Errorf("--database-url: %w", err)
	}
	t := target{address: forLibpq(cfg.URL, &settings.Config), password: settings.Password}
	for name := range settings.RuntimeParams {
		if strings.HasPrefix(name, "pool_") {
			delete(settings.RuntimeParams, name)
		}
	}
	if t.conn, err = pgx.ConnectConfig(ctx, settings); err != nil {
		return fmt.Errorf("reach the database: %w", err)
	}
	defer t.conn.Close(context.WithoutCancel(ctx))
	major, _ := strconv.Atoi(leadingDigits.FindString(t.conn.PgConn().ParameterStatus("server_version")))
	if t.bin, err = private.Clients(ctx, major, cfg.Log); err != nil {
		return err
	}
	return work(t)
}

var (
	leadingDigits = regexp.MustCompile(`^\d+`)
	keywordValue  = regexp.MustCompile(`(\w+)\s*=\s*(?:'(?:[^'\\]|\\.)*'|(?:[^\s\\]|\\.)*)`)
	// ofPgx matches the settings that pgx takes for itself before it lists the rest.
	ofPgx = regexp.MustCompile(`_cache_capacity$|^default_query_exec_mode$`)
)

// forLibpq returns a connection string without its password, which any user could
// read on a command line, and without the settings that only pgx takes.
func forLibpq(address string, parsed *pgconn.Config) string {
	unwanted := func(name string) bool {
		_, unknown := parsed.RuntimeParams[name]
		return name == "password" || unknown && name != "options" || ofPgx.MatchString(name)
	}
	u, err := url.Parse(address)
	if err != nil || !strings.HasPrefix(u.Scheme, "postgres") {
		return keywordValue.ReplaceAllStringFunc(address, func(pair string) string {
			if unwanted(keywordValue.FindStringSubmatch(pair)[1]) {
				return ""
			}
			return pair
		})
	}
	if u.User != nil {
		u.User = url.User(u.User.Username())
	}
	query := u.Query()
	for name := range query {
		if unwanted(name) {
			query.Del(name)
		}
	}
	u.RawQuery = strings.ReplaceAll(query.Encode(), "+", "%20")
	return u.String()
}

// program is one of PostgreSQL's.
type program struct {
	*exec.Cmd
	said bytes.Buffer
}

func (t target) program(ctx context.Context, name string, args ...string) *program {
	p := &program{Cmd: exec.CommandContext(ctx, filepath.Join(t.bin, name), args...)}
	p.Stderr = &p.said
	if t.password != "" {
		p.Env = append(os.Environ(), "PGPASSWORD="+t.password)
	}
	return p
}

// explain adds to a failure what the program said of it.
func (p *program) explain(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w\n%s", p.Path, err, bytes.TrimSpace(p.said.Bytes()))
}
