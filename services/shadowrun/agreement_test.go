package shadowrun_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

func TestOddsAgreeWithTests(t *testing.T) {
	s, ctx := server(t), t.Context()
	rapid.Check(t, func(t *rapid.T) {
		options, house := anyPack(t), anyGlitchRuling(t)
		test := &shadowrunv1.Test{
			Pool: between(t, "pool", -1, 2), Threshold: new(between(t, "threshold", 1, 3)), EdgeUse: anyEdge(t), Runner: lucky(),
			Teamwork: anyTeam(t),
		}
		o, err := s.GetTestOdds(ctx, &shadowrunv1.GetTestOddsRequest{Test: test, Options: options, HouseRules: house})
		require.NoError(t, err)
		playOut(t, func(dice *commonv1.Dice) (*shadowrunv1.RollTestResponse, error) {
			return s.RollTest(ctx, &shadowrunv1.RollTestRequest{Test: test, Options: options, HouseRules: house, Dice: dice})
		}, func(y *tally, r *shadowrunv1.RollTestResponse, chance float64) { y.verdict(r, chance) }).agreesWithOdds(t, o.GetOdds())
	})
}

func TestOddsAgreeWithOpposedTests(t *testing.T) {
	s, ctx := server(t), t.Context()
	rapid.Check(t, func(t *rapid.T) {
		options, house := anyPack(t), anyGlitchRuling(t)
		test := &shadowrunv1.OpposedTest{
			Pool: between(t, "pool", 0, 1), EdgeUse: anyEdge(t), Runner: lucky(),
			OpposingPools: []int32{between(t, "opposing", 0, 1)}, Opponent: lucky(),
		}
		if test.GetEdgeUse() != shadowrunv1.EdgeUse_EDGE_USE_BEFORE_ROLL { // Two sides that explode take too long to play out.
			test.OpposingEdgeUse = anyEdge(t)
		}
		if test.GetEdgeUse() == shadowrunv1.EdgeUse_EDGE_USE_NONE && test.GetOpposingEdgeUse() == shadowrunv1.EdgeUse_EDGE_USE_NONE {
			test.Teamwork = anyTeam(t)
		}
		o, err := s.GetOpposedTestOdds(ctx, &shadowrunv1.GetOpposedTestOddsRequest{Test: test, Options: options, HouseRules: house})
		require.NoError(t, err)
		y := playOut(t, func(dice *commonv1.Dice) (*shadowrunv1.RollOpposedTestResponse, error) {
			return s.RollOpposedTest(ctx, &shadowrunv1.RollOpposedTestRequest{Test: test, Options: options, HouseRules: house, Dice: dice})
		}, func(y *tally, r *shadowrunv1.RollOpposedTestResponse, chance float64) {
			y.verdict(r.GetResult().GetActive(), chance)
			y.count(r.GetResult().GetOutcome().String(), true, chance)
			y.bar("net", r.GetResult().GetNetHits(), chance)
		})
		y.agreesWithOdds(t, o.GetOdds().GetActive())
		y.agreesWithBars(t, "net", o.GetOdds().GetNetHits(), 1)
		y.agrees(t, "OPPOSED_OUTCOME_WIN", o.GetOdds().GetWin())
		y.agrees(t, "OPPOSED_OUTCOME_TIE", o.GetOdds().GetTie())
		y.agrees(t, "OPPOSED_OUTCOME_LOSS", o.GetOdds().GetLoss())
	})
}

func TestOddsAgreeWithExtendedTests(t *testing.T) {
	s, ctx := server(t), t.Context()
	rapid.Check(t, func(t *rapid.T) {
		options, house := anyPack(t), anyGlitchRuling(t)
		test := &shadowrunv1.ExtendedTest{
			Pool: between(t, "pool", 1, 2), Threshold: new(between(t, "threshold", 3, 5)), Rushed: rapid.Bool().Draw(t, "rushed"),
			Progress: &shadowrunv1.Progress{Rolls: 1, Hits: 2}, MaxRolls: new(int32(3)), RunToEnd: true,
		}
		if test.GetPool() == 1 {
			test.Teamwork = anyTeam(t)
			if rapid.Bool().Draw(t, "long shot") {
				test.Teamwork.Helpers[0] = &shadowrunv1.Helper{Runner: lucky(), EdgeUse: shadowrunv1.EdgeUse_EDGE_USE_LONG_SHOT}
			}
		}
		o, err := s.GetExtendedTestOdds(ctx, &shadowrunv1.GetExtendedTestOddsRequest{Test: test, Options: options, HouseRules: house})
		require.NoError(t, err)
		y := playOut(t, func(dice *commonv1.Dice) (*shadowrunv1.RollExtendedTestResponse, error) {
			return s.RollExtendedTest(ctx, &shadowrunv1.RollExtendedTestRequest{
				Test: test, Options: options, HouseRules: house, Dice: dice,
			})
		}, func(y *tally, r *shadowrunv1.RollExtendedTestResponse, chance float64) {
			switch r.GetProgress().GetStatus() {
			case shadowrunv1.ProgressStatus_PROGRESS_STATUS_SUCCEEDED:
				y.count("success", true, chance)
				y.bar("rolls", r.GetProgress().GetRolls(), chance)
			case shadowrunv1.ProgressStatus_PROGRESS_STATUS_UNFINISHED:
				y.count("unfinished", true, chance)
			default:
				y.count("failure", true, chance)
			}
		})
		y.agrees(t, "success", o.GetOdds().GetSuccess())
		y.agrees(t, "failure", o.GetOdds().GetFailure())
		y.agrees(t, "unfinished", o.GetOdds().GetUnfinished())
		y.agreesWithBars(t, "rolls", o.GetOdds().GetRollsNeeded(), o.GetOdds().GetSuccess())
	})
}

func TestOddsAgreeWithAttacks(t *testing.T) {
	s, ctx := server(t), t.Context()
	rapid.Check(t, func(t *rapid.T) {
		attack := &shadowrunv1.Attack{
			Pool: 1, Runner: lucky(), EdgeUse: anyEdge(t), Weapon: &shadowrunv1.Weapon{Damage: between(t, "damage", 0, 4)},
			Opponent: &shadowrunv1.Runner{
				Reaction: between(t, "reaction", 0, 2), Armor: between(t, "armor", 0, 2), PhysicalDamage: between(t, "wounds", 0, 7),
			},
		}
		house := anyDamageRules(t)
		o, err := s.GetAttackOdds(ctx, &shadowrunv1.GetAttackOddsRequest{Attack: attack, HouseRules: house})
		require.NoError(t, err)
		y := playOut(t, func(dice *commonv1.Dice) (*shadowrunv1.ResolveAttackResponse, error) {
			return s.ResolveAttack(ctx, &shadowrunv1.ResolveAttackRequest{
				Attack: attack, Options: &commonv1.Options{Brief: true}, HouseRules: house, Dice: dice,
			})
		}, func(y *tally, r *shadowrunv1.ResolveAttackResponse, chance float64) {
			result := r.GetResult()
			y.verdict(result.GetAttack(), chance)
			y.bar("boxes", result.GetBoxes(), chance)
			y.bar("net", result.GetNetHits(), chance)
			y.count("physical", result.GetBoxes() > 0 && result.GetDamageType() == shadowrunv1.DamageType_DAMAGE_TYPE_PHYSICAL, chance)
			y.count("out", result.GetCondition().GetHealth() != shadowrunv1.Health_HEALTH_ACTIVE, chance)
			y.count("dead", result.GetCondition().GetHealth() == shadowrunv1.Health_HEALTH_DEAD, chance)
		})
		y.agreesWithOdds(t, o.GetOdds().GetAttack())
		y.agreesWithBars(t, "boxes", o.GetOdds().GetBoxes(), 1)
		y.agreesWithBars(t, "net", o.GetOdds().GetNetHits(), 1)
		y.agrees(t, "physical", o.GetOdds().GetPhysical())
		y.agrees(t, "out", o.GetOdds().GetKnockedOut())
		y.agrees(t, "dead", o.GetOdds().GetDead())
	})
}

func TestOddsAgreeWithSpells(t *testing.T) {
	s, ctx := server(t), t.Context()
	rapid.Check(t, func(t *rapid.T) {
		options, house := anyPack(t), anyGlitchRuling(t)
		casting := &shadowrunv1.Casting{
			Runner: &shadowrunv1.Runner{
				Magic: 1, Logic: between(t, "logic", 0, 1), Tradition: "hermetic", StunDamage: 7, Edge: 1, EdgePoints: 1,
			},
			Spellcasting: 2,
			Spells: []*shadowrunv1.Spell{{Force: new(between(t, "force", 1, 2)), EdgeUse: anyEdge(t), Targets: []*shadowrunv1.SpellTarget{
				{Runner: &shadowrunv1.Runner{Willpower: 1}}, {Threshold: new(between(t, "threshold", 1, 2))},
			}}},
		}
		if casting.GetSpells()[0].GetEdgeUse() == shadowrunv1.EdgeUse_EDGE_USE_NONE {
			casting.Foci = 1
		}
		o, err := s.GetSpellOdds(ctx, &shadowrunv1.GetSpellOddsRequest{Casting: casting, Options: options, HouseRules: house})
		require.NoError(t, err)
		y := playOut(t, func(dice *commonv1.Dice) (*shadowrunv1.CastSpellResponse, error) {
			return s.CastSpell(ctx, &shadowrunv1.CastSpellRequest{Casting: casting, Options: options, HouseRules: house, Dice: dice})
		}, func(y *tally, r *shadowrunv1.CastSpellResponse, chance float64) {
			spell := r.GetSpells()[0]
			y.verdict(spell.GetVerdict(), chance)
			y.bar("drain", spell.GetDrainBoxes(), chance)
			y.count("out", r.GetCondition().GetHealth() != shadowrunv1.Health_HEALTH_ACTIVE, chance)
			for _, target := range spell.GetTargets() {
				y.count(target.GetName(), target.GetAffected(), chance)
				y.bar(target.GetName()+" net", target.GetNetHits(), chance)
			}
		})
		spell := o.GetOdds().GetSpells()[0]
		y.agreesWithOdds(t, spell.GetCasting())
		y.agreesWithBars(t, "drain", spell.GetDrain(), 1)
		y.agrees(t, "out", o.GetOdds().GetKnockedOut())
		for _, target := range spell.GetTargets() {
			y.agrees(t, target.GetName(), target.GetAffected())
			y.agreesWithBars(t, target.GetName()+" net", target.GetNetHits(), 1)
		}
	})
}

func TestOddsAgreeWithEdgeAfterTheRoll(t *testing.T) {
	s, ctx := server(t), t.Context()
	rapid.Check(t, func(t *rapid.T) {
		options, house := anyPack(t), anyGlitchRuling(t)
		roll := &shadowrunv1.Roll{Dice: 3, Ones: 2, PoolHits: between(t, "hits", 0, 1)}
		spending := &shadowrunv1.EdgeSpending{
			Rolled: &shadowrunv1.RolledTest{
				Kind: &shadowrunv1.RolledTest_Simple{
					Simple: &shadowrunv1.RolledSimpleTest{Roll: roll, Threshold: between(t, "threshold", 1, 3)},
				},
			},
			Runner:  &shadowrunv1.Runner{Edge: 2, EdgePoints: 1},
			EdgeUse: anyEdgeAfter(t),
		}
		o, err := s.GetEdgeOdds(ctx, &shadowrunv1.GetEdgeOddsRequest{Spending: spending, Options: options, HouseRules: house})
		require.NoError(t, err)
		playOut(t, func(dice *commonv1.Dice) (*shadowrunv1.SpendEdgeResponse, error) {
			return s.SpendEdge(ctx, &shadowrunv1.SpendEdgeRequest{Spending: spending, Options: options, HouseRules: house, Dice: dice})
		}, func(y *tally, r *shadowrunv1.SpendEdgeResponse, chance float64) {
			y.verdict(r.GetVerdict(),
				chance)
		}).agreesWithOdds(t, o.GetOdds())
	})
}

// Holding Edge must be worth what a player gets by following AdviseEdge after every failure.
func TestHoldingEdgeAgreesWithTheAdviceAfterEachRoll(t *testing.T) {
	s, ctx := server(t), t.Context()
	rapid.Check(t, func(t *rapid.T) {
		test := &shadowrunv1.Test{
			Pool: between(t, "pool", 1, 3), Threshold: new(between(t, "threshold", 1, 4)),
			Runner: &shadowrunv1.Runner{Edge: between(t, "edge", 1, 3), EdgePoints: 1},
		}
		advice, err := s.AdviseTest(ctx, &shadowrunv1.AdviseTestRequest{Test: test})
		require.NoError(t, err)
		y := playOut(t, func(dice *commonv1.Dice) (*shadowrunv1.RollTestResponse, error) {
			return s.RollTest(ctx, &shadowrunv1.RollTestRequest{Test: test, Dice: dice})
		}, func(y *tally, r *shadowrunv1.RollTestResponse, chance float64) {
			after, err := s.AdviseEdge(ctx, &shadowrunv1.AdviseEdgeRequest{
				Spending: &shadowrunv1.EdgeSpending{Rolled: r.GetRolled(), Runner: r.GetRunner()},
			})
			require.NoError(t, err)
			y.count("success", true, chance*after.GetChoices()[0].GetOdds().GetSuccess())
			y.count("spent", !r.GetSuccess(), chance)
		})
		hold := advice.GetChoices()[slices.IndexFunc(advice.GetChoices(), func(c *shadowrunv1.StrategyChoice) bool {
			return c.GetStrategy() == shadowrunv1.Strategy_STRATEGY_HOLD_EDGE
		})]
		y.agrees(t, "success", hold.GetSuccess())
		y.agrees(t, "spent", hold.GetEdgeSpent())
	})
}

func TestOddsAgreeWithCombatSpells(t *testing.T) {
	s, ctx := server(t), t.Context()
	rapid.Check(t, func(t *rapid.T) {
		options := anyPack(t)
		target := &shadowrunv1.SpellTarget{
			Runner: &shadowrunv1.Runner{Reaction: 1, Body: 1, Armor: between(t, "armor", 0, 2), PhysicalDamage: 6, PainTolerance: 6},
		}
		if rapid.Bool().Draw(t, "vehicle") {
			target = &shadowrunv1.SpellTarget{Vehicle: &shadowrunv1.Vehicle{Response: 1, Body: 1, Armor: 2, Damage: 6}}
		}
		casting := &shadowrunv1.Casting{Runner: &shadowrunv1.Runner{Magic: 1, Tradition: "hermetic"}, Spellcasting: 1}
		casting.Spells = []*shadowrunv1.Spell{{
			Force: new(between(t, "force", 1, 2)), Targets: []*shadowrunv1.SpellTarget{target},
			Kind: shadowrunv1.SpellKind(between(t, "kind", 1, 2)), Combat: shadowrunv1.CombatSpell(between(t, "combat", 1, 2)),
		}}
		o, err := s.GetSpellOdds(ctx, &shadowrunv1.GetSpellOddsRequest{Casting: casting, Options: options})
		require.NoError(t, err)
		y := playOut(t, func(dice *commonv1.Dice) (*shadowrunv1.CastSpellResponse, error) {
			return s.CastSpell(ctx, &shadowrunv1.CastSpellRequest{Casting: casting, Options: options, Dice: dice})
		}, func(y *tally, r *shadowrunv1.CastSpellResponse, chance float64) {
			effect := r.GetSpells()[0].GetTargets()[0]
			y.bar("boxes", effect.GetBoxes(), chance)
			y.count("out", effect.GetCondition().GetHealth() != shadowrunv1.Health_HEALTH_ACTIVE, chance)
		})
		y.agreesWithBars(t, "boxes", o.GetOdds().GetSpells()[0].GetTargets()[0].GetBoxes(), 1)
		y.agrees(t, "out", o.GetOdds().GetSpells()[0].GetTargets()[0].GetKnockedOut())
	})
}
