package spec

import (
	"regexp"
	"slices"
)

var problemCode = regexp.MustCompile(`^[a-z][a-z0-9]*([-_][a-z0-9]+)*$`)

// readProblems reads spec/problems.yaml, and then the files in which parts of a service keep their own.
func (l *loader) readProblems() (all Named[*Problem]) {
	for _, file := range append([]string{"spec/problems.yaml"}, l.files("spec/problems", ".yaml")...) {
		all = append(all, readNamed[*Problem](l, file)...)
	}
	return all
}

func (l *loader) checkProblems(problems Named[*Problem]) {
	base := l.builtIn(ProblemSchema, "every failure is given in its form")
	for _, entry := range problems {
		p := entry.Value
		p.Code, p.GoName = entry.Name, GoName(entry.Name)
		l.problems[p.Code] = p
		l.spec.Problems = append(l.spec.Problems, p)
		if !problemCode.MatchString(p.Code) {
			l.errorf(p.Start, "a problem type is lower-case words joined by hyphens, such as not-found.")
			continue
		}
		l.claim(l.problemNames, "the problem type "+p.Code, p.Start, p.GoName, "Err"+p.GoName)
		if p.has("status") && !p.faulty && (p.Status < 400 || p.Status > 599) {
			l.errorf(p.Of("status"), "%d is not an error status. Use one from 400 to 599.", p.Status)
		}
		if p.Members == nil || !l.resolveObject(p.Members, p.GoName+"Members", "members") || base == nil {
			continue
		}
		for _, member := range p.Members.Fields() {
			if slices.ContainsFunc(base.Fields(), func(f Field) bool { return f.JSONName == member.JSONName }) {
				l.errorf(member.Start, "every problem has the member %s already. Rename this one.", member.JSONName)
			}
		}
	}
}

// builtIn returns a schema that the generator needs, or reports that it is gone.
func (l *loader) builtIn(name, why string) *Schema {
	s := l.schemas[name]
	if (s == nil || !s.faulty && s.Name != name) && !l.unread {
		l.errorf(positionOf("spec/schemas"), "there is no object schema %s, and %s. Restore it.", name, why)
	}
	return s
}

// resolveObject resolves a schema that must be a struct, and reports whether it is a sound one.
func (l *loader) resolveObject(s *Schema, name, field string) bool {
	l.resolve(s, name)
	if !s.faulty && !s.IsStruct() {
		s.faulty = true
		l.errorf(s.Start, "%s must be an object with properties at its root. Make this value one of its properties.", field)
	}
	return !s.faulty
}

// problemsOf resolves a list of problem codes.
func (l *loader) problemsOf(p *Place, codes []string) (problems []*Problem) {
	l.checkDistinct(p, "problems", codes)
	for i, code := range codes {
		if problem, ok := l.problems[code]; ok {
			problems = append(problems, problem)
		} else {
			missing(l, p.Of("problems", i), "problem type", code, l.problems)
		}
	}
	return problems
}
