package gate_test

import (
	"crypto/rand"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/account"
	"example.com/lattice/internal/platform/gate"
	"example.com/lattice/internal/tool"
)

// TestEveryCapability holds each capability in the spec to each rule of the
// gate, over both transports, with the arguments of its first example.
func TestEveryCapability(t *testing.T) {
	t.Parallel()
	s := servertest.Start(t)
	stranger := s.NewClub(t)
	for _, capability := range tools.TenantEndpoint.Tools {
		if !capability.Capability {
			continue
		}
		for _, via := range []tool.Via{tool.ViaMCP, tool.ViaREST} {
			t.Run(capability.ID+"/"+string(via), func(t *testing.T) {
				if capability.Role == tool.RoleVisitor {
					w := &walk{Tool: capability, via: via, club: stranger}
					w.call(t, stranger.NewAgent(t), "{}", "").Refused(t, problems.ErrNotFound)
					return
				}
				w := newWalk(t, s, capability, via)
				before := snapshot(t, w.club)
				w.eachMissingScope(t)
				w.eachLesserRole(t)
				w.asOutsider(t, "another tenant", stranger.NewAgent(t), w.everyID)
				w.fromAnotherLocation(t)
				w.inTheSandbox(t)
				if after := snapshot(t, w.club); after != before {
					t.Fatalf("refused and sandbox calls changed the business:\n%s\n%s", before, after)
				}
				w.forReal(t)
			})
		}
	}
}

// walk is one capability over one transport, in a club of its own.
type walk struct {
	*tool.Tool
	via   tool.Via
	club  *servertest.Club
	agent servertest.Agent
	// idOfKey gives the id of each item of the setup. everyID has every record's, and mainIDs those at the location main.
	idOfKey          map[string]string
	everyID, mainIDs []string
}

func newWalk(t *testing.T, s *servertest.Server, capability *tool.Tool, via tool.Via) *walk {
	t.Helper()
	w := &walk{Tool: capability, via: via, club: s.NewClub(t), idOfKey: map[string]string{}}
	w.agent = w.club.NewAgent(t)
	w.club.FailedMessage()
	w.club.IDs["prp"] = w.agent.Propose(t, tools.CustomersSave.Tool, `{"name": "Someone New"}`).ID
	rows, _ := s.DB.Owner.Query(t.Context(), `
		SELECT key, id, key = 'main' FROM locations WHERE tenant_id = $1
		UNION ALL SELECT key, id, key LIKE 'court-%' FROM resources WHERE tenant_id = $1
		UNION ALL SELECT key, id, false FROM staff WHERE tenant_id = $1
		UNION ALL SELECT key, id, false FROM offers WHERE tenant_id = $1
		UNION ALL SELECT key, id, false FROM forms WHERE tenant_id = $1`, w.club.Caller.Tenant.ID)
	for rows.Next() {
		var key, id string
		var atMain bool
		if err := rows.Scan(&key, &id, &atMain); err != nil {
			t.Fatal(err)
		}
		w.idOfKey[key], w.everyID = id, append(w.everyID, id)
		if atMain {
			w.mainIDs = append(w.mainIDs, id)
		}
	}
	if rows.Err() != nil || len(w.mainIDs) != 3 {
		t.Fatalf("the club's ids: %v, %v", w.mainIDs, rows.Err())
	}
	for _, id := range w.club.IDs {
		w.everyID, w.mainIDs = append(w.everyID, id), append(w.mainIDs, id)
	}
	return w
}

// call uses a new idempotency key when key is empty, and none when it is "-".
func (w *walk) call(t *testing.T, agent servertest.Agent, arguments, key string) *servertest.Reply {
	t.Helper()
	if key == "" {
		key = rand.Text()
	}
	if key = strings.TrimPrefix(key, "-"); w.via == tool.ViaMCP {
		return agent.InvokeOnce(t, w.Tool, arguments, key)
	}
	reply := agent.With("Idempotency-Key", key).REST(t, w.Tool, arguments)
	if reply.Problem != nil && reply.Status != reply.Problem.Status {
		t.Errorf("the status is not the problem's: %s", reply)
	}
	return reply
}

func (w *walk) example() string { return w.club.Example(w.Tool) }

// outOfReach checks that a grant can neither call the capability nor learn of it.
func (w *walk) outOfReach(t *testing.T, agent servertest.Agent) {
	t.Helper()
	var members api.ScopeInsufficientMembers
	p := w.call(t, agent, w.example(), "").Refused(t, problems.ErrScopeInsufficient)
	if err := json.Unmarshal(p.Members, &members); err != nil || members.Scope != w.Tier.Scope() ||
		!strings.HasSuffix(members.ConsoleURL, agent.GrantID) {
		t.Errorf("the refusal names %+v, %v", members, err)
	}
	agent.MCP(t, tools.DescribeCapability.Tool, api.DescribeCapabilityInput{ID: w.ID}).Refused(t, problems.ErrNotFound)
	if w.found(t, agent) {
		t.Error("search finds it")
	}
	if w.Name != "" && strings.Contains(agent.RPC(t, tools.TenantEndpoint, "tools/list", servertest.Params{}).Body, `"`+w.Name+`"`) {
		t.Error("tools/list has it")
	}
}

func (w *walk) found(t *testing.T, agent servertest.Agent) bool {
	t.Helper()
	found := servertest.Call(t, agent.Client, tools.SearchCapabilities, api.SearchCapabilitiesInput{Query: w.Title})
	return slices.ContainsFunc(found.Results, func(r api.SearchCapabilitiesOutputResultsItem) bool { return r.ID == w.ID })
}

func (w *walk) eachMissingScope(t *testing.T) {
	t.Helper()
	read, write, propose := gate.Scopes[0], gate.Scopes[1], gate.Scopes[2]
	for _, scopes := range [][]string{{read}, {write}, {read, write}, {read, propose}} {
		if !slices.Contains(scopes, w.Tier.Scope()) {
			w.outOfReach(t, w.club.NewAgent(t, func(terms *account.Terms) { terms.Scopes = scopes }))
		}
	}
}

func (w *walk) eachLesserRole(t *testing.T) {
	t.Helper()
	for _, role := range []tool.Role{tool.RoleStaff, tool.RoleManager} {
		if !role.Covers(w.Role) {
			person := w.club.Hire(t, role)
			w.outOfReach(t, person.NewAgent(t))
			_, err := person.Gate.Invoke(t.Context(), person.Caller, w.ID, []byte(w.example()), "")
			wantProblem(t, err, problems.ErrRoleInsufficient)
		}
	}
}

func (w *walk) fromAnotherLocation(t *testing.T) {
	t.Helper()
	narrowed := w.club.NewAgent(t, func(terms *account.Terms) { terms.Location = "north" })
	if w.Reach == tool.ReachBusiness {
		w.outOfReach(t, narrowed)
		return
	}
	w.asOutsider(t, "another location", narrowed, w.mainIDs)
}

// asOutsider sends the example with real ids that the agent may not see. It must
// be answered just as for ids that do not exist, and learn of no other.
func (w *walk) asOutsider(t *testing.T, who string, agent servertest.Agent, hidden []string) {
	t.Helper()
	arguments := w.example()
	for key, id := range w.idOfKey {
		arguments = strings.ReplaceAll(arguments, `"`+key+`"`, `"`+id+`"`)
		// An item's own key names no record, and cannot be an id.
		arguments = strings.ReplaceAll(arguments, `"key":"`+id+`"`, `"key":"`+key+`"`)
	}
	reply := w.call(t, agent, arguments, "")
	var swaps []string
	for _, id := range hidden {
		if strings.Contains(arguments, id) {
			swaps = append(swaps, id, id[:len(id)-4]+"0000")
		} else if strings.Contains(reply.Body, id) {
			t.Errorf("%s learns the id %s: %s", who, id, reply)
		}
	}
	if swaps == nil {
		return
	}
	forge := strings.NewReplacer(swaps...)
	if unknown := w.call(t, agent, forge.Replace(arguments), ""); forge.Replace(reply.Body) != unknown.Body {
		t.Errorf("%s can tell a hidden id from an unknown one:\n%s\n%s", who, reply, unknown)
	}
	if w.Tier != tool.TierRead && reply.Problem == nil {
		t.Errorf("%s can change what it cannot see: %s", who, reply)
	}
}

func (w *walk) inTheSandbox(t *testing.T) {
	t.Helper()
	byHeader := w.agent
	byHeader.Client = byHeader.With(gate.SandboxHeader, "true")
	byMark := w.club.NewAgent(t, func(terms *account.Terms) { terms.Sandbox = true })
	byMark.Client = byMark.With(gate.SandboxHeader, "false")
	own := w.club.IDs["prp"]
	for _, agent := range []servertest.Agent{byMark, byHeader} {
		if w.club.IDs["prp"] = own; agent.GrantID == byMark.GrantID {
			w.club.IDs["prp"] = agent.Propose(t, tools.CustomersSave.Tool, `{"name": "Someone Else"}`).ID
		}
		var result struct {
			Sandbox  bool         `json:"sandbox"`
			Proposal api.Proposal `json:"proposal"`
		}
		// The real call will use this key too: sandbox keys are apart.
		reply := w.call(t, agent, w.example(), "first")
		if reply.Decode(t, &result); !result.Sandbox {
			t.Errorf("not marked as the sandbox's: %s", reply)
		}
		if w.Parks() {
			if p := w.club.Approve(t, result.Proposal.ID); p.Status != api.ProposalStatusExecuted || p.Sandbox == nil || p.Result == nil {
				t.Errorf("the sandbox's proposal, approved: %+v", p)
			}
		}
	}
}

// forReal makes the call, and then again with the same key.
func (w *walk) forReal(t *testing.T) {
	t.Helper()
	if !w.found(t, w.agent) {
		t.Error("search does not find it by its title")
	}
	before := snapshot(t, w.club)
	first := w.call(t, w.agent, w.example(), "first")
	if first.Result == nil || strings.HasPrefix(string(first.Result), `{"sandbox":true`) {
		t.Fatalf("its example gave %s", first)
	}
	after := snapshot(t, w.club)
	if changed := after != before; changed != (w.Tier == tool.TierWrite) {
		t.Errorf("a call of the tier %s changed the business: %t", w.Tier, changed)
	}
	if w.Tier == tool.TierRead {
		return
	}
	w.call(t, w.agent, w.example(), "-").Refused(t, problems.ErrIdempotencyKeyRequired)
	for _, replay := range []*servertest.Reply{
		w.agent.InvokeOnce(t, w.Tool, w.example(), "first"),
		w.agent.With("Idempotency-Key", "first").REST(t, w.Tool, strings.ReplaceAll(w.example(), `{"`, `{ "`)),
	} {
		if string(replay.Result) != string(first.Result) {
			t.Errorf("a replay gave %s, and the first call %s", replay, first)
		}
	}
	w.agent.InvokeOnce(t, tools.CustomersSave.Tool, `{"name": "Another Call"}`, "second").Decode(t, &api.Proposed{})
	w.call(t, w.agent, w.example(), "second").Refused(t, problems.ErrIdempotencyKeyReused)
	if snapshot(t, w.club) != after {
		t.Error("a replayed or reused key changed the business")
	}
	if w.Parks() {
		w.approve(t, first, after)
	}
}

func (w *walk) approve(t *testing.T, reply *servertest.Reply, before string) {
	t.Helper()
	var proposed api.Proposed
	reply.Decode(t, &proposed)
	if p := proposed.Proposal; p.Status != api.ProposalStatusPending || len(p.Effects) == 0 || strings.Contains(reply.Body, "_unsaved") {
		t.Errorf("the proposal is %s", reply)
	}
	w.club.Approve(t, proposed.Proposal.ID)
	p := servertest.Call(t, w.agent.Client, tools.ProposalsGet, api.ProposalsGetInput{ID: proposed.Proposal.ID}).Proposal
	if p.Status != api.ProposalStatusExecuted || p.Result == nil || p.DecidedAt == nil || snapshot(t, w.club) == before {
		t.Errorf("after approval the business is as it was, or the proposal is %+v", p)
	}
}
