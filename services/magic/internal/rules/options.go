package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// Option is a variant of one spell, at a price (MAG-6).
type Option struct {
	Name       string
	Cost       int
	Repeatable bool
}

// checkOptions refuses options that a caster could not tell apart.
func (s Spell) checkOptions() error {
	seen := make(map[string]bool, len(s.Options))
	for i, option := range s.Options {
		key := spelling.Fold(option.Name)
		if key == "" {
			return fault.Invalid(fault.Item("options", i)+".name", "field.required")
		}
		if seen[key] {
			return fault.Invalid(fault.Item("options", i)+".name", "option.twice", clipped("option", option.Name))
		}
		seen[key] = true
	}
	return nil
}

// choose finds the options that a caster takes. Only a repeatable one may be named again (MAG-6).
func (s Spell) choose(names []string) ([]Option, error) {
	if len(names) == 0 {
		return nil, nil
	}
	offered := make(map[string]Option, len(s.Options))
	for _, option := range s.Options {
		offered[spelling.Fold(option.Name)] = option
	}
	chosen := make([]Option, len(names))
	for i, name := range names {
		option, found := offered[spelling.Fold(name)]
		if !found {
			return nil, s.lacksOption(fault.Item("options", i), name)
		}
		if !option.Repeatable && slices.Contains(chosen[:i], option) {
			return nil, fault.Invalid(fault.Item("options", i), "option.not_repeatable", clipped("option", name))
		}
		chosen[i] = option
	}
	return chosen, nil
}

func (s Spell) lacksOption(field, typed string) error {
	if len(s.Options) == 0 {
		return fault.Invalid(field, "option.none")
	}
	names := make([]string, len(s.Options))
	for i, option := range s.Options {
		names[i] = option.Name
	}
	return fault.Invalid(field, "option.unknown", clipped("got", typed), nearest(typed, names))
}
