package server

import (
	"fmt"
	"io"
	"regexp"
	"strings"
	"text/tabwriter"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/platform/remote"
	"example.com/lattice/internal/tool"
)

// welcome is what the parts want said at start-up.
type welcome struct {
	// lines each hold a label, a tab and a value.
	lines     []string
	endpoints []*tool.Endpoint
	// trial is the arguments of a lattice call that is sure to succeed.
	trial []string
	// key is to the sample business, if there is one, and read is a capability to try with it.
	key  string
	read *tool.Tool
}

// announce adds an address or the like to the start-up print.
func (s *Server) announce(label, value string) {
	s.welcome.lines = append(s.welcome.lines, label+"\t"+value)
}

type clientSettings struct {
	Servers map[string]clientSetting `json:"mcpServers"`
}

type clientSetting struct {
	Type string `json:"type"`
	URL  string `json:"url"`
	// Headers has the bearer, for an endpoint that takes one.
	Headers map[string]string `json:"headers,omitzero"`
}

// Welcome prints the addresses, a call to try and a client's settings.
// program is how this binary is run from the reader's shell.
func (s *Server) Welcome(w io.Writer, program string) error {
	var text strings.Builder
	fmt.Fprintf(&text, "%s is listening on %s\n\n", api.ServiceName, s.Addr())
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, endpoint := range tools.Endpoints {
		if s.serves(endpoint) {
			fmt.Fprintf(table, "  %s MCP\t%s\n  %[1]s REST\t%[3]s/{tool}\n",
				endpoint.Title, s.BaseURL()+endpoint.MCPPath, s.BaseURL()+endpoint.RESTPath)
		}
	}
	for _, line := range s.welcome.lines {
		fmt.Fprintf(table, "  %s\n", line)
	}
	table.Flush()
	if s.welcome.trial != nil {
		fmt.Fprintf(&text, "\nTry it:\n\n  %s\n", shellLine(append([]string{program, "call"}, s.welcome.trial...)))
	}
	if s.welcome.key != "" {
		call := []string{program, "call", s.BaseURL() + tools.TenantEndpoint.MCPPath, tools.Invoke.Name, `{"id":"` + s.welcome.read.ID + `"}`}
		fmt.Fprintf(&text, "\nLook into the sample business:\n\n  %s=%s %s\n", remote.KeyVariable, s.welcome.key, shellLine(call))
	}

	settings := clientSettings{Servers: map[string]clientSetting{}}
	for _, endpoint := range s.welcome.endpoints {
		setting := clientSetting{Type: "http", URL: s.BaseURL() + endpoint.MCPPath}
		if endpoint == tools.TenantEndpoint && s.welcome.key != "" {
			setting.Headers = map[string]string{"Authorization": "Bearer " + s.welcome.key}
		}
		settings.Servers[endpoint.Name] = setting
	}
	pasted, err := json.Marshal(settings, json.Deterministic(true), jsontext.WithIndentPrefix("  "), jsontext.WithIndent("  "))
	if err != nil {
		return err
	}
	fmt.Fprintf(&text, "\nSettings for an MCP client:\n\n  %s\n\n", pasted)
	fmt.Fprintf(&text, "A client that only starts local processes can run: %s URL\n", shellLine([]string{program, "mcp"}))
	_, err = io.WriteString(w, text.String())
	return err
}

var plainWord = regexp.MustCompile(`^[\w./:-]+$`)

// shellLine joins words so that a POSIX shell reads them back unchanged.
func shellLine(words []string) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		if quoted[i] = word; !plainWord.MatchString(word) {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}
