package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// listed is an item of a sheet that people call by its name.
type listed[Item any] interface {
	listedName() string
	sameAs(Item) bool
}

func isListed[Item listed[Item]](items []Item, name string) bool {
	folded := spelling.Fold(name)
	return folded != "" && slices.ContainsFunc(items, func(item Item) bool { return spelling.Fold(item.listedName()) == folded })
}

// findListed finds a weapon or a spell by its name. Several of one name will do if their figures are the same.
func findListed[Item listed[Item]](items []Item, field, name string) (Item, error) {
	var none Item
	var names []string
	var matches []Item
	folded := spelling.Fold(name)
	for _, item := range items {
		names = append(names, item.listedName())
		if spelling.Fold(item.listedName()) == folded {
			matches = append(matches, item)
		}
	}
	switch {
	case len(items) == 0:
		return none, fault.Invalid(field, "sheet.empty_list", label("got", name))
	case len(matches) == 0:
		nearest := spelling.Nearest(name, slices.Compact(slices.Sorted(slices.Values(names))))
		return none, fault.Invalid(field, "sheet.not_listed", label("got", name), explain.Text("nearest", nearest))
	case slices.ContainsFunc(matches, func(item Item) bool { return !item.sameAs(matches[0]) }):
		return none, fault.Invalid(field, "sheet.ambiguous", label("got", name), explain.Int("count", len(matches)))
	default:
		return matches[0], nil
	}
}

// agreed returns a figure that the request, a sheet or both may give, and refuses two that differ. Zero is not given.
func agreed[Figure comparable](field string, given, onSheet Figure) (Figure, error) {
	var none Figure
	if given == none || onSheet == none {
		return cmp.Or(given, onSheet), nil
	}
	return onSheet, checkAgrees(field, given, onSheet)
}

// checkAgrees refuses a figure that the request gives, if the sheet has another.
func checkAgrees[Figure comparable](field string, given, onSheet Figure) error {
	var none Figure
	if given != none && given != onSheet {
		return fault.Invalid(field, "sheet.disagrees")
	}
	return nil
}
