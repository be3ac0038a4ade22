package astrogation

import (
	astrogationv1 "github.com/paravent-rpg/paravent/gen/paravent/astrogation/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/enum"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
	"github.com/paravent-rpg/paravent/services/astrogation/internal/rules"
)

// compile turns a merged rules message into the pack that the rules read.
func compile(r *astrogationv1.Rules) (*rules.Pack, error) {
	faces, notation, diceErr := diceFrom(r.GetDice())
	effects, effectsErr := effectsFrom(r.GetSpends())
	navicomputers, navicomputersErr := navicomputersFrom(r.GetNavicomputers())
	if err := fault.Join(diceErr, effectsErr, navicomputersErr, checkDistances(r.GetDistances())); err != nil {
		return nil, err
	}
	symbols := r.GetSymbols()
	spending := r.GetSpending()
	ship := r.GetShip()
	return &rules.Pack{
		Faces:    faces,
		Notation: notation,
		Symbols: rules.SymbolRules{
			SuccessesNeeded:   int(symbols.GetSuccessesNeeded()),
			CriticalIsPrimary: [rules.Sides]bool{rules.Crew: symbols.GetTriumphIsSuccess(), rules.GM: symbols.GetDespairIsFailure()},
			CriticalsCancel:   symbols.GetTriumphsCancelDespairs(),
		},
		Crew:              crewFrom(r.GetCrew()),
		Charts:            game.Index(r.GetCharts(), chartsFrom),
		Distances:         game.Index(r.GetDistances(), distanceFrom),
		DifficultiesAddUp: r.GetBaseDifficulty().GetSummed(),
		ChartAges:         circumstancesFrom(chartAgeEnum, r.GetChartAges()),
		Navicomputers:     navicomputers,
		Damages:           circumstancesFrom(damageEnum, r.GetDamages()),
		Arrivals:          circumstancesFrom(bandEnum, r.GetArrivals()),
		Circumstances: rules.CircumstanceRules{
			Emergency:      addedFrom(r.GetEmergency().GetAdds()),
			SlowHyperdrive: addedFrom(r.GetHyperdrive().GetAdds()),
			DefaultClass:   r.GetHyperdrive().GetDefaultClass(),
			SlowAboveClass: r.GetHyperdrive().GetSlowAboveClass(),
			DefaultArrival: bandEnum.From(r.GetCircumstances().GetDefaultArrival()),
			MaxDifficulty:  int(r.GetCircumstances().GetMaxDifficulty()),
		},
		Time:          timeFrom(r.GetTime(), r.GetEmergency()),
		Effects:       effects,
		EffectsByName: rows.New(effects),
		Spending: rules.SpendingRules{
			TriumphPaysAdvantageEffect: spending.GetTriumphPaysAdvantageEffect(),
			DespairPaysThreatEffect:    spending.GetDespairPaysThreatEffect(),
			TravelNeedsSuccess:         spending.GetTravelNeedsSuccess(),
			MaxMicroJumpDistance:       distanceEnum.From(spending.GetMaxMicroJumpDistance()),
		},
		Ship: rules.ShipRules{
			SavedRounds:              int(ship.GetSavedRounds()),
			SavedAdds:                addedFrom(ship.GetSavedAdds()),
			FoundRoutesImproveCharts: ship.GetFoundRoutesImproveCharts(),
			SystemStrainPreventsJump: ship.GetSystemStrainPreventsJump(),
			UpsetsAddUp:              ship.GetUpsetsAddUp(),
		},
	}, nil
}

func crewFrom(crew *astrogationv1.CrewRules) rules.CrewRules {
	return rules.CrewRules{
		UnskilledHelpBoost:    int(crew.GetUnskilledHelpBoost()),
		DestinyUpgrades:       int(crew.GetDestinyUpgrades()),
		MaxDestinyPoints:      int(crew.GetMaxDestinyPoints()),
		MapperSetback:         int(crew.GetGalaxyMapperSetback()),
		MapperTimePercent:     int(crew.GetGalaxyMapperTimePercent()),
		StarhopperDifficulty:  int(crew.GetMasterStarhopperDifficulty()),
		StarhopperLeaves:      int(crew.GetMasterStarhopperLeaves()),
		StarhopperStrain:      int(crew.GetMasterStarhopperStrain()),
		SurplusUpgradeAddsDie: crew.GetSurplusUpgradeAddsDie(),
	}
}

func timeFrom(time *astrogationv1.TimeRules, emergency *astrogationv1.EmergencyRules) rules.TimeRules {
	return rules.TimeRules{
		MinRounds:            int(time.GetMinRounds()),
		MicroJumpRounds:      int(time.GetMicroJumpRounds()),
		MicroJumpMinutes:     int(time.GetMicroJumpMinutes()),
		EmergencyRounds:      int(emergency.GetRoundsSaved()),
		FractionsRoundUp:     time.GetFractionsRoundUp(),
		DefaultTravelPercent: int(time.GetDefaultTravelPercent()),
		TravelChangePercent:  int(time.GetTravelChangePercent()),
		MinTravelPercent:     int(time.GetMinTravelPercent()),
	}
}

func chartsFrom(row *astrogationv1.ChartsRow) (rules.Charts, rules.ChartsRow) {
	name := game.Name(row.GetName(), row.GetId().String())
	return chartsEnum.From(row.GetId()), rules.ChartsRow{Name: name, Difficulty: int(row.GetDifficulty())}
}

func distanceFrom(row *astrogationv1.DistanceRow) (rules.Distance, *rules.DistanceRow) {
	rounds := row.GetCalculationRounds()
	hours := row.GetTravelHours()
	return distanceEnum.From(row.GetId()), &rules.DistanceRow{
		Name:       game.Name(row.GetName(), row.GetId().String()),
		Difficulty: int(row.GetMinimum().GetDifficulty()),
		Rounds:     rules.Span{Min: int(rounds.GetMin()), Max: int(rounds.GetMax())},
		Hours:      rules.Span{Min: int(hours.GetMin()), Max: int(hours.GetMax())},
	}
}

func checkDistances(rows []*astrogationv1.DistanceRow) error {
	var errs []error
	for i, row := range rows {
		rounds := row.GetCalculationRounds()
		hours := row.GetTravelHours()
		errs = append(errs, fault.Under(fault.Item("distances", i), fault.Join(
			game.CheckOrder("calculationRounds", rounds.GetMin(), rounds.GetMax()),
			game.CheckOrder("travelHours", hours.GetMin(), hours.GetMax()))))
	}
	return fault.Join(errs...)
}

func addedFrom(adds *astrogationv1.AddedDice) rules.Adjustment {
	return rules.Adjustment{
		Add: rules.Pool{
			rules.Boost: int(adds.GetBoost()), rules.Challenge: int(adds.GetChallenge()),
			rules.Difficulty: int(adds.GetDifficulty()), rules.Setback: int(adds.GetSetback()),
		},
		Upgrades: [rules.Sides]int{rules.GM: int(adds.GetDifficultyUpgrades())},
	}
}

type contractEnum interface {
	~int32
	String() string
}

// circumstanceRow is any row of the pack that adds dice.
type circumstanceRow[Enum contractEnum] interface {
	GetId() Enum
	GetName() *commonv1.Name
	GetAdds() *astrogationv1.AddedDice
}

func circumstancesFrom[ID ~int, Enum contractEnum, Row circumstanceRow[Enum]](
	ids enum.Table[ID, Enum], rows []Row,
) map[ID]*rules.Circumstance {
	return game.Index(rows, func(row Row) (ID, *rules.Circumstance) {
		name := game.Name(row.GetName(), row.GetId().String())
		return ids.From(row.GetId()), &rules.Circumstance{Name: name, Adds: addedFrom(row.GetAdds())}
	})
}

// navicomputersFrom gives each state its own dice, and those of the state that it counts as.
func navicomputersFrom(rows []*astrogationv1.NavicomputerRow) (map[rules.Navicomputer]*rules.Circumstance, error) {
	states := circumstancesFrom(navicomputerEnum, rows)
	written := game.Index(rows, func(row *astrogationv1.NavicomputerRow) (astrogationv1.Navicomputer, *astrogationv1.NavicomputerRow) {
		return row.GetId(), row
	})
	for i, row := range rows {
		if row.GetCountsAs() == astrogationv1.Navicomputer_NAVICOMPUTER_UNSPECIFIED {
			continue
		}
		other, exists := written[row.GetCountsAs()]
		if !exists || other.GetCountsAs() != astrogationv1.Navicomputer_NAVICOMPUTER_UNSPECIFIED {
			return nil, fault.Invalid(fault.Path(fault.Item("navicomputers", i), "countsAs"), "pack.counts_as")
		}
		own := &states[navicomputerEnum.From(row.GetId())].Adds
		borrowed := addedFrom(other.GetAdds())
		own.Add = own.Add.Plus(borrowed.Add)
		own.Upgrades[rules.GM] += borrowed.Upgrades[rules.GM]
	}
	return states, nil
}
