package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// List is a spell list (MAG-1).
type List struct {
	rows.Entry

	OpenToHumans   bool
	Stat           Stat
	Restricted     bool
	OnlyProfession string // an id, or "" for any
}

// Spell is a caller's spell, or a copy of one in the pack's book (MAG-1).
type Spell struct {
	Name, List        string
	Difficulty        DifficultyID
	BaseCost          int
	Rungs             [aspects]RungID
	Options           []Option
	BaseRisk          *int // nil for the pack's
	ClimbingBarred    bool
	MultiplyingBarred bool
}

// BookSpell is a spell of the group's book.
type BookSpell struct {
	rows.Entry

	Spell Spell
}

// spellKey is the same for every name of one spell.
func (p *Pack) spellKey(name string) string {
	if name == "" {
		return ""
	}
	if inBook, found := p.Book.Find(name); found {
		name = inBook.ID
	}
	return spelling.Fold(name)
}

// spellName words a spell's name, in the reader's language if the book has it.
func (p *Pack) spellName(name string) explain.Arg {
	if spelling.IsBlank(name) {
		return explain.Term("spell", "spell.unnamed")
	}
	if inBook, found := p.Book.Find(name); found {
		return explain.Named("spell", inBook.Name)
	}
	return explain.Text("spell", name)
}

// checkKept refuses a spell that a sheet could not keep, and returns its list.
func (p *Pack) checkKept(spell Spell) (List, error) {
	if spelling.IsBlank(spell.Name) {
		return List{}, fault.Invalid("name", "field.required")
	}
	if err := spell.checkOptions(); err != nil {
		return List{}, err
	}
	return p.Lists.Required("list", spell.List)
}

// checkFigures refuses a spell that the rules in force could not price (MAG-6).
func (p *Pack) checkFigures(spell Spell) error {
	_, listErr := p.Lists.Optional("list", spell.List)
	var rungErrs [aspects]error
	for aspect, rung := range spell.Rungs {
		rungErrs[aspect] = p.Ladders[aspect].check(Aspect(aspect).field(), rung)
	}
	return fault.Join(listErr, rows.CheckRange("baseCost", spell.BaseCost, p.Price.MinBaseCost, MaxCost), fault.Join(rungErrs[:]...))
}

// SpellSource is a spell as a caller gives it: written out, or by name.
type SpellSource struct {
	Written *Spell
	Name    string
}

func (s SpellSource) check() error {
	if s.Written == nil && spelling.IsBlank(s.Name) {
		return fault.Invalid("spell", "spell.required")
	}
	return nil
}

// underField gives a spell's errors the path of the field that supplied the spell.
func (s SpellSource) underField(err error) error {
	if s.Written == nil {
		return fault.Under("spellName", err)
	}
	return fault.Under("spell", err)
}

func unknownSpell(typed string, names []string) error {
	if len(names) == 0 {
		return fault.Invalid("spellName", "spell.none_known", clipped("got", typed))
	}
	return fault.Invalid("spellName", "spell.unknown", clipped("got", typed), nearest(typed, names))
}
