package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// Sitting is hours spent on one study.
type Sitting struct {
	Caster    Caster
	SpellName string // blank for the caster's only study
	Hours     int
}

// Progress is where a sitting leaves a study.
type Progress struct {
	Update

	Learned                bool
	HoursLeft, HoursUnused int
}

// AdvanceStudy adds a sitting's hours, and learns the spell once they reach the need (MAG-4).
func (p *Pack) AdvanceStudy(sitting Sitting, log *explain.Log) (Progress, error) {
	s, err := p.read(sitting.Caster)
	if err != nil {
		return Progress{}, err
	}
	index, err := s.findStudy(sitting.SpellName)
	if err != nil {
		return Progress{}, err
	}
	study := s.Studies[index]
	study.HoursDone = log.Figure(ruleStudy, study.HoursDone+sitting.Hours, "sitting.hours",
		explain.Int("before", study.HoursDone), explain.Int("hours", sitting.Hours), explain.Int("needed", study.HoursNeeded))
	if study.HoursDone >= study.HoursNeeded {
		return s.finish(index, study.HoursDone-study.HoursNeeded, log)
	}
	caster := sitting.Caster
	remaining := study.HoursNeeded - study.HoursDone
	caster.Studies = slices.Clone(caster.Studies)
	caster.Studies[index] = study
	log.Conclude("sitting.summary", caster.name(), p.spellName(study.Spell.Name), explain.Int("hours", sitting.Hours))
	update, err := p.update(caster, nil)
	return Progress{Update: update, HoursLeft: remaining}, err
}

func (s *sheet) findStudy(name string) (int, error) {
	key := s.pack.spellKey(name)
	if index, found := s.studied[key]; found {
		return index, nil
	}
	if _, learned := s.known[key]; learned {
		return 0, fault.Forbidden(ruleStudy, "study.already_learned", s.pack.spellName(name))
	}
	switch {
	case len(s.Studies) == 0:
		return 0, fault.Forbidden(ruleStudy, "study.none_begun")
	case key != "":
		return 0, fault.Invalid("spellName", "study.unknown", clipped("got", name), nearest(name, s.spellNames()[len(s.Spells):]))
	case len(s.Studies) > 1:
		return 0, fault.Invalid("spellName", "study.several", explain.Int("count", len(s.Studies)))
	default:
		return 0, nil
	}
}

// finish takes a study that has all its hours off the sheet, and learns its spell (MAG-4).
func (s *sheet) finish(index, hoursUnused int, log *explain.Log) (Progress, error) {
	caster := s.Caster
	study := s.Studies[index]
	caster.Studies = slices.Delete(slices.Clone(caster.Studies), index, index+1)
	if !s.pack.Study.isCapped(study.Granted) {
		log.Note(ruleStudy, "grant.skips_cap")
	}
	update, err := s.learn(study, caster, log)
	if name := s.pack.spellName(study.Spell.Name); hoursUnused == 0 {
		log.Conclude("learned.summary", caster.name(), name)
	} else {
		log.Conclude("learned.early.summary", caster.name(), name, explain.Int("over", hoursUnused))
	}
	return Progress{Update: update, Learned: true, HoursUnused: hoursUnused}, err
}

// learn gives the caster the spell of a study, if the level's cap allows (MAG-3).
func (s *sheet) learn(study Study, caster Caster, log *explain.Log) (Update, error) {
	if s.pack.Study.isCapped(study.Granted) {
		if err := s.checkCap(log); err != nil {
			return Update{}, err
		}
		log.Figure(ruleCap, s.newSpells()+1, "cap.count", explain.Int("level", s.Level))
	}
	known := KnownSpell{Spell: study.Spell, LearnedAtLevel: new(s.Level), Granted: study.Granted}
	caster.Spells = append(slices.Clip(caster.Spells), known)
	loss := s.powerLoss(study.Spell, "power.lost", log)
	caster.PowerPoints = loss.limit(caster.PowerPoints)
	update, err := s.pack.update(caster, nil)
	update.PowerLoss = loss
	return update, err
}
