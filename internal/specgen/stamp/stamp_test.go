package stamp

import (
	"testing"
	"testing/fstest"
)

func TestOfThePagesOnlyATemplateIsASource(t *testing.T) {
	for name, stale := range map[string]bool{
		"internal/platform/ui/layout.templ":           true,
		"internal/platform/ui/layout_templ.go":        false,
		"internal/check/interop/node_modules/x.templ": false,
	} {
		root := fstest.MapFS{"spec/problems.yaml": {}}
		sum, err := All.Sum(root)
		if err != nil {
			t.Fatal(err)
		}
		root["gen/"+All.File], root[name] = &fstest.MapFile{Data: sum}, &fstest.MapFile{}
		if All.Fresh(root) == stale {
			t.Errorf("with %s, want stale to be %v", name, stale)
		}
	}
}
