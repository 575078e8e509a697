package generator

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	liquid = regexp.MustCompile(`\{%-? *raw *-?%\}((?s:.*?))\{%-? *endraw *-?%\}|` +
		`(?:\{\{ *site\.baseurl *\}\}/?)?\{% *(link|post_url) +(\S+) *%\}|` +
		`\{\{ *["']([^"'\n]*)["'] *\| *(?:relative|absolute)_url *\}\}|\{% *(?:end)?highlight *(\w*)[^%\n]*%\}|\{\{ *site\.([\w.]+) *\}\}`)
	jekyllInclude = regexp.MustCompile(`\{%-? *include(_relative)? +([\w./-]+\.(?:md|markdown)) *-?%\}`)
	jekyllPost    = regexp.MustCompile(`^(\d{4})-(\d\d)-(\d\d)-(.*)$`)
	// idBelow is kramdown's way of giving an id to the heading on the line above.
	idBelow = regexp.MustCompile(`(?m)^(#+ .*)\n\{:[^}\n]*?(#[\w-]+)[^}\n]*\}$`)
	tocList = regexp.MustCompile(`(?m)^(?:[-*]|1\.) .*\n\{:toc\}`)

	permalinkStyles = map[string]string{
		"date":   "/:categories/:year/:month/:day/:title:output_ext",
		"pretty": "/:categories/:year/:month/:day/:title/",
		"none":   "/:categories/:title:output_ext",
	}
)

func jekyll(p project) *Site {
	config, unread := p.settings("_config.yml")
	// Jupyter Book and Hexo have a file of the same name.
	if !p.has("_config.yml") || p.has("_toc.yml") || config["source_dir"] != nil {
		return nil
	}
	if config["defaults.values.permalink"] != nil {
		unread = append(unread, "the permalinks under defaults")
	}
	top := p.path(config.Get("source"))
	site := &Site{Name: "Jekyll", Sections: []Section{{Dir: top}}, Anchors: Anchors{Slug: trimmedSlug}, Unread: unread}
	if config.Get("url") != "" {
		site.Address = strings.TrimSuffix(config.Get("url"), "/") + "/" + folder(config.Get("baseurl"))
	}
	style := cmp.Or(permalinkStyles[cmp.Or(config.Get("permalink"), "date")], config.Get("permalink"))
	suffix := ""
	if strings.HasSuffix(style, "/") {
		suffix = "/"
	} else if strings.HasSuffix(style, ":output_ext") || strings.HasSuffix(style, ".html") {
		suffix = ".html"
	}
	patterns := map[string]string{top: "/:path" + suffix}
	for _, name := range append(config.under("collections"), "posts") {
		dir, pattern := path.Join(top, config.Get("collections_dir"), "_"+name), "/:collection/:path"+suffix
		if name == "posts" {
			pattern = style
		} else if config.Get("collections."+name+".output") != "true" {
			continue
		}
		site.Sections, patterns[dir] = append(site.Sections, Section{Dir: dir}), cmp.Or(config.Get("collections."+name+".permalink"), pattern)
	}
	// GitHub Pages, which needs no Gemfile, also publishes files that have no front matter.
	gems := p.text("Gemfile")
	bare := gems == "" || strings.Contains(gems, `"github-pages"`) || strings.Contains(gems, `'github-pages'`) ||
		slices.Contains(config["plugins"], "jekyll-optional-front-matter")
	excluded := globs(append(config["exclude"], "vendor"))
	site.Route = func(page Page) (string, bool) {
		dir, name := page.split()
		published := (bare || page.Matter != nil) && !page.underscored() && !excluded(page.Path)
		isFront := name == "index" || name == "README" && page.Matter == nil && project{p.files, top}.first(dir+"index.md", dir+"index.html") == ""
		if isFront && page.Section.Dir == top && page.Matter["permalink"] == nil {
			return dir, published
		}
		return jekyllRoute(cmp.Or(page.Matter.Get("permalink"), patterns[page.Section.Dir]), page), published
	}
	site.Rewrite = func(text string) string { return withoutLiquid(config, text) }
	site.Include = func(line, file string) (Include, bool) {
		m := jekyllInclude.FindStringSubmatch(line)
		if m == nil {
			return Include{}, false
		}
		start, dir := strings.Index(line, m[0]), path.Join(top, "_includes")
		if m[1] != "" {
			dir = path.Dir(file)
		}
		return Include{Start: start, End: start + len(m[0]), Name: m[2], Files: []string{path.Join(dir, m[2])}}, true
	}
	return site
}

func jekyllRoute(pattern string, page Page) string {
	dir, name := page.split()
	categories := strings.Fields(strings.Join(slices.Concat(page.Matter["category"], page.Matter["categories"]), " "))
	tokens := map[string]string{
		"path": dir + name, "name": githubSlug(name), "basename": name, "output_ext": ".html",
		"collection": strings.TrimPrefix(path.Base(page.Section.Dir), "_"),
		"categories": strings.ToLower(strings.Join(categories, "/")),
	}
	if m := jekyllPost.FindStringSubmatch(name); m != nil {
		tokens["year"], tokens["month"], tokens["day"], name = m[1], m[2], m[3], m[4]
	}
	tokens["title"] = cmp.Or(page.Matter.Get("slug"), name)
	tokens["slug"] = strings.ToLower(tokens["title"])
	route := replace(permalinkToken, pattern, func(m []string) string { return tokens[m[1]] })
	if strings.HasSuffix(route, "/") {
		return folder(route)
	}
	return join(route)
}

func withoutLiquid(config Settings, text string) string {
	return replace(liquid, tocList.ReplaceAllString(idBelow.ReplaceAllString(text, "$1 {$2}\n"), "\n"), func(m []string) string {
		switch {
		case m[1] != "":
			return m[1]
		case m[2] == "link":
			return PageLink + "/" + join(m[3])
		case m[2] == "post_url":
			return PageLink + "/_posts/" + join(m[3])
		case m[4] != "":
			return "/" + folder(config.Get("baseurl")) + strings.TrimPrefix(m[4], "/")
		case strings.HasPrefix(m[0], "{%") && strings.Contains(m[0], "highlight"):
			return "```" + m[5]
		case m[6] == "baseurl" || len(config[m[6]]) == 1:
			return strings.Join(strings.Fields(config.Get(m[6])), " ")
		}
		return m[0]
	})
}
