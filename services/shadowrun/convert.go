package shadowrun

import (
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

// A function named xFrom reads the contract; one named xOf writes it.

// optional converts a value that may be absent.
func optional[From, To any](value *From, convert func(From) To) (converted To) {
	if value == nil {
		return converted
	}
	return convert(*value)
}

func conditionOf(c rules.Condition) *shadowrunv1.Condition {
	return &shadowrunv1.Condition{
		PhysicalTrack: int32(c.Tracks.Physical), StunTrack: int32(c.Tracks.Stun),
		WoundModifier: int32(c.WoundModifier), Health: healths.Of(c.Health),
	}
}

func ratingsFrom(r *shadowrunv1.Ratings) *rules.Ratings {
	if r == nil {
		return nil
	}
	return &rules.Ratings{
		Attribute: int(r.GetAttribute()), Skill: int(r.GetSkill()), DefaultingForbidden: r.GetDefaultingForbidden(),
		SkillName: r.GetSkillName(), Specialized: r.GetSpecialized(),
		AttributeName: attributes.From(r.GetAttributeName()), SecondAttribute: attributes.From(r.GetSecondAttributeName()),
	}
}

// absentIfZero writes a number for which the rules take 0 to mean that it is not given.
func absentIfZero(number int) *int32 {
	if number == 0 {
		return nil
	}
	return new(int32(number))
}

// pooled is any message that holds a pool.
type pooled interface {
	GetPool() int32
	GetRatings() *shadowrunv1.Ratings
	GetModifiers() []*commonv1.Modifier
	GetRunner() *shadowrunv1.Runner
}

func poolFrom(p pooled, edge shadowrunv1.EdgeUse) rules.Pool {
	return rules.Pool{
		Dice: int(p.GetPool()), Ratings: ratingsFrom(p.GetRatings()), Modifiers: game.Modifiers(p.GetModifiers()),
		Runner: runnerFrom(p.GetRunner()), Edge: edgeUses.From(edge),
	}
}

func verdictOf(v rules.Verdict) *shadowrunv1.Verdict {
	return &shadowrunv1.Verdict{
		Hits: int32(v.Hits), Success: v.Success, Glitch: v.Glitch, CriticalGlitch: v.CriticalGlitch, CriticalSuccess: v.CriticalSuccess,
	}
}

func testOddsOf(o rules.TestOdds) *shadowrunv1.TestOdds {
	return &shadowrunv1.TestOdds{
		Success: odds.Clamp(o.Success), CriticalSuccess: odds.Clamp(o.CriticalSuccess),
		Glitch: odds.Clamp(o.Glitch), CriticalGlitch: odds.Clamp(o.CriticalGlitch),
		ExpectedHits: o.Hits.Mean(), Hits: game.Chances(o.Hits),
	}
}

func choiceOf(c rules.Choice) *shadowrunv1.StrategyChoice {
	return &shadowrunv1.StrategyChoice{
		Strategy: strategies.Of(c.Strategy), BoughtHits: int32(c.BoughtHits),
		Success: odds.Clamp(c.Success), EdgeSpent: odds.Clamp(c.EdgeSpent),
		Glitch: odds.Clamp(c.Glitch), CriticalGlitch: odds.Clamp(c.CriticalGlitch),
	}
}
