package forms

import (
	"context"

	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/business/customers"
	"example.com/lattice/internal/business/schedule"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/page"
)

// Handlers carries out the module forms.
type Handlers struct{}

// FormsList lists forms by key.
func (Handlers) FormsList(ctx context.Context, call *tool.Call, in api.FormsListInput) (out api.FormsListOutput, err error) {
	params := db.FormListParams{IncludeArchived: *in.IncludeArchived, PageSize: *in.Limit + 1}
	if err := page.Read(in.Cursor, &params.AfterKey); err != nil {
		return out, err
	}
	rows, err := call.DB.FormList(ctx, params)
	rows, out.NextCursor = page.Cut(rows, *in.Limit, func(f db.Form) []any { return []any{f.Key} })
	for _, f := range rows {
		item := api.FormsListItem{ID: f.ID, Key: f.Key, Name: f.Name, Description: tool.Optional(f.Description), Archived: f.Archived}
		if err := json.Unmarshal(f.Questions, &item.Questions); err != nil {
			return out, err
		}
		out.Items = append(out.Items, item)
	}
	return out, err
}

// FormsListResponses lists responses, newest first.
func (Handlers) FormsListResponses(
	ctx context.Context, call *tool.Call, in api.FormsListResponsesInput,
) (out api.FormsListResponsesOutput, err error) {
	// Every id sorts before "~".
	params := db.ResponseListParams{BookingID: in.BookingID, CustomerID: in.CustomerID, AfterID: "~", PageSize: *in.Limit + 1}
	if err := page.Read(in.Cursor, &params.AfterID); err != nil {
		return out, err
	}
	if in.Form != nil {
		form, err := get(ctx, call, *in.Form)
		if err != nil {
			return out, err
		}
		params.FormID = &form.ID
	}
	rows, err := call.DB.ResponseList(ctx, params)
	rows, out.NextCursor = page.Cut(rows, *in.Limit, func(r db.ResponseListRow) []any { return []any{r.ID} })
	for _, r := range rows {
		item := api.FormsListResponsesItem{
			ID: r.ID, Form: api.Named{ID: r.FormID, Key: r.FormKey, Name: r.FormName},
			CustomerID: r.CustomerID, CustomerName: r.CustomerName, BookingID: r.BookingID, CreatedAt: r.CreatedAt.In(call.Tenant.Zone),
		}
		if err := json.Unmarshal(r.Answers, &item.Answers); err != nil {
			return out, err
		}
		out.Items = append(out.Items, item)
	}
	return out, err
}

// FormsSubmit records answers for a booking or a customer.
func (Handlers) FormsSubmit(ctx context.Context, call *tool.Call, in api.FormsSubmitInput) (out api.FormsSubmitOutput, err error) {
	form, err := get(ctx, call, in.Form)
	if err != nil {
		return out, err
	}
	whom, err := respondent(ctx, call, in)
	if err != nil {
		return out, err
	}
	if form.Archived {
		return out, schedule.Invalid("/form", "a form that has not been archived")
	}
	out.ID, err = respond(ctx, call, form, in.Answers, whom)
	out.Status = api.FormsSubmitOutputStatusRecorded
	return out, err
}

func respondent(ctx context.Context, call *tool.Call, in api.FormsSubmitInput) (db.ResponseCreateParams, error) {
	switch {
	case in.BookingID != nil:
		b, err := schedule.FoundBooking(call.DB.BookingGet(ctx, *in.BookingID))
		if err == nil && in.CustomerID != nil && *in.CustomerID != b.CustomerID {
			err = schedule.Invalid("/customerId", "the booking's own customer, or nothing")
		}
		return ofBooking(b), err
	case in.CustomerID != nil:
		customer, err := customers.Get(ctx, call, *in.CustomerID)
		return db.ResponseCreateParams{CustomerID: customer.ID, LocationID: tool.Optional(call.LocationID)}, err
	default:
		return db.ResponseCreateParams{}, schedule.Invalid("", "bookingId or customerId, to say who answered")
	}
}

func ofBooking(b db.Booking) db.ResponseCreateParams {
	return db.ResponseCreateParams{CustomerID: b.CustomerID, BookingID: &b.ID, LocationID: &b.LocationID}
}
