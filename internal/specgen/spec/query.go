package spec

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Queries is what sqlc made of queries/, by name.
type Queries map[string]*Query

// Query is the Go signature of one query.
type Query struct {
	// ParamsType is the struct of the parameters, or empty if they are passed one by one.
	ParamsType string
	Params     []Column
	// RowType is the struct of a row, or empty if the query gives none or a single column.
	RowType string
	Columns []Column
	Many    bool
	// SQL is the statement as it is sent.
	SQL string
}

// Column is a parameter or a result column, as Go names and types it.
type Column struct{ Name, Type string }

// ReadQueries takes the queries' signatures from the Go files that sqlc wrote,
// which show each type just as a handler meets it, overrides included.
func ReadQueries(files map[string][]byte) (Queries, error) {
	structs := map[string][]Column{}
	statements := map[string]string{}
	var methods []*ast.FuncDecl
	for name, source := range files {
		if path.Ext(name) != ".go" {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		ast.Inspect(file, func(n ast.Node) bool {
			switch n := n.(type) {
			case *ast.TypeSpec:
				if s, ok := n.Type.(*ast.StructType); ok {
					structs[n.Name.Name] = columns(s.Fields.List)
				}
			case *ast.BasicLit:
				if header := queryHeader.FindStringSubmatch(n.Value); header != nil {
					statements[header[1]] = strings.Trim(n.Value, "`")
				}
			case *ast.FuncDecl:
				if n.Recv != nil && n.Type.Results != nil && types.ExprString(n.Recv.List[0].Type) == "*Queries" && n.Name.Name != "WithTx" {
					methods = append(methods, n)
				}
				return false
			}
			return true
		})
	}
	queries := Queries{}
	for _, method := range methods {
		q := &Query{Params: columns(method.Type.Params.List[1:]), SQL: statements[method.Name.Name]}
		if len(q.Params) == 1 && structs[q.Params[0].Type] != nil {
			q.ParamsType, q.Params = q.Params[0].Type, structs[q.Params[0].Type]
		}
		row := method.Type.Results.List[0].Type
		if slice, ok := row.(*ast.ArrayType); ok {
			q.Many, row = true, slice.Elt
		}
		if name := types.ExprString(row); structs[name] != nil {
			q.RowType, q.Columns = name, structs[name]
		}
		queries[method.Name.Name] = q
	}
	return queries, nil
}

var (
	queryHeader = regexp.MustCompile("^`-- name: (\\w+) ")
	// inertSQL is comments, strings, quoted names and qualified columns, whose words are no keywords.
	inertSQL   = regexp.MustCompile(`(?s)--[^\n]*|/\*.*?\*/|'[^']*'|"[^"]*"|\$\$.*?\$\$|\.\w+`)
	writingSQL = regexp.MustCompile(`(?i)\b(INSERT\s+INTO|DELETE\s+FROM|MERGE\s+INTO|FOR\s+(NO\s+)?(KEY\s+)?(UPDATE|SHARE)|UPDATE)\b`)
)

// writes returns the first words that change or lock rows, such as UPDATE, or "" if there are none.
// A write that hides in a function is refused by the database, when it is run.
func (q *Query) writes() string {
	return strings.ToUpper(strings.Join(strings.Fields(writingSQL.FindString(inertSQL.ReplaceAllString(q.SQL, " "))), " "))
}

func columns(fields []*ast.Field) (all []Column) {
	for _, field := range fields {
		for _, name := range field.Names {
			all = append(all, Column{name.Name, types.ExprString(field.Type)})
		}
	}
	return slices.Clip(all)
}
