package heard

import (
	"regexp"
	"strconv"
	"strings"
)

var fraction = regexp.MustCompile(`[.,:](\d{1,2}|\d{4,})$`)

// numberValue takes a last group of three digits for thousands, as in 1,500 and 1.500.
func numberValue(digits string) float64 {
	part := fraction.FindString(digits)
	plain := strings.NewReplacer(",", "", ".", "", "'", "", " ", "", ":", "").Replace(strings.TrimSuffix(digits, part))
	if part != "" {
		plain += "." + part[1:]
	}
	// One that is too large is infinite, which every reader refuses.
	value, _ := strconv.ParseFloat(plain, 64)
	return value
}

// findNumber is find, for a class whose values are numbers.
func (t text) findNumber(i int, class string) (n, value int) {
	n, written := t.find(i, class)
	value, _ = strconv.Atoi(written)
	return n, value
}

// foldNumber reads "forty-five" as a number, and "1:1" as a word.
func foldNumber(t text, i int) (token, int) {
	if n := t.match(i, "idiom"); n > 0 {
		return token{kind: word, lower: "idiom", stem: idiomStem(t[i : i+n])}, n
	}
	if _, ok := t[i].whole(1, 70); ok && t.follows(i, "age") && !t.is(i+1, "to", "unit") {
		return token{kind: word, lower: t[i].lower, stem: t[i].stem}, 1
	}
	n, value := t.findNumber(i, "number")
	if n == 0 {
		return token{}, 0
	}
	rest := i + n
	if value >= 100 && t.at(rest).lower == "and" {
		rest++
	}
	for value >= 20 {
		m, more := t.findNumber(rest, "number")
		if m == 0 || value%10 != 0 || more >= 100 || more >= 10 && value%100 != 0 {
			break
		}
		value, rest = value+more, rest+m
		n = rest - i
	}
	return token{kind: number, value: float64(value), lower: t[i].lower, stem: t[i].stem}, n
}

// idiomStem is a word of the same class as the idiom.
func idiomStem(idiom text) string {
	if idiom.is(0, "private") {
		return "private"
	}
	return "game"
}

// foldAmount reads a sum of money that has a sign or a currency's name. Of a range it keeps the start.
func foldAmount(t text, i int) (token, int) {
	if n, value := t.findNumber(i, "banknote"); n > 0 {
		return token{kind: amount, value: float64(value)}, n
	}
	sign, codes := t.find(i, "currency")
	at := i + sign
	if t.at(at).lower == "$" && sign > 0 && !t.is(i, "and") {
		at++
	}
	if !t.at(at).is(number) || strings.Contains(t[at].raw, ":") || sign > 0 && !t.isPrefix(i, at) {
		return token{}, 0
	}
	tok, end := token{kind: amount, value: t[at].value, lower: t[at].raw}, at+1
	if next := t.at(end); next.is(number) && len(next.raw) == 3 && len(t[at].raw) <= 2 && t[at].value < 15 && !t.is(end+1, "minute") &&
		(sign > 0 && !t.is(end+1, "currency") || sign == 0 && t.is(end+1, "currency") && !t.follows(i, "holding") && (!t.follows(i, "to") || t.at(i-2).kind == word && !t.is(i-2, "am", "pm"))) {
		// A space parts the thousands: 1 300 kr.
		tok.value, end = tok.value*1000+next.value, end+1
	}
	if n, times := t.findNumber(end, "times"); n > 0 {
		tok.value, end = tok.value*float64(times), end+n
	}
	if again := t.skip(end+1, "currency"); t.is(end, "to") && t.at(again).is(number) && t[again].value > tok.value && !t.is(again+1, "minute") &&
		(sign > 0 || t.at(again+1).tight || !t.at(t.skip(again+1, "currency")).is(number)) && (sign > 0 || again == end+1 && tok.value > 12) {
		end = again + 1
	}
	n, after := t.find(end, "currency")
	if next := t.at(end + n); n > 0 && !t.is(end, "prefix only") && (n == 1 || t[end+1].tight || t[end+1].kind == word) && (!next.is(number) || t[end].tight || !next.tight && sign == 0 || len(t[end].raw) > 3) {
		codes, end = after, end+n
	}
	if codes == "" && (end != at+2 || len(t[at+1].lower) > 2 || !t.is(at+1, "times")) {
		return token{}, 0
	}
	tok.currencies = strings.Fields(codes)
	return tok, end - i
}

// isPrefix reports whether the currency from i belongs to the number at another
// position. A word such as "pounds" never does, nor a lone letter that stands apart.
func (t text) isPrefix(i, at int) bool {
	if t[i].kind != word || at-i > 1 {
		// "With a $20 deposit" is not in Australian dollars.
		return t[i].kind != word || t[i+1].tight || len(t[i].raw) > 1 && t[i].isCapital()
	}
	letters := len(t[i].lower)
	return letters <= 3 && t[i].lower != "fr" && (t[at].tight || letters > 1 && (t[i].isCapital() || t[i].lower != "try"))
}

// foldLength reads how long something takes: 45 min, 1.5 hours, 1h30, half an hour, 30 or 60 minutes.
func foldLength(t text, i int) (token, int) {
	if n, minutes := t.findNumber(i, "length"); n > 0 && !t.follows(i, "per hour") && !t.isRate(i) {
		if more, ok := t.at(i+n).whole(5, 55); ok && minutes == 60 {
			return token{kind: length, minutes: []int{minutes + more}}, t.skip(i+n+1, "minute") - i
		}
		return token{kind: length, minutes: []int{minutes}, used: t.isNoLength(i + n)}, n
	}
	if t[i].lower == "hour" && t.at(t.skip(i+1, "price link")).is(amount) && (t.at(i-1).isMark(clauseEnds) || t.is(i-1, "and")) {
		return token{kind: length, minutes: []int{60}}, 1
	}
	if !t[i].is(number) {
		return token{}, 0
	}
	values, end := []float64{t[i].value}, i+1
	for len(values) < 4 && (t.at(end).isMark("/-") || t.at(end).lower == "or" || t.at(end).lower == "to" || t.at(end).isMark(",") && t.at(end+2).lower == "or") &&
		t.at(end+1).is(number) && t[end+1].value > values[len(values)-1] && (t[end].raw != "-" || t[end].tight) {
		values, end = append(values, t[end+1].value), end+2
	}
	if n := t.match(end, "and a half"); n > 0 {
		values[0], end = values[0]+0.5, end+n
	}
	unit, extra := 1.0, 0
	switch {
	case t.is(end, "minute"), t.at(end).raw == "'" && t[end].tight && !t.at(end+1).tight:
		end++
	case t.at(end).lower == "h" && (values[0] > 12 || t.follows(i, "closes", "opens", "time limit") && values[0] > 4):
		return token{}, 0
	case t.is(end, "hour"):
		unit = 60
		extra, end = t.oddMinutes(end + 1)
	default:
		return token{}, 0
	}
	tok := token{kind: length}
	for _, v := range values {
		if v*unit < 5 || v*unit > 12*60 {
			return token{kind: mark}, end - i
		}
		tok.minutes = append(tok.minutes, int(v*unit)+extra)
	}
	tok.used = t.isNoLength(end)
	return tok, end - i
}

// isNoLength reports whether the words at i show that the length before them is no service's.
func (t text) isNoLength(i int) bool {
	return t.is(i, "not a length") && (t.at(i).lower != "from" || t.at(i+1).is(word))
}

// isRate reports whether "an hour" at i says what a price is for, and not how long something takes.
func (t text) isRate(i int) bool {
	before := t.near(i-3, i)
	last := t.at(i - 1)
	priced := last.is(amount) || last.is(number) || before.has(amount) && last.is(word) && t.is(i-2, "per") && !t.is(i-1, "stop")
	return t.match(i, "per hour") >= t.match(i, "length") && (priced || last.lower == "by")
}

// oddMinutes reads what follows a number of hours: the 30 of 1h30.
func (t text) oddMinutes(i int) (minutes, end int) {
	if n := t.match(i, "and a half"); n > 0 {
		return 30, i + n
	}
	at := t.skip(i, "and")
	if minutes, ok := t.at(at).whole(5, 55); ok && (t[at].tight || t.is(at+1, "minute")) {
		return minutes, t.skip(at+1, "minute")
	}
	return 0, i
}

// dropDenied marks the 35 of "40, not 35" as used.
func (t text) dropDenied() {
	for i, tok := range t {
		if tok.kind != word && tok.kind != mark && tok.kind != days && t.follows(i, "not") {
			t[i].used = true
		}
	}
}
