package newproject_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/lattice/internal/specgen/newproject"
)

var bookingWord = regexp.MustCompile(`(?i)booking|customer|appointment|reservation|attendance|concierge|timetable|` +
	`\b(book|books|booked|bookable|courts?|salon|hotel|gym|yoga|haircut|check_in|reminders?)\b`)

// Most of a new project is the platform as it stands here, so this also keeps those words out of that.
func TestANewProjectHasNoBookingWord(t *testing.T) {
	source, err := newproject.Source()
	if err != nil {
		t.Fatal(err)
	}
	files, err := newproject.Files(source, "example.org/Help_Desk/v2")
	if err != nil {
		t.Fatal(err)
	}
	for name, content := range files {
		if word := bookingWord.FindString(name); word != "" {
			t.Errorf("the project has the file %s", name)
		}
		for line := range strings.Lines(string(content)) {
			if word := bookingWord.FindString(line); word != "" && !strings.HasSuffix(name, ".zip") {
				t.Errorf("%s says %q: %.160s", name, word, strings.TrimSpace(line))
			}
			if strings.Contains(line, "example.com/lattice") || strings.Contains(line, "PROJECT_NAME") {
				t.Errorf("%s does not have the project's own name: %s", name, line)
			}
		}
	}
	if index := string(files["spec/docs/index.md"]); !strings.Contains(index, "scheme: help-desk\n") {
		t.Errorf("the index is:\n%s", index)
	}
}

func TestRefusalsNameTheCauseAndWriteNothing(t *testing.T) {
	taken := t.TempDir()
	mine := filepath.Join(taken, "mine.txt")
	if err := os.WriteFile(mine, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	fresh := filepath.Join(taken, "new")
	for _, c := range []struct{ dir, module, want string }{
		{taken, "example.com/helpdesk", "is not empty (it has mine.txt)"},
		{mine, "example.com/helpdesk", "not a directory"},
		{fresh, "helpdesk", "missing dot in first path element"},
		{fresh, "example.com/help desk", "invalid char ' '"},
		{fresh, "https://example.com/helpdesk", "malformed module path"},
		{fresh, "", "empty string"},
		{fresh, "example.com/lattice", "Lattice's own path"},
	} {
		if err := newproject.Write(t.Context(), c.dir, c.module); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s in %s: got %v, want %q", c.module, c.dir, err, c.want)
		}
		if entries, _ := os.ReadDir(taken); len(entries) != 1 {
			t.Fatalf("%s in %s left %v", c.module, c.dir, entries)
		}
	}
}
