package account

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"

	"example.com/lattice/gen/db"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/id"
	"example.com/lattice/internal/base/mailbox"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/decode"
)

// Caller returns an operator at work in their business.
func Caller(tenant tool.Tenant, o db.Operator, via tool.Via) tool.Caller {
	return tool.Caller{
		Tenant: tenant, Via: via, Actor: tool.Actor{Kind: tool.ActorOperator, ID: o.ID, Name: cmp.Or(o.Name, o.Email), Role: tool.Role(o.Role)},
	}
}

// FoldEmail returns the form in which an operator's address is stored and compared.
func FoldEmail(email string) string { return mailbox.Key(email) }

// Inbox drops what mail servers commonly ignore: case, a +tag, and dots before the @.
// It may join two people's addresses, so it serves only to count mail.
func Inbox(email string) string {
	local, domain, _ := strings.Cut(FoldEmail(email), "@")
	local, _, _ = strings.Cut(local, "+")
	return strings.ReplaceAll(local, ".", "") + "@" + strings.Replace(domain, "googlemail.com", "gmail.com", 1)
}

// roleManages is the rule of the team: an owner manages anyone, and a manager staff.
func roleManages(own, other tool.Role) bool {
	return own == tool.RoleOwner || own == tool.RoleManager && other == tool.RoleStaff
}

// manages refuses someone who may not add, change or remove an operator with that role.
func manages(who tool.Actor, role tool.Role) error {
	if who.Kind != tool.ActorGrant && roleManages(who.Role, role) {
		return nil
	}
	return problems.RoleInsufficient("An owner can change the whole team, and a manager its staff.")
}

// Manages reports whether someone may add, change or remove an operator with that role.
func Manages(who tool.Actor, role tool.Role) bool { return manages(who, role) == nil }

func checkRole(role tool.Role) error {
	if !role.Covers(tool.RoleStaff) {
		return errors.New("one of staff, manager, owner")
	}
	return nil
}

// holdCaller gives the calling operator their present role, and keeps the whole team as it
// is until the transaction ends. Otherwise what they hand out could outlast their removal.
func holdCaller(ctx context.Context, call *tool.Call) error {
	if call.Actor.Kind != tool.ActorOperator {
		return nil
	}
	role, err := call.DB.OperatorHold(ctx, call.Actor.ID)
	if errors.Is(err, pgx.ErrNoRows) {
		return problems.RoleInsufficient("You are no longer on the team.")
	}
	if err == nil {
		call.Actor.Role = tool.Role(role)
	}
	return err
}

// AddOperator puts a person on the team with no invitation, as a business's first owner is. The name may be empty.
func AddOperator(ctx context.Context, call *tool.Call, email, name string, role tool.Role) (db.Operator, error) {
	return add(ctx, call, db.OperatorAddParams{Email: email, Name: name, Role: string(role), JoinedAt: &call.Now})
}

// Invite offers a person a place on the team, which is pending until they Enter. The name may be empty.
func Invite(ctx context.Context, call *tool.Call, email, name string, role tool.Role) (db.Operator, error) {
	return add(ctx, call, db.OperatorAddParams{Email: email, Name: name, Role: string(role), InvitedBy: &call.Actor.ID})
}

func add(ctx context.Context, call *tool.Call, o db.OperatorAddParams) (db.Operator, error) {
	if err := holdCaller(ctx, call); err != nil {
		return db.Operator{}, err
	}
	o.ID, o.Email, o.Now = id.New("op"), FoldEmail(o.Email), call.Now
	var wrong faults
	wrong.add("/email", decode.Email(o.Email))
	wrong.add("/role", checkRole(tool.Role(o.Role)))
	if o.Name != "" {
		wrong.add("/name", checkName(o.Name))
	}
	if err := cmp.Or(wrong.err("That person cannot be added as given."), manages(call.Actor, tool.Role(o.Role))); err != nil {
		return db.Operator{}, err
	}
	row, err := call.DB.OperatorAdd(ctx, o)
	if errors.Is(err, pgx.ErrNoRows) {
		wrong.add("/email", errors.New("an address that is not on the team already"))
		return row, wrong.err("That person is on the team already, or has been invited.")
	}
	if err != nil {
		return row, err
	}
	return row, record(ctx, call, OperatorAdded, row.ID, "As "+o.Role)
}

// SetRole changes an operator's role, and with it what their grants can do.
// It ends the keys and invitations that the new role would not have let anyone make.
func SetRole(ctx context.Context, call *tool.Call, operatorID string, role tool.Role) error {
	var wrong faults
	wrong.add("/role", checkRole(role))
	if err := wrong.err("There is no such role."); err != nil {
		return err
	}
	held, err := holdOperator(ctx, call, operatorID, role)
	if err != nil || tool.Role(held.Role) == role {
		return err
	}
	if err := call.DB.OperatorSetRole(ctx, db.OperatorSetRoleParams{ID: operatorID, Role: string(role), SetBy: call.Actor.ID}); err != nil {
		return err
	}
	if err := record(ctx, call, OperatorRoleSet, operatorID, "From "+held.Role+" to "+string(role)); err != nil {
		return err
	}
	return held.withdraw(ctx, call, role)
}

// RemoveOperator takes a person off the team. It revokes the grants that they gave,
// and ends the keys that they made and their pending invitations.
func RemoveOperator(ctx context.Context, call *tool.Call, operatorID string) error {
	held, err := holdOperator(ctx, call, operatorID, noRole)
	if err != nil {
		return err
	}
	for _, grantID := range held.grants {
		if err := revoke(ctx, call, grantID); err != nil {
			return err
		}
	}
	if err := remove(ctx, call, operatorID, ""); err != nil {
		return err
	}
	return held.withdraw(ctx, call, noRole)
}

func remove(ctx context.Context, call *tool.Call, operatorID, why string) error {
	if err := call.DB.OperatorRemove(ctx, db.OperatorRemoveParams{ID: operatorID, Now: call.Now}); err != nil {
		return err
	}
	return record(ctx, call, OperatorRemoved, operatorID, why)
}

// noRole is that of someone who is off the team.
const noRole tool.Role = ""

// lockedOperator is an operator as they were before a change, with their team and the ids of their grants, all locked.
type lockedOperator struct {
	db.Operator
	team   []db.Operator
	grants []string
}

// holdOperator checks that the caller may give an operator that role, and that an owner will remain.
func holdOperator(ctx context.Context, call *tool.Call, operatorID string, role tool.Role) (held lockedOperator, err error) {
	if held.team, err = call.DB.OperatorLockTeam(ctx); err != nil {
		return held, err
	}
	if err := holdCaller(ctx, call); err != nil {
		return held, err
	}
	i := slices.IndexFunc(held.team, func(o db.Operator) bool { return o.ID == operatorID })
	if i < 0 {
		return held, problems.NotFound("That person is not on the team.")
	}
	held.Operator = held.team[i]
	if err := cmp.Or(manages(call.Actor, tool.Role(held.Role)), manages(call.Actor, cmp.Or(role, tool.RoleStaff))); err != nil {
		return held, err
	}
	otherOwner := slices.ContainsFunc(held.team, func(o db.Operator) bool {
		return o.ID != operatorID && tool.Role(o.Role) == tool.RoleOwner && o.JoinedAt != nil
	})
	if tool.Role(held.Role) == tool.RoleOwner && role != tool.RoleOwner && !otherOwner {
		return held, problems.InvalidArguments(
			"A business needs an owner. Make someone else one first. An invited owner counts once they have signed in and opened the business.")
	}
	held.grants, err = call.DB.GrantListIDsByOperator(ctx, operatorID)
	for _, grantID := range held.grants {
		err = cmp.Or(err, call.DB.GrantLockExclusive(ctx, grantID))
	}
	return held, err
}

// withdraw ends the keys and pending invitations that could not be made now that the operator has that role.
func (held lockedOperator) withdraw(ctx context.Context, call *tool.Call, role tool.Role) error {
	for _, o := range held.team {
		if o.JoinedAt == nil && tool.Value(o.InvitedBy) == held.ID && !roleManages(role, tool.Role(o.Role)) {
			if err := remove(ctx, call, o.ID, "Invited by "+held.Email+", who can no longer give that role"); err != nil {
				return err
			}
		}
	}
	return endUnmanagedKeys(ctx, call, held.ID)
}
