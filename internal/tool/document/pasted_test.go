package document

import (
	"fmt"
	"strings"
	"testing"

	"example.com/lattice/internal/tool/problem"
)

func TestANoBreakSpaceIsNamedOnItsOwnLine(t *testing.T) {
	for text, want := range map[string]string{
		"name:_Acme\nseats: 8\n":                             "shop.yaml:1:6:",
		"seats: 8\nname:_Acme\nopen: true\n":                 "shop.yaml:2:6:",
		"seats: 8\nname:_Acme\n":                             "shop.yaml:2:6:",
		"name:_Acme\n":                                       "shop.yaml:1:6:",
		"name:_Acme\nseats:_8\n":                             "shop.yaml:1:6:",
		"rooms:\n__a: {seats: 1}\n":                          "shop.yaml:2:1:",
		"rooms: {a: {seats:_1}}\n":                           "shop.yaml:1:19:",
		"tags:\n  - a\n  -_b\nseats: 8\n":                    "shop.yaml:3:4:",
		"name: |\n  ```\n__run()\n  ```\nseats: 8\n":         "shop.yaml:3:1:",
		"name: |\n  Prix:_8\n  __code\nopen:_true\nseats: 8": "shop.yaml:4:6:",
	} {
		_, err := Parse("shop.yaml", []byte(strings.ReplaceAll(text, "_", "\u00a0")))
		if got := fmt.Sprint(err); !strings.HasPrefix(got, want) || !strings.Contains(got, "no-break space") {
			t.Errorf("%q gave %s", text, got)
		}
	}
}

func TestANoBreakSpaceIsNamedWhereItChangesAValuesType(t *testing.T) {
	source, err := Parse("shop.yaml", []byte("rooms:\n  a:\n    seats:\u00a01\n"))
	if err != nil {
		t.Fatal(err)
	}
	got := source.Locate([]problem.Fault{{Path: "/rooms/a"}}, "").Error()
	if !strings.Contains(got, "shop.yaml:3:11: this line has a no-break") {
		t.Errorf("got %s", got)
	}
}

func TestANoBreakSpaceInTextStaysAndIsNotBlamed(t *testing.T) {
	const text = "name: |\n  Prix:\u00a08\n  \u00a0\u00a0code\n"
	source, err := Parse("shop.yaml", []byte(text))
	if err != nil || source.Node.Content[1].Value != "Prix:\u00a08\n\u00a0\u00a0code\n" {
		t.Errorf("got %v", err)
	}
	_, err = Parse("shop.yaml", []byte(text+"seats: a: b\n"))
	if !strings.HasPrefix(fmt.Sprint(err), "shop.yaml:4:9: this is not valid YAML") {
		t.Errorf("got %v", err)
	}
}

func TestACodeFenceIsTakenOffOrNamed(t *testing.T) {
	for _, text := range []string{"```yaml\nseats: 8\n```\n", "```json\n{\"seats\": 8}\n```"} {
		source, err := Parse("shop.yaml", []byte(text))
		if err != nil || string(shop.JSON(source.Node)) != `{"seats":8}` || source.At("/seats").Line != 2 {
			t.Errorf("%q gave %v", text, err)
		}
	}
	_, err := Parse("shop.yaml", []byte("Here it is:\n```yaml\nseats: 8\n```\n"))
	if !strings.HasPrefix(fmt.Sprint(err), "shop.yaml:2:1: a code fence") {
		t.Errorf("got %v", err)
	}
}
