// Package spelling matches names as people type them.
package spelling

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"
)

// Fold reduces a name to what tells it apart: letter case, accents, spaces,
// hyphens, underscores, ligatures and the width of letters make no difference.
func Fold(name string) string {
	return strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' { // Most runes are, and the tables are slow.
			return r
		}
		if unicode.IsSpace(r) || unicode.In(r, unicode.Mn, unicode.Pd, unicode.Pc, unicode.Cf) {
			return -1
		}
		if r == '’' {
			return '\''
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(name))
}

// IsBlank tells whether a name holds nothing that could tell it apart.
func IsBlank(name string) bool { return name == "" || Fold(name) == "" }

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
