package chummer

import (
	"regexp"
	"strings"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

// extendedDrain is what the extended range of a detection spell adds to its drain.
const extendedDrain = 2

// readMagic reads the spells and the tradition, and says what a casting would lack.
func (im *importer) readMagic() {
	r := im.runner
	names := newNameList()
	for _, e := range im.root.all("spells", "spell") {
		at := place{sectionSpell, e.title()}
		spell, ok := im.readSpell(at, e)
		if !ok {
			continue
		}
		spell.Name = names.add(im.fitText(at, e.get("name")), e.get("extra"), spell)
		if im.admit(at, &im.room, len(r.Spells), spell.Name, spell.DrainBasis) {
			r.Spells = append(r.Spells, spell)
		}
	}

	written := im.root.get("tradition")
	tradition, known := im.pack.Traditions.Find(written)
	r.Tradition = tradition.ID
	switch {
	case !known && written != "":
		im.warn(im.self(), explain.Say("chummer.unknown_tradition", quote("tradition", written)))
	case !known && (len(r.Spells) > 0 || im.root.is("magician")):
		im.warn(im.self(), explain.Say("chummer.no_tradition"))
	}
	if _, rollable := im.rollableSkill(im.pack.SkillUses.Spellcasting); len(r.Spells) > 0 && (!rollable || r.Attributes[rules.Magic] == 0) {
		im.warn(im.self(), explain.Say("chummer.cannot_cast"))
	}
	if im.root.is("magician") && im.root.is("adept") {
		im.warn(im.self(), explain.Say("chummer.mystic_adept", quote("magic", im.root.get("magsplitmagician"))))
	}
}

func (im *importer) readSpell(at place, e *element) (rules.KnownSpell, bool) {
	spell := rules.KnownSpell{Sustained: e.get("duration") == "S"}
	spell.Kind = map[string]rules.SpellKind{"M": rules.ManaSpell, "P": rules.PhysicalSpell}[e.get("type")]
	basis, modifier, readable := splitDrain(e.get("dv"))
	if spell.Kind == rules.NoSpellKind || !readable {
		im.warn(at, explain.Say("chummer.incomplete_spell", quote("type", e.get("type")), quote("drain", e.get("dv"))))
		return spell, false
	}
	if e.is("extended") {
		modifier += extendedDrain
	}
	spell.DrainModifier = im.fit(at, "drainModifier", modifier, modifierBounds)
	spell.DrainBasis = im.fitText(at, basis)
	if e.is("limited") {
		im.warn(at, explain.Say("chummer.limited_spell"))
	}
	if e.get("category") == "Combat" {
		im.readCombatSpell(&spell, at, e)
	}
	return spell, true
}

func (im *importer) readCombatSpell(spell *rules.KnownSpell, at place, e *element) {
	descriptors := e.get("descriptors")
	damage, dealsDamage := map[string]rules.DamageType{"P": rules.Physical, "S": rules.Stun}[e.get("damage")]
	switch {
	case dealsDamage && strings.Contains(descriptors, "Indirect"):
		spell.Combat = rules.Indirect
	case dealsDamage && strings.Contains(descriptors, "Direct"):
		spell.Combat = rules.Direct
	default:
		im.warn(at, explain.Say("chummer.spell_damage", quote("descriptors", descriptors), quote("damage", e.get("damage"))))
		return
	}
	spell.DamageType = damage
}

var (
	// drainCode splits "(F/2)+3" or "(Damage Value)-2" into a basis and modifiers.
	drainCode = regexp.MustCompile(`^(.*?)((?: ?[+-] ?\d+)*)$`)
	halfForce = regexp.MustCompile(`^(F|Force) ?/ ?2$`)
)

// splitDrain gives no basis for half of Force.
func splitDrain(code string) (basis string, modifier int, ok bool) {
	match := drainCode.FindStringSubmatch(plainSigns.Replace(code))
	basis = strings.TrimSpace(match[1])
	if inner, bracketed := strings.CutPrefix(basis, "("); bracketed && strings.Index(inner, ")") == len(inner)-1 {
		basis = strings.TrimSpace(strings.TrimSuffix(inner, ")"))
	}
	modifier, ok = evaluate("0"+match[2], nil)
	if halfForce.MatchString(basis) {
		return "", modifier, ok
	}
	return basis, modifier, ok && nonBlank(cut(basis)) != ""
}
