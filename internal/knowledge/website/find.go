package website

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"iter"
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/charset"
)

// maxSitemaps bounds the sitemaps that are asked for, and so ends a cycle of them.
const maxSitemaps = 200

// find fills the queue.
func (r *reader) find(ctx context.Context, start *url.URL) error {
	switch extension := path.Ext(start.Path); {
	case path.Base(start.Path) == FullText:
		r.queue = [][]*url.URL{{start}}
		_, err := r.readList(ctx, r.top.JoinPath("llms.txt"))
		return err
	case extension == ".txt":
		return r.required(start, r.addList(ctx, start))
	case extension == ".xml" || extension == ".gz":
		return r.required(start, r.addSitemap(ctx, start, map[string]bool{}))
	}
	folders := []*url.URL{r.top}
	if strings.Trim(r.top.Path, "/") != "" {
		folders = append(folders, &url.URL{Scheme: start.Scheme, Host: start.Host, Path: "/"})
	}
	sitemaps, seen := slices.Clone(r.client.robots.sitemaps), map[string]bool{}
	for _, folder := range folders {
		for _, name := range []string{"sitemap.xml", "sitemap-index.xml", "sitemap_index.xml"} {
			sitemaps = append(sitemaps, folder.JoinPath(name).String())
		}
	}
	for i, sitemap := range sitemaps {
		// The usual names are tried only until one gives pages.
		if address := r.listedSitemap(start, sitemap); address != nil && (i < len(r.client.robots.sitemaps) || len(r.queue) == 0) {
			if err := r.addSitemap(ctx, address, seen); err != nil && !isAbsent(err) {
				return err
			}
		}
	}
	for _, folder := range folders {
		if err := r.addList(ctx, folder.JoinPath("llms.txt")); err != nil || r.list != "" {
			return r.orLinks(start, err)
		}
	}
	return r.orLinks(start, nil)
}

// orLinks turns to the site's links, from start, if its lists gave no page.
func (r *reader) orLinks(start *url.URL, err error) error {
	if err != nil || len(r.queue) > 0 {
		return err
	}
	r.byLinks, r.queued[key(start)] = true, true
	r.queue = [][]*url.URL{{start}}
	if strings.Contains(r.list, FullText) {
		r.queue[0] = append(r.queue[0], r.top.JoinPath(FullText))
	}
	return nil
}

func (r *reader) required(list *url.URL, err error) error {
	if err == nil && len(r.queue) == 0 && len(r.elsewhere) > 0 {
		return fmt.Errorf("%s lists no page under %s, and has addresses on other hosts: %s", list, r.top, r.otherHosts())
	}
	if err == nil && len(r.queue) == 0 {
		return fmt.Errorf("%s lists no page under %s. Give the site's own address", list, r.top)
	}
	return err
}

// listed resolves an address in a list, and takes note of one on another host: it may be this site's page under another name.
func (r *reader) listed(from *url.URL, target string) *url.URL {
	if address, err := from.Parse(strings.TrimSpace(target)); err == nil && address.Host != "" && !r.client.isHost(address) {
		r.elsewhere[address.Host]++
		r.unread(address)
	}
	return r.onHost(from, target)
}

func (r *reader) listedSitemap(from *url.URL, target string) *url.URL {
	address := r.listed(from, target)
	if address == nil {
		r.unlisted()
	}
	return address
}

func (r *reader) otherHosts() string {
	var hosts []string
	for _, host := range slices.Sorted(maps.Keys(r.elsewhere)) {
		hosts = append(hosts, fmt.Sprintf("%d on %s", r.elsewhere[host], host))
	}
	return strings.Join(hosts, ", ")
}

// onHost resolves an address. It is nil for one that is not on the site's host.
func (r *reader) onHost(from *url.URL, target string) *url.URL {
	address, err := from.Parse(strings.TrimSpace(target))
	if err != nil || !r.client.isHost(address) {
		return nil
	}
	// Lists often keep http after a site has moved to https.
	address.Scheme, address.Host, address.Fragment = from.Scheme, from.Host, ""
	return address
}

var notPages = strings.Fields(`.png .jpg .jpeg .gif .svg .webp .ico .pdf .zip .gz .css .js .json .xml .yaml .yml .txt .mp4 .woff2`)

func (r *reader) add(address *url.URL) {
	below, under := r.below(address)
	isPage := !slices.Contains(notPages, strings.ToLower(path.Ext(address.Path)))
	if !under || !isPage || r.queued[key(address)] || r.Skip != nil && r.Skip(below) {
		return
	}
	r.queued[key(address)] = true
	var addresses []*url.URL
	// An llms.txt names a Markdown copy. The page itself is what a person should open, and only it tells its anchors.
	if extension := path.Ext(address.Path); extension == ".md" || extension == ".mdx" {
		bare := strings.TrimSuffix(address.Path, extension)
		twins := []string{bare, bare + ".html"}
		if dir, name := path.Split(bare); name == "index" || name == "index.html" {
			twins = []string{dir}
		}
		for _, twin := range twins {
			addresses = append(addresses, address.ResolveReference(&url.URL{Path: twin}))
		}
	}
	r.queue = append(r.queue, append(addresses, address))
}

func (r *reader) addSitemap(ctx context.Context, address *url.URL, seen map[string]bool) error {
	if seen[address.String()] {
		return nil
	}
	if seen[address.String()] = true; len(seen) > maxSitemaps {
		return fmt.Errorf("%s has over %d sitemaps. Give the address of the one to read", address.Host, maxSitemaps)
	}
	got, err := r.client.get(ctx, address, maxListSize)
	if absent, ok := errors.AsType[*absentError](err); ok && absent.barred != nil && absent.status < 400 {
		// A 403 is not counted, since file stores give it for any name that they lack.
		r.unlisted()
	}
	if err != nil {
		return err
	}
	// Some sites answer any address with their front page.
	if !bytes.Contains(got.body, []byte("urlset")) && !bytes.Contains(got.body, []byte("sitemapindex")) {
		r.anywhere = got.body
		return &absentError{address: address.String(), why: "it is not a sitemap"}
	}
	var sitemap struct {
		Pages    []string `xml:"url>loc"`
		Sitemaps []string `xml:"sitemap>loc"`
	}
	decoder := xml.NewDecoder(bytes.NewReader(got.body))
	decoder.Strict, decoder.CharsetReader = false, charset.NewReaderLabel
	if err := decoder.Decode(&sitemap); err != nil {
		return fmt.Errorf("%s is not a whole sitemap: %w", address, err)
	}
	for _, target := range sitemap.Pages {
		if page := r.listed(got.address, target); page != nil {
			r.add(page)
		}
	}
	if len(r.queue) > r.MaxPages {
		return r.tooMany()
	}
	for _, target := range sitemap.Sitemaps {
		if inner := r.listedSitemap(got.address, target); inner != nil {
			if err := r.addSitemap(ctx, inner, seen); isAbsent(err) {
				// Not wrapped, since a listed sitemap may not be absent: its pages would be taken for removed.
				return fmt.Errorf("%s lists a sitemap that cannot be read: %s", address, err.Error())
			} else if err != nil {
				return err
			}
		}
	}
	return nil
}

// Link is an entry of an llms.txt.
type Link struct{ Title, Address string }

var listedLink = regexp.MustCompile(`(?m)^[ \t]*(?:[-*+]|\d+\.) +\[(.*?)\]\(<?((?:[^\s()<>]|\([^\s()]*\))+)`)

// Links returns the entries of an llms.txt.
func Links(list string) (links []Link) {
	for _, m := range listedLink.FindAllStringSubmatch(list, -1) {
		links = append(links, Link{m[1], m[2]})
	}
	return links
}

// readList keeps the site's llms.txt, if it has one there, and returns where that was found.
func (r *reader) readList(ctx context.Context, address *url.URL) (*url.URL, error) {
	got, err := r.client.get(ctx, address, maxListSize)
	if isAbsent(err) || err == nil && got.isHTML() {
		return address, nil
	}
	if err == nil {
		r.list, err = got.text()
	}
	return got.address, err
}

func (r *reader) addList(ctx context.Context, address *url.URL) error {
	from, err := r.readList(ctx, address)
	for _, link := range Links(r.list) {
		if page := r.listed(from, link.Address); page != nil {
			r.add(page)
		}
	}
	return err
}

// follow queues a page's translations, which often have a sitemap of their own that nothing names, and its links if the site has no list.
// A link's query is dropped, since searches and filters never end.
func (r *reader) follow(page Page) {
	for link := range elements(page.Text, "link") {
		if address := r.onHost(page.Address, link["href"]); address != nil && link["hreflang"] != "" {
			r.add(address)
		}
	}
	if !r.byLinks || hasRobotsRule(page.Text, "nofollow") {
		return
	}
	for link := range elements(page.Text, "a") {
		if address := r.onHost(page.Address, link["href"]); address != nil && !strings.Contains(link["rel"], "nofollow") {
			address.RawQuery = ""
			r.add(address)
		}
	}
}

func hasRobotsRule(page, rule string) bool {
	for meta := range elements(page, "meta") {
		if strings.EqualFold(meta["name"], "robots") && strings.Contains(strings.ToLower(meta["content"]), rule) {
			return true
		}
	}
	return false
}

// elements yields the attributes of each of a page's elements of one name.
func elements(page, name string) iter.Seq[map[string]string] {
	return func(yield func(map[string]string) bool) {
		for tokens := html.NewTokenizer(strings.NewReader(page)); tokens.Next() != html.ErrorToken; {
			if token := tokens.Token(); token.Data == name && len(token.Attr) > 0 {
				attributes := map[string]string{}
				for _, attribute := range token.Attr {
					attributes[attribute.Key] = attribute.Val
				}
				if !yield(attributes) {
					return
				}
			}
		}
	}
}
