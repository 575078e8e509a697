package generator

import (
	"cmp"
	"path"
	"strings"
)

func starlight(p project) *Site {
	config, _ := p.script("astro.config")
	if !strings.Contains(string(config), "@astrojs/starlight") {
		return nil
	}
	config = config.without("integrations", "vite", "redirects")
	return &Site{
		Name: "Starlight", Address: config.address(config.get("site"), "base"), Anchors: GitHub,
		Sections: []Section{{Dir: p.path(cmp.Or(config.get("srcDir"), "src"), "content/docs")}},
		Unread:   config.computed("srcDir", "trailingSlash"),
		Route: func(page Page) (string, bool) {
			dir, name := page.split()
			route := join(strings.TrimSuffix("/"+cmp.Or(page.Matter.Get("slug"), eachPart(dir+name, githubSlug)), "/index"))
			published := !strings.HasPrefix(path.Base(page.Path), "_") && route != "404"
			switch {
			case route != "" && config.block("build").get("format") == "file":
				return route + ".html", published
			case config.get("trailingSlash") == "never":
				return route, published
			}
			return folder(route), published
		},
	}
}
