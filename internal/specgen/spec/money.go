package spec

import (
	"regexp"

	"example.com/lattice/internal/tool/document"
)

// IsMoney reports whether s is an amount, in minor units of the business's currency.
// The format is not published, since clients' validators warn of one that they do not know.
func (s *Schema) IsMoney() bool { return s.Format == "money" }

// Amounts returns the path of each amount within s: names with dots between them, passing through lists.
func (s *Schema) Amounts() (paths []string) {
	if s.Items != nil {
		return s.Items.Amounts()
	}
	for _, field := range s.Fields() {
		if field.IsMoney() {
			paths = append(paths, field.JSONName)
		}
		for _, inner := range field.Amounts() {
			paths = append(paths, field.JSONName+"."+inner)
		}
	}
	return paths
}

var soundsLikeMoney = regexp.MustCompile(`(?i)\b(minor units|cents|pence)\b`)

// CheckAmounts finds an argument that is described as money and not declared so. A person who typed 50 in its
// form would send 0.50. It is apart from Load, which must also read the spec as it was at an earlier commit.
func (s *Spec) CheckAmounts() error {
	var found document.Errors
	seen := map[document.Position]bool{}
	for _, t := range s.Tools() {
		t.Input.Walk(func(part *Schema) {
			if t.NeedsKey() && part.Type == "integer" && !part.IsMoney() && soundsLikeMoney.MatchString(part.Description) && !seen[part.Start] {
				seen[part.Start] = true
				found = append(found, part.Start.Errorf("this is described as money. Add format: money, so that a form takes it in the currency."))
			}
		})
	}
	return found.Err()
}
