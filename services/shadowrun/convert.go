package shadowrun

import (
	"slices"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

// A function named xFrom reads the contract; one named xOf writes it.
//
// The rules list the values of each enum in the contract's order. Most leave out
// UNSPECIFIED, which stands for the first value. Attribute, Effect and AttackMode
// keep it, as "none", and convert as they are.

func enumFrom[Rule ~int, Contract ~int32](value Contract) Rule { return Rule(max(value, 1) - 1) }

func enumOf[Contract ~int32, Rule ~int](value Rule) Contract { return Contract(value + 1) }

func edgeFrom(use shadowrunv1.EdgeUse) rules.EdgeUse { return enumFrom[rules.EdgeUse](use) }

// optional converts a value that may be absent.
func optional[From, To any](value *From, convert func(From) To) (converted To) {
	if value == nil {
		return converted
	}
	return convert(*value)
}

func runnerFrom(r *shadowrunv1.Runner) *rules.Runner {
	if r == nil {
		return nil
	}
	return &rules.Runner{
		Name: r.GetName(), SheetID: r.GetSheetId(), Edge: int(r.GetEdge()), EdgePoints: int(r.GetEdgePoints()),
		Attributes: [...]int{
			rules.Body: int(r.GetBody()), rules.Agility: int(r.GetAgility()), rules.Reaction: int(r.GetReaction()),
			rules.Strength: int(r.GetStrength()), rules.Charisma: int(r.GetCharisma()), rules.Intuition: int(r.GetIntuition()),
			rules.Logic: int(r.GetLogic()), rules.Willpower: int(r.GetWillpower()), rules.Magic: int(r.GetMagic()),
		},
		Dodge: int(r.GetDodge()), Armor: int(r.GetArmor()),
		Damage:    rules.Boxes{Physical: int(r.GetPhysicalDamage()), Stun: int(r.GetStunDamage())},
		Tradition: r.GetTradition(),
		Sustained: slices.Clone(r.GetSustainedSpells()), // The rules change it in place.
	}
}

func runnerOf(r *rules.Runner) *shadowrunv1.Runner {
	if r == nil {
		return nil
	}
	rating := func(attribute rules.Attribute) int32 { return int32(r.Attributes[attribute]) }
	return &shadowrunv1.Runner{
		Name: r.Name, SheetId: r.SheetID, Edge: int32(r.Edge), EdgePoints: int32(r.EdgePoints),
		Body: rating(rules.Body), Agility: rating(rules.Agility), Reaction: rating(rules.Reaction),
		Strength: rating(rules.Strength), Charisma: rating(rules.Charisma), Intuition: rating(rules.Intuition),
		Logic: rating(rules.Logic), Willpower: rating(rules.Willpower), Magic: rating(rules.Magic),
		Dodge: int32(r.Dodge), Armor: int32(r.Armor),
		PhysicalDamage: int32(r.Damage.Physical), StunDamage: int32(r.Damage.Stun),
		Tradition: r.Tradition, SustainedSpells: r.Sustained,
	}
}

func conditionOf(c rules.Condition) *shadowrunv1.Condition {
	return &shadowrunv1.Condition{
		PhysicalTrack: int32(c.Tracks.Physical), StunTrack: int32(c.Tracks.Stun),
		WoundModifier: int32(c.WoundModifier), Health: enumOf[shadowrunv1.Health](c.Health),
	}
}

func ratingsFrom(r *shadowrunv1.Ratings) *rules.Ratings {
	if r == nil {
		return nil
	}
	return &rules.Ratings{Attribute: int(r.GetAttribute()), Skill: int(r.GetSkill()), DefaultingForbidden: r.GetDefaultingForbidden()}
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
		Runner: runnerFrom(p.GetRunner()), Edge: edgeFrom(edge),
	}
}

func verdictOf(v rules.Verdict) *shadowrunv1.Verdict {
	return &shadowrunv1.Verdict{Hits: int32(v.Hits), Success: v.Success, Glitch: v.Glitch, CriticalGlitch: v.CriticalGlitch, CriticalSuccess: v.CriticalSuccess}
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
		Strategy: enumOf[shadowrunv1.Strategy](c.Strategy), BoughtHits: int32(c.BoughtHits),
		Success: odds.Clamp(c.Success), EdgeSpent: odds.Clamp(c.EdgeSpent),
		Glitch: odds.Clamp(c.Glitch), CriticalGlitch: odds.Clamp(c.CriticalGlitch),
	}
}
