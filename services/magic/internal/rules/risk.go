package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/rolemaster"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

// RiskRules is how likely a mishap is (MAG-7).
type RiskRules struct {
	PotentialPerLevel              int
	DefaultBase                    int
	AbovePotential, BelowPotential int
	ExcessIsFlat                   bool
	Bounds                         rows.Bounds
	MishapSpoilsSpell              bool
	FailureSpendsPower             bool
}

func (s *sheet) potential() int { return s.Level * s.pack.Risk.PotentialPerLevel }

// risk is the percentage chance of a mishap at some price (MAG-7).
func (r RiskRules) risk(base, cost, potential int, log *explain.Log) int {
	log.Bonus(ruleRisk, base, "risk.base")
	shift := r.shift(cost-potential, potential, log)
	risk := min(max(base+shift, r.Bounds.Min), r.Bounds.Max)
	shownByOneStep := risk != 0 && (base == 0 && risk == shift || shift == 0 && risk == base)
	if !shownByOneStep {
		log.Figure(ruleRisk, risk, "risk.total")
	}
	return risk
}

// shift is what a price adds to the risk, by how far it is over the potential (MAG-7).
func (r RiskRules) shift(over, potential int, log *explain.Log) int {
	switch {
	case over > 0:
		shift := r.AbovePotential
		if !r.ExcessIsFlat {
			shift *= over
		}
		return log.Bonus(ruleRisk, shift, "risk.above", explain.Int("over", over), explain.Int("potential", potential))
	case over < 0:
		return log.Bonus(ruleRisk, r.BelowPotential, "risk.below", explain.Int("potential", potential))
	default:
		return 0
	}
}

// isMishap tells whether a plain d100 brings a mishap (MAG-7).
func isMishap(face, risk int) bool { return face <= risk }

// works tells whether the spell takes effect (MAG-7).
func (r RiskRules) works(mishap bool) bool { return !mishap || !r.MishapSpoilsSpell }

// rollRisk throws the plain d100, unless there is no risk (MAG-7).
func rollRisk(risk int, roller *dice.Roller, log *explain.Log) (mishap bool, err error) {
	if risk == 0 {
		return false, nil
	}
	face, err := roller.One(rolemaster.D100, dice.Purpose{Key: "risk"})
	if err != nil {
		return false, err
	}
	if isMishap(face, risk) {
		log.Figure(ruleRisk, face, "risk.mishap")
		return true, nil
	}
	log.Figure(ruleRisk, face, "risk.safe")
	return false, nil
}

// riskChances is the chance of a mishap, and that of the spell working. It counts
// faces rather than adding their chances, so that 70 in 100 is exactly 0.7.
func (r RiskRules) riskChances(risk int) (mishap, success float64) {
	for face := 1; face <= rolemaster.D100; face++ {
		wrong := isMishap(face, risk)
		if wrong {
			mishap++
		}
		if r.works(wrong) {
			success++
		}
	}
	return mishap / rolemaster.D100, success / rolemaster.D100
}
