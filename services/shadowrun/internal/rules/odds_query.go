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

// opposition is one thing that a hand may be up against, once the others have rolled.
type opposition struct {
	chance float64
	goal   goal
	help   aid
	rival  Roll // where there is one
}

// oddsQuery is a hand and all that it may be up against: what odds and advice see of any test.
type oddsQuery struct {
	hand        hand
	oppositions []opposition
	rerollsTies bool
}

func fixedGoalQuery(h hand, g goal) oddsQuery {
	return oddsQuery{hand: h, oppositions: []opposition{{chance: 1, goal: g}}}
}

// against is the oddsQuery of a hand in a contest with another.
func (calc *calculator) against(c contest, active, rival hand) oddsQuery {
	query := oddsQuery{hand: active}
	for _, r := range calc.hitOutcomes(rival) {
		if r.chance > negligible && calc.spend(stepsPerJudgement) {
			query.oppositions = append(query.oppositions, opposition{chance: r.chance, goal: calc.toBeat(c, r.roll), rival: r.roll})
		}
	}
	return query
}

// each visits every way for a query to end. Ties that are rolled again share their chance
// among the other results that have the same help, since helpers roll only once.
func (calc *calculator) each(query oddsQuery, visit func(r Roll, against *opposition, chance float64)) {
	if !query.rerollsTies {
		calc.eachThrow(query, visit)
		return
	}
	all, decided := map[aid]float64{}, map[aid]float64{}
	for _, against := range query.oppositions {
		all[against.help] += against.chance
	}
	calc.eachThrow(query, func(r Roll, against *opposition, chance float64) {
		if !canRerollTie(r, against.rival, against.help.increase) {
			decided[against.help] += chance
		}
	})
	calc.eachThrow(query, func(r Roll, against *opposition, chance float64) {
		if !canRerollTie(r, against.rival, against.help.increase) {
			visit(r, against, chance/decided[against.help]*all[against.help])
		}
	})
}

func (calc *calculator) eachThrow(query oddsQuery, visit func(r Roll, against *opposition, chance float64)) {
	least := negligible
	if len(query.oppositions) == 1 {
		least = 0 // A lone roll is cheap enough to keep its remotest chances.
	}
	for i := range query.oppositions {
		against := &query.oppositions[i]
		h := query.hand
		if against.chance <= least {
			continue
		}
		h.dice += against.help.dice
		rolls := calc.outcomesOf(h)
		if !calc.spend(1 + len(rolls)/sumsPerStep) {
			return
		}
		for _, r := range rolls {
			if chance := against.chance * r.chance; chance > least && calc.spend(stepsPerJudgement) {
				visit(r.roll, against, chance)
			}
		}
	}
}

func (calc *calculator) oddsOf(query oddsQuery) TestOdds {
	var o TestOdds
	calc.each(query, func(r Roll, against *opposition, chance float64) { o.add(calc.judge(r, against.goal), chance) })
	return o
}

// answer is [calculator.oddsOf] as the whole of a call.
func (calc *calculator) answer(query oddsQuery, log *explain.Log) (TestOdds, error) {
	o := calc.oddsOf(query)
	o.conclude(log)
	return o, calc.err()
}
