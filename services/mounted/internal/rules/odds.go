package rules

import (
	"maps"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
)

// Odds is the exact chance of all that a round can come to.
type Odds struct {
	Outcomes     [Rears + 1]float64
	MountAttacks [Chosen + 1]float64
	Main, Second Bonuses
}

// Bonus is one OB, and a chance of it.
type Bonus struct {
	OffensiveBonus int
	Chance         float64
}

// Bonuses is the OB that each row of the manoeuvre table gives a weapon, with no attack as 0. The rows
// are few, and modifiers can set their OBs far apart, which an [odds.Distribution] would pay for.
type Bonuses []Bonus

// Mean returns the expected OB.
func (b Bonuses) Mean() float64 {
	mean := 0.0
	for _, bonus := range b {
		mean += float64(bonus.OffensiveBonus) * bonus.Chance
	}
	return mean
}

// Distinct returns each OB once with its whole chance, in rising order.
func (b Bonuses) Distinct() Bonuses {
	chances := map[int]float64{}
	for _, bonus := range b {
		chances[bonus.OffensiveBonus] += bonus.Chance
	}
	var distinct Bonuses
	for _, ob := range slices.Sorted(maps.Keys(chances)) {
		distinct = append(distinct, Bonus{ob, odds.Clamp(chances[ob])})
	}
	return distinct
}

// AttackOdds weighs every riding roll of an attack.
func (p *Pack) AttackOdds(attack Attack, log *explain.Log) (Odds, error) {
	planned, err := p.planAttack(attack, log)
	if err != nil {
		return Odds{}, err
	}
	return planned.odds(log), nil
}

// ShotOdds weighs every riding roll of a shot.
func (p *Pack) ShotOdds(shot Shot, log *explain.Log) (Odds, error) {
	planned, err := p.planShot(shot, log)
	if err != nil {
		return Odds{}, err
	}
	return planned.odds(log), nil
}

func (p plan) odds(log *explain.Log) Odds {
	var o Odds
	p.weigh(p.rows(), &o)
	log.Conclude("odds.summary", explain.Decimal("attack", o.Outcomes[Attacks]),
		explain.Decimal("fall", o.Outcomes[Falls]), explain.Decimal("ob", o.Main.Mean()))
	return o
}

// rows is the chance of each row of the manoeuvre table: totals on one row play out alike.
func (m maneuver) rows() odds.Distribution { return m.pack.D100.Totals().Map(m.rowOf) }

// weigh overwrites o, so that advice needs the memory of only one share.
func (p plan) weigh(rows odds.Distribution, o *Odds) {
	*o = Odds{Main: o.Main[:0], Second: o.Second[:0]}
	for row, chance := range rows.All() {
		result := p.judge(p.cell(row), nil)
		o.Outcomes[result.Outcome] = odds.Clamp(o.Outcomes[result.Outcome] + chance)
		o.MountAttacks[result.MountAttack] = odds.Clamp(o.MountAttacks[result.MountAttack] + chance)
		o.Main = append(o.Main, Bonus{result.Main.OffensiveBonus, chance})
		if result.Second != nil {
			o.Second = append(o.Second, Bonus{result.Second.OffensiveBonus, chance})
		}
	}
}
