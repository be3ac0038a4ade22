package rules

import "github.com/paravent-rpg/paravent/internal/rulekit/explain"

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
