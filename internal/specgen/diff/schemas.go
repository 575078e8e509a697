package diff

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/oasdiff/oasdiff/checker"
	oasdiff "github.com/oasdiff/oasdiff/diff"
	"github.com/oasdiff/oasdiff/load"

	"example.com/lattice/internal/specgen/spec"
)

// exchange is what a client sends and what it gets. Either may be nil.
type exchange struct{ sends, gets *spec.Schema }

// exchanges returns every schema that a client depends on, by subject. The
// published OpenAPI would not do: it lacks a proposal's eventual result, a
// problem's members and the files that people write.
func exchanges(s *spec.Spec) map[string]exchange {
	all := map[string]exchange{}
	for _, t := range s.Tools() {
		all[t.ID] = exchange{t.Input, t.Output}
	}
	for _, p := range s.Problems {
		all["problem "+p.Code] = exchange{gets: p.Members}
	}
	for _, t := range s.Types {
		switch {
		case t.Document:
			all["document "+t.Name] = exchange{sends: t}
		case t.Name == spec.ProblemSchema || t.Name == spec.ProposedSchema:
			all["schema "+t.Name] = exchange{gets: t}
		}
	}
	return all
}

// stricter has what oasdiff lets pass and is breaking here, where a client reads results by name and leaves out what has a default.
var stricter = []string{
	"response-optional-property-removed",
	"request-property-default-value-added", "request-property-default-value-changed", "request-property-default-value-removed",
}

// typeNames finds a named schema that is gone. JSON does not show its name, but the Go client and OpenAPI do.
func (c *changes) typeNames(before, after *spec.Spec) {
	for _, t := range before.Types {
		c.addIf(strings.HasPrefix(t.Start.File, "spec/schemas/") && after.Type(t.Name) == nil, Breaking, "schema "+t.Name,
			"removed or renamed, so code that names api.%s will not compile", t.Name)
	}
}

// words puts oasdiff's terms into the spec's.
var words = strings.NewReplacer(
	" for the response status `200`", "", " for the status `200`", "", " from the response with the `200` status", "", " to the response with the `200` status", "",
	"request property", "argument", "response property", "result property", "response's property", "result property",
)

func (c *changes) schemas(before, after *spec.Spec) error {
	old, now := exchanges(before), exchanges(after)
	// What was added or removed as a whole has been reported.
	subjects := slices.DeleteFunc(slices.Collect(maps.Keys(old)), func(subject string) bool { _, kept := now[subject]; return !kept })
	base, err := openAPI(subjects, old)
	if err != nil {
		return err
	}
	revision, err := openAPI(subjects, now)
	if err != nil {
		return err
	}
	report, sources, err := oasdiff.GetWithOperationsSourcesMap(oasdiff.NewConfig(), base, revision)
	if err != nil {
		return fmt.Errorf("oasdiff: %w", err)
	}
	english := checker.NewDefaultLocalizer()
	found := checker.CheckBackwardCompatibilityUntilLevel(checker.NewConfig(checker.GetAllChecks()), report, sources, checker.INFO)
	for _, change := range found {
		// No client left out an argument that was required, so its new default changes nothing for them.
		wasRequired := slices.ContainsFunc(found, func(other checker.Change) bool {
			return other.GetId() == "request-property-became-optional" && change.GetId() == "request-property-default-value-added" &&
				other.GetOperationId() == change.GetOperationId() && other.GetArgs()[0] == change.GetArgs()[0]
		})
		verdict := Safe
		if change.IsBreaking() || slices.Contains(stricter, change.GetId()) && !wasRequired {
			verdict = Breaking
		}
		c.addIf(change.GetOperationId() != "", verdict, change.GetOperationId(), "%s", words.Replace(change.GetUncolorizedText(english)))
	}
	return nil
}

// openAPI makes each subject an operation.
func openAPI(subjects []string, all map[string]exchange) (*load.SpecInfo, error) {
	object := spec.ObjectOf
	body := func(rendering spec.Rendering, s *spec.Schema) spec.Object {
		if s == nil {
			s = &spec.Schema{Type: "object"}
		}
		return object("description", "", "content", object("application/json", object("schema", rendering.Schema(s))))
	}
	paths := spec.Object{}
	for i, subject := range subjects {
		paths.Add(fmt.Sprint("/", i), object("post", object(
			"operationId", subject,
			"requestBody", body(spec.Strict, all[subject].sends),
			"responses", object("200", body(spec.Rendering{}, all[subject].gets)),
		)))
	}
	doc, err := openapi3.NewLoader().LoadFromData(object("openapi", "3.1.0", "info", object("title", "", "version", "1"), "paths", paths).JSON())
	return &load.SpecInfo{Spec: doc}, err
}
