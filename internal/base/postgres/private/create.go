package private

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
)

const bootstrap = "CREATE ROLE " + Owner + " LOGIN CREATEROLE\nCREATE DATABASE " + Database + " OWNER " + Owner + "\n"

// prepare returns programs that can run the data folder, and creates that
// folder on first use. A folder that no program fits is left as it is.
func (s *Server) prepare(ctx context.Context) (programs, error) {
	major, err := s.dataVersion()
	if err != nil {
		return programs{}, err
	}
	user, err := runAs(s.data())
	if err != nil {
		return programs{}, err
	}
	found, err := findPrograms(ctx, major, user, s.cfg.Log)
	if err != nil {
		return programs{}, err
	}
	if major == anyVersion {
		return found, s.create(ctx, found)
	}
	return found, giveTo(user, s.data())
}

// dataVersion returns the major version that wrote the data folder, or
// anyVersion when there is no such folder.
func (s *Server) dataVersion() (int, error) {
	if _, err := os.Stat(s.data()); errors.Is(err, fs.ErrNotExist) {
		return anyVersion, nil
	}
	text, err := os.ReadFile(filepath.Join(s.data(), "PG_VERSION"))
	if err != nil {
		return 0, fmt.Errorf("%s is no PostgreSQL data folder; restore it, or move it away to start afresh: %w", s.data(), err)
	}
	version := strings.TrimSpace(string(text))
	major, err := strconv.Atoi(version)
	if err != nil || major < OldestVersion {
		return 0, fmt.Errorf("%s is from PostgreSQL %s and Lattice needs %d or later; upgrade it with pg_upgrade",
			s.data(), version, OldestVersion)
	}
	return major, nil
}

// create builds the database beside its place and then moves it there, so that
// a start that is killed leaves no half-made one.
func (s *Server) create(ctx context.Context, p programs) error {
	abandoned, _ := fs.Glob(os.DirFS(s.dir), "new-*")
	for _, name := range abandoned {
		_ = os.RemoveAll(filepath.Join(s.dir, name)) // its initdb may still run; the next creation tries again
	}
	path, err := os.MkdirTemp(s.dir, "new-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(path)
	if err := giveTo(p.user, path); err != nil {
		return err
	}
	dir, err := os.Open(path)
	if err != nil {
		return err
	}
	defer dir.Close()

	// Sorting by bytes does not change with the C library. Letters and their
	// case must still be Unicode's, or a search could not find Zoë.
	ctype := "C.UTF-8"
	if runtime.GOOS == "darwin" {
		ctype = "en_US.UTF-8"
	}
	initdb := p.command(ctx, "initdb", dir, "--username="+Superuser, "--auth-local=trust", "--auth-host=reject",
		"--encoding=UTF8", "--locale=C", "--lc-ctype="+ctype, "--data-checksums")
	setup := p.command(ctx, "postgres", dir, "--single", "-c", "exit_on_error=on")
	if s.cfg.Disposable {
		initdb.Args = append(initdb.Args, "--no-sync")
		setup.Args = append(setup.Args, "-F")
	}
	setup.Args = append(setup.Args, "postgres")
	setup.Stdin = strings.NewReader(bootstrap)
	if out, err := initdb.CombinedOutput(); err != nil {
		return fmt.Errorf("initdb: %w\n%s", err, out)
	}
	if out, err := setup.CombinedOutput(); err != nil {
		return fmt.Errorf("create the database: %w\n%s", err, out)
	}
	if err := os.Rename(path, s.data()); err != nil {
		return err
	}
	return syncDir(s.dir)
}

// syncDir makes a rename durable. Were it lost in a power cut, the next start
// would take the data for an abandoned creation.
func syncDir(path string) error {
	dir, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(dir.Sync(), dir.Close())
}
