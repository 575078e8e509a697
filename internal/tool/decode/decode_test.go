package decode_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/tool/decode"
	"example.com/lattice/internal/tool/problem"
)

// order reads {name, seats?: [1..9]} as generated code would.
var order = decode.Func(func(d *decode.Decoder) (seats []int) {
	for name := range d.Object(decode.Names{"name"}, decode.Names{"seats"}) {
		if name == "name" {
			d.String(decode.Text{Max: 5})
		} else {
			seats = decode.Array(d, decode.Count{}, func(d *decode.Decoder) int { return d.Int(1, 9) })
		}
	}
	return seats
})

func TestEveryFaultHasItsPathAndNoValue(t *testing.T) {
	for input, want := range map[string][]string{
		`{"name":"secret","seats":[1,10,"2"]}`: {
			"/name: expected a string of at most 5 characters",
			"/seats/1: expected an integer from 1 to 9", "/seats/2: expected an integer from 1 to 9",
		},
		`{"name":"a","seats":"[1,0]"}`: {"/seats/1: expected an integer from 1 to 9"},
		`{"name":null,"Seats":[]}`: {
			"/Seats: expected a known name, probably seats", "/name: expected a value, since it is required",
		},
		`{"name":"\u0000"}`: {"/name: expected text without a NUL character"},
		`[]`:                {"expected an object"},
	} {
		_, err := order([]byte(input))
		var got []string
		if p, ok := errors.AsType[*problem.Problem](err); ok {
			for _, fault := range p.Errors {
				got = append(got, fault.String())
			}
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", input, got, want)
		}
	}
}

func TestLimitsAndBrokenJSON(t *testing.T) {
	deep := strings.Repeat("[", 65) + strings.Repeat("]", 65)
	for input, want := range map[string]error{
		`{"name":"a"`:                      problems.ErrMalformedRequest,
		`{"name":"a"} {}`:                  problems.ErrMalformedRequest,
		"{\"name\":\"a\"}\u00a0":           problems.ErrMalformedRequest,
		`{"seats":` + deep + `}`:           problems.ErrNestingTooDeep,
		`{"seats":"` + deep + `"}`:         problems.ErrNestingTooDeep,
		`{"name":"a","seats":[1e9999999]}`: problems.ErrInvalidArguments,
	} {
		if _, err := order([]byte(input)); !errors.Is(err, want) {
			t.Errorf("%.40s: got %v, want %v", input, err, want)
		}
	}
	_, err := order([]byte(`{"seats":[` + strings.Repeat("0,", 10_000) + `0]}`))
	if p, ok := errors.AsType[*problem.Problem](err); !ok || len(p.Errors) != 200 {
		t.Errorf("faults are not cut at 200: %.100v", err)
	}
}

func TestFormatsTakeNoMoreThanJSONSchemaDoes(t *testing.T) {
	for _, text := range []string{"2027-03-14T9:00:00Z", "2027-03-14T09:00:00,5Z", "2027-03-14T09:00:00+24:00", "2027-03-14T09:00:00+01:60"} {
		if _, err := decode.DateTime(text); err == nil {
			t.Errorf("%s is taken", text)
		}
	}
	for _, text := range []string{"é@example.com", "a@exa_mple.com", "a@-example.com", "Ann <a@example.com>", strings.Repeat("a", 65) + "@example.com"} {
		if decode.Email(text) == nil {
			t.Errorf("%s is taken", text)
		}
	}
}
