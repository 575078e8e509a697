package proposal

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

// step returns the handler of a capability that can be a step of a group, or nil.
func (s *Service) step(id string) *tool.Handler {
	if h := s.gate.Handler(id); h != nil && h.Parks() && h.Tool != tools.ProposalsGroup.Tool && h.Role != tool.RoleVisitor {
		return h
	}
	return nil
}

// decodeGroup checks every step's arguments too, and rewrites them as decoded,
// so that two spellings of one group have one fingerprint.
func (s *Service) decodeGroup(arguments []byte) (any, error) {
	in, err := tools.ProposalsGroup.Decode(arguments)
	if err != nil {
		return nil, err
	}
	var faults []problem.Fault
	for i, step := range in.Steps {
		h := s.step(step.ID)
		if h == nil {
			faults = append(faults, problem.Fault{
				Path: fmt.Sprintf("/steps/%d/id", i), Expected: "a capability that needs approval, and is no group",
			})
			continue
		}
		decoded, err := h.Decode(step.Arguments)
		if err == nil {
			in.Steps[i].Arguments, err = tool.Encode(decoded)
		}
		if p, ok := errors.AsType[*problem.Problem](inStep(i, step.ID, err)); ok && len(p.Errors) > 0 {
			faults = append(faults, p.Errors...)
		} else if err != nil {
			return nil, err
		}
	}
	if faults != nil {
		return nil, problems.InvalidArguments("The steps have mistakes.").WithFaults(faults...)
	}
	return in, nil
}

// inStep says which step a problem is about.
func inStep(i int, id string, err error) error {
	p, ok := errors.AsType[*problem.Problem](err)
	if !ok {
		return err
	}
	located := *p
	located.Detail = fmt.Sprintf("Step %d (%s): %s", i+1, id, p.Detail)
	located.Errors = slices.Clone(p.Errors)
	for j, fault := range located.Errors {
		located.Errors[j].Path = fmt.Sprintf("/steps/%d/arguments%s", i, fault.Path)
	}
	return &located
}

// ProposalsGroup runs each step under that step's own rules, in the group's one transaction.
func (s *Service) ProposalsGroup(
	ctx context.Context, call *tool.Call, in api.ProposalsGroupInput,
) (out api.ProposalsGroupOutput, err error) {
	// Every step's rights are checked before any runs.
	handlers, inputs := make([]*tool.Handler, len(in.Steps)), make([]any, len(in.Steps))
	for i, step := range in.Steps {
		if handlers[i], inputs[i], err = s.gate.Prepare(call.Caller, step.ID, step.Arguments); err != nil {
			return out, inStep(i, step.ID, err)
		}
	}
	// A later step must see what an earlier one did, so none may stop at its effects.
	call.DryRun = false
	for i, h := range handlers {
		result, err := h.Run(ctx, call, inputs[i])
		if err != nil {
			return out, inStep(i, h.ID, err)
		}
		encoded, err := tool.Encode(result)
		if err != nil {
			return out, err
		}
		out.Steps = append(out.Steps, api.ProposalsGroupOutputStepsItem{ID: h.ID, Result: encoded})
	}
	return out, nil
}

// stakes returns the least role that may approve a call, and its risk. A group has those of its steps.
func (s *Service) stakes(h *tool.Handler, in any) (tool.Role, tool.Risk) {
	group, ok := in.(api.ProposalsGroupInput)
	if !ok {
		return h.Role, *h.Risk
	}
	role, reversible := h.Role, true
	var costs []string
	for _, step := range group.Steps {
		t := s.step(step.ID)
		if !role.Covers(t.Role) {
			role = t.Role
		}
		reversible = reversible && t.Risk.Reversible
		if !slices.Contains(costs, t.Risk.IfWrong) {
			costs = append(costs, t.Risk.IfWrong)
		}
	}
	return role, tool.Risk{Reversible: reversible, IfWrong: strings.Join(costs, " ")}
}
