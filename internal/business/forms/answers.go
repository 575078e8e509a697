package forms

import (
	"cmp"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"

	"example.com/lattice/gen/api"
	"example.com/lattice/internal/base/civil"
	"example.com/lattice/internal/base/suggest"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/decode"
	"example.com/lattice/internal/tool/problem"
)

// check returns the answers in the questions' order and in their normal forms,
// and every fault. A blank answer is none.
func check(questions []api.Question, given map[string]string) (answers []api.Answer, faults []problem.Fault) {
	keys := make([]string, len(questions))
	for i, q := range questions {
		keys[i] = q.Key
		value := strings.TrimSpace(given[q.Key])
		if value == "" && !Required(q) {
			continue
		}
		value, err := read(q, value)
		if err != nil {
			faults = append(faults, problem.Fault{Path: "/answers/" + q.Key, Expected: err.Error()})
		}
		answers = append(answers, api.Answer{Key: q.Key, Label: q.Label, Value: value})
	}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if !slices.Contains(keys, key) {
			expected := "the key of one of the form's questions. " + strings.TrimRight(suggest.Hint(key, keys), ".")
			faults = append(faults, problem.Fault{Path: "/answers/" + pointerEscapes.Replace(key), Expected: expected})
		}
	}
	return answers, faults
}

// Required reports whether a question must be answered. A consent must, unless it says otherwise.
func Required(q api.Question) bool {
	if q.Required != nil {
		return *q.Required
	}
	return tool.Value(q.Type) == api.QuestionTypeConsent
}

var (
	pointerEscapes = strings.NewReplacer("~", "~0", "/", "~1")
	number         = regexp.MustCompile(`^[-+]?(\d+|\d*[.,]\d+)$`)
	phone          = regexp.MustCompile(`^\D*(\d\D*){5,}$`)
	// unseen matches the marks that come with a pasted number.
	unseen = regexp.MustCompile(`\p{Cf}`)
	// A ticked box with no value of its own is sent as "on".
	yesOrNo = map[string]string{"yes": "yes", "y": "yes", "true": "yes", "on": "yes", "no": "no", "n": "no", "false": "no"}
)

// read returns an answer's normal form. Its error reads after "expected ".
func read(q api.Question, value string) (string, error) {
	switch cmp.Or(tool.Value(q.Type), api.QuestionTypeText) {
	case api.QuestionTypeNumber:
		return value, expect(number.MatchString(value), "a number")
	case api.QuestionTypeDate:
		_, err := civil.ParseDate(value)
		return value, err
	case api.QuestionTypeEmail:
		return value, decode.Email(value)
	case api.QuestionTypePhone:
		value = unseen.ReplaceAllString(value, "")
		return value, expect(phone.MatchString(value), "a phone number")
	case api.QuestionTypeYesNo:
		value = yesOrNo[strings.ToLower(value)]
		return value, expect(value != "", "yes or no")
	case api.QuestionTypeConsent:
		return "yes", expect(yesOrNo[strings.ToLower(value)] == "yes", "yes: this must be agreed to")
	case api.QuestionTypeChoice:
		if slices.Contains(q.Options, value) {
			return value, nil
		}
		if i := slices.IndexFunc(q.Options, func(option string) bool { return strings.EqualFold(strings.TrimSpace(option), value) }); i >= 0 {
			return q.Options[i], nil
		}
		return value, errors.New("one of: " + strings.Join(q.Options, ", "))
	default:
		return value, expect(value != "", "an answer")
	}
}

func expect(ok bool, expected string) error {
	if ok {
		return nil
	}
	return errors.New(expected)
}
