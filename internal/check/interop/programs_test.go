package interop

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"example.com/lattice/internal/check/webtest"
)

// binDir holds the lattice binary for as long as the tests run.
var binDir string

func TestMain(m *testing.M) {
	var err error
	if binDir, err = os.MkdirTemp("", "lattice-interop"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(binDir)
	defer webtest.Close()
	m.Run()
}

var build = sync.OnceValues(func() (string, error) {
	path := filepath.Join(binDir, "lattice")
	if out, err := exec.Command("go", "build", "-o", path, "../../cmd/lattice").CombinedOutput(); err != nil {
		return "", fmt.Errorf("build lattice: %w\n%s", err, out)
	}
	return path, nil
})

// lattice returns the path of the real binary.
func lattice(t *testing.T) string {
	t.Helper()
	path, err := build()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// nodePath prefers the Node.js that .ci/setup installs where the machine's is too old.
func nodePath(t *testing.T) string {
	t.Helper()
	if _, err := os.Stat("node_modules"); err != nil {
		t.Fatal("The outside clients are not installed. Run make test, or .ci/setup node.")
	}
	const own = "../../../.cache/node/bin/node"
	if _, err := os.Stat(own); err == nil {
		return own
	}
	return "node"
}

// nodeCommand returns a script's command, with a home folder of its own, so that
// it sees none of the developer's settings or stored tokens. It ends with the test.
func nodeCommand(t *testing.T, args ...string) *exec.Cmd {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, nodePath(t), args...)
	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + t.TempDir(), "MCP_INSPECTOR_SECRET_STORE=memory"}
	cmd.WaitDelay = 5 * time.Second
	return cmd
}

// node runs a script to its end.
func node(t *testing.T, stdin []byte, args ...string) (stdout, stderr []byte, err error) {
	t.Helper()
	var out, log bytes.Buffer
	cmd := nodeCommand(t, args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(stdin), &out, &log
	err = cmd.Run()
	return out.Bytes(), log.Bytes(), err
}
