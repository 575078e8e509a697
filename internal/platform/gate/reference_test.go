package gate_test

import (
	"testing"

	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
)

func TestAnArgumentThatBreaksAForeignKeyIsNotFound(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	agent := s.NewBusiness(t).NewAgent(t)
	// The handlers look their references up, so the test makes one that none knows of.
	if _, err := s.DB.Owner.Exec(t.Context(), `ALTER TABLE customers ADD FOREIGN KEY (tenant_id, notes) REFERENCES locations`); err != nil {
		t.Fatal(err)
	}
	p := agent.Invoke(t, tools.CustomersSave.Tool, `{"name": "Ida Berg", "notes": "loc_unknown"}`).Refused(t, problems.ErrNotFound)
	if len(p.Errors) != 1 || p.Errors[0].Path != "/notes" || p.Retryable {
		t.Errorf("got %+v", p)
	}
	// No argument is to blame for this one.
	agent.Invoke(t, tools.CustomersSave.Tool, `{"name": "Ida Berg"}`).Refused(t, problems.ErrInternal)
}
