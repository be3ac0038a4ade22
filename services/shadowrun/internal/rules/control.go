package rules

import (
	"cmp"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

// Task is what a vehicle test is for. It names a row of [VehicleRules.Table].
type Task int

// The tasks.
const (
	Driving Task = iota
	Crash
	VehicleInitiative
	VehicleAttack
	MeleeDefense
	RangedDefense
	VehicleFullDefense
	VehicleResistance
	Infiltrating
	Maneuvering
	Perceiving
)

// Control is how a vehicle is controlled.
type Control int

// The kinds of control.
const (
	Manual Control = iota
	AugmentedReality
	Remote
	JumpedIn
	Autonomous
)

// VehicleRules holds the control table, and what control does to driving.
type VehicleRules struct {
	Table               map[Task]TaskRule
	Controls            map[Control]ControlRule
	CrashThreshold      int
	MinDrivingThreshold int
	IgnoreStun          bool
}

// TaskRule is one row of the control table.
type TaskRule struct {
	Name  explain.Name
	Cells [Autonomous + 1][]Rating
}

// ControlRule is what one kind of control does to a driving test.
type ControlRule struct {
	Name            explain.Name
	Dice, Threshold int
}

// VehicleTest is a test made with a vehicle.
type VehicleTest struct {
	Task      Task
	Control   Control
	Vehicle   *Vehicle
	Rigger    Rigger
	Runner    *Runner
	Threshold int // 0 for the pack's
	Modifiers []explain.Modifier
	Edge      EdgeUse
}

// Source is one rating in a pool.
type Source struct {
	Rating Rating
	Dice   int
}

// VehiclePool is the pool of a vehicle test.
type VehiclePool struct {
	Dice      int
	Sources   []Source
	Threshold int
}

// PlanVehicleTest works out a pool without rolling it (SR-9).
func (p *Pack) PlanVehicleTest(test VehicleTest, log *explain.Log) (VehiclePool, error) {
	test.Edge = NoEdge
	pool, _, err := p.buildVehicleTest(test, log)
	log.Conclude("vehicle.pool.summary", explain.Int("dice", pool.Dice), explain.Int("threshold", pool.Threshold))
	return pool, err
}

// RollVehicleTest rolls a driving test, a crash test or a cell of the control table (SR-9).
func (p *Pack) RollVehicleTest(test VehicleTest, roller *dice.Roller, log *explain.Log) (VehiclePool, TestResult, error) {
	pool, planned, err := p.buildVehicleTest(test, log)
	if err != nil {
		return pool, TestResult{}, err
	}
	result, err := p.resolveTest(&planned, roller, log)
	return pool, result, err
}

// VehicleTestOdds computes the odds of every roll of a vehicle test.
func (p *Pack) VehicleTestOdds(test VehicleTest, log *explain.Log) (TestOdds, error) {
	_, planned, err := p.buildVehicleTest(test, log)
	if err != nil {
		return TestOdds{}, err
	}
	calc := p.newCalculator()
	return calc.answer(calc.testQuery(planned), log)
}

// AdviseVehicleTest ranks the uses of Edge on a vehicle test.
func (p *Pack) AdviseVehicleTest(test VehicleTest, log *explain.Log) ([]Choice, error) {
	test.Edge = NoEdge
	_, planned, err := p.buildVehicleTest(test, log)
	if err != nil {
		return nil, err
	}
	calc := p.newCalculator()
	return calc.advise(calc.testQuery(planned), log)
}

func (p *Pack) buildVehicleTest(test VehicleTest, log *explain.Log) (pool VehiclePool, planned plannedTest, err error) {
	control, cell, err := p.cellOf(test, log)
	if err != nil {
		return pool, planned, err
	}
	for _, rating := range cell {
		pool.Sources = append(pool.Sources, Source{rating, test.rating(rating)})
	}
	drives, rated := test.Task == Driving || test.Task == Crash, 0
	on := p.occasionOf(test.Task)
	on.adjust = func() int {
		rated = p.addUp(pool.Sources, log)
		if !drives {
			return rated
		}
		return rated + log.Bonus(ruleVehicles, control.Dice, "vehicle.control", explain.Named("control", control.Name))
	}
	given := Pool{Modifiers: test.Modifiers, Runner: test.Runner, Edge: test.Edge, UnderStress: true}
	if planned.hand, err = p.build(given, on, log); err != nil {
		return pool, planned, err
	}
	pool.Dice, pool.Threshold = planned.hand.dice, cmp.Or(test.Threshold, p.Dice.DefaultThreshold)
	if test.Task == Crash {
		pool.Threshold = log.Figure(ruleVehicles, cmp.Or(test.Threshold, p.Vehicles.CrashThreshold), "vehicle.crash")
	}
	if drives && control.Threshold != 0 {
		eased := max(pool.Threshold+control.Threshold, p.Vehicles.MinDrivingThreshold)
		pool.Threshold = log.Figure(ruleVehicles, eased, "vehicle.threshold", explain.Named("control", control.Name))
	}
	planned.record.Threshold = pool.Threshold
	if test.Task == VehicleInitiative {
		wounds := p.condition(cmp.Or(test.Runner, &Runner{})).WoundModifier
		planned.record.Initiative = new(rated + log.Bonus(ruleInitiative, wounds, "initiative.wounds"))
	}
	return pool, planned, nil
}

// cellOf reads the control table (SR-9).
func (p *Pack) cellOf(test VehicleTest, log *explain.Log) (ControlRule, []Rating, error) {
	rowID := test.Task
	if rowID == Crash {
		rowID = Driving
	}
	task, taskErr := rows.Lookup(p.Vehicles.Table, rowID, "task")
	control, controlErr := rows.Lookup(p.Vehicles.Controls, test.Control, "control")
	if err := fault.Join(taskErr, controlErr); err != nil {
		return control, nil, err
	}
	cell, taskName, controlName := task.Cells[test.Control], explain.Named("task", task.Name), explain.Named("control", control.Name)
	switch {
	case len(cell) == 0:
		return control, nil, fault.Invalid("control", "vehicle.no_cell", taskName, controlName)
	case test.Control == Autonomous && (test.Runner != nil || test.Edge != NoEdge):
		return control, nil, fault.Forbidden(ruleVehicles, "vehicle.autonomous")
	case test.Task != VehicleResistance && test.Task != Crash && p.vehicleCondition(test.Vehicle).Health != Active:
		return control, nil, fault.Forbidden(ruleDamage, "vehicle.wrecked")
	}
	log.Note(ruleVehicles, "vehicle.cell", taskName, controlName)
	return control, cell, nil
}

func (p *Pack) occasionOf(task Task) occasion {
	switch task {
	case VehicleInitiative:
		return p.forInitiative("")
	case VehicleResistance: // The vehicle rolls, whatever state its rigger is in.
		return occasion{Purpose: dice.Purpose{Key: purposeResistance}, passive: true, ignoresWounds: true, ignoresSustained: true}
	default:
		return occasion{Purpose: dice.Purpose{Key: purposeTest}}
	}
}

// addUp sums a cell of the control table. A rigger defaults on a skill of 0 (SR-1).
func (p *Pack) addUp(sources []Source, log *explain.Log) int {
	size := 0
	for _, source := range sources {
		size += log.Figure(ruleVehicles, source.Dice, "vehicle.rating", explain.Term("rating", ratingTerms[source.Rating]))
		if source.Rating >= VehicleSkill && source.Dice == 0 {
			size += p.defaulting(log)
		}
	}
	return size
}
