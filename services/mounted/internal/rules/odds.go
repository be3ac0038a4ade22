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

// Bonuses is the OB that each row of the manoeuvre table gives a weapon, with no attack as 0. It is a list
// because modifiers can set a few OBs far apart, and an [odds.Distribution] stores every value between them.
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

// AttackOdds gives the exact odds of an attack.
func (p *Pack) AttackOdds(attack Attack, log *explain.Log) (Odds, error) {
	planned, err := p.planAttack(attack, log)
	if err != nil {
		return Odds{}, err
	}
	return planned.odds(log), nil
}

// ShotOdds gives the exact odds of a shot.
func (p *Pack) ShotOdds(shot Shot, log *explain.Log) (Odds, error) {
	planned, err := p.planShot(shot, log)
	if err != nil {
		return Odds{}, err
	}
	return planned.odds(log), nil
}

func (p plan) odds(log *explain.Log) Odds {
	var o Odds
	p.fillOdds(p.rows(), &o)
	attack := explain.Decimal("attack", o.Outcomes[Attacks])
	ob := explain.Decimal("ob", o.Main.Mean())
	if fall := o.Outcomes[Falls]; fall > 0 {
		log.Conclude("odds.summary", attack, explain.Decimal("fall", fall), ob)
	} else {
		log.Conclude("odds.no_fall.summary", attack, ob)
	}
	return o
}

// rows is the chance of each row of the manoeuvre table. All the totals of one row have the same result.
func (m maneuver) rows() odds.Distribution {
	if m.skipped {
		return odds.Certain(0)
	}
	return m.pack.D100.Totals().Map(m.rowOf)
}

// fillOdds judges each row of the table. It overwrites o, so that advice can reuse one Odds for every share.
func (p plan) fillOdds(rows odds.Distribution, o *Odds) {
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
