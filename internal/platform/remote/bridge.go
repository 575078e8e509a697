package remote

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/platform/mcp"
)

// maxPending is how many messages may await the server before reading pauses.
const maxPending = 256

// Bridge serves MCP's stdio transport on in and out, by forwarding each message
// to the endpoint. Requests run concurrently, and each gets exactly one reply
// unless the client cancels it. Nothing else is written to out.
//
// It returns once in has ended and every reply is written, or when ctx ends or
// out fails; then a read of in may still be waiting.
func (c *Client) Bridge(ctx context.Context, in io.Reader, out io.Writer, log *slog.Logger) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	defer c.http.CloseIdleConnections()
	b := &bridge{
		client:  c,
		log:     log,
		stop:    stop,
		out:     out,
		slots:   make(chan struct{}, maxPending),
		cancels: map[string]*context.CancelFunc{},
	}

	drained := make(chan error, 1)
	go func() {
		err := b.read(ctx, bufio.NewReaderSize(in, 64<<10))
		b.pending.Wait()
		drained <- err
	}()
	select {
	case err := <-drained:
		return errors.Join(err, context.Cause(ctx))
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

type bridge struct {
	client *Client
	log    *slog.Logger
	stop   context.CancelCauseFunc

	// negotiated is the version that initialize settled. Only read's goroutine uses it.
	negotiated string

	pending sync.WaitGroup
	slots   chan struct{}

	cancelsMu sync.Mutex
	// cancels is keyed by request id. Pointers tell apart two uses of one id.
	cancels map[string]*context.CancelFunc

	outMu sync.Mutex
	out   io.Writer
}

func (b *bridge) read(ctx context.Context, in *bufio.Reader) error {
	for ctx.Err() == nil {
		line, err := readLine(in)
		if err != nil && !errors.Is(err, io.EOF) {
			return fmt.Errorf("read from the client: %w", err)
		}
		b.dispatch(ctx, line)
		if err != nil {
			break
		}
	}
	return nil
}

// readLine returns the next line without its end. Of a line past MaxMessage it
// keeps just enough to show that.
func readLine(in *bufio.Reader) ([]byte, error) {
	var line []byte
	for {
		part, err := in.ReadSlice('\n')
		if len(line) <= MaxMessage {
			line = append(line, bytes.TrimSuffix(part, []byte("\n"))...)
		}
		if !errors.Is(err, bufio.ErrBufferFull) {
			return line, err
		}
	}
}

func (b *bridge) dispatch(ctx context.Context, line []byte) {
	tooLong := len(line) > MaxMessage
	line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\uFEFF")))
	if len(line) == 0 {
		return
	}
	m, fault := parseMessage(line)
	if tooLong {
		fault = &mcp.Error{
			Code: mcp.CodeInvalidRequest, Message: fmt.Sprintf("The message is over the limit of %d MiB. Send less in one request.", MaxMessage>>20),
		}
	}

	switch {
	case fault != nil:
		b.write(ctx, m.ID, reply{Error: fault})
	case m.isResponse():
		b.log.Warn("ignored a response: the server sends no requests")
	case m.isNotification() && m.Method == "notifications/cancelled":
		b.cancel(m.Params.RequestID)
	case m.isNotification():
		b.notify(ctx, &m, line)
	case m.Method == mcp.MethodInitialize:
		b.initialize(ctx, &m, line)
	default:
		b.request(ctx, &m, line)
	}
}

// initialize holds up later messages until it is answered, since their header
// depends on the answer.
func (b *bridge) initialize(ctx context.Context, m *message, line []byte) {
	r := b.client.request(ctx, line, m.header(""))
	var result struct {
		Version string `json:"protocolVersion"`
	}
	if json.Unmarshal(r.Result, &result) == nil {
		b.negotiated = result.Version
	}
	b.write(ctx, m.ID, r)
}

func (b *bridge) notify(ctx context.Context, m *message, line []byte) {
	header := m.header(b.negotiated)
	b.start(func() {
		if failed := b.client.notify(ctx, line, header); failed != nil && ctx.Err() == nil {
			b.log.Warn("a notification was not delivered", "method", m.Method, "error", failed)
		}
	})
}

func (b *bridge) request(ctx context.Context, m *message, line []byte) {
	header, id := m.header(b.negotiated), string(m.ID)
	ctx, cancel := context.WithCancel(ctx)
	b.cancelsMu.Lock()
	b.cancels[id] = &cancel
	b.cancelsMu.Unlock()

	b.start(func() {
		defer cancel()
		r := b.client.request(ctx, line, header)
		b.cancelsMu.Lock()
		if b.cancels[id] == &cancel {
			delete(b.cancels, id)
		}
		b.cancelsMu.Unlock()
		b.write(ctx, m.ID, r)
	})
}

// cancel drops a request's connection, which is how HTTP says it.
func (b *bridge) cancel(id jsontext.Value) {
	b.cancelsMu.Lock()
	defer b.cancelsMu.Unlock()
	if cancel := b.cancels[string(id)]; cancel != nil {
		(*cancel)()
	}
}

func (b *bridge) start(send func()) {
	b.slots <- struct{}{}
	b.pending.Go(func() {
		send()
		<-b.slots
	})
}

// write sends a reply, unless its request was cancelled.
func (b *bridge) write(ctx context.Context, id jsontext.Value, r reply) {
	line, err := r.line(id)
	b.outMu.Lock()
	defer b.outMu.Unlock()
	if ctx.Err() != nil {
		return
	}
	if err == nil {
		_, err = b.out.Write(line)
	}
	if err != nil {
		b.stop(fmt.Errorf("write to the client: %w", err))
	}
}
