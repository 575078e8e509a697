package interop

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/remote"
)

// TestTheConnectGuide runs the guide's programs and commands as they are served.
// The settings of editors and desktop apps are only checked to be JSON with the right URL.
func TestTheConnectGuide(t *testing.T) {
	t.Parallel()
	business := servertest.Start(t).NewBusiness(t)
	key := business.NewAgent(t).Key
	ran := map[string]bool{}
	for _, block := range regexp.MustCompile("(?s)```(\\w+)[^\n]*\n(.*?)```").FindAllStringSubmatch(business.Get(t,
		"/docs/connect.md").Body, -1) {
		language, code := block[1], block[2]
		var cmd *exec.Cmd
		switch {
		case language == "js":
			cmd = nodeCommand(t, "--input-type=module", "--eval", code)
		case language == "go":
			file := filepath.Join(t.TempDir(), "main.go")
			if err := os.WriteFile(file, []byte(code), 0o600); err != nil {
				t.Fatal(err)
			}
			cmd = exec.CommandContext(t.Context(), "go", "run", file)
		case language == "sh" && !strings.HasPrefix(code, "claude "):
			cmd = exec.CommandContext(t.Context(), "sh", "-c", `PATH="$0:$PATH"; `+code, filepath.Dir(lattice(t)))
		default:
			if language == "json" && !jsontext.Value(code).IsValid() || !strings.Contains(code, business.URL+tools.TenantEndpoint.MCPPath) {
				t.Errorf("these settings are broken:\n%s", code)
			}
			continue
		}
		cmd.Env = append(cmd.Environ(), remote.KeyVariable+"="+key, "no_proxy=127.0.0.1")
		if out, err := cmd.CombinedOutput(); err != nil || !strings.Contains(string(out), business.Caller.Tenant.Name) {
			t.Errorf("%s\ngave %s (%v)", code, out, err)
		}
		ran[language] = true
	}
	if len(ran) != 3 {
		t.Errorf("ran %v, want js, go and sh", ran)
	}
}
