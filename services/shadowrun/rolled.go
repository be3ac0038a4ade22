package shadowrun

import (
	"slices"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

func haveEdge(runners ...*rules.Runner) bool {
	return slices.ContainsFunc(runners, func(r *rules.Runner) bool { return r != nil && r.Edge > 0 })
}

// rolledFor keeps a test's rolls out of a response in which nobody could use them.
func rolledFor(rolled rules.Rolled, runners ...*rules.Runner) *shadowrunv1.RolledTest {
	if !haveEdge(runners...) {
		return nil
	}
	return rolledOf(rolled)
}

func rolledOf(rolled rules.Rolled) *shadowrunv1.RolledTest {
	parties := rolled.Parties()
	out := &shadowrunv1.RolledTest{
		Runner: partyOf(parties.Runner), ActingVehicle: partyOf(parties.ActingVehicle),
		Opponent: partyOf(parties.Opponent), Vehicle: partyOf(parties.Vehicle),
	}
	if parties.Title != (explain.Name{}) {
		out.Title = game.NameOf(parties.Title)
	}
	switch t := rolled.(type) {
	case *rules.RolledTest:
		out.Kind = &shadowrunv1.RolledTest_Simple{Simple: &shadowrunv1.RolledSimpleTest{
			Roll: rollOf(t.Roll), Threshold: int32(t.Threshold), Effect: effects.Of(t.Effect),
			Initiative: game.OptionalInt32(t.Initiative), Moment: optional(t.Moment, momentOf),
		}}
	case *rules.RolledOpposed:
		out.Kind = &shadowrunv1.RolledTest_Opposed{Opposed: &shadowrunv1.RolledOpposedTest{
			Roll: rollOf(t.Active), OpposingRoll: rollOf(t.Opposing), ThresholdIncrease: int32(t.Increase),
		}}
	case *rules.RolledInterval:
		out.Kind = &shadowrunv1.RolledTest_Interval{Interval: rolledIntervalOf(t)}
	case *rules.RolledAttack:
		out.Kind = &shadowrunv1.RolledTest_Attack{Attack: rolledAttackOf(t)}
	case *rules.RolledCasting:
		out.Kind = &shadowrunv1.RolledTest_Casting{Casting: &shadowrunv1.RolledCasting{
			Spells: game.Map(t.Spells, rolledSpellOf), Marked: marksOf(t.Marked),
		}}
	}
	return out
}

func rolledFrom(rolled *shadowrunv1.RolledTest) rules.Rolled {
	var record rules.Rolled
	switch {
	case rolled.GetOpposed() != nil:
		t := rolled.GetOpposed()
		record = &rules.RolledOpposed{
			Active: rollFrom(t.GetRoll()), Opposing: rollFrom(t.GetOpposingRoll()), Increase: int(t.GetThresholdIncrease()),
		}
	case rolled.GetInterval() != nil:
		record = rolledIntervalFrom(rolled.GetInterval())
	case rolled.GetAttack() != nil:
		record = rolledAttackFrom(rolled.GetAttack())
	case rolled.GetCasting() != nil:
		t := rolled.GetCasting()
		record = &rules.RolledCasting{Spells: game.Map(t.GetSpells(), rolledSpellFrom), Marked: marksFrom(t.GetMarked())}
	default:
		record = rolledSimpleFrom(game.OrEmpty(rolled.GetSimple()))
	}
	*record.Parties() = rules.Heading{
		Runner: partyFrom(rolled.GetRunner()), ActingVehicle: partyFrom(rolled.GetActingVehicle()),
		Opponent: partyFrom(rolled.GetOpponent()), Vehicle: partyFrom(rolled.GetVehicle()), Title: game.Name(rolled.GetTitle(), ""),
	}
	return record
}

func partyOf(p rules.Party) *shadowrunv1.Party {
	if p == (rules.Party{}) {
		return nil
	}
	return &shadowrunv1.Party{Name: p.Name, SheetId: p.SheetID}
}

func partyFrom(p *shadowrunv1.Party) rules.Party {
	return rules.Party{Name: p.GetName(), SheetID: p.GetSheetId()}
}

func momentOf(m rules.Moment) *shadowrunv1.Moment {
	return &shadowrunv1.Moment{Turn: int32(m.Turn), Pass: int32(m.Pass), Actions: int32(m.Actions)}
}

func rolledSimpleFrom(t *shadowrunv1.RolledSimpleTest) *rules.RolledTest {
	rolled := &rules.RolledTest{
		Roll: rollFrom(t.GetRoll()), Threshold: int(t.GetThreshold()),
		Effect: effects.From(t.GetEffect()), Initiative: game.OptionalInt(t.Initiative),
	}
	if m := t.GetMoment(); m != nil {
		rolled.Moment = &rules.Moment{Turn: int(m.GetTurn()), Pass: int(m.GetPass()), Actions: int(m.GetActions())}
	}
	return rolled
}

func rolledIntervalOf(t *rules.RolledInterval) *shadowrunv1.RolledInterval {
	before := progressOf(t.Before)
	before.SheetId = "" // With its id, a campaign would take this for the sheet's new state.
	return &shadowrunv1.RolledInterval{
		Roll: rollOf(t.Roll), Before: before, ProgressSheetId: t.Before.SheetID,
		Threshold: int32(t.Threshold), HitsLost: int32(t.HitsLost), LastDice: t.LastDice, Rushed: t.Rushed,
	}
}

func rolledIntervalFrom(t *shadowrunv1.RolledInterval) *rules.RolledInterval {
	before := progressFrom(t.GetBefore())
	before.SheetID = t.GetProgressSheetId()
	return &rules.RolledInterval{
		Roll: rollFrom(t.GetRoll()), Before: before,
		Threshold: int(t.GetThreshold()), HitsLost: int(t.GetHitsLost()), LastDice: t.GetLastDice(), Rushed: t.GetRushed(),
	}
}

func rollOf(r rules.Roll) *shadowrunv1.Roll {
	return &shadowrunv1.Roll{
		Dice: int32(r.Dice), Ones: int32(r.Ones), PoolHits: int32(r.PoolHits), EdgeHits: int32(r.EdgeHits), AddedHits: int32(r.AddedHits),
		BoughtHits: int32(r.BoughtHits), EdgeUses: game.Map(r.Edge.List(), edgeUses.Of),
	}
}

func rollFrom(r *shadowrunv1.Roll) rules.Roll {
	return rules.Roll{
		Dice: int(r.GetDice()), Ones: int(r.GetOnes()),
		PoolHits: int(r.GetPoolHits()), EdgeHits: int(r.GetEdgeHits()), AddedHits: int(r.GetAddedHits()),
		BoughtHits: int(r.GetBoughtHits()), Edge: rules.SetOf(game.Map(r.GetEdgeUses(), edgeUses.From)...),
	}
}
