package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

const purposeTest = "test"

// Roll is what a hand's dice came to, before any threshold is applied.
type Roll struct {
	Dice, Ones int // that decide a glitch
	PoolHits   int
	EdgeHits   int // the other hits among Dice
	AddedHits  int // of dice outside Dice, which the Rule of Six or Edge added
	BoughtHits int
	Edge       UseSet
}

// hits counts a roll's hits, under a cap on the pool's own unless that is 0 (SR-10).
func (r *Roll) hits(hitCap int) int {
	own := r.PoolHits
	if hitCap > 0 {
		own = min(own, hitCap)
	}
	return own + r.EdgeHits + r.AddedHits + r.BoughtHits
}

func (r *Roll) misses() int { return r.Dice - r.PoolHits - r.EdgeHits }

func (r *Roll) burned() bool { return r.Edge.has(BurnForSuccess) }

// check refuses a roll, passed back by a caller, that no dice could have made.
func (r *Roll) check(field string) error {
	ones := r.Ones
	if r.Edge.has(Reroll) {
		ones = max(ones-r.PoolHits, 0) // A one may have come up again as a hit.
	}
	switch {
	case ones > r.misses():
		return fault.Invalid(field, "roll.impossible",
			explain.Int("dice", r.Dice), explain.Int("hits", r.PoolHits+r.EdgeHits), explain.Int("ones", r.Ones))
	case r.Edge.has(GoFirst) || r.Edge.has(ExtraPass) || r.Edge.has(BurnToSurvive):
		return fault.Invalid(fault.Path(field, "edgeUses"), "edge.not_for_rolls")
	case r.EdgeHits+r.AddedHits > 0 && (r.Edge == 0 || r.Edge == SetOf(CancelGlitch)):
		return fault.Invalid(field, "roll.edge_hits_without_dice")
	default:
		return nil
	}
}

// roll throws a hand: the whole first throw, then the Rule of Six (SR-1).
func (p *Pack) roll(h hand, roller *dice.Roller, log *explain.Log) (Roll, error) {
	h.purpose.Subject = spelling.Clip(h.purpose.Subject) // The report repeats it for every die.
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
		Edge:       SetOf(t.use),
	}
	log.Bonus(ruleEdge, t.edge, "edge.dice")
	if r.Dice > 0 || r.BoughtHits == 0 && !r.burned() {
		noteThrow(r, h.purpose, log)
	}
	if t.explodes {
		waves, err := p.explode(faces, h, roller, log)
		p.addLater(&r, waves)
		return r, err
	}
	return r, nil
}

func noteThrow(r Roll, purpose dice.Purpose, log *explain.Log) {
	hits := r.PoolHits + r.EdgeHits
	size, ones := explain.Int("dice", r.Dice), explain.Int("ones", r.Ones)
	switch {
	case purpose.Key == purposeTest:
		log.Figure(ruleTests, hits, "roll", size, ones)
	case purpose.Subject == "":
		log.Figure(ruleTests, hits, "roll.for", size, ones, purposeTerm(purpose))
	default:
		log.Figure(ruleTests, hits, "roll.by", size, ones, purposeTerm(purpose), explain.Text("who", purpose.Subject))
	}
}

// batch counts dice that are thrown after the first throw.
type batch struct{ dice, hits, ones int }

func (p *Pack) countInto(b *batch, faces []int, onesUpTo int) {
	b.dice += len(faces)
	b.hits += countFrom(faces, p.Dice.HitFrom)
	b.ones += len(faces) - countFrom(faces, onesUpTo+1)
}

// addLater adds dice to a roll. Only the first throw decides a glitch, unless the pack counts them too (SR-1).
func (p *Pack) addLater(r *Roll, b batch) {
	if p.Glitch.LaterDiceCount {
		r.Dice += b.dice
		r.Ones += b.ones
		r.EdgeHits += b.hits
	} else {
		r.AddedHits += b.hits
	}
}

// explode adds a die for each six, wave after wave (SR-1).
func (p *Pack) explode(faces []int, h hand, roller *dice.Roller, log *explain.Log) (waves batch, err error) {
	purpose := dice.Purpose{Key: "rule_of_six", Subject: h.purpose.Subject}
	for len(faces) > 0 {
		faces, err = roller.Roll(countFrom(faces, p.Dice.ExplodesFrom), p.Dice.Sides, purpose)
		if err != nil {
			return waves, err
		}
		p.countInto(&waves, faces, h.onesUpTo)
	}
	if waves.dice > 0 {
		log.Figure(ruleTests, waves.hits, "roll.rule_of_six", explain.Int("dice", waves.dice))
	}
	return waves, nil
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
