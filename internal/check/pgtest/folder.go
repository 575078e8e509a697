package pgtest

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"syscall"

	"example.com/lattice/internal/base/postgres/private"
)

// sweep waits for its input to close, stops the server whose data is in $2,
// and removes $1. Go runs nothing when a test binary exits, panics or is
// killed, but the kernel closes its pipes.
const sweep = `
read -r _
if read -r pid < "$2/postmaster.pid" && kill -QUIT "$pid"; then
	tries=0
	while [ -e "$2/postmaster.pid" ] && [ $((tries += 1)) -le 250 ]; do sleep 0.02; done
fi
rm -rf "$1"`

// folder is a temporary state folder that does not outlive this process.
type folder struct {
	path    string
	sweeper *exec.Cmd
	alive   io.Closer
}

func newFolder() (*folder, error) {
	path, err := os.MkdirTemp("", "lattice-test-")
	if err != nil {
		return nil, err
	}
	sweeper := exec.CommandContext(context.Background(), "sh", "-c", sweep, "sweep", path, private.DataDir(path))
	sweeper.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // to survive Ctrl-C
	alive, err := sweeper.StdinPipe()
	if err == nil {
		err = sweeper.Start()
	}
	if err != nil {
		return nil, errors.Join(err, os.Remove(path))
	}
	return &folder{path: path, sweeper: sweeper, alive: alive}, nil
}

func (f *folder) remove() error { return errors.Join(f.alive.Close(), f.sweeper.Wait()) }
