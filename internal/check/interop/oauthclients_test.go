package interop

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/auth"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/modelcontextprotocol/go-sdk/oauthex"
	"golang.org/x/oauth2"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/platform/oauth"
)

var errAskedAgain = errors.New("the client asks for consent again")

// newCallback returns a loopback redirect that the browser can land on.
func newCallback(t *testing.T) *httptest.Server {
	callback := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.Write([]byte("Connected")) }))
	t.Cleanup(callback.Close)
	return callback
}

// dial connects the Go client, and meanwhile answers the first address that comes from asks.
func dial(t *testing.T, transport sdk.Transport, asks <-chan string, answer func(address string)) *sdk.ClientSession {
	var session *sdk.ClientSession
	connected := make(chan error, 1)
	go func() {
		var err error
		session, err = sdk.NewClient(&sdk.Implementation{Name: "interop", Version: "1"}, nil).Connect(t.Context(), transport, nil)
		connected <- err
	}()
	select {
	case address := <-asks:
		answer(address)
	case err := <-connected:
		t.Fatalf("the client never asked for consent: %v", err)
	}
	if err := <-connected; err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { session.Close() })
	return session
}

func getBusiness(ctx context.Context, session *sdk.ClientSession) (string, error) {
	result, err := session.CallTool(ctx, &sdk.CallToolParams{Name: tools.BusinessGet.Name})
	if err != nil {
		return "", err
	}
	return result.Content[0].(*sdk.TextContent).Text, nil
}

func connectGo(t *testing.T, endpoint string, consent func(string) string) connection {
	asks, answers := make(chan string, 1), make(chan string)
	var source oauth2.TokenSource
	handler, err := auth.NewAuthorizationCodeHandler(&auth.AuthorizationCodeHandlerConfig{
		DynamicClientRegistrationConfig: &auth.DynamicClientRegistrationConfig{
			Metadata: &oauthex.ClientRegistrationMetadata{ClientName: clientName, RedirectURIs: []string{newCallback(t).URL}},
		},
		AuthorizationCodeFetcher: func(_ context.Context, args *auth.AuthorizationArgs) (*auth.AuthorizationResult, error) {
			if source != nil {
				return nil, errAskedAgain
			}
			asks <- args.URL
			_, query, _ := strings.Cut(<-answers, "?")
			answer, err := url.ParseQuery(query)
			return &auth.AuthorizationResult{Code: answer.Get("code"), State: answer.Get("state"), Iss: answer.Get("iss")}, err
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	session := dial(t, &sdk.StreamableClientTransport{Endpoint: endpoint, OAuthHandler: handler}, asks, func(address string) {
		answers <- consent(address)
	})
	if source, err = handler.TokenSource(t.Context()); err != nil {
		t.Fatal(err)
	}
	return connection{
		call: func() (string, error) { return getBusiness(t.Context(), session) },
		expire: func() {
			// The source hands out the very token that it keeps.
			if token, err := source.Token(); err == nil {
				token.Expiry = time.Now()
			}
		},
	}
}

// connectNode runs a client of testdata/authorize.js.
func connectNode(client string) connector {
	return func(t *testing.T, endpoint string, consent func(string) string) connection {
		cmd := nodeCommand(t, "testdata/authorize.js", client, endpoint, newCallback(t).URL, tools.BusinessGet.Name)
		cmd.Stderr = t.Output()
		stdin, inErr := cmd.StdinPipe()
		stdout, outErr := cmd.StdoutPipe()
		if err := cmp.Or(inErr, outErr, cmd.Start()); err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = cmd.Wait() }) // The test's end has killed it.
		lines := bufio.NewScanner(stdout)
		next := func() string {
			if !lines.Scan() {
				t.Fatal("the client has stopped")
			}
			return lines.Text()
		}
		fmt.Fprintln(stdin, consent(next()))
		return connection{expire: func() {}, call: func() (string, error) {
			fmt.Fprintln(stdin)
			text, failed := strings.CutPrefix(next(), "failed: ")
			if failed {
				return "", errors.New(text)
			}
			return text, nil
		}}
	}
}

// prompts is mcp-remote's log. It passes on each address that the person is asked to open.
type prompts chan string

func (p prompts) Write(log []byte) (int, error) {
	for line := range strings.Lines(string(log)) {
		if strings.HasPrefix(line, "http") && strings.Contains(line, oauth.AuthorizePath) {
			p <- strings.TrimSpace(line)
		}
	}
	return len(log), nil
}

func connectMCPRemote(t *testing.T, endpoint string, consent func(string) string) connection {
	// Left to itself, it would pick a port from the URL's hash, which may be another program's.
	spare := newCallback(t)
	spare.Close()
	port := spare.URL[strings.LastIndex(spare.URL, ":")+1:]

	asks := make(prompts, 16)
	cmd := nodeCommand(t, "node_modules/.bin/mcp-remote", endpoint, port, "--host", "127.0.0.1",
		"--static-oauth-client-metadata", `{"client_name": "`+clientName+`"}`)
	// The test's Chromium is the browser, so the command that would open another does nothing.
	cmd.Env, cmd.Stderr = append(cmd.Env, "BROWSER=true"), asks
	session := dial(t, &sdk.CommandTransport{Command: cmd}, asks, func(address string) { consent(address) })

	// It holds a refused call while it waits for a new consent, which never comes.
	ctx, cancel := context.WithCancelCause(t.Context())
	go func() {
		select {
		case <-asks:
		case <-ctx.Done():
		}
		cancel(errAskedAgain)
	}()
	return connection{expire: func() {}, call: func() (string, error) { return getBusiness(ctx, session) }}
}
