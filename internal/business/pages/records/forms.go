package records

import (
	"github.com/a-h/templ"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/platform/console/actions"
	"example.com/lattice/internal/platform/ui"
	"example.com/lattice/internal/tool"
)

// MessageForm makes a form that emails whomever its fixed arguments name.
func MessageForm(form actions.Form, title string) actions.Form {
	form.Tool, form.Title, form.Button, form.Done = tools.CommunicationsSend.Tool, title, "Send", "The message is on its way."
	form.Groups, form.Hints = actions.Only("subject", "body"), map[string]string{"subject": ""}
	return form
}

// Answers gives each of a form's questions a field, within the argument answers.
// None is required of the browser, since staff may take the answers later.
func Answers(questions []api.Question) map[string][]actions.Member {
	members := make([]actions.Member, len(questions))
	for i, q := range questions {
		members[i] = actions.Member{Key: q.Key, Control: func(form *ui.Form, name string) templ.Component {
			return answer(form, ui.Field{Name: name, Label: q.Label}, q)
		}}
	}
	return map[string][]actions.Member{"answers": members}
}

func answer(form *ui.Form, field ui.Field, q api.Question) templ.Component {
	switch kind := tool.Value(q.Type); kind {
	case api.QuestionTypeConsent:
		return form.Checkbox(field)
	case api.QuestionTypeLongText:
		return form.Textarea(field)
	case api.QuestionTypeYesNo:
		return form.Select(field, actions.Optional([]ui.Option{{Value: "yes", Label: "Yes"}, {Value: "no", Label: "No"}}))
	case api.QuestionTypeChoice:
		return form.Select(field, actions.Optional(actions.Options(q.Options, func(o string) ui.Option { return ui.Option{Value: o, Label: o} })))
	default:
		field.Type = actions.InputType(string(kind))
		return form.Input(field)
	}
}
