package webtest

import (
	"bytes"
	"cmp"
	"mime/multipart"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"example.com/lattice/internal/check/servertest"
)

// Page is a browser with no styles or scripts, and so a quick one. It sends only
// what a page's own controls can send. Any step that cannot be done fails the test.
type Page struct {
	t       testing.TB
	session Session
	// URL is the path and query of the page that is shown, and Status its HTTP status.
	URL    string
	Status int
	// Sent is the form that was sent last.
	Sent url.Values

	root Element
	// typed holds what was filled in, and files what was attached, by a control's name.
	typed url.Values
	files map[string]string
}

// Visit opens a Page as the business's operator, at a path of its console such as "/team".
func Visit(t testing.TB, business *servertest.Business, path string) *Page {
	t.Helper()
	p := &Page{t: t, session: NewSession(t, business)}
	p.Open(path)
	return p
}

// Open goes to a path of the business's console, or to a link's whole path.
func (p *Page) Open(path string) {
	p.t.Helper()
	p.URL = p.session.Home + strings.TrimPrefix(path, p.session.Home)
	p.show(p.session.Get(p.t, p.URL))
}

func (p *Page) show(reply *servertest.Reply) {
	p.t.Helper()
	for reply.Status == http.StatusSeeOther {
		flash, _, _ := strings.Cut(reply.Header.Get("Set-Cookie"), ";")
		p.URL = reply.Header.Get("Location")
		reply = p.session.With("Cookie", p.session.cookie+"; "+flash).Get(p.t, p.URL)
	}
	root, err := html.Parse(strings.NewReader(reply.Body))
	if err != nil {
		p.t.Fatal(err)
	}
	p.Status, p.root, p.typed, p.files = reply.Status, Element{root}, url.Values{}, map[string]string{}
}

// All returns the page's elements that have one of those tags.
func (p *Page) All(tags ...string) []Element { return p.root.All(tags...) }

// Text returns the text of the page's main part, with each run of white space as one space.
func (p *Page) Text() string { return append(p.All("main"), p.root)[0].Text() }

// Sees fails the test unless the page has each text.
func (p *Page) Sees(texts ...string) { p.t.Helper(); wantTexts(p.t, p.Text(), true, texts) }

// Lacks fails the test if the page has any of the texts.
func (p *Page) Lacks(texts ...string) { p.t.Helper(); wantTexts(p.t, p.Text(), false, texts) }

// Controls returns the controls with that name.
func (p *Page) Controls(name string) []Element {
	return slices.DeleteFunc(p.All(controlTags...), func(e Element) bool { return e.Get("name") != name })
}

// Value returns what the controls with that name would send, with commas between several.
func (p *Page) Value(name string) string {
	var values []string
	for _, control := range p.Controls(name) {
		values = append(values, control.values()...)
	}
	return strings.Join(values, ",")
}

// Fill sets the control with that name. Of tick boxes, it ticks those that have the values and no others.
func (p *Page) Fill(name string, values ...string) {
	p.t.Helper()
	controls := slices.DeleteFunc(p.Controls(name), func(e Element) bool { return e.Get("type") == "hidden" })
	if len(controls) == 0 {
		p.t.Fatalf("%s has no control named %s: %s", p.URL, name, p.Text())
	}
	var offered []string
	for _, control := range controls {
		offered = append(offered, control.choices()...)
	}
	for _, value := range values {
		if offered != nil && !slices.Contains(offered, value) {
			p.t.Fatalf("%s offers %q, and not %q", name, offered, value)
		}
	}
	p.typed[name] = values
}

// Attach chooses a file with that content.
func (p *Page) Attach(name, content string) {
	p.t.Helper()
	p.Fill(name)
	p.files[name] = content
}

// Click follows the link, or presses the button, in the page's main part that has
// that text or aria-label, or failing that the first that contains it.
func (p *Page) Click(name string) {
	p.t.Helper()
	all := p.All("main")[0].All("a", "button")
	i := slices.IndexFunc(all, func(e Element) bool { return e.Name() == name })
	if i < 0 {
		i = slices.IndexFunc(all, func(e Element) bool { return strings.Contains(e.Name(), name) })
	}
	if i < 0 {
		p.t.Fatalf("nothing is named %q on %s, which says: %s", name, p.URL, p.Text())
	}
	p.Use(all[i])
}

// Use follows a link or presses a button.
func (p *Page) Use(e Element) {
	p.t.Helper()
	if href := e.Get("href"); strings.HasPrefix(href, "?") {
		path, _, _ := strings.Cut(p.URL, "?")
		p.Open(path + href)
	} else if href != "" {
		p.Open(href)
	} else {
		p.submit(e)
	}
}

func (p *Page) submit(button Element) {
	p.t.Helper()
	form := button.form()
	p.Sent = url.Values{}
	for _, control := range form.All(controlTags...) {
		name := control.Get("name")
		if typed, ok := p.typed[name]; ok {
			p.Sent[name] = typed
		} else {
			p.Sent[name] = append(p.Sent[name], control.values()...)
		}
		if control.Has("required") && p.Sent.Get(name) == "" && !button.Has("formnovalidate") {
			p.t.Fatalf("a browser would not send the form on %s without %s", p.URL, name)
		}
	}
	if button.Has("name") {
		p.Sent.Set(button.Get("name"), button.Get("value"))
	}
	p.URL, _, _ = strings.Cut(cmp.Or(button.Get("formaction"), form.Get("action")), "#")
	switch {
	case form.Get("method") != "post":
		p.Open(p.URL + "?" + p.Sent.Encode())
	case form.Has("enctype"):
		p.show(p.postParts())
	default:
		p.show(PostForm(p.t, p.session.Client, p.URL, p.Sent))
	}
}

func (p *Page) postParts() *servertest.Reply {
	p.t.Helper()
	// Writing to a buffer cannot fail.
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for name, values := range p.Sent {
		for _, value := range values {
			_ = parts.WriteField(name, value)
		}
	}
	for name, content := range p.files {
		file, _ := parts.CreateFormFile(name, "upload")
		_, _ = file.Write([]byte(content))
	}
	_ = parts.Close()
	return p.session.With("Content-Type", parts.FormDataContentType()).Do(p.t, http.MethodPost, p.URL, body.String())
}

// Faulted fails the test unless the form was refused, with a fault that holds the text beside the control of that name.
func (p *Page) Faulted(name, text string) {
	p.t.Helper()
	beside := func(e Element) bool { return e.Get("id") == "f-"+name+"-error" && strings.Contains(e.Text(), text) }
	if p.Status/100 != 4 || !slices.ContainsFunc(p.All("p"), beside) {
		p.t.Fatalf("want %q beside %s, got HTTP %d: %s", text, name, p.Status, p.Text())
	}
	for name, values := range p.Sent {
		if sent := strings.Join(values, ","); !strings.HasPrefix(name, "_") && p.Value(name) != sent {
			p.t.Errorf("%s holds %q, and no longer the %q that was typed", name, p.Value(name), sent)
		}
	}
}
