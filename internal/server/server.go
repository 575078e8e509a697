// Package server puts the platform and the products together behind one listener.
//
// The platform's parts are listed in parts, and the products in products.go. Each
// adds routes to s.own or a kind of host to s.hosts, and may use s.mountEndpoint,
// s.announce, s.whenReady, s.background and s.onClose.
package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/docs"
	"example.com/lattice/internal/platform/mcp"
	"example.com/lattice/internal/platform/metrics"
	"example.com/lattice/internal/platform/ratelimit"
	"example.com/lattice/internal/platform/rest"
	"example.com/lattice/internal/platform/wire"
	"example.com/lattice/internal/tool"
)

// parts is what every server mounts, in order, before its products: a part may use
// what an earlier one has set up. The context is for starting, and is not to be kept.
var parts = []func(*Server, context.Context) error{
	(*Server).mountMail,
	(*Server).mountDatabase,
	(*Server).mountMetrics,
	(*Server).mountRetention,
	(*Server).mountDocs,
	(*Server).mountPublicEndpoints,
	(*Server).mountTenant,
	(*Server).mountConsole,
	(*Server).mountOAuth,
}

// product is what a subject needs beside its modules' handlers: pages, jobs, hosts or an endpoint's own service.
type product struct {
	// check, if it is set, reports mistakes in the settings before anything is opened.
	check func(*Server) error
	mount func(*Server, context.Context) error
}

const (
	// drainTime fits inside the 30 s that process managers commonly allow.
	drainTime = 25 * time.Second
	// replyTime bounds a handler and a slow reader together.
	replyTime = 3 * time.Minute
	// idleTime outlasts load balancers' own, so that they are the ones to hang up.
	idleTime       = 11 * time.Minute
	maxHeaderBytes = 32 << 10
)

// Server is Lattice on one listener.
type Server struct {
	config   Config
	listener net.Listener
	edge     *wire.Edge
	proxies  ratelimit.Proxies
	// metrics is nil unless they are served.
	metrics *metrics.Metrics
	storage
	// Businesses is set when the server has an endpoint that is not public.
	Businesses
	// console is set with them, and takes the products' pages.
	console *console.Console
	Products

	// own serves the server's own address, whose host is ownName.
	own     *http.ServeMux
	ownName string
	docs    *docs.Site
	// local is set when that address is on the loopback interface.
	local bool
	// hosts are asked in turn for the handler of any other host name.
	hosts []func(name string) http.Handler
	// health answers on every host.
	health *http.ServeMux

	welcome welcome
	checks  []func(context.Context) error
	tasks   []func(context.Context)
	closers []func() error
}

// New checks config, listens and mounts every part. Connections wait until
// Serve, which the caller must go on to call.
func New(ctx context.Context, config Config) (*Server, error) {
	s := &Server{config: config, edge: &wire.Edge{}}
	if err := s.settle(); err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", config.Addr)
	if err != nil {
		return nil, fmt.Errorf("--addr: %w", err)
	}
	s.listener = listener
	s.route()
	if err := s.mount(ctx); err != nil {
		return nil, errors.Join(err, listener.Close(), s.close())
	}
	s.warnPublic()
	return s, nil
}

func (s *Server) mount(ctx context.Context) error {
	all := slices.Clone(parts)
	for _, p := range products {
		all = append(all, p.mount)
	}
	for _, mount := range all {
		if err := mount(s, ctx); err != nil {
			return err
		}
	}
	for _, endpoint := range tools.Endpoints {
		if s.serves(endpoint) && !slices.Contains(s.welcome.endpoints, endpoint) {
			return fmt.Errorf("the endpoint %s has a service of its own, and no product in internal/server/products.go mounts it", endpoint.ID)
		}
	}
	return s.startJobs(ctx)
}

// Addr is where the server listens.
func (s *Server) Addr() net.Addr { return s.listener.Addr() }

// BaseURL is the server's own address.
func (s *Server) BaseURL() string { return s.edge.BaseURL }

// Serve answers requests until ctx ends. It then takes no more, lets those
// under way finish, stops the background tasks and closes what the parts opened.
func (s *Server) Serve(ctx context.Context) error {
	// Requests that are draining may still need the tasks.
	lasting, stopTasks := context.WithCancel(context.WithoutCancel(ctx))
	var tasks sync.WaitGroup
	for _, task := range s.tasks {
		tasks.Go(func() { task(lasting) })
	}
	err := s.serveHTTP(ctx)
	stopTasks()
	tasks.Wait()
	return errors.Join(err, s.close())
}

func (s *Server) serveHTTP(ctx context.Context) error {
	server := &http.Server{
		Handler:        s.observed(),
		ConnContext:    connContext,
		ReadTimeout:    s.config.ReadTimeout,
		WriteTimeout:   replyTime,
		IdleTimeout:    idleTime,
		MaxHeaderBytes: maxHeaderBytes,
		ErrorLog:       slog.NewLogLogger(s.config.Log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(lazyListener{s.listener.(*net.TCPListener)}) }()
	select {
	case err := <-failed:
		return errors.Join(err, server.Close())
	case <-ctx.Done():
	}
	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainTime)
	defer cancel()
	if err := server.Shutdown(draining); err != nil {
		return errors.Join(fmt.Errorf("requests still under way after %v were cut off: %w", drainTime, err), server.Close())
	}
	return nil
}

func (s *Server) close() error {
	var errs []error
	for _, closer := range slices.Backward(s.closers) {
		errs = append(errs, closer())
	}
	return errors.Join(errs...)
}

// mountEndpoint serves an endpoint at the server's own address, and announces it.
func (s *Server) mountEndpoint(endpoint *tool.Endpoint, service tool.Service) {
	s.mountTransports(s.own, s.edge, endpoint, service)
	s.welcome.endpoints = append(s.welcome.endpoints, endpoint)
}

func (s *Server) mountTransports(mux *http.ServeMux, edge *wire.Edge, endpoint *tool.Endpoint, service tool.Service) {
	if s.metrics != nil {
		service = s.metrics.Calls(endpoint, service)
	}
	mcp.Mount(mux, edge, endpoint, service)
	rest.Mount(mux, edge, endpoint, service)
}

// whenReady adds a check that must pass for /readyz to be 200.
func (s *Server) whenReady(check func(context.Context) error) { s.checks = append(s.checks, check) }

// background runs task while the server serves. Its context ends after the drain.
func (s *Server) background(task func(context.Context)) { s.tasks = append(s.tasks, task) }

// onClose runs closer once requests and tasks are over, the last added first.
func (s *Server) onClose(closer func() error) { s.closers = append(s.closers, closer) }
