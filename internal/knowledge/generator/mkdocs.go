package generator

import (
	"cmp"
	"fmt"
	"maps"
	"path"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var (
	snippetLine    = regexp.MustCompile(`^(\s*)-+8<-+[ \t]+["'](.+?)(?::(\d*)(?::(\d*))?|:([a-zA-Z][\w-]*))?["']\s*$`)
	snippetBlock   = regexp.MustCompile(`(?m)^[ \t]*-+8<-+\n((?:.*\n)*?)[ \t]*-+8<-+$`)
	snippetMarker  = regexp.MustCompile(`-+8<-+[ \t]+\[ *(?:start|end) *:`)
	listedSnippet  = regexp.MustCompile(`(?m)^([ \t]*)(?:;.*|(\S.*))$`)
	keyNames       = regexp.MustCompile(`\+\+([a-z][\w-]*(?:\+[\w-]+)*)\+\+`)
	countedAnchor  = regexp.MustCompile(`^(.*)_(\d{1,9})$`)
	emojiExtension = regexp.MustCompile(`(?m)^[^#\n]*pymdownx\.emoji`)
	emojiName      = regexp.MustCompile(`:(?:[a-z][\w+-]*|[+-]1|100):`)
	// Icons, a table of contents, and the definitions of abbreviations.
	dropMaterial = dropping(`:(?:material|fontawesome|octicons|simple)-[\w-]+:(?:\{[^{}\n]*\})? ?|^\[TOC\]|^\*\[[^\]]+\]:.*`)
)

// MkDocs is the way of Python-Markdown, by default.
var MkDocs = pythonAnchors("-", false)

func mkdocs(p project) *Site {
	file := p.first("mkdocs.yml", "mkdocs.yaml")
	if file == "" {
		return nil
	}
	config, unread := p.settings(file)
	text := p.text(file)
	if parent := config.Get("inherit"); parent != "" {
		inherited, more := p.settings(parent)
		maps.Copy(inherited, config)
		config, unread, text = inherited, append(unread, more...), text+"\n"+p.text(parent)
	}
	for _, plugin := range []string{"blog", "i18n", "monorepo"} {
		if regexp.MustCompile(`(?m)^\s*- *` + plugin + `:?\s*$`).MatchString(text) {
			unread = append(unread, "the "+plugin+" plugin")
		}
	}
	docs := p.path(cmp.Or(config.Get("docs_dir"), "docs"))
	var bases []string
	for _, base := range config["markdown_extensions.pymdownx.snippets.base_path"] {
		bases = append(bases, p.path(base))
	}
	excluded := ignored(config.Get("exclude_docs") + "\n" + config.Get("draft_docs") + "\n/templates/")
	anchors := mkdocsAnchors(config)
	if emojiExtension.MatchString(text) {
		anchors.Prose = func(text string) string { return emojiName.ReplaceAllString(text, "") }
	}
	return &Site{
		Name: "MkDocs", Address: config.Get("site_url"), Sections: []Section{{Dir: docs}}, FileLinks: true, Unread: unread,
		Anchors: anchors, TightHeadings: !strings.Contains(text, "pymdownx.saneheaders"),
		Include: snippets(append(bases, p.dir, docs)),
		Rewrite: func(text string) string {
			return outsideCode(dropMaterial(snippetBlocks(text)), func(part string) string { return keyNames.ReplaceAllString(part, "`$1`") })
		},
		Route: func(page Page) (string, bool) {
			dir, name := page.split()
			shadowed := name == "README" && project{p.files, docs}.has(dir+"index.md")
			published := !shadowed && !excluded(page.Path) && path.Ext(page.Path) != ".mdx"
			if name == "README" {
				name = "index"
			}
			switch {
			case strings.EqualFold(config.Get("use_directory_urls"), "false"):
				return dir + name + ".html", published
			case name == "index":
				return dir, published
			}
			return folder(dir, name), published
		},
	}
}

// ignored reads patterns in the form of a .gitignore file.
func ignored(lines string) func(file string) bool {
	var out, back []string
	for line := range strings.Lines(lines) {
		line, _, _ = strings.Cut(line, "#")
		pattern, negated := strings.CutPrefix(strings.TrimSpace(line), "!")
		if pattern == "" {
			continue
		}
		if !strings.Contains(strings.TrimSuffix(pattern, "/"), "/") {
			pattern = "**/" + pattern
		}
		if negated {
			back = append(back, pattern)
		} else {
			out = append(out, pattern)
		}
	}
	isOut, isBack := globs(out), globs(back)
	return func(file string) bool { return isOut(file) && !isBack(file) }
}

func mkdocsAnchors(config Settings) Anchors {
	const toc = "markdown_extensions.toc."
	separator := cmp.Or(config.Get(toc+"separator"), "-")
	function := cmp.Or(config.Get(toc+"slugify.function"), "markdown.extensions.toc.slugify")
	anchors := pythonAnchors(separator, function == "markdown.extensions.toc.slugify_unicode")
	switch {
	case strings.HasPrefix(function, "markdown.extensions.toc."):
	case function == "pymdownx.slugs.uslugify" || function == "pymdownx.slugs.slugify" && config.Get(toc+"slugify.kwds.case") == "lower":
		anchors.Slug = func(heading string) string {
			return trimmedSlug(strings.ReplaceAll(strings.TrimSpace(heading), " ", separator))
		}
	default:
		return Anchors{}
	}
	return anchors
}

func pythonAnchors(separator string, anyScript bool) Anchors {
	gaps := regexp.MustCompile(`(?:\s|` + regexp.QuoteMeta(separator) + `)+`)
	return Anchors{
		Slug: func(heading string) string {
			if !anyScript {
				heading = norm.NFKD.String(heading)
			}
			kept := strings.Map(func(r rune) rune {
				if (anyScript || r <= unicode.MaxASCII) && (strings.ContainsRune(" -_", r) || unicode.In(r, unicode.L, unicode.N)) {
					return unicode.ToLower(r)
				}
				return -1
			}, heading)
			return cmp.Or(gaps.ReplaceAllLiteralString(strings.TrimSpace(kept), separator), "_1")
		},
		Repeat: func(anchor string, n int) string {
			if m := countedAnchor.FindStringSubmatch(anchor); m != nil {
				// The pattern admits only a number that fits.
				count, _ := strconv.Atoi(m[2])
				anchor, n = m[1], count+n
			}
			return fmt.Sprintf("%s_%d", anchor, n)
		},
	}
}

// snippetBlocks writes a block that lists snippets as one snippet to a line.
func snippetBlocks(text string) string {
	return replace(snippetBlock, text, func(block []string) string {
		return "\n" + replace(listedSnippet, block[1], func(m []string) string {
			if m[2] == "" {
				return ""
			}
			return m[1] + `--8<-- "` + strings.TrimSpace(m[2]) + `"`
		})
	})
}

func snippets(bases []string) func(line, file string) (Include, bool) {
	return func(line, _ string) (Include, bool) {
		m := snippetLine.FindStringSubmatch(line)
		if m == nil {
			return Include{}, false
		}
		include := Include{Start: len(m[1]), End: len(line), Name: m[2], Marker: snippetMarker, Part: lineRange(m[3], m[4])}
		if m[5] != "" {
			include.Part = between(`8<-+\s+\[ *start *: *NAME *\]`, `8<-+\s+\[ *end *: *NAME *\]`, m[5])
		}
		for _, base := range bases {
			include.Files = append(include.Files, path.Join(base, m[2]))
		}
		return include, true
	}
}
