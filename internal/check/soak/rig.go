package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"slices"
	"syscall"

	"github.com/jackc/pgx/v5/pgconn"

	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/base/postgres/private"
	"example.com/lattice/internal/platform/datastore"
)

// rig is the servers. Every connection of a replica's passes through a proxy.
type rig struct {
	dir, lattice string
	// db is the soak's own way in, past the proxy. It starts PostgreSQL again after a kill.
	db                 *postgres.DB
	mailbox            *mailbox
	toDatabase, toMail *proxy
	replicas           [2]*replica
	// closers run the last added first.
	closers []func() error
}

// victim starts first, so that it leads the jobs when it is first killed.
func (r *rig) victim() *replica   { return r.replicas[0] }
func (r *rig) survivor() *replica { return r.replicas[1] }

func (r *rig) start(ctx context.Context) (err error) {
	if r.db, err = datastore.Open(ctx, postgres.Config{StateDir: r.dir, Log: slog.New(slog.DiscardHandler)}); err != nil {
		return err
	}
	r.closers = append(r.closers, r.db.Close)
	if r.mailbox, err = newMailbox(); err != nil {
		return err
	}
	r.closers = append(r.closers, r.mailbox.server.Close)
	var fronts [len(r.replicas)]*proxy
	for _, p := range []**proxy{&r.toDatabase, &r.toMail, &fronts[0], &fronts[1]} {
		if *p, err = newProxy(); err != nil {
			return err
		}
		r.closers = append(r.closers, (*p).close)
	}
	database, err := pgconn.ParseConfig(r.db.URL())
	if err != nil {
		return err
	}
	r.toDatabase.leadTo(pgconn.NetworkAddress(database.Host, database.Port))
	r.toMail.leadTo("tcp", r.mailbox.addr)

	command := []string{
		r.lattice, "serve", "--addr=127.0.0.1:0", "--base-url=http://" + fronts[0].addr(), "--trusted-proxies=127.0.0.1",
		fmt.Sprintf("--database-url=postgres://%s@%s/%s?sslmode=disable", database.User, r.toDatabase.addr(), database.Database),
		"--smtp-url=smtp://" + r.toMail.addr(), "--mail-from=bookings@lattice.example",
	}
	for i, front := range fronts {
		r.replicas[i] = &replica{command: command, front: front, log: filepath.Join(r.dir, fmt.Sprintf("replica-%d.log", i+1))}
		r.closers = append(r.closers, func() error { return r.replicas[i].stop(syscall.SIGKILL) })
		if err := r.replicas[i].start(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (r *rig) stop() (err error) {
	for _, closer := range slices.Backward(r.closers) {
		err = errors.Join(err, closer())
	}
	return err
}

// killDatabase returns once another PostgreSQL has taken the place of the one that it killed.
func (r *rig) killDatabase(ctx context.Context) error {
	killed, running := private.PID(r.dir)
	if !running {
		return errors.New("PostgreSQL is not running")
	}
	if err := syscall.Kill(killed, syscall.SIGKILL); err != nil {
		return err
	}
	return await(ctx, func() error {
		if pid, running := private.PID(r.dir); !running || pid == killed {
			return errors.New("PostgreSQL has not started again")
		}
		return r.db.Ping(ctx)
	})
}
