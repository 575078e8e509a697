// Package postgres opens Lattice's database and confines statements to a
// tenant. It knows no table but its own bookkeeping.
package postgres

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgconn/ctxwatch"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/pgxpool"

	"example.com/lattice/internal/base/postgres/private"
)

// AppRole is the role that row security confines.
const AppRole = "lattice_app"

// Connections open as they are needed, up to these numbers.
const (
	appConns   = 16
	ownerConns = 6
)

const (
	connectTimeout = 5 * time.Second
	// cancelGrace is how long a statement may go on once its caller has left. Cutting
	// it off costs the connection, so callers who hang up would keep the pool empty.
	cancelGrace = 250 * time.Millisecond
)

// keepAlive finds in 20 s that a database has vanished. Go's default takes 150.
var keepAlive = net.KeepAliveConfig{Enable: true, Idle: 5 * time.Second, Interval: 5 * time.Second, Count: 3}

// sessionSettings hold whatever the server's defaults are. JIT and parallel workers
// cost more to start than these statements take, and an answered call must survive a crash.
const sessionSettings = `SET jit = off; SET max_parallel_workers_per_gather = 0; SET timezone = 'UTC';
	SET default_transaction_isolation = 'read committed';
	SET statement_timeout = '30s'; SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '60s';
	SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';`

// Config names the database.
type Config struct {
	// URL is a PostgreSQL connection string. When it is empty, the database is
	// the private one under StateDir.
	URL      string
	StateDir string
	// Public says that the server is on the internet, where its role must be no superuser.
	Public bool
	// Migrations is the schema, as goose's files.
	Migrations fs.FS
	// Shed makes the error of a statement that gets no turn at a connection.
	Shed func() error
	// Log defaults to slog.Default.
	Log *slog.Logger
}

// Missing returns an error if opening the database would make a new private one.
func (cfg Config) Missing() error {
	if _, err := os.Stat(private.DataDir(cfg.StateDir)); cfg.URL == "" && errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no database in %s; give the server's --state or --database-url", cfg.StateDir)
	}
	return nil
}

// DB is an open database whose schema is this binary's.
type DB struct {
	// Owner sees every tenant's rows. It is for finding who a credential
	// belongs to, and for work that no tenant asked for.
	Owner *Pool
	// App sees no row until it is given a scope: use Scoped or InTx.
	App *Pool

	url     string
	base    *pgxpool.Config
	log     *slog.Logger
	private *private.Server // nil with a URL

	mu    sync.Mutex
	pools []*pgxpool.Pool
}

// Open connects, starting the private database if there is no URL, and brings
// the schema up to date. Replicas may do so together. A database that a newer
// Lattice has migrated is refused.
func Open(ctx context.Context, cfg Config) (*DB, error) { return open(ctx, cfg, true) }

// Attach is Open for a short command beside a server. It sets up an empty
// database but upgrades none, since a server may be running on the old schema.
func Attach(ctx context.Context, cfg Config) (*DB, error) { return open(ctx, cfg, false) }

func open(ctx context.Context, cfg Config, upgrade bool) (*DB, error) {
	d := &DB{url: cfg.URL, log: cfg.Log}
	if d.log == nil {
		d.log = slog.Default()
	}
	if cfg.URL == "" {
		if cfg.StateDir == "" {
			return nil, errors.New("there is no database: give --state or --database-url")
		}
		server, err := private.Start(ctx, private.Config{StateDir: cfg.StateDir, Log: d.log})
		if err != nil {
			return nil, err
		}
		d.private, d.url = server, server.URL(private.Owner, private.Database)
	}
	if err := d.connect(ctx, cfg, upgrade); err != nil {
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

func (d *DB) connect(ctx context.Context, cfg Config, upgrade bool) (err error) {
	if d.base, err = pgxpool.ParseConfig(d.url); err != nil {
		return fmt.Errorf("the database URL should look like postgres://user:password@host/database: %w", err)
	}
	conn := d.base.ConnConfig
	if conn.ConnectTimeout == 0 {
		conn.ConnectTimeout = connectTimeout
	}
	if conn.RuntimeParams["application_name"] == "" {
		conn.RuntimeParams["application_name"] = "lattice"
	}
	conn.DialFunc = (&net.Dialer{Timeout: conn.ConnectTimeout, KeepAliveConfig: keepAlive}).DialContext
	conn.BuildContextWatcherHandler = func(c *pgconn.PgConn) ctxwatch.Handler {
		return &pgconn.DeadlineContextWatcherHandler{Conn: c.Conn(), DeadlineDelay: cancelGrace}
	}
	if d.base.PingTimeout == 0 {
		d.base.PingTimeout = conn.ConnectTimeout // or the check of an idle connection could wait for ever
	}
	d.base.MaxConnLifetimeJitter = d.base.MaxConnLifetime / 4 // or they would all end together
	if err := migrate(ctx, conn, cfg.Migrations, upgrade, cfg.Public); err != nil {
		return err
	}
	size := int32(appConns)
	if strings.Contains(d.url, "pool_max_conns") {
		size = d.base.MaxConns
	}
	app, err := d.newPool(ctx, size, "SET ROLE "+AppRole)
	if err != nil {
		return err
	}
	owner, err := d.OwnerPool(ctx, ownerConns)
	if err != nil {
		return err
	}
	d.App, d.Owner = takingTurns(app, cfg.Shed), takingTurns(owner, cfg.Shed)
	return d.Ping(ctx)
}

// OwnerPool returns a further pool like Owner, for work that must not queue
// behind other callers. Close closes it.
func (d *DB) OwnerPool(ctx context.Context, conns int32) (*pgxpool.Pool, error) {
	return d.newPool(ctx, conns, "")
}

// BatchPool is OwnerPool for statements that take arrays and find rows by key.
// PostgreSQL would plan those anew for each array's length, which takes longer
// than running them; and a plan made once must suit tables that have yet to grow.
func (d *DB) BatchPool(ctx context.Context, conns int32) (*pgxpool.Pool, error) {
	return d.newPool(ctx, conns, "SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off; SET enable_mergejoin = off")
}

// newPool runs setup on each connection, after sessionSettings.
func (d *DB) newPool(ctx context.Context, conns int32, setup string) (*pgxpool.Pool, error) {
	cfg := d.base.Copy()
	cfg.MaxConns = conns
	cfg.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		readInstantsInUTC(conn.TypeMap())
		_, err := conn.Exec(ctx, sessionSettings+setup)
		return err
	}
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), cfg)
	if err != nil {
		return nil, err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.pools = append(d.pools, pool)
	return pool, nil
}

// readInstantsInUTC keeps the machine's zone out of what queries return.
func readInstantsInUTC(types *pgtype.Map) {
	instant := &pgtype.Type{Name: "timestamptz", OID: pgtype.TimestamptzOID, Codec: &pgtype.TimestamptzCodec{ScanLocation: time.UTC}}
	types.RegisterType(instant)
	types.RegisterType(&pgtype.Type{Name: "_timestamptz", OID: pgtype.TimestamptzArrayOID, Codec: &pgtype.ArrayCodec{ElementType: instant}})
}

// URL returns the owner's connection string, which may hold a password.
func (d *DB) URL() string { return d.url }

// Ping reports whether the database answers the application's role.
func (d *DB) Ping(ctx context.Context) error {
	if err := d.App.Ping(ctx); err != nil {
		return fmt.Errorf("reach the database: %w", err)
	}
	return nil
}

// Close waits for connections in use to be released, closes every pool, and
// stops the private database unless another process is using it. Stop jobs
// first. Calling it again does nothing.
func (d *DB) Close() error {
	d.mu.Lock()
	pools, server := d.pools, d.private
	d.pools, d.private = nil, nil
	d.mu.Unlock()
	for _, pool := range pools {
		pool.Close()
	}
	if server == nil {
		return nil
	}
	return server.Close()
}
