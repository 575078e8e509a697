package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"time"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/platform/logs"
	"example.com/lattice/internal/platform/metrics"
	"example.com/lattice/internal/platform/retention"
	"example.com/lattice/internal/tool"
)

const metricsPath = "/metrics"

// mountMetrics comes after mail and the database, and before whatever uses them.
func (s *Server) mountMetrics(ctx context.Context) error {
	s.jobs.Middleware = append(s.jobs.Middleware, logs.Jobs(s.config.Log))
	if s.config.MetricsAddr == "" {
		return nil
	}
	s.metrics = metrics.New()
	s.jobs.Middleware = append(s.jobs.Middleware, s.metrics.Jobs())
	if s.mail != nil {
		s.mail = s.metrics.Mail(s.mail)
	}
	if s.db != nil {
		if err := s.metrics.Database(ctx, s.db); err != nil {
			return err
		}
	}
	listener, err := net.Listen("tcp", s.config.MetricsAddr)
	if err != nil {
		return fmt.Errorf("--metrics-addr: %w", err)
	}
	mux := http.NewServeMux()
	mux.Handle("GET "+metricsPath, s.metrics.Handler())
	server := &http.Server{Handler: mux, ReadTimeout: s.config.ReadTimeout, WriteTimeout: replyTime, IdleTimeout: idleTime}
	go func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			s.config.Log.Error("metrics are no longer served", "error", err)
		}
	}()
	s.onClose(server.Close)
	s.announce("Metrics", urlOf(listener)+metricsPath)
	return nil
}

func (s *Server) mountRetention(context.Context) error {
	if c := s.config; c.HasBusinesses() {
		retention.Schedule(&s.jobs, s.db, cmp.Or(c.AuditDays, retention.DefaultDays), c.Now)
	}
	return nil
}

// observed is dispatch, with an id for each request, and its metrics and line
// of the log if those are on. A public call is too quick to be given an id
// that nothing would show, so it gets one only when it fails.
func (s *Server) observed() http.HandlerFunc {
	if s.metrics != nil || s.config.LogRequests {
		return s.record
	}
	public := slices.DeleteFunc(slices.Clone(tools.Endpoints), func(e *tool.Endpoint) bool { return e.Credentials != tool.CredentialsNone })
	return func(w http.ResponseWriter, r *http.Request) {
		path := r.URL.Path
		if !slices.ContainsFunc(public, func(e *tool.Endpoint) bool { return path == e.MCPPath || strings.HasPrefix(path, e.RESTPath) }) {
			r = r.WithContext(logs.Identify(w, r))
		}
		s.dispatch(w, r)
	}
}

// record names a request by its route's pattern, since a path can hold a link's token.
func (s *Server) record(w http.ResponseWriter, r *http.Request) {
	start, reply := time.Now(), &statusRecorder{ResponseWriter: w}
	r = r.WithContext(logs.Identify(w, r))
	s.dispatch(reply, r)
	route, status := cmp.Or(r.Pattern, "none"), cmp.Or(reply.status, http.StatusOK)
	if r.Method == http.MethodConnect {
		route = "none" // When the router redirects one, it gives the caller's path as the pattern.
	}
	if s.metrics != nil {
		s.metrics.Request(start, route, status)
	}
	if s.config.LogRequests {
		s.config.Log.InfoContext(r.Context(), "request", "route", route, "status", status, "seconds", time.Since(start).Seconds())
	}
}

// statusRecorder remembers the status that was sent.
type statusRecorder struct {
	http.ResponseWriter
	status int
}

func (r *statusRecorder) WriteHeader(status int) {
	r.status = cmp.Or(r.status, status)
	r.ResponseWriter.WriteHeader(status)
}

// Unwrap lets http.ResponseController reach the connection.
func (r *statusRecorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }
