package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// GainLevel raises a caster by one level, which starts the count of new spells again (MAG-3).
func (p *Pack) GainLevel(caster Caster, log *explain.Log) (Update, error) {
	s, err := p.read(caster)
	if err != nil {
		return Update{}, err
	}
	caster.Level++
	if caster.Level > maxLevel {
		return Update{}, fault.Invalid("caster.level", "sheet.at_limit", explain.Int("max", maxLevel))
	}
	if caster.BaseSpellBonus != nil {
		caster.BaseSpellBonus = new(*caster.BaseSpellBonus + s.bonusPerLevel())
		if *caster.BaseSpellBonus > maxBaseSpellBonus {
			return Update{}, fault.Invalid("caster.baseSpellBonus", "sheet.at_limit", explain.Int("max", maxBaseSpellBonus))
		}
	}
	log.Figure(ruleCap, caster.Level, "level.gained")
	log.Conclude("level.summary", caster.name())
	return p.update(caster, log)
}

// spellCap is the most new spells in one level (MAG-3).
func (s *sheet) spellCap(log *explain.Log) int {
	points := s.spellListPoints()
	most := log.Figure(ruleCap, s.pack.SpellCaps.at(points), "cap.by_points", explain.Int("points", points))
	return max(most+log.Bonus(ruleCap, s.SpellCapModifier, "cap.modifier"), 0)
}

// newSpells counts the spells of this level that count against the cap (MAG-3).
func (s *sheet) newSpells() int {
	count := 0
	for _, known := range s.Spells {
		if known.LearnedAtLevel != nil && *known.LearnedAtLevel == s.Level && s.pack.Study.isCapped(known.Granted) {
			count++
		}
	}
	return count
}

// checkCap refuses one more new spell at the cap (MAG-3).
func (s *sheet) checkCap(log *explain.Log) error {
	if most := s.spellCap(log); s.newSpells() >= most {
		return fault.Forbidden(ruleCap, "cap.reached", explain.Int("cap", most), explain.Int("level", s.Level))
	}
	return nil
}
