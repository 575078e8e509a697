package tool

import (
	"encoding/binary"
	"fmt"
	"math/bits"
)

// AppendEscaped appends text, which is valid UTF-8, as the inside of a JSON string. Every result is escaped whole for
// MCP's text block, so this looks at eight bytes at a time where jsontext.AppendQuote looks at one.
func AppendEscaped(dst, text []byte) []byte {
	for len(text) > 0 {
		if len(text) >= 8 {
			word := binary.LittleEndian.Uint64(text)
			dst = binary.LittleEndian.AppendUint64(dst, word)
			marks := below(word, ' ') | below(word^'"'*eachByte, 1) | below(word^'\\'*eachByte, 1)
			if marks == 0 {
				text = text[8:]
				continue
			}
			plain := bits.TrailingZeros64(marks) / 8
			dst, text = dst[:len(dst)-8+plain], text[plain:]
		}
		switch c := text[0]; {
		case c == '"' || c == '\\':
			dst = append(dst, '\\', c)
		case c < ' ':
			dst = fmt.Appendf(dst, `\u%04x`, c)
		default:
			dst = append(dst, c)
		}
		text = text[1:]
	}
	return dst
}

const eachByte = 0x0101010101010101

// below sets the top bit of the lowest byte of word that is less than n, and of none before it.
func below(word, n uint64) uint64 { return (word - n*eachByte) &^ word & (0x80 * eachByte) }
