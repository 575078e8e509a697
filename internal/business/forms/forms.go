// Package forms checks and keeps customers' answers to a business's questions.
package forms

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/tool"
)

// Record checks and stores the answers that came with a booking. A visitor must
// answer what is required; anyone else may give no answers at all, and submit them later.
func Record(ctx context.Context, call *tool.Call, formID string, b db.Booking, answers map[string]string) error {
	form, err := get(ctx, call, formID)
	if err != nil || len(answers) == 0 && (call.Actor.Kind != tool.ActorVisitor || form.Archived) {
		return err
	}
	_, err = respond(ctx, call, form, answers, ofBooking(b))
	return err
}

func get(ctx context.Context, call *tool.Call, ref string) (db.Form, error) {
	form, err := call.DB.FormGet(ctx, ref)
	if errors.Is(err, pgx.ErrNoRows) {
		return form, problems.NotFound("There is no such form. See forms.list.")
	}
	return form, err
}

// respond checks answers, stores them as the response of whom names, and returns its id.
func respond(ctx context.Context, call *tool.Call, form db.Form, given map[string]string, whom db.ResponseCreateParams) (string, error) {
	var questions []api.Question
	if err := json.Unmarshal(form.Questions, &questions); err != nil {
		return "", fmt.Errorf("read the questions of form %s: %w", form.ID, err)
	}
	answers, faults := check(questions, given)
	if len(faults) > 0 {
		return "", problems.InvalidArguments("The answers do not fit the form.").WithFaults(faults...)
	}
	stored, err := json.Marshal(answers)
	if err != nil {
		return "", err
	}
	lines := make([]string, len(answers))
	for i, answer := range answers {
		lines[i] = answer.Label + ": " + answer.Value
	}
	call.Report(api.Effect{
		Action: api.EffectActionCreate, Subject: "form response",
		Summary: "Record answers to " + form.Name, Text: tool.Optional(strings.Join(lines, "\n")),
	})
	whom.ID, whom.FormID, whom.Answers, whom.Now = id.New("rsp"), form.ID, stored, call.Now
	return whom.ID, call.DB.ResponseCreate(ctx, whom)
}
