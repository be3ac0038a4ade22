// Package spelling matches names as people type them.
package spelling

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest lists the few valid names that are closest to a wrong one, closest
// first, for an error message. Names that contain it lead, since people type
// "Predator" for "Ares Predator IV".
func Nearest(wrong string, valid []string) string {
	const (
		shown        = 3
		shortestPart = 3 // bytes; fewer are found in too many names
	)
	wrong = Fold(Clip(wrong))
	distances := make(map[string]int, len(valid))
	for _, name := range valid {
		folded := Fold(name)
		distances[name] = levenshtein.ComputeDistance(wrong, folded)
		if len(wrong) >= shortestPart && strings.Contains(folded, wrong) {
			distances[name] += math.MinInt
		}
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
