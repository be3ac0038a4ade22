package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// EdgeChoice is a use of Edge on a roll already made, and what it is worth.
type EdgeChoice struct {
	Use  EdgeUse
	Odds TestOdds

	usefulHits float64
}

// EdgeOdds computes the odds of one use of Edge on a roll already made.
func (p *Pack) EdgeOdds(s *Spending, log *explain.Log) (TestOdds, error) {
	at, payer, err := p.open(s)
	if err != nil {
		return TestOdds{}, err
	}
	if err := p.checkAmendment(at, s.Use, payer); err != nil {
		return TestOdds{}, err
	}
	calc := p.newCalculator()
	choice := calc.edgeChoice(at, s.Use, payer.Edge)
	choice.Odds.conclude(log)
	return choice.Odds, calc.err()
}

// AdviseEdge ranks the uses that are open on a roll already made, against letting it stand.
func (p *Pack) AdviseEdge(s *Spending, log *explain.Log) ([]EdgeChoice, error) {
	at, payer, err := p.open(s)
	if err != nil {
		return nil, err
	}
	calc := p.newCalculator()
	choices := []EdgeChoice{calc.edgeChoice(at, NoEdge, 0)}
	for _, use := range usesAfterRoll {
		if p.checkAmendment(at, use, payer) == nil {
			choices = append(choices, calc.edgeChoice(at, use, payer.Edge))
		}
	}
	// The sort is stable, so a point is only advised where it gains something.
	slices.SortStableFunc(choices, func(a, b EdgeChoice) int {
		return cmp.Or(
			cmp.Compare(p.EdgeUses[a.Use].Burns, p.EdgeUses[b.Use].Burns),
			compareChances(b.Odds.Success, a.Odds.Success),
			compareChances(a.Odds.CriticalGlitch, b.Odds.CriticalGlitch),
			compareChances(b.usefulHits, a.usefulHits),
		)
	})
	success := explain.Decimal("success", choices[0].Odds.Success)
	if best := choices[0].Use; best == NoEdge {
		log.Conclude("edge.keep.summary", success)
	} else {
		log.Conclude("edge.advice.summary", explain.Named("use", p.EdgeUses[best].Name), success)
	}
	return choices, calc.err()
}

func (calc *calculator) edgeChoice(at edgeTarget, use EdgeUse, rating int) EdgeChoice {
	choice := EdgeChoice{Use: use}
	tally := func(r Roll, chance float64) {
		verdict := calc.judge(r, at.goal)
		if at.success != nil {
			choice.Odds.Success += chance * at.success(verdict)
			verdict.Success = false
			verdict.CriticalSuccess = false
		}
		choice.Odds.add(verdict, chance)
		choice.usefulHits += chance * float64(min(verdict.Hits, at.usefulHits))
	}
	if use == NoEdge {
		tally(*at.roll, 1)
	} else {
		calc.eachAmendment(at, use, rating, 0, tally)
	}
	return choice
}

// eachAmendment visits every roll that [Pack.amend] can make of one, but those rarer than least.
func (calc *calculator) eachAmendment(at edgeTarget, use EdgeUse, rating int, least float64, visit func(amended Roll, chance float64)) {
	r := *at.roll
	h := calc.handFor(at, use, rating)
	if calc.Glitch.LaterDiceCount {
		calc.eachAmendmentWithOnes(r, use, h, visit)
		return
	}
	wavesApart := h.ruleOfSix && use == Reroll // Other uses count their dice and their waves alike.
	h.ruleOfSix = h.ruleOfSix && !wavesApart
	for _, first := range calc.hitOutcomes(h) {
		if first.chance < least {
			continue
		}
		thrown := batch{hits: first.roll.hits(0)}
		for added, chance := range calc.addedHits(thrown.hits, wavesApart).All() {
			if !calc.spend(stepsPerJudgement) {
				return
			}
			amended := r
			calc.addUse(&amended, use, thrown, batch{hits: added})
			visit(amended, first.chance*chance)
		}
	}
}
