package rules

import (
	"github.com/paravent-rpg/paravent/internal/explain"
)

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

var mishapTexts = [effects]struct{ step, summary string }{
	Unharmed:    {"mishap.none", "mishap.none.summary"},
	Stunned:     {"mishap.stunned", "mishap.stunned.summary"},
	Unconscious: {"mishap.unconscious", "mishap.unconscious.summary"},
	Coma:        {"mishap.coma", "mishap.coma.summary"},
}

// mishap reads the table for one face of a plain d100 (MAG-8).
func (p plan) mishap(face int, log *explain.Log) Mishap {
	bonus := p.caster.baseSpellBonus(log)
	total := log.Figure(ruleMishap, face+p.Cost-bonus+p.GMMargin, "mishap.total",
		explain.Int("roll", face), explain.Int("level", p.Cost), explain.Int("bonus", -bonus), explain.Int("margin", p.GMMargin))
	harm := p.pack.Mishaps.at(total)
	mishap := Mishap{Total: total, Effect: harm.Effect}
	if harm.Effect != Unharmed {
		mishap.Minutes = max(total, 0) * harm.MinutesPerPoint
	}
	log.Note(ruleMishap, mishapTexts[mishap.Effect].step, mishap.length())
	return mishap
}

// length is how long a mishap lasts, in the unit that its texts use.
func (m Mishap) length() explain.Arg {
	if m.Effect == Coma {
		return explain.Decimal("days", float64(m.Minutes)/minutesPerDay)
	}
	return explain.Int("minutes", m.Minutes)
}
