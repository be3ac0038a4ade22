package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

// DifficultyID names a difficulty of study. Zero is none.
type DifficultyID int

// Difficulty is one column of the table of study (MAG-4).
type Difficulty struct {
	ID    DifficultyID
	Name  explain.Name
	Hours int
}

// StudyRules is the table of study, easiest first, and the choices around it.
type StudyRules struct {
	Difficulties          []Difficulty
	HoursRoundUp          bool
	CapBarsBeginning      bool
	GrantNeedsStudy       bool
	GrantSkipsObstacles   bool
	GrantCountsAgainstCap bool
}

func (r StudyRules) isCapped(granted bool) bool { return !granted || r.GrantCountsAgainstCap }

// Study is a spell that a caster has begun to learn.
type Study struct {
	Spell                  Spell
	HoursNeeded, HoursDone int
	Granted                bool
}

// Lesson is a spell that a caster sets out to learn.
type Lesson struct {
	Caster              Caster
	Spell               SpellSource
	Granted             bool
	DifficultyModifiers []explain.Modifier
	HoursChangePercent  int
	Waivers             []Obstacle
}

// Beginning is a study that has just been put on the sheet.
type Beginning struct {
	Update

	Difficulty  DifficultyID
	HoursNeeded int
	Waived      []Obstacle
}

// BeginStudy puts a spell on the sheet as a study, or gives every reason why not (MAG-2 to MAG-4).
func (p *Pack) BeginStudy(lesson Lesson, log *explain.Log) (Beginning, error) {
	s, err := p.read(lesson.Caster)
	if !lesson.Granted || !p.Study.GrantSkipsObstacles {
		err = fault.Join(err, s.needsRace())
	}
	spell, list, spellErr := p.spellToStudy(lesson.Spell)
	err = fault.Join(err, spellErr)
	if err != nil {
		return Beginning{}, err
	}
	name := p.spellName(spell.Name)
	log.Note(ruleLists, "spell.list", name, explain.Named("list", list.Name), list.Stat.term())
	waived, err := s.checkMayBegin(lesson, spell.Name, list, log)
	if err != nil {
		return Beginning{}, err
	}
	if lesson.Granted && !p.Study.GrantNeedsStudy {
		update, err := s.learn(Study{Spell: spell, Granted: true}, lesson.Caster, log)
		log.Conclude("learned.summary", s.name(), name)
		return Beginning{Update: update, Difficulty: spell.Difficulty, Waived: waived}, err
	}
	difficulty := s.difficulty(spell.Difficulty, lesson.DifficultyModifiers, log)
	hours := p.Study.hours(difficulty, lesson.HoursChangePercent, log)
	if lesson.Granted {
		log.Conclude("study.granted.summary", s.name(), name, explain.Int("hours", hours))
	} else {
		log.Conclude("study.begun.summary", s.name(), name, explain.Int("hours", hours))
	}
	caster := lesson.Caster
	caster.Studies = append(slices.Clip(caster.Studies), Study{Spell: spell, HoursNeeded: hours, Granted: lesson.Granted})
	update, err := p.update(caster, nil)
	update.PowerLoss = s.powerLoss(spell, "power.will_be_lost", log)
	return Beginning{Update: update, Difficulty: difficulty.ID, HoursNeeded: hours, Waived: waived}, err
}

func (p *Pack) spellToStudy(source SpellSource) (Spell, List, error) {
	if err := source.check(); err != nil {
		return Spell{}, List{}, err
	}
	inBook, found := p.Book.Find(source.Name)
	if source.Written == nil && !found {
		return Spell{}, List{}, unknownSpell(source.Name, p.Book.IDs())
	}
	spell := stated(source.Written, inBook.Spell)
	list, err := p.CheckLearnable(spell)
	return spell, list, source.underField(err)
}

// CheckLearnable refuses a spell that nobody could study and then cast, and returns its list.
func (p *Pack) CheckLearnable(spell Spell) (List, error) {
	list, err := p.checkKept(spell)
	if err == nil {
		err = p.checkFigures(spell)
	}
	return list, fault.Join(err, p.Study.checkDifficulty(spell.Difficulty))
}

// checkMayBegin gives every reason why the caster may not begin a spell (MAG-2 to MAG-4).
func (s *sheet) checkMayBegin(lesson Lesson, name string, list List, log *explain.Log) (waived []Obstacle, err error) {
	var errs []error
	key := s.pack.spellKey(name)
	study := s.pack.Study
	if _, learned := s.known[key]; learned {
		errs = append(errs, fault.Forbidden(ruleStudy, "study.already_learned", s.pack.spellName(name)))
	}
	if _, begun := s.studied[key]; begun {
		errs = append(errs, fault.Forbidden(ruleStudy, "study.already_begun", s.pack.spellName(name)))
	}
	if lesson.Granted && study.GrantSkipsObstacles {
		log.Note(ruleStudy, "grant.skips_obstacles")
	} else {
		standing, setAside := waive(s.objectionsToSpell(name, list), lesson.Waivers, log)
		for _, o := range standing {
			errs = append(errs, fault.Forbidden(ruleAccess, o.Key, o.Args...))
		}
		waived = obstaclesOf(setAside)
	}
	if !study.isCapped(lesson.Granted) {
		log.Note(ruleStudy, "grant.skips_cap")
	} else if atCap := s.checkCap(log); study.CapBarsBeginning {
		errs = append(errs, atCap)
	} else if atCap != nil {
		log.Note(ruleCap, "cap.delays")
	}
	return waived, fault.Join(errs...)
}

func (r StudyRules) column(id DifficultyID) int {
	return slices.IndexFunc(r.Difficulties, func(d Difficulty) bool { return d.ID == id })
}

func (r StudyRules) checkDifficulty(id DifficultyID) error {
	switch {
	case id == 0:
		return fault.Invalid("difficulty", "field.required")
	case r.column(id) < 0:
		return rows.Missing("difficulty")
	default:
		return nil
	}
}

// difficulty moves a spell's own by race and circumstances, stopping at the ends (MAG-4).
func (s *sheet) difficulty(own DifficultyID, circumstances []explain.Modifier, log *explain.Log) Difficulty {
	table := s.pack.Study.Difficulties
	column := s.pack.Study.column(own)
	log.Note(ruleStudy, "study.difficulty", explain.Named("difficulty", table[column].Name))
	column += log.Bonus(ruleStudy, s.race.DifficultySteps, "study.race", explain.Named("race", s.race.Name))
	column += log.Modifiers(ruleStudy, circumstances)
	return table[min(max(column, 0), len(table)-1)]
}

// hours is what a difficulty takes, changed by intense or diluted work (MAG-4).
func (r StudyRules) hours(difficulty Difficulty, changePercent int, log *explain.Log) int {
	hours := log.Figure(ruleStudy, difficulty.Hours, "study.hours", explain.Named("difficulty", difficulty.Name))
	if changePercent == 0 {
		return hours
	}
	changed := max(divide(hours*(wholePercent+changePercent), wholePercent, r.HoursRoundUp), 1)
	return log.Figure(ruleStudy, changed, "study.pace", explain.Int("percent", changePercent))
}
