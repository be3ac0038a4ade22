package magic

import (
	"cmp"
	"slices"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	magicv1 "github.com/paravent-rpg/paravent/gen/paravent/magic/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
	"github.com/paravent-rpg/paravent/services/magic/internal/rules"
)

// compile turns a merged rules message into the pack that the rules read.
func compile(r *magicv1.Rules) (*rules.Pack, error) {
	pack := &rules.Pack{
		D100:                 game.Percentile(r.GetPercentile()),
		Races:                rows.New(game.Map(r.GetRaces(), raceFrom)),
		Professions:          rows.New(game.Map(r.GetProfessions(), professionFrom)),
		RestrictedListPoints: int(r.GetLearning().GetRestrictedListPoints()),
		SpellCaps:            bandsFrom(r.GetSpellCaps().GetRows(), func(row *magicv1.SpellCapRow) int { return int(row.GetSpells()) }),
		Study:                studyRulesFrom(r),
		Power:                powerRulesFrom(r),
		Price:                priceRulesFrom(r),
		Ladders: [...]rules.Ladder{
			rules.Duration: ladderFrom(r.GetDurations().GetRungs()),
			rules.Range:    ladderFrom(r.GetRanges().GetRungs()),
			rules.Area:     ladderFrom(r.GetAreas().GetRungs()),
		},
		Units: rules.UnitRules{
			SecondsPerRound:    int64(r.GetUnits().GetSecondsPerRound()),
			MicrometersPerFoot: int64(r.GetUnits().GetMicrometersPerFoot()),
		},
		Risk:       riskRulesFrom(r),
		Mishaps:    bandsFrom(r.GetMishaps().GetRows(), harmFrom),
		GMMargin:   game.Bounds(r.GetGmMargin().GetMin(), r.GetGmMargin().GetMax()),
		Resistance: resistanceRulesFrom(r.GetResistance()),
		Sensing:    sensingRulesFrom(r),
	}
	return pack, fault.Join(checkCoherence(r, pack), resolveReferences(r, pack))
}

func bandsFrom[Row interface{ GetFrom() int32 }, Value any](rows []Row, value func(Row) Value) rules.Bands[Value] {
	return game.Map(rows, func(row Row) rules.Band[Value] {
		return rules.Band[Value]{From: int(row.GetFrom()), Value: value(row)}
	})
}

func perLevelFrom[Row interface{ GetPerLevel() int32 }](row Row) int { return int(row.GetPerLevel()) }

func harmFrom(row *magicv1.MishapRow) rules.Harm {
	return rules.Harm{Effect: effects.From(row.GetEffect()), MinutesPerPoint: int(row.GetMinutesPerPoint())}
}

func raceFrom(row *magicv1.RaceRow) rules.Race {
	return rules.Race{Entry: game.Entry(row.GetId(), row.GetName()), Human: row.GetHuman(), DifficultySteps: int(row.GetDifficultySteps())}
}

func professionFrom(row *magicv1.ProfessionRow) rules.Profession {
	return rules.Profession{
		Entry:                  game.Entry(row.GetId(), row.GetName()),
		SpellListPoints:        int(row.GetSpellListPoints()),
		BaseSpellBonusPerLevel: int(row.GetBaseSpellBonusPerLevel()),
	}
}

func studyRulesFrom(r *magicv1.Rules) rules.StudyRules {
	return rules.StudyRules{
		Difficulties: game.Map(r.GetStudy().GetRows(), func(row *magicv1.StudyRow) rules.Difficulty {
			id := row.GetDifficulty()
			return rules.Difficulty{ID: rules.DifficultyID(id), Name: game.Name(row.GetName(), id.String()), Hours: int(row.GetHours())}
		}),
		HoursRoundUp:          r.GetRulings().GetHoursRoundUp(),
		CapBarsBeginning:      r.GetRulings().GetCapBarsBeginning(),
		GrantNeedsStudy:       r.GetLearning().GetGrantNeedsStudy(),
		GrantSkipsObstacles:   r.GetRulings().GetGrantSkipsObstacles(),
		GrantCountsAgainstCap: r.GetRulings().GetGrantCountsAgainstCap(),
	}
}

func powerRulesFrom(r *magicv1.Rules) rules.PowerRules {
	return rules.PowerRules{
		PerLevel:            bandsFrom(r.GetPowerPoints().GetRows(), perLevelFrom),
		AveragesStats:       r.GetTwoStats().GetAveragesStats(),
		MeanRoundsUp:        r.GetRulings().GetMeanPowerRoundsUp(),
		RestRestoresPercent: int(r.GetRulings().GetRestRestoresPercent()),
	}
}

func priceRulesFrom(r *magicv1.Rules) rules.PriceRules {
	turns := [...]int32{
		rules.Duration: r.GetPrice().GetDurationTurn(), rules.Range: r.GetPrice().GetRangeTurn(),
		rules.Area: r.GetPrice().GetAreaTurn(),
	}
	order := [...]rules.Aspect{rules.Duration, rules.Range, rules.Area}
	slices.SortStableFunc(order[:], func(a, b rules.Aspect) int { return cmp.Compare(turns[a], turns[b]) })
	return rules.PriceRules{
		Order:               order,
		MinBaseCost:         int(r.GetPrice().GetMinBaseCost()),
		PerRung:             int(r.GetPrice().GetPerRung()),
		ExtrasAreMultiplied: r.GetRulings().GetExtrasAreMultiplied(),
		TargetsMustFitArea:  r.GetRulings().GetTargetsMustFitArea(),
	}
}

type rungID interface {
	~int32
	String() string
}

type rungRow[ID rungID] interface {
	GetRung() ID
	GetName() *commonv1.Name
	GetSize() int32
	GetUnit() magicv1.Unit
}

func ladderFrom[Row rungRow[ID], ID rungID](rows []Row) rules.Ladder {
	return game.Map(rows, func(row Row) rules.Rung {
		id := row.GetRung()
		return rules.Rung{
			ID: rules.RungID(id), Name: game.Name(row.GetName(), id.String()),
			Size: quantityFrom(row.GetSize(), row.GetUnit()),
		}
	})
}

func riskRulesFrom(r *magicv1.Rules) rules.RiskRules {
	risk := r.GetRisk()
	rulings := r.GetRulings()
	return rules.RiskRules{
		PotentialPerLevel:  int(risk.GetPotentialPerLevel()),
		DefaultBase:        int(rulings.GetDefaultBaseRisk()),
		AbovePotential:     int(risk.GetAbovePotential()),
		BelowPotential:     int(risk.GetBelowPotential()),
		ExcessIsFlat:       rulings.GetExcessRiskIsFlat(),
		Bounds:             game.Bounds(risk.GetMin(), risk.GetMax()),
		MishapSpoilsSpell:  rulings.GetMishapSpoilsSpell(),
		FailureSpendsPower: rulings.GetFailureSpendsPower(),
	}
}

func resistanceRulesFrom(r *magicv1.ResistanceRules) rules.ResistanceRules {
	converted := rules.ResistanceRules{EvenNeeded: int(r.GetEvenNeeded()), PerLevel: bandsFrom(r.GetLevels().GetRows(), perLevelFrom)}
	if r.GetNeededIsClamped() {
		converted.Clamp = new(game.Bounds(r.GetMinNeeded(), r.GetMaxNeeded()))
	}
	return converted
}

func sensingRulesFrom(r *magicv1.Rules) rules.SensingRules {
	return rules.SensingRules{
		Threshold:        game.Bounds(r.GetSensing().GetMinThreshold(), r.GetSensing().GetMaxThreshold()),
		SpellLevelCounts: r.GetSensing().GetSpellLevelCounts(),
		NeedsMagicUser:   r.GetSensing().GetNeedsMagicUser(),
		NeedsOpenCasting: r.GetSensing().GetNeedsOpenCasting(),
		Strengths: game.Index(r.GetStrengths(), func(row *magicv1.StrengthRow) (rules.StrengthID, int) {
			return rules.StrengthID(row.GetId()), int(row.GetThreshold())
		}),
	}
}
