package generator

import (
	"cmp"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	numberPrefix = regexp.MustCompile(`^\d+\s*[-_.]+\s*([^-_.\s].*)$`)
	// versionLike starts names such as 7.0-notes and 2024-05-news, which keep their numbers.
	versionLike = regexp.MustCompile(`^\d+[-_.]\d`)
	datedPost   = regexp.MustCompile(`^(.*?)(\d{4})[-/](\d\d?)[-/](\d\d?)[-/]?(.*?)(?:/index)?$`)
	commentedID = regexp.MustCompile(`(?m)^(#+ .*?)(?:\{/\* *(#\S+) *\*/\}|<!-- *(#\S+) *-->) *$`)
	mdxBlock    = regexp.MustCompile("(?m)^```mdx-code-block\n((?s:.*?)\n)```$|^````mdx-code-block\n((?s:.*?)\n)````$")
)

func docusaurus(p project) *Site {
	config, found := p.script("docusaurus.config")
	if !found {
		return nil
	}
	top := config.without("themeConfig", "presets", "plugins", "i18n", "customFields")
	site := docusaurusRules()
	site.Address, site.Unread = top.address(top.get("url"), "baseUrl"), top.computed("trailingSlash")
	routes := map[Section]func(Page) (string, bool){}
	add := func(dir, route string, of func(Page) (string, bool)) {
		section := Section{p.path(dir), folder(route)}
		site.Sections, routes[section] = append(site.Sections, section), of
	}

	add("src/pages", "", docusaurusPage)
	if blog := config.block("blog"); config.get("blog") != "false" {
		add(cmp.Or(blog.get("path"), "blog"), cmp.Or(blog.get("routeBasePath"), "blog"), docusaurusPost)
	}
	plugins := config.blocks(`content-docs["']\)?\s*,\s*\(?`)
	if config.get("docs") != "false" {
		plugins = slices.Insert(plugins, 0, config.without("themeConfig").block("docs"))
	}
	for _, options := range plugins {
		docs := options.without("versions")
		site.Unread = append(site.Unread, docs.computed("path", "routeBasePath", "numberPrefixParser", "lastVersion")...)
		id, route, of := docs.get("id"), cmp.Or(docs.get("routeBasePath"), "docs"), docusaurusDocs(docs)
		if id == "default" {
			id = ""
		}
		prefix := strings.TrimPrefix(id+"_", "_")
		versions := script(p.text(prefix + "versions.json")).texts()
		only := docs.block("onlyIncludeVersions").texts()
		versions = slices.DeleteFunc(append(versions, "current"), func(version string) bool {
			return len(only) > 0 && !slices.Contains(only, version) || version == "current" && docs.get("includeCurrentVersion") == "false"
		})
		for _, version := range versions {
			dir, translated, part := prefix+"versioned_docs/version-"+version, "version-"+version, version
			if version == "current" {
				dir, translated, part = cmp.Or(docs.get("path"), "docs"), version, "next"
			}
			if own := options.block("versions").block(version); strings.Contains(string(own), "path") {
				part = own.get("path")
			} else if version == cmp.Or(docs.get("lastVersion"), versions[0]) {
				part = ""
			}
			add(dir, join(route, part), of)
			for _, locale := range config.block("i18n").block("locales").texts() {
				if plugin := strings.TrimSuffix("docusaurus-plugin-content-docs-"+id, "-"); locale != config.get("defaultLocale") {
					add(path.Join("i18n", locale, plugin, translated), join(locale, route, part), of)
				}
			}
		}
	}

	slash := top.get("trailingSlash")
	site.Route = func(page Page) (string, bool) {
		route, published := routes[page.Section](page)
		route = page.Section.Route + route
		switch slash {
		case "true":
			route = folder(route)
		case "false":
			route = join(route)
		}
		return route, published && !page.underscored()
	}
	return site
}

// DocusaurusDocs returns the site of a docs folder that has come without its settings, or nil.
// Such a folder is known by the files that describe its categories.
func DocusaurusDocs(files fs.FS) *Site {
	if !slices.ContainsFunc([]string{"_category_.*", "*/_category_.*", "*/*/_category_.*"}, func(pattern string) bool {
		// The patterns are well formed.
		found, _ := fs.Glob(files, pattern)
		return len(found) > 0
	}) {
		return nil
	}
	site, of := docusaurusRules(), docusaurusDocs("")
	site.Sections = []Section{{Dir: "."}}
	site.Route = func(page Page) (string, bool) {
		route, _ := of(page)
		return route, !page.underscored()
	}
	return site
}

func docusaurusRules() *Site {
	return &Site{Name: "Docusaurus", Anchors: Anchors{Slug: githubSlug, Skips: []int{1}}, TopLinks: true, MDX: true,
		Rewrite: func(text string) string {
			return commentedID.ReplaceAllString(mdxBlock.ReplaceAllString(text, "\n$1$2"), "$1{$2$3}")
		},
	}
}

func docusaurusDocs(options script) func(Page) (string, bool) {
	patterns, keepsNumbers := options.block("include").texts(), options.get("numberPrefixParser") == "false"
	included, excluded := globs(patterns), globs(options.block("exclude").texts())
	return func(page Page) (string, bool) {
		unnumbered := func(name string) string {
			if keepsNumbers || page.Matter.Get("parse_number_prefixes") == "false" || versionLike.MatchString(name) {
				return name
			}
			return numberPrefix.ReplaceAllString(name, "$1")
		}
		dir, name := page.split()
		route, slug := eachPart(dir, unnumbered), page.Matter.Get("slug")
		switch {
		case strings.HasPrefix(slug, "/"):
			route = slug[1:]
		case strings.HasSuffix(slug, "/"):
			route = folder(route, slug)
		case slug != "" || !slices.Contains([]string{"index", "readme", strings.ToLower(path.Base(dir))}, strings.ToLower(name)):
			route = join(route, cmp.Or(slug, page.Matter.Get("id"), unnumbered(name)))
		}
		return route, (len(patterns) == 0 || included(page.Path)) && !excluded(page.Path)
	}
}

func docusaurusPage(page Page) (string, bool) {
	dir, name := page.split()
	if slug := page.Matter.Get("slug"); slug != "" {
		return join(slug), true
	}
	if name == "index" {
		return dir, true
	}
	return dir + name, true
}

func docusaurusPost(page Page) (string, bool) {
	dir, name := page.split()
	if m := datedPost.FindStringSubmatch(dir + name); m != nil && page.Matter.Get("slug") == "" {
		return join(m[2], m[3], m[4], m[1]+m[5]), true
	}
	route, _ := docusaurusPage(page)
	return join(route), true
}
