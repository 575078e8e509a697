// Package clubtest gives tests a small business on a running server: two
// locations, court hire at €100, and a free trial with a form.
package clubtest

import (
	_ "embed"
	"errors"
	"strings"
	"testing"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

//go:embed club.yaml
var setup []byte

// Open starts a server with the club on it, and returns the club as its owner sees it.
// The clock stands at servertest.ClubTime.
func Open(t testing.TB, adjust ...func(*account.NewTenant)) *servertest.Business {
	t.Helper()
	return OpenOn(t, servertest.Start(t), adjust...)
}

// OpenOn is Open on a server of the caller's.
func OpenOn(t testing.TB, s *servertest.Server, adjust ...func(*account.NewTenant)) *servertest.Business {
	t.Helper()
	s.SetClock(servertest.ClubTime)
	b := s.NewBusiness(t, adjust...)
	b.Apply(t, setup)
	return b
}

// Visitor returns the club as a customer on its booking site sees it.
func Visitor(b *servertest.Business) *servertest.Business {
	return &servertest.Business{Server: b.Server, Caller: tool.Visitor(b.Caller.Tenant)}
}

// Try calls a capability with arguments written as JSON, in which each ? stands for the next string.
func Try[In, Out any](
	t testing.TB, b *servertest.Business, ref tool.Ref[In, Out], arguments string, values ...string,
) (out Out, err error) {
	t.Helper()
	in, err := ref.Decode([]byte(JSON(arguments, values...)))
	if err != nil {
		return out, err
	}
	return gate.Call(t.Context(), b.Gate, b.Caller, ref, in)
}

// JSON puts a string in place of each ?.
func JSON(arguments string, values ...string) string {
	var out strings.Builder
	for _, value := range values {
		before, after, _ := strings.Cut(arguments, "?")
		quoted, _ := tool.Encode(value)
		out.WriteString(before + string(quoted))
		arguments = after
	}
	return out.String() + arguments
}

// Do is Try for a call that must succeed.
func Do[In, Out any](t testing.TB, b *servertest.Business, ref tool.Ref[In, Out], arguments string, values ...string) Out {
	t.Helper()
	out, err := Try(t, b, ref, arguments, values...)
	if err != nil {
		t.Fatalf("%s: %v", ref.ID, err)
	}
	return out
}

// Refused is Try for a call that must give that problem. It returns the problem's sentence.
func Refused[In, Out any](
	t testing.TB, b *servertest.Business, want *problem.Type, ref tool.Ref[In, Out], arguments string, values ...string,
) string {
	t.Helper()
	_, err := Try(t, b, ref, arguments, values...)
	if !errors.Is(err, want) {
		t.Fatalf("%s %s: want the problem %s, got %v", ref.ID, arguments, want.Code, err)
	}
	return err.Error()
}

// Book hires a court for someone whose address is Email(name).
func Book(t testing.TB, b *servertest.Business, location, start, name string) api.Booking {
	t.Helper()
	return Do(t, b, tools.BookingsCreate,
		`{"offer":"court-hire","location":?,"start":?,"customer":{"name":?,"email":?}}`, location, start, name, Email(name))
}

// Email is the address that Book gives a customer.
func Email(name string) string {
	return strings.ToLower(strings.ReplaceAll(name, " ", ".")) + "@example.com"
}

// Narrowed returns an agent whose grant sees one location.
func Narrowed(t testing.TB, b *servertest.Business, location string) servertest.Agent {
	t.Helper()
	return b.NewAgent(t, func(terms *account.Terms) { terms.Location = location })
}

// Has fails the test unless text has every part in it.
func Has(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}
