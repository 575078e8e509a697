// Package diff says what a change to the spec means for clients.
package diff

import (
	"cmp"
	"fmt"
	"slices"

	"example.com/lattice/internal/specgen/spec"
)

// Verdict is how much a change matters.
type Verdict int

// The verdicts, from the gravest.
const (
	// Looser lets someone do what they could not, or do it without approval.
	Looser Verdict = iota
	// Breaking can make a client that works today fail.
	Breaking
	Safe
)

func (v Verdict) String() string { return [...]string{"looser", "breaking", "safe"}[v] }

// Change is one difference.
type Change struct {
	Verdict       Verdict
	Subject, Text string
}

func (c Change) String() string { return fmt.Sprintf("%-8s  %s: %s", c.Verdict, c.Subject, c.Text) }

type changes []Change

func (c *changes) addIf(given bool, verdict Verdict, subject, format string, args ...any) {
	if given {
		*c = append(*c, Change{verdict, subject, fmt.Sprintf(format, args...)})
	}
}

// Compare returns what changed, the gravest first. Wording is not compared.
func Compare(before, after *spec.Spec) ([]Change, error) {
	var c changes
	pair(&c, "endpoint ", before.Endpoints, after.Endpoints, func(e *spec.Endpoint) string { return e.ID }, c.endpoint)
	pair(&c, "problem ", before.Problems, after.Problems, func(p *spec.Problem) string { return p.Code }, c.problem)
	c.tools(before, after)
	c.typeNames(before, after)
	c.migrations(before.Migrations, after.Migrations)
	c.addIf(before.Scheme() != after.Scheme(), Breaking, "docs", "scheme was %s and is %s", before.Scheme(), after.Scheme())
	c.docs(before.DocsURI(), before.Anchors, after.Anchors)
	if err := c.schemas(before, after); err != nil {
		return nil, err
	}
	slices.SortFunc(c, func(a, b Change) int {
		return cmp.Or(cmp.Compare(a.Verdict, b.Verdict), cmp.Compare(a.Subject, b.Subject), cmp.Compare(a.Text, b.Text))
	})
	return slices.Compact(c), nil
}

// pair reports what was removed and added, and compares what is in both.
func pair[T any](c *changes, kind string, before, after []T, name func(T) string, compare func(subject string, before, after T)) {
	added := index(after, name)
	for _, old := range before {
		now, kept := added[name(old)]
		c.addIf(!kept, Breaking, kind+name(old), "removed")
		if kept {
			compare(kind+name(old), old, now)
		}
		delete(added, name(old))
	}
	for name := range added {
		c.addIf(true, Safe, kind+name, "added")
	}
}

func index[T any](all []T, name func(T) string) map[string]T {
	byName := map[string]T{}
	for _, each := range all {
		byName[name(each)] = each
	}
	return byName
}

func (c *changes) endpoint(subject string, old, now *spec.Endpoint) {
	for field, values := range map[string][2]string{
		"mcp": {old.MCP, now.MCP}, "rest": {old.REST, now.REST}, "problemText": {old.ProblemText, now.ProblemText},
	} {
		c.addIf(values[0] != values[1], Breaking, subject, "%s was %s and is %s", field, values[0], values[1])
	}
	c.addIf(now.MaxBody < old.MaxBody, Breaking, subject, "maxBody fell from %d to %d", old.MaxBody, now.MaxBody)
	c.addIf(now.MaxBody > old.MaxBody, Safe, subject, "maxBody rose from %d to %d", old.MaxBody, now.MaxBody)
	c.policy(subject, "credentials", old.Credentials, now.Credentials)
}

func (c *changes) problem(subject string, old, now *spec.Problem) {
	c.addIf(old.Status != now.Status, Breaking, subject, "status was %d and is %d", old.Status, now.Status)
	c.addIf(old.Retryable != now.Retryable, Breaking, subject, "retryable was %t and is %t", old.Retryable, now.Retryable)
}

func (c *changes) docs(uri string, before, after map[string]map[string]bool) {
	for page, anchors := range before {
		c.addIf(after[page] == nil, Breaking, uri+page, "removed")
		for anchor := range anchors {
			c.addIf(after[page] != nil && !after[page][anchor], Breaking, uri+page, "the heading #%s is gone", anchor)
		}
	}
	for page := range after {
		c.addIf(before[page] == nil, Safe, uri+page, "added")
	}
}
