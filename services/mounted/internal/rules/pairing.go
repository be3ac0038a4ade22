package rules

import "github.com/paravent-rpg/paravent/internal/rulekit/explain"

// PairingFigures holds the figures that a player writes down once.
type PairingFigures struct {
	MountOffense, MountChargingOffense int
	MountRiding, Riding                int
	Defense                            Defense
}

// Prepare works out the fixed figures of a pairing (MNT-2, MNT-3, MNT-4).
func (p *Pack) Prepare(pairing Pairing, log *explain.Log) (PairingFigures, error) {
	s, err := p.checkPairing(pairing, log)
	if err != nil {
		return PairingFigures{}, err
	}
	figures := PairingFigures{
		MountRiding:          s.mount.typeBonus,
		Riding:               s.riding(log),
		MountOffense:         s.mountOffense(false, nil),
		MountChargingOffense: s.mountOffense(true, log),
		Defense:              s.defense(log),
	}
	log.Conclude("sheet.summary", explain.Int("riding", figures.Riding),
		explain.Int("ob", figures.MountOffense), explain.Int("charging", figures.MountChargingOffense),
		explain.Int("db", figures.Defense.Bare), explain.Int("shielded", figures.Defense.Shielded))
	return figures, nil
}
