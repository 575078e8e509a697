package concierge

import (
	"context"
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/anthropics/anthropic-sdk-go/v2/option"
)

// meter charges one question to the budget. It reserves for each attempt, since
// the SDK retries, and an attempt whose answer was lost may still be billed.
type meter struct {
	Budget
	most int64
	// open settles the attempt in hand. One that is never settled costs its most.
	open func(context.Context, int64) error
	err  error
}

// attempt is the SDK's middleware. Once the budget has refused, it sends nothing.
func (m *meter) attempt(r *http.Request, next option.MiddlewareNext) (*http.Response, error) {
	if m.open = nil; m.err == nil {
		m.open, m.err = m.Reserve(r.Context(), m.most)
	}
	if m.err != nil {
		// An error would be retried after a pause, which the owner would wait through.
		return &http.Response{StatusCode: http.StatusPaymentRequired, Header: http.Header{}, Body: http.NoBody, Request: r}, nil
	}
	response, err := next(r)
	if neverSent(err) || err == nil && response.StatusCode >= http.StatusMultipleChoices {
		m.settle(r.Context(), 0)
	}
	return response, err
}

// neverSent reports whether a request failed before any connection was made.
func neverSent(err error) bool {
	failure, ok := errors.AsType[*net.OpError](err)
	return ok && failure.Op == "dial"
}

// settle outlives the caller, who may have gone.
func (m *meter) settle(ctx context.Context, spent int64) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	m.err, m.open = m.open(ctx, spent), nil
}
