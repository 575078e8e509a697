package docs_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"example.com/lattice/gen/tools"
	"example.com/lattice/internal/check/servertest"
	"example.com/lattice/internal/check/webtest"
)

func TestEachKindOfPageSuitsEveryScreen(t *testing.T) {
	s, b := servertest.Start(t), webtest.New(t)
	for name, path := range map[string]string{
		"first": "/", "home": "/docs", "guide": "/docs/connect", "module": "/docs/reference-bookings", "tool": "/docs/tools/bookings.create",
		"problem": "/problems/slot-taken", "problems": "/docs/problems", "results": "/docs?q=refund", "missing": "/docs/tools/booking.cancel",
	} {
		t.Log(path)
		b.Open(s.URL + path)
		b.Check("docs-" + name)
	}
}

func TestAReaderGetsAboutByKeyboard(t *testing.T) {
	s, b := startAlone(t), webtest.New(t)
	b.Open(s.URL + "/")
	b.Type("/")
	if webtest.Eval[string](b, "document.activeElement.form?.action ?? ''") != s.URL+"/docs" {
		t.Error("the shortcut does not lead to the search box")
	}
	b.Open(s.URL + "/docs?q=get_topic")
	b.Press(tools.GetTopic.Title)
	b.Sees("lattice call " + s.URL + "/mcp")
	b.TabTo("lattice call")
	b.Type(kb.ArrowRight)
	b.Sees("curl " + s.URL + "/api/v1/get_topic")
	b.Lacks("lattice call " + s.URL)

	b.Type(kb.Tab + kb.Tab)
	webtest.Eval[bool](b, "navigator.clipboard.writeText = async (text) => (window.copied = text), true")
	b.Type(kb.Enter)
	if copied := webtest.Eval[string](b, "window.copied"); !strings.HasPrefix(copied, "curl ") || !strings.HasSuffix(copied, `'{"id": "gst"}'`) {
		t.Errorf("Copy gave %q", copied)
	}

	b.Resize(webtest.Phone)
	b.Lacks("Connect a client")
	b.Press("Menu")
	b.Screenshot("docs-menu-phone")
	b.Press("search_knowledge")
	b.Sees("curl " + s.URL + "/api/v1/search_knowledge")
}
