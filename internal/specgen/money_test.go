package specgen_test

import (
	"slices"
	"strings"
	"testing"
)

func TestMoneyIsDeclaredAndNotInferred(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		property, mistake string
		amounts           []string
	}{
		{"fee: {type: integer, format: money, description: What it costs.}", "", []string{"fee"}},
		{"fees: {type: array, description: Each., items: {type: object, properties: {due: {type: integer, format: money, description: It.}}}}",
			"", []string{"fees.due"}},
		{"weeks: {type: integer, description: How long.}", "", nil},
		{"fee: {type: integer, description: In cents.}", "spec/tools/loans.yaml:24:7: this is described as money", nil},
	} {
		files := inMemory(t, "testdata/base")
		const last = "      id: {type: string, description: The loan.}\n"
		file := files["spec/tools/loans.yaml"]
		file.Data = []byte(strings.Replace(string(file.Data), last, "      "+c.property+"\n"+last, 1))
		model := load(t, files)
		if err := model.CheckAmounts(); (err == nil) != (c.mistake == "") || err != nil && !strings.HasPrefix(err.Error(), c.mistake) {
			t.Errorf("%s: got the mistake %v", c.property, err)
		}
		renew := model.Tools()[len(model.Tools())-1]
		if got := renew.Input.Amounts(); !slices.Equal(got, c.amounts) {
			t.Errorf("%s: the amounts are %q", c.property, got)
		}
	}
}
