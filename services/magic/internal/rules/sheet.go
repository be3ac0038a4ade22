package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// sheet is a caster who has been checked, with their rows of the pack.
type sheet struct {
	Caster

	pack           *Pack
	race           Race
	profession     Profession
	drawsOn        [stats]bool
	known, studied map[string]int // places in Spells and Studies, by spellKey
}

// read refuses a sheet that contradicts itself or names what the pack lacks.
func (p *Pack) read(caster Caster) (*sheet, error) {
	s := &sheet{Caster: caster, pack: p}
	if caster.countOptions() > maxOptions {
		return s, fault.Invalid("caster.spells", "sheet.too_many_options", explain.Int("max", maxOptions))
	}
	var raceErr error
	s.race, raceErr = p.Races.Optional("race", caster.Race)
	return s, fault.Under("caster", fault.Join(raceErr, s.readProfession(), s.readLists(), s.readSpells(), s.readStudies()))
}

func (c Caster) countOptions() int {
	count := 0
	for _, known := range c.Spells {
		count += len(known.Spell.Options)
	}
	for _, study := range c.Studies {
		count += len(study.Spell.Options)
	}
	return count
}

func (s *sheet) readProfession() error {
	var found bool
	s.profession, found = s.pack.Professions.Find(s.Profession)
	if found || spelling.IsBlank(s.Profession) || s.SpellListPoints != nil {
		return nil
	}
	return fault.Invalid("profession", "sheet.unknown_profession", clipped("got", s.Profession),
		nearest(s.Profession, s.pack.Professions.IDs()))
}

func (s *sheet) readLists() error {
	for i, typed := range s.Lists {
		list, err := s.pack.Lists.Required(fault.Item("lists", i), typed)
		if err != nil {
			return err
		}
		s.drawsOn[list.Stat] = true
	}
	return nil
}

func (s *sheet) readSpells() error {
	if len(s.Spells) == 0 {
		return nil
	}
	s.known = make(map[string]int, len(s.Spells))
	for i, known := range s.Spells {
		if err := s.readSpell(i, known); err != nil {
			return fault.Under(fault.Item("spells", i), err)
		}
	}
	return nil
}

func (s *sheet) readSpell(index int, known KnownSpell) error {
	list, err := s.pack.checkKept(known.Spell)
	if err != nil {
		return fault.Under("spell", err)
	}
	key := s.pack.spellKey(known.Spell.Name)
	if _, twice := s.known[key]; twice {
		return fault.Invalid("spell.name", "sheet.learned_twice", clipped("spell", known.Spell.Name))
	}
	if learnedAt := stated(known.LearnedAtLevel, 0); learnedAt > s.Level {
		return fault.Invalid("learnedAtLevel", "sheet.learned_in_future",
			clipped("spell", known.Spell.Name), explain.Int("at", learnedAt), explain.Int("level", s.Level))
	}
	s.known[key] = index
	s.drawsOn[list.Stat] = true
	return nil
}

func (s *sheet) readStudies() error {
	if len(s.Spells)+len(s.Studies) > maxSpells {
		return fault.Invalid("studies", "sheet.full", explain.Int("max", maxSpells))
	}
	if len(s.Studies) == 0 {
		return nil
	}
	s.studied = make(map[string]int, len(s.Studies))
	for i, study := range s.Studies {
		if err := s.readStudy(i, study); err != nil {
			return fault.Under(fault.Item("studies", i), err)
		}
	}
	return nil
}

func (s *sheet) readStudy(index int, study Study) error {
	if _, err := s.pack.checkKept(study.Spell); err != nil {
		return fault.Under("spell", err)
	}
	key := s.pack.spellKey(study.Spell.Name)
	name := clipped("spell", study.Spell.Name)
	if _, learned := s.known[key]; learned {
		return fault.Invalid("spell.name", "sheet.learned_and_studied", name)
	}
	if _, twice := s.studied[key]; twice {
		return fault.Invalid("spell.name", "sheet.studied_twice", name)
	}
	if study.HoursDone >= study.HoursNeeded {
		return fault.Invalid("hoursDone", "sheet.study_complete", name,
			explain.Int("done", study.HoursDone), explain.Int("needed", study.HoursNeeded))
	}
	s.studied[key] = index
	return nil
}

// spellNames lists the spells on the sheet, learned or not.
func (s *sheet) spellNames() []string {
	var names []string
	for _, known := range s.Spells {
		names = append(names, known.Spell.Name)
	}
	for _, study := range s.Studies {
		names = append(names, study.Spell.Name)
	}
	return names
}
