package rules

import (
	"cmp"

	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// SpellKind is what a spell's targets resist with.
type SpellKind int

// The kinds of spell. Where none is given, a spell is a mana spell.
const (
	NoSpellKind SpellKind = iota
	ManaSpell
	PhysicalSpell
)

// CombatSpell is how a spell deals damage.
type CombatSpell int

// The ways to deal damage.
const (
	NoCombatSpell CombatSpell = iota
	Direct
	Indirect
)

// KnownSpell is what a spell is, whoever casts it and however hard.
type KnownSpell struct {
	Name          string
	Kind          SpellKind
	Combat        CombatSpell
	DamageType    DamageType
	DrainModifier int
	DrainBasis    string // what drain starts from, in words, if not from Force
	Sustained     bool
}

func (s KnownSpell) listedName() string { return s.Name }

func (s KnownSpell) sameAs(other KnownSpell) bool {
	s.Name = other.Name
	return s == other
}

// readFrom takes a spell from the caster's sheet, if it is named as a known one or has the name of one (SR-11).
func (s *Spell) readFrom(caster *Runner) error {
	field := "knownSpell"
	if spelling.IsBlank(s.Known) {
		if !isListed(caster.Spells, s.Name) {
			return nil
		}
		field = "name"
		s.Known = s.Name
	}
	known, err := findListed(caster.Spells, field, s.Known)
	if err != nil {
		return err
	}
	err = fault.Join(
		checkAgrees("name", spelling.Fold(s.Name), spelling.Fold(known.Name)),
		checkAgrees("kind", s.Kind, cmp.Or(known.Kind, ManaSpell)),
		checkAgrees("combat", s.Combat, known.Combat),
		checkAgrees("damageType", s.DamageType, cmp.Or(known.DamageType, Physical)),
		checkAgrees("drainModifier", s.DrainModifier, known.DrainModifier),
		checkAgrees("sustained", s.Sustained, known.Sustained),
	)
	s.KnownSpell = known
	switch byForce := spelling.IsBlank(known.DrainBasis); {
	case byForce && s.DrainBase != nil:
		return fault.Join(err, fault.Invalid("drainBase", "sheet.disagrees"))
	case !byForce && s.DrainBase == nil:
		return fault.Join(err, fault.Invalid("drainBase", "spell.drain_base_needed", label("basis", known.DrainBasis)))
	default:
		return err
	}
}
