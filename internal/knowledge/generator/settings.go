package generator

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"go.yaml.in/yaml/v4"

	"example.com/lattice/internal/tool/document"
)

// Settings holds values by their names in lower case. A nested name is joined by dots, and a list adds no name.
type Settings map[string][]string

// Get returns a setting's values as one text.
func (s Settings) Get(name string) string { return strings.Join(s[name], ", ") }

// SettingsOf reads a YAML mapping.
func SettingsOf(n *yaml.Node) Settings {
	s := Settings{}
	s.add("", n)
	return s
}

// SettingsOfTOML reads TOML. Any error is a document.Errors.
func SettingsOfTOML(name, text string) (Settings, error) {
	var tree map[string]any
	var node yaml.Node
	err := toml.Unmarshal([]byte(text), &tree)
	if err == nil {
		err = node.Encode(tree)
	}
	if err != nil {
		at := document.Position{File: name}
		if placed, ok := errors.AsType[*toml.DecodeError](err); ok {
			at.Line, at.Column = placed.Position()
		}
		return nil, document.Errors{at.Errorf("this is not valid TOML: %s.", strings.TrimPrefix(err.Error(), "toml: "))}
	}
	return SettingsOf(&node), nil
}

func (s Settings) add(name string, n *yaml.Node) {
	if n != nil && strings.HasPrefix(n.Tag, "!!python/") {
		// MkDocs names a function by a tag, such as !!python/name:module.function.
		_, function, _ := strings.Cut(n.Tag, ":")
		s[name+".function"] = []string{function}
	}
	switch {
	case n == nil || document.IsNull(n):
	case n.Kind == yaml.MappingNode:
		for key, value := range document.Pairs(n) {
			s.add(strings.TrimPrefix(name+"."+strings.ToLower(key.Value), "."), value)
		}
	case n.Kind == yaml.SequenceNode:
		for _, item := range n.Content {
			s.add(name, item)
		}
	default:
		s[name] = append(s[name], n.Value)
	}
}

// under returns the names directly beneath a name, in order.
func (s Settings) under(name string) (names []string) {
	for _, key := range slices.Sorted(maps.Keys(s)) {
		if rest, ok := strings.CutPrefix(key, name+"."); ok {
			first, _, _ := strings.Cut(rest, ".")
			names = append(names, first)
		}
	}
	return slices.Compact(names)
}

// project is the folder in which a generator's settings are looked for.
type project struct {
	files fs.FS
	dir   string
}

func (p project) path(names ...string) string { return path.Join(p.dir, path.Join(names...)) }

func (p project) has(name string) bool {
	_, err := fs.Stat(p.files, p.path(name))
	return err == nil
}

// first returns the first of the names that the project has, or nothing.
func (p project) first(names ...string) string {
	if i := slices.IndexFunc(names, p.has); i >= 0 {
		return names[i]
	}
	return ""
}

// text is empty for a file that is absent.
func (p project) text(name string) string {
	data, _ := fs.ReadFile(p.files, p.path(name))
	return strings.ReplaceAll(strings.TrimPrefix(string(data), "\ufeff"), "\r\n", "\n")
}

// settings reads a YAML, JSON or TOML file. If that fails, unread says why.
func (p project) settings(name string) (s Settings, unread []string) {
	if path.Ext(name) == ".toml" {
		s, err := SettingsOfTOML(name, p.text(name))
		if err != nil {
			return Settings{}, []string{err.Error()}
		}
		return s, nil
	}
	// Generators take a repeated key, after which the rest is still read.
	source, err := document.Parse(name, []byte(p.text(name)))
	if source.Node == nil {
		unread = []string{err.Error()}
	}
	return SettingsOf(source.Node), unread
}

// script is JavaScript without its comments. It is never run: only values that are written out are read.
type script string

const quoted = `"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|` + "`[^`]*`"

var (
	quotedText      = regexp.MustCompile(quoted)
	quotedOrComment = regexp.MustCompile(quoted + `|//.*|/\*(?s:.*?)\*/`)
	quotedOrBracket = regexp.MustCompile(quoted + `|[{}\[\]]`)
)

// script reads the first file that is name with a script's extension.
func (p project) script(name string) (script, bool) {
	file := p.first(name+".ts", name+".mts", name+".js", name+".mjs", name+".cjs")
	return script(quotedOrComment.ReplaceAllStringFunc(p.text(file), func(token string) string {
		if token[0] == '/' {
			return ""
		}
		return token
	})), file != ""
}

func keyPattern(name string) string {
	return `(?:^|[\s,{])["']?` + regexp.QuoteMeta(name) + `["']?\s*:\s*`
}

// blocks returns what is inside each bracket that follows a pattern.
func (s script) blocks(pattern string) (found []script) {
	for _, m := range regexp.MustCompile(pattern+`[{\[]`).FindAllStringIndex(string(s), -1) {
		rest, depth := s[m[1]:], 1
		for _, token := range quotedOrBracket.FindAllStringIndex(string(rest), -1) {
			switch rest[token[0]] {
			case '{', '[':
				depth++
			case '}', ']':
				depth--
			}
			if depth == 0 {
				found = append(found, rest[:token[0]])
				break
			}
		}
	}
	return found
}

// block returns the first object or list that is given for a key.
func (s script) block(key string) script { return append(s.blocks(keyPattern(key)), "")[0] }

// without leaves out the objects and lists that are given for keys.
func (s script) without(keys ...string) script {
	for _, key := range keys {
		for _, block := range s.blocks(keyPattern(key)) {
			s = script(strings.Replace(string(s), string(block), "", 1))
		}
	}
	return s
}

// value returns the first text or boolean that is given for a key. Computed is true if there is something else.
func (s script) value(key string) (value string, computed bool) {
	m := regexp.MustCompile(keyPattern(key) + `(?:(` + quoted + `|true|false)\s*(?:[,}\n]|$))?`).FindStringSubmatch(string(s))
	if m == nil || m[1] == "" || strings.Contains(m[1], "${") {
		return "", m != nil
	}
	return strings.Trim(m[1], "\"'`"), false
}

func (s script) get(key string) string {
	value, _ := s.value(key)
	return value
}

// computed returns those of the keys whose values only running the script would tell.
func (s script) computed(keys ...string) []string {
	return slices.DeleteFunc(keys, func(key string) bool {
		_, computed := s.value(key)
		return !computed
	})
}

// texts returns every quoted text.
func (s script) texts() (texts []string) {
	for _, text := range quotedText.FindAllString(string(s), -1) {
		texts = append(texts, text[1:len(text)-1])
	}
	return texts
}

// address joins a site's host and the path that a script gives for baseKey. It is empty unless both are known.
func (s script) address(host, baseKey string) string {
	base, computed := s.value(baseKey)
	if host == "" || computed {
		return ""
	}
	return strings.TrimSuffix(strings.TrimSuffix(host, "/"), "/"+join(base)) + "/" + folder(base)
}

var globPart = regexp.MustCompile(`\*\*/|\*\*|\{[^{}]*\}|.`)

// globs returns a test of whether any of the patterns matches a file, or a folder above it.
func globs(patterns []string) func(file string) bool {
	var compiled []*regexp.Regexp
	for _, pattern := range patterns {
		translated := globPart.ReplaceAllStringFunc(join(pattern), func(part string) string {
			if wild := map[string]string{"**/": `(?:.*/)?`, "**": `.*`, "*": `[^/]*`, "?": `[^/]`}[part]; wild != "" {
				return wild
			}
			if len(part) > 1 && part[0] == '{' {
				return "(?:" + strings.ReplaceAll(regexp.QuoteMeta(part[1:len(part)-1]), ",", "|") + ")"
			}
			return regexp.QuoteMeta(part)
		})
		if one, err := regexp.Compile(`^` + translated + `(?:/|$)`); err == nil {
			compiled = append(compiled, one)
		}
	}
	return func(file string) bool {
		return slices.ContainsFunc(compiled, func(one *regexp.Regexp) bool { return one.MatchString(file) })
	}
}
