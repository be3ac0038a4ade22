package magic

import (
	magicv1 "github.com/paravent-rpg/paravent/gen/paravent/magic/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/services/magic/internal/rules"
)

func reachOf(reach rules.Reach) *magicv1.Reach {
	d := reach[rules.Duration]
	r := reach[rules.Range]
	a := reach[rules.Area]
	return &magicv1.Reach{
		Duration: &magicv1.DurationReach{Rung: magicv1.Duration(d.Rung.ID), Times: int32(d.Times), Size: quantityOf(d.Size())},
		Range:    &magicv1.RangeReach{Rung: magicv1.Range(r.Rung.ID), Times: int32(r.Times), Size: quantityOf(r.Size())},
		Area:     &magicv1.AreaReach{Rung: magicv1.Area(a.Rung.ID), Times: int32(a.Times), Size: quantityOf(a.Size())},
	}
}

func quantityOf(size rules.Quantity) *magicv1.Quantity {
	if size.Unit == rules.NoUnit {
		return nil
	}
	return &magicv1.Quantity{Amount: int32(size.Amount), Unit: units.Of(size.Unit)}
}

func mishapOf(mishap *rules.Mishap) *magicv1.Mishap {
	if mishap == nil {
		return nil
	}
	return &magicv1.Mishap{Total: int32(mishap.Total), Effect: effects.Of(mishap.Effect), Minutes: int32(mishap.Minutes)}
}

func totalOf(attempt rules.Attempt) int32 { return int32(*game.OrEmpty(attempt.Total)) }

func targetResultOf(attempt rules.Attempt) *magicv1.TargetResult {
	return &magicv1.TargetResult{Name: attempt.Name, Needed: int32(attempt.Needed), Total: totalOf(attempt), Resisted: attempt.Succeeded}
}

func observerResultOf(attempt rules.Attempt) *magicv1.ObserverResult {
	return &magicv1.ObserverResult{
		Name: attempt.Name, Needed: int32(attempt.Needed), Total: game.OptionalInt32(attempt.Total),
		Sensed: attempt.Succeeded,
	}
}

func spellOddsOf(o rules.Odds) *magicv1.SpellOdds {
	return &magicv1.SpellOdds{
		Success:         o.Success,
		Stunned:         o.Mishaps[rules.Stunned],
		Unconscious:     o.Mishaps[rules.Unconscious],
		Coma:            o.Mishaps[rules.Coma],
		HarmlessMishap:  o.Mishaps[rules.Unharmed],
		MishapTotals:    game.Chances(o.MishapTotals),
		ExpectedMinutes: o.ExpectedMinutes,
		Targets: game.Map(o.Targets, func(c rules.Chances) *magicv1.TargetOdds {
			return &magicv1.TargetOdds{Name: c.Name, Needed: int32(c.Needed), Resisted: c.Succeeds, Affected: c.Fails}
		}),
		Observers: game.Map(o.Observers, func(c rules.Chances) *magicv1.ObserverOdds {
			return &magicv1.ObserverOdds{Name: c.Name, Needed: int32(c.Needed), Sensed: c.Succeeds}
		}),
	}
}

func scalingChoiceOf(choice rules.ScalingChoice) *magicv1.ScalingChoice {
	return &magicv1.ScalingChoice{
		Scaling: scalingOf(choice.Scaling), Cost: int32(choice.Cost), Risk: int32(choice.Risk),
		Reach: reachOf(choice.Reach), Affordable: choice.Affordable,
	}
}

func scalingOf(scaling rules.Scaling) *magicv1.Scaling {
	converted := &magicv1.Scaling{ExtraPower: int32(scaling.ExtraPower), Options: scaling.Options}
	if c := scaling.Changes[rules.Duration]; c.To != 0 {
		converted.Duration = &magicv1.DurationChange{Way: &magicv1.DurationChange_To{To: magicv1.Duration(c.To)}}
	} else if c.Times != 0 {
		converted.Duration = &magicv1.DurationChange{Way: &magicv1.DurationChange_Times{Times: int32(c.Times)}}
	}
	if c := scaling.Changes[rules.Range]; c.To != 0 {
		converted.Range = &magicv1.RangeChange{Way: &magicv1.RangeChange_To{To: magicv1.Range(c.To)}}
	} else if c.Times != 0 {
		converted.Range = &magicv1.RangeChange{Way: &magicv1.RangeChange_Times{Times: int32(c.Times)}}
	}
	if c := scaling.Changes[rules.Area]; c.To != 0 {
		converted.Area = &magicv1.AreaChange{Way: &magicv1.AreaChange_To{To: magicv1.Area(c.To)}}
	} else if c.Times != 0 {
		converted.Area = &magicv1.AreaChange{Way: &magicv1.AreaChange_Times{Times: int32(c.Times)}}
	}
	return converted
}

func powerChoiceOf(choice rules.PowerChoice) *magicv1.PowerChoice {
	return &magicv1.PowerChoice{
		ExtraPower: int32(choice.ExtraPower), Cost: int32(choice.Cost), Risk: int32(choice.Risk), Success: choice.Success,
		Affected: choice.Affected, AllAffected: choice.AllAffected, ExpectedAffected: choice.ExpectedAffected,
	}
}

func accessOf(access rules.Access) *magicv1.ListAccess {
	return &magicv1.ListAccess{
		List:      access.List.ID,
		Name:      game.NameOf(access.List.Name),
		Stat:      stats.Of(access.List.Stat),
		Allowed:   len(access.Standing) == 0,
		Obstacles: game.Map(access.Standing, obstacles.Of),
		Waived:    game.Map(access.Waived, obstacles.Of),
	}
}
