package rules

import (
	"github.com/paravent-rpg/paravent/internal/dice"
	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
)

const purposeTest = "test"

// Roll is what a hand's dice came to, before any threshold is applied.
type Roll struct {
	Dice, Ones int // of the first throw, which alone decides a glitch
	PoolHits   int
	EdgeHits   int // of Edge dice, and of the dice that the Rule of Six added
	BoughtHits int
	Edge       EdgeUse
}

// hits counts a roll's hits, under a cap on the pool's own unless that is 0 (SR-10).
func (r Roll) hits(hitCap int) int {
	if hitCap > 0 {
		r.PoolHits = min(r.PoolHits, hitCap)
	}
	return r.PoolHits + r.EdgeHits + r.BoughtHits
}

func (r Roll) burned() bool { return r.Edge == BurnForSuccess }

// check refuses a roll, passed back by a caller, that no dice could have made.
func (r Roll) check(field string) error {
	counted := r.Ones + r.PoolHits
	if r.Edge == Reroll {
		counted = max(r.Ones, r.PoolHits) // A one may have come up again as a hit.
	}
	switch {
	case counted > r.Dice:
		return fault.Invalid(field, "roll.impossible",
			explain.Int("dice", r.Dice), explain.Int("hits", r.PoolHits), explain.Int("ones", r.Ones))
	case r.Edge == GoFirst || r.Edge == ExtraPass || r.Edge == BurnToSurvive:
		return fault.Invalid(fault.Path(field, "edgeUse"), "edge.not_for_rolls")
	case r.EdgeHits > 0 && (r.Edge == NoEdge || r.Edge == CancelGlitch):
		return fault.Invalid(fault.Path(field, "edgeHits"), "roll.edge_hits_without_dice")
	default:
		return nil
	}
}

// roll throws a hand: the whole first throw, then the Rule of Six (SR-1).
func (p *Pack) roll(h hand, roller *dice.Roller, log *explain.Log) (Roll, error) {
	t := p.throwOf(h)
	faces, err := roller.Roll(t.pool+t.edge, p.Dice.Sides, h.purpose)
	if err != nil {
		return Roll{}, err
	}
	r := Roll{
		Dice:       len(faces),
		Ones:       len(faces) - countFrom(faces, h.onesUpTo+1),
		PoolHits:   countFrom(faces[:t.pool], p.Dice.HitFrom),
		EdgeHits:   countFrom(faces[t.pool:], p.Dice.HitFrom),
		BoughtHits: log.Bonus(ruleTests, t.bought, "roll.bought"),
		Edge:       t.use,
	}
	log.Bonus(ruleEdge, t.edge, "edge.dice")
	if r.Dice > 0 || r.BoughtHits == 0 && !r.burned() {
		noteThrow(r, h.purpose, log)
	}
	if t.explodes {
		added, err := p.explode(faces, h.purpose.Subject, roller, log)
		r.EdgeHits += added
		return r, err
	}
	return r, nil
}

func noteThrow(r Roll, purpose dice.Purpose, log *explain.Log) {
	hits, size, ones := r.PoolHits+r.EdgeHits, explain.Int("dice", r.Dice), explain.Int("ones", r.Ones)
	switch {
	case purpose.Key == purposeTest:
		log.Figure(ruleTests, hits, "roll", size, ones)
	case purpose.Subject == "":
		log.Figure(ruleTests, hits, "roll.for", size, ones, purposeTerm(purpose))
	default:
		log.Figure(ruleTests, hits, "roll.by", size, ones, purposeTerm(purpose), explain.Text("who", purpose.Subject))
	}
}

// explode adds a die for each six, wave after wave, and returns their hits (SR-1).
func (p *Pack) explode(faces []int, subject string, roller *dice.Roller, log *explain.Log) (hits int, err error) {
	added := 0
	for len(faces) > 0 {
		faces, err = roller.Roll(countFrom(faces, p.Dice.ExplodesFrom), p.Dice.Sides, dice.Purpose{Key: "rule_of_six", Subject: subject})
		if err != nil {
			return 0, err
		}
		added += len(faces)
		hits += countFrom(faces, p.Dice.HitFrom)
	}
	if added > 0 {
		log.Figure(ruleTests, hits, "roll.rule_of_six", explain.Int("dice", added))
	}
	return hits, nil
}

func countFrom(faces []int, lowest int) int {
	count := 0
	for _, face := range faces {
		if face >= lowest {
			count++
		}
	}
	return count
}
