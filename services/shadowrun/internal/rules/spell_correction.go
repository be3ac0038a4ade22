package rules

import (
	"cmp"
	"iter"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

func (t *RolledCasting) check() error {
	targets := 0
	for i, spell := range t.Spells {
		errs := []error{spell.Roll.check("roll"), spell.DrainRoll.check("drainRoll")}
		for j := range spell.Targets {
			errs = append(errs, underItem("targets", j, spell.checkTarget(&spell.Targets[j])))
		}
		if err := fault.Join(errs...); err != nil {
			return underItem("casting.spells", i, err)
		}
		if spell.hasTargets() {
			targets += len(spell.Targets)
		}
	}
	return checkTargetCount("casting.spells", targets)
}

func (s *RolledSpell) checkTarget(target *RolledTarget) error {
	switch {
	case !target.resists() && target.Roll != (Roll{}):
		return fault.Invalid("threshold", "spell.object_rolls_nothing")
	case target.Damage == nil:
		return target.Roll.check("roll")
	default:
		return fault.Join(target.Roll.check("roll"), fault.Under("damage", target.Damage.checkRolls(s.strikeOn(target).unresisted)))
	}
}

func (t *RolledCasting) pick(p *Pack, s *Spending) (edgeTarget, error) {
	if s.Spell >= len(t.Spells) {
		return edgeTarget{}, fault.Invalid("spellIndex", "edge.no_such_roll")
	}
	spell := &t.Spells[s.Spell]
	if s.Target >= len(spell.Targets) && s.Role.isOpponents() {
		return edgeTarget{}, fault.Invalid("targetIndex", "edge.no_such_roll")
	}
	switch s.Role {
	case ActiveRole:
		return edgeTarget{roll: &spell.Roll, goal: t.goal(p, s.Spell)}, nil
	case DrainRole:
		return edgeTarget{roll: &spell.DrainRoll, goal: p.resistanceGoal(spell.Drain), usefulHits: p.hitsToCancel(spell.Drain)}, nil
	default:
		return t.pickTargetRoll(p, s, &spell.Targets[s.Target])
	}
}

func (t *RolledCasting) pickTargetRoll(p *Pack, s *Spending, target *RolledTarget) (edgeTarget, error) {
	switch {
	case s.Role == ResistanceRole && target.Damage == nil:
		return edgeTarget{}, errNoSuchRoll()
	case s.Role == ResistanceRole:
		return target.Damage.pickResistance(p, t.effectOn(p, s.Spell, target, nil).Damage)
	case !target.resists():
		return edgeTarget{}, fault.Invalid("targetIndex", "edge.no_such_roll")
	}
	at := edgeTarget{roll: &target.Roll, goal: p.toResist(t.terms(p, s.Spell), t.Spells[s.Spell].Roll)}
	if target.Damage != nil {
		at.usefulHits = at.goal.needed // Each hit takes off a box.
	}
	return at, nil
}

// eachTarget yields every target of every spell.
func (t *RolledCasting) eachTarget() iter.Seq[*RolledTarget] {
	return func(yield func(*RolledTarget) bool) {
		for _, spell := range t.Spells {
			for i := range spell.Targets {
				if !yield(&spell.Targets[i]) {
					return
				}
			}
		}
	}
}

func (t *RolledTarget) isVehicle() bool {
	return t.Vehicle != Party{} || t.Damage != nil && t.Damage.AgainstVehicle
}

// findTargets gives each target its present sheets: from the spending's list, from its combat, or its opponent and vehicle.
func (t *RolledCasting) findTargets(s *Spending) error {
	found := map[int]Unit{} // by sheet number
	unused := slices.Clone(s.TargetSheets)
	for target := range t.eachTarget() {
		if _, seen := found[target.SheetNumber]; seen || target.SheetNumber == 0 {
			continue
		}
		var given Unit
		if at := slices.IndexFunc(unused, target.matches); at >= 0 {
			given = unused[at]
			unused = slices.Delete(unused, at, at+1)
		}
		sheets, err := target.presentSheets(s, given)
		if err != nil {
			return err
		}
		found[target.SheetNumber] = sheets
	}
	chosen, err := t.findChosen(s, found)
	for target := range t.eachTarget() {
		if target.SheetNumber > 0 || target == chosen {
			target.sheets = found[target.SheetNumber]
		}
	}
	return err
}

// findChosen returns the target that a spending names, if it does, and makes its sheets in found the spending's opponent and vehicle.
func (t *RolledCasting) findChosen(s *Spending, found map[int]Unit) (*RolledTarget, error) {
	targets := t.Spells[s.Spell].Targets
	if s.Target >= len(targets) || !s.Role.isOpponents() && s.Opponent == nil && s.Vehicle == nil {
		return nil, nil
	}
	chosen := &targets[s.Target]
	listed := found[chosen.SheetNumber]
	s.Opponent = cmp.Or(s.Opponent, listed.Runner)
	s.Vehicle = cmp.Or(s.Vehicle, listed.Vehicle)
	err := s.findOtherSide(chosen.Runner, chosen.Vehicle)
	found[chosen.SheetNumber] = Unit{Runner: s.Opponent, Vehicle: s.Vehicle}
	return chosen, err
}

// matches tells whether a sheet is that of a target. Nameless sheets match nameless targets, in order.
func (t *RolledTarget) matches(sheet Unit) bool {
	party := t.Runner
	if t.isVehicle() {
		party = t.Vehicle
	}
	return t.isVehicle() == (sheet.Vehicle != nil) && (party == sheet.party() || party.is(sheet.party()))
}

// presentSheets is a target's sheets as they are now. A caster who is their own target has one sheet.
func (t *RolledTarget) presentSheets(s *Spending, given Unit) (Unit, error) {
	runner, runnerErr := s.present(t.Runner, Unit{Runner: given.Runner}, "targetRunners")
	vehicle, vehicleErr := s.present(t.Vehicle, Unit{Vehicle: given.Vehicle}, "targetVehicles")
	if t.Runner.SheetID != "" && t.Runner.SheetID == s.Runner.party().SheetID {
		runner.Runner = s.Runner
	}
	return Unit{Runner: runner.Runner, Vehicle: vehicle.Vehicle}, fault.Join(runnerErr, vehicleErr)
}

// correctable is the targets whose damage a spending can change.
func (t *RolledCasting) correctable(s *Spending) []RolledTarget {
	targets := t.Spells[s.Spell].Targets
	switch s.Role {
	case ActiveRole:
		return targets
	case DrainRole:
		return nil
	default:
		return targets[s.Target : s.Target+1]
	}
}

func (t *RolledCasting) prepare(p *Pack, s *Spending) error {
	if s.Runner == nil {
		return fault.Invalid("runner", "field.required")
	}
	p.forgetSpellsIfAwake(s.Runner)
	t.countOverflow()
	for i := range t.Spells {
		result := t.judgeSpell(p, i, nil)
		t.Spells[i].landedBefore = result.Verdict.Success
		t.drainBefore = append(t.drainBefore, woundOf(result.DrainBoxes, result.DrainType))
		for j, effect := range result.Effects {
			if target := &t.Spells[i].Targets[j]; !target.victim().isEmpty() {
				target.Damage.before = new(effect.Damage.wound())
			}
		}
	}
	if s.Role == DrainRole {
		return p.checkMarked(Unit{Runner: s.Runner}, t.Marked, "runner")
	}
	for _, target := range t.correctable(s) {
		if err := target.checkPresent(p); err != nil {
			return err
		}
	}
	return t.checkRoom(s.Runner)
}

// countOverflow gives each target whose sheet does not count overflowed Stun what all the casting's spells spilled (SR-8).
func (t *RolledCasting) countOverflow() {
	spilled := map[*Runner]int{}
	for target := range t.eachTarget() {
		if r := target.victim().Runner; r != nil && r.Overflow == nil && target.Damage.Marked.Overflow > 0 {
			spilled[r] += target.Damage.Marked.Overflow
		}
	}
	for r, boxes := range spilled {
		r.Overflow = new(min(boxes, maxDamage))
	}
}

// checkPresent asks for the sheet of a combat spell's target, with the boxes that the spell marked.
func (t *RolledTarget) checkPresent(p *Pack) error {
	field := "targetRunners"
	if t.isVehicle() {
		field = "targetVehicles"
	}
	switch {
	case t.Damage == nil || t.Immune || t.SheetNumber == 0 && t.victim().isEmpty():
		return nil
	case t.victim().isEmpty():
		return fault.Invalid(field, "edge.target_needed", label("who", t.Name))
	default:
		return p.checkMarked(t.victim(), t.Damage.Marked, field)
	}
}

func (t *RolledCasting) redo(p *Pack, s *Spending, roller *dice.Roller, log *explain.Log) (Correction, error) {
	targets := t.correctable(s)
	for i := range targets {
		target := &targets[i]
		target.spentEdge = target.Damage != nil && target.Damage.Resistance == nil && target.Damage.ResistanceEdge != NoEdge
		if err := t.rollAgainstDamage(p, s.Spell, target, roller, log); err != nil {
			return Correction{}, err
		}
	}
	return Correction{Casting: new(t.settle(p, s.Runner, log))}, nil
}
