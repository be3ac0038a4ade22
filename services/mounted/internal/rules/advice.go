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
	return p.advise(log, func(share int, log *explain.Log) (plan, error) {
		attack.Activity = share
		return p.planAttack(attack, log)
	})
}

// AdviseShot ranks every legal share of riding before a shot, best first (MNT-5).
func (p *Pack) AdviseShot(shot Shot, log *explain.Log) ([]Choice, error) {
	return p.advise(log, func(share int, log *explain.Log) (plan, error) {
		shot.Activity = share
		return p.planShot(shot, log)
	})
}

func (p *Pack) advise(log *explain.Log, planWith func(share int, log *explain.Log) (plan, error)) ([]Choice, error) {
	var choices []Choice
	var o Odds
	rowsByBonus := map[int]odds.Distribution{} // shares in one column of the activity table ride alike
	for share := p.Round.Riding.Min; share <= p.Round.Riding.Max; share++ {
		planned, err := planWith(share, nil)
		if err != nil && len(choices) == 0 {
			return nil, err
		}
		if err != nil {
			break // The round is full, and more riding would not fit either.
		}
		if _, known := rowsByBonus[planned.bonus]; !known {
			rowsByBonus[planned.bonus] = planned.rows()
		}
		planned.weigh(rowsByBonus[planned.bonus], &o)
		choices = append(choices, Choice{
			RidingActivity: share, AttackActivity: planned.share,
			ExpectedOffensiveBonus: o.Main.Mean(), Attack: o.Outcomes[Attacks], Fall: o.Outcomes[Falls],
		})
	}
	slices.SortStableFunc(choices, func(a, b Choice) int {
		return cmp.Or(cmp.Compare(b.ExpectedOffensiveBonus, a.ExpectedOffensiveBonus), cmp.Compare(a.Fall, b.Fall))
	})
	best := choices[0]
	log.Conclude("advice.summary", explain.Int("share", best.RidingActivity),
		explain.Decimal("ob", best.ExpectedOffensiveBonus), explain.Decimal("fall", best.Fall))
	_, err := planWith(best.RidingActivity, log) // The steps show the best choice.
	return choices, err
}
