package generator

import (
	"cmp"
	"html"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	shortcode        = regexp.MustCompile(`(?s)\{\{[<%]\s*(/?)\s*([A-Za-z][\w/.-]*)(.*?)/?\s*[>%]\}\}`)
	escapedShortcode = regexp.MustCompile(`(?s)(\{\{[<%])/\*(.*?)\*/([>%]\}\})`)
	shortcodeValue   = regexp.MustCompile(`(?:([\w-]+)\s*=\s*)?(` + quoted + `|\S+)`)
	permalinkToken   = regexp.MustCompile(`:(\w+)`)
	notInName        = regexp.MustCompile(`\W`)
)

func hugo(p project) *Site {
	config, unread, found := hugoSettings(p)
	if !found {
		return nil
	}
	if strings.Contains(config.Get("module.mounts.target"), "content") {
		unread = append(unread, "module.mounts")
	}
	languages, first := config.under("languages"), strings.ToLower(cmp.Or(config.Get("defaultcontentlanguage"), "en"))
	routeOf := func(language string) string {
		if language == first && config.Get("defaultcontentlanguageinsubdir") != "true" {
			return ""
		}
		return folder(language)
	}
	sections := []Section{{p.path(cmp.Or(config.Get("contentdir"), "content")), routeOf(first)}}
	for _, language := range languages {
		if dir := config.Get("languages." + language + ".contentdir"); dir != "" {
			sections = append(sections, Section{p.path(dir), routeOf(language)})
		}
	}
	anchors := Anchors{Slug: hugoSlug}
	const parser = "markup.goldmark.parser."
	if cmp.Or(config.Get(parser+"autoidtype"), config.Get(parser+"autoheadingidtype"), "github") != "github" ||
		config.Get(parser+"autoheadingid") == "false" {
		anchors = Anchors{}
	}
	return &Site{
		Name: "Hugo", Address: config.Get("baseurl"), Sections: sections, Anchors: anchors, Unread: unread, Rewrite: shortcodes,
		Route: func(page Page) (string, bool) {
			dir, name := page.split()
			top := page.Section.Route
			if language := strings.ToLower(strings.TrimPrefix(path.Ext(name), ".")); slices.Contains(languages, language) {
				top, name = routeOf(language), name[:len(name)-len(language)-1]
			}
			render := cmp.Or(page.Matter.Get("build.render"), page.Matter.Get("_build.render"), "always")
			published := page.Matter.Get("headless") != "true" && (render == "always" || render == "true")
			// A folder with an index.md is one page, and its other files are that page's resources.
			for above := path.Clean(dir); above != "." && name != "index"; above = path.Dir(above) {
				published = published && !project{p.files, page.Section.Dir}.has(above+"/index.md")
			}
			own := page.Matter.Get("url")
			switch {
			case own == "":
				return top + hugoRoute(config, page.Matter, dir, name), published
			case own[0] == '/':
				top = ""
			}
			if path.Ext(own) != "" && !strings.HasSuffix(own, "/") {
				return join(top, own), published
			}
			return folder(top, own), published
		},
	}
}

func hugoSettings(p project) (config Settings, unread []string, found bool) {
	config = Settings{}
	first := func(name string) string { return p.first(name+".toml", name+".yaml", name+".yml", name+".json") }
	for _, dir := range []string{"", "config/_default/"} {
		if file := cmp.Or(first(dir+"hugo"), first(dir+"config")); file != "" {
			part, more := p.settings(file)
			maps.Copy(config, part)
			// Many programs have a config file. Only Hugo's has a baseURL.
			unread, found = append(unread, more...), found || strings.Contains(file, "hugo") || part["baseurl"] != nil
		}
	}
	for _, name := range []string{"languages", "permalinks", "module"} {
		if file := first("config/_default/" + name); file != "" {
			part, more := p.settings(file)
			for key, values := range part {
				config[name+"."+key] = values
			}
			unread = append(unread, more...)
		}
	}
	return config, unread, found
}

func hugoRoute(config, matter Settings, dir, name string) string {
	kind, slug := "page", matter.Get("slug")
	switch {
	case name == "_index" || name == "index" && dir == "":
		kind, name, slug = "section", "", ""
	case name == "index":
		dir, name = path.Split(path.Clean(dir))
	}
	route := join(dir, cmp.Or(slug, name))
	section, _, _ := strings.Cut(dir, "/")
	pattern := config.Get("permalinks." + kind + "." + strings.ToLower(section))
	if kind == "page" {
		pattern = cmp.Or(pattern, config.Get("permalinks."+strings.ToLower(section)))
	}
	if pattern != "" {
		date, title := append(strings.SplitN(matter.Get("date"), "-", 3), "", ""), matter.Get("title")
		tokens := map[string]string{
			"year": date[0], "month": date[1], "day": date[2][:min(2, len(date[2]))], "section": section, "sections": dir, "title": title,
			"slug": cmp.Or(slug, title), "filename": name, "contentbasename": name,
			"slugorfilename": cmp.Or(slug, name), "slugorcontentbasename": cmp.Or(slug, name),
		}
		route = join(replace(permalinkToken, pattern, func(m []string) string { return tokens[m[1]] }))
	}
	route = strings.Map(func(r rune) rune {
		if strings.ContainsRune("./_-+~@#", r) || unicode.In(r, unicode.L, unicode.M, unicode.Nd) {
			return r
		}
		return -1
	}, strings.Join(strings.Fields(route), "-"))
	if config.Get("disablepathtolower") != "true" {
		route = strings.ToLower(route)
	}
	if config.Get("uglyurls") == "true" && kind == "page" {
		return route + ".html"
	}
	return folder(route)
}

func hugoSlug(heading string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.M, unicode.No, unicode.Nl) {
			return -1
		}
		return r
	}, trimmedSlug(heading))
}

// shortcodes writes each shortcode as the MDX component of the same name, which is then read like any other.
func shortcodes(text string) string {
	closed := map[string]bool{}
	for _, m := range shortcode.FindAllStringSubmatch(text, -1) {
		closed[m[2]] = closed[m[2]] || m[1] != ""
	}
	text = replace(shortcode, text, func(m []string) string {
		closing, name, lines := m[1] != "", m[2], strings.Repeat("\n", strings.Count(m[0], "\n"))
		var attributes, first string
		for i, value := range shortcodeValue.FindAllStringSubmatch(m[3], -1) {
			key, text := value[1], strings.Join(strings.Fields(strings.Trim(value[2], "\"`")), " ")
			if i == 0 {
				first = text
			}
			switch {
			case key == "link":
				key = "href"
			case key == "subtitle":
				key = "description"
			case key == "" && i == 0 && slices.Contains([]string{"tab", "details", "expand"}, name):
				key = "title"
			case key == "" && i == 0:
				key = "type"
			}
			if key != "" {
				attributes += " " + key + `="` + html.EscapeString(text) + `"`
			}
		}
		component := strings.ToUpper(name[:1]) + notInName.ReplaceAllString(name[1:], "_")
		switch {
		case name == "ref" || name == "relref":
			return PageLink + strings.ReplaceAll(first, " ", "%20") + lines
		case name == "highlight":
			return "```" + first + lines
		case closing:
			return "</" + component + lines + ">"
		case closed[name] && !strings.HasSuffix(strings.TrimRight(m[0], " >%}"), "/"):
			return "<" + component + attributes + lines + ">"
		}
		return "<" + component + attributes + lines + "/>"
	})
	return escapedShortcode.ReplaceAllString(text, "$1$2$3")
}
