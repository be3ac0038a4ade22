package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// Race is a race or a culture.
type Race struct {
	rows.Entry

	Human           bool
	DifficultySteps int
}

// Profession is what a profession gives at each level.
type Profession struct {
	rows.Entry

	SpellListPoints        int
	BaseSpellBonusPerLevel int
}

// Ban forbids a list or a spell. It holds ids, but for the spell; an empty race or profession is any.
type Ban struct {
	ID               string
	List, Spell      string
	Race, Profession string
}

// Obstacle is a reason why a caster may not learn something (MAG-2).
type Obstacle int

// The obstacles, in the order in which a refusal gives them.
const (
	ClosedToHumans Obstacle = iota
	Restricted
	OtherProfession
	Banned
)

var obstacleTerms = [...]string{
	ClosedToHumans: "waiver.closed_to_humans", Restricted: "waiver.restricted",
	OtherProfession: "waiver.other_profession", Banned: "waiver.banned",
}

// Access is whether one list is open to a caster.
type Access struct {
	List             List
	Standing, Waived []Obstacle
}

// objection is an obstacle in words.
type objection struct {
	explain.Phrase

	obstacle Obstacle
}

// CheckLists tells which lists a caster may learn, with every reason against the others (MAG-1, MAG-2).
func (p *Pack) CheckLists(caster Caster, waivers []Obstacle, log *explain.Log) ([]Access, error) {
	s, err := p.read(caster)
	err = fault.Join(err, s.needsRace())
	if err != nil {
		return nil, err
	}
	accesses := make([]Access, len(p.Lists.Rows()))
	open := 0
	for i, list := range p.Lists.Rows() {
		standing, waived := waive(s.objectionsToList(list), waivers, log)
		for _, o := range standing {
			log.Note(ruleAccess, o.Key, o.Args...)
		}
		if len(standing) == 0 {
			open++
			log.Note(ruleLists, "list.open", explain.Named("list", list.Name), list.Stat.term())
		}
		accesses[i] = Access{List: list, Standing: obstaclesOf(standing), Waived: obstaclesOf(waived)}
	}
	log.Conclude("lists.summary", explain.Int("open", open), explain.Int("all", len(accesses)))
	return accesses, nil
}

// needsRace refuses a blank race, which would otherwise escape the limits on humans.
func (s *sheet) needsRace() error {
	if spelling.IsBlank(s.Race) {
		return fault.Invalid("caster.race", "field.required")
	}
	return nil
}

func (s *sheet) spellListPoints() int { return stated(s.SpellListPoints, s.profession.SpellListPoints) }

func (s *sheet) bonusPerLevel() int {
	return stated(s.BaseSpellBonusPerLevel, s.profession.BaseSpellBonusPerLevel)
}

// baseSpellBonus is the sheet's own, or else so much a level (MAG-2).
func (s *sheet) baseSpellBonus(log *explain.Log) int {
	if s.BaseSpellBonus != nil {
		return log.Figure(ruleAccess, *s.BaseSpellBonus, "bonus.stated")
	}
	return log.Figure(ruleAccess, s.Level*s.bonusPerLevel(), "bonus.by_level",
		explain.Int("level", s.Level), explain.Int("each", s.bonusPerLevel()))
}

// objectionsToList gives every reason why the caster may not learn a list (MAG-2).
func (s *sheet) objectionsToList(list List) []objection {
	var objections []objection
	object := func(obstacle Obstacle, why explain.Phrase) {
		objections = append(objections, objection{obstacle: obstacle, Phrase: why})
	}
	name := explain.Named("list", list.Name)
	if s.race.Human && !list.OpenToHumans {
		object(ClosedToHumans, explain.Say("obstacle.closed_to_humans", name))
	}
	if needed := s.pack.RestrictedListPoints; list.Restricted && s.spellListPoints() < needed {
		object(Restricted,
			explain.Say("obstacle.restricted", name, explain.Int("needed", needed), explain.Int("points", s.spellListPoints())))
	}
	if only, tied := s.pack.Professions.Find(list.OnlyProfession); tied && only.ID != s.profession.ID {
		object(OtherProfession, explain.Say("obstacle.other_profession", name, explain.Named("profession", only.Name)))
	}
	for _, ban := range s.pack.Bans {
		if ban.List == list.ID && s.isUnder(ban) {
			object(Banned, explain.Say("obstacle.list_banned", name, explain.Text("ban", ban.ID)))
		}
	}
	return objections
}

// objectionsToSpell gives every reason why the caster may not learn a spell of a list (MAG-2).
func (s *sheet) objectionsToSpell(name string, list List) []objection {
	objections := s.objectionsToList(list)
	key := s.pack.spellKey(name)
	for _, ban := range s.pack.Bans {
		if s.isUnder(ban) && s.pack.spellKey(ban.Spell) == key {
			why := explain.Say("obstacle.spell_banned", s.pack.spellName(name), explain.Text("ban", ban.ID))
			objections = append(objections, objection{obstacle: Banned, Phrase: why})
		}
	}
	return objections
}

func (s *sheet) isUnder(ban Ban) bool {
	return (ban.Race == "" || ban.Race == s.race.ID) && (ban.Profession == "" || ban.Profession == s.profession.ID)
}

// waive sets aside the objections that the game master waives, and says so (MAG-2).
func waive(objections []objection, waivers []Obstacle, log *explain.Log) (standing, waived []objection) {
	for _, o := range objections {
		if !slices.Contains(waivers, o.obstacle) {
			standing = append(standing, o)
			continue
		}
		waived = append(waived, o)
		log.Note(ruleAccess, o.Key, o.Args...)
		log.Note(ruleAccess, "obstacle.waived", explain.Term("obstacle", obstacleTerms[o.obstacle]))
	}
	return standing, waived
}

func obstaclesOf(objections []objection) []Obstacle {
	obstacles := make([]Obstacle, len(objections))
	for i, o := range objections {
		obstacles[i] = o.obstacle
	}
	return slices.Compact(obstacles)
}
