package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// Status tells whether an extended test goes on.
type Status int

// The statuses.
const (
	Unfinished Status = iota
	Succeeded
	FailedByCriticalGlitch
	FailedByGlitch
	FailedOutOfDice
)

var statusTerms = [...]string{
	Unfinished: "extended.unfinished", Succeeded: "extended.succeeded", FailedByCriticalGlitch: "extended.failed.critical_glitch",
	FailedByGlitch: "extended.failed.glitch", FailedOutOfDice: "extended.failed.out_of_dice",
}

// Progress is where an extended test stands.
type Progress struct {
	SheetID           string
	Rolls, Hits       int
	ThresholdIncrease int
	Elapsed           float64
	Status            Status
	EdgeUseCount      int
}

// earlierUses counts the uses of Edge that the next roll of an extended test shares its limit with (SR-5).
func (p *Pack) earlierUses(g Progress) int {
	if p.Edge.OnEveryInterval {
		return 0
	}
	return g.EdgeUseCount
}

func (p *Pack) edgeIsUsedUp(g Progress) bool { return p.earlierUses(g) >= p.Edge.UsesPerTest }

// checkUnfinished refuses a state that no unfinished test could be in.
func (g Progress) checkUnfinished(threshold int) error {
	switch {
	case g.Rolls == 0 && g != Progress{SheetID: g.SheetID}:
		return fault.Invalid("rolls", "extended.progress_without_rolls")
	case g.Hits >= threshold+g.ThresholdIncrease:
		return fault.Invalid("hits", "extended.already_reached", explain.Int("threshold", threshold+g.ThresholdIncrease))
	case g.Elapsed > float64(g.Rolls*maxInterval):
		return fault.Invalid("elapsed", "extended.too_long", explain.Int("rolls", g.Rolls), explain.Int("max", maxInterval))
	default:
		return nil
	}
}
