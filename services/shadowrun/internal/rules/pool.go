package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// DiceRules describes the dice of a pool.
type DiceRules struct {
	Sides, HitFrom, ExplodesFrom int
	DefaultThreshold             int
	DefaultingModifier           int
	CriticalMargin               int
}

// BuyingRules says how dice buy hits.
type BuyingRules struct {
	DicePerHit    int
	WholePoolOnly bool
}

// Pool is what a caller says about the dice of one roll.
type Pool struct {
	Dice      int
	Ratings   *Ratings
	Modifiers []explain.Modifier
	Runner    *Runner

	Edge        EdgeUse
	RuleOfSix   bool // Dice already counts the Edge dice
	Buy         int
	UnderStress bool
}

// occasion is what a pool is rolled for, which decides what hinders it.
type occasion struct {
	dice.Purpose

	passive          bool // it is rolled even by a runner who is knocked out
	ignoresWounds    bool
	ignoresSustained bool
	adjust           func() int // records and sums what the rule at hand adds to the pool
}

// hand is a pool that is ready to be rolled, or to have its odds computed.
type hand struct {
	purpose  dice.Purpose
	runner   *Runner
	dice     int
	onesUpTo int
	hitCap   int // on the pool's own hits, or 0

	edge        EdgeUse
	edgeDice    int
	ruleOfSix   bool
	buy         int
	underStress bool
}

func (p *Pack) handOf(size int, runner *Runner, purpose dice.Purpose) hand {
	return hand{purpose: purpose, runner: runner, dice: size, onesUpTo: p.Glitch.FacesUpTo}
}

// build is the one way from a situation to dice (SR-1). It takes the runner's Edge, if any is spent.
func (p *Pack) build(pool Pool, on occasion, log *explain.Log) (hand, error) {
	if err := p.checkRunner("runner", pool.Runner); err != nil {
		return hand{}, err
	}
	if !on.passive {
		if err := p.checkAble(pool.Runner); err != nil {
			return hand{}, err
		}
	}
	size, err := p.size(pool, on, log)
	if err != nil {
		return hand{}, err
	}
	h := p.handOf(size, pool.Runner, on.Purpose)
	h.ruleOfSix = pool.RuleOfSix
	h.buy = pool.Buy
	h.underStress = pool.UnderStress
	if err := p.checkPurchase(h, pool.Edge); err != nil {
		return hand{}, err
	}
	return p.spendBefore(h, pool.Edge, log)
}

func (p *Pack) size(pool Pool, on occasion, log *explain.Log) (int, error) {
	var wounds, sustained int
	if pool.Runner != nil && !on.ignoresWounds {
		wounds = p.condition(pool.Runner).WoundModifier
	}
	if pool.Runner != nil && !on.ignoresSustained {
		sustained = p.sustainingModifier(pool.Runner)
	}
	if pool.Ratings == nil && len(pool.Modifiers) == 0 && on.adjust == nil && wounds == 0 && sustained == 0 {
		return pool.Dice, nil // A bare number needs no working.
	}
	size, err := p.base(pool, log)
	if err != nil {
		return 0, err
	}
	if on.adjust != nil {
		size += on.adjust()
	}
	size += log.Modifiers(ruleTests, pool.Modifiers)
	size += log.Bonus(ruleDamage, wounds, "pool.wounds")
	size += log.Bonus(ruleSpells, sustained, "pool.sustained")
	if size > maxPool {
		return 0, fault.Invalid("", "pool.too_large", explain.Int("got", size), explain.Int("max", maxPool))
	}
	if on.Subject == "" {
		return log.Figure(ruleTests, size, "pool.total", purposeTerm(on.Purpose)), nil
	}
	return log.Figure(ruleTests, size, "pool.total_of", purposeTerm(on.Purpose), label("who", on.Subject)), nil
}

func (p *Pack) base(pool Pool, log *explain.Log) (int, error) {
	if pool.Ratings == nil {
		return log.Bonus(ruleTests, pool.Dice, "pool.given"), nil
	}
	if pool.Dice != 0 {
		return 0, fault.Invalid("ratings", "field.excludes", explain.Text("other", "pool"))
	}
	if err := p.readRatings(pool.Ratings, pool.Runner); err != nil {
		return 0, err
	}
	return p.ratedDice(pool.Ratings, pool.Runner, log)
}

// defaulting is the price of rolling without the skill (SR-1).
func (p *Pack) defaulting(log *explain.Log) int {
	return log.Bonus(ruleTests, p.Dice.DefaultingModifier, "pool.defaulting")
}

// affordableHits is the most hits that a pool can buy (SR-1).
func (p *Pack) affordableHits(size int) int { return max(size, 0) / p.Buying.DicePerHit }

func (p *Pack) checkPurchase(h hand, edge EdgeUse) error {
	switch most := p.affordableHits(h.dice); {
	case h.buy == 0:
		return nil
	case h.underStress:
		return fault.Forbidden(ruleTests, "buying.under_stress")
	case h.buy > most:
		return fault.Forbidden(ruleTests, "buying.too_many", explain.Int("dice", h.dice), explain.Int("most", most))
	case p.Buying.WholePoolOnly && (h.buy < most || edge != NoEdge):
		return fault.Forbidden(ruleTests, "buying.whole_pool", explain.Int("most", most))
	default:
		return nil
	}
}

// throw is how a hand's dice reach the table.
type throw struct {
	pool, edge int // dice, in this order
	bought     int // hits
	explodes   bool
	use        EdgeUse
}

func (p *Pack) throwOf(h hand) throw {
	if h.edge == BurnForSuccess {
		return throw{use: BurnForSuccess}
	}
	t := throw{pool: max(h.dice, 0)}
	if most := p.affordableHits(h.dice); h.buy > 0 && most > 0 && p.Buying.WholePoolOnly {
		t.bought = most
		t.pool = 0
	} else {
		t.bought = min(h.buy, most)
		t.pool -= t.bought * p.Buying.DicePerHit
	}
	switch {
	case h.ruleOfSix:
		t.use = BeforeRoll
		t.explodes = true
	case h.edge != NoEdge:
		t.use = useBefore(h.dice)
		t.edge = h.edgeDice
		t.explodes = p.EdgeUses[t.use].RuleOfSix
	}
	return t
}

func purposeTerm(purpose dice.Purpose) explain.Arg {
	return explain.Term("purpose", "purpose."+purpose.Key)
}
