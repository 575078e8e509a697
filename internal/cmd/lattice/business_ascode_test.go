package main

import (
	"bytes"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/server"
)

// terminal runs the command in a folder of the test's own, against one server.
type terminal struct {
	*testing.T
	dir string
	env []string
}

// run fails the test unless the command exits with that code, and returns all that it printed.
func (t *terminal) run(code int, args string) string {
	t.Helper()
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), self, strings.Fields(args)...)
	command.Dir, command.Env = t.dir, append([]string{asLattice + "=1"}, t.env...)
	output, _ := command.CombinedOutput()
	if got := command.ProcessState.ExitCode(); got != code {
		t.Fatalf("lattice %s exited with %d, want %d:\n%s", args, got, code, output)
	}
	return string(output)
}

func (t *terminal) write(name string, content []byte) {
	t.Helper()
	if err := os.WriteFile(t.dir+"/"+name, content, 0o600); err != nil {
		t.Fatal(err)
	}
}

func (t *terminal) expect(got string, want ...string) {
	t.Helper()
	for _, part := range want {
		if !strings.Contains(got, part) {
			t.Errorf("got:\n%s\nwant it to have:\n%s", got, part)
		}
	}
}

func TestThePrintedCallToTheSampleWorks(tt *testing.T) {
	s := servertest.Start(tt, func(c *server.Config) { c.Sample = true })
	printed := regexp.MustCompile(`(LATTICE_API_KEY=\w+) \S+ (call .*)`).FindStringSubmatch(s.Welcome)
	t := &terminal{T: tt, dir: tt.TempDir(), env: printed[1:2]}
	t.expect(t.run(0, strings.ReplaceAll(printed[2], "'", "")), "Tennis court hire")
}

func TestABusinessAsCode(tt *testing.T) {
	s := servertest.Start(tt)
	t := &terminal{T: tt, dir: tt.TempDir(), env: []string{"DATABASE_URL=" + s.DB.URL(), "LATTICE_URL=" + s.URL}}
	t.expect(t.run(1, "admin tenant create --slug cuts --owner o@cuts.example --starter barbers"), "Did you mean barbershop?")
	t.run(0, "admin tenant create --slug cuts --owner o@cuts.example --starter barbershop --timezone Asia/Tokyo --currency jpy")
	t.expect(t.run(1, "export"), "Set LATTICE_API_KEY")
	var grant grantReport
	if err := json.Unmarshal([]byte(t.run(0, "admin --json grant create --tenant cuts --scopes agent:read,agent:propose")),
		&grant); err != nil {
		t.Fatal(err)
	}
	t.env = append(t.env, "LATTICE_API_KEY="+grant.APIKey)

	exported := t.run(0, "export")
	t.expect(exported, "    timezone: Asia/Tokyo\n", "  currency: JPY\n", "    price: 3800\n")
	t.write("cuts.yaml", []byte(exported))
	t.write("cuts.json", []byte(t.run(0, "export --json --url "+grant.MCPURL)))
	t.write("windows.yaml", append([]byte("\ufeff"), bytes.ReplaceAll([]byte(exported), []byte("\n"), []byte("\r\n"))...))
	for _, args := range []string{"plan --detailed-exitcode -f cuts.yaml", "plan -f cuts.json", "plan -f windows.yaml", "apply -f cuts.yaml"} {
		if got := t.run(0, args); got != "No changes. The business is as the file says.\n" {
			t.Errorf("lattice %s printed:\n%s", args, got)
		}
	}

	t.write("change.yaml", []byte(`
staff:
  - {key: kit, archived: true}
closures:
  - {key: 0800, from: 2099-12-25}
offers:
  - {key: haircut, price: 4200}
`))
	const diff = `+ closures.0800
    from:  Fri 25 Dec 2099
    to:    Fri 25 Dec 2099
- staff.kit
    archived:  no → yes
~ offers.haircut
    price:  ¥3,800 → ¥4,200

Plan: 1 to add, 1 to change, 1 to archive.
`
	t.expect(t.run(2, "plan --detailed-exitcode -f change.yaml"), diff)
	proposed := t.run(0, "apply -f change.yaml")
	t.expect(proposed, diff, s.URL+"/console/")
	t.expect(t.run(0, "plan -f change.yaml"), diff)
	t.run(0, "admin proposal approve "+regexp.MustCompile(`prp_\w+`).FindString(proposed))
	t.expect(t.run(0, "plan -f change.yaml"), "No changes.")

	t.write("faulty.yaml", []byte(`offers:
  - key: haircut
    prise: 4200
    staff: [dev, louis]
locations:
  - key: main
    timezone: Tokyo
`))
	t.expect(t.run(1, "apply -f faulty.yaml"), "faulty.yaml:3:5: /offers/0/prise: expected ",
		"faulty.yaml:4:18: /offers/0/staff/1: expected the key or id of one of the staff. Did you mean luis?",
		"faulty.yaml:7:5: /locations/0/timezone: expected an IANA time zone")
	t.write("empty.yaml", nil)
	t.expect(t.run(1, "plan -f empty.yaml"), "empty.yaml:1:1: the file is empty")
	t.expect(t.run(1, "export --url "+s.URL+"/docs"), "Check that the URL is the server's own address")
}
