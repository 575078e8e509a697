package generator

import (
	"slices"
	"strings"
)

// furniture lists the classes that the generators' themes give to what is not the article, within a page's main element.
var furniture = []string{
	// Docusaurus
	"theme-doc-footer", "theme-doc-toc-desktop", "theme-doc-toc-mobile", "theme-doc-version-badge", "hash-link",
	// Material for MkDocs, and Sphinx
	"md-sidebar", "md-content__button", "md-source-file", "md-feedback", "md-top", "headerlink", "linenos",
	// VitePress
	"header-anchor", "line-numbers-wrapper", "VPDocFooter",
	// Starlight
	"sl-anchor-link", "pagination-links", "sr-only",
	// Hugo Book
	"book-menu", "book-toc", "book-header", "book-footer",
}

// IsFurniture reports whether an element with these classes belongs to a generator's theme, and not to the article.
func IsFurniture(classes string) bool {
	return slices.ContainsFunc(strings.Fields(classes), func(class string) bool { return slices.Contains(furniture, class) })
}
