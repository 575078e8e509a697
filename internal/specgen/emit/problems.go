package emit

func (e *emitter) problems() {
	var c code
	c.line("// All is every problem type, in the spec's order.")
	c.line("var All = []*problem.Type{")
	for _, p := range e.Problems {
		c.line("Err%s,", p.GoName)
	}
	c.line("}")
	for _, p := range e.Problems {
		c.line("\n// Err%s is the type %s.", p.GoName, p.Code)
		c.line("var Err%s = &problem.Type{", p.GoName)
		c.line("Code: %q,\nStatus: %d,\nTitle: %s,", p.Code, p.Status, literal(p.Title))
		c.line("Meaning: %s,\nAction: %s,", literal(p.Meaning), literal(p.Action))
		c.lineIf(p.Retryable, "Retryable: true,")
		c.line("}\n")
		c.comment("%s returns a problem of the type %s. %s", p.GoName, p.Code, p.Meaning)
		members, with := "", ""
		if p.Members != nil {
			members, with = "members "+p.Members.GoType()+", ", ".With(members)"
		}
		c.line("func %s(%sformat string, args ...any) *problem.Problem {", p.GoName, members)
		c.line("return Err%s.New(format, args...)%s\n}", p.GoName, with)
	}
	e.goFile("problems/problems.go", "spec/problems.yaml and spec/problems", "Package problems has a constructor for each problem type.", &c)
}
