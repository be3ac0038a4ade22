package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// summarize says who cast what at whom, and what came of it. It leaves out Force, which would give away Magic.
func (t *RolledCasting) summarize(result CastingResult, log *explain.Log) {
	var spells, targets []string
	var landed, drained int
	for _, spell := range result.Spells {
		spells = append(spells, spell.Name)
		for _, target := range spell.Targets {
			if spell.hasTargets() && !slices.Contains(targets, target.Name) {
				targets = append(targets, target.Name)
			}
		}
		if spell.Verdict.Success {
			landed++
		}
		drained += spell.DrainBoxes
	}
	names := listLabel("spell", spells)
	if len(spells) == 1 && spells[0] == nameOr("", 0) {
		names = explain.Term("spell", "spell.unnamed")
	}
	args := []explain.Arg{
		t.correction(), t.who(), names, termIf(len(targets) > 0, "at", "spell.at"), listLabel("targets", targets),
		explain.Int("boxes", drained), result.Condition.Health.term("health"),
	}
	if len(spells) > 1 {
		log.Conclude("spell.several.summary", append(args, explain.Int("landed", landed), explain.Int("spells", len(spells)))...)
		return
	}
	only := result.Spells[0]
	key, outcome := only.outcome()
	log.Conclude(key, slices.Concat(args, outcome, []explain.Arg{only.DrainType.term()})...)
}

// hasTargets tells real targets from the one entry that stands for a spell's own threshold.
func (s *RolledSpell) hasTargets() bool {
	first := s.Targets[0]
	return len(s.Targets) > 1 || first.Threshold == 0 || first.SheetNumber > 0 || first.Name != nameOr("", 0)
}

// outcome picks the summary of a lone spell, and gives the arguments that belong to it.
func (r SpellResult) outcome() (key string, args []explain.Arg) {
	var affected, dealt, down, known int
	for _, effect := range r.Effects {
		dealt += effect.Damage.Boxes
		if effect.Affected {
			affected++
		}
		if effect.Condition != nil {
			known++
		}
		if effect.Damage.Boxes > 0 && effect.Condition != nil && effect.Condition.Health != Active {
			down++
		}
	}
	count := len(r.Effects)
	args = []explain.Arg{explain.Int("affected", affected), explain.Int("count", count), r.Verdict.glitchTerm()}
	switch first := r.Effects[0]; {
	case count == 1 && dealt > 0 && known == 1:
		health := first.Condition.Health.termFor("targetHealth", r.Targets[0].Damage.AgainstVehicle)
		return "spell.damage.summary",
			[]explain.Arg{explain.Int("dealt", dealt), first.Damage.Type.termAs("dealtType"), health, r.Verdict.glitchTerm()}
	case count == 1 && affected == 1 && known == 1:
		return "spell.harmless.summary", []explain.Arg{r.Verdict.glitchTerm()}
	case count == 1:
		return "spell.summary", []explain.Arg{explain.Int("hits", r.Verdict.Hits), r.Verdict.term()}
	case known == count:
		return "spell.area.summary", append(args, explain.Int("dealt", dealt), explain.Int("down", down))
	default:
		return "spell.targets.summary", args
	}
}
