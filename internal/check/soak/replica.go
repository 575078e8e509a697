package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"syscall"
)

// replica is lattice serve, at an address that outlasts its process.
type replica struct {
	command []string
	log     string
	front   *proxy
	process *exec.Cmd
}

func (r *replica) url() string { return "http://" + r.front.addr() }

func (r *replica) start(ctx context.Context) error {
	log, err := os.OpenFile(r.log, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer log.Close()
	process := exec.CommandContext(ctx, r.command[0], r.command[1:]...)
	// No LATTICE_… variable may point it at anything but the rig.
	process.Env, process.Stderr = []string{}, log
	printed, err := process.StdoutPipe()
	if err == nil {
		err = process.Start()
	}
	if err != nil {
		return err
	}
	r.process = process
	first, _ := bufio.NewReader(printed).ReadString('\n')
	_, addr, listening := strings.Cut(strings.TrimSpace(first), "listening on ")
	if !listening {
		return fmt.Errorf("a replica did not start: see %s", r.log)
	}
	go func() { _, _ = io.Copy(io.Discard, printed) }()
	r.front.leadTo("tcp", addr)
	return nil
}

// stop returns once the process has ended. After SIGTERM it must end well.
func (r *replica) stop(signal syscall.Signal) error {
	process := r.process
	if process == nil {
		return nil
	}
	r.process = nil
	r.front.dial.Store(nil) // Its port may go to another program.
	_ = process.Process.Signal(signal)
	if err := process.Wait(); signal != syscall.SIGKILL && err != nil {
		return fmt.Errorf("stop a replica: %w", err)
	}
	return nil
}

type peak struct {
	Round     int     `json:"round"`
	Megabytes float64 `json:"megabytes"`
}

var highWater = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// takePeak returns the greatest resident size since it was last called. See proc(5).
func (r *replica) takePeak() (megabytes float64, err error) {
	dir := fmt.Sprintf("/proc/%d/", r.process.Process.Pid)
	status, err := os.ReadFile(dir + "status")
	found := highWater.FindSubmatch(status)
	if found == nil {
		return 0, errors.Join(errors.New("a replica has ended, or this is not Linux"), err)
	}
	const resetPeak = "5"
	kibibytes, err := strconv.ParseFloat(string(found[1]), 64)
	return kibibytes * 1024 / 1e6, errors.Join(err, os.WriteFile(dir+"clear_refs", []byte(resetPeak), 0))
}
