package tool

import (
	"strings"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
)

func FuzzAppendEscaped(f *testing.F) {
	for offset := range 9 {
		for _, special := range []string{`"`, `\`, "\x00", "\n", "\x1f", " !#[]\x7f", `\""\\`, "é¢܀😀"} {
			f.Add(strings.Repeat("a", offset) + special + strings.Repeat("z", 9) + special)
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text, "")
		quoted := append(AppendEscaped([]byte{'"'}, []byte(text)), '"')
		if back, err := jsontext.AppendUnquote(nil, quoted); err != nil || string(back) != text {
			t.Errorf("%q became %s, which reads as %q, %v", text, quoted, back, err)
		}
	})
}

func BenchmarkQuote(b *testing.B) {
	text := []byte(strings.Repeat(`{"id":"gst","title":"GST registration","fact":"`+strings.Repeat("Some words. ", 25)+`","sources":["https://a.example/gst"]},`, 4))
	dst := make([]byte, 0, 2*len(text))
	b.Run("AppendEscaped", func(b *testing.B) {
		for b.Loop() {
			AppendEscaped(dst, text)
		}
	})
	b.Run("jsontext", func(b *testing.B) {
		for b.Loop() {
			_, _ = jsontext.AppendQuote(dst, text)
		}
	})
}
