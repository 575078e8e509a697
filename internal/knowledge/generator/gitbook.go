package generator

import (
	"cmp"
	"path"
	"regexp"
	"strings"
)

var gitbookGaps = regexp.MustCompile(`[^\pL\pN._]+`)

func gitbook(p project) *Site {
	// GitBook's old command keeps a .gitbook in the home folder, which is no site.
	if !p.has(".gitbook.yaml") && (!p.has(".gitbook") || !p.has("SUMMARY.md")) {
		return nil
	}
	config, unread := p.settings(".gitbook.yaml")
	summary := p.text(path.Join(config.Get("root"), cmp.Or(config.Get("structure.summary"), "SUMMARY.md")))
	listed, home := summarised(summary), join(cmp.Or(config.Get("structure.readme"), "README.md"))
	return &Site{
		Name: "GitBook", Sections: []Section{{Dir: p.path(config.Get("root"))}},
		Anchors: Anchors{Slug: gitbookSlug}, FileLinks: true, Unread: unread,
		Route: func(page Page) (string, bool) {
			if page.Path == home {
				return "", true
			}
			dir, name := page.split()
			return strings.ToLower(join(strings.TrimSuffix(dir+name, "/README"))), summary == "" || listed[page.Path]
		},
	}
}

func gitbookSlug(heading string) string {
	words := strings.NewReplacer("&", " and ", "'", "", "’", "").Replace(strings.ToLower(withoutAccents(heading)))
	slug := strings.Trim(gitbookGaps.ReplaceAllString(words, "-"), "-")
	if slug != "" && slug[0] >= '0' && slug[0] <= '9' {
		return "id-" + slug
	}
	return slug
}
