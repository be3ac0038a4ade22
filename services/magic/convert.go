package magic

import (
	"cmp"

	magicv1 "github.com/paravent-rpg/paravent/gen/paravent/magic/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/enum"
	"github.com/paravent-rpg/paravent/services/magic/internal/rules"
)

// A function named xFrom reads the contract; one named xOf writes it.

// Rungs, difficulties and strengths have no table: the rules use them only as keys to the pack's rows.

var stats = enum.Table[rules.Stat, magicv1.Stat]{
	rules.Intelligence: magicv1.Stat_STAT_INTELLIGENCE,
	rules.Intuition:    magicv1.Stat_STAT_INTUITION,
}

var obstacles = enum.Table[rules.Obstacle, magicv1.Obstacle]{
	rules.ClosedToHumans:  magicv1.Obstacle_OBSTACLE_CLOSED_TO_HUMANS,
	rules.Restricted:      magicv1.Obstacle_OBSTACLE_RESTRICTED,
	rules.OtherProfession: magicv1.Obstacle_OBSTACLE_OTHER_PROFESSION,
	rules.Banned:          magicv1.Obstacle_OBSTACLE_BANNED,
}

var effects = enum.Table[rules.Effect, magicv1.Effect]{
	rules.Unharmed:    magicv1.Effect_EFFECT_NONE,
	rules.Stunned:     magicv1.Effect_EFFECT_STUNNED,
	rules.Unconscious: magicv1.Effect_EFFECT_UNCONSCIOUS,
	rules.Coma:        magicv1.Effect_EFFECT_COMA,
}

var units = enum.Table[rules.Unit, magicv1.Unit]{
	rules.NoUnit:  magicv1.Unit_UNIT_UNSPECIFIED,
	rules.Seconds: magicv1.Unit_UNIT_SECONDS,
	rules.Rounds:  magicv1.Unit_UNIT_ROUNDS,
	rules.Minutes: magicv1.Unit_UNIT_MINUTES,
	rules.Hours:   magicv1.Unit_UNIT_HOURS,
	rules.Days:    magicv1.Unit_UNIT_DAYS,
	rules.Feet:    magicv1.Unit_UNIT_FEET,
	rules.Meters:  magicv1.Unit_UNIT_METERS,
	rules.Targets: magicv1.Unit_UNIT_TARGETS,
}

func castingFrom(casting *magicv1.Casting) rules.Casting {
	converted := rules.Casting{
		Spell:     sourceFrom(casting.GetSpell(), casting.GetSpellName()),
		Scaling:   scalingFrom(casting.GetScaling()),
		BaseRisk:  game.OptionalInt(casting.BaseRisk),
		GMMargin:  int(casting.GetGmMargin()),
		Targets:   game.Map(casting.GetTargets(), targetFrom),
		Observers: game.Map(casting.GetObservers(), observerFrom),
		Aura:      auraFrom(casting.GetAura()),
		Goal: [...]rules.Goal{
			rules.Duration: goalFrom(casting.GetGoal().GetDuration()),
			rules.Range:    goalFrom(casting.GetGoal().GetRange()),
			rules.Area:     goalFrom(casting.GetGoal().GetArea()),
		},
	}
	if caster := casting.GetCaster(); caster != nil {
		converted.Caster = new(casterFrom(caster))
	}
	return converted
}

func scalingFrom(scaling *magicv1.Scaling) rules.Scaling {
	return rules.Scaling{
		Changes: [...]rules.Change{
			rules.Duration: changeFrom(scaling.GetDuration()),
			rules.Range:    changeFrom(scaling.GetRange()),
			rules.Area:     changeFrom(scaling.GetArea()),
		},
		ExtraPower: int(scaling.GetExtraPower()),
		Options:    scaling.GetOptions(),
	}
}

type change[Rung ~int32] interface {
	GetTo() Rung
	GetTimes() int32
}

func changeFrom[Rung ~int32](c change[Rung]) rules.Change {
	return rules.Change{To: rules.RungID(c.GetTo()), Times: int(c.GetTimes())}
}

type goal[Rung ~int32] interface {
	GetRung() Rung
	GetSize() *magicv1.Quantity
}

func goalFrom[Rung ~int32](w goal[Rung]) rules.Goal {
	return rules.Goal{Rung: rules.RungID(w.GetRung()), Size: quantityFrom(w.GetSize().GetAmount(), w.GetSize().GetUnit())}
}

func quantityFrom(amount int32, unit magicv1.Unit) rules.Quantity {
	return rules.Quantity{Amount: int(amount), Unit: units.From(unit)}
}

func targetFrom(target *magicv1.Target) rules.Target {
	return rules.Target{
		Name:      target.GetName(),
		Level:     int(target.GetLevel()),
		Bonuses:   game.Ints(target.GetResistanceBonuses()),
		Modifiers: game.Modifiers(target.GetModifiers()),
	}
}

func sensingFrom(sensing *magicv1.Sensing) rules.Sensing {
	return rules.Sensing{
		SpellLevel: int(sensing.GetSpellLevel()), Observer: observerFrom(sensing.GetObserver()),
		Aura: auraFrom(sensing.GetAura()),
	}
}

func observerFrom(observer *magicv1.Observer) rules.Observer {
	return rules.Observer{
		Name:           observer.GetName(),
		Perception:     int(observer.GetPerception()),
		BaseSpellBonus: int(observer.GetBaseSpellBonus()),
		UsesMagic:      observer.UsesMagic == nil || observer.GetUsesMagic(),
		Modifiers:      game.Modifiers(observer.GetModifiers()),
	}
}

func auraFrom(aura *magicv1.Aura) rules.Aura {
	converted := rules.Aura{
		Strength:         rules.StrengthID(cmp.Or(aura.GetStrength(), magicv1.Strength_STRENGTH_BLATANT)),
		Concealed:        aura.GetConcealed(),
		SpellLevelCounts: game.OrEmpty(aura).SpellLevelCounts,
	}
	if given, ok := aura.GetPlainness().(*magicv1.Aura_Threshold); ok {
		converted.Threshold = new(int(given.Threshold))
	}
	return converted
}

func lessonFrom(lesson *magicv1.Lesson) rules.Lesson {
	return rules.Lesson{
		Caster:              casterFrom(lesson.GetCaster()),
		Spell:               sourceFrom(lesson.GetSpell(), lesson.GetSpellName()),
		DifficultyModifiers: game.Modifiers(lesson.GetDifficultyModifiers()),
		HoursChangePercent:  int(lesson.GetHoursChangePercent()),
		Waivers:             game.Map(lesson.GetWaivers(), obstacles.From),
	}
}

func sourceFrom(written *magicv1.Spell, name string) rules.SpellSource {
	if written == nil {
		return rules.SpellSource{Name: name}
	}
	return rules.SpellSource{Written: new(spellFrom(written))}
}
