package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// The bounds of the contract, which any state that a call returns must keep to.
const (
	maxStrain   = 10_000
	maxJourneys = 200
)

// ShipRules says how a ship's state affects its next jump.
type ShipRules struct {
	SavedRounds                                                     int
	SavedAdds                                                       Adjustment
	FoundRoutesImproveCharts, SystemStrainPreventsJump, UpsetsAddUp bool
}

// Ship is a starship, with all that stays with it (AST-8).
type Ship struct {
	SheetID, Name     string
	Navicomputer      Navicomputer
	Damage            Damage
	HyperdriveClass   float64 // 0 for the pack's default
	SystemStrain      int
	StrainThreshold   *int
	Upset             Upset
	SavedCalculations []Journey
	FoundRoutes       []FoundRoute
}

// Upset is a passing trouble of the navicomputer.
type Upset struct{ Setback, Minutes int }

func (u Upset) lasts() bool { return u.Setback > 0 && u.Minutes > 0 }

// Journey is the two named ends of a jump.
type Journey struct{ Origin, Destination string }

// FoundRoute is a hyperspace route, good in both directions.
type FoundRoute struct {
	Journey

	Charts Charts
}

func (j Journey) folded() Journey {
	return Journey{spelling.Fold(j.Origin), spelling.Fold(j.Destination)}
}

func (j Journey) reversed() Journey { return Journey{j.Destination, j.Origin} }

// isNamed tells whether a folded journey has both its names.
func (j Journey) isNamed() bool { return j.Origin != "" && j.Destination != "" }

// joins tells whether the route serves a folded journey.
func (r FoundRoute) joins(journey Journey) bool {
	ends := r.folded()
	return ends == journey || ends.reversed() == journey
}

// journeyRecords is what a ship has kept about one journey.
type journeyRecords struct {
	named bool // without both names, nothing is known and nothing can be kept
	saved bool
	route Charts // the best found, or 0
}

func (s *Ship) recordsOf(journey Journey) journeyRecords {
	journey = journey.folded()
	if !journey.isNamed() {
		return journeyRecords{}
	}
	known := journeyRecords{named: true}
	known.saved = slices.ContainsFunc(s.SavedCalculations, func(saved Journey) bool { return saved.folded() == journey })
	for _, route := range s.FoundRoutes {
		if route.Charts.isBetterThan(known.route) && route.joins(journey) {
			known.route = route.Charts
		}
	}
	return known
}

// isBetterThan tells whether these charts are better than others, which may be none.
func (c Charts) isBetterThan(other Charts) bool { return c != 0 && (other == 0 || c < other) }

func (p *Pack) classOf(ship *Ship) float64 {
	return cmp.Or(ship.HyperdriveClass, p.Circumstances.DefaultClass)
}

// checkCanJump refuses a ship whose system strain is past its threshold (AST-8).
func (p *Pack) checkCanJump(ship *Ship) error {
	if !p.Ship.SystemStrainPreventsJump || ship.StrainThreshold == nil || ship.SystemStrain <= *ship.StrainThreshold {
		return nil
	}
	return fault.Forbidden(ruleShip, "ship.overstrained",
		explain.Int("strain", ship.SystemStrain), explain.Int("threshold", *ship.StrainThreshold))
}

// shipInfluences lists an upset that still lasts, and a saved calculation (AST-8).
func (p *Pack) shipInfluences(influences []influence, ship *Ship, known journeyRecords) []influence {
	if ship.Upset.lasts() {
		influences = append(influences, influence{cause{source: FromUpset}, &Adjustment{Add: Pool{Setback: ship.Upset.Setback}}})
	}
	if known.saved {
		influences = append(influences, influence{cause{source: FromSavedCalculation}, &p.Ship.SavedAdds})
	}
	return influences
}

// applyToShip gives a ship the strain, upset and damage of an effect that is bought so many times (AST-8).
func (p *Pack) applyToShip(ship *Ship, effect *Effect, times int, log *explain.Log) {
	if effect.SystemStrain > 0 {
		ship.SystemStrain = log.Figure(ruleShip, min(ship.SystemStrain+times*effect.SystemStrain, maxStrain), "ship.strain")
	}
	if effect.Upset.lasts() {
		var last Upset
		if ship.Upset.lasts() {
			last = ship.Upset
		}
		ship.Upset = Upset{max(last.Setback, effect.Upset.Setback), max(last.Minutes, effect.Upset.Minutes)}
		if p.Ship.UpsetsAddUp {
			ship.Upset.Setback = min(last.Setback+times*effect.Upset.Setback, MaxDiceOfKind)
		}
		ship.Upset.note(log)
	}
	if effect.Navicomputer > max(ship.Navicomputer, Working) {
		ship.Navicomputer = effect.Navicomputer
		log.Note(ruleShip, "ship.navicomputer", explain.Named("effect", effect.Name))
	}
}

func (u Upset) note(log *explain.Log) {
	log.Note(ruleShip, "ship.upset", explain.Int("setback", u.Setback), explain.Minutes("time", u.Minutes))
}

// record keeps a saved calculation and a found route, unless the ship has as good (AST-8).
func (s *Ship) record(journey Journey, known journeyRecords, bought *Impact, log *explain.Log) error {
	saves := bought.SavesCalculation && !known.saved
	finds := bought.FoundRoute.isBetterThan(known.route)
	if (saves || finds) && !known.named {
		log.Note(ruleShip, "ship.unnamed")
		return nil
	}
	origin := explain.Text("origin", journey.Origin)
	destination := explain.Text("destination", journey.Destination)
	if saves {
		s.SavedCalculations = append(slices.Clone(s.SavedCalculations), journey)
		log.Note(ruleShip, "ship.saved", origin, destination)
	}
	if finds {
		folded := journey.folded()
		others := slices.DeleteFunc(slices.Clone(s.FoundRoutes), func(route FoundRoute) bool { return route.joins(folded) })
		s.FoundRoutes = append(slices.Clip(others), FoundRoute{journey, bought.FoundRoute})
		log.Note(ruleShip, "ship.route", origin, destination)
	}
	return fault.Join(checkRoom("ship.savedCalculations", len(s.SavedCalculations)), checkRoom("ship.foundRoutes", len(s.FoundRoutes)))
}

func checkRoom(field string, journeys int) error {
	if journeys > maxJourneys {
		return fault.Invalid(field, "ship.list_full", explain.Int("max", maxJourneys))
	}
	return nil
}
