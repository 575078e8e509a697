package ui

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/base/money"
	"example.com/lattice/internal/tool/problem"
)

// SmallForm is the limit, in bytes, of a form that anyone may send.
const SmallForm = 64 << 10

// TokenField is the field in which a PostForm carries its session's token.
const TokenField = "_token"

// Form is what a person has typed, or is offered, and what is wrong with it. A
// field is named for its argument's path, with dots: /author/name is author.name.
type Form struct {
	url.Values
	// Problem is why the form was refused, if it was.
	Problem *problem.Problem
}

// NewForm returns an empty form.
func NewForm() *Form { return &Form{Values: url.Values{}} }

// ReadForm reads the body of a POST, of at most limit bytes, or the query of any
// other request. Files stay in r, for r.FormFile. Line breaks become \n.
func ReadForm(w http.ResponseWriter, r *http.Request, limit int64) (*Form, error) {
	values := r.URL.Query()
	if r.Method == http.MethodPost {
		r.Body = http.MaxBytesReader(w, r.Body, limit)
		err := cmp.Or(r.ParseForm(), r.ParseMultipartForm(limit))
		if _, over := errors.AsType[*http.MaxBytesError](err); over {
			return nil, problems.BodyTooLarge("The form is over the limit of %d KiB.", limit>>10)
		}
		if err != nil && !errors.Is(err, http.ErrNotMultipart) {
			return nil, problems.MalformedRequest("The form could not be read.")
		}
		values = r.PostForm
	}
	for _, list := range values {
		for i, value := range list {
			if !IsText(value) {
				return nil, problems.MalformedRequest("The form holds something that is not text.")
			}
			list[i] = strings.ReplaceAll(value, "\r\n", "\n")
		}
	}
	return &Form{Values: values}, nil
}

// IsText reports whether s can be stored or looked up: it is UTF-8, with no NUL.
func IsText(s string) bool { return utf8.ValidString(s) && !strings.ContainsRune(s, 0) }

// Text returns a field without the space around it.
func (f *Form) Text(name string) string { return strings.TrimSpace(f.Get(name)) }

// Int returns a field as a whole number. If it is none, the form gains a fault.
func (f *Form) Int(name string) int {
	n, err := strconv.Atoi(f.Text(name))
	if err != nil {
		f.Fault(name, "a whole number")
	}
	return n
}

// Money returns an amount typed in major units, in minor ones; an empty field is 0.
// If it is no amount, the form gains a fault.
func (f *Form) Money(name, currency string) int {
	minor, err := money.Parse(cmp.Or(f.Text(name), "0"), currency)
	if err != nil {
		f.Fault(name, err.Error())
	}
	return minor
}

// Fault notes what was expected of a field.
func (f *Form) Fault(name, expected string) {
	if f.Problem == nil {
		f.Problem = problems.InvalidArguments("Nothing was saved. Correct the form and send it again.")
	}
	f.Problem.Errors = append(f.Problem.Errors, problem.Fault{Path: "/" + strings.ReplaceAll(name, ".", "/"), Expected: expected})
}

// Err returns the form's problem, or nil.
func (f *Form) Err() error {
	if f.Problem == nil {
		return nil
	}
	return f.Problem
}

// Refuse reports whether err is a problem that the person can act on. If so it
// is kept, and the caller shows the form again.
func (f *Form) Refuse(err error) bool {
	p, ok := errors.AsType[*problem.Problem](err)
	if !ok || p.Status >= http.StatusInternalServerError {
		return false
	}
	f.Problem = p
	return true
}

// Status is the HTTP status of a page that shows the form.
func (f *Form) Status() int {
	if f.Problem == nil {
		return http.StatusOK
	}
	return f.Problem.Status
}

// ErrorOf returns a sentence on what is wrong with a field, or "".
func (f *Form) ErrorOf(name string) string {
	if f.Problem != nil {
		for _, fault := range f.Problem.Errors {
			if fieldOf(fault) == name {
				return "Expected " + fault.Expected + "."
			}
		}
	}
	return ""
}

func fieldOf(fault problem.Fault) string {
	return strings.ReplaceAll(strings.TrimPrefix(fault.Path, "/"), "/", ".")
}

func (f *Form) holds(name, value string) bool { return slices.Contains(f.Values[name], value) }
