package interop

import (
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"example.com/lattice/internal/platform/remote"
)

// bearer is a transport that adds itself to each request.
type bearer string

func (b bearer) RoundTrip(r *http.Request) (*http.Response, error) {
	if b != "" {
		r = r.Clone(r.Context())
		r.Header.Set("Authorization", "Bearer "+string(b))
	}
	return http.DefaultTransport.RoundTrip(r)
}

// driveGo makes visits with the official Go client.
func driveGo(t *testing.T, visits []visit) []report {
	var reports []report
	for _, v := range visits {
		reports = append(reports, visitInGo(t, v))
	}
	return reports
}

func visitInGo(t *testing.T, v visit) report {
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatalf("%s: %v", v.Name, err)
		}
	}
	var transport sdk.Transport = &sdk.StreamableClientTransport{Endpoint: v.URL, HTTPClient: &http.Client{Transport: bearer(v.Bearer)}}
	if v.Command != nil {
		cmd := exec.Command(v.Command[0], v.Command[1:]...)
		cmd.Env = append(os.Environ(), remote.KeyVariable+"="+v.Bearer)
		cmd.Stderr = t.Output()
		transport = &sdk.CommandTransport{Command: cmd}
	}
	ctx := t.Context()
	client := sdk.NewClient(&sdk.Implementation{Name: "interop", Version: "1"}, nil)
	session, err := client.Connect(ctx, transport, &sdk.ClientSessionOptions{ProtocolVersion: v.Version})
	must(err)
	defer func() { must(session.Close()) }()

	// The client's own types are encoded again, so the report is what it understood.
	r := report{Version: session.InitializeResult().ProtocolVersion}
	add := func(into, result any, err error) {
		t.Helper()
		must(err)
		data, err := json.Marshal(result)
		must(err)
		must(json.Unmarshal(data, into))
	}
	tools, err := session.ListTools(ctx, nil)
	add(&r, tools, err)
	r.Results = make([]result, len(v.Calls))
	for i, c := range v.Calls {
		got, err := session.CallTool(ctx, &sdk.CallToolParams{Name: c.Name, Arguments: c.Arguments})
		add(&r.Results[i], got, err)
	}
	if v.Resource == "" {
		return r
	}
	resources, err := session.ListResources(ctx, nil)
	add(&r, resources, err)
	contents, err := session.ReadResource(ctx, &sdk.ReadResourceParams{URI: v.Resource})
	add(&r, contents, err)
	return r
}
