package magic

import (
	"slices"

	magicv1 "github.com/paravent-rpg/paravent/gen/paravent/magic/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/magic/internal/rules"
)

// checkCoherence refuses tables that bounds on single fields cannot.
func checkCoherence(r *magicv1.Rules, pack *rules.Pack) error {
	return fault.Join(
		game.CheckRising("spellCaps.rows", "from", r.GetSpellCaps().GetRows(), (*magicv1.SpellCapRow).GetFrom),
		checkOnce("study.rows", "difficulty", r.GetStudy().GetRows(), (*magicv1.StudyRow).GetDifficulty),
		game.CheckRising("powerPoints.rows", "from", r.GetPowerPoints().GetRows(), (*magicv1.PowerRow).GetFrom),
		checkLadder("durations.rungs", rules.Duration, pack),
		checkLadder("ranges.rungs", rules.Range, pack),
		checkLadder("areas.rungs", rules.Area, pack),
		game.CheckOrder("risk.min", r.GetRisk().GetMin(), r.GetRisk().GetMax()),
		game.CheckRising("mishaps.rows", "from", r.GetMishaps().GetRows(), (*magicv1.MishapRow).GetFrom),
		game.CheckRising("resistance.levels.rows", "from", r.GetResistance().GetLevels().GetRows(), (*magicv1.LevelRow).GetFrom),
		checkClamp(r.GetResistance()),
		game.CheckOrder("sensing.minThreshold", r.GetSensing().GetMinThreshold(), r.GetSensing().GetMaxThreshold()),
	)
}

// checkClamp refuses a clamp that was given no bounds, under which every target would need 0.
func checkClamp(r *magicv1.ResistanceRules) error {
	if r.GetNeededIsClamped() && r.GetMinNeeded() == 0 && r.GetMaxNeeded() == 0 {
		return fault.Invalid("resistance.maxNeeded", "field.required")
	}
	return game.CheckOrder("resistance.minNeeded", r.GetMinNeeded(), r.GetMaxNeeded())
}

func checkOnce[Line any, Key comparable](table, column string, lines []Line, key func(Line) Key) error {
	keys := game.Map(lines, key)
	for i := range keys {
		if slices.Contains(keys[:i], keys[i]) {
			return fault.Invalid(fault.Path(fault.Item(table, i), column), "pack.line_twice")
		}
	}
	return nil
}

func checkLadder(table string, aspect rules.Aspect, pack *rules.Pack) error {
	ladder := pack.Ladders[aspect]
	for i, rung := range ladder {
		switch {
		case rung.Size == rules.Quantity{}:
		case rung.Size.Amount == 0 || rung.Size.Unit == rules.NoUnit:
			return fault.Invalid(fault.Item(table, i), "pack.size_without_unit")
		case !aspect.Takes(rung.Size.Unit):
			return fault.Invalid(fault.Item(table, i)+".unit", "unit.misfit")
		}
	}
	return checkOnce(table, "rung", ladder, func(rung rules.Rung) rules.RungID { return rung.ID })
}
