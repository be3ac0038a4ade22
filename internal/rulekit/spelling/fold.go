package spelling

import (
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold reduces a name to what tells it apart: letter case, accents, spaces,
// hyphens, underscores, ligatures and the width of letters make no difference.
func Fold(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r >= utf8.RuneSelf }) {
		return strings.Map(foldRune, name)
	}
	var folded strings.Builder
	folded.Grow(len(name))
	for _, r := range name {
		if page := int(r / pageSize); page < len(pages) {
			folded.WriteString(foldedPage(page)[r%pageSize])
		} else {
			folded.WriteString(foldSlowly(r))
		}
	}
	return folded.String()
}

const pageSize = 256

// pages keeps what the runes up to U+FFFF fold to, a page at a time as they are met:
// decomposing one takes up to a microsecond, and a request can hold 300,000.
var pages [0x10000 / pageSize]atomic.Pointer[[pageSize]string]

func foldedPage(number int) *[pageSize]string {
	page := pages[number].Load()
	if page == nil {
		page = new([pageSize]string)
		for i := range page {
			page[i] = foldSlowly(rune(number*pageSize + i))
		}
		pages[number].Store(page)
	}
	return page
}

// foldSlowly leaves alone the few signs that stand for a whole word, which would swell a name tenfold.
func foldSlowly(r rune) string {
	const longest = 9 // bytes: a Hangul syllable
	if folded := strings.Map(foldRune, norm.NFKD.String(string(r))); len(folded) <= longest {
		return folded
	}
	return string(r)
}

// foldRune returns -1 for a rune that makes no difference. The commonest come first, since the tables are slow.
func foldRune(r rune) rune {
	switch {
	case 'a' <= r && r <= 'z' || '0' <= r && r <= '9':
		return r
	case r == '-' || r == '_' || r == ' ':
		return -1
	case unicode.IsLetter(r):
		return unicode.ToLower(r)
	case unicode.IsSpace(r) || unicode.In(r, unicode.Mn, unicode.Pd, unicode.Pc, unicode.Cf):
		return -1
	case r == '’':
		return '\''
	default:
		return unicode.ToLower(r)
	}
}

// IsBlank tells whether a name holds nothing that could tell it apart.
func IsBlank(name string) bool {
	startsPlainly := name != "" && name[0] < utf8.RuneSelf && foldRune(rune(name[0])) >= 0
	return !startsPlainly && Fold(name) == ""
}
