package rules

import (
	"cmp"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

// Route is where a jump goes.
type Route struct {
	Journey

	OriginCharts, DestinationCharts Charts
	Distance                        Distance
	ChartAge                        ChartAge
	Arrival                         Band
}

// ChartsRow is one quality of charts.
type ChartsRow struct {
	Name       explain.Name
	Difficulty int
}

// DistanceRow is one distance.
type DistanceRow struct {
	Name          explain.Name
	Difficulty    int
	Rounds, Hours Span
}

// Circumstance is a row of the pack that adds to a pool.
type Circumstance struct {
	Name explain.Name
	Adds Adjustment
}

// CircumstanceRules holds the circumstances that have no table, and what holds for all.
type CircumstanceRules struct {
	Emergency, SlowHyperdrive    Adjustment
	DefaultClass, SlowAboveClass float64
	DefaultArrival               Band
	MaxDifficulty                int // 0 for no cap
}

// addBaseDifficulty takes the highest of the charts at both ends and the
// distance (AST-3). A route that the crew has found stands in for worse charts (AST-8).
func (p *Pack) addBaseDifficulty(b *builder, route *Route, distance *DistanceRow, found Charts) error {
	from, fromErr := rows.Lookup(p.Charts, route.OriginCharts, "route.originCharts")
	to, toErr := rows.Lookup(p.Charts, route.DestinationCharts, "route.destinationCharts")
	if err := fault.Join(fromErr, toErr); err != nil {
		return err
	}
	origin := from.Difficulty
	destination := to.Difficulty
	if better, ok := p.Charts[found]; ok && p.Ship.FoundRoutesImproveCharts && better.Difficulty < max(origin, destination) {
		b.log.Note(ruleShip, "route.known", explain.Named("charts", better.Name))
		origin = min(origin, better.Difficulty)
		destination = min(destination, better.Difficulty)
	}
	difficulty := max(origin, destination, distance.Difficulty)
	key := "difficulty.highest"
	if p.DifficultiesAddUp {
		difficulty = origin + destination + distance.Difficulty
		key = "difficulty.sum"
	}
	b.log.Figure(ruleDifficulty, difficulty, key,
		explain.Int("origin", origin), explain.Int("destination", destination), explain.Int("distance", distance.Difficulty))
	b.apply(cause{source: FromBaseDifficulty}, Pool{Difficulty: difficulty})
	return nil
}

// circumstances lists what the age of the charts (AST-4), haste, the ship and the arrival (AST-5) add.
func (p *Pack) circumstances(influences []influence, j *Jump, plot *Plot) ([]influence, error) {
	age, ageErr := rows.Lookup(p.ChartAges, cmp.Or(j.Route.ChartAge, CurrentCharts), "route.chartAge")
	navicomputer, damage, shipErr := p.shipRows(&j.Ship)
	arrival, arrivalErr := rows.Lookup(p.Arrivals, plot.Arrival, "route.arrival")
	if err := fault.Join(ageErr, shipErr, arrivalErr); err != nil {
		return nil, err
	}
	influences = append(influences, age.from(FromChartAge))
	if j.Emergency {
		influences = append(influences, influence{cause{source: FromEmergency}, &p.Circumstances.Emergency})
	}
	influences = append(influences, navicomputer.from(FromNavicomputer), damage.from(FromDamage), arrival.from(FromArrival))
	return p.hyperdriveInfluence(influences, plot.HyperdriveClass), nil
}

// shipRows finds the pack's rows for the state of a ship's navicomputer and for its damage (AST-5).
func (p *Pack) shipRows(ship *Ship) (navicomputer, damage *Circumstance, err error) {
	navicomputer, navicomputerErr := rows.Lookup(p.Navicomputers, cmp.Or(ship.Navicomputer, Working), "ship.navicomputer")
	damage, damageErr := rows.Lookup(p.Damages, cmp.Or(ship.Damage, Unharmed), "ship.damage")
	return navicomputer, damage, fault.Join(navicomputerErr, damageErr)
}

// hyperdriveInfluence lists a hyperdrive if it is slow (AST-5).
func (p *Pack) hyperdriveInfluence(influences []influence, class float64) []influence {
	if class > p.Circumstances.SlowAboveClass {
		return append(influences, influence{cause{source: FromHyperdrive}, &p.Circumstances.SlowHyperdrive})
	}
	return influences
}

func (c *Circumstance) from(source Source) influence {
	return influence{cause{source, c.Name}, &c.Adds}
}

// capDifficulty trims the difficulty dice that circumstances would add past the pack's cap, if it has one (AST-5).
func (p *Pack) capDifficulty(b *builder, circumstances []influence) {
	most := p.Circumstances.MaxDifficulty
	if most == 0 {
		return
	}
	room := max(most-b.Pool[Difficulty], 0)
	for i, in := range circumstances {
		if in.Add[Difficulty] > room {
			trimmed := *in.Adjustment
			trimmed.Add[Difficulty] = room
			circumstances[i].Adjustment = &trimmed
			b.log.Note(ruleCircumstances, "difficulty.capped", explain.Term("source", sources[in.source].term), explain.Int("max", most))
		}
		room -= circumstances[i].Add[Difficulty]
	}
}
