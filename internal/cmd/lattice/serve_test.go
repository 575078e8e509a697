package main

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// asLattice makes the test binary run as the command itself.
const asLattice = "RUN_AS_LATTICE"

func TestMain(m *testing.M) {
	if os.Getenv(asLattice) != "" {
		main()
		return
	}
	m.Run()
}

func TestServeTakesVariablesPrintsACallThatWorksAndStopsAtSIGTERM(t *testing.T) {
	t.Setenv(asLattice, "1")
	t.Setenv("DATABASE_URL", "")
	t.Setenv("LATTICE_ADDR", "127.0.0.1:0")
	t.Setenv("LATTICE_ENDPOINTS", "knowledge")
	serve := exec.CommandContext(t.Context(), os.Args[0], "serve")
	serve.Stderr = t.Output()
	printed, err := serve.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := serve.Start(); err != nil {
		t.Fatal(err)
	}
	var addr, trial string
	for lines := bufio.NewScanner(printed); trial == "" && lines.Scan(); {
		if _, rest, found := strings.Cut(lines.Text(), "listening on "); found {
			addr = rest
		} else if strings.Contains(lines.Text(), " call http://") {
			trial = lines.Text()
		}
	}
	if output, err := exec.CommandContext(t.Context(), "sh", "-c", trial).CombinedOutput(); err != nil ||
		!strings.Contains(string(output), "https://") {
		t.Errorf("%q gave %s, %v", trial, output, err)
	}
	ready, err := http.Get("http://" + addr + "/readyz")
	if err != nil {
		t.Fatal(err)
	}
	if ready.Body.Close(); ready.StatusCode != http.StatusOK {
		t.Errorf("/readyz is %s", ready.Status)
	}

	if err := serve.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	_, _ = io.Copy(io.Discard, printed)
	if err := serve.Wait(); err != nil {
		t.Errorf("after SIGTERM: %v", err)
	}
}
