package civil_test

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"example.com/lattice/internal/base/civil"
)

func TestOnlyIANANamesAreZones(t *testing.T) {
	for name, isZone := range map[string]bool{
		"UTC": true, "Europe/Kyiv": true, "Europe/Kiev": true, "Asia/Calcutta": true,
		"": false, "Local": false, "localtime": false, "America": false, "posix/Europe/Berlin": false, "../version": false,
	} {
		if _, err := civil.LoadZone(name); (err == nil) != isZone {
			t.Errorf("%q: %v", name, err)
		}
	}
}

// The machine's rules and PostgreSQL's may be older than the embedded ones.
func TestNothingAsksForOtherRules(t *testing.T) {
	asks := regexp.MustCompile(`time\.LoadLocation[(,]|(?i:AT TIME ZONE [^']|AT TIME ZONE '[^U])`)
	root := os.DirFS("../../..")
	for _, dir := range []string{"internal", "queries", "migrations"} {
		err := fs.WalkDir(root, dir, func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case name == "internal/check/bench" || entry.Name() == "node_modules":
				return fs.SkipDir
			case path.Ext(name) != ".go" && path.Ext(name) != ".sql", strings.HasSuffix(name, "_test.go"),
				name == "internal/business/rezone/unrecorded.go":
				return nil
			}
			source, err := fs.ReadFile(root, name)
			if found := asks.Find(source); found != nil {
				t.Errorf("%s has %s; use civil.LoadZone, or local_day in SQL", name, found)
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}
