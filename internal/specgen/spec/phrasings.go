package spec

import (
	"io/fs"
	"path"
	"reflect"
	"strings"

	"go.yaml.in/yaml/v4"
)

// readPhrasings adds each file of spec/phrasings to the tools of the module that it is named after.
func (l *loader) readPhrasings(modules map[string]*Module) {
	for _, file := range l.files("spec/phrasings", ".yaml") {
		name := strings.TrimSuffix(path.Base(file), ".yaml")
		if modules[name] == nil {
			missing(l, positionOf(file), "module", name, modules)
			continue
		}
		tools := map[string]*Tool{}
		for _, t := range modules[name].Tools {
			tools[t.ID] = t
		}
		r := reader{file, &l.errs}
		for _, entry := range readNamed[*yaml.Node](l, file) {
			var phrasings []string
			r.value(entry.Value, reflect.ValueOf(&phrasings).Elem(), slot{name: entry.Name, mark: entry.Value})
			if t := tools[entry.Name]; t != nil {
				t.Phrasings = append(t.Phrasings, phrasings...)
			} else {
				missing(l, r.at(entry.Value), "tool in "+modules[name].File+" with the id", entry.Name, tools)
			}
		}
	}
}

func (l *loader) readWords() {
	const file = "spec/words.yaml"
	if _, err := fs.Stat(l.root, file); err == nil {
		l.spec.Words = readNamed[[]string](l, file)
	}
}

// WordKinds returns Words as search takes them.
func (s *Spec) WordKinds() map[string][]string {
	kinds := map[string][]string{}
	for _, kind := range s.Words {
		kinds[kind.Name] = kind.Value
	}
	return kinds
}
