package rules

import "cmp"

// Vehicle is a vehicle's or a drone's sheet.
type Vehicle struct {
	Name, SheetID                                       string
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
