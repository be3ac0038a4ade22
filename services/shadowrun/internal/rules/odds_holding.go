package rules

import "github.com/paravent-rpg/paravent/internal/rulekit/odds"

// edgeHolder keeps Edge through an extended test, for the roll that would fail it or
// the last roll if that falls short, and then takes the use likeliest to save it (SR-5).
type edgeHolder struct {
	*calculator

	rating int
	uses   []EdgeUse
	rushed bool
	fixes  map[edgeFix][]move

	// held is the tests that have not gone wrong yet, and past those that have, with or without Edge spent.
	held, past *testState
	spent      float64
}

// edgeFix is a use of Edge on a roll, and the die of its glitch if that was rolled.
type edgeFix struct {
	roll Roll
	lost int
	use  EdgeUse
}

// holdingChoices gives the choice of holding Edge at each pace where that is open.
func (calc *calculator) holdingChoices(paces []plannedExtended) []ExtendedChoice {
	var choices []ExtendedChoice
	for _, e := range paces {
		uses := calc.payable(e.hand.runner, CancelGlitch, Reroll, AfterRoll)
		if len(uses) == 0 || e.hand.ruleOfSix || calc.edgeIsUsedUp(e.from) || e.rollsLeft == 0 {
			continue
		}
		h := edgeHolder{
			calculator: calc, rating: e.hand.runner.Edge, uses: uses, rushed: e.rushed, fixes: map[edgeFix][]move{},
			held: testStateFrom(e.from), past: &testState{totals: tallies{}},
		}
		for at := range calc.intervals(e) {
			calc.play(h.past, at)
			h.rescueAll(at)
			calc.play(h.held, at)
			if len(h.held.totals)+len(h.past.totals) == 0 {
				break
			}
		}
		h.past.succeeded = either(h.past.succeeded, h.held.succeeded)
		choices = append(choices, e.choice(HoldEdge, h.past.odds(e), h.spent))
	}
	return choices
}

// goesWell tells a test that has succeeded, or that has another roll to come.
func (at *interval) goesWell(status Status) bool {
	return status == Succeeded || status == Unfinished && !at.last
}

// rescueAll finds every way for an interval to go wrong while Edge is held.
func (h *edgeHolder) rescueAll(at *interval) {
	var ends endings
	for _, increase := range h.held.totals.keys() {
		for _, help := range at.aids {
			raised := increase + help.increase
			helped := oddsQuery{hand: at.hand, oppositions: []opposition{{chance: help.chance, help: help.aid}}}
			h.each(helped, func(r Roll, _ *opposition, chance float64) {
				verdict := h.judge(r, h.anyHit())
				if !verdict.Glitch && !at.last {
					return
				}
				for lost, share := range h.lossAfter(verdict, 0).All() {
					h.rescue(at, *h.held.totals[increase], raised, edgeFix{roll: r, lost: lost}, chance*share, &ends)
				}
			})
		}
	}
	h.past.settle(at, &ends)
}

// rescue plays one roll from each total at which it goes wrong, with the best fix.
func (h *edgeHolder) rescue(at *interval, totals odds.Distribution, increase int, c edgeFix, rollChance float64, ends *endings) {
	verdict := h.judge(c.roll, h.anyHit())
	threshold := at.threshold + increase
	h.spend(stepsPerJudgement)
	for total, chance := range totals.All() {
		_, status := h.Extended.advance(total, threshold, verdict, c.lost, at.lastDice)
		if !h.spend(1) || at.goesWell(status) {
			return // It goes no worse from a higher total.
		}
		chance *= rollChance
		if chance <= negligible {
			continue
		}
		list := h.bestFix(at, total, threshold, c)
		if list == nil {
			list = []move{{verdict, c.lost, 1}}
		} else {
			h.spent += chance
		}
		var from odds.Distribution
		from.Add(total, chance)
		h.playMoves(from, list, threshold, at.lastDice, h.past.totals.at(increase), ends)
	}
}

// bestFix gives the moves of the use that is likeliest to keep the test alive, or on
// its last roll to finish it. It is nil if no use can.
func (h *edgeHolder) bestFix(at *interval, total, threshold int, c edgeFix) []move {
	var best []move
	bestChance := 0.0
	for _, use := range h.uses {
		c.use = use
		if !h.fits(c.use, c.roll) {
			continue
		}
		list := h.movesAfter(c)
		saved := 0.0
		if !h.spend(stepsPerKept + len(list)) {
			return nil
		}
		for _, m := range list {
			_, status := h.Extended.advance(total, threshold, m.verdict, m.lost, at.lastDice)
			if at.goesWell(status) {
				saved += m.chance
			}
		}
		if compareChances(saved, bestChance) > 0 {
			best = list
			bestChance = saved
		}
		if bestChance == 1 {
			break
		}
	}
	return best
}

// movesAfter lists the ways for an edgeFix to go, likeliest first.
func (h *edgeHolder) movesAfter(c edgeFix) []move {
	list, known := h.fixes[c]
	if known {
		return list
	}
	places := map[move]int{}
	h.eachAmendment(edgeTarget{roll: &c.roll, rushed: h.rushed}, c.use, h.rating, negligible, func(amended Roll, chance float64) {
		verdict := h.judge(amended, h.anyHit())
		for lost, share := range h.lossAfter(verdict, c.lost).All() {
			m := move{verdict: verdict, lost: lost}
			if _, seen := places[m]; !seen {
				places[m] = len(list)
				list = append(list, m)
				h.spend(2 * stepsPerKept)
			}
			list[places[m]].chance += chance * share
			h.spend(stepsPerKept)
		}
	})
	sortLikeliestFirst(list)
	h.fixes[c] = list
	return list
}
