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
func (p *Pack) OpposedOdds(test *OpposedTest, log *explain.Log) (OpposedOdds, error) {
	var o OpposedOdds
	calc := p.newCalculator()
	query, err := calc.opposedQuery(test, log)
	if err != nil {
		return o, err
	}
	calc.each(query, func(r Roll, against *opposition, chance float64) {
		result := p.oppose(r, against.rival, against.help.increase)
		o.Outcomes[result.Outcome] += chance
		o.NetHits.Add(result.NetHits, chance)
		o.Active.add(result.Active, chance)
	})
	log.Conclude("opposed.odds.summary", explain.Decimal("win", o.Outcomes[Win]),
		explain.Decimal("tie", o.Outcomes[Tie]), explain.Decimal("loss", o.Outcomes[Loss]))
	return o, calc.err()
}

// AdviseOpposed ranks the active side's uses of Edge and purchases of hits.
func (p *Pack) AdviseOpposed(test *OpposedTest, log *explain.Log) ([]Choice, error) {
	test.Pool = test.undecided()
	calc := p.newCalculator()
	query, err := calc.opposedQuery(test, log)
	if err != nil {
		return nil, err
	}
	return calc.advise(query, log)
}

// opposedQuery pairs every result of the helpers with every roll of the other side.
func (calc *calculator) opposedQuery(test *OpposedTest, log *explain.Log) (oddsQuery, error) {
	planned, err := calc.planOpposed(test, log)
	if err != nil {
		return oddsQuery{}, err
	}
	query := oddsQuery{hand: planned.active, rerollsTies: test.RerollTies}
	for _, help := range calc.helpOutcomes(planned.team) {
		for _, against := range calc.against(moreHits(help.increase), planned.active, planned.opposing).oppositions {
			against.chance *= help.chance
			against.help = help.aid
			if calc.spend(stepsPerKept) {
				query.oppositions = append(query.oppositions, against)
			}
		}
	}
	return query, nil
}
