package config

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	"github.com/go-json-experiment/json"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/id"
)

// section is one list of the document, whose Items are stored as Rows.
type section[Row, Item any] struct {
	name api.ConfigSection
	// prefix starts the ids of its rows.
	prefix string
	rows   func(*setup) *[]Row
	items  func(*api.TenantDocument) *[]Item
	entry  func(*setup, *Row) entry
	// key returns the item's own key, if it has one.
	key func(*setup, *Item) string
	// keyless describes an item that has no key. It is nil in sections whose items must have one.
	keyless func(*setup, *Item) (keyless, bool)
	// blank returns a row and an item that have only their identity.
	blank func(tenantID, id, key string) (Row, Item)
	bind  func(*setup, *Row, *Item) binding
	// past loads ended rows by key, since a setup is loaded without them. It is nil in sections whose rows do not end.
	past func(*db.Queries, context.Context, []string) ([]Row, error)
	save func(context.Context, *db.Queries, []Row) error
}

// anySection is a section of any Row and Item.
type anySection interface {
	title() api.ConfigSection
	// adopt gives s its own copy of the rows, oldest first, and indexes them.
	adopt(s *setup)
	// keys returns the keys of the items that doc has.
	keys(s *setup, doc *api.TenantDocument) []string
	// recall adds to s the rows that are over but have these keys.
	recall(ctx context.Context, q *db.Queries, s *setup, keys []string) error
	merge(d *draft, doc *api.TenantDocument)
	export(s *setup, doc *api.TenantDocument, wanted func(entry) bool)
}

func (c section[Row, Item]) title() api.ConfigSection { return c.name }

func (c section[Row, Item]) adopt(s *setup) {
	rows := slices.Clone(*c.rows(s))
	slices.SortFunc(rows, func(a, b Row) int { return cmp.Compare(c.entry(s, &a).id, c.entry(s, &b).id) })
	*c.rows(s) = rows
	for i := range rows {
		c.enter(s, i)
	}
}

func (c section[Row, Item]) enter(s *setup, row int) {
	e := c.entry(s, &(*c.rows(s))[row])
	e.row = row
	s.enter(c.name, e)
}

// put replaces the row that has r's id, or adds r.
func (c section[Row, Item]) put(s *setup, r Row) {
	rows := c.rows(s)
	e, exists := s.find(c.name, c.entry(s, &r).id)
	if exists {
		(*rows)[e.row] = r
	} else {
		e.row, *rows = len(*rows), append(*rows, r)
	}
	c.enter(s, e.row)
}

func (c section[Row, Item]) recall(ctx context.Context, q *db.Queries, s *setup, keys []string) error {
	if c.past == nil || len(keys) == 0 {
		return nil
	}
	rows, err := c.past(q, ctx, keys)
	for _, r := range rows {
		c.put(s, r)
	}
	return err
}

func (c section[Row, Item]) merge(d *draft, doc *api.TenantDocument) {
	var changed []Row
	first := map[string]int{}
	for i, key := range c.keys(d.before, doc) {
		e, item := d.edit(fmt.Sprintf("/%s/%d", c.name, i)), (*c.items(doc))[i]
		if earlier, repeated := first[key]; repeated && key != "" {
			e.expect("key", "a key that no other item has: /%s/%d is the same item", c.name, earlier)
			continue
		}
		first[key] = i
		if row, differs := c.mergeItem(e, key, item); differs {
			changed = append(changed, row)
		}
	}
	if len(changed) > 0 {
		c.checkSize(d)
		d.writes = append(d.writes, func(ctx context.Context, q *db.Queries) error {
			// sqlc names a failed query in its error, but not a failed batch.
			if err := c.save(ctx, q, changed); err != nil {
				return fmt.Errorf("save %s: %w", c.name, err)
			}
			return nil
		})
	}
}

// mergeItem merges one item. It adds even a faulty one to the draft, so that references to it are not reported as faults too.
func (c section[Row, Item]) mergeItem(e *edit, key string, item Item) (Row, bool) {
	found, exists := e.before.find(c.name, key)
	var old Row
	if exists {
		old = (*c.rows(e.before))[found.row]
	} else {
		old, _ = c.blank(e.before.business.ID, id.New(c.prefix), key)
		c.bind(e.before, &old, &item).reset()
	}
	row := old
	was, is := c.bind(e.before, &old, &item), c.bind(e.after, &row, &item)
	e.isNew = !exists
	if is.merge(e); e.isNew && !e.sound(is.needed()...) {
		e.suspectKey(c.name, key)
	}
	c.put(e.after, row)
	return row, e.record(c.name, key, was, is)
}

// checkSize refuses to grow a section past the schema's maxItems, since its export could then not be applied.
func (c section[Row, Item]) checkSize(d *draft) {
	count := func(s *setup) (n int) {
		for i := range *c.rows(s) {
			if !c.entry(s, &(*c.rows(s))[i]).over {
				n++
			}
		}
		return n
	}
	if n, limit := count(d.after), maxItems()[c.name].MaxItems; n > limit && n > count(d.before) {
		d.edit("/"+string(c.name)).expect("",
			"at most %d %s in the whole business, counting those that are archived. Reuse the key of one of them", limit, c.name)
	}
}

type listSchema struct {
	MaxItems int `json:"maxItems"`
}

var maxItems = sync.OnceValue(func() map[api.ConfigSection]listSchema {
	var schema struct {
		Properties map[api.ConfigSection]listSchema `json:"properties"`
	}
	// The schema is generated, and a test reaches these limits.
	_ = json.Unmarshal(tools.TenantDocument.Schema, &schema)
	return schema.Properties
})

func (c section[Row, Item]) export(s *setup, doc *api.TenantDocument, wanted func(entry) bool) {
	if items := c.exportIf(s, func(e entry, _ *Row) bool { return wanted(e) }); len(items) > 0 {
		*c.items(doc) = items
	}
}

func (c section[Row, Item]) exportIf(s *setup, wanted func(entry, *Row) bool) []Item {
	var items []Item
	for _, row := range *c.rows(s) {
		if e := c.entry(s, &row); wanted(e, &row) {
			_, item := c.blank(s.business.ID, e.id, e.key)
			c.bind(s, &row, &item).export()
			items = append(items, item)
		}
	}
	return items
}

// batch is what a generated Save query returns.
type batch interface{ Exec(func(int, error)) }

// saveAll stores rows in one round trip.
func saveAll[Row, Params any, B batch](
	query func(*db.Queries, context.Context, []Params) B, params func(Row) Params,
) func(context.Context, *db.Queries, []Row) error {
	return func(ctx context.Context, q *db.Queries, rows []Row) (first error) {
		query(q, ctx, each(rows, params)).Exec(func(_ int, err error) { first = cmp.Or(first, err) })
		return first
	}
}

// each returns f of every value. The result is never nil.
func each[From, To any](values []From, f func(From) To) []To {
	results := make([]To, len(values))
	for i, value := range values {
		results[i] = f(value)
	}
	return results
}
