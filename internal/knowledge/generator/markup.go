package generator

import (
	"regexp"
	"strconv"
	"strings"
)

// Include is a place in a line where the generator puts another file's text.
type Include struct {
	// Start and End bound it in the line.
	Start, End int
	// Name is the file as the author wrote it, and Files are the places to look, in order.
	Name  string
	Files []string
	// Part picks the lines that are wanted. It is nil for all of them.
	Part func(lines []string) (from, to int)
	// Marker matches the lines that only mark parts, and are dropped. It may be nil.
	Marker *regexp.Regexp
	// Fence opens a code block around the text. It is empty if the text stands as it is.
	Fence string
}

// lineRange picks lines by their numbers, from 1. An end that is not a number is open.
func lineRange(first, last string) func([]string) (int, int) {
	return func(lines []string) (from, to int) {
		to = len(lines)
		if n, err := strconv.Atoi(last); err == nil && n > 0 {
			to = min(n, to)
		}
		if n, err := strconv.Atoi(first); err == nil && n > 0 {
			from = min(n-1, to)
		}
		return from, to
	}
}

// between picks the lines between two markers, each a pattern in which NAME stands for the part's name.
func between(start, end, name string) func([]string) (int, int) {
	named := strings.NewReplacer("NAME", regexp.QuoteMeta(name))
	opens, closes := regexp.MustCompile(named.Replace(start)), regexp.MustCompile(named.Replace(end))
	return func(lines []string) (from, to int) {
		for i, line := range lines {
			switch {
			case from == 0 && opens.MatchString(line):
				from, to = i+1, len(lines)
			case from > 0 && closes.MatchString(line):
				return from, i
			}
		}
		return from, to
	}
}

// replace is ReplaceAllStringFunc with the groups of each match.
func replace(pattern *regexp.Regexp, text string, with func(m []string) string) string {
	return pattern.ReplaceAllStringFunc(text, func(match string) string {
		if m := pattern.FindStringSubmatch(match); m != nil {
			return with(m)
		}
		return match
	})
}

var (
	fenceLine = regexp.MustCompile("^[\\s>]*(```+|~~~+)([^`]*)$")
	codeSpan  = regexp.MustCompile("``.*?``|`[^`]*`")
)

// outsideCode changes the parts of each line that are not code.
func outsideCode(text string, change func(string) string) string {
	var out strings.Builder
	fence := ""
	for line := range strings.Lines(text) {
		switch m := fenceLine.FindStringSubmatch(line); {
		case m != nil && fence == "":
			fence = m[1]
		case m != nil && strings.HasPrefix(m[1], fence) && strings.TrimSpace(m[2]) == "":
			fence = ""
		case fence == "":
			done := 0
			for _, span := range codeSpan.FindAllStringIndex(line, -1) {
				out.WriteString(change(line[done:span[0]]) + line[span[0]:span[1]])
				done = span[1]
			}
			line = change(line[done:])
		}
		out.WriteString(line)
	}
	return out.String()
}

// dropping returns a Rewrite that takes a pattern out of all but code.
func dropping(pattern string) func(string) string {
	compiled := regexp.MustCompile(pattern)
	return func(text string) string {
		return outsideCode(text, func(part string) string { return compiled.ReplaceAllString(part, "") })
	}
}

// PageLink starts a link that names a page by its file, whatever the generator's links otherwise mean.
const PageLink = "page:"
