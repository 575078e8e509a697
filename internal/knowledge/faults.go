package knowledge

import (
	"fmt"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/base/suggest"
	"example.com/lattice/internal/tool/document"
)

// mostHints bounds the search for near names, each of which reads every id.
const mostHints = 20

// checker gathers the faults of one file that its schema cannot express.
type checker struct {
	source document.Source
	faults document.Errors
}

func (c *checker) fault(pointer, format string, args ...any) {
	c.faults = append(c.faults, c.source.Errorf(pointer, format, args...))
}

// idSet is the ids of one list in a file.
type idSet struct {
	list  string
	ids   []string
	index map[string]int
}

// declare collects the ids of the list at the file's top, and reports any that repeats.
func declare[T any](c *checker, list string, items []T, id func(T) string) idSet {
	set := idSet{list: list, index: make(map[string]int, len(items))}
	for i, item := range items {
		if first, taken := set.index[id(item)]; taken {
			c.fault(fmt.Sprintf("/%s/%d/id", list, i), "the id %s is already used on line %d. Give each of the %s its own.",
				id(item), c.source.At(fmt.Sprintf("/%s/%d/id", list, first)).Line, list)
			continue
		}
		set.ids, set.index[id(item)] = append(set.ids, id(item)), i
	}
	return set
}

// refer checks a list of references. For a lone one, At falls back to its key.
func (c *checker) refer(set idSet, pointer string, ids ...string) {
	for i, id := range ids {
		if _, ok := set.index[id]; ok {
			continue
		}
		hint := ""
		if len(c.faults) < mostHints {
			hint = " " + suggest.Hint(id, set.ids)
		}
		c.fault(fmt.Sprintf("%s/%d", pointer, i), "%s is not listed under %s.%s", id, set.list, hint)
	}
}

func choiceID(choice api.BrandChoice) string { return choice.ID }

func (f brandFile) faults() document.Errors {
	c := &checker{source: f.source}
	topics := declare(c, "topics", f.Topics, func(t api.BrandTopic) string { return t.ID })
	goals := declare(c, "goals", f.Goals, choiceID)
	accounting := declare(c, "accounting", f.Accounting, choiceID)
	declare(c, "paths", f.Paths, func(p api.ProductPath) string { return p.ID })
	declare(c, "conflicts", f.Conflicts, func(s api.SourceConflict) string { return s.ID })

	for i, topic := range f.Topics {
		if strings.TrimSpace(topic.Title) == "" || strings.TrimSpace(topic.Fact) == "" {
			c.fault(fmt.Sprintf("/topics/%d", i), "the title or the fact of %s is blank. Write both.", topic.ID)
		}
	}
	c.refer(topics, "/overview", f.Overview...)
	for i, step := range f.NextSteps {
		c.refer(goals, fmt.Sprintf("/next_steps/%d/goals", i), step.Goals...)
		c.refer(topics, fmt.Sprintf("/next_steps/%d/topics", i), step.Topics...)
	}
	for i, path := range f.Paths {
		c.refer(goals, fmt.Sprintf("/paths/%d/goals", i), path.Goals...)
	}
	for i, conflict := range f.Conflicts {
		c.refer(topics, fmt.Sprintf("/conflicts/%d/topics", i), conflict.Topics...)
	}
	if f.Fit == nil {
		return c.faults
	}
	if len(f.Goals) == 0 || len(f.Accounting) == 0 {
		c.fault("/fit", "fit rules need values for a visitor to choose from. List both goals and accounting.")
	}
	for i, rule := range f.Fit.Rules {
		c.refer(goals, fmt.Sprintf("/fit/rules/%d/goal", i), rule.Goal...)
		c.refer(accounting, fmt.Sprintf("/fit/rules/%d/accounting", i), rule.Accounting...)
		if rule.Topic != nil {
			c.refer(topics, fmt.Sprintf("/fit/rules/%d/topic", i), *rule.Topic)
		}
	}
	return c.faults
}

// clashes returns the faults between files. Only a whole set can lack a default.
func clashes(files []brandFile, whole bool) (faults document.Errors) {
	claimed := map[string]document.Position{}
	claim := func(f brandFile, pointer, what, fix string) {
		if first, taken := claimed[what]; taken {
			faults = append(faults, f.source.Errorf(pointer, "%s is already taken at %s. %s", what, first, fix))
		} else {
			claimed[what] = f.source.At(pointer)
		}
	}
	hasDefault := false
	for _, f := range files {
		claim(f, "/id", "the brand id "+f.ID, "Give each brand its own.")
		for i, host := range f.Hosts {
			claim(f, fmt.Sprintf("/hosts/%d", i), "the host "+strings.ToLower(host), "List each host once.")
		}
		if f.isDefault() {
			hasDefault = true
			claim(f, "/default", "the place of default brand", "Keep default: true in one file.")
		}
	}
	if whole && len(files) > 1 && !hasDefault {
		faults = append(faults, files[0].source.Errorf("/default",
			"none of the %d brands is the default. Add default: true to one.", len(files)))
	}
	return faults
}

// CheckFile returns the faults of one brand file on its own, as a document.Errors.
func CheckFile(name string, data []byte) error {
	if len(data) > MaxFileSize {
		return document.Errors{document.Position{File: name}.Errorf("it is over the limit of %d MiB.", MaxFileSize>>20)}
	}
	brand, source, err := tools.BrandDocument.Read(name, data)
	if err != nil {
		return err
	}
	return brandFile{brand, source}.faults().Err()
}
