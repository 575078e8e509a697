// Package tooltest holds handlers to the spec. In a test binary that imports
// it, a result that does not fit its tool's output schema, or a problem that
// the tool does not declare, fails the run.
package tooltest

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"sync"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/specgen/spec"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

func init() {
	tool.Inspect = func(t *tool.Tool, out any, err error) {
		// A panic would be caught by the server, and might go unnoticed.
		if err := Check(t, out, err); err != nil {
			fmt.Fprintln(os.Stderr, "--- FAIL: a handler broke the spec:", err)
			os.Exit(1)
		}
	}
}

// Check returns how a handler's outcome departs from the spec, if it does.
func Check(t *tool.Tool, out any, err error) error {
	// Any statement may be shed, so the endpoints declare that.
	if p, ok := errors.AsType[*problem.Problem](err); ok && !p.Is(problems.ErrOverloaded) {
		if !slices.ContainsFunc(t.Problems, func(declared *problem.Type) bool { return p.Is(declared) }) {
			return fmt.Errorf("%s gave the problem %s, which is not in its problems: %s", t.ID, p.Code, p.Detail)
		}
	}
	if err != nil {
		return nil //nolint:nilerr // A failure that is no problem has nothing to fit.
	}
	result, err := tool.Encode(out)
	if err == nil {
		err = Validate(t.OutputSchema, result)
	}
	if err != nil {
		return fmt.Errorf("%s gave a result that does not fit its output schema: %w\n%s", t.ID, err, result)
	}
	return nil
}

var compiled sync.Map // schema → *jsonschema.Schema

// Validate checks JSON against a schema, with a validator that shares no code with the decoders.
func Validate(schema, data []byte) error {
	validator, ok := compiled.Load(string(schema))
	if !ok {
		fresh, err := spec.Compile(schema)
		if err != nil {
			return err
		}
		validator, _ = compiled.LoadOrStore(string(schema), fresh)
	}
	return spec.Validate(validator.(*jsonschema.Schema), data)
}
