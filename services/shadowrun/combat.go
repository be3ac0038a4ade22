package shadowrun

import (
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

// acting is any situation that names a runner by a sheet, by a place in a combat, or both.
type acting interface {
	GetCombat() *shadowrunv1.Combat
	GetCombatant() string
	GetRunner() *shadowrunv1.Runner
}

func actorFrom(a acting) rules.Actor {
	return rules.Actor{Combat: combatFrom(a.GetCombat()), Combatant: a.GetCombatant(), Runner: runnerFrom(a.GetRunner())}
}

func combatFrom(c *shadowrunv1.Combat) *rules.Combat {
	if c == nil {
		return nil
	}
	return &rules.Combat{SheetID: c.GetSheetId(), Turn: int(c.GetTurn()), Pass: int(c.GetPass()), Combatants: game.Map(c.GetCombatants(), func(one *shadowrunv1.Combatant) *rules.Combatant {
		return &rules.Combatant{
			Runner: runnerFrom(one.GetRunner()), Initiative: game.OptionalInt(one.Initiative),
			Passes: int(one.GetPasses()), Driving: one.GetDriving(), State: stateFrom(one.GetState()),
		}
	})}
}

func combatOf(c *rules.Combat) *shadowrunv1.Combat {
	if c == nil {
		return nil
	}
	return &shadowrunv1.Combat{SheetId: c.SheetID, Turn: int32(c.Turn), Pass: int32(c.Pass), Combatants: game.Map(c.Combatants, func(one *rules.Combatant) *shadowrunv1.Combatant {
		converted := &shadowrunv1.Combatant{
			Runner: runnerOf(one.Runner), Initiative: game.OptionalInt32(one.Initiative), Driving: one.Driving, State: optional(one.State, stateOf),
		}
		if one.Passes > 0 {
			converted.Passes = new(int32(one.Passes))
		}
		return converted
	})}
}

// budgeted is any message that counts actions of each kind.
type budgeted interface {
	GetFreeActions() int32
	GetSimpleActions() int32
	GetComplexActions() int32
}

func budgetFrom(b budgeted) rules.Budget {
	return rules.Budget{Free: int(b.GetFreeActions()), Simple: int(b.GetSimpleActions()), Complex: int(b.GetComplexActions())}
}

func stateFrom(s *shadowrunv1.CombatantState) *rules.State {
	if s == nil {
		return nil
	}
	return &rules.State{
		PassState: rules.PassState{
			Stage: enumFrom[rules.Stage](s.GetStage()), Taken: budgetFrom(s), QuickDrawn: s.GetQuickDrawn(),
			Attacks: game.Map(s.GetAttacks(), func(mode shadowrunv1.AttackMode) rules.AttackMode { return rules.AttackMode(mode) }),
		},
		InitiativeRoll: rollFrom(s.GetInitiativeRoll()), HasDriven: s.GetHasDriven(),
		ExtraPasses: int(s.GetExtraPasses()), FirstInPass: int(s.GetFirstInPass()),
		Aims: int(s.GetAims()), FullDefense: s.GetFullDefense(),
	}
}

func stateOf(s rules.State) *shadowrunv1.CombatantState {
	return &shadowrunv1.CombatantState{
		Stage: enumOf[shadowrunv1.Stage](s.Stage), QuickDrawn: s.QuickDrawn,
		FreeActions: int32(s.Taken.Free), SimpleActions: int32(s.Taken.Simple), ComplexActions: int32(s.Taken.Complex),
		Attacks:        game.Map(s.Attacks, func(mode rules.AttackMode) shadowrunv1.AttackMode { return shadowrunv1.AttackMode(mode) }),
		InitiativeRoll: rollOf(s.InitiativeRoll), HasDriven: s.HasDriven,
		ExtraPasses: int32(s.ExtraPasses), FirstInPass: int32(s.FirstInPass),
		Aims: int32(s.Aims), FullDefense: s.FullDefense,
	}
}

func orderOf(pack *rules.Pack, c *rules.Combat) *shadowrunv1.TurnOrder {
	if c == nil {
		return nil
	}
	return turnOrderOf(pack.Order(c))
}

func turnOrderOf(order rules.Order) *shadowrunv1.TurnOrder {
	return &shadowrunv1.TurnOrder{Places: game.Map(order.Places, placeOf), Acting: order.Acting, TurnOver: order.TurnOver, CrashTests: order.CrashTests}
}

func placeOf(p rules.Place) *shadowrunv1.Place {
	return &shadowrunv1.Place{
		Name: p.Runner.Name, Score: int32(p.Score), Rank: int32(p.Rank), Passes: int32(p.Passes), Glitch: p.Glitch,
		Stage: enumOf[shadowrunv1.Stage](p.State.Stage), Condition: conditionOf(p.Condition),
		FreeActionsLeft: int32(p.Left.Free), SimpleActionsLeft: int32(p.Left.Simple), ComplexActionsLeft: int32(p.Left.Complex),
	}
}
