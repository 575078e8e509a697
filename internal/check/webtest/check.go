package webtest

import (
	"context"
	"os"
	"path/filepath"
	"runtime"
	"sync"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// ScreenshotsVariable names the folder that Check saves pictures in. Unset, none are taken.
const ScreenshotsVariable = "LATTICE_SCREENSHOTS"

// Screen is a window's size and colour scheme.
type Screen struct {
	Name          string
	Width, Height int64
	Scheme        string
}

// The screens that every page must suit.
var (
	Desktop = Screen{"desktop", 1280, 800, "light"}
	Phone   = Screen{"phone", 390, 844, "light"}
	Dark    = Screen{"dark", 1280, 800, "dark"}
)

// Resize makes the tab that screen.
func (b *Browser) Resize(screen Screen) {
	b.t.Helper()
	run(b, "resize", chromedp.EmulateViewport(screen.Width, screen.Height))
	run(b, "set the colour scheme", func(ctx context.Context, _ *chromedp.Target) (chromedp.Void, error) {
		_, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: screen.Scheme}},
		})
		return chromedp.Void{}, err
	})
}

var axeScript = sync.OnceValues(func() ([]byte, error) {
	_, here, _, _ := runtime.Caller(0)
	return os.ReadFile(filepath.Join(filepath.Dir(here), "../interop/node_modules/axe-core/axe.min.js"))
})

// Check fails the test if, on any Screen, axe-core finds something serious or the
// page scrolls sideways. It saves a Screenshot of each, and leaves the tab a Desktop.
func (b *Browser) Check(name string) {
	b.t.Helper()
	for _, screen := range []Screen{Phone, Dark, Desktop} {
		b.Resize(screen)
		b.Screenshot(name + "-" + screen.Name)
		for _, fault := range b.Faults() {
			b.t.Errorf("%s, %s: %s", name, screen.Name, fault)
		}
	}
}

// Faults returns what Check would object to on the present screen.
func (b *Browser) Faults() []string {
	b.t.Helper()
	axe, err := axeScript()
	if err != nil {
		b.t.Fatalf("read axe-core (.ci/setup installs it): %v", err)
	}
	if !Eval[bool](b, "'axe' in window") {
		Eval[bool](b, string(axe)+"\n;true")
	}
	return call[[]string](b, "faults")
}

// Screenshot saves the whole page as name.png, if ScreenshotsVariable is set.
func (b *Browser) Screenshot(name string) {
	b.t.Helper()
	folder := os.Getenv(ScreenshotsVariable)
	if folder == "" {
		return
	}
	Eval[bool](b, "scrollTo(0, 0), true")
	const asPNG = 100
	picture := run(b, "take a screenshot", chromedp.FullScreenshot(asPNG))
	err := os.MkdirAll(folder, 0o755)
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o644)
	}
	if err != nil {
		b.t.Fatal(err)
	}
}
