package mounted

import (
	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
	"github.com/paravent-rpg/paravent/services/mounted/internal/rules"
)

// compile turns a merged rules message into the pack that the rules read.
func compile(r *mountedv1.Rules) (*rules.Pack, error) {
	if err := checkCoherence(r); err != nil {
		return nil, err
	}
	return &rules.Pack{
		D100: game.Percentile(r.GetPercentile()),
		Saddle: rules.SaddleRules{
			PositionAffectsFoe:       r.GetSaddle().GetPositionAffectsFoe(),
			SizeAlwaysCounts:         r.GetSaddle().GetSizeAlwaysCounts(),
			ArmorHindersRiding:       r.GetSaddle().GetArmorHindersRiding(),
			MartialArtsAttackAllowed: r.GetSaddle().GetMartialArtsAttackAllowed(),
			BonusesAreScaled:         r.GetSaddle().GetBonusesAreScaled(),
			ShotNeedsRiding:          r.GetSaddle().GetShotNeedsRiding(),
		},
		Stances:       game.Index(r.GetStances(), stanceFrom),
		PositionBonus: boundsFrom(r.GetPositionBonus()),
		Defense: rules.DefenseRules{
			QuicknessMultiplier:  int(r.GetDefense().GetQuicknessMultiplier()),
			MountPercent:         int(r.GetDefense().GetMountPercent()),
			AdrenalDefenseCounts: r.GetDefense().GetAdrenalDefenseCounts(),
			ArmorPenaltyCounts:   r.GetDefense().GetArmorPenaltyCounts(),
		},
		Kinds:                 rows.New(game.Map(r.GetMounts(), kindFrom)),
		TypeBonus:             boundsFrom(r.GetTypeBonus()),
		SizeBonus:             boundsFrom(r.GetSizeBonus()),
		Grips:                 game.Index(r.GetGrips(), gripFrom),
		Round:                 roundFrom(r),
		Phases:                game.Index(r.GetPhases(), phaseFrom),
		Maneuvers:             game.Map(r.GetManeuvers().GetRows(), maneuverRowFrom),
		NegativeBonusIsScaled: r.GetRulings().GetNegativeBonusIsScaled(),
		MountAttack: rules.MountAttackRules{
			UnchosenFrom:   int(r.GetMountAttack().GetUnchosenFrom()),
			ChosenFrom:     int(r.GetMountAttack().GetChosenFrom()),
			RearingAllowed: r.GetRulings().GetRearingAllowed(),
		},
		ChargeCriticals: game.Index(r.GetChargeCriticals(), criticalFrom),
		Gaits:           game.Index(r.GetGaits(), gaitFrom),
		Shots: rules.ShotRules{
			BestOffensiveBonus: int(r.GetShots().GetBestOffensiveBonus()),
			MaxOffsetPercent:   int(r.GetShots().GetMaxOffsetPercent()),
			Activity:           int(r.GetShots().GetActivity()),
		},
	}, nil
}

// mostRidingActivity is the bound of the contract's riding_activity fields.
const mostRidingActivity = 200

func checkCoherence(r *mountedv1.Rules) error {
	checkBounds := func(field string, b *mountedv1.Bounds) error { return game.CheckOrder(field, b.GetMin(), b.GetMax()) }
	errs := []error{
		checkBounds("positionBonus", r.GetPositionBonus()),
		checkBounds("typeBonus", r.GetTypeBonus()),
		checkBounds("sizeBonus", r.GetSizeBonus()),
		checkBounds("ridingActivity", r.GetRidingActivity()),
		rows.CheckRange("ridingActivity.min", int(r.GetRidingActivity().GetMin()), 0, mostRidingActivity),
		rows.CheckRange("ridingActivity.max", int(r.GetRidingActivity().GetMax()), 0, mostRidingActivity),
		game.CheckOrder("round.shortestAttack", r.GetRound().GetShortestAttack(), r.GetRound().GetFullAttack()),
		game.CheckOrder("mountAttack.unchosenFrom", r.GetMountAttack().GetUnchosenFrom(), r.GetMountAttack().GetChosenFrom()),
		game.CheckRising("activity.columns", "ridingActivity", r.GetActivity().GetColumns(), (*mountedv1.ActivityColumn).GetRidingActivity),
		game.CheckRising("maneuvers.rows", "from", r.GetManeuvers().GetRows(), (*mountedv1.ManeuverRow).GetFrom),
	}
	for i, row := range r.GetManeuvers().GetRows() {
		for _, cell := range cellsOf(row) {
			if cell.GetPercent() != 0 && cellFrom(cell).Outcome != rules.Attacks {
				errs = append(errs, fault.Invalid(fault.Item("maneuvers.rows", i), "pack.percent_and_failure"))
			}
		}
	}
	return fault.Join(errs...)
}

func boundsFrom(b *mountedv1.Bounds) rows.Bounds { return game.Bounds(b.GetMin(), b.GetMax()) }

func stanceFrom(row *mountedv1.StanceRow) (rules.StanceID, rules.Stance) {
	return rules.StanceID(row.GetId()), rules.Stance{
		Name:          game.Name(row.GetName(), row.GetId().String()),
		Bonus:         int(row.GetOffensiveBonus()),
		Adjustable:    row.GetAdjustable(),
		ReachReverses: row.GetReachReverses(),
	}
}

func kindFrom(row *mountedv1.MountRow) rules.Kind {
	return rules.Kind{
		Entry:          game.Entry(row.GetId(), row.GetName()),
		TypeBonus:      int(row.GetTypeBonus()),
		DefensiveBonus: int(row.GetDefensiveBonus()),
	}
}

func gripFrom(row *mountedv1.GripRow) (rules.GripID, rules.Grip) {
	return rules.GripID(row.GetId()), rules.Grip{
		Name:           game.Name(row.GetName(), row.GetId().String()),
		Riding:         int(row.GetRidingBonus()),
		OffensiveBonus: int(row.GetOffensiveBonus()),
		ShieldCounts:   row.GetShieldCounts(),
		TwoAttacks:     row.GetTwoAttacks(),
		Unarmed:        row.GetUnarmed(),
	}
}

func roundFrom(r *mountedv1.Rules) rules.RoundRules {
	round := r.GetRound()
	return rules.RoundRules{
		Activity:        int(round.GetActivity()),
		HastedActivity:  int(round.GetHastedActivity()),
		Riding:          boundsFrom(r.GetRidingActivity()),
		Attack:          game.Bounds(round.GetShortestAttack(), round.GetFullAttack()),
		PenaltyPerPoint: int(round.GetPenaltyPerPoint()),
		UseHigherColumn: r.GetRulings().GetShareUsesHigherColumn(),
		Columns: game.Map(r.GetActivity().GetColumns(), func(column *mountedv1.ActivityColumn) rules.ActivityColumn {
			return rules.ActivityColumn{Share: int(column.GetRidingActivity()), Riding: int(column.GetRidingBonus())}
		}),
	}
}

func phaseFrom(row *mountedv1.PhaseRow) (rules.PhaseID, rules.Phase) {
	return rules.PhaseID(row.GetId()),
		rules.Phase{Name: game.Name(row.GetName(), row.GetId().String()), OffensiveBonus: int(row.GetOffensiveBonus())}
}

func maneuverRowFrom(row *mountedv1.ManeuverRow) rules.ManeuverRow {
	converted := rules.ManeuverRow{From: int(row.GetFrom())}
	for difficulty, cell := range cellsOf(row) {
		converted.Cells[difficulty] = cellFrom(cell)
	}
	return converted
}

func cellsOf(row *mountedv1.ManeuverRow) []*mountedv1.ManeuverCell {
	return []*mountedv1.ManeuverCell{
		rules.Light: row.GetLight(), rules.Medium: row.GetMedium(), rules.Hard: row.GetHard(),
		rules.VeryHard: row.GetVeryHard(), rules.ExtremelyHard: row.GetExtremelyHard(),
	}
}

func cellFrom(cell *mountedv1.ManeuverCell) rules.Cell {
	switch cell.GetOutcome() {
	case mountedv1.Outcome_OUTCOME_NO_ACTION:
		return rules.Cell{Outcome: rules.NoAction}
	case mountedv1.Outcome_OUTCOME_FALL:
		return rules.Cell{Outcome: rules.Falls}
	default:
		return rules.Cell{Outcome: rules.Attacks, Percent: int(cell.GetPercent())}
	}
}

func criticalFrom(row *mountedv1.CriticalRow) (dealt, unbalancing rules.Severity) {
	return severities.From(row.GetId()), severities.From(row.GetUnbalancing())
}

func gaitFrom(row *mountedv1.GaitRow) (rules.GaitID, rules.Gait) {
	return rules.GaitID(row.GetId()),
		rules.Gait{Name: game.Name(row.GetName(), row.GetId().String()), OffensiveBonus: int(row.GetOffensiveBonus())}
}
