package rules

import "github.com/paravent-rpg/paravent/internal/rulekit/explain"

// Effect is what a mishap does to the caster.
type Effect int

// The effects, mildest first.
const (
	Unharmed Effect = iota
	Stunned
	Unconscious
	Coma
	effects = iota
)

const minutesPerDay = 24 * 60

// Harm is one row of the mishap table.
type Harm struct {
	Effect          Effect
	MinutesPerPoint int
}

// Mishap is one result of that table.
type Mishap struct {
	Total   int
	Effect  Effect
	Minutes int
}

// effectTexts gives each effect that lasts its step, and its name in a summary of odds.
var effectTexts = [effects]struct{ step, term string }{
	Stunned:     {"mishap.stunned", "effect.stunned"},
	Unconscious: {"mishap.unconscious", "effect.unconscious"},
	Coma:        {"mishap.coma", "effect.coma"},
}

// mishap reads the table for one face of a plain d100 (MAG-8).
func (p plan) mishap(face int, log *explain.Log) Mishap {
	total := face + p.Cost +
		log.Bonus(ruleMishap, -p.caster.baseSpellBonus(nil), "mishap.spell_bonus") +
		log.Bonus(ruleMishap, p.GMMargin, "mishap.margin")
	log.Figure(ruleMishap, total, "mishap.total", explain.Int("roll", face), explain.Int("level", p.Cost))
	harm := p.pack.Mishaps.at(total)
	mishap := Mishap{Total: total, Effect: harm.Effect}
	if harm.Effect != Unharmed {
		mishap.Minutes = max(total, 0) * harm.MinutesPerPoint
		log.Note(ruleMishap, effectTexts[mishap.Effect].step, mishap.length())
	}
	return mishap
}

// length is how long a mishap lasts, in the unit that its texts use.
func (m Mishap) length() explain.Arg {
	if m.Effect == Coma {
		return explain.Decimal("days", float64(m.Minutes)/minutesPerDay)
	}
	return explain.Minutes("time", m.Minutes)
}
