package orders

import (
	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/business/pages/records"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

// report is of the month that has the date in the query.
func report(p *console.Page) error {
	date, _ := records.DateOr(p, "date", "")
	year, month, _ := date.UTC().Date()
	in := api.ReportsSummaryInput{
		From: new(civil.NewDate(year, month, 1)), To: new(civil.NewDate(year, month+1, 0)), Location: tool.Optional(p.Form.Get("location")),
	}
	summary, err := console.Call(p, tools.ReportsSummary, in)
	if err != nil {
		return err
	}
	locations, err := records.Locations(p, false)
	if err != nil {
		return err
	}
	links := []ui.Link{{Label: "All locations", URL: reportLink(p, "location", ""), Current: in.Location == nil}}
	for _, l := range locations {
		links = append(links, ui.Link{Label: l.Name, URL: reportLink(p, "location", l.Key), Current: l.Key == tool.Value(in.Location)})
	}
	return p.Render("Monthly report", reportPage(p, summary, links), records.Style)
}

func reportLink(p *console.Page, name, value string) string {
	return records.With(p.Path("orders", "report"), p.Form.Values, name, value)
}
