package importer

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestRowsThatAreNotPublicAreLeftOutAndNamed(t *testing.T) {
	for _, c := range []struct{ heading, shown, hidden string }{
		{"draft", "false", "true"}, {"Is Draft", "", "TRUE"}, {"Draft", "0", "1"}, {"Private", "no", "yes"}, {"Internal", "", "x"},
		{"Published", "TRUE", "FALSE"}, {"Published", "2026-05-01", ""}, {"Status", "Published", "Draft"}, {"state", "live", "Awaiting legal"},
		{"Visibility", "Everyone", "Agents only"},
	} {
		result := mustImport(t, write(t, filepath.Join(t.TempDir(), "faq.csv"),
			"question,answer,"+c.heading+"\nWhen do you open?,At nine.,"+c.shown+"\nWhat is next?,A secret.,"+c.hidden+"\n"))
		if len(result.Topics) != 1 || result.Topics[0].Fact != "At nine." {
			t.Errorf("%+v gave %+v", c, result.Topics)
		}
		if notes := result.Notes.Error(); !strings.Contains(notes, `faq.csv:3: left out: "What is next?"`) {
			t.Errorf("%+v has the notes %s", c, notes)
		}
	}
}

func TestPagesAreWithheldByTheSameMarks(t *testing.T) {
	dir := t.TempDir()
	for name, matter := range map[string]string{"a": "status: new", "b": "status: draft", "c": "internal: true", "d": "visibility: private"} {
		write(t, filepath.Join(dir, name+".md"), "---\n"+matter+"\n---\n# Page "+name+"\n\nSome text.\n")
	}
	if result := mustImport(t, dir); len(result.Topics) != 1 || len(result.Notes) != 3 {
		t.Errorf("got %+v", result)
	}
}

func TestExcelsPlainCSVIsRead(t *testing.T) {
	result := mustImport(t, write(t, filepath.Join(t.TempDir(), "faq.csv"), "question,answer\r\nIs there a caf\xe9?,Yes: \x802 a cup.\r\n"))
	if got := result.Topics[0]; got.Title != "Is there a café?" || got.Fact != "Yes: €2 a cup." {
		t.Errorf("got %+v", got)
	}
}
