// Package website reads the pages of a live site, one at a time. It stays on the site's host and obeys its robots.txt.
//
// The pages are those that the site's sitemaps and llms.txt list. A site that lists none is read by its links.
package website

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"
	"time"
)

// FullText is the name of the file that holds all of a site's text.
const FullText = "llms-full.txt"

// Options bounds the reading, and follows it. The functions may be nil.
type Options struct {
	MaxPages int
	Timeout  time.Duration
	// Skip reports whether a page, by its path below the top, is not wanted.
	Skip func(below string) bool
	// Progress is called before each page is asked for, with the number that are known so far.
	Progress func(page, pages int, address *url.URL)
	// LeftOut is called for what is listed and not read.
	LeftOut func(address, why string)
	// Unread is called for a page that may be there and could not be read, with its path below the top.
	Unread func(below string)
	// Unlisted is called if the site may have pages that were not found, since what would name them could not be read.
	Unlisted func()
}

// Page is what an address serves.
type Page struct {
	// Address is where it was found, after redirects, and Below is its path below the top.
	Address *url.URL
	Below   string
	// Text is UTF-8: HTML, or else Markdown.
	Text string
	HTML bool
	// List is the site's llms.txt, if the page is its full text.
	List string
}

type reader struct {
	Options
	client *client
	top    *url.URL
	// queue holds each page's addresses, best first. Queued holds the pages' keys.
	queue  [][]*url.URL
	queued map[string]bool
	// done holds a digest of the words of each page that was read, by its key. Alike holds the addresses that gave each.
	done  map[string]digest
	alike map[digest][]*url.URL
	// anywhere is what the site answered in place of a sitemap.
	anywhere []byte
	// byLinks means that the pages are found by following links.
	byLinks bool
	list    string
	// elsewhere counts the listed addresses on other hosts, by host.
	elsewhere map[string]int
}

type digest = [sha256.Size]byte

// Top returns the address under which pages are read: start, or the folder of the file that it names.
func Top(start *url.URL) *url.URL {
	top := &url.URL{Scheme: start.Scheme, Host: start.Host, Path: start.Path}
	if slices.Contains([]string{".txt", ".xml", ".gz", ".html", ".htm"}, path.Ext(top.Path)) {
		top.Path, _ = path.Split(top.Path)
	}
	return top
}

// Read gives each page under start to use, which returns the words that it found there.
// It fails rather than give part of a site, since what is missing would be taken for removed.
func Read(ctx context.Context, start *url.URL, options Options, use func(Page) string) error {
	if options.MaxPages < 1 || options.Timeout <= 0 {
		return errors.New("--max-pages and --timeout must be above zero")
	}
	ctx, cancel := context.WithTimeout(ctx, options.Timeout)
	defer cancel()
	r := &reader{
		Options: options, client: newClient(start), top: Top(start),
		queued: map[string]bool{}, done: map[string]digest{}, alike: map[digest][]*url.URL{}, elsewhere: map[string]int{},
	}
	err := r.client.readRobots(ctx)
	if err == nil {
		err = r.find(ctx, start)
	}
	if err == nil {
		if len(r.elsewhere) > 0 {
			r.leftOut(start.String(), "the addresses that it lists on other hosts: "+r.otherHosts())
		}
		err = r.readAll(ctx, use)
	}
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return fmt.Errorf("%s was not read within %s. Raise --timeout, or name a part of the site", start, options.Timeout)
	}
	return err
}

func (r *reader) readAll(ctx context.Context, use func(Page) string) error {
	asked, refused := 0, 0
	// The queue grows as its pages are read.
	for waiting := r.queue; len(waiting) > 0; waiting = r.queue[asked:] {
		asked++
		if len(r.queue) > r.MaxPages {
			return r.tooMany()
		}
		if r.Progress != nil {
			r.Progress(asked, len(r.queue), waiting[0][0])
		}
		err := r.readPage(ctx, waiting[0], use)
		absent, ok := errors.AsType[*absentError](err)
		if !ok && err != nil {
			return err
		}
		if ok {
			r.leftOut(absent.address, absent.why)
			if absent.barred != nil {
				r.unread(absent.barred)
				r.unread(waiting[0][0])
			}
			if absent.status == http.StatusUnauthorized || absent.status == http.StatusForbidden {
				refused++
			}
		}
	}
	if refused > 1 && refused > len(r.queue)/10 {
		return fmt.Errorf("%s refused %d of its %d pages. Let %s read them, or leave them out with --exclude",
			r.top.Host, refused, len(r.queue), agent)
	}
	// Real pages may be alike too, as translations that were never made are, but they are few.
	for _, addresses := range r.alike {
		if n, all := len(addresses), len(r.queue); n > 1 && n == all || n > 2 && n > all/2 || n >= 10 && n > all/10 {
			return fmt.Errorf("%d of the %d pages of %s have the same text, such as %s and %s. "+
				"If the site is down, try again later; if not, leave them out with --exclude",
				n, all, r.top.Host, addresses[0], addresses[1])
		}
	}
	return nil
}

func (r *reader) unread(address *url.URL) {
	if below, under := r.below(address); under && r.Unread != nil {
		r.Unread(below)
	}
	if r.byLinks {
		r.unlisted()
	}
}

func (r *reader) unlisted() {
	if r.Unlisted != nil {
		r.Unlisted()
	}
}

func (r *reader) tooMany() error {
	return fmt.Errorf("%s has over %d pages. Raise --max-pages, name a part of the site, or leave some out with --exclude", r.top, r.MaxPages)
}

// readPage tries a page's addresses until one has text.
func (r *reader) readPage(ctx context.Context, addresses []*url.URL, use func(Page) string) (err error) {
	for _, address := range addresses {
		var got reply
		if got, err = r.client.get(ctx, address, maxPageSize); isAbsent(err) {
			continue
		} else if err != nil {
			return err
		}
		below, under := r.below(got.address)
		page := Page{Address: got.address, Below: below, HTML: got.isHTML(), List: r.list}
		switch words, again := r.done[key(got.address)]; {
		case again:
			r.alike[words] = append(r.alike[words], address)
			return nil
		case !under && path.Base(got.address.Path) != FullText || r.Skip != nil && r.Skip(below):
			err = &absentError{address: address.String(), why: "it has moved to " + got.address.String()}
			continue
		case !page.HTML && !got.isText():
			err = &absentError{address: address.String(), why: "it is " + got.mediaType() + ", and not a page"}
			continue
		}
		if page.Text, err = got.text(); err != nil {
			return err
		}
		if page.HTML {
			r.follow(page)
		}
		if r.byLinks && len(r.queue) == 1 && bytes.Equal(got.body, r.anywhere) {
			return fmt.Errorf("%s gives the same text at every address. If the site is down, try again later", r.top.Host)
		}
		if got.noindex() {
			return &absentError{address: address.String(), why: "it is marked noindex"}
		}
		if words := use(page); words != "" {
			sum := sha256.Sum256([]byte(words))
			r.done[key(got.address)], r.alike[sum] = sum, append(r.alike[sum], address)
			return nil
		}
		if page.HTML && hasRobotsRule(page.Text, "noindex") {
			return nil
		}
	}
	return err
}

func (r *reader) leftOut(address, why string) {
	if r.LeftOut != nil {
		r.LeftOut(address, why)
	}
}

func (r *reader) below(address *url.URL) (string, bool) {
	top := strings.TrimSuffix(r.top.Path, "/")
	if address.Path == top {
		return "", true
	}
	return strings.CutPrefix(address.Path, top+"/")
}

// key is the same for the addresses that a page commonly has: with an extension or a slash, or as its folder's index.
func key(address *url.URL) string {
	name := address.Path
	for _, ending := range []string{".md", ".mdx", ".html", "/index", "/"} {
		name = strings.TrimSuffix(name, ending)
	}
	return name + "?" + address.RawQuery
}
