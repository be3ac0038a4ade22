package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
)

// InitiativeRules says who acts, how often, and in what order.
type InitiativeRules struct {
	MinScore          int
	Passes, MaxPasses int
	TieBreakers       []TieBreaker
	SustainingHinders bool
	WoundsLowerDice   bool
}

// InitiativeOdds is the exact odds of one combatant's score.
type InitiativeOdds struct {
	Name   string
	Scores odds.Distribution
}

type entrant struct {
	*Combatant

	hand hand
}

// initiativeOf is a combatant's Initiative: the one given, else the control table's, else the runner's (SR-6, SR-9).
func (p *Pack) initiativeOf(c *Combatant) int {
	if c.Initiative != nil {
		return *c.Initiative
	}
	if u := cmp.Or(c.rigged, c).unit(); u.Vehicle != nil {
		if sources, err := p.sourcesOf(&VehicleTest{Task: VehicleInitiative, Actor: Actor{Unit: u}}); err == nil {
			return p.addUp(sources, nil)
		}
	}
	return cmp.Or(c.Runner, &Runner{}).initiative()
}

// forInitiative is the occasion of an initiative roll: wounds lower the score, not its dice (SR-6).
func (p *Pack) forInitiative(subject string) occasion {
	return occasion{
		Purpose:       dice.Purpose{Key: "initiative", Subject: subject},
		ignoresWounds: !p.Initiative.WoundsLowerDice, ignoresSustained: !p.Initiative.SustainingHinders,
	}
}

// score is Initiative + hits, less the wounds that the combatant has now (SR-6).
func (p *Pack) score(c *Combatant, r Roll, log *explain.Log) int {
	initiative := p.initiativeOf(c)
	hits := p.judge(r, p.anyHit()).Hits
	wounds := p.unitCondition(c.unit()).WoundModifier
	return log.Figure(ruleInitiative, initiative+hits+wounds, "initiative.score", c.who(),
		explain.Int("initiative", initiative), explain.Int("hits", hits), explain.Int("wounds", wounds))
}

// RollInitiative starts a turn. Everyone who is conscious rolls, in the order of the list (SR-6).
func (p *Pack) RollInitiative(c *Combat, edgeBefore []string, roller *dice.Roller, log *explain.Log) error {
	entrants, err := p.planInitiative(c, edgeBefore, log)
	if err != nil {
		return err
	}
	if c.Pass > 0 {
		return fault.Forbidden(ruleInitiative, "initiative.turn_under_way", explain.Int("turn", c.Turn))
	}
	states := map[*Combatant]*State{}
	for _, e := range entrants {
		state := new(State)
		state.InitiativeRoll, err = p.roll(e.hand, roller, log)
		if err != nil {
			return err
		}
		if e.State != nil {
			state.Aims = e.State.Aims
			state.FullDefense = e.State.FullDefense
		}
		p.score(e.Combatant, state.InitiativeRoll, log)
		states[e.Combatant] = state
	}
	for _, combatant := range c.Combatants {
		combatant.State = states[combatant]
	}
	c.Turn = min(c.Turn+1, maxTurn)
	c.Pass = 1
	p.callNext(c)
	p.announce(c, log)
	return nil
}

// InitiativeOdds computes the odds of everyone's score.
func (p *Pack) InitiativeOdds(c *Combat, edgeBefore []string, log *explain.Log) ([]InitiativeOdds, error) {
	entrants, err := p.planInitiative(c, edgeBefore, log)
	if err != nil {
		return nil, err
	}
	calc := p.newCalculator()
	all := make([]InitiativeOdds, len(entrants))
	for i, e := range entrants {
		all[i].Name = e.name()
		for _, r := range calc.hitOutcomes(e.hand) {
			all[i].Scores.Add(p.score(e.Combatant, r.roll, nil), r.chance)
		}
	}
	if len(all) == 0 {
		log.Conclude("initiative.nobody.summary")
		return nil, nil
	}
	best := slices.MaxFunc(all, func(a, b InitiativeOdds) int { return cmp.Compare(a.Scores.Mean(), b.Scores.Mean()) })
	log.Conclude("initiative.odds.summary", label("who", best.Name), explain.Decimal("score", best.Scores.Mean()))
	return all, calc.err()
}

func (p *Pack) planInitiative(c *Combat, edgeBefore []string, log *explain.Log) ([]entrant, error) {
	if err := p.checkCombat(c); err != nil {
		return nil, err
	}
	uses, err := p.edgeOnInitiative(c, edgeBefore)
	if err != nil {
		return nil, err
	}
	entrants := make([]entrant, 0, len(c.Combatants))
	for i, one := range c.Combatants {
		if one.controller != nil || p.unitCondition(one.unit()).Health != Active && uses[one] == NoEdge {
			continue
		}
		pool := Pool{Dice: p.initiativeOf(one), Runner: one.Runner, Edge: uses[one]}
		if pool.Dice == 0 && one.isJumpedIn() && one.Initiative == nil {
			return nil, underItem("combat.combatants", i, fault.Invalid("runner.matrixInitiative", "initiative.matrix_needed", one.who()))
		}
		h, err := p.build(pool, p.forInitiative(one.name()), log)
		if err != nil {
			return nil, err
		}
		entrants = append(entrants, entrant{one, h})
	}
	return entrants, nil
}

// edgeOnInitiative finds those who spend Edge before their initiative roll.
func (p *Pack) edgeOnInitiative(c *Combat, names []string) (map[*Combatant]EdgeUse, error) {
	uses := map[*Combatant]EdgeUse{}
	for i, name := range names {
		one, err := c.require(name, fault.Item("edgeBeforeRoll", i))
		if err != nil {
			return nil, err
		}
		spender := one.placeHolder()
		switch {
		case spender.Runner == nil:
			return nil, fault.Forbidden(ruleVehicles, "vehicle.autonomous")
		case uses[spender] != NoEdge:
			return nil, p.errEdgeUsedUp()
		}
		uses[spender] = BeforeRoll
	}
	return uses, nil
}

func (p *Pack) checkInTurn(c *Combat, one *Combatant) error {
	switch {
	case c.Pass == 0:
		return fault.Forbidden(ruleInitiative, "turn.none")
	case one.placeHolder().State == nil:
		return cmp.Or(p.checkUnitAble(one.unit()), fault.Forbidden(ruleInitiative, "turn.not_rolled", one.placeHolder().who()))
	default:
		return p.checkUnitAble(one.unit())
	}
}
