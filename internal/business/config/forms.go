package config

import (
	"fmt"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/db"
	"example.com/lattice/internal/tool"
)

var forms = section[db.Form, api.FormConfig]{
	name: api.ConfigSectionForms, prefix: "frm",
	rows:  func(s *setup) *[]db.Form { return &s.forms },
	items: func(doc *api.TenantDocument) *[]api.FormConfig { return &doc.Forms },
	entry: func(_ *setup, r *db.Form) entry {
		return entry{id: r.ID, key: r.Key, name: r.Name, archived: r.Archived}
	},
	key: func(_ *setup, c *api.FormConfig) string { return c.Key },
	blank: func(tenantID, id, key string) (db.Form, api.FormConfig) {
		return db.Form{TenantID: tenantID, ID: id, Key: key}, api.FormConfig{Key: key}
	},
	bind: bindForm,
	save: saveAll((*db.Queries).FormSave, func(r db.Form) db.FormSaveParams { return db.FormSaveParams(r) }),
}

func bindForm(s *setup, r *db.Form, c *api.FormConfig) binding {
	return binding{
		archived: &r.Archived, clear: names(c.Clear),
		describe: func() string { return "form " + r.Name },
		fields: []field{
			nameField(&r.Name, &c.Name),
			text("description", &r.Description, &c.Description),
			records(s, "questions", "question", &r.Questions, &c.Questions, checkQuestion, showQuestion),
			archivedField(&r.Archived, &c.Archived),
		},
		settle: func(e *edit) {
			seen := map[string]bool{}
			for i, q := range c.Questions {
				if seen[q.Key] {
					e.expect(fmt.Sprintf("questions/%d/key", i), "a key that no other question on the form has")
				}
				seen[q.Key] = true
			}
		},
	}
}

// checkQuestion validates a question and drops its default values, so that equal questions are stored alike.
func checkQuestion(e *edit, at string, q api.Question) api.Question {
	switch isChoice := tool.Value(q.Type) == api.QuestionTypeChoice; {
	case isChoice && len(q.Options) == 0:
		e.expect(at+"/options", "the answers to choose from, because the type is choice")
	case !isChoice && len(q.Options) > 0:
		e.expect(at+"/type", "choice, because the question has options")
	case !isChoice:
		q.Options = nil
	}
	if tool.Value(q.Type) == api.QuestionTypeText {
		q.Type = nil
	}
	q.Required = tool.Optional(tool.Value(q.Required))
	return q
}

func showQuestion(q api.Question) string {
	about := []string{q.Key}
	if q.Options != nil {
		about = append(about, "one of "+strings.Join(q.Options, " / "))
	} else if q.Type != nil {
		about = append(about, strings.ReplaceAll(string(*q.Type), "_", " "))
	}
	if tool.Value(q.Required) {
		about = append(about, "required")
	}
	return q.Label + " (" + strings.Join(about, ", ") + ")"
}
