package interop

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"go.yaml.in/yaml/v4"

	"example.com/lattice/internal/platform/mcp"
)

const (
	suite        = "node_modules/@modelcontextprotocol/conformance"
	expectedFile = "testdata/expected-failures.yaml"
	// wireCheck holds every reply to the protocol's schema, which a refusal must fit too.
	wireCheck = "wire-schema-valid"
)

// check is one verdict within a scenario, as the suite saves it.
type check struct {
	ID      string `json:"id"`
	Status  string `json:"status"`
	Message string `json:"errorMessage"`
}

// passed is false for a check that was skipped or only informs.
func (c check) passed() bool { return c.Status == "SUCCESS" && c.ID != wireCheck }

// failed counts a warning too: that is the suite's word for a missed SHOULD.
func (c check) failed() bool { return c.Status == "FAILURE" || c.Status == "WARNING" }

// TestConformance holds the transport to exactly the failures in expectedFile.
// The suite's own baseline would not do: it leaves out unscored scenarios, and
// lets a listed check go missing.
func TestConformance(t *testing.T) {
	t.Parallel()
	url := serveFixtures(t)
	for _, version := range []string{mcp.Modern, mcp.NewestLegacy} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			scenarios, scored := runSuite(t, url, version)
			expected := expectedFailures(t, version)
			unmet := maps.Clone(expected)
			var passed []string
			for _, name := range slices.Sorted(maps.Keys(scenarios)) {
				checks := scenarios[name]
				for _, c := range checks {
					switch entry := name + ":" + c.ID; {
					case !c.failed():
					case expected[name] && c.ID != wireCheck:
						delete(unmet, name)
					case expected[entry]:
						delete(unmet, entry)
					default:
						t.Errorf("%s failed: %s", entry, c.Message)
					}
				}
				if slices.ContainsFunc(checks, check.passed) && !slices.ContainsFunc(checks, check.failed) {
					passed = append(passed, name)
				}
			}
			for entry := range unmet {
				t.Errorf("%s did not fail: take it out of %s", entry, expectedFile)
			}
			unscored := slices.DeleteFunc(slices.Clone(passed), func(name string) bool { return slices.Contains(scored, name) })
			t.Logf("%d of %d scored scenarios pass, and %d of %d unscored: %s",
				len(passed)-len(unscored), len(scored), len(unscored), len(scenarios)-len(scored), strings.Join(passed, " "))
		})
	}
}

// scenarioDir matches the folder in which the suite saves a scenario's checks.
var scenarioDir = regexp.MustCompile(`^server-(.+)-\d{4}-\d\d-\d\dT`)

// runSuite returns the checks of each scenario, and the scenarios that version requires.
func runSuite(t *testing.T, url, version string) (scenarios map[string][]check, scored []string) {
	dir := t.TempDir()
	// It exits with 1 for any failure, expected or not, so the saved checks decide.
	stdout, stderr, exit := node(t, nil, suite+"/dist/index.js", "server", "--url", url, "--requirements", version, "--output-dir", dir)
	saved, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	scenarios = map[string][]check{}
	for _, entry := range saved {
		var checks []check
		if err := json.Unmarshal(readFile(t, filepath.Join(dir, entry.Name(), "checks.json")), &checks); err != nil {
			t.Fatal(err)
		}
		scenarios[scenarioDir.FindStringSubmatch(entry.Name())[1]] = checks
	}

	var requirements struct{ Server []string }
	if err := yaml.Unmarshal(readFile(t, suite+"/requirements/"+version+".yaml"), &requirements); err != nil {
		t.Fatal(err)
	}
	for _, name := range requirements.Server {
		if _, ran := scenarios[name]; !ran {
			t.Fatalf("the suite did not run %s: %v\n%s\n%s", name, exit, stdout, stderr)
		}
	}
	return scenarios, requirements.Server
}

func expectedFailures(t *testing.T, version string) map[string]bool {
	var groups []struct {
		Reason string
		Fail   map[string][]string
	}
	if err := yaml.Unmarshal(readFile(t, expectedFile), &groups); err != nil {
		t.Fatal(err)
	}
	entries := map[string]bool{}
	for _, group := range groups {
		if group.Reason == "" {
			t.Errorf("%s gives no reason for %v", expectedFile, group.Fail)
		}
		for _, entry := range slices.Concat(group.Fail[version], group.Fail["both"]) {
			entries[entry] = true
		}
	}
	return entries
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}
