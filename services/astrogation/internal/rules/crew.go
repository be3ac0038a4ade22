package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// CrewRules holds the figures of help, Destiny points, talents and upgrades.
type CrewRules struct {
	UnskilledHelpBoost                                       int
	DestinyUpgrades, MaxDestinyPoints                        int
	MapperSetback, MapperTimePercent                         int
	StarhopperDifficulty, StarhopperLeaves, StarhopperStrain int
	SurplusUpgradeAddsDie                                    bool
}

// Training is what a character brings to astrogation.
type Training struct{ Intellect, Astrogation int }

// Pilot is the character who plots a jump.
type Pilot struct {
	Training

	SheetID, Name    string
	GalaxyMapper     int
	MasterStarhopper bool
	Strain           int
}

// Help is a way to help the pilot.
type Help int

// The ways to help.
const (
	SuitableHelp Help = iota
	NoHelp
	SkilledHelp
	UnskilledHelp
)

// withSkilledHelp takes the better Intellect and the better skill of the two (AST-2).
func (t Training) withSkilledHelp(helper Training) Training {
	return Training{max(t.Intellect, helper.Intellect), max(t.Astrogation, helper.Astrogation)}
}

// help settles the help of a jump that leaves it open.
func (j *Jump) help() Help {
	switch {
	case j.Help != SuitableHelp:
		return j.Help
	case j.Helper == nil:
		return NoHelp
	case j.Pilot.withSkilledHelp(*j.Helper) != j.Pilot.Training:
		return SkilledHelp
	default:
		return UnskilledHelp
	}
}

func (p *Pack) checkCrew(j *Jump) error {
	switch {
	case j.Help == SkilledHelp && j.Helper == nil:
		return fault.Invalid("helper", "help.needs_helper")
	case max(j.DestinyPoints[Crew], j.DestinyPoints[GM]) > p.Crew.MaxDestinyPoints:
		return fault.Forbidden(rulePool, "destiny.too_many", explain.Int("max", p.Crew.MaxDestinyPoints))
	case j.UseMasterStarhopper && !j.Pilot.MasterStarhopper:
		return fault.Forbidden(rulePool, "starhopper.not_learned")
	}
	return nil
}

// pool has as many dice as the higher of Intellect and skill. The lower is how many of them are proficiency dice (AST-2).
func (t Training) pool() Pool {
	proficiency := min(t.Intellect, t.Astrogation)
	return Pool{Proficiency: proficiency, Ability: max(t.Intellect, t.Astrogation) - proficiency}
}

// addPilotDice starts the pool with the pilot's dice, improved by any skilled help (AST-2).
func (b *builder) addPilotDice(j *Jump) {
	training := j.Pilot.Training
	key := "pilot.alone"
	if j.help() == SkilledHelp {
		training = training.withSkilledHelp(*j.Helper)
		key = "pilot.helped"
	}
	pool := training.pool()
	b.log.Note(rulePool, key, explain.Int("intellect", training.Intellect), explain.Int("skill", training.Astrogation),
		explain.Int("proficiency", pool[Proficiency]), explain.Int("ability", pool[Ability]))
	b.apply(cause{source: FromPilot}, pool)
}

// crewInfluences lists unskilled help and each side's Destiny points (AST-2).
func (p *Pack) crewInfluences(influences []influence, j *Jump) []influence {
	if j.help() == UnskilledHelp {
		help := &Adjustment{Add: Pool{Boost: p.Crew.UnskilledHelpBoost}}
		influences = append(influences, influence{cause{source: FromUnskilledHelp}, help})
	}
	for side, source := range [Sides]Source{Crew: FromCrewDestiny, GM: FromGMDestiny} {
		if points := j.DestinyPoints[side]; points > 0 {
			destiny := new(Adjustment)
			destiny.Upgrades[side] = points * p.Crew.DestinyUpgrades
			influences = append(influences, influence{cause{source: source}, destiny})
		}
	}
	return influences
}

// useTalents removes dice once all else is done, and returns the strain that it costs (AST-2).
func (p *Pack) useTalents(b *builder, j *Jump) (strain int) {
	b.remove(cause{source: FromGalaxyMapper}, Pool{Setback: j.Pilot.GalaxyMapper * p.Crew.MapperSetback})
	if !j.UseMasterStarhopper {
		return 0
	}
	spare := b.Pool[Difficulty] + b.Pool[Challenge] - p.Crew.StarhopperLeaves
	removed := min(p.Crew.StarhopperDifficulty, b.Pool[Difficulty], spare)
	if removed <= 0 {
		b.log.Note(rulePool, "starhopper.no_die")
		return 0
	}
	b.remove(cause{source: FromMasterStarhopper}, Pool{Difficulty: removed})
	return b.log.Bonus(rulePool, p.Crew.StarhopperStrain, "starhopper.strain")
}
