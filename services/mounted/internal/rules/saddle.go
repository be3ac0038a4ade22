package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// SaddleRules says what counts in the saddle.
type SaddleRules struct {
	PositionAffectsFoe       bool
	SizeAlwaysCounts         bool
	ArmorHindersRiding       bool
	MartialArtsAttackAllowed bool
	BonusesAreScaled         bool
	ShotNeedsRiding          bool
}

// Rider is a character's sheet. Its penalties are positive numbers.
type Rider struct {
	Name                   string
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

// checkedPairing is a pairing that has been checked against the pack.
type checkedPairing struct {
	pack  *Pack
	rider Rider
	grip  Grip
	mount mountBonuses
}

func (p *Pack) checkPairing(pairing Pairing, log *explain.Log) (checkedPairing, error) {
	grip, gripErr := p.gripOf(pairing.Rider, log)
	mount, mountErr := p.mountBonuses(pairing.Mount, log)
	return checkedPairing{pack: p, rider: pairing.Rider, grip: grip, mount: mount}, fault.Join(gripErr, fault.Under("mount", mountErr))
}

// riding is the part of the riding roll that stays from round to round (MNT-3, MNT-4).
// The caller logs the mount's type bonus, since in melee one step covers both riding and OB.
func (s checkedPairing) riding(log *explain.Log) int {
	return s.mount.typeBonus +
		log.Bonus(ruleManeuver, s.rider.Riding, "riding.skill") +
		log.Bonus(ruleHands, s.grip.Riding, "grip.riding", explain.Named("grip", s.grip.Name)) +
		countOrLeaveOut(log, ruleHands, -s.rider.ArmorManeuverPenalty, s.pack.Saddle.ArmorHindersRiding, "extra.armor_maneuver")
}

// countOrLeaveOut returns a figure of the sheet if it counts, and says so either way.
func countOrLeaveOut(log *explain.Log, rule explain.Rule, figure int, counts bool, what string) int {
	if counts {
		return log.Bonus(rule, figure, "extra.counted", explain.Term("what", what))
	}
	if figure != 0 {
		leaveOut(log, rule, what)
	}
	return 0
}

// leaveOut says that something which the caller gave does not count.
func leaveOut(log *explain.Log, rule explain.Rule, what string) {
	log.Note(rule, "extra.left_out", explain.Term("what", what))
}
