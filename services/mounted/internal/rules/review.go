package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// RiderFigures is what a rider brings to any mount.
type RiderFigures struct {
	Riding   int
	Defense  Defense
	Attacks  int
	CanShoot bool
}

// MountFigures is what a mount gives any rider.
type MountFigures struct {
	Riding                   int
	Offense, ChargingOffense int
	Defense, RiderDefense    int
}

// ReviewRider checks a rider alone, and works out their figures on a mount that adds nothing (MNT-2, MNT-4).
func (p *Pack) ReviewRider(rider Rider, log *explain.Log) (RiderFigures, error) {
	grip, err := p.gripOf(rider, log)
	if err != nil {
		return RiderFigures{}, err
	}
	s := checkedPairing{pack: p, rider: rider, grip: grip}
	figures := RiderFigures{Riding: s.riding(log), Defense: s.defense(log), Attacks: 1, CanShoot: !grip.Unarmed}
	if grip.TwoAttacks {
		figures.Attacks = 2
	}
	log.Conclude("rider.summary", rider.name(), explain.Int("riding", figures.Riding), explain.Int("db", figures.Defense.Shielded))
	return figures, nil
}

// ReviewMount checks a mount alone, and fills in the figures of its kind (MNT-2, MNT-3).
func (p *Pack) ReviewMount(mount Mount, log *explain.Log) (MountFigures, error) {
	bonuses, err := p.mountBonuses(mount, log)
	if err != nil {
		return MountFigures{}, fault.Under("mount", err)
	}
	s := checkedPairing{pack: p, mount: bonuses}
	figures := MountFigures{
		Riding:          bonuses.typeBonus,
		Offense:         s.mountOffense(false, nil),
		ChargingOffense: s.mountOffense(true, log),
		Defense:         bonuses.defensiveBonus,
		RiderDefense:    s.defense(nil).Bare,
	}
	log.Conclude("mount.summary", explain.NameOr("mount", mount.Name, "unnamed.mount"),
		explain.Int("type", figures.Riding), explain.Int("db", figures.Defense))
	return figures, nil
}

func (r Rider) name() explain.Arg { return explain.NameOr("rider", r.Name, "unnamed.rider") }
