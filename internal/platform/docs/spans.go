package docs

import (
	"regexp"
	"strings"
	"sync"
)

// span is a run of text. Class is set for a part of a snippet that has a colour, and for code within prose.
type span struct{ Text, Class, Link string }

// split cuts text at a pattern's matches. A match takes its class from the name of the group that it fills.
func split(text string, pattern *regexp.Regexp) (spans []span) {
	done := 0
	for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
		for group, class := range pattern.SubexpNames() {
			if start, end := match[2*group], match[2*group+1]; class != "" && start >= 0 {
				spans, done = append(spans, span{Text: text[done:start]}, span{Text: text[start:end], Class: class}), end
			}
		}
	}
	return append(spans, span{Text: text[done:]})
}

var syntax = sync.OnceValue(func() *regexp.Regexp {
	const quoted = `"(?:[^"\\\n]|\\.)*"`
	return regexp.MustCompile(`(?m)(?P<key>` + quoted + `):|(?P<string>` + quoted + `)|(?:^| )(?P<comment>(?:#|//) .*)` +
		`|^[ -]*(?P<key>[\w-]+):\s|[\s\[](?P<literal>-?\d+(?:\.\d+)?|true|false|null|nil)(?:[,\]})]|$)| (?P<flag>--?[A-Za-z][\w-]*)` +
		`|^\t*(?P<word>lattice|curl|claude|export|import|const|await|package|func|defer|if|POST)\s`)
})

// spans colours a snippet. One rough grammar does for JSON, YAML, a shell and the SDKs' few lines.
func (s snippet) spans() []span { return split(s.Code, syntax()) }

var names = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("(?P<code>`[^`]+`|\\b[a-z]+(?:[._][a-z]+)+\\b)")
})

// prose marks the code in a text of the spec, and links the tools that it names.
func (l *library) prose(text string) []span {
	spans := split(text, names())
	for i, s := range spans {
		if s.Class == "" {
			continue
		}
		spans[i].Text = strings.Trim(s.Text, "`")
		if p := l.named[spans[i].Text]; p != nil {
			spans[i].Link = p.Path
		}
	}
	return spans
}
