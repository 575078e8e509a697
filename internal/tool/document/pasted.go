package document

import (
	"bytes"
	"regexp"
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"
)

// oddSpace matches the spaces that text from a web page or a chat has, and that YAML takes for letters.
const oddSpace = `[\x{a0}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]`

var (
	anyOddSpace = regexp.MustCompile(oddSpace)
	// lineLayout is the part of a line where spaces have meaning: its indentation, its dashes, and what follows its key.
	lineLayout = regexp.MustCompile(`(?m)^(?:[ -]|` + oddSpace + `)*` +
		`(?:["']?[\w.$/-]+["']?:(?: |` + oddSpace + `)*(?:[|>][+-]?` + oddSpace + `)?)?`)
	// runTogether is a key or a dash that an odd space has joined to its value, or indentation that has become part of a key.
	runTogether = regexp.MustCompile(`^(?:[\w.$/-]+:|-|)` + oddSpace)

	wholeFence = regexp.MustCompile("\\A(\\s*)(?:```+|~~~+)[\\w ]*(\n(?s:.*)\n)(?:```+|~~~+)\\s*\\z")
	fenceLine  = regexp.MustCompile("(?m)^```")
)

const oddSpaceFault = "this line has a no-break space, or one like it (%U), where YAML needs an ordinary space. " +
	"Text that was pasted often has them. Replace each with a space."

// unfenced takes off a code fence that was copied along with the whole text. Every line keeps its number.
func unfenced(text []byte) []byte {
	if start := bytes.TrimSpace(text); bytes.HasPrefix(start, []byte("```")) || bytes.HasPrefix(start, []byte("~~~")) {
		return wholeFence.ReplaceAll(text, []byte("$1$2"))
	}
	return text
}

// pastingFault returns the odd space or the fence that is the cause of a fault, if one is. YAML blames a later line for them.
func pastingFault(text []byte, fault Error) (Error, bool) {
	var spaces []int
	for _, layout := range lineLayout.FindAllIndex(text, -1) {
		for _, space := range anyOddSpace.FindAllIndex(text[layout[0]:layout[1]], -1) {
			spaces = append(spaces, layout[0]+space[0])
		}
	}
	// Some may be harmless, within a block of text. The cause is the first that must be replaced for YAML to read past the fault.
	failsKeeping := func(kept int) bool {
		var mended []byte
		done := 0
		for _, at := range spaces[kept:] {
			_, size := utf8.DecodeRune(text[at:])
			mended, done = append(append(mended, text[done:at]...), ' '), at+size
		}
		_, still := decodeYAML(fault.File, slices.Concat(mended, text[done:]))
		return still != nil && still.Line <= fault.Line
	}
	if len(spaces) > 0 && !failsKeeping(0) {
		at := spaces[sort.Search(len(spaces)-1, func(i int) bool { return failsKeeping(i + 1) })]
		space, _ := utf8.DecodeRune(text[at:])
		return positionIn(fault.File, text, at).Errorf(oddSpaceFault, space), true
	}
	if fence := fenceLine.FindIndex(text); fence != nil {
		if at := positionIn(fault.File, text, fence[0]); at.Line <= fault.Line {
			return at.Errorf("a code fence (```) is not YAML. Keep only what is inside it, or indent it with the text that it is in."), true
		}
	}
	return Error{}, false
}

func positionIn(file string, text []byte, offset int) Position {
	before := text[:offset]
	return Position{file, 1 + bytes.Count(before, []byte("\n")), 1 + utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])}
}

// joinedFault names the odd space in a value that YAML has read as one plain text, and that looks like a key or a list.
func joinedFault(file string, n *yaml.Node) (Error, bool) {
	if n.Kind != yaml.ScalarNode || n.Style != 0 || strings.IndexFunc(n.Value, func(r rune) bool { return r > unicode.MaxASCII }) < 0 {
		return Error{}, false
	}
	start := runTogether.FindString(n.Value)
	space, _ := utf8.DecodeLastRuneInString(start)
	return Position{file, n.Line, n.Column + utf8.RuneCountInString(start) - 1}.Errorf(oddSpaceFault, space), start != ""
}
