package console

import (
	"cmp"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/page"
)

// change is something that was done to a grant or to the team. Person is set in the whole team's list alone.
type change db.AccessChangeListRow

var changeTitles = map[account.Action]string{
	account.GrantCreated:    "Access given",
	account.GrantUpdated:    "Limits changed",
	account.GrantRevoked:    "Access revoked",
	account.KeyMade:         "Key made",
	account.KeyEnded:        "Key ended",
	account.OperatorAdded:   "Added",
	account.OperatorJoined:  "Invitation used",
	account.OperatorRoleSet: "Role changed",
	account.OperatorRemoved: "Removed",
}

func (c change) title() string {
	title := cmp.Or(changeTitles[account.Action(c.Action)], ui.Words(c.Action))
	if c.Person != "" {
		return title + ": " + c.Person
	}
	return title
}

// maker does not blame an owner for what lattice admin did in their name.
func (c change) maker() string {
	if tool.Via(c.Via) == tool.ViaAdmin {
		return "The server's administrator"
	}
	return cmp.Or(c.Actor, api.ServiceName)
}

// changesTo returns the changes to a grant or an operator, newest first.
func (p *Page) changesTo(subject string, beforeID *string, limit int) (changes []change, err error) {
	rows, err := p.queries(p.Caller).AccessChangeList(p.Context(), db.AccessChangeListParams{
		Subject: subject, BeforeID: beforeID, PageSize: limit,
	})
	for _, row := range rows {
		changes = append(changes, change(row))
	}
	return changes, err
}

func (p *Page) teamChanges(beforeID *string, limit int) (changes []change, err error) {
	rows, err := p.queries(p.Caller).AccessChangeListTeam(p.Context(), db.AccessChangeListTeamParams{BeforeID: beforeID, PageSize: limit})
	for _, row := range rows {
		changes = append(changes, change(row))
	}
	return changes, err
}

func showAgentChanges(p *Page) error {
	a, err := findAgent(p)
	if err != nil {
		return err
	}
	back := ui.Link{Label: a.Grant.ClientName, URL: p.Path("agents", a.Grant.ID)}
	return p.showChanges(back, func(beforeID *string, limit int) ([]change, error) { return p.changesTo(a.Grant.ID, beforeID, limit) })
}

func showTeamChanges(p *Page) error {
	return p.showChanges(ui.Link{Label: "Team", URL: p.Path("team")}, p.teamChanges)
}

func (p *Page) showChanges(back ui.Link, list func(beforeID *string, limit int) ([]change, error)) error {
	before, err := p.cursor()
	if err != nil {
		return err
	}
	changes, err := list(before, pageSize+1)
	if err != nil {
		return err
	}
	changes, next := page.Cut(changes, pageSize, func(c change) []any { return []any{c.ID} })
	return p.Render("Changes to "+back.Label, changesPage(p, back, changes, next))
}
