package importer

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"go.yaml.in/yaml/v4"
	"golang.org/x/net/publicsuffix"

	"example.com/lattice/gen/api"
	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/knowledge"
	"example.com/lattice/internal/tool/document"
)

// DefaultID names a brand after its site: acme for help.acme.com.au.
func DefaultID(base *url.URL) string {
	domain, err := publicsuffix.EffectiveTLDPlusOne(base.Hostname())
	if err != nil {
		return slug(base.Hostname())
	}
	label, _, _ := strings.Cut(domain, ".")
	return slug(label)
}

// Target is the brand file to write. ID and Name, when set, replace the file's own.
type Target struct {
	File     string
	ID, Name string
	Base     *url.URL
	// Keep means that no topic is removed.
	Keep  bool
	Reach Reach
}

// Save writes topics to the target.
//
// Of a file that exists, all but the topics stays. A topic that is imported again keeps its id and what was added to it by hand.
// One that is not is removed if the source speaks for its page. If anything is replaced or removed, the old file is kept.
// Nothing is written unless the result is a brand file without faults.
func Save(target Target, topics []api.BrandTopic) (changes Changes, err error) {
	id := cmp.Or(target.ID, DefaultID(target.Base))
	brand, layout := api.Brand{ID: id, Name: strings.ToUpper(id[:1]) + id[1:]}, document.Source{}
	old, err := os.ReadFile(target.File)
	if err == nil {
		brand, layout, err = tools.BrandDocument.Read(target.File, old)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Changes{}, fmt.Errorf("%s exists but cannot be updated, and was left as it is:\n%w", target.File, err)
	}
	brand.ID, brand.Name = cmp.Or(target.ID, brand.ID), cmp.Or(target.Name, brand.Name)
	brand.Topics, changes = target.merge(brand.Topics, topics)
	if layout.Node != nil {
		for key, value := range document.Pairs(layout.Node) {
			changes.Comments = changes.Comments || key.Value == "topics" && hasComments(value)
		}
	}

	data, err := encode(target.File, brand, layout.Node)
	if err != nil {
		return Changes{}, err
	}
	if err := knowledge.CheckFile(target.File, data); err != nil {
		return Changes{}, fmt.Errorf("%s was not written, since it would have had these faults:\n%w", target.File, err)
	}
	if changes.Comments || len(changes.Removed)+len(changes.Replaced)+len(changes.Renamed) > 0 {
		if changes.Backup, err = backUp(target.File, old); err != nil {
			return Changes{}, err
		}
	}
	return changes, replace(target.File, data)
}

// backUp keeps data as FILE.bak, or as FILE.bak.2 and so on, since an earlier backup may be the only copy of someone's work.
func backUp(file string, data []byte) (string, error) {
	name := file + ".bak"
	for n := 2; ; n++ {
		held, err := os.ReadFile(name)
		if errors.Is(err, fs.ErrNotExist) {
			return name, replace(name, data)
		}
		if err != nil || bytes.Equal(held, data) {
			return name, err
		}
		name = fmt.Sprintf("%s.bak.%d", file, n)
	}
}

func hasComments(n *yaml.Node) bool {
	return n.HeadComment+n.LineComment+n.FootComment != "" || slices.ContainsFunc(n.Content, hasComments)
}

// encode writes JSON or YAML, as the file is named. In YAML, all but the
// topics keeps the order and the comments of layout, if there is one.
func encode(file string, brand api.Brand, layout *yaml.Node) ([]byte, error) {
	data, err := json.Marshal(brand, jsontext.WithIndent("  "))
	if err != nil || extension(file) == ".json" {
		return append(data, '\n'), err
	}
	fresh, err := document.Parse("brand.json", data)
	if err != nil {
		return nil, err
	}
	root := tidy(fresh.Node)
	if layout != nil {
		values := map[string]*yaml.Node{}
		for key, value := range document.Pairs(root) {
			values[key.Value] = value
		}
		for key, value := range document.Pairs(layout) {
			if now := values[key.Value]; key.Value == "topics" || now != nil && now.Value != value.Value && (key.Value == "id" || key.Value == "name") {
				*value = *now
			}
		}
		root = layout
	}
	var out bytes.Buffer
	encoder := yaml.NewEncoder(&out)
	encoder.SetIndent(2)
	err = errors.Join(encoder.Encode(root), encoder.Close())
	return out.Bytes(), err
}

var leadingKeys = []string{"id", "name", "title", "fact", "sources"}

// tidy gives values that were JSON the look of a file that a person wrote.
func tidy(n *yaml.Node) *yaml.Node {
	n.Style = 0
	if n.Kind == yaml.ScalarNode && (strings.TrimLeft(n.Value, " \t\n") != n.Value || strings.ContainsAny(n.Value, "\u0085\u2028\u2029")) {
		// As a block, such text does not read back the same.
		n.Style = yaml.DoubleQuotedStyle
	}
	if n.Kind == yaml.MappingNode {
		pairs := slices.Collect(slices.Chunk(n.Content, 2))
		rank := func(pair []*yaml.Node) uint { return uint(slices.Index(leadingKeys, pair[0].Value)) }
		slices.SortStableFunc(pairs, func(a, b []*yaml.Node) int { return cmp.Compare(rank(a), rank(b)) })
		n.Content = slices.Concat(pairs...)
	}
	for _, child := range n.Content {
		tidy(child)
	}
	return n
}

// replace writes a file whole or not at all, so that a running server never reads half of it.
func replace(file string, data []byte) error {
	dir := filepath.Dir(file)
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	draft, err := os.CreateTemp(dir, ".import-*")
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	_, err = draft.Write(data)
	if err := errors.Join(err, draft.Chmod(0o644), draft.Sync(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), file)
}
