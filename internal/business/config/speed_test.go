package config_test

import (
	"fmt"
	"testing"

	"example.com/lattice/gen/db"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/starters"
	"example.com/lattice/internal/check/pgtest"
	"example.com/lattice/internal/tool"
)

// unchecked keeps the test's own checking of results against the spec out of a timing.
func unchecked(b *testing.B) {
	inspect := tool.Inspect
	tool.Inspect = nil
	b.Cleanup(func() { tool.Inspect = inspect })
}

func BenchmarkApplyStarter(b *testing.B) {
	unchecked(b)
	database, _ := pgtest.Private(b)
	for _, starter := range starters.All() {
		b.Run(starter.Key, func(b *testing.B) {
			arguments := `{"document":` + asJSON(b, starter.For(starters.Options{})) + `}`
			for b.Loop() {
				call(newBusinessIn(b, database), tools.ConfigApply, arguments)
			}
		})
	}
}

func BenchmarkApplyDocument(b *testing.B) {
	unchecked(b)
	database, _ := pgtest.Private(b)
	for _, n := range []int{100, 1000} {
		b.Run(fmt.Sprint(4*n, " items"), func(b *testing.B) {
			arguments := `{"document":{"locations":[{"key":"main","name":"Main","hours":{"mon":["09:00-17:00"]}}]` +
				`,"resources":` + repeated(n, `{"key":"r%d","name":"R","kind":"room"}`) +
				`,"staff":` + repeated(n, `{"key":"s%d","name":"S","hours":{"mon":["09:00-12:00"]}}`) +
				`,"timeOff":` + repeated(n, `{"staff":"s%d","start":"2027-04-01","end":"2027-04-02"}`) +
				`,"offers":` + repeated(n, `{"key":"o%[1]d","name":"O","resourceKind":"room","staff":["s%[1]d"],"price":100}`) + `}}`
			for b.Loop() {
				call(newBusinessIn(b, database), tools.ConfigApply, arguments)
			}
		})
	}
}

func BenchmarkRead(b *testing.B) {
	unchecked(b)
	business := newBusiness(b, club, `{"resources":`+repeated(48, `{"key":"r%d","name":"R","kind":"court","location":"main"}`)+`}`)
	for id, arguments := range map[string]string{
		tools.HoursGet.ID: `{}`, tools.CatalogGetOffer.ID: `{"id":"lesson"}`, tools.CatalogListOffers.ID: `{}`, tools.ConfigExport.ID: `{}`,
	} {
		b.Run(id, func(b *testing.B) {
			for b.Loop() {
				c := &tool.Call{Now: business.now, Caller: business.caller, DB: db.New(business.db.Scoped(business.caller.Scope()))}
				if _, err := registry.ByID(id).Serve(b.Context(), c, []byte(arguments)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
