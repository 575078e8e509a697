package importer

import (
	"crypto/sha256"
	"fmt"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/lattice/internal/knowledge/generator"
)

// below returns the address of a path under the base.
func (im *importer) below(file string) *url.URL {
	return &url.URL{Scheme: im.Base.Scheme, Host: im.Base.Host, Path: im.basePath() + strings.TrimPrefix(file, "/")}
}

func (im *importer) basePath() string { return strings.TrimSuffix(im.Base.Path, "/") + "/" }

// withoutExtension drops an article's extension, and the whole name of a folder's front page.
func withoutExtension(file string) string {
	if !isArticle(file) {
		return file
	}
	dir, name := path.Split(strings.TrimSuffix(file, path.Ext(file)))
	if slices.Contains([]string{"index", "_index", "readme"}, strings.ToLower(name)) {
		return dir
	}
	return dir + name
}

// published returns the path at which a site generator puts an article.
func (im *importer) published(file string) string {
	switch bare := withoutExtension(file); {
	case bare == "" || strings.HasSuffix(bare, "/"):
		return bare
	case isMarkdown(file):
		return bare + im.PageSuffix
	}
	return file
}

// link makes a link on a page absolute, so that it still works when quoted.
func (im *importer) link(p page, target string) string {
	target, byFile := strings.CutPrefix(target, generator.PageLink)
	ref, err := url.Parse(target)
	switch {
	case err != nil || ref.IsAbs() || target == "":
		return target
	case ref.Path == "":
		return p.address.ResolveReference(ref).String()
	case im.routes != nil && ref.Host == "":
		return im.siteLink(p, ref, byFile).String()
	case p.generated && ref.Host == "" && ref.Path[0] == '/' && !strings.HasPrefix(ref.Path, im.basePath()):
		// Generators read a leading slash as the top of the docs, not of the host.
		ref.Path, ref.RawPath = im.basePath()+ref.Path[1:], ""
	}
	absolute := p.location.ResolveReference(ref)
	if isMarkdown(absolute.Path) {
		absolute.Path, absolute.RawPath = im.published(absolute.Path), ""
	}
	if absolute.Host == p.address.Host && path.Ext(absolute.Path) == "" && !strings.HasSuffix(absolute.Path, "/") {
		absolute.Path += p.suffix
	}
	return absolute.String()
}

const longestSlug = 80

var notInSlug = regexp.MustCompile(`[^a-z0-9]+`)

// slug makes part of an id. Where it cannot keep all the letters, a digest stands for them.
func slug(text string) string {
	lost := false
	plain := strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || r == '\'' || r == '’' {
			return -1
		}
		lost = lost || r > unicode.MaxASCII && unicode.IsLetter(r)
		return unicode.ToLower(r)
	}, norm.NFKD.String(text))
	plain = strings.Trim(notInSlug.ReplaceAllString(plain, "-"), "-")
	if lost || plain == "" || len(plain) > longestSlug {
		return strings.TrimPrefix(strings.TrimRight(plain[:min(len(plain), longestSlug)], "-")+"-"+digest(text), "-")
	}
	return plain
}

func digest(text string) string { return fmt.Sprintf("%.4x", sha256.Sum256([]byte(text))) }

// claim returns id, or if that is taken, id with a digest of what sets this topic apart.
// Unlike a counter, the digest does not move when other topics come and go.
func (im *importer) claim(id, distinction string) string {
	claimed := id
	for im.ids[claimed] > 0 {
		key := id + "\x00" + distinction
		im.ids[key]++
		claimed = id + "-" + digest(fmt.Sprint(distinction, im.ids[key]))
	}
	im.ids[claimed]++
	return claimed
}
