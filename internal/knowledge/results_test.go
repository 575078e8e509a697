package knowledge

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/tool"
)

func TestResultsFromKeptPartsAreWhatTheEncoderGives(t *testing.T) {
	long := "Parcels go by rail. " + strings.Repeat("Nothing else matters here. ", 60) + "Refunds of parcels take a week."
	brand := mustLoad(t, files("a.yaml", least+`
  - {id: due, title: Parcels, fact: "Say \"é\" <b>\\\n\tnow.", sources: ["https://a.example"], review: {due: 2027-03-14, note: Ask.}}
  - {id: long, title: Long, fact: `+long+`, sources: ["https://a.example"], review: {due: 2027-03-14}}`)).Default()
	calls := map[string]string{`{"id":"due"}`: tools.GetTopic.ID, `{"id":"long"}`: tools.GetTopic.ID}
	for _, query := range []string{"parcels", "parcels by rail", "refunds", "xylophone"} {
		calls[fmt.Sprintf(`{"query":%q}`, query)] = tools.SearchKnowledge.ID
	}
	for _, day := range []int{14, 14, 15, 15, 14} {
		now := time.Date(2027, time.March, day, 12, 0, 0, 0, time.UTC)
		brand.now = func() time.Time { return now }
		for arguments, id := range calls {
			want, err := brand.handlers.ByID(id).Serve(t.Context(), &tool.Call{Now: now}, []byte(arguments))
			if err != nil {
				t.Fatal(err)
			}
			var buffer tool.Prepared
			got, err := brand.Call(t.Context(), tool.Request{Name: id, Arguments: []byte(arguments), Buffer: &buffer})
			if err != nil || !bytes.Equal(got, want) || !bytes.Equal(buffer.Escaped, tool.AppendEscaped(nil, want)) {
				t.Errorf("%s on %d March: %v\n got %s\ntext %s\nwant %s", arguments, day, err, got, buffer.Escaped, want)
			}
		}
	}
}
