package mcp

import (
	"bytes"
	stdjson "encoding/json"
	"net/http"
	"reflect"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
)

// FuzzParse holds the parser to two oracles: jsontext on what is valid, and
// encoding/json on where each part is. Whatever is sent, the reply is JSON.
func FuzzParse(f *testing.F) {
	for _, seed := range []string{
		`{"jsonrpc":"2.0","id":9007199254740993,"method":"tools/call","params":{"name":"echo","arguments":{"a":[1]},$META}}`,
		`{"params":{"uri":"a","cursor":null,"protocolVersion":"x","_meta":7},"\u0069d":"\u00e9","method":"resources\/read","jsonrpc":"2.0"}`,
		` {"jsonrpc" : "2.0" , "method" : "ping" , "params" : [ ] } `,
		`{"jsonrpc":"2.0","id":10,"method":"tools/call","params":{"name":"echo","arguments":{"a":{"b":true,"c":null}},$META}}`,
		`{"id":01}`, `{"id":1e2}`, `{"a":truer}`, `{"a":{"b":0,"b":0}}`, "{\"a\":\"\t\"}", `{"a" 1}`, `{"a":"`, `{"a":`, `{}x`,
		`{"jsonrpc":"2.0","id":1,"id":2}`, `[{}]`, `{"id":1.5}`, `{"a":}`, `{"a":1,}`, `{} {}`, `"$NOT_UTF8"`, ``,
	} {
		f.Add([]byte(shorthand.Replace(seed)))
	}
	handler := fixture()
	f.Fuzz(func(t *testing.T, body []byte) {
		sent := bytes.Clone(body)
		m, failure := parse(body)
		if !bytes.Equal(body, sent) {
			t.Fatalf("the body was changed to %q", body)
		}
		if skimmed := (message{}); skim(body, &skimmed) {
			if parsed, failure := parseAny(body); failure != nil || !reflect.DeepEqual(skimmed, parsed) {
				t.Fatalf("skimmed as %+v, but parsed as %+v, %v", skimmed, parsed, failure)
			}
		}
		if broken := failure != nil && failure.Code == CodeParseError; broken == jsontext.Value(body).IsValid() {
			t.Fatalf("the failure is %v, but the JSON's validity is %v", failure, broken)
		}
		if failure == nil {
			checkParts(t, body, m)
		}
		reply := post(handler, string(body))
		if reply.Code != http.StatusAccepted && !jsontext.Value(reply.Body.Bytes()).IsValid() || reply.Code >= 500 {
			t.Fatalf("the reply is %d %s", reply.Code, reply.Body)
		}
	})
}

func checkParts(t *testing.T, body []byte, m message) {
	members := func(object []byte) (parts map[string]stdjson.RawMessage) {
		_ = stdjson.Unmarshal(object, &parts) // What is not an object has no members.
		return parts
	}
	top := members(body)
	params := members(top["params"])
	meta := members(params["_meta"])
	for _, part := range []struct{ got, want []byte }{
		{m.id, top["id"]}, {m.method, top["method"]},
		{m.name, params["name"]}, {m.arguments, params["arguments"]}, {m.uri, params["uri"]},
		{m.cursor, params["cursor"]}, {m.protocolVersion, params["protocolVersion"]},
		{m.metaVersion, meta[MetaVersion]}, {m.capabilities, meta[MetaCapabilities]},
	} {
		if !bytes.Equal(part.got, part.want) {
			t.Fatalf("got the part %q, want %q", part.got, part.want)
		}
	}
}
