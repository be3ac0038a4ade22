package rules

import (
	"cmp"

	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// Vehicle is a vehicle's or a drone's sheet.
type Vehicle struct {
	Name, SheetID                                       string
	Body, Armor, Handling                               int
	Pilot, Response, Sensor                             int
	Targeting, Defense, CovertOps, Maneuver, Clearsight int
	Damage                                              int
	Weapons                                             []Weapon
	Skill                                               string // that drives it
}

// Rigger is the skills and gear of whoever controls a vehicle.
type Rigger struct {
	VehicleSkill, Gunnery, MeleeSkill, Infiltration, Perception int
	Command, MatrixInitiative                                   int
}

// Rating is a figure that a vehicle's pool draws on.
type Rating int

// The ratings.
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

func (v *Vehicle) party() Party {
	if v == nil {
		return Party{}
	}
	return Party{Name: v.Name, SheetID: v.SheetID}
}

// sameAs tells whether two sheets show one vehicle in one state.
func (v *Vehicle) sameAs(other *Vehicle) bool {
	return v.party() == other.party() && v.Body == other.Body && v.Armor == other.Armor &&
		v.Response == other.Response && v.Damage == other.Damage
}

// vehicleCondition reads a vehicle's one track (SR-8).
func (p *Pack) vehicleCondition(v *Vehicle) Condition {
	c := Condition{Tracks: Boxes{Physical: p.track(v.Body)}}
	if v.Damage >= c.Tracks.Physical {
		c.Health = KnockedOut
	}
	return c
}

// Source is one rating in a pool.
type Source struct {
	Rating Rating
	Dice   int // with a skill's bonus and specialization

	defaulted bool
}

// source reads one rating from the vehicle, the rigger's figures or the runner's sheet (SR-9, SR-11).
func (p *Pack) source(test *VehicleTest, which Rating) (Source, error) {
	v, rigger := test.Vehicle, test.Rigger
	runner := cmp.Or(test.Runner, &Runner{})
	source := Source{Rating: which}
	var err error
	switch which {
	case Command:
		source.Dice, err = agreed("rigger.command", rigger.Command, runner.Command)
	case MatrixInitiative:
		source.Dice, err = agreed("rigger.matrixInitiative", rigger.MatrixInitiative, runner.MatrixInitiative)
	case Dodge:
		source.Dice = p.dodgeDice(runner)
		source.defaulted = source.Dice == 0 && p.Vehicles.DodgeDefaults
	case VehicleSkill:
		if rigger.VehicleSkill == 0 && (v.Skill != "" || len(runner.Skills) > 0) {
			err = p.checkVehicleSkill(v, runner)
		}
		err = cmp.Or(err, p.readSkill(&source, test, v.Skill, "rigger.vehicleSkill", rigger.VehicleSkill))
	case Gunnery:
		err = p.readSkill(&source, test, p.SkillUses.Gunnery, "rigger.gunnery", rigger.Gunnery)
	case MeleeSkill:
		err = p.readSkill(&source, test, p.bestMeleeSkill(runner), "rigger.meleeSkill", rigger.MeleeSkill)
	case Infiltration:
		err = p.readSkill(&source, test, p.SkillUses.Infiltration, "rigger.infiltration", rigger.Infiltration)
	case Perception:
		err = p.readSkill(&source, test, p.SkillUses.Perception, "rigger.perception", rigger.Perception)
	default:
		source.Dice = [...]int{
			VehicleBody: v.Body, VehicleArmor: v.Armor, Handling: v.Handling, Pilot: v.Pilot, Response: v.Response, Sensor: v.Sensor,
			Targeting: v.Targeting, DefenseAutosoft: v.Defense, CovertOps: v.CovertOps, Maneuver: v.Maneuver, Clearsight: v.Clearsight,
			RunnerInitiative: runner.initiative(), RunnerReaction: runner.Attributes[Reaction],
		}[which]
	}
	return source, err
}

// checkVehicleSkill refuses to guess which of a runner's skills drives a vehicle.
func (p *Pack) checkVehicleSkill(v *Vehicle, runner *Runner) error {
	if spelling.IsBlank(v.Skill) {
		return fault.Invalid("vehicle.skill", "vehicle.skill_needed")
	}
	_, err := p.requireSkill(runner, "vehicle.skill", v.Skill)
	return err
}

// readSkill fills in a source from a skill of the controller, whose rating the request may give in a field.
func (p *Pack) readSkill(source *Source, test *VehicleTest, name, field string, given int) error {
	ratings, err := p.ratingsFor(cmp.Or(test.Runner, &Runner{}), name, NoAttribute, field, given, test.Specialized)
	if err != nil {
		return err
	}
	if ratings.Skill == 0 && ratings.DefaultingForbidden {
		return fault.Forbidden(ruleTests, "pool.defaulting_forbidden")
	}
	source.Dice = ratings.Skill + ratings.bonus
	source.defaulted = ratings.Skill == 0
	if ratings.Specialized {
		source.Dice += p.SkillUses.SpecializationDice
	}
	return nil
}
