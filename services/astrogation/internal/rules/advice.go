package rules

import (
	"cmp"
	"math"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// Change is a choice that is open to the crew.
type Change int

// The changes.
const (
	AsPlanned Change = iota + 1
	Hurry
	TakeTime
	ArriveNearer
	ArriveFarther
	SpendDestinyPoint
	TakeSkilledHelp
	TakeUnskilledHelp
	UseMasterStarhopper
	RepairNavicomputer
	RepairDamage
	WaitOutUpset
)

var changeTerms = [...]string{
	AsPlanned: "change.as_planned", Hurry: "change.hurry", TakeTime: "change.take_time",
	ArriveNearer: "change.arrive_nearer", ArriveFarther: "change.arrive_farther",
	SpendDestinyPoint: "change.destiny_point", TakeSkilledHelp: "change.skilled_help", TakeUnskilledHelp: "change.unskilled_help",
	UseMasterStarhopper: "change.master_starhopper", RepairNavicomputer: "change.repair_navicomputer",
	RepairDamage: "change.repair_damage", WaitOutUpset: "change.wait_out_upset",
}

// Figures is what a jump offers before any symbol is spent.
type Figures struct{ Success, Despair, Rounds float64 }

// Choice is a jump with one thing changed.
type Choice struct {
	Figures

	Change              Change
	Gain                Figures // over the jump as planned
	Arrival             Band
	Pool                Pool
	Strain, WaitMinutes int
}

// AdviseJump ranks the jump as planned and each single change to it, best first.
func (p *Pack) AdviseJump(j *Jump, log *explain.Log) ([]Choice, error) {
	known := j.Ship.recordsOf(j.Route.Journey)
	planned, err := p.evaluateChoice(AsPlanned, j, known, log)
	if err != nil {
		return nil, err
	}
	choices := []Choice{planned}
	for _, other := range alternativesTo(j, planned.Arrival) {
		choice, err := p.evaluateChoice(other.change, &other.Jump, known, nil)
		if err != nil {
			continue // What the rules or the limits refuse is not open to the crew.
		}
		choice.Gain = Figures{choice.Success - planned.Success, choice.Despair - planned.Despair, choice.Rounds - planned.Rounds}
		choice.WaitMinutes = j.Ship.Upset.Minutes - other.Ship.Upset.Minutes
		choices = append(choices, choice)
	}
	slices.SortStableFunc(choices, func(a, b Choice) int {
		return cmp.Or(compareChances(b.Success, a.Success), compareChances(a.Despair, b.Despair), cmp.Compare(a.Rounds, b.Rounds))
	})
	for _, c := range choices {
		log.Note(rulePool, "advice.choice", explain.Term("change", changeTerms[c.Change]), c.Arrival.term(),
			explain.Decimal("success", c.Success), explain.Decimal("despair", c.Despair), explain.Decimal("rounds", c.Rounds))
	}
	log.Conclude("advice.summary", explain.Term("change", changeTerms[choices[0].Change]), choices[0].Arrival.term(),
		explain.Decimal("success", choices[0].Success), explain.Decimal("planned", planned.Success))
	return choices, nil
}

// compareChances takes as equal two chances that differ only by the rounding of their sums.
func compareChances(a, b float64) int {
	const resolution = 1e12
	return cmp.Compare(math.Round(a*resolution), math.Round(b*resolution))
}

func (p *Pack) evaluateChoice(change Change, j *Jump, known journeyRecords, log *explain.Log) (Choice, error) {
	ready, err := p.prepare(j, known, log, nil)
	if err != nil {
		return Choice{}, err
	}
	rolled, err := p.bothTotals(&ready.Check, withoutSecondary)
	if err != nil {
		return Choice{}, err
	}
	o := p.combineSides(&ready.Check, rolled)
	return Choice{
		Figures: Figures{Success: o.Success, Despair: o.Despair, Rounds: ready.resolvedPlot.roundsOdds().Mean()},
		Change:  change, Arrival: ready.resolvedPlot.Arrival, Pool: ready.Pool, Strain: ready.strain,
	}, nil
}

type alternative struct {
	Jump

	change Change
}

// alternativesTo lists the single changes that apply to a jump.
func alternativesTo(j *Jump, arrival Band) []alternative {
	var alternatives []alternative
	offer := func(applies bool, change Change, edit func(*Jump)) {
		if applies {
			other := alternative{*j, change}
			edit(&other.Jump)
			alternatives = append(alternatives, other)
		}
	}
	offer(!j.Emergency, Hurry, func(j *Jump) { j.Emergency = true })
	offer(j.Emergency, TakeTime, func(j *Jump) { j.Emergency = false })
	for band := Close; band <= Extreme; band++ {
		offer(band < arrival, ArriveNearer, func(j *Jump) { j.Route.Arrival = band })
		offer(band > arrival, ArriveFarther, func(j *Jump) { j.Route.Arrival = band })
	}
	offer(true, SpendDestinyPoint, func(j *Jump) { j.DestinyPoints[Crew]++ })
	offer(j.Helper != nil && j.help() != SkilledHelp, TakeSkilledHelp, func(j *Jump) { j.Help = SkilledHelp })
	offer(j.help() != UnskilledHelp, TakeUnskilledHelp, func(j *Jump) { j.Help = UnskilledHelp })
	offer(j.Pilot.MasterStarhopper && !j.UseMasterStarhopper, UseMasterStarhopper, func(j *Jump) { j.UseMasterStarhopper = true })
	offer(j.Ship.Navicomputer > Working && j.Ship.Navicomputer != Missing, RepairNavicomputer,
		func(j *Jump) { j.Ship.Navicomputer = Working })
	offer(j.Ship.Damage > Unharmed, RepairDamage, func(j *Jump) { j.Ship.Damage = Unharmed })
	offer(j.Ship.Upset.lasts(), WaitOutUpset, func(j *Jump) { j.Ship.Upset = Upset{} })
	return alternatives
}
