package knowledge

import (
	"context"
	"slices"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

// fitLevels runs from the most favourable to the least.
var fitLevels = []api.FitLevel{api.FitLevelLikely, api.FitLevelCheck, api.FitLevelUnlikely}

// AssessFit gives the note of every rule that matches the visitor's answers.
func (b *Brand) AssessFit(_ context.Context, call *tool.Call, in api.AssessFitInput) (api.AssessFitOutput, error) {
	if err := checkChosen(chosen{b.goals(), in.Goal}, chosen{b.accounting(), in.Accounting}); err != nil {
		return api.AssessFitOutput{}, err
	}
	out := api.AssessFitOutput{Fit: api.FitLevelCheck, Links: b.stepsTowards(in.Goal), Disclaimer: b.data.Fit.Disclaimer}
	for _, rule := range b.data.Fit.Rules {
		if !admits(rule.Goal, in.Goal) || !admits(rule.Accounting, in.Accounting) ||
			!admits(rule.ActiveABN, in.ActiveABN) || !admits(rule.GSTRegistered, in.GSTRegistered) {
			continue
		}
		note := api.AssessFitOutputNotesItem{Fit: rule.Fit, Note: rule.Note, TopicID: rule.Topic}
		if rule.Topic != nil {
			t := b.byID[*rule.Topic]
			note.Sources, note.Caution = t.Sources, t.review(call.Now).Caution
		}
		if len(out.Notes) == 0 || slices.Index(fitLevels, rule.Fit) > slices.Index(fitLevels, out.Fit) {
			out.Fit = rule.Fit
		}
		out.Notes = append(out.Notes, note)
	}
	return out, nil
}

func admits[T comparable](listed []T, answer T) bool {
	return len(listed) == 0 || slices.Contains(listed, answer)
}

// GetNextSteps gives the steps towards a goal, or the general ones.
func (b *Brand) GetNextSteps(_ context.Context, _ *tool.Call, in api.GetNextStepsInput) (api.GetNextStepsOutput, error) {
	out := api.GetNextStepsOutput{Goals: b.data.Goals}
	if in.Goal != nil {
		out.Steps = b.stepsTowards(*in.Goal)
		return out, checkChosen(chosen{b.goals(), *in.Goal})
	}
	if out.Steps = b.steps(isGeneral); len(out.Steps) == 0 {
		out.Steps = b.steps(func(api.BrandStep) bool { return true })
	}
	return out, nil
}

// ComparePaths gives the brand's three paths.
func (b *Brand) ComparePaths(context.Context, *tool.Call, api.ComparePathsInput) (api.ComparePathsOutput, error) {
	return api.ComparePathsOutput{Paths: b.data.Paths}, nil
}

// GetSourceConflicts gives the brand's unresolved conflicts.
func (b *Brand) GetSourceConflicts(context.Context, *tool.Call, api.GetSourceConflictsInput) (api.GetSourceConflictsOutput, error) {
	return api.GetSourceConflictsOutput{Conflicts: b.data.Conflicts}, nil
}

func isGeneral(step api.BrandStep) bool { return len(step.Goals) == 0 && len(step.Topics) == 0 }

func (b *Brand) stepsTowards(goal string) []api.NextStep {
	return b.steps(func(step api.BrandStep) bool { return isGeneral(step) || slices.Contains(step.Goals, goal) })
}

// stepsAfter puts the topic's own steps before the general ones.
func (b *Brand) stepsAfter(t *topic) []api.NextStep {
	own := b.steps(func(step api.BrandStep) bool { return slices.Contains(step.Topics, t.ID) })
	return append(own, b.steps(isGeneral)...)
}

func (b *Brand) steps(keep func(api.BrandStep) bool) (steps []api.NextStep) {
	for _, step := range b.data.NextSteps {
		if keep(step) {
			steps = append(steps, api.NextStep{Title: step.Title, Detail: step.Detail, URL: step.URL})
		}
	}
	return steps
}

// chosen is the value that a caller sent for one of the brand's lists.
type chosen struct {
	choices
	value string
}

func checkChosen(arguments ...chosen) error {
	var faults []problem.Fault
	for _, c := range arguments {
		ids := c.ids()
		if slices.Contains(ids, c.value) {
			continue
		}
		if err := screen(c.value); err != nil {
			return err
		}
		fault := problem.Fault{Path: "/" + c.argument, Expected: "one of " + strings.Join(ids, ", ")}
		if len(ids) == 0 {
			fault.Expected = "nothing here, since this brand lists no values"
		}
		faults = append(faults, fault)
	}
	if len(faults) > 0 {
		return problems.InvalidArguments("A value is not one that this brand lists.").WithFaults(faults...)
	}
	return nil
}
