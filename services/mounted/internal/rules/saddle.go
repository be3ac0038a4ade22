package rules

import (
	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
)

// GripID names a row of [Pack.Grips].
type GripID int

// Grip is what the hands hold (MNT-4).
type Grip struct {
	Name           explain.Name
	Riding         int
	OffensiveBonus int
	ShieldCounts   bool
	TwoAttacks     bool
	Unarmed        bool
}

// Rider is a character's sheet. Its penalties are sizes, never negative.
type Rider struct {
	OffensiveBonus         int
	SecondOffensiveBonus   *int
	Riding                 int
	QuicknessBonus         int
	ShieldBonus            int
	Grip                   GripID
	AdrenalDefense         int
	ArmorManeuverPenalty   int
	ArmorQuicknessPenalty  int
	MartialArtsExtraAttack bool
}

// Pairing is a rider and their mount.
type Pairing struct {
	Rider Rider
	Mount Mount
}

// saddle is a pairing that has been checked against the pack.
type saddle struct {
	pack  *Pack
	rider Rider
	grip  Grip
	mount mountFigures
}

func (p *Pack) saddleUp(pairing Pairing, log *explain.Log) (saddle, error) {
	grip, gripErr := fault.Row(p.Grips, pairing.Rider.Grip, "rider.grip")
	mount, mountErr := p.figures(pairing.Mount, log)
	if pairing.Rider.MartialArtsExtraAttack {
		log.Note(ruleHands, "extra.left_out", explain.Term("what", "extra.martial_arts"))
	}
	return saddle{pack: p, rider: pairing.Rider, grip: grip, mount: mount}, fault.Join(gripErr, fault.Under("mount", mountErr))
}

// riding is the part of the riding roll that stays from round to round (MNT-3, MNT-4).
func (s saddle) riding(log *explain.Log) int {
	return log.Figure(ruleManeuver, s.rider.Riding, "riding.skill") +
		log.Bonus(ruleMount, s.mount.typeBonus, "mount.riding") +
		log.Bonus(ruleHands, s.grip.Riding, "grip.riding", explain.Named("grip", s.grip.Name)) +
		countOrLeaveOut(log, ruleHands, -s.rider.ArmorManeuverPenalty, s.pack.ArmorHindersRiding, "extra.armor_maneuver")
}

// Sheet holds the figures that a player writes down once.
type Sheet struct {
	MountOffense, MountChargingOffense int
	MountRiding, Riding                int
	Defense                            Defense
}

// Prepare works out the fixed figures of a pairing (MNT-2, MNT-3, MNT-4).
func (p *Pack) Prepare(pairing Pairing, log *explain.Log) (Sheet, error) {
	s, err := p.saddleUp(pairing, log)
	if err != nil {
		return Sheet{}, err
	}
	sheet := Sheet{
		MountRiding:          s.mount.typeBonus,
		Riding:               s.riding(log),
		MountOffense:         s.mountOffense(false, nil),
		MountChargingOffense: s.mountOffense(true, log),
		Defense:              s.defense(log),
	}
	log.Conclude("sheet.summary", explain.Int("riding", sheet.Riding),
		explain.Int("ob", sheet.MountOffense), explain.Int("charging", sheet.MountChargingOffense),
		explain.Int("db", sheet.Defense.Bare), explain.Int("shielded", sheet.Defense.Shielded))
	return sheet, nil
}
