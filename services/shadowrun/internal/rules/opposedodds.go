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

// OpposedOdds weighs every pair of rolls.
func (p *Pack) OpposedOdds(test OpposedTest, log *explain.Log) (OpposedOdds, error) {
	var o OpposedOdds
	s := p.newScale()
	w, err := s.opposedWager(test, log)
	if err != nil {
		return o, err
	}
	s.each(w, func(r Roll, against *prospect, chance float64) {
		result := p.oppose(r, against.rival)
		o.Outcomes[result.Outcome] += chance
		o.NetHits.Add(result.NetHits(), chance)
		o.Active.add(result.Active, chance)
	})
	log.Conclude("opposed.odds.summary", explain.Decimal("win", o.Outcomes[Win]),
		explain.Decimal("tie", o.Outcomes[Tie]), explain.Decimal("loss", o.Outcomes[Loss]))
	return o, s.err()
}

// AdviseOpposed ranks the active side's uses of Edge and purchases of hits.
func (p *Pack) AdviseOpposed(test OpposedTest, log *explain.Log) ([]Choice, error) {
	test.Pool = test.undecided()
	s := p.newScale()
	w, err := s.opposedWager(test, log)
	if err != nil {
		return nil, err
	}
	return s.advise(w, log)
}

func (s *scale) opposedWager(test OpposedTest, log *explain.Log) (wager, error) {
	active, opposing, err := s.planOpposed(test, log)
	if err != nil {
		return wager{}, err
	}
	w := s.against(moreHits, active, opposing)
	w.rerollsTies = test.RerollTies
	return w, nil
}
