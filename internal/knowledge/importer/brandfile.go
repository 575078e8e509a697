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
	Keep bool
}

// Save writes topics to the target, and returns the ids of those that it removed.
//
// Of a file that exists, all but the topics stays. A topic that is imported again
// keeps the keywords, scope and review that it was given. One that is not is removed
// if its source is under the base, and then the old file is kept as FILE.bak.
// Nothing is written unless the result is a brand file without faults.
func Save(target Target, topics []api.BrandTopic) (removed []string, err error) {
	id := cmp.Or(target.ID, DefaultID(target.Base))
	brand, layout := api.Brand{ID: id, Name: strings.ToUpper(id[:1]) + id[1:]}, document.Source{}
	old, err := os.ReadFile(target.File)
	if err == nil {
		brand, layout, err = tools.BrandDocument.Read(target.File, old)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s exists but cannot be updated, and was left as it is:\n%w", target.File, err)
	}
	brand.ID, brand.Name = cmp.Or(target.ID, brand.ID), cmp.Or(target.Name, brand.Name)
	brand.Topics, removed = target.merge(brand.Topics, topics)

	data, err := encode(target.File, brand, layout.Node)
	if err != nil {
		return nil, err
	}
	if err := knowledge.CheckFile(target.File, data); err != nil {
		return nil, fmt.Errorf("%s was not written, since it would have had these faults:\n%w", target.File, err)
	}
	if len(removed) > 0 {
		if err := replace(target.File+".bak", old); err != nil {
			return nil, err
		}
	}
	return removed, replace(target.File, data)
}

func (t Target) merge(old, imported []api.BrandTopic) (topics []api.BrandTopic, removed []string) {
	topics = slices.Clone(imported)
	places := make(map[string]int, len(topics))
	for i, topic := range topics {
		places[topic.ID] = i
	}
	renamed := renames(old, topics, places)
	root := strings.TrimSuffix(t.Base.String(), "/")
	for _, topic := range old {
		i, again := places[topic.ID]
		below, shared := strings.CutPrefix(topic.Sources[0], root)
		if j, found := renamed[topic.ID]; found {
			inherit(&topics[j], topic)
		}
		switch {
		case again:
			inherit(&topics[i], topic)
		case !t.Keep && shared && (below == "" || strings.ContainsAny(below[:1], "/#?")):
			removed = append(removed, topic.ID)
		default:
			topics = append(topics, topic)
		}
	}
	return topics, removed
}

// inherit gives a topic what was added by hand to the one that it replaces.
func inherit(now *api.BrandTopic, old api.BrandTopic) {
	now.Scope, now.Review = cmp.Or(now.Scope, old.Scope), old.Review
	added := slices.DeleteFunc(slices.Clone(old.Keywords), func(keyword string) bool { return slices.Contains(now.Keywords, keyword) })
	now.Keywords = slices.Concat(now.Keywords, added)
}

// renames finds the old topics that have come back under another id, and gives their places among the imported.
// Such a topic has the fact, or the source with an anchor, of exactly one that is new.
func renames(old, imported []api.BrandTopic, places map[string]int) map[string]int {
	signs := func(topic api.BrandTopic) []string {
		if strings.Contains(topic.Sources[0], "#") {
			return []string{topic.Fact, topic.Sources[0]}
		}
		return []string{topic.Fact}
	}
	known, fresh, renamed := map[string]bool{}, map[string][]int{}, map[string]int{}
	for _, topic := range old {
		known[topic.ID] = true
	}
	for i, topic := range imported {
		for _, sign := range signs(topic) {
			if !known[topic.ID] {
				fresh[sign] = append(fresh[sign], i)
			}
		}
	}
	for _, topic := range old {
		for _, sign := range slices.Backward(signs(topic)) {
			if _, again := places[topic.ID]; !again && len(fresh[sign]) == 1 {
				renamed[topic.ID] = fresh[sign][0]
			}
		}
	}
	return renamed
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
