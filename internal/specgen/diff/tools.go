package diff

import (
	"cmp"
	"slices"

	"example.com/lattice/internal/specgen/spec"
)

// strictness lists each policy's values from the loosest. Anyone can be a visitor.
var strictness = map[string][]string{
	"credentials": {"none", "arguments", "grant"},
	"tier":        {"read", "write", "propose"},
	"role":        {"", "visitor", "staff", "manager", "owner"},
	"reach":       {"", "location", "business"},
}

// policy flags every change of a policy: a looser one lets more callers in, and a stricter one shuts some out.
func (c *changes) policy(subject, field, old, now string) {
	verdict := Breaking
	if slices.Index(strictness[field], now) < slices.Index(strictness[field], old) {
		verdict = Looser
	}
	c.addIf(old != now, verdict, subject, "%s was %s and is %s", field, cmp.Or(old, "unset"), cmp.Or(now, "unset"))
}

func (c *changes) tools(before, after *spec.Spec) {
	id := func(t *spec.Tool) string { return t.ID }
	pair(c, "", before.Tools(), after.Tools(), id, c.tool)
	// A new tool breaks nothing, but its policy is what a reviewer needs to see.
	known := index(before.Tools(), id)
	for _, t := range after.Tools() {
		if known[t.ID] != nil {
			continue
		}
		c.addIf(t.Capability, Safe, t.ID, "has tier %s, role %s and reach %s", t.Tier, t.Role, t.Reach)
		c.addIf(t.Capability && t.Public() && t.Tier != "read" && !t.Parks(), Looser, t.ID, "is new, and acts without approval")
		c.addIf(!t.Public() || !t.Module.Endpoint.Gated(), Looser, t.ID, "is new, and needs no grant")
	}
}

func (c *changes) tool(subject string, old, now *spec.Tool) {
	from, to := old.Module.Endpoint, now.Module.Endpoint
	if from.ID != to.ID {
		c.addIf(true, Breaking, subject, "moved from the endpoint %s to %s", from.ID, to.ID)
		c.policy(subject, "credentials", from.Credentials, to.Credentials)
	}
	c.policy(subject, "tier", old.Tier, now.Tier)
	c.policy(subject, "role", old.Role, now.Role)
	c.policy(subject, "reach", old.Reach, now.Reach)
	c.addIf(!old.Public() && now.Public(), Looser, subject, "grants can now reach it")
	c.addIf(old.Parks() && now.Immediate, Looser, subject, "it no longer waits for approval")
	c.addIf(old.Immediate && now.Parks(), Breaking, subject, "it now waits for approval")
	c.addIf(old.Name != "" && old.Name != now.Name, Breaking, subject, "the MCP tool %s is gone", old.Name)
	c.addIf(now.Name != "" && old.Name != now.Name, Safe, subject, "it is listed as the MCP tool %s", now.Name)
	if old.Risk != nil && now.Risk != nil {
		c.addIf(!old.Risk.Reversible && now.Risk.Reversible, Looser, subject, "people are now told that it can be undone")
		c.addIf(old.Risk.Reversible && !now.Risk.Reversible, Safe, subject, "people are now told that it cannot be undone")
	}
	// Every problem has the same form and says what to do, so a client can meet a new one.
	for _, code := range now.ProblemCodes {
		c.addIf(!slices.Contains(old.ProblemCodes, code), Safe, subject, "it can give the problem %s", code)
	}
	for _, code := range old.ProblemCodes {
		c.addIf(!slices.Contains(now.ProblemCodes, code), Safe, subject, "it no longer lists the problem %s", code)
	}
	c.accepts(subject, "", old.Input, now.Input)
}

// accepts compares x-accept, which published schemas do not show.
func (c *changes) accepts(subject, path string, old, now *spec.Schema) {
	if old == nil || now == nil {
		return
	}
	for _, kind := range old.Accept {
		c.addIf(!slices.Contains(now.Accept, kind), Breaking, subject, "the argument at %s no longer takes a %s", path, kind)
	}
	c.accepts(subject, path+"/*", old.Items, now.Items)
	c.accepts(subject, path+"/*", old.Values, now.Values)
	kept := index(now.Fields(), func(f spec.Field) string { return f.JSONName })
	for _, field := range old.Fields() {
		c.accepts(subject, path+"/"+field.JSONName, field.Schema, kept[field.JSONName].Schema)
	}
}
