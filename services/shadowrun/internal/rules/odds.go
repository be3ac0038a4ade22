package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
)

// Chances is the chance of each thing that a [Verdict] can say.
type Chances struct {
	Success, CriticalSuccess float64
	Glitch, CriticalGlitch   float64
}

func (c *Chances) add(v Verdict, chance float64) {
	if v.Success {
		c.Success += chance
	}
	if v.CriticalSuccess {
		c.CriticalSuccess += chance
	}
	if v.Glitch {
		c.Glitch += chance
	}
	if v.CriticalGlitch {
		c.CriticalGlitch += chance
	}
}

// TestOdds is the exact odds of one roll.
type TestOdds struct {
	Chances

	Hits odds.Distribution
}

func (o *TestOdds) add(v Verdict, chance float64) {
	o.Chances.add(v, chance)
	o.Hits.Add(v.Hits, chance)
}

func (o *TestOdds) conclude(log *explain.Log) {
	log.Conclude("odds.summary", explain.Decimal("success", o.Success),
		explain.Decimal("glitch", o.Glitch), explain.Decimal("critical", o.CriticalGlitch))
}

// prospect is one thing that a hand may be up against, once the others have rolled.
type prospect struct {
	chance     float64
	goal       goal
	helperDice int
	rival      Roll // where there is one
}

// wager is a hand and all that it may be up against: what odds and advice see of any test.
type wager struct {
	hand        hand
	prospects   []prospect
	rerollsTies bool
}

func certainly(h hand, g goal) wager {
	return wager{hand: h, prospects: []prospect{{chance: 1, goal: g}}}
}

// against is the wager of a hand in a contest with another.
func (s *scale) against(c contest, active, rival hand) wager {
	w := wager{hand: active}
	for _, r := range s.weighHits(rival) {
		if r.chance > faint && s.afford(judging) {
			w.prospects = append(w.prospects, prospect{chance: r.chance, goal: s.toBeat(c, r.roll), rival: r.roll})
		}
	}
	return w
}

// each visits every way for a wager to end. Ties that are rolled again share
// their chance among the rest.
func (s *scale) each(w wager, visit func(r Roll, against *prospect, chance float64)) {
	if !w.rerollsTies {
		s.eachThrow(w, visit)
		return
	}
	decided := 0.0
	s.eachThrow(w, func(r Roll, against *prospect, chance float64) {
		if !canRerollTie(r, against.rival) {
			decided += chance
		}
	})
	s.eachThrow(w, func(r Roll, against *prospect, chance float64) {
		if !canRerollTie(r, against.rival) {
			visit(r, against, chance/decided)
		}
	})
}

func (s *scale) eachThrow(w wager, visit func(r Roll, against *prospect, chance float64)) {
	least := faint
	if len(w.prospects) == 1 {
		least = 0 // A lone roll is cheap enough to keep its remotest chances.
	}
	for i := range w.prospects {
		against, h := &w.prospects[i], w.hand
		if against.chance <= least {
			continue
		}
		h.dice += against.helperDice
		rolls := s.weigh(h)
		if !s.afford(1 + len(rolls)/sumsPerStep) {
			return
		}
		for _, r := range rolls {
			if chance := against.chance * r.chance; chance > least && s.afford(judging) {
				visit(r.roll, against, chance)
			}
		}
	}
}

func (s *scale) oddsOf(w wager) TestOdds {
	var o TestOdds
	s.each(w, func(r Roll, against *prospect, chance float64) { o.add(s.judge(r, against.goal), chance) })
	return o
}

// answer is [scale.oddsOf] as the whole of a call.
func (s *scale) answer(w wager, log *explain.Log) (TestOdds, error) {
	o := s.oddsOf(w)
	o.conclude(log)
	return o, s.err()
}
