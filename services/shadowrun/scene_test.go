package shadowrun_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/validation"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// scene plays random calls against one combat.
type scene struct {
	shadowrunv1.ShadowrunServiceServer

	ctx    context.Context
	combat *shadowrunv1.Combat
	attack *shadowrunv1.ResolveAttackResponse // the latest answer, if it was an attack's
}

type turnResponse interface {
	GetCombat() *shadowrunv1.Combat
	GetOrder() *shadowrunv1.TurnOrder
}

func (s *scene) play(t *rapid.T) (turnResponse, error) {
	dice := &commonv1.Dice{Seed: new(fmt.Sprint(rapid.Uint32().Draw(t, "seed")))}
	who := rapid.IntRange(0, 2).Draw(t, "who")
	name, target := fmt.Sprint(who), fmt.Sprint((who+1)%3)
	switch call := rapid.IntRange(0, 5).Draw(t, "call"); {
	case s.combat.GetPass() == 0:
		return s.RollInitiative(s.ctx, &shadowrunv1.RollInitiativeRequest{
			Initiative: &shadowrunv1.Initiative{Combat: s.combat}, Dice: dice,
		})
	case s.attack.GetRolled() != nil && call < 3:
		return s.SpendEdge(s.ctx, &shadowrunv1.SpendEdgeRequest{Dice: dice, Spending: &shadowrunv1.EdgeSpending{
			Rolled: s.attack.GetRolled(), Runner: s.attack.GetRunner(), Opponent: s.attack.GetOpponent(), Combat: s.combat,
			Role: shadowrunv1.Role(between(t, "role", 1, 2)), EdgeUse: shadowrunv1.EdgeUse_EDGE_USE_REROLL,
		}})
	case call < 2:
		return s.ResolveAttack(s.ctx, &shadowrunv1.ResolveAttackRequest{Dice: dice, Attack: &shadowrunv1.Attack{
			Combat: s.combat, Combatant: name, OpposingCombatant: target, Pool: 9, Weapon: &shadowrunv1.Weapon{Damage: 2},
			Mode: shadowrunv1.AttackMode(between(t, "mode", 1, 7)),
		}})
	case call == 2:
		action := rapid.SampledFrom([]string{"run", "take_aim", "quick_draw", "full_defense", "fire_short_burst"}).Draw(t, "action")
		return s.DeclareAction(s.ctx, &shadowrunv1.DeclareActionRequest{
			Dice: dice, Declaration: &shadowrunv1.Declaration{Combat: s.combat, Combatant: name, Action: action, Skill: 6},
		})
	case call == 3:
		use := rapid.SampledFrom([]shadowrunv1.EdgeUse{
			shadowrunv1.EdgeUse_EDGE_USE_GO_FIRST, shadowrunv1.EdgeUse_EDGE_USE_EXTRA_PASS, shadowrunv1.EdgeUse_EDGE_USE_AFTER_ROLL,
		}).Draw(t, "use")
		return s.SpendCombatEdge(s.ctx, &shadowrunv1.SpendCombatEdgeRequest{
			Dice: dice, Spending: &shadowrunv1.CombatEdgeSpending{Combat: s.combat, Combatant: name, EdgeUse: use},
		})
	default:
		return s.AdvanceCombat(s.ctx, &shadowrunv1.AdvanceCombatRequest{Combat: s.combat})
	}
}

func TestASceneAlwaysAcceptsItsOwnState(t *testing.T) {
	service, ctx := server(t), t.Context()
	rapid.Check(t, func(t *rapid.T) {
		s := scene{ShadowrunServiceServer: service, ctx: ctx, combat: &shadowrunv1.Combat{}}
		for i := range 3 {
			s.combat.Combatants = append(s.combat.Combatants, &shadowrunv1.Combatant{
				Runner: &shadowrunv1.Runner{Name: fmt.Sprint(i), Reaction: between(t, "reaction", 1, 3), Body: 3, Edge: 4, EdgePoints: 4},
				Passes: new(between(t, "passes", 1, 4)),
			})
		}
		for range 80 {
			response, err := s.play(t)
			if err != nil {
				var refusal *fault.Error
				require.ErrorAs(t, err, &refusal)
				require.Equal(t, fault.ForbiddenByRule, refusal.Reason, "%v", err)
				continue
			}
			require.NoError(t, validation.Check(response.GetCombat()))
			require.NotEqual(t, response.GetOrder().GetTurnOver(), len(response.GetOrder().GetActing()) > 0,
				"someone acts until the turn is over")
			s.combat = response.GetCombat()
			s.attack, _ = response.(*shadowrunv1.ResolveAttackResponse)
			if s.attack.GetRolled() != nil {
				require.NoError(t, validation.Check(s.attack.GetRolled()))
			}
		}
	})
}
