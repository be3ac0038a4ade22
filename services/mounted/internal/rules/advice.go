package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
)

// Choice is one way to share the round, and what it is worth.
type Choice struct {
	RidingActivity, AttackActivity int
	ExpectedOffensiveBonus         float64
	Attack, Fall                   float64
}

// AdviseAttack ranks every legal share of riding before an attack, best first (MNT-5).
func (p *Pack) AdviseAttack(attack Attack, log *explain.Log) ([]Choice, error) {
	if attack.Rearing {
		// Rearing gives the best rolls an OB of 0, which would make bad riding look best.
		leaveOut(log, ruleMountAttack, "extra.rearing")
		attack.Rearing = false
	}
	planWith := func(share int, log *explain.Log) (plan, error) {
		attack.Activity = share
		return p.planAttack(attack, log)
	}
	choices, err := rankShares(p.ridingShares(), planWith)
	if err != nil {
		return nil, err
	}
	return choices, explainBest(choices[0], planWith, log)
}

// AdviseShot ranks every legal share of riding before a shot, and no riding at all, best first (MNT-5, MNT-10).
func (p *Pack) AdviseShot(shot Shot, log *explain.Log) ([]Choice, error) {
	planWith := func(share int, log *explain.Log) (plan, error) {
		shot.Activity = share
		return p.planShot(shot, log)
	}
	shares := p.ridingShares()
	if p.skipsRiding(0) && shares[0] > 0 {
		shares = slices.Insert(shares, 0, 0)
	}
	choices, err := rankShares(shares, planWith)
	if err != nil {
		return nil, err
	}
	if !p.canOffset(p.Gaits[shot.Gait]) {
		// A roll can then only lose the shot. Mean OB counts a lost shot as 0, and so would prefer it to a negative OB.
		slices.SortStableFunc(choices, func(a, b Choice) int { return cmp.Compare(b.Attack, a.Attack) })
	}
	return choices, explainBest(choices[0], planWith, log)
}

// planner plans a round that gives riding some share.
type planner func(share int, log *explain.Log) (plan, error)

func (p *Pack) ridingShares() []int {
	var shares []int
	for share := p.Round.Riding.Min; share <= p.Round.Riding.Max; share++ {
		shares = append(shares, share)
	}
	return shares
}

// rankShares gives the odds of each share, in rising order until the round is full, and sorts them by mean OB.
func rankShares(shares []int, planWith planner) ([]Choice, error) {
	var choices []Choice
	var o Odds
	rowChances := map[maneuver]odds.Distribution{} // Shares in one column of the activity table make the same roll.
	for _, share := range shares {
		planned, err := planWith(share, nil)
		if roundIsFull := err != nil && len(choices) > 0; roundIsFull {
			break // More riding would not fit either.
		}
		if err != nil {
			return nil, err
		}
		if _, known := rowChances[planned.maneuver]; !known {
			rowChances[planned.maneuver] = planned.rows()
		}
		planned.fillOdds(rowChances[planned.maneuver], &o)
		choices = append(choices, Choice{
			RidingActivity: share, AttackActivity: planned.share,
			ExpectedOffensiveBonus: o.Main.Mean(), Attack: o.Outcomes[Attacks], Fall: o.Outcomes[Falls],
		})
	}
	slices.SortStableFunc(choices, func(a, b Choice) int {
		return cmp.Or(cmp.Compare(b.ExpectedOffensiveBonus, a.ExpectedOffensiveBonus), cmp.Compare(a.Fall, b.Fall))
	})
	return choices, nil
}

// explainBest writes the steps and the summary of the best choice.
func explainBest(best Choice, planWith planner, log *explain.Log) error {
	planned, err := planWith(best.RidingActivity, log)
	share := explain.Int("share", best.RidingActivity)
	ob := explain.Decimal("ob", best.ExpectedOffensiveBonus)
	switch {
	case planned.skipped:
		log.Conclude("advice.no_riding.summary", ob)
	case best.Fall == 0:
		log.Conclude("advice.no_fall.summary", share, ob)
	default:
		log.Conclude("advice.summary", share, ob, explain.Decimal("fall", best.Fall))
	}
	return err
}
