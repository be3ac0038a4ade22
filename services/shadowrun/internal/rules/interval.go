package rules

import (
	"math"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

// RolledInterval is one roll of an extended test.
type RolledInterval struct {
	Heading

	Roll      Roll
	Before    Progress // with this roll's time and helpers counted, but not its hits
	Threshold int
	HitsLost  int // the die of a glitch, or 0 if none was rolled
	LastDice  bool
	Rushed    bool
}

// IntervalResult is how it comes out.
type IntervalResult struct {
	Verdict         Verdict
	HitsLost, Total int
}

func (t *RolledInterval) threshold() int { return t.Threshold + t.Before.ThresholdIncrease }

// setsBack tells a glitch that costs hits from one that ends the test (SR-3).
func setsBack(v Verdict) bool { return v.Glitch && !v.CriticalGlitch }

// advance adds one roll to the total of an extended test (SR-3).
func (e *ExtendedRules) advance(total, threshold int, v Verdict, lost int, lastDice bool) (int, Status) {
	if v.CriticalGlitch {
		return total, FailedByCriticalGlitch
	}
	total += v.Hits
	if v.Glitch && (e.GlitchLossComesFirst || total < threshold) {
		total = max(total-lost, 0)
		if total == 0 && e.EmptyTotalFails {
			return 0, FailedByGlitch
		}
	}
	if total >= threshold {
		return total, Succeeded
	}
	if lastDice {
		return total, FailedOutOfDice
	}
	return total, Unfinished
}

// settle rolls the die of a glitch, unless it is known, and moves the test on.
func (t *RolledInterval) settle(p *Pack, roller *dice.Roller, log *explain.Log) (result IntervalResult, after Progress, err error) {
	result.Verdict = p.judge(t.Roll, p.anyHit())
	if setsBack(result.Verdict) {
		if t.HitsLost == 0 {
			t.HitsLost, err = roller.One(p.Extended.GlitchLossSides, dice.Purpose{Key: "glitch_loss"})
			if err != nil {
				return result, after, err
			}
		}
		result.HitsLost = -log.Figure(ruleExtended, -t.HitsLost, "extended.glitch")
	}
	after = t.Before
	after.EdgeUseCount = min(after.EdgeUseCount+t.Roll.Edge.count(), maxEdgeUses)
	after.Hits, after.Status = p.Extended.advance(after.Hits, t.threshold(), result.Verdict, result.HitsLost, t.LastDice)
	result.Total = log.Figure(ruleExtended, after.Hits, "extended.total",
		explain.Int("roll", after.Rolls), explain.Int("threshold", t.threshold()))
	return result, after, nil
}

func (t *RolledInterval) check() error {
	if t.Before.Rolls == 0 {
		return fault.Invalid("interval.before.rolls", "field.required")
	}
	if t.Before.Status != Unfinished {
		return fault.Invalid("interval.before.status", "extended.over", explain.Term("status", statusTerms[t.Before.Status]))
	}
	return fault.Join(t.Roll.check("interval.roll"), fault.Under("interval.before", t.Before.checkUnfinished(t.Threshold)))
}

func (t *RolledInterval) pick(p *Pack, s *Spending) (edgeTarget, error) {
	if s.Role != ActiveRole {
		return edgeTarget{}, errNoSuchRoll()
	}
	if s.Progress != nil && s.Progress.Rolls != t.Before.Rolls {
		return edgeTarget{}, fault.Forbidden(ruleEdge, "extended.not_latest",
			explain.Int("roll", t.Before.Rolls), explain.Int("rolls", s.Progress.Rolls))
	}
	if err := rows.CheckRange("rolled.interval.hitsLost", t.HitsLost, 0, p.Extended.GlitchLossSides); err != nil {
		return edgeTarget{}, err
	}
	finishes := func(v Verdict) float64 {
		return p.lossAfter(v, t.HitsLost).Where(func(lost int) bool {
			_, status := p.Extended.advance(t.Before.Hits, t.threshold(), v, lost, t.LastDice)
			return status == Succeeded
		})
	}
	at := edgeTarget{roll: &t.Roll, goal: p.anyHit(), rushed: t.Rushed, earlierUses: p.earlierUses(t.Before), success: finishes}
	if finishes(p.judge(t.Roll, at.goal)) == 0 {
		at.usefulHits = math.MaxInt
	}
	return at, nil
}

func (*RolledInterval) prepare(*Pack, *Spending) error { return nil }

func (t *RolledInterval) redo(p *Pack, s *Spending, roller *dice.Roller, log *explain.Log) (Correction, error) {
	result, after, err := t.settle(p, roller, log)
	if s.Progress != nil && s.Progress.SheetID != "" {
		after.SheetID = s.Progress.SheetID
	}
	log.Conclude("extended.corrected.summary", t.correction(), t.who(), t.what(), explain.Term("status", statusTerms[after.Status]),
		explain.Int("total", after.Hits), explain.Int("threshold", t.threshold()), explain.Int("rolls", after.Rolls))
	return Correction{Interval: &result, Progress: &after}, err
}

// lossAfter is what a roll takes off the total: the die of a glitch, which may be known already.
func (p *Pack) lossAfter(v Verdict, known int) odds.Distribution {
	switch {
	case !setsBack(v):
		return nothingAdded
	case known > 0:
		return odds.Certain(known)
	default:
		return odds.Die(p.Extended.GlitchLossSides)
	}
}
