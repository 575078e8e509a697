package docs_test

import (
	"errors"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/problems"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
	"example.com/lattice/internal/platform/remote"
	"example.com/lattice/internal/tool"
	"example.com/lattice/internal/tool/problem"
)

// reader copies examples from the pages and sends them, with its own ids in place of the spec's.
type reader struct {
	*servertest.Server
	key string
	own map[string]string
}

// ways sends an example by the label of its tab. Each returns the result, or the problem.
var ways = map[string]func(r reader, t *testing.T, note, code string) (jsontext.Value, error){
	"lattice call": func(r reader, t *testing.T, _, code string) (jsontext.Value, error) {
		// The shell splits the words, and the command's own client sends them.
		words := strings.Split(r.shell(t, `lattice() { printf '%s\0' "$@"; }; `+code), "\x00")
		client, err := remote.New(words[1], r.key)
		if err != nil || len(words) != 5 || words[0] != "call" {
			t.Fatalf("%q is no call: %v", words, err)
		}
		return client.Call(t.Context(), words[2], jsontext.Value(words[3]))
	},
	"curl": func(r reader, t *testing.T, _, code string) (jsontext.Value, error) {
		body, status, _ := strings.Cut(r.shell(t, code+` --silent --noproxy '*' --write-out '\n%{http_code}'`), "\n")
		if status != "200" {
			return nil, decoded[*problem.Problem](t, []byte(body))
		}
		return jsontext.Value(body), nil
	},
	"MCP": func(r reader, t *testing.T, note, code string) (jsontext.Value, error) {
		client := r.Client
		if strings.Contains(note, "Bearer") {
			client = r.Bearer(r.key)
		}
		reply := client.Do(t, http.MethodPost, strings.TrimPrefix(strings.Fields(note)[1], r.URL), code)
		result := decoded[struct {
			Result struct{ StructuredContent jsontext.Value }
		}](t, []byte(reply.Body)).Result.StructuredContent
		if failed := decoded[struct{ Error *problem.Problem }](t, result); failed.Error != nil {
			return nil, failed.Error
		}
		return result, nil
	},
}

func decoded[T any](t *testing.T, data []byte) (value T) {
	t.Helper()
	if err := json.Unmarshal(data, &value, json.MatchCaseInsensitiveNames(true)); err != nil {
		t.Fatalf("%v, in %s", err, data)
	}
	return value
}

func (r reader) shell(t *testing.T, script string) string {
	t.Helper()
	command := exec.CommandContext(t.Context(), "sh", "-c", script)
	command.Env, command.Stderr = append(os.Environ(), remote.KeyVariable+"="+r.key), t.Output()
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v", script, err)
	}
	return string(out)
}

var panels = regexp.MustCompile(`(?s)<label for="example[^>]*>([^<]*)</label><div>(.*?)<pre[^>]*>(.*?)</pre>`)

// try sends each example on a tool's page in one way, and shows the outcomes to check.
func (r reader) try(t *testing.T, way string, called *tool.Tool, check func(jsontext.Value, error) error) {
	t.Helper()
	sent := 0
	for _, panel := range panels.FindAllStringSubmatch(r.Get(t, "/docs/tools/"+called.ID).Body, -1) {
		if panel[1] != way {
			continue
		}
		code := textOf(panel[3])
		for theirs, ours := range r.own {
			code = strings.ReplaceAll(code, theirs, ours)
		}
		if err := check(ways[way](r, t, textOf(panel[2]), code)); err != nil {
			t.Errorf("%s\n%v", code, err)
		}
		sent++
	}
	if sent != len(called.Examples) {
		t.Errorf("%s has %d examples as %s, want %d", called.ID, sent, way, len(called.Examples))
	}
}

func succeeds(_ jsontext.Value, err error) error { return err }

const exampleID = "_1k4v7c2m9qa8xw3e5r6t"

// forLaterExamples adds to the club what examples other than a tool's first refer to.
const forLaterExamples = `{"document": {
	"staff": [{"key": "jordan", "name": "Jordan", "locations": ["main"]}],
	"resources": [{"key": "room-1", "name": "Room 1", "kind": "room", "location": "main", "capacity": 2}],
	"offers": [{"key": "double-room", "name": "Double room", "shape": "stay", "locations": ["main"], "resourceKind": "room", "price": 14000}]}}`

func TestEveryExampleRunsAsItIsShown(t *testing.T) {
	t.Parallel()
	for way := range ways {
		t.Run(way, func(t *testing.T) {
			t.Parallel()
			s := servertest.Start(t)
			club := s.NewClub(t)
			agent := club.NewAgent(t)
			r := reader{s, agent.Key, map[string]string{"prp" + exampleID: agent.Propose(t, tools.CustomersSave.Tool, club.Example(tools.CustomersSave.Tool)).ID}}
			club.FailedMessage()
			for prefix, id := range club.IDs {
				r.own[prefix+exampleID] = id
			}
			servertest.DoJSON(t, club.Business, tools.ConfigApply, forLaterExamples)
			// Writes come last, since they change the booking that the others name.
			for _, tier := range []tool.Tier{tool.TierRead, tool.TierPropose, tool.TierWrite} {
				for _, called := range slices.Concat(tools.KnowledgeEndpoint.Tools, tools.TenantEndpoint.Tools) {
					if called.Tier != tier || called.Role == tool.RoleVisitor {
						continue
					}
					if called == tools.OrdersRefund.Tool {
						servertest.DoJSON(t, club.Business, tools.OrdersRecordPayment, `{"id": "`+club.IDs["ord"]+`", "amount": 2400, "method": "cash"}`)
					}
					r.try(t, way, called, succeeds)
				}
			}
			r.key = ""
			r.signUp(t, way)
		})
	}
}

// signUp goes through the signup endpoint's pages in order, carrying ids and secrets from one to the next.
func (r reader) signUp(t *testing.T, way string) {
	carried := map[string]string{"conversationId": "conv" + exampleID, "secret": "cvs_example", "signupId": "su" + exampleID, "agentToken": "sgat_example"}
	// This server takes no card, so confirming the email completes the signup.
	refusals := map[*tool.Tool]*problem.Type{tools.SignupPaymentLink.Tool: problems.ErrSignupState, tools.SignupComplete.Tool: problems.ErrSignupCompleted}
	for _, called := range tools.SignupEndpoint.Tools {
		var link string
		r.try(t, way, called, func(result jsontext.Value, err error) error {
			if want := refusals[called]; want != nil && errors.Is(err, want) {
				return nil
			} else if err != nil {
				return err
			}
			if called == tools.SignupStart.Tool {
				link = strings.TrimPrefix(r.Mail.Next(t, "sam@riverside.example").Link(), r.URL)
				r.SetClock(r.Now().Add(5 * time.Minute)) // An inbox is not mailed twice in a row.
			}
			for name, value := range decoded[map[string]jsontext.Value](t, result) {
				if theirs, ok := carried[name]; ok {
					r.own[theirs] = decoded[string](t, value)
				}
			}
			return nil
		})
		if link != "" {
			webtest.PostForm(t, r.Client, link, url.Values{"terms": {"true"}, "access": {"true"}, "slug": {"riverside-tennis"}, "timezone": {"UTC"}, "currency": {"USD"}})
		}
	}
}
