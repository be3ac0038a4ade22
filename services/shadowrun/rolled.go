package shadowrun

import (
	"slices"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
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
	var out shadowrunv1.RolledTest
	switch t := rolled.(type) {
	case *rules.RolledTest:
		out.Kind = &shadowrunv1.RolledTest_Simple{Simple: &shadowrunv1.RolledSimpleTest{
			Roll: rollOf(t.Roll), Threshold: int32(t.Threshold), Effect: shadowrunv1.ActionEffect(t.Effect), Initiative: game.OptionalInt32(t.Initiative),
		}}
	case *rules.RolledOpposed:
		out.Kind = &shadowrunv1.RolledTest_Opposed{Opposed: &shadowrunv1.RolledOpposedTest{Roll: rollOf(t.Active), OpposingRoll: rollOf(t.Opposing)}}
	case *rules.RolledInterval:
		before := progressOf(t.Before)
		before.SheetId = "" // With its id, a campaign would take this for the sheet's new state.
		out.Kind = &shadowrunv1.RolledTest_Interval{Interval: &shadowrunv1.RolledInterval{
			Roll: rollOf(t.Roll), Before: before, Threshold: int32(t.Threshold), HitsLost: int32(t.HitsLost),
			LastDice: t.LastDice, Rushed: t.Rushed, ProgressSheetId: t.Before.SheetID,
		}}
	case *rules.RolledAttack:
		out.Kind = &shadowrunv1.RolledTest_Attack{Attack: rolledAttackOf(t)}
	case *rules.RolledCasting:
		out.Kind = &shadowrunv1.RolledTest_Casting{Casting: &shadowrunv1.RolledCasting{Spells: game.Map(t.Spells, rolledSpellOf), Marked: markedOf(t.Marked)}}
	}
	return &out
}

func rolledFrom(rolled *shadowrunv1.RolledTest) rules.Rolled {
	if t := rolled.GetOpposed(); t != nil {
		return &rules.RolledOpposed{Active: rollFrom(t.GetRoll()), Opposing: rollFrom(t.GetOpposingRoll())}
	}
	if t := rolled.GetInterval(); t != nil {
		before := progressFrom(t.GetBefore())
		before.SheetID = t.GetProgressSheetId()
		return &rules.RolledInterval{
			Roll: rollFrom(t.GetRoll()), Before: before,
			Threshold: int(t.GetThreshold()), HitsLost: int(t.GetHitsLost()), LastDice: t.GetLastDice(), Rushed: t.GetRushed(),
		}
	}
	if t := rolled.GetAttack(); t != nil {
		return rolledAttackFrom(t)
	}
	if t := rolled.GetCasting(); t != nil {
		return &rules.RolledCasting{Spells: game.Map(t.GetSpells(), rolledSpellFrom), Marked: markedFrom(t.GetMarked())}
	}
	t := game.OrEmpty(rolled.GetSimple())
	return &rules.RolledTest{
		Roll: rollFrom(t.GetRoll()), Threshold: int(t.GetThreshold()), Effect: rules.Effect(t.GetEffect()), Initiative: game.OptionalInt(t.Initiative),
	}
}

func rollOf(r rules.Roll) *shadowrunv1.Roll {
	return &shadowrunv1.Roll{
		Dice: int32(r.Dice), Ones: int32(r.Ones), PoolHits: int32(r.PoolHits), EdgeHits: int32(r.EdgeHits), AddedHits: int32(r.AddedHits),
		BoughtHits: int32(r.BoughtHits), EdgeUses: game.Map(r.Edge.List(), enumOf[shadowrunv1.EdgeUse, rules.EdgeUse]),
	}
}

func rollFrom(r *shadowrunv1.Roll) rules.Roll {
	return rules.Roll{
		Dice: int(r.GetDice()), Ones: int(r.GetOnes()), PoolHits: int(r.GetPoolHits()), EdgeHits: int(r.GetEdgeHits()), AddedHits: int(r.GetAddedHits()),
		BoughtHits: int(r.GetBoughtHits()), Edge: rules.SetOf(game.Map(r.GetEdgeUses(), edgeFrom)...),
	}
}

func markedOf(b rules.Boxes) *shadowrunv1.MarkedBoxes {
	return &shadowrunv1.MarkedBoxes{Physical: int32(b.Physical), Stun: int32(b.Stun)}
}

func markedFrom(b *shadowrunv1.MarkedBoxes) rules.Boxes {
	return rules.Boxes{Physical: int(b.GetPhysical()), Stun: int(b.GetStun())}
}

func rolledAttackOf(t *rules.RolledAttack) *shadowrunv1.RolledAttack {
	return &shadowrunv1.RolledAttack{
		Roll: rollOf(t.Attack), DefenseRoll: rollOf(t.Defense), ResistanceRoll: optional(t.Resistance, rollOf),
		ResistancePool: int32(t.ResistancePool), ResistanceEdgeUse: enumOf[shadowrunv1.EdgeUse](t.ResistanceEdge),
		Damage: int32(t.Damage), DamageType: enumOf[shadowrunv1.DamageType](t.Type), BurstDamage: int32(t.BurstDamage),
		Armor: int32(t.Armor), AgainstVehicle: t.AgainstVehicle, Marked: markedOf(t.Marked),
	}
}

func rolledAttackFrom(t *shadowrunv1.RolledAttack) *rules.RolledAttack {
	rolled := &rules.RolledAttack{
		Attack: rollFrom(t.GetRoll()), Defense: rollFrom(t.GetDefenseRoll()),
		ResistancePool: int(t.GetResistancePool()), ResistanceEdge: edgeFrom(t.GetResistanceEdgeUse()),
		Damage: int(t.GetDamage()), Type: enumFrom[rules.DamageType](t.GetDamageType()), BurstDamage: int(t.GetBurstDamage()),
		Armor: int(t.GetArmor()), AgainstVehicle: t.GetAgainstVehicle(), Marked: markedFrom(t.GetMarked()),
	}
	if t.GetResistanceRoll() != nil {
		rolled.Resistance = new(rollFrom(t.GetResistanceRoll()))
	}
	return rolled
}

func rolledSpellOf(s rules.RolledSpell) *shadowrunv1.RolledSpell {
	return &shadowrunv1.RolledSpell{
		Name: s.Name, Force: int32(s.Force), Roll: rollOf(s.Roll), Sustained: s.Sustained,
		Drain: int32(s.Drain), DrainType: enumOf[shadowrunv1.DamageType](s.DrainType), DrainRoll: rollOf(s.DrainRoll),
		Targets: game.Map(s.Targets, func(t rules.RolledTarget) *shadowrunv1.RolledTarget {
			if t.Threshold > 0 {
				return &shadowrunv1.RolledTarget{Name: t.Name, Threshold: int32(t.Threshold)}
			}
			return &shadowrunv1.RolledTarget{Name: t.Name, Roll: rollOf(t.Roll)}
		}),
	}
}

func rolledSpellFrom(s *shadowrunv1.RolledSpell) rules.RolledSpell {
	return rules.RolledSpell{
		Name: s.GetName(), Force: int(s.GetForce()), Roll: rollFrom(s.GetRoll()), Sustained: s.GetSustained(),
		Drain: int(s.GetDrain()), DrainType: enumFrom[rules.DamageType](s.GetDrainType()), DrainRoll: rollFrom(s.GetDrainRoll()),
		Targets: game.Map(s.GetTargets(), func(t *shadowrunv1.RolledTarget) rules.RolledTarget {
			return rules.RolledTarget{Name: t.GetName(), Threshold: int(t.GetThreshold()), Roll: rollFrom(t.GetRoll())}
		}),
	}
}
