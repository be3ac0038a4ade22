// Package enumnames finds an enum's value by any of its names: the contract's, its English and French
// ones, and the short forms of character sheets. Letter case, accents, spaces and hyphens make no difference.
//
// A name is written once, where it is shown: in the console's words, a game's terms, or its house pack.
// Names that nothing shows are in aliases.yaml. The gateway and each service are separate programs, and all
// of them need every name, so the command in ./collect gathers the names into names.gen.go.
package enumnames

//go:generate go run ./collect

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"google.golang.org/protobuf/reflect/protoreflect"

	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// Names are what people call one value of an enum.
type Names struct{ English, French []string }

// Of returns the names of a value, other than the contract's.
func Of(value protoreflect.EnumValueDescriptor) Names { return collected[value.FullName()] }

// Short returns a value's name without its enum's prefix: VERY_HARD for DIFFICULTY_VERY_HARD.
func Short(value protoreflect.EnumValueDescriptor) string {
	return strings.TrimPrefix(string(value.Name()), Prefix(value.Parent().(protoreflect.EnumDescriptor)))
}

// Prefix returns what the names of an enum's values start with. The contracts' linter requires a first value of PREFIX_UNSPECIFIED.
func Prefix(enum protoreflect.EnumDescriptor) string {
	return strings.TrimSuffix(string(enum.Values().Get(0).Name()), "UNSPECIFIED")
}

// Find returns the values that have a name: none if the name is unknown, and several if it is ambiguous.
func Find(enum protoreflect.EnumDescriptor, typed string) []protoreflect.EnumValueDescriptor {
	return indexOf(enum)[fold(typed)]
}

// index holds the values of one enum, by folded name.
type index map[string][]protoreflect.EnumValueDescriptor

var indexes sync.Map // protoreflect.EnumDescriptor to index

func indexOf(enum protoreflect.EnumDescriptor) index {
	if known, ok := indexes.Load(enum); ok {
		return known.(index)
	}
	byName := index{}
	for i := range enum.Values().Len() {
		value := enum.Values().Get(i)
		for _, name := range append(namesOf(value), string(value.Name())) {
			if key := fold(name); !slices.Contains(byName[key], value) {
				byName[key] = append(byName[key], value)
			}
		}
	}
	indexes.Store(enum, byName)
	return byName
}

// Nearest lists the few values that are closest to an unknown name, closest first, each by its closest name.
func Nearest(enum protoreflect.EnumDescriptor, typed string) string {
	const shown = 3
	typed = strings.TrimPrefix(fold(spelling.Clip(typed)), fold(Prefix(enum)))
	closer := func(a, b string) int { return cmp.Compare(distance(typed, fold(a)), distance(typed, fold(b))) }
	var hints []string
	for i := 1; i < enum.Values().Len(); i++ {
		hints = append(hints, slices.MinFunc(namesOf(enum.Values().Get(i)), closer))
	}
	slices.SortStableFunc(hints, closer)
	return strings.Join(hints[:min(shown, len(hints))], ", ")
}

// distance is the share of letters that differ, so that short names are not near to everything.
// It is below zero when the typed text is a part of the name, as "semi" is of "semi-automatic".
func distance(typed, name string) float64 {
	const shortestPart = 3
	longest := max(utf8.RuneCountInString(typed), utf8.RuneCountInString(name))
	share := float64(levenshtein.ComputeDistance(typed, name)) / float64(longest)
	if len(typed) >= shortestPart && strings.Contains(name, typed) {
		return share - 1
	}
	return share
}

// namesOf starts with the contract's name, which a hint prefers among equally close names.
func namesOf(value protoreflect.EnumValueDescriptor) []string {
	names := Of(value)
	return slices.Concat([]string{Short(value)}, names.English, names.French)
}

// fold also spells out œ, which few keyboards have.
func fold(name string) string { return strings.ReplaceAll(spelling.Fold(name), "œ", "oe") }
