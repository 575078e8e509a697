// Package decodetest holds generated decoders to an independent JSON Schema
// validator, which is given the schema that clients are.
package decodetest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"example.com/lattice/internal/specgen"
	"example.com/lattice/internal/specgen/spec"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/decode"
	"example.com/lattice/internal/tool/problem"
)

// Subject is one decoder under test.
type Subject struct {
	Name     string
	Examples []tool.Example

	model     *spec.Schema
	validator *jsonschema.Schema
	decode    func([]byte) (any, error)
}

// Tools returns a subject for every tool of the endpoints, which were generated from the project at root.
func Tools(t testing.TB, root fs.FS, endpoints []*tool.Endpoint, decoders map[string]func([]byte) (any, error)) []Subject {
	t.Helper()
	model, err := specgen.Load(root)
	if err != nil {
		t.Fatal(err)
	}
	var subjects []Subject
	for i, endpoint := range endpoints {
		for j, described := range endpoint.Tools {
			validator, err := spec.Compile(described.InputSchema)
			if err != nil {
				t.Fatal(err)
			}
			input := model.Endpoints[i].Tools()[j].Input
			subjects = append(subjects, Subject{described.ID, described.Examples, input, validator, decoders[described.ID]})
		}
	}
	return subjects
}

// Agree checks the decoder on its examples, and on seeded random inputs that are valid or nearly so.
func (s Subject) Agree(t *testing.T, inputs int) {
	for _, example := range s.Examples {
		if accepted, err := s.Check(example.Arguments); !accepted || err != nil {
			t.Errorf("the example %q: accepted is %t: %v", example.Title, accepted, err)
		}
	}
	taken := 0
	for seed := range uint64(inputs) {
		input := s.Sample(seed)
		accepted, err := s.Check(input)
		if err != nil {
			t.Fatalf("seed %d: %v\n%.2000s", seed, err, input)
		}
		if accepted {
			taken++
		}
	}
	// Agreement means little unless both answers are common.
	if taken < inputs/10 || inputs-taken < inputs/20 {
		t.Errorf("%d of %d inputs were valid, which is too one-sided a test", taken, inputs)
	}
}

// Sample returns the random input of a seed. A third of the seeds make no mistake on purpose.
func (s Subject) Sample(seed uint64) []byte {
	g := generator{Rand: rand.New(rand.NewPCG(seed, 1)), slips: int(seed % 3)}
	return marshal(g.value(s.model))
}

// hugeNumber would take the validator's exact arithmetic too long.
var hugeNumber = regexp.MustCompile(`[0-9][eE][-+]?[0-9]{4}`)

// Check reports whether the decoder accepts input, and any way in which it
// departs from the validator or changes a value.
func (s Subject) Check(input []byte) (accepted bool, err error) {
	decoded, refusal := s.decode(input)
	if _, ok := errors.AsType[*problem.Problem](refusal); refusal != nil && !ok {
		return false, fmt.Errorf("the refusal is not a problem: %w", refusal)
	}
	if hugeNumber.Match(input) {
		return refusal == nil, nil
	}
	meant, verdict := s.judge(input)
	switch {
	case refusal != nil && verdict != nil:
		return false, nil
	case refusal != nil:
		return false, fmt.Errorf("only the decoder refuses this: %w", refusal)
	case verdict != nil:
		return true, fmt.Errorf("only the validator refuses this: %w", verdict)
	}
	encoded, err := tool.Encode(decoded)
	if err != nil {
		return true, err
	}
	got, err := s.judge(encoded)
	if err != nil {
		return true, fmt.Errorf("the decoded value is %s, which is not valid: %w", encoded, err)
	}
	// Defaults are added to one side only, so the decoder must have added them to the other.
	if want, got := marshal(canonical(s.model, meant, true)), marshal(canonical(s.model, got, false)); !bytes.Equal(want, got) {
		return true, fmt.Errorf("decoded as %s, want %s", got, want)
	}
	return true, nil
}

// judge returns the strict value that input stands for, and whether that is valid.
func (s Subject) judge(input []byte) (any, error) {
	if slices.Contains([]string{"", "null"}, string(bytes.Trim(input, " \t\r\n"))) {
		input = []byte("{}")
	}
	value, err := parse(input)
	if err != nil {
		return nil, err
	}
	var r reading
	value = r.strict(s.model, value, false)
	return value, errors.Join(r.refusal, s.validator.Validate(value))
}

// parse refuses repeated keys, invalid UTF-8 and deep nesting, as the decoders do.
func parse(data []byte) (any, error) {
	if !jsontext.Value(data).IsValid() {
		return nil, errors.New("not JSON")
	}
	value, err := jsonschema.UnmarshalJSON(bytes.NewReader(data))
	if depth(value) > decode.MaxDepth {
		return nil, errTooDeep
	}
	return value, err
}

var errTooDeep = errors.New("too deep")

func depth(value any) int {
	deepest := 0
	switch value := value.(type) {
	case map[string]any:
		for _, member := range value {
			deepest = max(deepest, depth(member))
		}
	case []any:
		for _, item := range value {
			deepest = max(deepest, depth(item))
		}
	default:
		return 0
	}
	return deepest + 1
}

// marshal sorts keys, and keeps each number's spelling.
func marshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
