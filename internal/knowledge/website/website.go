// Package website reads the pages of a live site, one at a time. It stays on the site's host and obeys its robots.txt.
//
// The pages are those that the site's sitemaps and llms.txt list. A site that lists none is read by its links.
package website

import (
	"context"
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
	// queue holds each page's addresses, best first. Queued holds the pages' keys, and done those of the pages that were read.
	queue        [][]*url.URL
	queued, done map[string]bool
	// byLinks means that the pages are found by following links.
	byLinks bool
	list    string
	// elsewhere counts the listed addresses on other hosts.
	elsewhere int
}

// Top returns the address under which pages are read: start, or the folder of the file that it names.
func Top(start *url.URL) *url.URL {
	top := &url.URL{Scheme: start.Scheme, Host: start.Host, Path: start.Path}
	if slices.Contains([]string{".txt", ".xml", ".gz", ".html", ".htm"}, path.Ext(top.Path)) {
		top.Path, _ = path.Split(top.Path)
	}
	return top
}

// Read gives each page under start to use, which reports whether the page had text.
// It fails rather than give part of a site, since what is missing would be taken for removed.
func Read(ctx context.Context, start *url.URL, options Options, use func(Page) bool) error {
	if options.MaxPages < 1 || options.Timeout <= 0 {
		return errors.New("--max-pages and --timeout must be above zero")
	}
	ctx, cancel := context.WithTimeout(ctx, options.Timeout)
	defer cancel()
	r := &reader{Options: options, client: newClient(start), top: Top(start), queued: map[string]bool{}, done: map[string]bool{}}
	err := r.client.readRobots(ctx)
	if err == nil {
		err = r.find(ctx, start)
	}
	if err == nil {
		err = r.readAll(ctx, use)
	}
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		return fmt.Errorf("%s was not read within %s. Raise --timeout, or name a part of the site", start, options.Timeout)
	}
	return err
}

func (r *reader) readAll(ctx context.Context, use func(Page) bool) error {
	refused := 0
	for i := 0; i < len(r.queue); i++ {
		if len(r.queue) > r.MaxPages {
			return r.tooMany()
		}
		if r.Progress != nil {
			r.Progress(i+1, len(r.queue), r.queue[i][0])
		}
		err := r.readPage(ctx, r.queue[i], use)
		absent, ok := errors.AsType[*absentError](err)
		if !ok && err != nil {
			return err
		}
		if ok {
			r.leftOut(absent.address, absent.why)
			if absent.status == http.StatusUnauthorized || absent.status == http.StatusForbidden {
				refused++
			}
		}
	}
	if refused > 1 && refused > len(r.queue)/10 {
		return fmt.Errorf("%s refused %d of its %d pages. Let %s read them, or leave them out with --exclude",
			r.top.Host, refused, len(r.queue), agent)
	}
	return nil
}

func (r *reader) tooMany() error {
	return fmt.Errorf("%s has over %d pages. Raise --max-pages, name a part of the site, or leave some out with --exclude", r.top, r.MaxPages)
}

// readPage tries a page's addresses until one has text.
func (r *reader) readPage(ctx context.Context, addresses []*url.URL, use func(Page) bool) (err error) {
	for _, address := range addresses {
		var got reply
		if got, err = r.client.get(ctx, address, maxPageSize); isAbsent(err) {
			continue
		} else if err != nil {
			return err
		}
		below, under := r.below(got.address)
		page := Page{Address: got.address, Below: below, HTML: got.isHTML(), List: r.list}
		switch {
		case r.done[key(got.address)]:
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
		if got.noindex() {
			return &absentError{address: address.String(), why: "it is marked noindex"}
		}
		if use(page) || page.HTML && hasRobotsRule(page.Text, "noindex") {
			r.done[key(got.address)] = true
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
