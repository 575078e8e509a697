package search

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// maxWordBytes cuts off runs such as hashes, which would otherwise bloat the
// vocabulary and slow down spelling correction.
const maxWordBytes = 40

// A wordBuffer has room for nextWord to work without allocating.
type wordBuffer [maxWordBytes + utf8.UTFMax]byte

// HasWords reports whether text holds a letter or a digit to search for.
func HasWords(text string) bool {
	var buf wordBuffer
	word, _ := nextWord(buf[:0], text)
	return len(word) > 0
}

// nextWord returns the first word of text, in lower case and without accents,
// and the text after it. The word is written over buf, and is empty when text
// has none left.
//
// A word is a run of letters and digits, so tickets.mark_done is three.
// Apostrophes and invisible characters do not end a word. Scripts that are
// written without spaces give a word for each character.
func nextWord(buf []byte, text string) (word []byte, rest string) {
	word = buf[:0]
	for i := 0; i < len(text); {
		c := text[i]
		if c < utf8.RuneSelf {
			i++
			switch folded := asciiFold[c]; {
			case folded != 0:
				if len(word) < maxWordBytes {
					word = append(word, folded)
				}
			case c != '\'' && len(word) > 0:
				return word, text[i-1:]
			}
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		before := len(word)
		switch {
		case isSilent(r):
		case unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana):
			if before > 0 {
				return word, text[i:]
			}
			return utf8.AppendRune(word, r), text[i+size:]
		case unicode.In(r, unicode.Letter, unicode.Number):
			if before < maxWordBytes {
				word = appendFolded(word, text[i:i+size])
			}
		case before > 0:
			return word, text[i:]
		}
		i += size
	}
	return word, ""
}

// asciiFold maps letters and digits to lower case, and all else to zero.
var asciiFold = func() (table [utf8.RuneSelf]byte) {
	for c := range rune(utf8.RuneSelf) {
		if unicode.IsLetter(c) || unicode.IsDigit(c) {
			table[c] = byte(unicode.ToLower(c))
		}
	}
	return table
}()

// isSilent reports whether r is left out of a word without ending it.
func isSilent(r rune) bool {
	const zeroWidthSpace = '\u200b'
	return r == '’' || r == 'ʼ' || r != zeroWidthSpace && unicode.In(r, unicode.Mark, unicode.Cf)
}

// plainLetters spells the letters that Unicode does not decompose.
var plainLetters = map[rune]string{
	'ß': "ss", 'æ': "ae", 'œ': "oe", 'ø': "o", 'đ': "d", 'ð': "d", 'ł': "l", 'þ': "th", 'ı': "i", 'ς': "σ",
}

// appendFolded appends the plain lower-case form of one character.
func appendFolded(word []byte, char string) []byte {
	if parts := norm.NFKD.PropertiesString(char).Decomposition(); parts != nil {
		char = string(parts)
	}
	for _, r := range char {
		r = unicode.ToLower(r)
		if plain, ok := plainLetters[r]; ok {
			word = append(word, plain...)
		} else if unicode.In(r, unicode.Letter, unicode.Number) && !isSilent(r) {
			word = utf8.AppendRune(word, r)
		}
	}
	return word
}

// Stems returns the words of text in order, stop words included, each spelt the
// same for all its forms: came and coming both give come.
func Stems(text string) (stems []string) {
	lex := sharedLexicon()
	var buf wordBuffer
	for word, rest := nextWord(buf[:0], text); len(word) > 0 && len(stems) < maxRead; word, rest = nextWord(word, rest) {
		if t, known := lex.words[string(word)]; known {
			stems = append(stems, lex.roots[t])
		} else {
			stems = append(stems, stem(string(word)))
		}
	}
	return stems
}
