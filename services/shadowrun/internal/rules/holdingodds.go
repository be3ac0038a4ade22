package rules

import "github.com/paravent-rpg/paravent/internal/rulekit/odds"

// holder keeps Edge through an extended test, for the roll that would fail it or
// the last roll if that falls short, and then takes the likeliest cure (SR-5).
type holder struct {
	*scale

	rating int
	uses   []EdgeUse
	rushed bool
	cures  map[cure][]move

	// The test stands in held until it goes wrong, and in past from then on.
	held, past *course
	spent      float64
}

// cure is a use of Edge on a roll, and the die of its glitch if that was rolled.
type cure struct {
	roll Roll
	lost int
	use  EdgeUse
}

// weighHolding gives the choice of holding Edge at each pace where that is open.
func (s *scale) weighHolding(paces []plannedExtended) []ExtendedChoice {
	var choices []ExtendedChoice
	for _, e := range paces {
		uses := s.payable(e.hand.runner, CancelGlitch, Reroll, AfterRoll)
		if len(uses) == 0 || e.hand.ruleOfSix || s.edgeIsUsedUp(e.from) || e.rollsLeft == 0 {
			continue
		}
		h := holder{
			scale: s, rating: e.hand.runner.Edge, uses: uses, rushed: e.rushed, cures: map[cure][]move{},
			held: courseFrom(e.from), past: &course{totals: tallies{}},
		}
		for at := range s.stretches(e) {
			s.play(h.past, at)
			h.rescueAll(at)
			if s.play(h.held, at); len(h.held.totals)+len(h.past.totals) == 0 {
				break
			}
		}
		h.past.succeeded = either(h.past.succeeded, h.held.succeeded)
		choices = append(choices, e.choice(HoldEdge, h.past.odds(e), h.spent))
	}
	return choices
}

// goesWell tells a test that has succeeded, or that has another roll to come.
func (at *stretch) goesWell(status Status) bool {
	return status == Succeeded || status == Unfinished && !at.last
}

// rescueAll finds every way for an interval to go wrong while Edge is held.
func (h *holder) rescueAll(at *stretch) {
	var ends endings
	for _, increase := range h.held.totals.keys() {
		for _, help := range at.aids {
			raised := increase + help.increase
			helped := wager{hand: at.hand, prospects: []prospect{{chance: help.chance, helperDice: help.dice}}}
			h.each(helped, func(r Roll, _ *prospect, chance float64) {
				verdict := h.judge(r, h.anyHit())
				if !verdict.Glitch && !at.last {
					return
				}
				for lost, share := range h.lossAfter(verdict, 0).All() {
					h.rescue(at, *h.held.totals[increase], raised, cure{roll: r, lost: lost}, chance*share, &ends)
				}
			})
		}
	}
	h.past.settle(at, &ends)
}

// rescue plays one roll from each total at which it goes wrong, with the best cure.
func (h *holder) rescue(at *stretch, totals odds.Distribution, increase int, c cure, rollChance float64, ends *endings) {
	verdict, threshold := h.judge(c.roll, h.anyHit()), at.threshold+increase
	h.afford(judging)
	for total, chance := range totals.All() {
		_, status := h.Extended.advance(total, threshold, verdict, c.lost, at.lastDice)
		if !h.afford(1) || at.goesWell(status) {
			return // It goes no worse from a higher total.
		}
		if chance *= rollChance; chance <= faint {
			continue
		}
		list := h.bestCure(at, total, threshold, c)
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

// bestCure gives the moves of the use that is likeliest to keep the test alive, or on
// its last roll to finish it. It is nil if no use can.
func (h *holder) bestCure(at *stretch, total, threshold int, c cure) []move {
	var best []move
	bestChance := 0.0
	for _, c.use = range h.uses {
		if !h.fits(c.use, c.roll) {
			continue
		}
		list, saved := h.movesAfter(c), 0.0
		if !h.afford(stepsPerKept + len(list)) {
			return nil
		}
		for _, m := range list {
			_, status := h.Extended.advance(total, threshold, m.verdict, m.lost, at.lastDice)
			if at.goesWell(status) {
				saved += m.chance
			}
		}
		if compareChances(saved, bestChance) > 0 {
			best, bestChance = list, saved
		}
		if bestChance == 1 {
			break
		}
	}
	return best
}

// movesAfter lists the ways for a cure to go, likeliest first.
func (h *holder) movesAfter(c cure) []move {
	list, known := h.cures[c]
	if known {
		return list
	}
	places := map[move]int{}
	h.eachAmendment(stake{roll: &c.roll, rushed: h.rushed}, c.use, h.rating, faint, func(amended Roll, chance float64) {
		verdict := h.judge(amended, h.anyHit())
		for lost, share := range h.lossAfter(verdict, c.lost).All() {
			m := move{verdict: verdict, lost: lost}
			if _, seen := places[m]; !seen {
				places[m], list = len(list), append(list, m)
				h.afford(2 * stepsPerKept)
			}
			list[places[m]].chance += chance * share
			h.afford(stepsPerKept)
		}
	})
	sortLikeliestFirst(list)
	h.cures[c] = list
	return list
}
