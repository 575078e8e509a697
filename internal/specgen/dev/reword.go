package dev

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"go/types"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/lattice/internal/specgen/emit"
)

// openAPI is the one file of gen/api that is data.
const openAPI = "api/openapi.json"

// Reword spares the compiler when only wording has changed. Nearly every package
// imports gen/api and gen/tools, so a new word in either would compile them all.
//
// If those two differ from compiled only in comments, the OpenAPI document and
// the tools' descriptors, it returns files to lay over gen/: the two as they
// were, and a package gen/reworded that sets the document and the descriptors anew.
// It needs nothing that gen/tools does not, and Go starts the packages that are ready
// in the order of their paths, so it runs before any under internal/ can read
// gen/tools. Otherwise Reword returns nil.
func Reword(compiled, current emit.Files, module string) emit.Files {
	overlay, sets := emit.Files{}, ""
	for _, name := range slices.Sorted(maps.Keys(current)) {
		old, now := compiled[name], current[name]
		if folder := path.Dir(name); folder != "api" && folder != "tools" || bytes.Equal(old, now) {
			continue
		}
		overlay[name] = old
		if name == openAPI {
			sets += "api.OpenAPI = []byte(" + strconv.Quote(string(now)) + ")\n"
			continue
		}
		before, _ := split(old)
		after, descriptors := split(now)
		if before == nil || !slices.Equal(before, after) {
			return nil
		}
		sets += descriptors
	}
	overlay["reworded/reworded.go"] = fmt.Appendf(nil, reworded, module, sets)
	// Few packages import gen/docs, and it changes with the wording anyway.
	overlay["docs/reworded.go"] = fmt.Appendf(nil, "package docs\n\nimport _ %q\n", module+"/gen/reworded")
	return overlay
}

const reworded = `package reworded

import (
	"github.com/go-json-experiment/json/jsontext"

	"%[1]s/gen/api"
	"%[1]s/gen/problems"
	"%[1]s/gen/tools"
	"%[1]s/internal/tool/problem"
	"%[1]s/internal/tool"
)

var _ = []any{jsontext.Value{}, api.OpenAPI, problems.All, tools.Endpoints, problem.Type{}, tool.Tool{}}

func init() {
%[2]s}
`

// split returns a Go file's tokens outside its comments and descriptors, and statements that set those descriptors.
func split(source []byte) (tokens []string, descriptors string) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, "", source, parser.SkipObjectResolution)
	if err != nil {
		return nil, ""
	}
	var rest []byte
	var sets strings.Builder
	variable, from := "", 0
	ast.Inspect(file, func(n ast.Node) bool {
		switch n := n.(type) {
		case *ast.ValueSpec:
			variable = n.Names[0].Name
		case *ast.CompositeLit:
			if n.Type != nil && types.ExprString(n.Type) == "tool.Tool" {
				start, end := files.Position(n.Pos()).Offset, files.Position(n.End()).Offset
				fmt.Fprintf(&sets, "*tools.%s.Tool = %s\n", variable, source[start:end])
				rest, from = append(rest, source[from:start]...), end
			}
		}
		return true
	})
	rest = append(rest, source[from:]...)
	var s scanner.Scanner
	s.Init(files.AddFile("", -1, len(rest)), rest, nil, 0)
	for _, kind, text := s.Scan(); kind != token.EOF; _, kind, text = s.Scan() {
		tokens = append(tokens, kind.String()+text)
	}
	return tokens, sets.String()
}
