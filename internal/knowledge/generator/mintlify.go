package generator

import (
	"fmt"
	"regexp"
	"strings"
)

var (
	mintlifyGaps    = regexp.MustCompile(`[\s.-]+`)
	mintlifyDropped = regexp.MustCompile("[()\\[\\]{}<>?!,:;*#\"`]")
)

// Mintlify is the way of Mintlify, which keeps ampersands and slashes and curls apostrophes.
var Mintlify = Anchors{
	Slug: func(heading string) string {
		kept := mintlifyDropped.ReplaceAllString(strings.ReplaceAll(strings.ToLower(heading), "'", "’"), "")
		return strings.Trim(mintlifyGaps.ReplaceAllString(kept, "-"), "-")
	},
	Repeat: func(anchor string, n int) string { return fmt.Sprintf("%s-%d", anchor, n+1) },
	Skips:  []int{5, 6},
}

func mintlify(p project) *Site {
	if !strings.Contains(p.text(p.first("docs.json", "mint.json")), `"navigation"`) {
		return nil
	}
	excluded := ignored(p.text(".mintignore") + "\n/snippets/\nREADME.md")
	return &Site{
		Name: "Mintlify", Sections: []Section{{Dir: p.dir}}, Anchors: Mintlify, TopLinks: true, MDX: true,
		Route: func(page Page) (string, bool) {
			dir, name := page.split()
			return join(strings.TrimSuffix("/"+dir+name, "/index")), !excluded(page.Path)
		},
	}
}
