package logs

import (
	"errors"
	"fmt"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/jackc/pgx/v5/pgconn"

	"example.com/lattice/internal/tool/problem"
)

// Describe returns an error's text without the values that it quotes. The kinds
// of error that are known to repeat their input are reworded. In what is left,
// anything that looks like a value is masked.
func Describe(err error) string { return mask(reword(err, err.Error())) }

// reword replaces, within text, the words of err and of each error that it wraps.
func reword(err error, text string) string {
	if plain := plainWords(err); plain != "" {
		return strings.ReplaceAll(text, err.Error(), plain)
	}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, cause := range joined.Unwrap() {
			text = reword(cause, text)
		}
	} else if cause := errors.Unwrap(err); cause != nil {
		text = reword(cause, text)
	}
	return text
}

func plainWords(err error) string {
	switch err := err.(type) { //nolint:errorlint // reword walks the chain.
	case *pgconn.PgError:
		return refusalOf(err)
	case *problem.Problem:
		return "the problem " + err.Code
	case *json.SemanticError:
		return fmt.Sprintf("JSON does not fit the type %v at byte %d", err.GoType, err.ByteOffset)
	case *jsontext.SyntacticError:
		return fmt.Sprintf("JSON is malformed at byte %d", err.ByteOffset)
	}
	return ""
}

// ofTheServer matches the classes of SQLSTATE whose messages name parts of the
// server and the schema, and no row's values.
var ofTheServer = regexp.MustCompile(`^(08|23|25|28|3D|40|42|53|55|57|58)`)

func refusalOf(err *pgconn.PgError) string {
	message := "in " + err.Routine
	if ofTheServer.MatchString(err.Code) {
		message = strings.ReplaceAll(err.Message, `"`, "")
	}
	return fmt.Sprintf("PostgreSQL %s %s", err.Code, message)
}

var masks = []struct {
	pattern *regexp.Regexp
	with    string
}{
	// A URL's login, path and query. They come first, as Go quotes the whole of one.
	{regexp.MustCompile(`"?\b([a-z][a-z0-9+]*://)(?:[^\s"/]*@)?([^\s"/?#]*)[^\s"]*"?`), "$1$2"},
	{regexp.MustCompile(`"(?:[^"\\]|\\.)*"`), "[text]"},
	// Bytes, as pgx prints an argument that it cannot encode.
	{regexp.MustCompile(`\{0x[0-9a-f]{1,2}(?:, 0x[0-9a-f]{1,2})+\}`), "[bytes]"},
	// A module's version, in a stack, has an @ too.
	{regexp.MustCompile(`[^\s<>()@:,]+@(?:[^v\s]|v\D)[^\s<>():,]*`), "[email]"},
	// Longer than any id.
	{regexp.MustCompile(`\b[a-z]+_(?:[a-z]+_)?[0-9A-Za-z]{24,}`), "[secret]"},
}

func mask(text string) string {
	for _, m := range masks {
		text = m.pattern.ReplaceAllString(text, m.with)
	}
	return text
}

// Panic returns what was recovered as an error, with the stack. Only the
// runtime's own words are kept, since any other value could be anyone's.
func Panic(cause any) error {
	if fault, ok := cause.(runtime.Error); ok {
		return fmt.Errorf("panic: %w\n%s", fault, debug.Stack())
	}
	return fmt.Errorf("panic with a value of type %T\n%s", cause, debug.Stack())
}
