package spec

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	sqlText = regexp.MustCompile(`(?s)--[^\n]*|/\*.*?\*/|'[^']*'`)
	// pageOrder takes the last ORDER BY, which is the result's.
	pageOrder   = regexp.MustCompile(`(?is)\A(.*)\bORDER\s+BY\s+(.*?)(?:\s+LIMIT\b|\s*\z)`)
	orderTerm   = regexp.MustCompile(`(?i)^((?:\w+\.)?(\w+))(?:\s+(ASC|DESC))?$`)
	conjunction = regexp.MustCompile(`(?i)\b(AND|OR|WHERE)\b`)
	comparison  = regexp.MustCompile(`<>|[<>]=?`)
)

// checkOrder holds a list's ORDER BY to its cursor. Where they differ, pages lose rows or repeat them.
func (l *loader) checkOrder(t *Tool, b *Binding) {
	if b.SQL == "" || b.After == nil {
		return
	}
	at, parts := t.Of("query"), pageOrder.FindStringSubmatch(sqlText.ReplaceAllString(b.SQL, " "))
	if parts == nil {
		l.errorf(at, "%s has no ORDER BY, so its pages would lose rows. Order it by %s.", t.QueryName, sqlName(b.Keys[0]))
		return
	}
	body, unordered := parts[1], slices.Clone(b.Keys)
	for written := range strings.SplitSeq(parts[2], ",") {
		term := orderTerm.FindStringSubmatch(strings.TrimSpace(written))
		key := -1
		if term != nil {
			key = slices.IndexFunc(b.Keys, func(key string) bool { return selects(body, term, sqlName(key)) })
		}
		if key < 0 {
			l.errorf(at, "%s is ordered by %s, which its cursor does not hold, so its pages would lose rows. "+
				"Order it only by selected columns, and start after sqlc.narg(after_COLUMN) for each.", t.QueryName, strings.TrimSpace(written))
			return
		}
		unordered = slices.DeleteFunc(unordered, func(other string) bool { return other == b.Keys[key] })
		want := map[bool]string{true: "<", false: ">"}[strings.EqualFold(term[3], "DESC")]
		number := 1 + slices.IndexFunc(b.Params, func(p Column) bool { return p.Name == b.After[key] })
		if used := comparedBy(body, number); used != nil && !slices.Contains(used, want) {
			l.errorf(at, "%s is ordered by %s, and compares after_%s with %s, so its pages would lose or repeat rows. Write %s there.",
				t.QueryName, strings.TrimSpace(written), sqlName(b.Keys[key]), used[0], want)
		}
	}
	for _, key := range unordered {
		l.errorf(at, "%s starts after a value of %s, and is not ordered by it, so its pages would lose rows. Add it to the ORDER BY.",
			t.QueryName, sqlName(key))
	}
}

// selects reports whether a term of ORDER BY is the result's column of that name.
func selects(body string, term []string, column string) bool {
	renamed := regexp.MustCompile(`(?i)\b` + regexp.QuoteMeta(term[1]) + `(::\w+)?\s+AS\s+` + column + `\b`)
	return strings.EqualFold(term[2], column) || renamed.MatchString(body)
}

// comparedBy returns each of <, <=, > and >= that has the parameter of that number on its right.
func comparedBy(body string, number int) (operators []string) {
	parameter := regexp.MustCompile(`\$` + strconv.Itoa(number) + `\b`)
	for _, condition := range conjunction.Split(body, -1) {
		if at := parameter.FindStringIndex(condition); at != nil {
			if before := comparison.FindAllString(condition[:at[0]], -1); before != nil && before[len(before)-1] != "<>" {
				operators = append(operators, before[len(before)-1])
			}
		}
	}
	return operators
}
