package shadowrun

import (
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

// placed is any situation that may name someone in a combat.
type placed interface {
	GetCombat() *shadowrunv1.Combat
	GetCombatant() string
}

// inCombatFrom also reads the action of a situation that has one.
func inCombatFrom(situation placed) rules.InCombat {
	in := rules.InCombat{Combat: combatFrom(situation.GetCombat()), Combatant: situation.GetCombatant()}
	if acting, ok := situation.(interface{ GetAction() string }); ok {
		in.Action = acting.GetAction()
	}
	return in
}

// acting is any situation that names a runner by a sheet, by a place in a combat, or both.
type acting interface {
	placed
	GetRunner() *shadowrunv1.Runner
}

// actorFrom also reads the vehicle of a situation that has one.
func actorFrom(a acting) rules.Actor {
	actor := rules.Actor{InCombat: inCombatFrom(a), Unit: rules.Unit{Runner: runnerFrom(a.GetRunner())}}
	if driven, ok := a.(interface{ GetVehicle() *shadowrunv1.Vehicle }); ok {
		actor.Vehicle = vehicleFrom(driven.GetVehicle())
	}
	return actor
}

func combatFrom(c *shadowrunv1.Combat) *rules.Combat {
	if c == nil {
		return nil
	}
	return &rules.Combat{
		SheetID: c.GetSheetId(), Turn: int(c.GetTurn()), Pass: int(c.GetPass()), Combatants: game.Map(c.GetCombatants(), combatantFrom),
	}
}

func combatantFrom(one *shadowrunv1.Combatant) *rules.Combatant {
	return &rules.Combatant{
		Runner: runnerFrom(one.GetRunner()), Vehicle: vehicleFrom(one.GetVehicle()), Side: one.GetSide(),
		Controller: one.GetController(), Control: controls.From(one.GetControl()), Driving: one.GetDriving(),
		Initiative: game.OptionalInt(one.Initiative), Passes: int(one.GetPasses()), State: stateFrom(one.GetState()),
	}
}

func combatOf(c *rules.Combat) *shadowrunv1.Combat {
	if c == nil {
		return nil
	}
	return &shadowrunv1.Combat{
		SheetId: c.SheetID, Turn: int32(c.Turn), Pass: int32(c.Pass), Combatants: game.Map(c.Combatants, combatantOf),
	}
}

func combatantOf(one *rules.Combatant) *shadowrunv1.Combatant {
	return &shadowrunv1.Combatant{
		Runner: runnerOf(one.Runner), Vehicle: optional(one.Vehicle, vehicleOf), Side: one.Side,
		Controller: one.Controller, Control: controls.Of(one.Control), Driving: one.Driving,
		Initiative: game.OptionalInt32(one.Initiative), Passes: absentIfZero(one.Passes), State: optional(one.State, stateOf),
	}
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
			Stage: stages.From(s.GetStage()), Taken: budgetFrom(s), QuickDrawn: s.GetQuickDrawn(),
			Attacks: game.Map(s.GetAttacks(), attackModes.From),
		},
		InitiativeRoll: rollFrom(s.GetInitiativeRoll()), HasDriven: s.GetHasDriven(),
		ExtraPasses: int(s.GetExtraPasses()), FirstInPass: int(s.GetFirstInPass()),
		Aims: int(s.GetAims()), FullDefense: s.GetFullDefense(),
	}
}

func stateOf(s rules.State) *shadowrunv1.CombatantState {
	return &shadowrunv1.CombatantState{
		Stage: stages.Of(s.Stage), QuickDrawn: s.QuickDrawn,
		FreeActions: int32(s.Taken.Free), SimpleActions: int32(s.Taken.Simple), ComplexActions: int32(s.Taken.Complex),
		Attacks:        game.Map(s.Attacks, attackModes.Of),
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
	return &shadowrunv1.TurnOrder{
		Places: game.Map(order.Places, placeOf), Acting: order.Acting, TurnOver: order.TurnOver, CrashTests: order.CrashTests,
	}
}

func placeOf(p rules.Place) *shadowrunv1.Place {
	return &shadowrunv1.Place{
		Name: p.Party().Name, SheetId: p.Party().SheetID, Side: p.Side, IsVehicle: p.Vehicle != nil, Controller: p.ControllerName,
		Score: int32(p.Score), Rank: int32(p.Rank), Passes: int32(p.Passes), Glitch: p.Glitch,
		Stage: stages.Of(p.Stage), Condition: conditionOf(p.Condition),
		FreeActionsLeft: int32(p.Left.Free), SimpleActionsLeft: int32(p.Left.Simple), ComplexActionsLeft: int32(p.Left.Complex),
	}
}
