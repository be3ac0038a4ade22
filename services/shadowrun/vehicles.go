package shadowrun

import (
	"context"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

func (s *server) PlanVehicleTest(
	ctx context.Context, req *shadowrunv1.PlanVehicleTestRequest,
) (*shadowrunv1.PlanVehicleTestResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.PlanVehicleTestResponse, error) {
		pool, err := c.Rules.PlanVehicleTest(vehicleTestFrom(req.GetTest()), c.Log)
		return &shadowrunv1.PlanVehicleTestResponse{
			Pool: int32(pool.Dice), Sources: game.Map(pool.Sources, sourceOf), Threshold: int32(pool.Threshold),
		}, fault.Under("test", err)
	})
}

func (s *server) RollVehicleTest(
	ctx context.Context, req *shadowrunv1.RollVehicleTestRequest,
) (*shadowrunv1.RollVehicleTestResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.RollVehicleTestResponse, error) {
		test := vehicleTestFrom(req.GetTest())
		pool, result, err := c.Rules.RollVehicleTest(test, c.Dice, c.Log)
		if err != nil {
			return nil, fault.Under("test", err)
		}
		return &shadowrunv1.RollVehicleTestResponse{
			Verdict: verdictOf(result.Verdict), InitiativeScore: game.OptionalInt32(result.Score),
			Pool: int32(pool.Dice), Sources: game.Map(pool.Sources, sourceOf), Threshold: int32(pool.Threshold),
			Runner: runnerOf(test.Runner), Rolled: rolledFor(&result.Rolled, test.Runner),
			Combat: combatOf(test.Combat), Order: orderOf(c.Rules, test.Combat),
		}, nil
	})
}

func (s *server) GetVehicleTestOdds(
	ctx context.Context, req *shadowrunv1.GetVehicleTestOddsRequest,
) (*shadowrunv1.GetVehicleTestOddsResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.GetVehicleTestOddsResponse, error) {
		o, err := c.Rules.VehicleTestOdds(vehicleTestFrom(req.GetTest()), c.Log)
		return &shadowrunv1.GetVehicleTestOddsResponse{Odds: testOddsOf(o)}, fault.Under("test", err)
	})
}

func (s *server) AdviseVehicleTest(
	ctx context.Context, req *shadowrunv1.AdviseVehicleTestRequest,
) (*shadowrunv1.AdviseVehicleTestResponse, error) {
	return answer(ctx, s, req, func(c call) (*shadowrunv1.AdviseVehicleTestResponse, error) {
		choices, err := c.Rules.AdviseVehicleTest(vehicleTestFrom(req.GetTest()), c.Log)
		return &shadowrunv1.AdviseVehicleTestResponse{Choices: game.Map(choices, choiceOf)}, fault.Under("test", err)
	})
}

func vehicleTestFrom(t *shadowrunv1.VehicleTest) *rules.VehicleTest {
	rigger := t.GetRigger()
	actor := actorFrom(t)
	actor.Control = controls.From(t.GetControl())
	return &rules.VehicleTest{
		Task: tasks.From(t.GetTask()), Actor: actor, Specialized: t.GetSpecialized(),
		Rigger: rules.Rigger{
			VehicleSkill: int(rigger.GetVehicleSkill()), Gunnery: int(rigger.GetGunnery()), MeleeSkill: int(rigger.GetMeleeSkill()),
			Infiltration: int(rigger.GetInfiltration()), Perception: int(rigger.GetPerception()),
			Command: int(rigger.GetCommand()), MatrixInitiative: int(rigger.GetMatrixInitiative()),
		},
		Threshold: int(t.GetThreshold()), Modifiers: game.Modifiers(t.GetModifiers()), Edge: edgeUses.From(t.GetEdgeUse()),
	}
}

func vehicleFrom(v *shadowrunv1.Vehicle) *rules.Vehicle {
	if v == nil {
		return nil
	}
	return &rules.Vehicle{
		Name: v.GetName(), SheetID: v.GetSheetId(),
		Body: int(v.GetBody()), Armor: int(v.GetArmor()), Handling: int(v.GetHandling()),
		Pilot: int(v.GetPilot()), Response: int(v.GetResponse()), Sensor: int(v.GetSensor()),
		Targeting: int(v.GetTargeting()), Defense: int(v.GetDefense()), CovertOps: int(v.GetCovertOps()),
		Maneuver: int(v.GetManeuver()), Clearsight: int(v.GetClearsight()), Damage: int(v.GetDamage()),
		Weapons: game.Map(v.GetWeapons(), weaponFrom), Skill: v.GetSkill(),
	}
}

func vehicleOf(v rules.Vehicle) *shadowrunv1.Vehicle {
	return &shadowrunv1.Vehicle{
		Name: v.Name, SheetId: v.SheetID, Body: int32(v.Body), Armor: int32(v.Armor), Handling: int32(v.Handling),
		Pilot: int32(v.Pilot), Response: int32(v.Response), Sensor: int32(v.Sensor),
		Targeting: int32(v.Targeting), Defense: int32(v.Defense), CovertOps: int32(v.CovertOps),
		Maneuver: int32(v.Maneuver), Clearsight: int32(v.Clearsight), Damage: int32(v.Damage),
		Weapons: game.Build(v.Weapons, fillWeapon), Skill: v.Skill,
	}
}

func sourceOf(s rules.Source) *shadowrunv1.PoolSource {
	return &shadowrunv1.PoolSource{Rating: vehicleRatings.Of(s.Rating), Dice: int32(s.Dice)}
}
