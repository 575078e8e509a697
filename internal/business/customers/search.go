package customers

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/tool"
)

// How many names are read from each range of an index, to be compared with a query.
const (
	maxCandidates = 50
	maxNeighbours = 25
)

var phoneLike = regexp.MustCompile(`^[-+(). /]*(\d[-+(). /]*){3,}$`)

// CustomersSearch finds customers by email, phone or name.
func (Handlers) CustomersSearch(ctx context.Context, call *tool.Call, in api.CustomersSearchInput) (api.CustomersSearchOutput, error) {
	rows, err := search(ctx, call, oneLine(tool.Value(in.Query)), *in.Limit)
	results := make([]api.Customer, min(len(rows), *in.Limit))
	for i := range results {
		results[i] = view(call, rows[i])
	}
	return api.CustomersSearchOutput{Results: results}, err
}

// search tries each way of reading the query until one finds somebody. All but
// the last read a bounded range of a B-tree, so the number of customers does not matter.
func search(ctx context.Context, call *tool.Call, query string, limit int) ([]db.Customer, error) {
	q := call.DB
	asked := withKeys(db.Customer{Name: query, Email: query, Phone: query})
	byEmail := func() ([]db.Customer, error) {
		rows, err := q.CustomerSearchEmail(ctx, db.CustomerSearchEmailParams{Prefix: asked.EmailKey, Most: limit})
		rows, err = withCards(ctx, call, db.CardSearchParams{EmailKey: &asked.EmailKey}, rows, err)
		slices.SortStableFunc(rows, func(a, b db.Customer) int { return cmp.Compare(a.EmailKey, b.EmailKey) })
		return rows, err
	}
	byPhone := func() ([]db.Customer, error) {
		key := phonesOf(call.Tenant).searchKey(query)
		rows, err := q.CustomerSearchPhone(ctx, db.CustomerSearchPhoneParams{Prefix: key, Most: limit})
		return withCards(ctx, call, db.CardSearchParams{PhoneKey: &key}, rows, err)
	}
	byStart := func() ([]db.Customer, error) {
		rows, err := q.CustomerSearchName(ctx, db.CustomerSearchNameParams{NameKey: asked.NameKey, SurnameKey: asked.SurnameKey, Most: limit})
		rows, err = withCards(ctx, call, db.CardSearchParams{NameKey: &asked.NameKey, SurnameKey: &asked.SurnameKey}, rows, err)
		return nearestFirst(rows, asked.NameKey), err
	}
	byLikeness := func() ([]db.Customer, error) { return alikeNames(ctx, call, asked) }
	bySpelling := func() ([]db.Customer, error) {
		rows, err := q.CustomerSearchSpelling(ctx, db.CustomerSearchSpellingParams{NameKey: asked.NameKey, Most: maxCandidates})
		rows, err = withCards(ctx, call, db.CardSearchParams{Spelling: &asked.NameKey}, rows, err)
		return nearestFirst(rows, asked.NameKey), err
	}

	ways := []func() ([]db.Customer, error){byStart, byEmail, byLikeness, bySpelling}
	switch {
	case query == "":
		newest, err := q.CustomerListNewest(ctx, limit)
		rows := make([]db.Customer, len(newest))
		for i, c := range newest {
			rows[i] = ofVisible(c)
		}
		return rows, err
	case strings.Contains(query, "@"):
		return byEmail()
	case phoneLike.MatchString(query):
		ways = []func() ([]db.Customer, error){byPhone, byStart}
	}
	for _, way := range ways {
		if rows, err := way(); err != nil || len(rows) > 0 {
			return rows, err
		}
	}
	return nil, nil
}

// alikeNames finds names that sound like the one asked, or are a slip or two from it.
func alikeNames(ctx context.Context, call *tool.Call, asked db.Customer) ([]db.Customer, error) {
	length := utf8.RuneCountInString(asked.NameKey)
	within := func(rows []db.Customer, allowed int) []db.Customer {
		return slices.DeleteFunc(rows, func(c db.Customer) bool { return slips(asked.NameKey, c.NameKey) > allowed })
	}
	sounding, err := call.DB.CustomerSearchSound(ctx, db.CustomerSearchSoundParams{Sound: asked.NameSound, Most: maxCandidates})
	if err != nil {
		return nil, err
	}
	around := db.CustomerSearchNeighboursParams{NameKey: asked.NameKey, SurnameKey: asked.SurnameKey, Most: maxNeighbours}
	if call.LocationID != "" {
		// At a quiet location, the next name that can be seen may be all the other customers away.
		around.NameStart, around.SurnameStart = fmt.Sprintf("%.1s", asked.NameKey), fmt.Sprintf("%.1s", asked.SurnameKey)
	}
	near, err := call.DB.CustomerSearchNeighbours(ctx, around)
	return nearestFirst(append(within(sounding, (length+1)/2), within(near, min(2, length/4))...), asked.NameKey), err
}

// nearestFirst sorts customers by how near their names are to a query, and drops repeats.
func nearestFirst(rows []db.Customer, query string) []db.Customer {
	distance := make(map[string]int, len(rows))
	for _, c := range rows {
		if c.NameKey != query {
			distance[c.ID] = 1 + slips(query, c.NameKey)
		}
	}
	slices.SortFunc(rows, func(a, b db.Customer) int {
		return cmp.Or(cmp.Compare(distance[a.ID], distance[b.ID]), cmp.Compare(a.NameKey, b.NameKey), cmp.Compare(a.ID, b.ID))
	})
	return slices.CompactFunc(rows, func(a, b db.Customer) bool { return a.ID == b.ID })
}

// slips returns the sum of the edit distances from each word of a query to the nearest word of a name.
func slips(query, name string) (total int) {
	for asked := range strings.SplitSeq(query, " ") {
		least := len(asked) + len(name)
		for word := range strings.SplitSeq(name, " ") {
			least = min(least, levenshtein.ComputeDistance(asked, word))
		}
		total += least
	}
	return total
}
