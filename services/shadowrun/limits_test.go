package shadowrun_test

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/lenient"
	"github.com/paravent-rpg/paravent/internal/protoio/validation"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// costly is a request near the top of what one call may weigh.
type costly struct {
	name string
	call func(context.Context) error
}

func request[Request any, Pointer interface {
	*Request
	proto.Message
}, Response any](tb testing.TB, name string, handler func(context.Context, Pointer) (Response, error), text string) costly {
	message := Pointer(new(Request))
	require.NoError(tb, errors.Join(lenient.JSON([]byte(text), message), validation.Check(message)), name)
	return costly{name, func(ctx context.Context) error {
		_, err := handler(ctx, message)
		return err
	}}
}

func repeated(count int, format string) string {
	items := make([]string, count)
	for i := range items {
		items[i] = strings.ReplaceAll(format, "#", strconv.Itoa(i))
	}
	return strings.Join(items, ",")
}

func costliest(tb testing.TB) []costly {
	const (
		edge   = `{"edge": 20, "edgePoints": 20}`
		full   = `"pool": 200, "edgeUse": "before roll", "runner": ` + edge
		rolled = `{"spending": {"rolled": {"simple": {"roll": {"dice": 100000}, "threshold": 1000}},
			"edgeUse": "reroll", "runner": ` + edge + `}}`
	)
	team := func(pool int) string {
		return fmt.Sprintf(`{"test": {"pool": %d, "threshold": 60, "runner": %s, "teamwork": {"helpers": [%s]}}}`,
			pool, edge, repeated(3, `{"pool": 8}`))
	}
	opposed := `{"test": {` + full + `, "rerollTies": true, "opposingPools": [200],
		"opposingEdgeUse": "before roll", "opponent": ` + edge + `}}`
	attack := `{"attack": {` + full + `, "weapon": {"damage": 100, "armorPenetration": 100},
		"defense": {"pool": 200, "edgeUse": "before roll"}, "resistance": {"edgeUse": "before roll"},
		"opponent": {"body": 50, "armor": 50, "edge": 20, "edgePoints": 20}}}`
	vehicle := `{"test": {"task": "crash", "threshold": 80, "vehicle": {}, "modifiers": [{"value": 201}],
		"edgeUse": "before roll", "runner": ` + edge + `}}`
	casting := func(magic, targets int) string {
		return fmt.Sprintf(`{"options": {"pack": "sr4a"}, "casting": {"spellcasting": 100, "spells": [{"targets": [%s]}],
			"runner": {"magic": %d, "willpower": 50, "logic": 50, "tradition": "hermetic", "edge": 20, "edgePoints": 20}}}`,
			repeated(targets, `{"runner": {"willpower": 50}}`), magic)
	}
	initiative := `{"initiative": {"edgeBeforeRoll": [` + repeated(8, `"#"`) + `], "combat": {"combatants": [` +
		repeated(200, `{"initiative": 200, "runner": {"name": "#", "edge": 20, "edgePoints": 20}}`) + `]}}}`
	action := `{"declaration": {"action": "sprint", "skill": 100, "modifiers": [{"value": 100}], "edgeUse": "before roll",
		"combat": {"turn": 1, "pass": 1, "combatants": [{"initiative": 1, "runner": {"name": "Kit", "edge": 20, "edgePoints": 1},
		"state": {"initiativeRoll": {}, "stage": "acting"}}]}}}`
	s := server(tb)
	return []costly{
		request(tb, "GetTestOdds/alone", s.GetTestOdds, `{"test": {"threshold": 1000, `+full+`}}`),
		request(tb, "GetTestOdds/team", s.GetTestOdds,
			`{"test": {"pool": 200, "teamwork": {"helpers": [`+repeated(2, `{"pool": 50}`)+`]}}}`),
		request(tb, "AdviseTest/alone", s.AdviseTest, `{"test": {"threshold": 100, `+full+`}}`),
		request(tb, "AdviseTest/team", s.AdviseTest, team(20)),
		request(tb, "GetOpposedTestOdds", s.GetOpposedTestOdds, opposed),
		request(tb, "AdviseOpposedTest", s.AdviseOpposedTest, `{"test": {"pool": 200, "opposingPools": [200]}}`),
		request(tb, "GetExtendedTestOdds/long", s.GetExtendedTestOdds, `{"test": {"pool": 5, "threshold": 1000, "maxRolls": 1000}}`),
		request(tb, "GetExtendedTestOdds/wide", s.GetExtendedTestOdds, `{"test": {"threshold": 1000, "maxRolls": 1000, `+full+`}}`),
		request(tb, "AdviseExtendedTest/alone", s.AdviseExtendedTest, `{"test": {"pool": 200, "threshold": 1000, "maxRolls": 1000}}`),
		request(tb, "AdviseExtendedTest/holding", s.AdviseExtendedTest,
			`{"test": {"pool": 200, "threshold": 800, "maxRolls": 12, "runner": `+edge+`}}`),
		request(tb, "AdviseExtendedTest/team", s.AdviseExtendedTest,
			`{"test": {"pool": 30, "threshold": 30, "maxRolls": 1, "runner": `+edge+`,
			"teamwork": {"helpers": [{"pool": 8}]}}}`),
		request(tb, "AdviseTest/laterDice", s.AdviseTest, `{"houseRules": {"rulings": {"laterDiceGlitch": true}},
			"test": {"pool": 20, "threshold": 6, "runner": {"edge": 5, "edgePoints": 1}}}`),
		request(tb, "GetEdgeOdds", s.GetEdgeOdds, rolled),
		request(tb, "AdviseEdge", s.AdviseEdge, rolled),
		request(tb, "GetInitiativeOdds", s.GetInitiativeOdds, initiative),
		request(tb, "GetCombatEdgeOdds", s.GetCombatEdgeOdds,
			`{"spending": {"edgeUse": "reroll", "combat": {"turn": 1, "pass": 1, "combatants": [
			{"initiative": 200, "runner": {"name": "Kit", "edge": 1, "edgePoints": 1},
			"state": {"initiativeRoll": {"dice": 100000}, "stage": "acting"}}]}}}`),
		request(tb, "GetActionOdds", s.GetActionOdds, action),
		request(tb, "GetAttackOdds", s.GetAttackOdds, attack),
		request(tb, "AdviseAttack", s.AdviseAttack, strings.ReplaceAll(attack, `"pool": 200`, `"pool": 130`)),
		request(tb, "GetVehicleTestOdds", s.GetVehicleTestOdds, vehicle),
		request(tb, "AdviseVehicleTest", s.AdviseVehicleTest, vehicle),
		request(tb, "GetSpellOdds", s.GetSpellOdds, casting(50, 60)),
		request(tb, "AdviseSpell", s.AdviseSpell, casting(50, 1)),
	}
}

// beyondTheLimit are refused, once they have taken every step that a call may.
func beyondTheLimit(tb testing.TB) []costly {
	s := server(tb)
	return []costly{
		request(tb, "refused/crowd", s.GetSpellOdds, `{"casting": {"spellcasting": 100, "runner": {"magic": 50, "tradition": "hermetic"},
			"spells": [{"targets": [`+repeated(200, `{"runner": {"willpower": 50}}`)+`]}]}}`),
		request(tb, "refused/team", s.GetTestOdds, `{"test": {"teamwork": {"helpers": [`+repeated(200, `{"pool": 200}`)+`]}}}`),
		request(tb, "refused/laterDice", s.GetTestOdds, `{"houseRules": {"rulings": {"laterDiceGlitch": true}},
			"test": {"pool": 200, "teamwork": {"helpers": [{"pool": 30}]}}}`),
	}
}

func TestWorkBeyondTheLimitIsRefused(t *testing.T) {
	for _, c := range beyondTheLimit(t) {
		var refusal *fault.Error
		require.ErrorAs(t, c.call(t.Context()), &refusal, c.name)
		assert.Equal(t, fault.TooCostly, refusal.Reason, c.name)
	}
}

func TestTheLimitsCanBeReached(t *testing.T) {
	for _, c := range costliest(t) {
		assert.NoError(t, c.call(t.Context()), c.name)
	}
}

// A small pool takes the most rolls, and a large one has the most outcomes to each.
func TestAnyPoolReachesTheLimitsOfAnExtendedTest(t *testing.T) {
	s := server(t)
	for _, pack := range []string{"house", "sr4a"} {
		for _, pool := range []int{1, 2, 4, 6, 8, 9, 10, 12, 20, 50, 200} {
			for _, rushed := range []bool{false, true} {
				text := fmt.Sprintf(`{"options": {"pack": %q}, "test": {"pool": %d, "rushed": %t, "threshold": 1000, "maxRolls": 1000}}`,
					pack, pool, rushed)
				assert.NoError(t, request(t, text, s.GetExtendedTestOdds, text).call(t.Context()), text)
			}
		}
	}
}

func BenchmarkCostliest(b *testing.B) {
	for _, c := range costliest(b) {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				require.NoError(b, c.call(b.Context()))
			}
		})
	}
	for _, c := range beyondTheLimit(b) {
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				require.Error(b, c.call(b.Context()))
			}
		})
	}
}

func BenchmarkRollTest(b *testing.B) {
	s, plain := server(b), &shadowrunv1.RollTestRequest{Test: &shadowrunv1.Test{Pool: 12}}
	b.ReportAllocs()
	for b.Loop() {
		if _, err := s.RollTest(b.Context(), plain); err != nil {
			b.Fatal(err)
		}
	}
}
