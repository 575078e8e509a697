package website

import (
	"net/url"
	"regexp"
	"strings"
	"time"
)

// robots is what a robots.txt asks of the importer, by RFC 9309. Its zero value allows everything.
type robots struct {
	rules    []rule
	delay    time.Duration
	sitemaps []string
}

type rule struct {
	allow   bool
	length  int
	pattern *regexp.Regexp
}

// parseRobots keeps the groups that name the importer or, if none does, those for everyone.
func parseRobots(text string) robots {
	groups := map[string]*robots{}
	var current []*robots
	var sitemaps []string
	inRules := false
	for line := range strings.FieldsFuncSeq(strings.TrimPrefix(text, "\ufeff"), func(r rune) bool { return r == '\n' || r == '\r' }) {
		line, _, _ = strings.Cut(line, "#")
		field, value, _ := strings.Cut(strings.ToValidUTF8(line, ""), ":")
		switch field, value = strings.ToLower(strings.TrimSpace(field)), strings.TrimSpace(value); field {
		case "sitemap":
			sitemaps = append(sitemaps, value)
		case "user-agent":
			if inRules {
				current, inRules = nil, false
			}
			if name, _, _ := strings.Cut(strings.ToLower(value), "/"); name == agent || name == "*" {
				if groups[name] == nil {
					groups[name] = &robots{}
				}
				current = append(current, groups[name])
			}
		case "allow", "disallow", "crawl-delay":
			inRules = true
			for _, group := range current {
				group.add(field, value)
			}
		}
	}
	for _, name := range []string{agent, "*"} {
		if group := groups[name]; group != nil {
			return robots{group.rules, group.delay, sitemaps}
		}
	}
	return robots{sitemaps: sitemaps}
}

func (r *robots) add(field, value string) {
	if field == "crawl-delay" {
		// What is not a number asks for no delay.
		r.delay, _ = time.ParseDuration(value + "s")
		return
	}
	text, anchored := strings.CutSuffix(unescaped(value), "$")
	text = "^" + strings.ReplaceAll(regexp.QuoteMeta(text), `\*`, ".*")
	if anchored {
		text += "$"
	}
	if pattern, err := regexp.Compile(text); err == nil && value != "" {
		r.rules = append(r.rules, rule{field == "allow", len(value), pattern})
	}
}

// allows follows the longest rule that matches. Of two as long, the one that allows wins.
func (r *robots) allows(address *url.URL) bool {
	best, target := rule{allow: true}, unescaped(address.RequestURI())
	for _, rule := range r.rules {
		if (rule.length > best.length || rule.length == best.length && rule.allow) && rule.pattern.MatchString(target) {
			best = rule
		}
	}
	return best.allow
}

func unescaped(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}
