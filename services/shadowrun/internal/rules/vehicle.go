package rules

import (
	"cmp"

	"github.com/paravent-rpg/paravent/internal/dice"
	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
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

// Rating is a figure that a vehicle's pool draws on.
type Rating int

// The ratings. Those from VehicleSkill on are a person's skills, which can be defaulted on.
const (
	VehicleBody Rating = iota
	VehicleArmor
	Handling
	Pilot
	Response
	Sensor
	Targeting
	DefenseAutosoft
	CovertOps
	Maneuver
	Clearsight
	Command
	MatrixInitiative
	RunnerInitiative
	RunnerReaction
	VehicleSkill
	Gunnery
	MeleeSkill
	Dodge
	Infiltration
	Perception
)

var ratingTerms = [...]string{
	VehicleBody: "rating.body", VehicleArmor: "rating.armor", Handling: "rating.handling", Pilot: "rating.pilot",
	Response: "rating.response", Sensor: "rating.sensor", Targeting: "rating.targeting", DefenseAutosoft: "rating.defense",
	CovertOps: "rating.covert_ops", Maneuver: "rating.maneuver", Clearsight: "rating.clearsight", Command: "rating.command",
	MatrixInitiative: "rating.matrix_initiative", RunnerInitiative: "rating.initiative", RunnerReaction: "rating.reaction",
	VehicleSkill: "rating.vehicle_skill", Gunnery: "rating.gunnery", MeleeSkill: "rating.melee_skill", Dodge: "rating.dodge",
	Infiltration: "rating.infiltration", Perception: "rating.perception",
}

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

// Vehicle is a vehicle's or a drone's sheet.
type Vehicle struct {
	Name                                                string
	Body, Armor, Handling                               int
	Pilot, Response, Sensor                             int
	Targeting, Defense, CovertOps, Maneuver, Clearsight int
	Damage                                              int
}

// Rigger is the skills and gear of whoever controls a vehicle.
type Rigger struct {
	VehicleSkill, Gunnery, MeleeSkill, Infiltration, Perception int
	Command, MatrixInitiative                                   int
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

// BuildVehiclePool works out a pool without rolling it (SR-9).
func (p *Pack) BuildVehiclePool(test VehicleTest, log *explain.Log) (VehiclePool, error) {
	test.Edge = NoEdge
	pool, _, err := p.planVehicleTest(test, log)
	log.Conclude("vehicle.pool.summary", explain.Int("dice", pool.Dice), explain.Int("threshold", pool.Threshold))
	return pool, err
}

// RollVehicleTest rolls a driving test, a crash test or a cell of the control table (SR-9).
func (p *Pack) RollVehicleTest(test VehicleTest, roller *dice.Roller, log *explain.Log) (VehiclePool, TestResult, error) {
	pool, planned, err := p.planVehicleTest(test, log)
	if err != nil {
		return pool, TestResult{}, err
	}
	result, err := p.resolveTest(&planned, roller, log)
	return pool, result, err
}

// VehicleTestOdds weighs every roll of a vehicle test.
func (p *Pack) VehicleTestOdds(test VehicleTest, log *explain.Log) (TestOdds, error) {
	_, planned, err := p.planVehicleTest(test, log)
	if err != nil {
		return TestOdds{}, err
	}
	s := p.newScale()
	return s.answer(s.testWager(planned), log)
}

// AdviseVehicleTest ranks the uses of Edge on a vehicle test.
func (p *Pack) AdviseVehicleTest(test VehicleTest, log *explain.Log) ([]Choice, error) {
	test.Edge = NoEdge
	_, planned, err := p.planVehicleTest(test, log)
	if err != nil {
		return nil, err
	}
	s := p.newScale()
	return s.advise(s.testWager(planned), log)
}

func (p *Pack) planVehicleTest(test VehicleTest, log *explain.Log) (pool VehiclePool, planned plannedTest, err error) {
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
	planned.stakes.Threshold = pool.Threshold
	if test.Task == VehicleInitiative {
		wounds := p.condition(cmp.Or(test.Runner, &Runner{})).WoundModifier
		planned.stakes.Initiative = new(rated + log.Bonus(ruleInitiative, wounds, "initiative.wounds"))
	}
	return pool, planned, nil
}

// cellOf reads the control table (SR-9).
func (p *Pack) cellOf(test VehicleTest, log *explain.Log) (ControlRule, []Rating, error) {
	rowID := test.Task
	if rowID == Crash {
		rowID = Driving
	}
	task, taskErr := fault.Row(p.Vehicles.Table, rowID, "task")
	control, controlErr := fault.Row(p.Vehicles.Controls, test.Control, "control")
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

func (t VehicleTest) rating(which Rating) int {
	v, rigger, runner := t.Vehicle, t.Rigger, cmp.Or(t.Runner, &Runner{})
	return [...]int{
		VehicleBody: v.Body, VehicleArmor: v.Armor, Handling: v.Handling, Pilot: v.Pilot, Response: v.Response, Sensor: v.Sensor,
		Targeting: v.Targeting, DefenseAutosoft: v.Defense, CovertOps: v.CovertOps, Maneuver: v.Maneuver, Clearsight: v.Clearsight,
		Command: rigger.Command, MatrixInitiative: rigger.MatrixInitiative,
		VehicleSkill: rigger.VehicleSkill, Gunnery: rigger.Gunnery, MeleeSkill: rigger.MeleeSkill,
		Infiltration: rigger.Infiltration, Perception: rigger.Perception,
		RunnerInitiative: runner.initiative(), RunnerReaction: runner.Attributes[Reaction], Dodge: runner.Dodge,
	}[which]
}

// vehicleCondition reads a vehicle's one track (SR-8).
func (p *Pack) vehicleCondition(v *Vehicle) Condition {
	c := Condition{Tracks: Boxes{Physical: p.track(v.Body)}}
	if v.Damage >= c.Tracks.Physical {
		c.Health = KnockedOut
	}
	return c
}

func (p *Pack) dent(v *Vehicle, boxes int) Condition {
	v.Damage = min(v.Damage+boxes, maxDamage)
	return p.vehicleCondition(v)
}
