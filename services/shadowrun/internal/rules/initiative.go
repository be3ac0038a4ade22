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

func (c *Combatant) initiative() int {
	if c.Initiative != nil {
		return *c.Initiative
	}
	return c.Runner.initiative()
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
	hits, wounds := p.judge(r, p.anyHit()).Hits, p.condition(c.Runner).WoundModifier
	return log.Figure(ruleInitiative, c.initiative()+hits+wounds, "initiative.score", who(c.Runner),
		explain.Int("initiative", c.initiative()), explain.Int("hits", hits), explain.Int("wounds", wounds))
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
		if state.InitiativeRoll, err = p.roll(e.hand, roller, log); err != nil {
			return err
		}
		if e.State != nil {
			state.Aims, state.FullDefense = e.State.Aims, e.State.FullDefense
		}
		p.score(e.Combatant, state.InitiativeRoll, log)
		states[e.Combatant] = state
	}
	for _, combatant := range c.Combatants {
		combatant.State = states[combatant]
	}
	c.Turn, c.Pass = min(c.Turn+1, maxTurn), 1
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
	calc, all := p.newCalculator(), make([]InitiativeOdds, len(entrants))
	for i, e := range entrants {
		all[i].Name = e.Runner.Name
		for _, r := range calc.hitOutcomes(e.hand) {
			all[i].Scores.Add(p.score(e.Combatant, r.roll, nil), r.chance)
		}
	}
	if len(all) == 0 {
		log.Conclude("initiative.nobody.summary")
		return nil, nil
	}
	best := slices.MaxFunc(all, func(a, b InitiativeOdds) int { return cmp.Compare(a.Scores.Mean(), b.Scores.Mean()) })
	log.Conclude("initiative.odds.summary", explain.Text("who", best.Name), explain.Decimal("score", best.Scores.Mean()))
	return all, calc.err()
}

func (p *Pack) planInitiative(c *Combat, edgeBefore []string, log *explain.Log) ([]entrant, error) {
	if err := p.checkCombat(c); err != nil {
		return nil, err
	}
	uses := map[*Combatant]EdgeUse{}
	for i, name := range edgeBefore {
		spender, err := c.enlist(name, nil, fault.Item("edgeBeforeRoll", i))
		if err != nil {
			return nil, err
		}
		if uses[spender] != NoEdge {
			return nil, p.errEdgeUsedUp()
		}
		uses[spender] = BeforeRoll
	}
	var entrants []entrant
	for _, one := range c.Combatants {
		if p.condition(one.Runner).Health != Active && uses[one] == NoEdge {
			continue
		}
		h, err := p.build(Pool{Dice: one.initiative(), Runner: one.Runner, Edge: uses[one]}, p.forInitiative(one.Runner.Name), log)
		if err != nil {
			return nil, err
		}
		entrants = append(entrants, entrant{one, h})
	}
	return entrants, nil
}

func (p *Pack) checkInTurn(c *Combat, one *Combatant) error {
	switch {
	case c.Pass == 0:
		return fault.Forbidden(ruleInitiative, "turn.none")
	case one.State == nil:
		return cmp.Or(p.checkAble(one.Runner), fault.Forbidden(ruleInitiative, "turn.not_rolled", who(one.Runner)))
	default:
		return p.checkAble(one.Runner)
	}
}
