package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// Maintenance is what happens to a ship between two jumps.
type Maintenance struct {
	Ship                                 Ship
	MinutesPassed, SystemStrainRecovered int
	RepairNavicomputer, RepairDamage     bool
}

// Maintain lets an upset wear off, and records the crew's repairs (AST-8).
func Maintain(m Maintenance, log *explain.Log) (Ship, error) {
	ship := m.Ship
	if m.RepairNavicomputer && ship.Navicomputer == Missing {
		return Ship{}, fault.Forbidden(ruleShip, "ship.nothing_to_repair")
	}
	ship.Upset.Minutes -= m.MinutesPassed
	switch {
	case ship.Upset.lasts():
		ship.Upset.note(log)
	case m.Ship.Upset.lasts():
		log.Note(ruleShip, "ship.upset_over")
		fallthrough
	default:
		ship.Upset = Upset{}
	}
	if m.SystemStrainRecovered > 0 {
		ship.SystemStrain = log.Figure(ruleShip, max(ship.SystemStrain-m.SystemStrainRecovered, 0), "ship.strain")
	}
	if m.RepairNavicomputer && ship.Navicomputer > Working {
		ship.Navicomputer = Working
		log.Note(ruleShip, "ship.navicomputer_repaired")
	}
	if m.RepairDamage && ship.Damage > Unharmed {
		ship.Damage = Unharmed
		log.Note(ruleShip, "ship.damage_repaired")
	}
	m.summarize(log)
	return ship, nil
}

// summarize says what the crew did. Others at the table read it, so it holds nothing of the ship's state.
func (m *Maintenance) summarize(log *explain.Log) {
	repairs := m.SystemStrainRecovered > 0 || m.RepairNavicomputer || m.RepairDamage
	time := explain.Minutes("time", m.MinutesPassed)
	switch {
	case repairs && m.MinutesPassed > 0:
		log.Conclude("maintenance.summary", m.Ship.name(), time)
	case repairs:
		log.Conclude("maintenance.repairs.summary", m.Ship.name())
	case m.MinutesPassed > 0:
		log.Conclude("maintenance.time.summary", m.Ship.name(), time)
	default:
		log.Conclude("maintenance.none.summary", m.Ship.name())
	}
}
