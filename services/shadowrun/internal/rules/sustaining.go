package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// SustainingRules prices a sustained spell.
type SustainingRules struct {
	Dice              int
	HindersResistance bool
}

// DropSpell stops sustaining a spell (SR-10).
func (p *Pack) DropSpell(caster *Runner, name string, log *explain.Log) error {
	if err := p.checkRunner("runner", caster); err != nil {
		return err
	}
	if spelling.IsBlank(name) {
		return fault.Invalid("spellName", "field.required")
	}
	if !caster.drop(name) {
		return fault.Forbidden(ruleSpells, "spell.not_sustained", who(caster), explain.Text("spell", spelling.Clip(name)))
	}
	left := log.Figure(ruleSpells, -p.Sustaining.Dice*len(caster.Sustained), "pool.sustained")
	log.Conclude("spell.dropped.summary", explain.Text("spell", name), explain.Int("modifier", left))
	return nil
}

func (r *Runner) drop(spell string) bool {
	spell = spelling.Fold(spell)
	at := slices.IndexFunc(r.Sustained, func(name string) bool { return spelling.Fold(name) == spell })
	if at >= 0 {
		r.Sustained = slices.Delete(r.Sustained, at, at+1)
	}
	return at >= 0
}

// checkRoom keeps a sheet's list of sustained spells within the contract's bound.
func (t *RolledCasting) checkRoom(caster *Runner) error {
	sustained := len(caster.Sustained)
	for _, spell := range t.Spells {
		if spell.Sustained {
			sustained++
		}
	}
	if sustained > maxItems {
		return fault.Invalid("runner.sustainedSpells", "field.too_many_items", explain.Int("max", maxItems))
	}
	return nil
}
