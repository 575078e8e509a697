package pages

import (
	"fmt"
	"net/http"
	"os"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"example.com/lattice/internal/platform/console"
	"example.com/lattice/internal/platform/ui"
)

const (
	termsPath   = "/terms"
	privacyPath = "/privacy"
)

// Legal names the Markdown files in which the server's operator supplies the
// terms and the privacy policy. Without one, its page says that there is none.
type Legal struct{ TermsFile, PrivacyFile string }

func (l Legal) mount(c *console.Console) error {
	for _, page := range []struct{ path, title, flag, file string }{
		{termsPath, "Terms of Service", "--terms", l.TermsFile},
		{privacyPath, "Privacy Policy", "--privacy", l.PrivacyFile},
	} {
		html, err := readMarkdown(page.file)
		if err != nil {
			return fmt.Errorf("%s: %w", page.flag, err)
		}
		c.Mux.Handle("GET "+page.path, ui.Handler(c.Edge, func(w http.ResponseWriter, r *http.Request) error {
			return ui.Render(w, r, http.StatusOK, legalPage(page.title, html))
		}))
	}
	return nil
}

// readMarkdown returns a file as HTML, without any raw HTML or script address that it held.
func readMarkdown(file string) (string, error) {
	if file == "" {
		return "", nil
	}
	source, err := os.ReadFile(file)
	if err != nil {
		return "", err
	}
	if source, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), source); err != nil {
		return "", err
	}
	var html strings.Builder
	err = goldmark.New(goldmark.WithExtensions(extension.Table)).Convert(source, &html)
	return html.String(), err
}
