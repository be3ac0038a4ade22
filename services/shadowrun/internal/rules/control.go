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
	NoControl Control = iota
	Manual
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
	DodgeDefaults       bool
	DronePasses         int
	AttackAction        string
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
	Actor

	Task        Task
	Rigger      Rigger
	Specialized bool
	Threshold   int // 0 for the pack's
	Modifiers   []explain.Modifier
	Edge        EdgeUse
}

// VehiclePool is the pool of a vehicle test.
type VehiclePool struct {
	Dice      int
	Sources   []Source
	Threshold int
}

// PlanVehicleTest works out a pool without rolling it (SR-9).
func (p *Pack) PlanVehicleTest(test *VehicleTest, log *explain.Log) (VehiclePool, error) {
	test.Edge = NoEdge
	pool, _, err := p.planVehicleTest(test, log)
	log.Conclude("vehicle.pool.summary", explain.Int("dice", pool.Dice), explain.Int("threshold", pool.Threshold))
	return pool, err
}

// RollVehicleTest rolls a driving test, a crash test or a cell of the control table (SR-9).
func (p *Pack) RollVehicleTest(test *VehicleTest, roller *dice.Roller, log *explain.Log) (VehiclePool, TestResult, error) {
	pool, planned, err := p.planVehicleTest(test, log)
	if err != nil {
		return pool, TestResult{}, err
	}
	result, err := p.resolveTest(&planned, roller, log)
	p.updateActing(test.Combat)
	return pool, result, err
}

// VehicleTestOdds computes the odds of every roll of a vehicle test.
func (p *Pack) VehicleTestOdds(test *VehicleTest, log *explain.Log) (TestOdds, error) {
	_, planned, err := p.planVehicleTest(test, log)
	if err != nil {
		return TestOdds{}, err
	}
	calc := p.newCalculator()
	return calc.answer(calc.testQuery(planned), log)
}

// AdviseVehicleTest ranks the uses of Edge on a vehicle test.
func (p *Pack) AdviseVehicleTest(test *VehicleTest, log *explain.Log) ([]Choice, error) {
	test.Edge = NoEdge
	_, planned, err := p.planVehicleTest(test, log)
	if err != nil {
		return nil, err
	}
	calc := p.newCalculator()
	return calc.advise(calc.testQuery(planned), log)
}

// planVehicleTest finds a test's vehicle and controller in its combat, and builds its pool.
func (p *Pack) planVehicleTest(test *VehicleTest, log *explain.Log) (VehiclePool, plannedTest, error) {
	u, err := p.findAndAct(test.Actor, log)
	if err != nil {
		return VehiclePool{}, plannedTest{}, err
	}
	if u.Vehicle == nil {
		return VehiclePool{}, plannedTest{}, fault.Invalid("vehicle", "field.required")
	}
	test.Unit = u
	if test.Combat == nil {
		test.Control = cmp.Or(test.Control, Manual) // The figures of a rigger may come with no runner.
	}
	return p.buildVehicleTest(test, log)
}

func (p *Pack) buildVehicleTest(test *VehicleTest, log *explain.Log) (pool VehiclePool, planned plannedTest, err error) {
	pool.Sources, err = p.cellOf(test, log)
	if err != nil {
		return pool, planned, err
	}
	control := p.Vehicles.Controls[test.control()]
	drives := test.Task == Driving || test.Task == Crash
	on := p.occasionOf(test.Task)
	on.adjust = func() int {
		size := p.addUp(pool.Sources, log)
		if drives {
			size += log.Bonus(ruleVehicles, control.Dice, "vehicle.control", explain.Named("control", control.Name))
		}
		return size
	}
	planned.hand, err = p.build(Pool{Modifiers: test.Modifiers, Runner: test.Runner, Edge: test.Edge, UnderStress: true}, on, log)
	if err != nil {
		return pool, planned, err
	}
	pool.Dice = planned.hand.dice
	pool.Threshold = cmp.Or(test.Threshold, p.Dice.DefaultThreshold)
	if test.Task == Crash {
		pool.Threshold = log.Figure(ruleVehicles, cmp.Or(test.Threshold, p.Vehicles.CrashThreshold), "vehicle.crash")
	}
	if drives && control.Threshold != 0 {
		eased := max(pool.Threshold+control.Threshold, p.Vehicles.MinDrivingThreshold)
		pool.Threshold = log.Figure(ruleVehicles, eased, "vehicle.threshold", explain.Named("control", control.Name))
	}
	planned.record.Threshold = pool.Threshold
	planned.record.Heading = headingOf(test.Unit, Unit{}, p.Vehicles.Table[test.row()].Name)
	if test.Task == VehicleInitiative {
		wounds := p.condition(cmp.Or(test.Runner, &Runner{})).WoundModifier
		planned.record.Initiative = new(p.addUp(pool.Sources, nil) + log.Bonus(ruleInitiative, wounds, "initiative.wounds"))
	}
	return pool, planned, nil
}

// row is the test's row of the control table. A crash test is a driving test.
func (t *VehicleTest) row() Task {
	if t.Task == Crash {
		return Driving
	}
	return t.Task
}

// sourcesOf reads a test's cell of the control table (SR-9).
func (p *Pack) sourcesOf(test *VehicleTest) ([]Source, error) {
	task, taskErr := rows.Lookup(p.Vehicles.Table, test.row(), "task")
	control, controlErr := rows.Lookup(p.Vehicles.Controls, test.control(), "control")
	if err := fault.Join(taskErr, controlErr); err != nil {
		return nil, err
	}
	cell := task.Cells[test.control()]
	if len(cell) == 0 {
		return nil, fault.Invalid("control", "vehicle.no_cell", explain.Named("task", task.Name), explain.Named("control", control.Name))
	}
	sources := make([]Source, len(cell))
	for i, rating := range cell {
		var err error
		sources[i], err = p.source(test, rating)
		if err != nil {
			return nil, err
		}
	}
	return sources, nil
}

// cellOf is [Pack.sourcesOf] for a test that is about to be made, which a wreck cannot (SR-9).
func (p *Pack) cellOf(test *VehicleTest, log *explain.Log) ([]Source, error) {
	sources, err := p.sourcesOf(test)
	switch {
	case err != nil:
		return nil, err
	case test.control() == Autonomous && (test.Runner != nil || test.Edge != NoEdge):
		return nil, fault.Forbidden(ruleVehicles, "vehicle.autonomous")
	case test.Task != VehicleResistance && test.Task != Crash && p.vehicleCondition(test.Vehicle).Health != Active:
		return nil, fault.Forbidden(ruleDamage, "vehicle.wrecked")
	}
	log.Note(ruleVehicles, "vehicle.cell",
		explain.Named("task", p.Vehicles.Table[test.row()].Name), explain.Named("control", p.Vehicles.Controls[test.control()].Name))
	return sources, nil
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
		if source.defaulted {
			size += p.defaulting(log)
		}
	}
	return size
}
