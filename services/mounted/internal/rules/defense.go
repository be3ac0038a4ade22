package rules

import "github.com/paravent-rpg/paravent/internal/rulekit/explain"

// DefenseRules says what makes up DB in the saddle.
type DefenseRules struct {
	QuicknessMultiplier  int
	MountPercent         int
	AdrenalDefenseCounts bool
	ArmorPenaltyCounts   bool
}

// Defense is a rider's DB, without and with the shield.
type Defense struct{ Bare, Shielded int }

// defense is Quickness and a part of the mount's DB, and the shield in a grip that holds it (MNT-2).
func (s checkedPairing) defense(log *explain.Log) Defense {
	rules := s.pack.Defense
	quickness := rules.QuicknessMultiplier * s.rider.QuicknessBonus
	mount := s.pack.D100.Round(s.mount.defensiveBonus*rules.MountPercent, wholePercent)
	bare := quickness + mount
	shield := 0
	fromQuickness := explain.Int("quickness", quickness)
	fromMount := explain.Int("mount", mount)
	if s.grip.ShieldCounts && s.rider.ShieldBonus != 0 {
		shield = s.rider.ShieldBonus
		log.Figure(ruleDefense, bare, "defense.shielded", fromQuickness, fromMount, explain.Int("shield", shield))
	} else {
		log.Figure(ruleDefense, bare, "defense", fromQuickness, fromMount)
	}
	if shield != s.rider.ShieldBonus {
		leaveOut(log, ruleDefense, "extra.shield")
	}
	bare += countOrLeaveOut(log, ruleDefense, s.rider.AdrenalDefense, rules.AdrenalDefenseCounts, "extra.adrenal_defense")
	bare += countOrLeaveOut(log, ruleDefense, -s.rider.ArmorQuicknessPenalty, rules.ArmorPenaltyCounts, "extra.armor_quickness")
	return Defense{Bare: bare, Shielded: bare + shield}
}
