package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
)

// rig starts the servers of one scenario, all on the same core.
type rig struct {
	options
	core    string
	started []*process
	// closers run once the servers have stopped, the last added first.
	closers []func() error
}

// process is a running server.
type process struct {
	command *exec.Cmd
	addr    string
}

// start runs a server, and returns once it has printed "listening on ADDRESS".
func (r *rig) start(ctx context.Context, program string, args ...string) (*process, error) {
	command := exec.CommandContext(ctx, "taskset", slices.Concat([]string{"--cpu-list", r.core, program}, args)...)
	command.Cancel = func() error { return command.Process.Signal(syscall.SIGTERM) }
	command.Stderr = os.Stderr
	output, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := command.Start(); err != nil {
		return nil, err
	}
	p := &process{command: command}
	r.started = append(r.started, p)
	for lines := bufio.NewScanner(output); lines.Scan(); {
		if _, addr, found := strings.Cut(lines.Text(), "listening on "); found {
			p.addr = addr
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return p, nil
		}
	}
	return nil, fmt.Errorf("%s ended before it was listening", program)
}

func (r *rig) stop() {
	for _, p := range r.started {
		// Ending by a signal is reported as an error, and is what was asked for.
		_ = p.command.Cancel()
		_ = p.command.Wait()
	}
	for _, closer := range slices.Backward(r.closers) {
		if err := closer(); err != nil {
			fmt.Fprintln(os.Stderr, err)
		}
	}
}

var (
	// allowedCores finds the first two in a list such as 0-7 or 2,5-6.
	allowedCores = regexp.MustCompile(`Cpus_allowed_list:\s*(\d+)[-,](\d+)`)
	memory       = regexp.MustCompile(`(?s)VmHWM:\s*(\d+) kB.*RssAnon:\s*(\d+) kB`)
)

// pinSelf confines this process to one core, and returns another for the servers.
func pinSelf() (serverCore string, err error) {
	status, err := os.ReadFile("/proc/self/status")
	if err != nil {
		return "", fmt.Errorf("the benchmark needs Linux: %w", err)
	}
	cores := allowedCores.FindStringSubmatch(string(status))
	if cores == nil {
		return "", errors.New("the benchmark needs two cores")
	}
	runtime.GOMAXPROCS(1)
	pin := exec.Command("taskset", "--all-tasks", "--cpu-list", "--pid", cores[2], strconv.Itoa(os.Getpid()))
	if output, err := pin.CombinedOutput(); err != nil {
		return "", fmt.Errorf("taskset, from util-linux: %w %s", err, output)
	}
	return cores[1], nil
}

// usage is what a process has used since it began.
type usage struct {
	cpu    time.Duration
	peakMB float64
	// privateMB is what is resident now and is not pages of a file, such as the binary.
	privateMB float64
}

func (p *process) usage() (usage, error) {
	dir := fmt.Sprintf("/proc/%d/", p.command.Process.Pid)
	stat, statErr := os.ReadFile(dir + "stat")
	status, statusErr := os.ReadFile(dir + "status")
	sizes := memory.FindSubmatch(status)
	if err := errors.Join(statErr, statusErr); err != nil || sizes == nil {
		return usage{}, errors.Join(errors.New("the server has ended"), err)
	}
	// See proc_pid_stat(5): fields are counted from the end of the name, which can hold spaces.
	const userField, systemField, tick = 11, 12, 10 * time.Millisecond
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	user, userErr := strconv.Atoi(fields[userField])
	system, systemErr := strconv.Atoi(fields[systemField])
	const megabytes = 1024 / 1e6
	peak, peakErr := strconv.ParseFloat(string(sizes[1]), 64)
	private, privateErr := strconv.ParseFloat(string(sizes[2]), 64)
	used := usage{cpu: time.Duration(user+system) * tick, peakMB: peak * megabytes, privateMB: private * megabytes}
	return used, errors.Join(userErr, systemErr, peakErr, privateErr)
}
