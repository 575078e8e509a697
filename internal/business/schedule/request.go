package schedule

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/tool/problem"
)

// RequestOptions is what a caller asks of an offer, apart from the time. A zero value means the offer's default.
type RequestOptions struct {
	Party, Minutes, Nights int
	// Resource and Staff are ids or keys, and Session is an id.
	Resource, Staff, Session string
	// Prefer is the id of a resource to choose if it is free.
	Prefer string
	// WaiveNotice allows a booking at any time until it would be over.
	WaiveNotice bool
}

// Request is RequestOptions that have been checked against the rules, with defaults filled in and keys replaced by ids.
type Request struct {
	*Rules
	RequestOptions
	// The assignees to choose among. Nil means that none is needed.
	resourceChoice, staffChoice []*assignee
}

// Request checks opts against every rule that does not depend on the time.
func (r *Rules) Request(opts RequestOptions) (*Request, error) {
	q, err := r.request(opts)
	if err != nil {
		return nil, err
	}
	q.Party = cmp.Or(opts.Party, r.Offer.MinParty)
	if err := cmp.Or(q.checkLength(), q.checkParty()); err != nil {
		return nil, err
	}
	if r.Shape() == api.ShapeSession {
		// The session has its room and coach already.
		q.resourceChoice, q.staffChoice = nil, nil
	}
	return q, nil
}

// NewSession is Request for scheduling a session of the offer, not for a seat in one. A session can be given any
// resource or member of staff at the location.
func (r *Rules) NewSession(opts RequestOptions) (*Request, error) {
	if r.Shape() != api.ShapeSession {
		return nil, Invalid("/offer", "an offer whose shape is session; "+r.Offer.Name+" is a "+r.Offer.Shape)
	}
	opts.Minutes = cmp.Or(opts.Minutes, r.Offer.Duration)
	return r.request(opts)
}

func (r *Rules) request(opts RequestOptions) (q *Request, err error) {
	if why := r.Withdrawn(); why != "" {
		return nil, never("%s.", why)
	}
	q = &Request{Rules: r, RequestOptions: opts}
	if q.resourceChoice, err = r.choice(r.resources, &q.Resource, r.Offer.ResourceKind != "",
		cmp.Or(r.Offer.ResourceKind, "resource")); err != nil {
		return nil, err
	}
	if q.staffChoice, err = r.choice(r.staff, &q.Staff, len(r.Offer.StaffIds) > 0, "member of staff"); err != nil {
		return nil, err
	}
	if r.Shape() != api.ShapeSession && q.resourceChoice == nil && q.staffChoice == nil {
		return nil, never("%s has neither a resourceKind nor staff to be booked with.", r.Offer.Name)
	}
	return q, nil
}

// choice returns the assignees that can serve the request. If ref is a key, it is replaced by the id.
func (r *Rules) choice(among []*assignee, ref *string, needed bool, noun string) ([]*assignee, error) {
	serving := slices.DeleteFunc(slices.Clone(among), func(h *assignee) bool { return !h.serves })
	if *ref != "" {
		h, ok := assigneeByRef(among, *ref)
		if !ok {
			return nil, problems.NotFound("%s has no %s with that id or key.%s", r.Location.Name, noun, r.alternatives(serving))
		}
		if !h.serves && r.Shape() != api.ShapeSession {
			return nil, never("%s cannot be booked for %s.%s", h.name, r.Offer.Name, r.alternatives(serving))
		}
		*ref = h.id
		return []*assignee{h}, nil
	}
	switch {
	case !needed:
		return nil, nil
	case len(serving) == 0:
		return nil, never("%s has no %s for %s.", r.Location.Name, noun, r.Offer.Name)
	}
	return serving, nil
}

func (r *Rules) alternatives(serving []*assignee) string {
	if len(serving) == 0 {
		return ""
	}
	keys := make([]string, len(serving))
	for i, h := range serving {
		keys[i] = h.key
	}
	return fmt.Sprintf(" %s can have: %s.", r.Offer.Name, some(keys))
}

func (q *Request) checkLength() error {
	o := q.Offer
	if q.Shape() != api.ShapeStay && q.Nights != 0 {
		return Invalid("/nights", "no nights: "+o.Name+" is not a stay")
	}
	switch q.Shape() {
	case api.ShapeStay:
		if q.Minutes != 0 {
			return Invalid("/duration", "nights in its place: "+o.Name+" is a stay")
		}
		if q.Nights = cmp.Or(q.Nights, o.MinNights); q.Nights < o.MinNights || q.Nights > o.MaxNights {
			return never("%s is for %d to %d nights.", o.Name, o.MinNights, o.MaxNights)
		}
	case api.ShapeSlot:
		lengths := Lengths(o.Duration, o.OtherDurations)
		if q.Minutes = cmp.Or(q.Minutes, o.Duration); !slices.Contains(lengths, q.Minutes) {
			return never("%s lasts %s minutes.", o.Name, strings.ReplaceAll(strings.Trim(fmt.Sprint(lengths), "[]"), " ", " or "))
		}
	case api.ShapeSession:
	}
	return nil
}

// Lengths returns the minutes that a slot can last, shortest first.
func Lengths(usual int, others []int) []int {
	return slices.Compact(slices.Sorted(slices.Values(append([]int{usual}, others...))))
}

// checkParty validates the party's size, and drops the resources that it does not fit.
func (q *Request) checkParty() error {
	o := q.Offer
	switch {
	case q.Party < o.MinParty:
		return never("%s is for parties of at least %d.", o.Name, o.MinParty)
	case o.MaxParty != nil && q.Party > *o.MaxParty:
		return never("%s is for parties of at most %d.", o.Name, *o.MaxParty)
	case q.Shape() == api.ShapeSession || q.resourceChoice == nil:
		return nil
	}
	largest := q.resourceChoice[len(q.resourceChoice)-1]
	q.resourceChoice = slices.DeleteFunc(q.resourceChoice, func(h *assignee) bool { return !h.takes(q.Party) })
	switch {
	case len(q.resourceChoice) > 0:
		return nil
	case q.Party <= largest.capacity:
		return never("No %s that could be had is given to a party of %d.", o.ResourceKind, q.Party)
	case q.Resource != "":
		return never("A party of %d is too large: %s takes %d.", q.Party, largest.name, largest.capacity)
	}
	return never("A party of %d is too large: the largest %s takes %d.", q.Party, o.ResourceKind, largest.capacity)
}

// Allows reports whether a session at p has the length, the room and the coach
// that the request could give it, and no conflict with the setup.
func (q *Request) Allows(p Placement) bool {
	among := func(choice []*assignee, id string) bool {
		_, ok := assigneeByRef(choice, id)
		return ok || choice == nil && id == ""
	}
	return p.Length() == q.Minutes && among(q.resourceChoice, p.ResourceID) && among(q.staffChoice, p.StaffID) && q.Conflict(p, 0) == ""
}

// AssigneeIDs returns the resources and staff whose holds the request depends on.
func (q *Request) AssigneeIDs() []string { return append(ids(q.resourceChoice), ids(q.staffChoice)...) }

func ids(assignees []*assignee) []string {
	all := make([]string, len(assignees))
	for i, h := range assignees {
		all[i] = h.id
	}
	return all
}

// never returns the refusal of a request that would fail at any time.
func never(format string, args ...any) error {
	return problems.NotBookable(api.NotBookableMembers{Nearest: []api.FreeTime{}}, format, args...)
}

// Invalid refuses the argument at path, saying what was expected there.
func Invalid(path, expected string) error {
	return problems.InvalidArguments("An argument does not fit.").WithFaults(problem.Fault{Path: path, Expected: expected})
}

// maxListed bounds the choices that a refusal names.
const maxListed = 12

// some lists the first few of words.
func some(words []string) string {
	if len(words) > maxListed {
		words = append(words[:maxListed:maxListed], "…")
	}
	return strings.Join(words, ", ")
}
