package rules

import "github.com/paravent-rpg/paravent/internal/rulekit/explain"

// What a sheet can hold, as the contract bounds it. No call returns a sheet past these.
const (
	maxLevel          = 1000
	maxBaseSpellBonus = 10_000
	maxSpells         = 200
)

// maxOptions is the most options of all the spells on a sheet, which every call checks. A whole spell book fits.
const maxOptions = 4000

// Caster is a character's sheet. A nil figure is left to the rules.
type Caster struct {
	SheetID                     string
	Name                        string
	Level                       int
	Race, Profession            string
	Stats                       [stats]int
	SpellListPoints             *int
	BaseSpellBonusPerLevel      *int
	BaseSpellBonus              *int
	PowerPoints, MaxPowerPoints *int
	Lists                       []string
	Spells                      []KnownSpell
	Studies                     []Study
	SpellCapModifier            int
}

func (c Caster) name() explain.Arg { return explain.NameOr("caster", c.Name, "unnamed.caster") }

// KnownSpell is a spell that has been learned.
type KnownSpell struct {
	Spell          Spell
	LearnedAtLevel *int
	Granted        bool
}

// Figures is what a sheet comes to.
type Figures struct {
	PowerPoints, MaxPowerPoints int
	Potential                   int
	BaseSpellBonus              int
	SpellListPoints             int
	SpellCap, NewSpells         int
}

// Update is a sheet after a change, and what it comes to.
type Update struct {
	Caster    Caster
	Figures   Figures
	PowerLoss *PowerLoss // of a spell that is learned or studied; nil for none
}

// Review checks a sheet and works it out.
func (p *Pack) Review(caster Caster, log *explain.Log) (Figures, error) {
	s, err := p.read(caster)
	if err != nil {
		return Figures{}, err
	}
	f := s.figures(log)
	log.Conclude("review.summary", caster.name(), explain.Int("level", s.Level),
		explain.Int("points", f.PowerPoints), explain.Int("max", f.MaxPowerPoints))
	return f, nil
}

func (p *Pack) update(caster Caster, log *explain.Log) (Update, error) {
	s, err := p.read(caster)
	if err != nil {
		return Update{}, err
	}
	return Update{Caster: caster, Figures: s.figures(log)}, nil
}

func (s *sheet) figures(log *explain.Log) Figures {
	f := Figures{
		SpellListPoints: s.spellListPoints(),
		BaseSpellBonus:  s.baseSpellBonus(log),
		SpellCap:        s.spellCap(log),
		NewSpells:       s.newSpells(),
		MaxPowerPoints:  s.maxPowerPoints(log),
		Potential:       s.potential(),
	}
	f.PowerPoints = stated(s.PowerPoints, f.MaxPowerPoints)
	return f
}
