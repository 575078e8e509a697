package private

import (
	"context"
	"fmt"
	"log/slog"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"syscall"

	embedded "github.com/fergusstrange/embedded-postgres/v2"
)

// OldestVersion is the oldest major version of PostgreSQL that Lattice runs on.
const OldestVersion = 15

const anyVersion = 0

// installPlaces are where packages put the server's programs, off the PATH.
var installPlaces = []string{
	"/usr/lib/postgresql/*/bin",
	"/usr/pgsql-*/bin",
	"/usr/libexec/postgresql*",
	"/opt/homebrew/opt/postgresql*/bin",
	"/usr/local/opt/postgresql*/bin",
	"/Applications/Postgres.app/Contents/Versions/*/bin",
}

var downloads = map[int]embedded.PostgresVersion{
	anyVersion: embedded.V18, 15: embedded.V15, 16: embedded.V16, 17: embedded.V17, 18: embedded.V18,
}

// rootCache holds root's downloads, since the server's user cannot read root's home.
const rootCache = "/var/cache/lattice"

// programs is one installation of PostgreSQL, and the user who runs it.
type programs struct {
	bin  string
	user *syscall.Credential
}

// command prepares a program to work on a data folder, which it inherits open.
func (p programs) command(ctx context.Context, name string, data *os.File, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, filepath.Join(p.bin, name), args...)
	cmd.Dir = "/"
	cmd.Env = []string{"PATH=/usr/bin:/bin", "LC_ALL=C", "TZ=UTC"}
	cmd.SysProcAttr = &syscall.SysProcAttr{Credential: p.user}
	if data != nil {
		path := data.Name()
		if p.user != nil && runtime.GOOS == "linux" {
			// That user may not pass through the folders above the data.
			path = "/proc/self/fd/3"
		}
		cmd.ExtraFiles = []*os.File{data}
		cmd.Env = append(cmd.Env, "PGDATA="+path)
	}
	return cmd
}

var versionLine = regexp.MustCompile(`\(PostgreSQL\) (\d+)`)

// version returns the major version, or 0 if the user cannot run the programs.
func (p programs) version(ctx context.Context) int {
	if _, err := os.Stat(filepath.Join(p.bin, "postgres")); err != nil {
		return 0
	}
	return versionOf(p.command(ctx, "initdb", nil, "--version"))
}

func versionOf(ask *exec.Cmd) int {
	out, _ := ask.Output()
	match := versionLine.FindSubmatch(out)
	if match == nil {
		return 0
	}
	major, _ := strconv.Atoi(string(match[1]))
	return major
}

// findPrograms returns an installation of that major version: the first on the
// PATH, else the newest that a package installed, else a download.
func findPrograms(ctx context.Context, major int, user *syscall.Credential, log *slog.Logger) (programs, error) {
	for _, bin := range installed() {
		p := programs{bin: bin, user: user}
		if v := p.version(ctx); v >= OldestVersion && (v == major || major == anyVersion) {
			return p, nil
		}
	}
	bin, err := download(ctx, major, log)
	if err == nil {
		return programs{bin: bin, user: user}, nil
	}
	if major == anyVersion {
		return programs{},
			fmt.Errorf("PostgreSQL %d or later is not installed; run `%s`, or pass --database-url (it could not be downloaded: %w)",
				OldestVersion, installCommand(major), err)
	}
	return programs{},
		fmt.Errorf("the data is from PostgreSQL %d, which is not installed, and was left untouched; run `%s` (it could not be downloaded: %w)",
			major, installCommand(major), err)
}

func installed() []string {
	bins := slices.DeleteFunc(filepath.SplitList(os.Getenv("PATH")), func(dir string) bool { return !filepath.IsAbs(dir) })
	for _, pattern := range installPlaces {
		matches, _ := filepath.Glob(pattern)
		slices.Reverse(matches)
		bins = append(bins, matches...)
	}
	return bins
}

// provider is a variable so that tests can keep it off the network.
var provider = func(cacheDir string) embedded.BinaryProvider { return embedded.DownloadProvider{CacheDir: cacheDir} }

// download fetches a build whose checksum the provider pins, once for each user.
func download(ctx context.Context, major int, log *slog.Logger) (bin string, err error) {
	version, ok := downloads[major]
	if !ok {
		return "", fmt.Errorf("no build of version %d is known", major)
	}
	root, cache := os.Geteuid() == 0, ""
	if root {
		cache = rootCache
	}
	log.Info("no fitting PostgreSQL is installed; using a downloaded one", "version", version)
	got, err := provider(cache).Acquire(ctx, embedded.BinaryRequest{Version: version, GOOS: runtime.GOOS, GOARCH: runtime.GOARCH})
	if err != nil {
		return "", err
	}
	if root {
		// The provider keeps the cache and each entry in it private.
		for _, dir := range []string{filepath.Dir(filepath.Dir(got.Dir)), filepath.Dir(got.Dir), got.Dir} {
			if err := os.Chmod(dir, 0o755); err != nil {
				return "", err
			}
		}
	}
	// The lease only holds off a pruning of the cache, which Lattice never does.
	return filepath.Join(got.Dir, "bin"), got.Release()
}

func installCommand(major int) string {
	command, separator := "sudo apt-get install postgresql", "-"
	if runtime.GOOS == "darwin" {
		command, separator = "brew install postgresql", "@"
	}
	if major != anyVersion {
		command += separator + strconv.Itoa(major)
	}
	return command
}
