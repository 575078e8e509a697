package importer

import (
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/lattice/internal/knowledge"
	"example.com/lattice/internal/knowledge/generator"
	"example.com/lattice/internal/tool/document"
)

// highestProject is how many folders above the source a generator's settings are looked for.
const highestProject = 5

// findSite looks for the generator that publishes dir: in it, above it, and in the folders where a repository keeps its site.
// It returns the root that it opened, or nil if there is no such generator.
func (im *importer) findSite(dir string) *os.Root {
	absolute, err := filepath.Abs(dir)
	if err != nil {
		return nil
	}
	name, source := dir, "."
	for range highestProject + 1 {
		root, err := os.OpenRoot(absolute)
		if err != nil {
			break
		}
		for _, project := range []string{".", "website", "docs"} {
			if site := generator.Read(root.FS(), project); site != nil && im.adopt(site, root.FS(), name, source, project) {
				return root
			}
		}
		_ = root.Close() // Nothing was written.
		name, source, absolute = filepath.Join(name, ".."), path.Join(filepath.Base(absolute), source), filepath.Dir(absolute)
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil
	}
	if site := generator.DocusaurusDocs(root.FS()); site != nil {
		im.adopt(site, root.FS(), dir, ".", ".")
	}
	return root
}

// adopt takes a site as the source's if it publishes some of the source, and learns the route of each of its pages.
func (im *importer) adopt(site *generator.Site, root fs.FS, rootName, source, project string) bool {
	// A section beyond the root is found again from a higher one.
	if slices.ContainsFunc(site.Sections, func(s generator.Section) bool { return !fs.ValidPath(s.Dir) }) {
		return false
	}
	routes, shared := map[string]string{}, false
	for _, section := range site.Sections {
		// A section may be absent, and what cannot be read is reported when it is imported.
		_ = fs.WalkDir(root, section.Dir, func(file string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
			case file != section.Dir && isHidden(entry.Name()) && entry.IsDir():
				return fs.SkipDir
			case isMarkdown(file) && entry.Type().IsRegular():
				p, _ := site.Page(file)
				p.Matter = matterOf(root, file)
				if route, published := site.Route(p); published {
					_, inSource := generator.Below(source, file)
					routes[file], shared = im.withSuffix(route), shared || inSource || source == project
				}
			}
			return nil
		})
	}
	if shared {
		im.site, im.routes, im.root, im.rootName, im.source, im.project = site, routes, root, rootName, source, project
		if site.Anchors.Slug == nil {
			im.note(im.nameOf(project), "the site makes anchors in its own way, so sources lead to the tops of pages. Import its address instead.")
		}
		for _, setting := range site.Unread {
			im.note(im.nameOf(project), "could not follow %s in %s's settings, so some sources may not open. Import the site's address instead.",
				setting, site.Name)
		}
	}
	return shared
}

// matterOf is nil for a file with faults, which are reported when it is imported.
func matterOf(root fs.FS, file string) generator.Settings {
	if info, err := fs.Stat(root, file); err != nil || info.Size() > knowledge.MaxFileSize {
		return nil
	}
	data, _ := fs.ReadFile(root, file)
	text, _ := document.Text(file, data)
	matter, _, _ := cutFrontMatter(file, normal(string(text)))
	return matter
}

func (im *importer) withSuffix(route string) string {
	if im.PageSuffix == "" || route == "" || strings.HasSuffix(route, "/") {
		return route
	}
	return strings.TrimSuffix(route, ".html") + im.PageSuffix
}

// locate settles where the source and the site's top are published.
func (im *importer) locate() error {
	// own is the route of the source's folder.
	own := ""
	if p, ok := im.site.Page(im.source); ok && im.source != im.project {
		p.Path = path.Join(p.Path, "index.md")
		own, _ = im.site.Route(p)
		if own = strings.TrimSuffix(own, "index.html"); own != "" {
			own = strings.TrimSuffix(own, "/") + "/"
		}
	}
	declared, err := url.Parse(strings.TrimSuffix(im.site.Address, "/") + "/")
	known := err == nil && isPublic(declared)
	if im.Base == nil {
		if !known {
			return errors.New("the source does not say where it is published. Give that with --source-base, such as https://help.example.com")
		}
		im.Base = declared.JoinPath(own)
	}
	im.top, im.topRoute = im.below(""), own
	above, fits := strings.CutSuffix(im.basePath(), "/"+own)
	isBase := func(s generator.Section) bool { return declared.Path+s.Route == im.basePath() }
	switch {
	case known && declared.Host == im.Base.Host && (isBase(generator.Section{}) || slices.ContainsFunc(im.site.Sections, isBase)):
		// The base is the site's top or a section's, whichever folder was named.
		im.top.Path, im.topRoute = declared.Path, ""
	case fits:
		im.top.Path, im.topRoute = above+"/", ""
	}
	return nil
}

func (im *importer) addressOf(route string) *url.URL {
	address := *im.top
	address.Path += strings.TrimPrefix(route, im.topRoute)
	if route+"/" == im.topRoute {
		address.Path = strings.TrimSuffix(im.top.Path, "/")
	}
	return &address
}

// siteLink resolves a link on one of a generator's pages. ByFile means that it certainly names a file.
func (im *importer) siteLink(p page, ref *url.URL, byFile bool) *url.URL {
	to := func(address *url.URL) *url.URL {
		address.RawQuery, address.Fragment = ref.RawQuery, ref.Fragment
		return address
	}
	shown := p.path
	if p.includer != "" {
		shown = p.includer
	}
	own, _ := im.site.Page(shown)
	relative := ref.Path[0] != '/'
	// A link that leaves the site by the host's top and names a page's file is one that a theme completes.
	strays := !relative && !im.site.TopLinks && !strings.HasPrefix(ref.Path, im.top.Path)
	if byFile || strays || isMarkdown(ref.Path) || im.site.FileLinks && (relative || im.site.TopLinks) {
		dirs := []string{own.Section.Dir, im.project}
		if relative {
			dirs = slices.Insert(dirs, 0, path.Dir(p.path), path.Dir(shown))
		}
		for _, dir := range dirs {
			file := path.Join(dir, strings.TrimSuffix(ref.Path, ".html"))
			for _, ending := range []string{"", ".md", "/index.md", "/_index.md"} {
				if route, ok := im.routes[strings.TrimPrefix(file+ending, "./")]; ok {
					return to(im.addressOf(route))
				}
			}
		}
	}
	switch {
	case !relative && im.site.TopLinks && !strings.HasPrefix(ref.Path, im.top.Path):
		return to(im.addressOf(ref.Path[1:]))
	case relative && im.site.FileLinks && path.Ext(ref.Path) != "":
		return im.addressOf(own.Section.Route + own.Path).ResolveReference(ref)
	}
	return p.address.ResolveReference(ref)
}

// folders returns the source's folder and, if that is a whole project, those of its sections that lie outside it.
func (im *importer) folders() []string {
	folders := []string{im.source}
	for _, section := range im.site.Sections {
		if _, inside := generator.Below(im.source, section.Dir); !inside && im.source == im.project && im.holds(section.Dir, isMarkdown) {
			folders = append(folders, section.Dir)
		}
	}
	return folders
}

// holdsPages reports whether a folder may have pages of the generator's. Those that start with an underscore hold its templates and output.
func (im *importer) holdsPages(dir string) bool {
	if _, inSection := im.site.Page(dir); inSection && path.Base(dir)[0] != '_' {
		return true
	}
	return im.holds(dir, func(file string) bool {
		_, published := im.routes[file]
		return published
	})
}

func (im *importer) holds(dir string, wanted func(file string) bool) (found bool) {
	// The visitor returns no error.
	_ = fs.WalkDir(im.root, dir, func(file string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && file != dir && isHidden(entry.Name()) {
			return fs.SkipDir
		}
		if found = wanted(file); found {
			return fs.SkipAll
		}
		return nil
	})
	return found
}

// fromSource returns the path of a file of the root from the source's folder.
func (im *importer) fromSource(file string) string {
	if below, inside := generator.Below(im.source, file); inside {
		return below
	}
	return strings.Repeat("../", strings.Count(im.source, "/")+1) + file
}

// nameOf returns the name of a file of the root, for people.
func (im *importer) nameOf(file string) string {
	if below, inside := generator.Below(im.source, file); inside {
		return filepath.Join(im.sourceName, below)
	}
	return filepath.Join(im.rootName, file)
}

func isHidden(name string) bool { return name[0] == '.' || name == "node_modules" }
