package emit

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/oapi-codegen/oapi-codegen/v2/pkg/codegen"

	"example.com/lattice/internal/specgen/spec"
)

// preamble matches oapi-codegen's header, which imports all that it might ever need.
var preamble = regexp.MustCompile(`(?s)\A.*?\nimport \(.*?\n\)\n`)

func (e *emitter) api() error {
	e.add("api/openapi.json", OpenAPI(e.Spec))
	var embed code
	embed.line("// OpenAPI is the OpenAPI 3.1 document of the REST twins.\n//\n//go:embed openapi.json\nvar OpenAPI []byte")
	embed.line("\n// ServiceName is what people are told that the service is called: the title of spec/docs/index.md.")
	embed.line("const ServiceName = %s", literal(e.Index.Title))
	e.goFile("api/openapi.go", "spec/", "Package api has the model of every schema, and a client of the REST twins.", &embed)

	order := 0
	hints := spec.Rendering{RefPrefix: componentPrefix, Extend: func(o *spec.Object, s *spec.Schema, field *spec.Field) {
		goHints(o, s, field)
		order++
		o.AddIf(field != nil, "x-order", order)
	}}
	doc, err := openapi3.NewLoader().LoadFromData(openAPI{Spec: e.Spec, Rendering: hints}.document(e.Types))
	if err != nil {
		return fmt.Errorf("specgen wrote OpenAPI that does not load: %w", err)
	}
	for name, part := range map[string]codegen.GenerateOptions{"models": {Models: true}, "client": {Client: true}} {
		source, err := codegen.Generate(doc, codegen.Configuration{
			PackageName:   "api",
			Generate:      part,
			Compatibility: codegen.CompatibilityOptions{AlwaysPrefixEnumValues: true},
			OutputOptions: codegen.OutputOptions{SkipFmt: true, SkipPrune: true, SkipResponseBodyGetters: true},
		})
		if err != nil {
			return fmt.Errorf("oapi-codegen: %w", err)
		}
		var c code
		c.WriteString(preamble.ReplaceAllString(source, ""))
		e.goFile("api/"+name+".go", "spec/, with oapi-codegen", "", &c)
	}
	return nil
}

// goHints makes oapi-codegen give the names and types that the decoders expect.
func goHints(o *spec.Object, s *spec.Schema, field *spec.Field) {
	if field != nil {
		o.Add("x-go-name", field.GoName)
		o.AddIf(!field.Required && !field.Pointer(), "x-go-type-skip-optional-pointer", true)
		// With omitempty, "" and [] would be taken for absent.
		o.Add("x-omitempty", false)
		o.Add("x-omitzero", !field.Required)
	}
	switch {
	case slices.ContainsFunc(*o, func(m spec.Member) bool { return m.Name == "$ref" }):
	case s.Enum != nil:
		o.Add("x-enum-varnames", s.Constants)
	case s.Name == spec.ProblemSchema:
		o.Add("x-go-type", "problem.Problem")
	case s.Name == "":
		o.Add("x-go-type", strings.ReplaceAll(s.GoType(), "api.", ""))
	case len(s.Properties) == 0:
		o.Add("x-go-type", "struct{}")
	}
}
