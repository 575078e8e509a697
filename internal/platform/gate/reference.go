package gate

import (
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/postgres"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

// blameArgument turns a broken foreign key into not-found, if an argument that was sent is named like
// its column: loanId or loan for loan_id. Any other is the handler's own mistake, and stays as it is.
func blameArgument(err error, in any) error {
	column := postgres.UnknownReference(err)
	if column == "" {
		return err
	}
	var sent map[string]jsontext.Value
	if arguments, failed := tool.Encode(in); failed != nil || json.Unmarshal(arguments, &sent) != nil {
		return err
	}
	for _, spelling := range []string{column, strings.TrimSuffix(column, "_id")} {
		for name := range sent {
			if strings.EqualFold(strings.ReplaceAll(name, "_", ""), strings.ReplaceAll(spelling, "_", "")) {
				return problems.NotFound("An argument names a record that does not exist.").
					WithFaults(problem.Fault{Path: "/" + name, Expected: "a record of this business"})
			}
		}
	}
	return err
}
