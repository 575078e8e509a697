// Package webtest uses pages as a person does: in Chromium, as a Page where
// their looks do not matter, or through a Session where a test is about HTTP.
// A package that opens a Browser needs
//
//	func TestMain(m *testing.M) { defer webtest.Close(); m.Run() }
package webtest

import (
	"context"
	_ "embed"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/go-json-experiment/json"

	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/platform/account"
)

// patience bounds one step, on a machine that is busy with other tests.
const patience = time.Minute

var closeChromium = func() {}

// chromium is the test binary's one browser. chromedp finds it on PATH, and turns off its sandbox only for root.
var chromium = sync.OnceValues(func() (context.Context, error) {
	ctx, cancel := chromedp.NewContext(context.Background(), chromedp.WithAllocatorOptions(
		chromedp.DisableGPU, chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true)))
	closeChromium = cancel
	return ctx, chromedp.Do(ctx)
})

// Close stops Chromium, if it was started, and removes its profile.
func Close() { closeChromium() }

// Browser is a tab with cookies of its own. Any step that cannot be done fails
// the test, and so does a script's error or a breach of the content security policy.
type Browser struct {
	t testing.TB
	// Context is the tab, for chromedp.
	Context context.Context
	// Status is the HTTP status of the page that is shown.
	Status int
}

// New opens a tab at desktop width, until the test ends.
func New(t testing.TB) *Browser {
	t.Helper()
	shared, err := chromium()
	if err != nil {
		t.Fatalf("start Chromium (.ci/setup installs it): %v", err)
	}
	ctx, cancel := chromedp.NewContext(shared, chromedp.WithNewBrowserContext())
	messages := chromedp.Console(ctx)
	var watching sync.WaitGroup
	watching.Go(func() {
		for m, err := range messages {
			// A refusal is a page like any other, and browsers ask every host for a favicon.
			refusal := strings.HasPrefix(m.Text, "Failed to load resource") && !strings.Contains(m.URL, "/assets/")
			if err == nil && !refusal && (m.Type == chromedp.ConsoleError || m.Type == chromedp.ConsoleException) {
				t.Errorf("the browser's console says: %s", m.Text)
			}
		}
	})
	t.Cleanup(func() { cancel(); watching.Wait() })
	b := &Browser{t: t, Context: ctx}
	b.Resize(Desktop)
	return b
}

// SignIn opens a tab as the business's operator, at a path of its console such as "/proposals".
func SignIn(t testing.TB, business *servertest.Business, path string) *Browser {
	t.Helper()
	link, err := account.NewAuthenticator(business.Gate).NewLink(t.Context(), business.Email,
		account.HomePath+business.Caller.Tenant.Slug+path)
	if err != nil {
		t.Fatal(err)
	}
	b := New(t)
	b.Open(link)
	b.Click("Sign in")
	return b
}

func run[T any](b *Browser, what string, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.Context, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	if err != nil {
		b.t.Fatalf("%s: %v", what, err)
	}
	return value
}

// Eval returns the value of a JavaScript expression, which the page's policy does not bind.
func Eval[T any](b *Browser, expression string) T {
	b.t.Helper()
	return run(b, "run a script", chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

//go:embed page.js
var pageScript string

// call runs a function of page.js.
func call[T any](b *Browser, function string, arguments ...string) T {
	b.t.Helper()
	list, err := json.Marshal(arguments)
	if err != nil {
		b.t.Fatal(err)
	}
	return Eval[T](b, fmt.Sprintf("(() => { %s; return %s(...%s) })()", pageScript, function, list))
}

// load does something that leads to another page, and waits for that.
func (b *Browser) load(what string, step chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	b.Status = run(b, what, func(ctx context.Context, _ *chromedp.Target) (int, error) {
		response, err := chromedp.RunResponse(ctx, step)
		if response == nil {
			return 0, err
		}
		return int(response.Status), err
	})
}

// Open goes to an address.
func (b *Browser) Open(url string) {
	b.t.Helper()
	b.load("open "+url, chromedp.Navigate(url))
}

// target is a link, button or control that page.js has found.
type target struct {
	X, Y float64
	// Loads says that using it leads to another page.
	Loads bool
}

func (b *Browser) use(name string, found target, step chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if found.Loads {
		b.load("use "+name, step)
	} else {
		run(b, "use "+name, step)
	}
}

// Click clicks the visible link, button, summary or label with that text or
// aria-label, or failing that the first that contains it. It waits for the page that follows.
func (b *Browser) Click(name string) {
	b.t.Helper()
	found := call[target](b, "locate", name)
	b.use(name, found, chromedp.MouseClickXY(found.X, found.Y))
}

// Press is Click by keyboard alone: Tab until it has the focus, then Enter, or Space for a tick box.
func (b *Browser) Press(name string) {
	b.t.Helper()
	b.TabTo(name)
	b.use(name, call[target](b, "locate", name), chromedp.KeyEvent(call[string](b, "activatingKey")))
}

// TabTo presses Tab until the link, button or labelled control has the focus.
func (b *Browser) TabTo(name string) {
	b.t.Helper()
	const limit = 300
	for range limit {
		if call[bool](b, "hasFocus", name) {
			return
		}
		b.Type(kb.Tab)
	}
	b.t.Fatalf("the keyboard does not reach %q", name)
}

// Type sends keys to whatever has the focus.
func (b *Browser) Type(keys string) {
	b.t.Helper()
	run(b, "type", chromedp.KeyEvent(keys))
}

// Fill sets the control with that label. For a select, the value is an option's text or value.
func (b *Browser) Fill(label, value string) {
	b.t.Helper()
	call[bool](b, "fill", label, value)
}

// Value returns what the control with that label holds. For a tick box it is "true" or "false".
func (b *Browser) Value(label string) string {
	b.t.Helper()
	return call[string](b, "valueOf", label)
}

// URL returns the page's address.
func (b *Browser) URL() string {
	b.t.Helper()
	return Eval[string](b, "location.href")
}

// Text returns the page's visible text, with each run of white space as one space.
func (b *Browser) Text() string {
	b.t.Helper()
	return strings.Join(strings.Fields(Eval[string](b, "document.body.innerText")), " ")
}

// Sees fails the test unless the page shows each text.
func (b *Browser) Sees(texts ...string) { b.t.Helper(); wantTexts(b.t, b.Text(), true, texts) }

// Lacks fails the test if the page shows any of the texts.
func (b *Browser) Lacks(texts ...string) { b.t.Helper(); wantTexts(b.t, b.Text(), false, texts) }

func wantTexts(t testing.TB, page string, present bool, texts []string) {
	t.Helper()
	for _, text := range texts {
		switch found := strings.Contains(page, text); {
		case present && !found:
			t.Fatalf("want %q on the page, which says: %s", text, page)
		case found && !present:
			t.Fatalf("want no %q on the page, which says: %s", text, page)
		}
	}
}
