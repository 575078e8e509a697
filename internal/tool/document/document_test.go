package document

import (
	"errors"
	"net/url"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

var shop = ShapeOf([]byte(`{"type":"object","additionalProperties":false,"properties":{
	"name":{"type":"string"},"seats":{"type":"integer"},"open":{"type":"boolean"},
	"tags":{"type":"array","items":{"type":"string"}},
	"rooms":{"type":"object","additionalProperties":{"type":"object","properties":{"code":{"type":"string"},"seats":{"type":"integer"}}}}}}`))

func utf16(t *testing.T, order unicode.Endianness, text string) string {
	encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestHoweverAFileIsSaved(t *testing.T) {
	const want = `{"name":"Café\n😀\n","seats":8,"tags":["NO"]}`
	for name, text := range map[string]string{
		"shop.yaml": "name: |\n  Café\n  😀\nseats: 8\ntags: [NO]\n",
		"shop.json": "{\n\t\"name\": \"Caf\\u00e9\\n\\ud83d\\ude00\\n\",\n\t\"seats\": 8,\n\t\"tags\": [\"NO\"]\n}\n",
		"shop":      `{"name":"Café\n\ud83d\ude00\n","seats":8,"tags":["NO"]}`,
	} {
		crlf := strings.ReplaceAll(text, "\n", "\r\n")
		for form, saved := range map[string]string{
			"plain": text, "BOM": "\ufeff" + text, "CRLF": crlf,
			"UTF-16LE": utf16(t, unicode.LittleEndian, crlf), "UTF-16BE": utf16(t, unicode.BigEndian, text),
		} {
			source, err := Parse(name, []byte(saved))
			if err != nil {
				t.Errorf("%s, %s: %v", name, form, err)
			} else if got := string(shop.JSON(source.Node)); got != want {
				t.Errorf("%s, %s: got %s", name, form, got)
			}
		}
	}
}

func TestValuesTakeTheTypeThatIsDue(t *testing.T) {
	for text, want := range map[string]string{
		"":                                 `{}`,
		"# Nothing yet.\n---\n":            `{}`,
		"tags: [NO, 09:00, 0800, 1e3, on]": `{"tags":["NO","09:00","0800","1e3","on"]}`,
		"name: 2027-03-14":                 `{"name":"2027-03-14"}`,
		"name:":                            `{"name":null}`,
		"seats: 010":                       `{"seats":10}`,
		"seats: +9007199254740993":         `{"seats":9007199254740993}`,
		"seats: many":                      `{"seats":"many"}`,
		`seats: "8"`:                       `{"seats":"8"}`,
		"open: Yes":                        `{"open":true}`,
		"other: [1, true, x]":              `{"other":[1,true,"x"]}`,

		"name: &n 01\nseats: *n":                                        `{"name":"01","seats":1}`,
		"rooms: {a: &a {code: 01, seats: 2}, b: {<<: *a, seats: 4}}":    `{"rooms":{"a":{"code":"01","seats":2},"b":{"seats":4,"code":"01"}}}`,
		"<<: [{name: first}, {<<: {seats: 2}, name: second}]\nopen: no": `{"open":false,"name":"first","seats":2}`,
	} {
		source, err := Parse("shop.yaml", []byte(text))
		if err != nil {
			t.Errorf("%q: %v", text, err)
		} else if got := string(shop.JSON(source.Node)); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestMistakesHaveALine(t *testing.T) {
	bomb := "a: &a [x, x, x, x, x, x, x, x, x]\n"
	for name := 'b'; name <= 'z'; name++ {
		bomb += string(name) + ": &" + string(name) + " [" + strings.Repeat("*"+string(name-1)+",", 9) + "]\n"
	}
	for _, c := range []struct{ name, text, want string }{
		{"f.yaml", "a: 1\nname: Caf\xe9\n", "f.yaml:2: this is not UTF-8 text."},
		{"f.yaml", "a\x00:\x00", "f.yaml:1: this is not UTF-8 text."},
		{"f.yaml", "a: 1\nb: c: d\n", "f.yaml:2:5: this is not valid YAML"},
		{"f.yaml", "a: 1\nb: 2\na: 3\n", "f.yaml:3:1: a is already given on line 1."},
		{"f.yaml", "a: 1\n---\nb: 2\n", "f.yaml:2:1: a second document"},
		{"f.yaml", "a: {{name}}\n", "f.yaml:1:5: a key must be plain text."},
		{"f.yaml", "<<: 1\n", "f.yaml:1:5: only a mapping can be merged"},
		{"f.yaml", "a: &a [*a]\n", "f.yaml:1:4: this nests more than 64 levels deep, or contains itself."},
		{"f.yaml", bomb, "aliases repeat too much"},
		{"f.json", "{\n\"é\": 1,\n\"é\": 2}", "f.json:3:1: é is already given on line 2."},
		{"f.json", "{\n\"é\": tru}", "f.json:2:9: this is not valid JSON"},
		{"f.json", "{} {}", "f.json:1:3: this is not valid JSON: text follows"},
		{"f.json", strings.Repeat("[", 70) + strings.Repeat("]", 70), "f.json:1:66: this nests more than 64"},
	} {
		if _, err := Parse(c.name, []byte(c.text)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.40q: got %v, want %s", c.text, err, c.want)
		}
	}
}

func TestAt(t *testing.T) {
	source, err := Parse("f", []byte("rooms:\n  a/b:\n    - x\n    - seats: 1\n"))
	if err != nil {
		t.Fatal(err)
	}
	for pointer, want := range map[string]string{
		"": "f:1:1", "/rooms/a~1b": "f:2:3", "/rooms/a~1b/1/seats": "f:4:7", "/rooms/a~1b/0/missing": "f:3:7", "/rooms/a~1b/9": "f:2:3",
	} {
		if got := source.At(pointer).String(); got != want {
			t.Errorf("%q is at %s, want %s", pointer, got, want)
		}
	}
}

func TestFromQuery(t *testing.T) {
	for query, want := range map[string]string{
		"name=007&seats=2&open=true": `{"name":"007","open":true,"seats":2}`,
		"tags=a&tags=1":              `{"tags":["a","1"]}`,
		"tags=a":                     `{"tags":["a"]}`,
		`tags=["a"]`:                 `{"tags":"[\"a\"]"}`,
		"unknown=1":                  `{"unknown":"1"}`,
		"name=a&name=b":              "",
	} {
		values, _ := url.ParseQuery(query)
		if got, err := shop.FromQuery(values); string(got) != want || (err != nil) != (want == "") {
			t.Errorf("%s: got %s and %v, want %s", query, got, err, want)
		}
	}
}

// FuzzParse wants mistakes with their lines, or else JSON that reads back as itself.
func FuzzParse(f *testing.F) {
	f.Add([]byte("name: &n 01\nseats: *n\nrooms: {a: &a {code: x}, b: {<<: *a}}\ntags:\n  - |\n    text\n"))
	f.Add([]byte(`{"name":"\ud83d\ude00","seats":1e2,"tags":[null,true]}`))
	f.Add([]byte("\xff\xfea\x00:\x00 \x001\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		source, err := Parse("f", data)
		if errs, ok := errors.AsType[Errors](err); ok && errs[0].Line > 0 {
			return
		} else if err != nil {
			t.Fatalf("a mistake has no line: %v", err)
		}
		first := shop.JSON(source.Node)
		again, err := Parse("f.json", first)
		if err != nil {
			t.Fatalf("%s: %v", first, err)
		}
		if second := shop.JSON(again.Node); string(first) != string(second) {
			t.Fatalf("%s became %s", first, second)
		}
	})
}
