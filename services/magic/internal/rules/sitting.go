package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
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

	Learned                       bool
	HoursRemaining, HoursLeftOver int
}

// AdvanceStudy adds a sitting's hours, and learns the spell once they reach the need (MAG-4).
func (p *Pack) AdvanceStudy(sitting Sitting, log *explain.Log) (Progress, error) {
	s, err := p.read(sitting.Caster)
	if err != nil {
		return Progress{}, err
	}
	place, err := s.placeOfStudy(sitting.SpellName)
	if err != nil {
		return Progress{}, err
	}
	study := s.Studies[place]
	study.HoursDone = log.Figure(ruleStudy, study.HoursDone+sitting.Hours, "sitting.hours",
		explain.Int("before", study.HoursDone), explain.Int("hours", sitting.Hours), explain.Int("needed", study.HoursNeeded))
	if study.HoursDone >= study.HoursNeeded {
		return s.learn(place, study.HoursDone-study.HoursNeeded, log)
	}
	caster, remaining := sitting.Caster, study.HoursNeeded-study.HoursDone
	caster.Studies = slices.Clone(caster.Studies)
	caster.Studies[place] = study
	log.Conclude("sitting.summary", p.spellName(study.Spell.Name), explain.Int("done", study.HoursDone), explain.Int("remaining", remaining))
	update, err := p.update(caster, nil)
	return Progress{Update: update, HoursRemaining: remaining}, err
}

func (s *sheet) placeOfStudy(name string) (int, error) {
	key := s.pack.spellKey(name)
	if place, found := s.studied[key]; found {
		return place, nil
	}
	if _, learned := s.known[key]; learned {
		return 0, fault.Forbidden(ruleStudy, "study.already_learned", s.pack.spellName(name))
	}
	switch {
	case len(s.Studies) == 0:
		return 0, fault.Forbidden(ruleStudy, "study.none_begun")
	case key != "":
		return 0, fault.Invalid("spellName", "study.unknown", quote("got", name), nearest(name, s.spellNames()[len(s.Spells):]))
	case len(s.Studies) > 1:
		return 0, fault.Invalid("spellName", "study.several", explain.Int("count", len(s.Studies)))
	default:
		return 0, nil
	}
}

// learn turns a finished study into a known spell, if the level's cap allows (MAG-3, MAG-4).
func (s *sheet) learn(place, hoursLeftOver int, log *explain.Log) (Progress, error) {
	caster, study := s.Caster, s.Studies[place]
	if s.pack.Study.isCapped(study.Granted) {
		if err := s.checkCap(log); err != nil {
			return Progress{}, err
		}
		log.Figure(ruleCap, s.newSpells()+1, "cap.count", explain.Int("level", s.Level))
	} else {
		log.Note(ruleStudy, "grant.skips_cap")
	}
	caster.Studies = slices.Delete(slices.Clone(caster.Studies), place, place+1)
	caster.Spells = append(slices.Clip(caster.Spells), KnownSpell{Spell: study.Spell, LearnedAtLevel: new(s.Level), Granted: study.Granted})
	log.Conclude("learned.summary", s.pack.spellName(study.Spell.Name), explain.Int("over", hoursLeftOver))
	update, err := s.pack.update(caster, nil)
	return Progress{Update: update, Learned: true, HoursLeftOver: hoursLeftOver}, err
}
