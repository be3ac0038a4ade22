package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
)

// OpposedOdds is the exact odds of an opposed test.
type OpposedOdds struct {
	Outcomes [Loss + 1]float64
	NetHits  odds.Distribution
	Active   TestOdds
}

// OpposedOdds computes the odds of every pair of rolls.
func (p *Pack) OpposedOdds(test OpposedTest, log *explain.Log) (OpposedOdds, error) {
	var o OpposedOdds
	calc := p.newCalculator()
	query, err := calc.opposedQuery(test, log)
	if err != nil {
		return o, err
	}
	calc.each(query, func(r Roll, against *opposition, chance float64) {
		result := p.oppose(r, against.rival)
		o.Outcomes[result.Outcome] += chance
		o.NetHits.Add(result.NetHits(), chance)
		o.Active.add(result.Active, chance)
	})
	log.Conclude("opposed.odds.summary", explain.Decimal("win", o.Outcomes[Win]),
		explain.Decimal("tie", o.Outcomes[Tie]), explain.Decimal("loss", o.Outcomes[Loss]))
	return o, calc.err()
}

// AdviseOpposed ranks the active side's uses of Edge and purchases of hits.
func (p *Pack) AdviseOpposed(test OpposedTest, log *explain.Log) ([]Choice, error) {
	test.Pool = test.undecided()
	calc := p.newCalculator()
	query, err := calc.opposedQuery(test, log)
	if err != nil {
		return nil, err
	}
	return calc.advise(query, log)
}

func (calc *calculator) opposedQuery(test OpposedTest, log *explain.Log) (oddsQuery, error) {
	active, opposing, err := calc.planOpposed(test, log)
	if err != nil {
		return oddsQuery{}, err
	}
	query := calc.against(moreHits, active, opposing)
	query.rerollsTies = test.RerollTies
	return query, nil
}
