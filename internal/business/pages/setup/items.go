package setup

import (
	"cmp"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/unicode/norm"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/business/pages/records"
	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/console/actions"
	"example.com/lattice/internal/tool"
)

// item is what the items of every section have, with the whole of one as JSON.
type item struct {
	Key      string `json:"key"`
	Name     string `json:"name"`
	Archived bool   `json:"archived"`
	whole    jsontext.Value
}

func export(p *console.Page, archived bool, sections ...api.ConfigSection) (api.TenantDocument, error) {
	out, err := console.Call(p, tools.ConfigExport, api.ConfigExportInput{Sections: sections, IncludeArchived: &archived})
	return out.Document, err
}

// items returns the section's items by key, archived ones too.
func (k kind) items(p *console.Page) (map[string]item, error) {
	if err := p.Gate.Allowed(p.Caller, k.saves); err != nil {
		return nil, err
	}
	doc, err := export(p, true, k.section)
	if err != nil {
		return nil, err
	}
	var sections map[api.ConfigSection][]jsontext.Value
	data, err := tool.Encode(doc)
	err = cmp.Or(err, json.Unmarshal(data, &sections))
	items := map[string]item{}
	for _, whole := range sections[k.section] {
		it := item{whole: whole}
		err = cmp.Or(err, json.Unmarshal(whole, &it))
		items[it.Key] = it
	}
	return items, err
}

func (k kind) find(p *console.Page) (item, error) {
	items, err := k.items(p)
	it, ok := items[p.R.PathValue("key")]
	if err == nil && !ok {
		err = problems.NotFound("There is nothing in the setup with that key.")
	}
	return it, err
}

func (k kind) form(p *console.Page) actions.Form {
	form := actions.Form{Tool: k.saves, Button: "Save", Done: "Saved.", Back: linkTo(p, k.tab), Fixed: url.Values{}, Hints: k.hints}
	if k.saves == tools.ConfigApply.Tool {
		form.Within = []string{"document", string(k.section)}
	}
	return form
}

// fields gives a form the kind's fields. A business with one location is not asked which.
func (k kind) fields(p *console.Page, form actions.Form, whole jsontext.Value) (actions.Form, error) {
	form.Item, form.Groups, form.Omit = whole, k.groups, []string{"key", "archived"}
	all, err := records.Locations(p, false)
	if len(all) == 1 {
		form.Omit = append(form.Omit, "location", "locations")
	}
	if err == nil && k.tailor != nil {
		err = k.tailor(p, &form, whole)
	}
	return form, err
}

func (k kind) add(p *console.Page) (actions.Form, error) {
	form := k.form(p)
	items, err := k.items(p)
	if err != nil {
		return form, err
	}
	form.Title, form.New, form.Derived = "Add "+k.noun, true, "key"
	// Saving under a key that is taken would change that item instead.
	form.Complete = func(values url.Values) {
		if k.keyFrom != "" && !values.Has("key") {
			taken := map[string]bool{}
			for key := range items {
				taken[key] = true
			}
			values.Set("key", keyFor(values.Get(k.keyFrom), taken))
		}
	}
	return k.fields(p, form, jsontext.Value("{}"))
}

func (k kind) edit(p *console.Page) (actions.Form, error) {
	form := k.form(p)
	it, err := k.find(p)
	if err != nil {
		return form, err
	}
	form.Title, form.Complete, form.After = cmp.Or(it.Name, "Change "+k.noun), func(url.Values) {}, removal(p, k, it)
	form.Fixed.Set("key", it.Key)
	return k.fields(p, form, it.whole)
}

func (k kind) archive(archived bool) func(*console.Page) (actions.Form, error) {
	return func(p *console.Page) (actions.Form, error) {
		form := k.form(p)
		it, err := k.find(p)
		form.Button, form.Done = "Restore", "Restored."
		if archived {
			form.Button, form.Done = "Archive", "Archived."
		}
		form.Title, form.Groups = form.Button+" "+cmp.Or(it.Name, k.noun), []actions.Group{}
		form.Fixed = url.Values{"key": {it.Key}, "archived": {strconv.FormatBool(archived)}}
		return form, err
	}
}

// link is the address of a page about the kind, or "" if the person's role does not allow it.
func (k kind) link(p *console.Page, segments ...string) string {
	if p.Gate.Allowed(p.Caller, k.saves) != nil {
		return ""
	}
	return p.Path(append([]string{"setup", string(k.section)}, segments...)...)
}

var (
	accents  = regexp.MustCompile(`[\pM'’]+`)
	notInKey = regexp.MustCompile(`[^a-z0-9]+`)
)

// keyFor makes a key that is not taken from a name.
func keyFor(name string, taken map[string]bool) string {
	const maxLength = 40
	plain := notInKey.ReplaceAllString(strings.ToLower(accents.ReplaceAllString(norm.NFKD.String(name), "")), "-")
	base := cmp.Or(strings.Trim(plain[:min(len(plain), maxLength)], "-"), "item")
	key := base
	for n := 2; taken[key]; n++ {
		key = fmt.Sprintf("%s-%d", base, n)
	}
	return key
}
