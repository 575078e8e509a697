package document

import (
	"errors"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/internal/tool/problem"
)

// Format is a schema of the spec that people write as a file.
type Format[T any] struct {
	// Schema has no $ref.
	Schema jsontext.Value
	// Decode checks and reads the document as JSON. Its error is a problem.
	Decode func([]byte) (T, error)

	shapeOnce sync.Once
	shape     *Shape
}

// Read checks and reads a YAML or JSON file. Any error is an Errors, with every
// mistake by line. The Source places the faults that the caller finds later.
func (f *Format[T]) Read(name string, data []byte) (T, Source, error) {
	var zero T
	source, err := Parse(name, data)
	if err != nil {
		return zero, source, err
	}
	f.shapeOnce.Do(func() { f.shape = ShapeOf(f.Schema) })
	value, err := f.Decode(f.shape.JSON(source.Node))
	p, failed := errors.AsType[*problem.Problem](err)
	switch {
	case !failed:
		return value, source, err
	case len(p.Errors) == 0:
		return zero, source, Errors{source.Errorf("", "%s", p.Detail)}
	default:
		return zero, source, source.Locate(p.Errors, "").Err()
	}
}
