// Package cases tests the code generated from the spec beside it. That code
// exists only in the overlay that TestGeneratedCode runs this package with.
package cases

import (
	"errors"
	"os"
	"strings"
	"testing"

	"example.com/lattice/gen/problems"
	"example.com/lattice/internal/check/decodetest"
	"example.com/lattice/internal/specgen/testdata/cases/gen/api"
	_ "example.com/lattice/internal/specgen/testdata/cases/gen/docs"
	"example.com/lattice/internal/specgen/testdata/cases/gen/tools"
	"example.com/lattice/internal/tool"
)

func TestEveryKeywordAgreesWithTheValidator(t *testing.T) {
	for _, subject := range decodetest.Tools(t, os.DirFS("."), tools.Endpoints, tools.Decoders) {
		t.Run(subject.Name, func(t *testing.T) { subject.Agree(t, 6000) })
	}
}

func TestEnumValuesHaveDistinctNames(t *testing.T) {
	if api.ZoneEtcGMTPlus1 != "Etc/GMT+1" || api.ZoneEtcGMTMinus1 != "Etc/GMT-1" || api.ZoneAddress != "Address" {
		t.Error("a constant has the wrong value")
	}
}

func TestValuesAreKept(t *testing.T) {
	const defaults = `"notify":true,"count":5`
	emoji := strings.Repeat("😀", 2000)
	for name, c := range map[string]struct{ sent, want string }{
		"absent":          {`{}`, `{` + defaults + `}`},
		"null":            {`{"note":null,"tags":null,"notify":null,"count":null}`, `{` + defaults + `}`},
		"empty":           {`{"note":"","tags":[]}`, `{"note":"","tags":[],` + defaults + `}`},
		"false and zero":  {`{"notify":false,"count":0}`, `{"notify":false,"count":0}`},
		"2,000 emoji":     {`{"note":"` + emoji + `"}`, `{"note":"` + emoji + `",` + defaults + `}`},
		"a large integer": {`{"count":9007199254740993}`, `{"notify":true,"count":9007199254740993}`},
		"with a point":    {`{"count":9007199254740993.0}`, `{"notify":true,"count":9007199254740993}`},
		"a large id":      {`{"id":9007199254740993}`, `{` + defaults + `,"id":"9007199254740993"}`},
		"an open object":  {`{"extra":{"n":9007199254740993}}`, `{` + defaults + `,"extra":{"n":9007199254740993}}`},
		"a default of NO": {`{"address":{}}`, `{` + defaults + `,"address":{"country":"NO"}}`},
	} {
		in, err := tools.Edit.Decode([]byte(c.sent))
		if got, _ := tool.Encode(in); err != nil || string(got) != c.want {
			t.Errorf("%s: got %.200s and %v, want %.200s", name, got, err, c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for name, c := range map[string]struct {
		sent string
		want error
	}{
		"2,001 emoji":                   {`{"note":"` + strings.Repeat("😀", 2001) + `"}`, problems.ErrInvalidArguments},
		"a repeated key":                {`{"count":1,"count":1}`, problems.ErrMalformedRequest},
		"a repeated key, escaped":       {`{"count":1,"c\u006funt":2}`, problems.ErrMalformedRequest},
		"a repeated key, open":          {`{"extra":{"a":1,"a":2}}`, problems.ErrMalformedRequest},
		"a repeated key, within quotes": {`{"address":"{\"floor\":1,\"floor\":2}"}`, problems.ErrInvalidArguments},
		"invalid UTF-8":                 {"{\"note\":\"\xff\"}", problems.ErrMalformedRequest},
		"half a surrogate pair":         {`{"note":"\ud83d"}`, problems.ErrMalformedRequest},
	} {
		if _, err := tools.Edit.Decode([]byte(c.sent)); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestExclusiveBoundsArePublishedAsInclusive(t *testing.T) {
	const want = `"positive":{"type":"integer","description":"Likewise.","minimum":1,"maximum":8}`
	if got := string(tools.Collections.InputSchema); !strings.Contains(got, want) {
		t.Errorf("the schema is %s", got)
	}
}

func TestYAMLStringsAreAsTyped(t *testing.T) {
	const want = `{"country":"NO","opens":"09:00","postcode":"0800","date":"2027-03-14"}`
	if got := string(tools.Edit.Examples[0].Arguments); got != `{"address":`+want+`}` {
		t.Errorf("the spec's example is %s", got)
	}
	const file = "country: NO\nopens: 09:00\npostcode: 0800\ndate: 2027-03-14\n"
	for _, text := range []string{file, "\ufeff" + strings.ReplaceAll(file, "\n", "\r\n")} {
		address, _, err := tools.AddressDocument.Read("address.yaml", []byte(text))
		if got, _ := tool.Encode(address); err != nil || string(got) != want {
			t.Errorf("%q: got %s and %v", text, got, err)
		}
	}
}
