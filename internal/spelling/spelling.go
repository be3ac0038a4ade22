// Package spelling matches names as people type them.
package spelling

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// The block of accents that combine with a Latin letter.
const firstAccent, lastAccent = '\u0300', '\u036f'

// Fold reduces a name to what tells it apart: letter case, accents, spaces,
// hyphens, underscores, ligatures and the width of letters make no difference.
func Fold(name string) string { return strings.Map(foldRune, norm.NFKD.String(name)) }

// foldRune returns -1 for a rune that makes no difference. The commonest come first, since the tables are slow.
func foldRune(r rune) rune {
	switch {
	case 'a' <= r && r <= 'z' || '0' <= r && r <= '9':
		return r
	case r == '-' || r == '_' || r == ' ' || firstAccent <= r && r <= lastAccent:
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
	return name == "" || !startsPlainly && Fold(name) == ""
}

// Nearest lists the few valid names that are closest to a wrong one, closest
// first, for an error message.
func Nearest(wrong string, valid []string) string {
	const shown = 3
	wrong = Fold(Clip(wrong))
	distances := make(map[string]int, len(valid))
	for _, name := range valid {
		distances[name] = levenshtein.ComputeDistance(wrong, Fold(name))
	}
	ranked := slices.SortedFunc(slices.Values(valid), func(a, b string) int {
		return cmp.Or(cmp.Compare(distances[a], distances[b]), cmp.Compare(a, b))
	})
	return strings.Join(ranked[:min(shown, len(ranked))], ", ")
}

// Clip shortens a user's text to a length that an error message can quote.
func Clip(text string) string {
	const longest = 64
	if len(text) <= longest {
		return strings.ToValidUTF8(text, "\uFFFD")
	}
	return strings.ToValidUTF8(text[:longest], "") + "…"
}
