// Package problem is the RFC 9457 failure that every endpoint reports. The
// types themselves are written in spec/problems.yaml and generated into
// gen/problems.
package problem

import (
	"fmt"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Type is one kind of problem. It is an error so that errors.Is can match a
// Problem against it.
type Type struct {
	Code      string
	Status    int
	Title     string
	Meaning   string
	Action    string
	Retryable bool
}

func (t *Type) Error() string { return t.Code }

// New returns an occurrence of t. The detail is one or more whole sentences.
func (t *Type) New(format string, args ...any) *Problem {
	return &Problem{
		Type:      "/problems/" + t.Code,
		Title:     t.Title,
		Status:    t.Status,
		Code:      t.Code,
		Detail:    fmt.Sprintf(format, args...),
		Action:    t.Action,
		Retryable: t.Retryable,
	}
}

// Problem is one failure that the caller can act on, in its wire form.
type Problem struct {
	// Type is relative to the server's address until At resolves it.
	Type      string  `json:"type"`
	Title     string  `json:"title"`
	Status    int     `json:"status"`
	Code      string  `json:"code"`
	Detail    string  `json:"detail"`
	Action    string  `json:"action"`
	Retryable bool    `json:"retryable"`
	Errors    []Fault `json:"errors,omitempty"`
	// RequestID finds a failure of the server's own in its log.
	RequestID string `json:"requestId,omitempty"`
	// Members is a JSON object of the further members that the type declares.
	Members jsontext.Value `json:",embed"`
	// RetryAfter becomes the Retry-After header where the problem is an HTTP status.
	RetryAfter time.Duration `json:"-"`
}

// Fault is one mistake in a call's arguments. It never holds the value sent.
type Fault struct {
	// Path is a JSON Pointer into the arguments; it is empty for the whole of them.
	Path     string `json:"path"`
	Expected string `json:"expected"`
}

func (f Fault) String() string {
	if f.Path == "" {
		return "expected " + f.Expected
	}
	return f.Path + ": expected " + f.Expected
}

func (p *Problem) Error() string { return p.Sentence() }

// Is reports whether p is an occurrence of the Type given.
func (p *Problem) Is(target error) bool {
	t, ok := target.(*Type)
	return ok && t.Code == p.Code
}

// Sentence says what went wrong and what to do, and ends with the code and status.
func (p *Problem) Sentence() string {
	var b strings.Builder
	b.WriteString(p.Detail)
	for _, f := range p.Errors {
		fmt.Fprintf(&b, " %s.", f)
	}
	fmt.Fprintf(&b, " %s (%s, HTTP %d)", p.Action, p.Code, p.Status)
	return b.String()
}

// At returns a copy of p whose type is an absolute URL on the server at baseURL.
func (p *Problem) At(baseURL string) *Problem {
	q := *p
	q.Type = baseURL + "/problems/" + p.Code
	return &q
}

// With sets the further members from a generated struct, and returns p.
func (p *Problem) With(members any) *Problem {
	// Generated structs hold only values that can be encoded.
	p.Members, _ = json.Marshal(members, jsontext.AllowInvalidUTF8(true))
	return p
}

// WithFaults sets the mistakes in the arguments, and returns p.
func (p *Problem) WithFaults(faults ...Fault) *Problem {
	p.Errors = faults
	return p
}

// After sets how long the caller should wait, and returns p.
func (p *Problem) After(wait time.Duration) *Problem {
	p.RetryAfter = wait
	return p
}
