package signup

import (
	"context"
	"errors"
	"strings"
	"sync"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/business/starters"
	"example.com/lattice/internal/tool"
)

func (d *dispatcher) SignupMode(ctx context.Context, call *tool.Call, in api.SignupModeInput) (api.SignupModeOutput, error) {
	out := api.SignupModeOutput{
		Mode: api.SignupModeOutputModeOpen, CardRequired: d.CardRequired(),
		ConciergeMode: api.SignupModeOutputConciergeMode(d.concierge.Mode()), DemoMode: api.SignupModeOutputDemoModeOn,
	}
	if d.settings.DemosOff {
		out.DemoMode = api.SignupModeOutputDemoModeOff
	}
	if d.settings.InviteOnly {
		out.Mode, out.WaitlistURL = api.SignupModeOutputModeInviteOnly, tool.Optional(d.settings.WaitlistURL)
		out.WaitlistOpen = out.WaitlistURL != nil
	}
	out.NextStep = d.firstStep()
	return out, nil
}

var starterList = sync.OnceValues(func() (list []api.StartersOutputStartersItem, err error) {
	for _, starter := range starters.All() {
		blueprint, err := tool.Encode(starter.For(starters.Options{}))
		if err != nil {
			return nil, err
		}
		list = append(list, api.StartersOutputStartersItem{
			Key: starter.Key, Title: starter.Title, Summary: starter.Summary, Blueprint: blueprint,
		})
	}
	return list, nil
})

func (d *dispatcher) Starters(ctx context.Context, call *tool.Call, in api.StartersInput) (api.StartersOutput, error) {
	list, err := starterList()
	return api.StartersOutput{Starters: list, NextStep: d.firstStep()}, err
}

func checkStarter(key string) error {
	if _, known := starters.Find(key); !known {
		return errors.New("one of " + strings.Join(starters.Keys(), ", "))
	}
	return nil
}
