package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// Kind is a sort of mount that the pack knows.
type Kind struct {
	rows.Entry

	TypeBonus      int
	DefensiveBonus int
}

// Mount is a mount as a caller gives it: by kind, by figures, or by a kind with some figures replaced.
type Mount struct {
	Name           string
	Kind           string
	TypeBonus      *int
	SizeBonus      int
	DefensiveBonus *int
}

type mountBonuses struct{ typeBonus, sizeBonus, defensiveBonus int }

// mountBonuses settles a mount's type, size and DB (MNT-3).
func (p *Pack) mountBonuses(mount Mount, log *explain.Log) (mountBonuses, error) {
	figures := mountBonuses{sizeBonus: mount.SizeBonus}
	if !spelling.IsBlank(mount.Kind) {
		kind, err := p.Kinds.Required("kind", mount.Kind)
		if err != nil {
			return figures, err
		}
		figures.typeBonus = kind.TypeBonus
		figures.defensiveBonus = kind.DefensiveBonus
		log.Note(ruleMount, "mount.kind",
			explain.Named("kind", kind.Name), explain.Int("type", kind.TypeBonus), explain.Int("db", kind.DefensiveBonus))
	}
	if mount.DefensiveBonus != nil {
		figures.defensiveBonus = *mount.DefensiveBonus
	}
	var typeErr error
	if mount.TypeBonus != nil {
		figures.typeBonus = *mount.TypeBonus
		typeErr = p.TypeBonus.Check("typeBonus", figures.typeBonus)
	}
	return figures, fault.Join(typeErr, p.SizeBonus.Check("sizeBonus", figures.sizeBonus))
}

// mountOffense is what the mount adds to melee OB: its type, and in a charge its size (MNT-3).
func (s checkedPairing) mountOffense(charging bool, log *explain.Log) int {
	bonus := log.Bonus(ruleMount, s.mount.typeBonus, "mount.type")
	switch {
	case charging || s.pack.Saddle.SizeAlwaysCounts:
		bonus += log.Bonus(ruleMount, s.mount.sizeBonus, "mount.size")
	case s.mount.sizeBonus != 0:
		leaveOut(log, ruleMount, "extra.size")
	}
	return bonus
}
