package shadowrun_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

func TestEveryCellOfTheControlTable(t *testing.T) {
	const (
		body, armor, pilot, response, sensor                = 7, 9, 1, 2, 3
		targeting, defense, covertOps, maneuver, clearsight = 10, 14, 18, 22, 26
		gunnery, melee, infiltration, skill, perception     = 28, 32, 36, 40, 44
		command, matrix, dodge, reaction, intuition         = 5, 12, 48, 6, 7
	)
	controls := []shadowrunv1.Control{
		shadowrunv1.Control_CONTROL_JUMPED_IN, shadowrunv1.Control_CONTROL_AUTONOMOUS, shadowrunv1.Control_CONTROL_REMOTE,
	}
	table := map[shadowrunv1.VehicleTask][3]int32{
		shadowrunv1.VehicleTask_VEHICLE_TASK_INITIATIVE:        {matrix, pilot + response, reaction + intuition},
		shadowrunv1.VehicleTask_VEHICLE_TASK_ATTACK:            {sensor + gunnery, pilot + targeting, command + gunnery},
		shadowrunv1.VehicleTask_VEHICLE_TASK_MELEE_DEFENSE:     {response + melee, pilot + defense, command + melee},
		shadowrunv1.VehicleTask_VEHICLE_TASK_RANGED_DEFENSE:    {response, response, command},
		shadowrunv1.VehicleTask_VEHICLE_TASK_FULL_DEFENSE:      {response + dodge, response + defense, command + dodge},
		shadowrunv1.VehicleTask_VEHICLE_TASK_DAMAGE_RESISTANCE: {body + armor, body + armor, body + armor},
		shadowrunv1.VehicleTask_VEHICLE_TASK_INFILTRATION:      {response + infiltration, pilot + covertOps, command + infiltration},
		shadowrunv1.VehicleTask_VEHICLE_TASK_MANEUVER:          {response + skill, pilot + maneuver, command + skill},
		shadowrunv1.VehicleTask_VEHICLE_TASK_PERCEPTION:        {sensor + perception, sensor + clearsight, sensor + perception},
	}
	s := server(t)
	for task, pools := range table {
		for i, control := range controls {
			test := &shadowrunv1.VehicleTest{
				Task: task, Control: control,
				Vehicle: &shadowrunv1.Vehicle{
					Body: body, Armor: armor, Handling: 20, Pilot: pilot, Response: response, Sensor: sensor,
					Targeting: targeting, Defense: defense, CovertOps: covertOps, Maneuver: maneuver, Clearsight: clearsight,
				},
				Rigger: &shadowrunv1.Rigger{
					VehicleSkill: skill, Gunnery: gunnery, MeleeSkill: melee, Infiltration: infiltration, Perception: perception,
					Command: command, MatrixInitiative: matrix,
				},
			}
			if control != shadowrunv1.Control_CONTROL_AUTONOMOUS {
				test.Runner = &shadowrunv1.Runner{Reaction: reaction, Intuition: intuition, Dodge: dodge}
			}
			built, err := s.PlanVehicleTest(t.Context(), &shadowrunv1.PlanVehicleTestRequest{Test: test})
			require.NoError(t, err)
			assert.Equal(t, pools[i], built.GetPool(), "%v, %v", task, control)
			fives := &commonv1.Dice{Faces: slices.Repeat([]int32{5}, int(pools[i]))}
			rolled, err := s.RollVehicleTest(t.Context(), &shadowrunv1.RollVehicleTestRequest{Test: test, Dice: fives})
			require.NoError(t, err)
			assert.Equal(t, pools[i], rolled.GetVerdict().GetHits(), "%v, %v", task, control)
		}
	}
}

func TestOddsAgreeWithVehicleTests(t *testing.T) {
	s, ctx := server(t), t.Context()
	rapid.Check(t, func(t *rapid.T) {
		options := anyPack(t)
		test := &shadowrunv1.VehicleTest{
			Task: rapid.SampledFrom([]shadowrunv1.VehicleTask{
				shadowrunv1.VehicleTask_VEHICLE_TASK_DRIVING, shadowrunv1.VehicleTask_VEHICLE_TASK_CRASH,
				shadowrunv1.VehicleTask_VEHICLE_TASK_INITIATIVE, shadowrunv1.VehicleTask_VEHICLE_TASK_MANEUVER,
			}).Draw(t, "task"),
			Control: rapid.SampledFrom([]shadowrunv1.Control{
				shadowrunv1.Control_CONTROL_JUMPED_IN, shadowrunv1.Control_CONTROL_REMOTE,
			}).Draw(t, "control"),
			Vehicle: &shadowrunv1.Vehicle{Response: 1}, Runner: anyRunner(t), EdgeUse: anyEdge(t),
			Rigger: &shadowrunv1.Rigger{VehicleSkill: between(t, "skill", 0, 1), Command: 1, MatrixInitiative: 2},
		}
		o, err := s.GetVehicleTestOdds(ctx, &shadowrunv1.GetVehicleTestOddsRequest{Test: test, Options: options})
		require.NoError(t, err)
		playOut(t, func(dice *commonv1.Dice) (*shadowrunv1.RollVehicleTestResponse, error) {
			return s.RollVehicleTest(ctx, &shadowrunv1.RollVehicleTestRequest{Test: test, Options: options, Dice: dice})
		}, func(y *tally, r *shadowrunv1.RollVehicleTestResponse, chance float64) {
			y.verdict(r.GetVerdict(), chance)
		}).agreesWithOdds(t, o.GetOdds())
	})
}
