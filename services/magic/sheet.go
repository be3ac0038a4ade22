package magic

import (
	magicv1 "github.com/paravent-rpg/paravent/gen/paravent/magic/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/services/magic/internal/rules"
)

func casterFrom(caster *magicv1.Caster) rules.Caster {
	return rules.Caster{
		SheetID:                caster.GetSheetId(),
		Name:                   caster.GetName(),
		Level:                  int(caster.GetLevel()),
		Race:                   caster.GetRace(),
		Profession:             caster.GetProfession(),
		Stats:                  [...]int{rules.Intelligence: int(caster.GetIntelligence()), rules.Intuition: int(caster.GetIntuition())},
		SpellListPoints:        game.OptionalInt(caster.SpellListPoints),
		BaseSpellBonusPerLevel: game.OptionalInt(caster.BaseSpellBonusPerLevel),
		BaseSpellBonus:         game.OptionalInt(caster.BaseSpellBonus),
		PowerPoints:            game.OptionalInt(caster.PowerPoints),
		MaxPowerPoints:         game.OptionalInt(caster.MaxPowerPoints),
		Lists:                  caster.GetLists(),
		Spells:                 game.Map(caster.GetSpells(), knownSpellFrom),
		Studies:                game.Map(caster.GetStudies(), studyFrom),
		SpellCapModifier:       int(caster.GetSpellCapModifier()),
	}
}

func casterOf(caster rules.Caster) *magicv1.Caster {
	return &magicv1.Caster{
		SheetId:                caster.SheetID,
		Name:                   caster.Name,
		Level:                  int32(caster.Level),
		Race:                   caster.Race,
		Profession:             caster.Profession,
		Intelligence:           int32(caster.Stats[rules.Intelligence]),
		Intuition:              int32(caster.Stats[rules.Intuition]),
		SpellListPoints:        game.OptionalInt32(caster.SpellListPoints),
		BaseSpellBonusPerLevel: game.OptionalInt32(caster.BaseSpellBonusPerLevel),
		BaseSpellBonus:         game.OptionalInt32(caster.BaseSpellBonus),
		PowerPoints:            game.OptionalInt32(caster.PowerPoints),
		MaxPowerPoints:         game.OptionalInt32(caster.MaxPowerPoints),
		Lists:                  caster.Lists,
		Spells:                 game.Map(caster.Spells, knownSpellOf),
		Studies:                game.Map(caster.Studies, studyOf),
		SpellCapModifier:       int32(caster.SpellCapModifier),
	}
}

func knownSpellFrom(known *magicv1.KnownSpell) rules.KnownSpell {
	return rules.KnownSpell{
		Spell: spellFrom(known.GetSpell()), LearnedAtLevel: game.OptionalInt(known.LearnedAtLevel),
		Granted: known.GetGranted(),
	}
}

func knownSpellOf(known rules.KnownSpell) *magicv1.KnownSpell {
	return &magicv1.KnownSpell{
		Spell: spellOf(known.Spell), LearnedAtLevel: game.OptionalInt32(known.LearnedAtLevel),
		Granted: known.Granted,
	}
}

func studyFrom(study *magicv1.Study) rules.Study {
	return rules.Study{
		Spell: spellFrom(study.GetSpell()), Granted: study.GetGranted(),
		HoursNeeded: int(study.GetHoursNeeded()), HoursDone: int(study.GetHoursDone()),
	}
}

func studyOf(study rules.Study) *magicv1.Study {
	return &magicv1.Study{
		Spell: spellOf(study.Spell), Granted: study.Granted,
		HoursNeeded: int32(study.HoursNeeded), HoursDone: int32(study.HoursDone),
	}
}

// spellFigures is what a caller's spell and a row of the spell book share.
type spellFigures interface {
	GetList() string
	GetDifficulty() magicv1.Difficulty
	GetBaseCost() int32
	GetDuration() magicv1.Duration
	GetRange() magicv1.Range
	GetArea() magicv1.Area
	GetClimbingBarred() bool
	GetMultiplyingBarred() bool
}

func spellFrom(spell *magicv1.Spell) rules.Spell {
	return namedSpellFrom(spell.GetName(), spell, spell.BaseRisk,
		game.Map(spell.GetOptions(), func(option *magicv1.SpellOption) rules.Option {
			return rules.Option{Name: option.GetName(), Cost: int(option.GetCost()), Repeatable: option.GetRepeatable()}
		}))
}

func namedSpellFrom(name string, spell spellFigures, baseRisk *int32, options []rules.Option) rules.Spell {
	return rules.Spell{
		Name:       name,
		List:       spell.GetList(),
		Difficulty: rules.DifficultyID(spell.GetDifficulty()),
		BaseCost:   int(spell.GetBaseCost()),
		Rungs: [...]rules.RungID{
			rules.Duration: rules.RungID(spell.GetDuration()),
			rules.Range:    rules.RungID(spell.GetRange()),
			rules.Area:     rules.RungID(spell.GetArea()),
		},
		Options:           options,
		BaseRisk:          game.OptionalInt(baseRisk),
		ClimbingBarred:    spell.GetClimbingBarred(),
		MultiplyingBarred: spell.GetMultiplyingBarred(),
	}
}

func spellOf(spell rules.Spell) *magicv1.Spell {
	return &magicv1.Spell{
		Name:       spell.Name,
		List:       spell.List,
		Difficulty: magicv1.Difficulty(spell.Difficulty),
		BaseCost:   int32(spell.BaseCost),
		Duration:   magicv1.Duration(spell.Rungs[rules.Duration]),
		Range:      magicv1.Range(spell.Rungs[rules.Range]),
		Area:       magicv1.Area(spell.Rungs[rules.Area]),
		Options: game.Map(spell.Options, func(option rules.Option) *magicv1.SpellOption {
			return &magicv1.SpellOption{Name: option.Name, Cost: int32(option.Cost), Repeatable: option.Repeatable}
		}),
		BaseRisk:          game.OptionalInt32(spell.BaseRisk),
		ClimbingBarred:    spell.ClimbingBarred,
		MultiplyingBarred: spell.MultiplyingBarred,
	}
}

func figuresOf(figures rules.Figures) *magicv1.CasterFigures {
	return &magicv1.CasterFigures{
		PowerPoints:     int32(figures.PowerPoints),
		MaxPowerPoints:  int32(figures.MaxPowerPoints),
		Potential:       int32(figures.Potential),
		BaseSpellBonus:  int32(figures.BaseSpellBonus),
		SpellListPoints: int32(figures.SpellListPoints),
		SpellCap:        int32(figures.SpellCap),
		NewSpells:       int32(figures.NewSpells),
	}
}

func powerLossOf(loss *rules.PowerLoss) *magicv1.PowerLoss {
	if loss == nil {
		return nil
	}
	return &magicv1.PowerLoss{MaxBefore: int32(loss.MaxBefore), MaxAfter: int32(loss.MaxAfter)}
}
