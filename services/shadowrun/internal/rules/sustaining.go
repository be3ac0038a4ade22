package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// SustainingRules says what a sustained spell costs, and what ends it.
type SustainingRules struct {
	Dice              int
	HindersResistance bool
	EndsOnKnockOut    bool
}

// DropSpell stops sustaining a spell (SR-10), and returns the caster.
func (p *Pack) DropSpell(actor Actor, name string, log *explain.Log) (*Runner, error) {
	caster, err := p.runnerOf(actor)
	if err != nil {
		return nil, err
	}
	if spelling.IsBlank(name) {
		return nil, fault.Invalid("spellName", "field.required")
	}
	at := placeOfSpell(caster.Sustained, name)
	if at < 0 {
		return nil, fault.Forbidden(ruleSpells, "spell.not_sustained", who(caster), label("spell", name))
	}
	dropped := caster.Sustained[at]
	caster.Sustained = slices.Delete(caster.Sustained, at, at+1)
	log.Figure(ruleSpells, p.sustainingModifier(caster), "pool.sustained")
	log.Conclude("spell.dropped.summary", caster.party().label("who", "someone"), label("spell", dropped))
	return caster, nil
}

func placeOfSpell(spells []string, name string) int {
	name = spelling.Fold(name)
	return slices.IndexFunc(spells, func(other string) bool { return spelling.Fold(other) == name })
}

// withoutSpell removes the first spell of a name, if there is one.
func withoutSpell(spells []string, name string) []string {
	if at := placeOfSpell(spells, name); at >= 0 {
		return slices.Delete(spells, at, at+1)
	}
	return spells
}

func (p *Pack) canSustain(r *Runner) bool {
	return !p.Sustaining.EndsOnKnockOut || p.condition(r).Health == Active
}

// sustainingModifier is what sustained spells add to a pool (SR-10).
func (p *Pack) sustainingModifier(r *Runner) int {
	if len(r.Sustained) == 0 || !p.canSustain(r) {
		return 0
	}
	return -p.Sustaining.Dice * len(r.Sustained)
}

// dropSpellsIfDown ends every spell of a runner who is knocked out or dead (SR-8).
func (p *Pack) dropSpellsIfDown(r *Runner, log *explain.Log) {
	if len(r.Sustained) == 0 || p.canSustain(r) {
		return
	}
	log.Figure(ruleDamage, len(r.Sustained), "spell.all_dropped", who(r))
	r.Dropped = r.allSpellsHeld()
	r.Sustained = nil
}

// giveBackIfAwake returns the dropped spells to a runner whose knock-out a correction has taken back (SR-8).
func (p *Pack) giveBackIfAwake(r *Runner, log *explain.Log) {
	if len(r.Dropped) == 0 || p.condition(r).Health != Active {
		return
	}
	log.Figure(ruleDamage, len(r.Dropped), "spell.given_back", who(r))
	r.Sustained = r.allSpellsHeld()
	r.Dropped = nil
}

// forgetSpellsIfAwake clears the dropped spells of a runner who has come round otherwise: no correction gives those back.
func (p *Pack) forgetSpellsIfAwake(r *Runner) {
	if len(r.Dropped) > 0 && p.condition(r).Health == Active {
		r.Dropped = nil
	}
}

// allSpellsHeld joins the dropped spells and the sustained ones, within the contract's bound.
func (r *Runner) allSpellsHeld() []string {
	spells := slices.Concat(r.Dropped, r.Sustained)
	return spells[:min(len(spells), maxItems)]
}

// sustain brings the caster's list in line with whether one spell now lands.
func (p *Pack) sustain(spell *RolledSpell, lands bool, caster *Runner, log *explain.Log) {
	held := placeOfSpell(caster.Sustained, spell.Name) >= 0
	switch {
	case !spell.Sustained:
	case !spell.landedBefore && lands:
		caster.Sustained = append(caster.Sustained, spell.Name)
		log.Figure(ruleSpells, -p.Sustaining.Dice, "spell.sustained", label("spell", spell.Name))
	case !spell.landedBefore:
	case !held && placeOfSpell(caster.Dropped, spell.Name) < 0:
		spell.Sustained = false // The caster has dropped it since, and it stays dropped.
	case !lands && held:
		caster.Sustained = withoutSpell(caster.Sustained, spell.Name)
	case !lands:
		caster.Dropped = withoutSpell(caster.Dropped, spell.Name)
	}
}

// checkRoom keeps a sheet's list of sustained spells within the contract's bound.
func (t *RolledCasting) checkRoom(caster *Runner) error {
	sustained := len(caster.Sustained) + len(caster.Dropped)
	for _, spell := range t.Spells {
		if spell.Sustained && !spell.landedBefore {
			sustained++
		}
	}
	if sustained > maxItems {
		return fault.Invalid("runner.sustainedSpells", "field.too_many_items", explain.Int("max", maxItems))
	}
	return nil
}
