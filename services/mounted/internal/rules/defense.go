package rules

import "github.com/paravent-rpg/paravent/internal/explain"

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
func (s saddle) defense(log *explain.Log) Defense {
	rules := s.pack.Defense
	quickness := rules.QuicknessMultiplier * s.rider.QuicknessBonus
	mount := s.pack.D100.Round(s.mount.defensiveBonus*rules.MountPercent, wholePercent)
	bare := log.Figure(ruleDefense, quickness+mount, "defense", explain.Int("quickness", quickness), explain.Int("mount", mount))
	bare += countOrLeaveOut(log, ruleDefense, s.rider.AdrenalDefense, rules.AdrenalDefenseCounts, "extra.adrenal_defense")
	bare += countOrLeaveOut(log, ruleDefense, -s.rider.ArmorQuicknessPenalty, rules.ArmorPenaltyCounts, "extra.armor_quickness")
	shield := countOrLeaveOut(log, ruleDefense, s.rider.ShieldBonus, s.grip.ShieldCounts, "extra.shield")
	return Defense{Bare: bare, Shielded: bare + shield}
}

// countOrLeaveOut returns a figure of the sheet if it counts, and says so either way.
func countOrLeaveOut(log *explain.Log, rule explain.Rule, figure int, counts bool, what string) int {
	if counts {
		return log.Bonus(rule, figure, "extra.counted", explain.Term("what", what))
	}
	if figure != 0 {
		log.Note(rule, "extra.left_out", explain.Term("what", what))
	}
	return 0
}
