package heard

import (
	"slices"
	"strings"
)

// Team is the people whom customers book.
type Team struct {
	People []Person
	// Size is how many there are, if a number was given, and Role what they were called.
	Size int
	Role string
}

// Person is a member of staff who was named.
type Person struct {
	Name, Title string
	// Does has the Terms of what they were said to do.
	Does []string
}

const mostPeople = 30

// hear takes the staff in a message, and marks their names as used.
func (team *Team) hear(t text, asked bool) {
	var named []Person
	var self []Person
	for i := 0; i < len(t); i++ {
		if t.is(i, "alone") && t.at(i+2).lower != "and" && !t.is(i+t.match(i, "alone"), "and") {
			team.Size = 1
		}
		team.hearSize(t, i)
		title, cued, loose := t.staffCue(i)
		people, end := t.people(i, loose || asked && i == 0)
		switch {
		case len(people) == 0:
			continue
		case t.follows(i, "remove") || t.is(end, "left"):
			team.People = slices.DeleteFunc(team.People, func(p Person) bool { return slices.ContainsFunc(people, p.is) })
			team.Size = 0
		case cued || asked || t.is(i, "title") && t[i].lower != "st" || t.isSubject(i, end) || slices.ContainsFunc(slices.Concat(named, team.People), people[0].is):
			for k := range people {
				if people[k].Title == "" {
					people[k].Title = title
				}
			}
			if last := &people[len(people)-1]; t.is(end, "works") {
				_, rest := t.around(end+1, clauseEnds)
				last.Does = append(last.Does, rest[:min(len(rest), 4)].skills()...)
			}
			named = append(named, people...)
		case t.follows(i, "i am") && len(people) == 1:
			self = people
		default:
			continue
		}
		t.usePeople(i, end, people)
		i = end - 1
	}
	if len(named) > 1 && t.holds("correction") && !t.holds("also", "left") {
		team.People = nil
	}
	if len(named) > 0 && !t.holds("with") && team.Size != 1 {
		self = nil
	}
	for _, p := range append(self, named...) {
		if k := slices.IndexFunc(team.People, p.is); k >= 0 {
			team.People[k].Does = append(team.People[k].Does, p.Does...)
		} else if len(team.People) < mostPeople {
			team.People = append(team.People, p)
		}
	}
}

// is reports whether two names are one person's: Sam, and Sam Lee.
func (p Person) is(other Person) bool {
	a, b := strings.ToLower(p.Name)+" ", strings.ToLower(other.Name)+" "
	return strings.HasPrefix(a, b) || strings.HasPrefix(b, a)
}

func (t text) usePeople(from, to int, people []Person) {
	for i := from; i < to; i++ {
		if t[i].kind == word && slices.ContainsFunc(people, func(p Person) bool {
			return slices.Contains(strings.Fields(strings.ToLower(p.Name)), strings.ToLower(t[i].raw))
		}) {
			t[i].used, t[i].stem = true, personStem
		}
	}
}

func (team *Team) hearSize(t text, i int) {
	size, ok := t[i].whole(1, mostPeople)
	for j := i + 1; ok && j <= i+2; j++ {
		if n, role := t.find(j, "role"); n > 0 && !t.is(j+n, "thing salon") {
			team.Size, team.Role, t[i].used = size, role, true
			return
		}
		ok = t.at(j).is(word) && !t.is(j, "stop", "thing salon", "currency")
	}
}

// staffCue reports whether what comes before i announces names. They may be in
// lower case if loose is set.
func (t text) staffCue(i int) (title string, cued, loose bool) {
	j := i
	for j > i-3 && (t.at(j-1).isMark(":-(,=") || slices.Contains([]string{"are", "is", "named", "called", "me", "and", "myself"}, t.at(j-1).lower)) {
		j--
	}
	if n := t.before(j, "role"); n > 0 {
		if _, title = t.find(j-n, "role"); title == "Team member" {
			title = ""
		}
		counted := t.at(j-n-1).kind == number
		comma := t.at(j).isMark(",")
		return title, !comma || counted || t.is(j-n-1, "article"), !comma && j < i || counted
	}
	if t.follows(i, "relation") || t.at(i-1).isMark(",") && t.follows(i-1, "relation") {
		return "", true, false
	}
	return "", t.follows(i, "with") || t.at(i-1).isMark(",(") && t.follows(i-1, "with"), t.before(i, "with") == 2 && t.is(i-1, "and")
}

// isSubject reports whether the names from i to end are said to work here.
func (t text) isSubject(i, end int) bool {
	if t.at(end - 1).isMark(")") {
		return t[i:end].holds("role", "service") && !t[i:end].has(number)
	}
	_, after := t.around(end, clauseEnds)
	if lead := t.at(end).lower; lead == "is" || lead == "are" {
		return t.is(end, "works") && after.holds("role")
	}
	if end-i == 1 && (t.is(end, "role") && t[end].stem == t[end].lower || t.is(end, "service") && (!t.at(end+1).is(word) || t.is(end+1, "and", "in"))) {
		// "Swimming coach" is a trade, and "Classic cuts" a service.
		return false
	}
	return t.is(end, "works") && t.at(end).lower != "on" && !after.has(amount) && !after.has(length) && (!t.is(end, "service") || !after.has(number))
}

// people reads a list of names from i, each with what may follow it in brackets.
func (t text) people(i int, loose bool) (people []Person, end int) {
	for end = i; len(people) < mostPeople; {
		n := t.personAt(i, loose)
		if n == 0 {
			break
		}
		p := Person{Name: titleCase(t[i : i+n].String())}
		if end = i + n; t.at(end).isMark("(") {
			aside := t.near(end, end+8)
			if k := slices.IndexFunc(aside, func(tok token) bool { return tok.isMark(")") }); k > 0 {
				_, p.Title = aside.find(k-aside.before(k, "role"), "role")
				p.Does, end = aside[:k].skills(), end+k+1
			}
		}
		people, i = append(people, p), end
		if t.at(i).isMark(",/") {
			i++
		}
		last := t.is(i, "and")
		if i = t.skip(i, "and"); i == end && !loose || len(people) > 1 && t.follows(end-n, "and") && !last {
			break
		}
	}
	return people, end
}

// personAt returns how many words of a name start at i.
func (t text) personAt(i int, loose bool) int {
	part := func(j int) bool {
		tok := t.at(j)
		firstName := tok.isCapital() && slices.Contains([]string{"will", "may", "mat"}, tok.lower) && !t.is(j+1, "speaker", "class")
		return firstName || tok.is(word) && len(tok.raw) < 30 && (tok.isCapital() || loose) && (len(tok.raw) < 4 || tok.raw != strings.ToUpper(tok.raw) || !tok.isCapital()) &&
			!t.is(j, "stop", "service", "role", "hint", "trade", "alike", "premises", "closed", "generic", "unbuilt", "relation", "left", "audience", "class", "check in")
	}
	start := i
	if t.is(i, "title") {
		i++
	}
	if !part(i) {
		return 0
	}
	for i++; i < start+3 && part(i) && (t[i].isCapital() || t[i].joined); {
		i++
	}
	// "Full groom $40" and "Thai massage" are no people.
	if next := t.at(i); next.is(amount) || next.is(length) || t.is(i, "service", "trade", "alike", "premises") && !t.is(i, "works") && !t.near(start-1, start).holds("and") {
		return 0
	}
	return i - start
}

// skills returns the Terms of what someone does, up to the next name.
func (t text) skills() []string {
	if k := slices.IndexFunc(t, token.isCapital); k > 1 {
		t = t[:k]
	}
	return t.terms()
}
