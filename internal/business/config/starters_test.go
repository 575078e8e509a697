package config_test

import (
	"fmt"
	"testing"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/starters"
	"example.com/lattice/internal/check/pgtest"
)

func TestStartersAreBookableAsTheyStand(t *testing.T) {
	t.Parallel()
	database := pgtest.New(t)
	for _, starter := range starters.All() {
		t.Run(starter.Key, func(t *testing.T) {
			b := newBusinessIn(t, database)
			doc := starter.For(starters.Options{Timezone: "Pacific/Auckland", Currency: "NZD"})
			applied := b.apply(asJSON(t, doc))
			if len(applied.Warnings) > 0 || len(applied.Timetable) != len(doc.Series) {
				t.Errorf("%d of %d series have sessions; warnings: %q", len(applied.Timetable), len(doc.Series), applied.Warnings)
			}
			for _, offer := range doc.Offers {
				free := call(b, tools.AvailabilitySearch, fmt.Sprintf(`{"offer":%q,"from":"2027-03-08","to":"2027-03-14"}`, offer.Key)).Items
				if len(free) == 0 {
					t.Errorf("%s has no free time in a whole week", offer.Key)
					continue
				}
				b.book(offer.Key, "", free[0].Start.Format("2006-01-02T15:04"), "Sam Lee")
			}
		})
	}
}
