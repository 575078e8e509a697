// Package decode is what generated decoders are made of. A decoder reads its
// JSON once, checking each value as it goes, and gathers every fault.
package decode

import (
	"bytes"
	"errors"
	"io"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/tool/problem"
)

// maxFaults bounds the reply to, and the work on, input that is wrong throughout.
const maxFaults = 200

// Decoder reads one JSON value. Each of its reading methods consumes exactly
// one value, and returns the zero value after a fault.
type Decoder struct {
	json   *jsontext.Decoder
	input  bytes.Buffer
	faults []problem.Fault
	// broken is the problem that stopped the reading, if any.
	broken error
	// outer is the path of the string whose content is being read as JSON.
	outer  string
	quoted bool
}

var decoders = sync.Pool{New: func() any { return &Decoder{json: new(jsontext.Decoder)} }}

// Func makes a tool's decoder from the function that reads its arguments.
// No arguments at all, and null, are read as an empty object.
func Func[T any](read func(*Decoder) T) func([]byte) (T, error) {
	return func(data []byte) (value T, err error) {
		if err := run(data, func(d *Decoder) { value = read(d) }); err != nil {
			var zero T
			return zero, err
		}
		return value, nil
	}
}

// run is the part of Func that need not be compiled again for each type.
func run(data []byte, read func(*Decoder)) error {
	if data = trim(data); len(data) == 0 || string(data) == "null" {
		data = []byte("{}")
	}
	if err := CheckDepth(data); err != nil {
		return err
	}
	d := decoders.Get().(*Decoder)
	d.input = *bytes.NewBuffer(data)
	d.json.Reset(&d.input)
	read(d)
	err := d.finish(len(data))
	*d = Decoder{json: d.json}
	d.json.Reset(&d.input)
	decoders.Put(d)
	return err
}

// Erase hides the type that a decoder gives, so that decoders can be listed together.
func Erase[T any](decode func([]byte) (T, error)) func([]byte) (any, error) {
	return func(data []byte) (any, error) { return decode(data) }
}

// trim takes off JSON's white space, which is less than Unicode's.
func trim(data []byte) []byte { return bytes.Trim(data, " \t\r\n") }

func (d *Decoder) finish(size int) error {
	switch {
	case d.broken != nil:
		return d.broken
	case len(d.faults) == 1:
		return problems.InvalidArguments("The arguments have a mistake.").WithFaults(d.faults...)
	case len(d.faults) >= maxFaults:
		return problems.InvalidArguments("The arguments have many mistakes; these are the first %d.",
			maxFaults).WithFaults(d.faults[:maxFaults]...)
	case len(d.faults) > 1:
		return problems.InvalidArguments("The arguments have %d mistakes.", len(d.faults)).WithFaults(d.faults...)
	case d.json.InputOffset() < int64(size):
		return problems.MalformedRequest("The JSON goes on after its end, at byte %d.", d.json.InputOffset())
	}
	return nil
}

func (d *Decoder) stopped() bool { return d.broken != nil || len(d.faults) >= maxFaults }

// ok records a syntax error. The message leaves out the library's own, which quotes the input.
func (d *Decoder) ok(err error) bool {
	if err == nil || d.broken != nil {
		return err == nil
	}
	offset := d.json.InputOffset()
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		offset = syntax.ByteOffset
	}
	switch {
	case errors.Is(err, jsontext.ErrDuplicateName):
		d.broken = problems.MalformedRequest("An object has the same key twice, at byte %d.", offset)
	case errors.Is(err, io.ErrUnexpectedEOF):
		d.broken = problems.MalformedRequest("The JSON ends too soon.")
	default:
		d.broken = problems.MalformedRequest("The arguments are not valid JSON in UTF-8, at byte %d.", offset)
	}
	return false
}

// value consumes the next value. It is valid until the next read, and nil when the JSON is broken.
func (d *Decoder) value() jsontext.Value {
	value, err := d.json.ReadValue()
	if !d.ok(err) {
		return nil
	}
	return value
}

// token consumes a bracket.
func (d *Decoder) token() {
	_, err := d.json.ReadToken()
	d.ok(err)
}

// path is that of the value last read.
func (d *Decoder) path() string { return d.outer + string(d.json.StackPointer()) }

// expected records that the value last read was not what the schema wants.
func (d *Decoder) expected(what string) { d.expectedAt(d.path(), what) }

func (d *Decoder) expectedAt(path, what string) {
	d.faults = append(d.faults, problem.Fault{Path: path, Expected: what})
}
