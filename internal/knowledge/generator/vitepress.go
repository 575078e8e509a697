package generator

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	vitepressGaps    = regexp.MustCompile("[\\s~`!@#$%^&*()\\-_+=\\[\\]{}|\\\\;:\"'“”‘’<>,.?/]+")
	vitepressInclude = regexp.MustCompile(`<!--\s*@include:\s*([^\s#{]+?)(?:#([\w-]+))?(?:\{(\d*),(\d*)\})?\s*-->`)
	vitepressSnippet = regexp.MustCompile(`^(\s*)<<<\s+([^\s#{\[]+)(?:#([\w-]+))?.*`)
	regionMarker     = regexp.MustCompile(`^\W*#(?:end)?region\b`)
	routeParameter   = regexp.MustCompile(`:(\w+)(\*|\+|\(\.\*\))?`)
)

// VitePress is the way of VitePress.
var VitePress = Anchors{Slug: func(heading string) string {
	slug := strings.Trim(vitepressGaps.ReplaceAllString(withoutAccents(heading), "-"), "-")
	if slug != "" && slug[0] >= '0' && slug[0] <= '9' {
		slug = "_" + slug
	}
	return strings.ToLower(slug)
}}

func vitepress(p project) *Site {
	if !p.has(".vitepress") {
		return nil
	}
	config, _ := p.script(".vitepress/config")
	// Settings may be spread over a folder. If there is none, there are no entries.
	entries, _ := fs.ReadDir(p.files, p.path(".vitepress/config"))
	for _, entry := range entries {
		part, _ := p.script(".vitepress/config/" + strings.TrimSuffix(entry.Name(), path.Ext(entry.Name())))
		config += "\n" + part
	}
	config = config.without("themeConfig", "locales", "vite")
	docs, suffix := p.path(config.get("srcDir")), ".html"
	if config.get("cleanUrls") == "true" {
		suffix = ""
	}
	anchors, unread := VitePress, config.computed("srcDir", "cleanUrls")
	if strings.Contains(string(config.block("anchor")), "slugify") {
		anchors = Anchors{}
	}
	if strings.Contains(string(config), "rewrites") && config.block("rewrites") == "" {
		unread = append(unread, "rewrites")
	}
	excluded, moved := globs(append(config.block("srcExclude").texts(), "public")), rewrites(config.block("rewrites").texts())
	return &Site{
		Name: "VitePress", Address: config.address(config.block("sitemap").get("hostname"), "base"), Sections: []Section{{Dir: docs}},
		Anchors: anchors, FileLinks: true, TopLinks: true, Unread: unread, Rewrite: dropping(`(?i)^\[\[toc\]\]`),
		Include: func(line, file string) (Include, bool) { return vitepressIncluded(docs, line, file) },
		Route: func(page Page) (string, bool) {
			// A name in square brackets is a template for pages that a script lists.
			published := !excluded(page.Path) && !strings.Contains(page.Path, "[") && path.Ext(page.Path) == ".md"
			page.Path = moved(page.Path)
			dir, name := page.split()
			if name == "index" {
				return dir, published
			}
			return dir + name + suffix, published
		},
	}
}

// rewrites takes pairs of a pattern with :parameters and what a file that fits it is renamed to.
func rewrites(pairs []string) func(file string) string {
	var from []*regexp.Regexp
	var to []string
	for pair := range slices.Chunk(pairs[:len(pairs)/2*2], 2) {
		pattern, err := regexp.Compile("^" + replace(routeParameter, pair[0], func(m []string) string {
			if m[2] != "" {
				return "(?P<" + m[1] + ">.*)"
			}
			return "(?P<" + m[1] + ">[^/]+)"
		}) + "$")
		if err == nil {
			from, to = append(from, pattern), append(to, routeParameter.ReplaceAllString(pair[1], "$${$1}"))
		}
	}
	return func(file string) string {
		if i := slices.IndexFunc(from, func(pattern *regexp.Regexp) bool { return pattern.MatchString(file) }); i >= 0 {
			return from[i].ReplaceAllString(file, to[i])
		}
		return file
	}
}

func vitepressIncluded(docs, line, file string) (include Include, found bool) {
	var region string
	if m := vitepressSnippet.FindStringSubmatch(line); m != nil {
		include, region = Include{Start: len(m[1]), End: len(line), Name: m[2], Fence: "````" + strings.TrimPrefix(path.Ext(m[2]), ".")}, m[3]
	} else if m := vitepressInclude.FindStringSubmatch(line); m != nil {
		start := strings.Index(line, m[0])
		include, region = Include{Start: start, End: start + len(m[0]), Name: m[1], Part: lineRange(m[3], m[4])}, m[2]
	} else {
		return Include{}, false
	}
	if region != "" {
		include.Part, include.Marker = between(`#region\s+NAME(?:[^\w-]|$)`, `#endregion(?:\s+NAME(?:[^\w-]|$)|\W*$)`, region), regionMarker
	}
	include.Files = []string{path.Join(path.Dir(file), include.Name)}
	if fromTop, ok := strings.CutPrefix(include.Name, "@"); ok {
		include.Files = []string{path.Join(docs, fromTop)}
	}
	return include, true
}
