package chummer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// improvementKey names a total of improvements, which is Chummer's word for the bonuses of qualities, gear and powers.
type improvementKey struct {
	kind   string
	target string // the weapon category of a WeaponCategoryDV
}

// countedKinds are on the sheets, by this package or through the totals of attributes and skills. Text and SpecialTab hold no figure.
var countedKinds = []string{
	"Attribute", "Skill", "SkillGroup", "SkillCategory", "SkillAttribute", "SwapSkillAttribute", "EnhancedArticulation",
	"BallisticArmor", "ImpactArmor", "PhysicalCM", "StunCM", "CMThreshold", "CMThresholdOffset", "ConditionMonitor",
	"InitiativePass", "InitiativePassAdd", "MatrixInitiative", "LivingPersonaResponse",
	"Smartlink", "UnarmedDV", "UnarmedDVPhysical", "UnarmedAP", "WeaponCategoryDV", "ThrowSTR", "Text", "SpecialTab",
}

// rolledKinds change a roll that the rules make, but have no field on a sheet.
var rolledKinds = []string{
	"Initiative", "Reaction", "Reach", "DamageResistance", "DrainResistance", "SpellCategory", "CMOverflow",
	"IgnoreCMPenaltyStun", "IgnoreCMPenaltyPhysical", "MatrixInitiativePass", "MatrixInitiativePassAdd",
}

// painTolerances begin the names of what ignores the first boxes. Old saves store these as CMThreshold.
var painTolerances = []string{"High Pain Tolerance", "Pain Resistance", "Damage Compensator"}

// spentEdge is the kind under which the spent points of Edge are added up.
const spentEdge = "EdgeUse"

// readImprovements adds up each kind. Of those that share a unique name, only the highest counts.
func (im *importer) readImprovements() {
	im.items = map[string]*element{}
	im.root.walk(func(e *element) {
		if guid := e.get("guid"); guid != "" {
			im.items[guid] = e
		}
	})
	type group struct {
		improvementKey

		unique string
	}
	highest := map[group]int{}
	im.improvements = map[improvementKey]int{}
	names := map[*element]string{}
	for _, e := range im.root.all("improvements", "improvement") {
		if e.isNot("enabled") {
			continue
		}
		source := im.items[e.get("sourcename")]
		if _, known := names[source]; !known {
			names[source] = source.get("name")
		}
		key, value := im.readImprovement(e, cmp.Or(e.get("customname"), names[source], e.get("sourcename")))
		unique := group{key, e.get("unique")}
		if unique.unique == "" {
			im.improvements[key] += value
		} else if best, seen := highest[unique]; !seen || value > best {
			highest[unique] = value
		}
	}
	for unique, value := range highest {
		im.improvements[unique.improvementKey] += value
	}
}

func (im *importer) readImprovement(e *element, source string) (improvementKey, int) {
	at := place{sectionBonus, source}
	key := improvementKey{kind: e.get("improvementttype")}
	value := im.number(at, e, "val")
	switch {
	case e.get("improvementsource") == spentEdge:
		return improvementKey{kind: spentEdge}, -im.number(at, e, "aug") * max(im.number(at, e, "rating"), 1)
	case key.kind == "CMThreshold" && startsWithAny(source, painTolerances):
		key.kind = "CMThresholdOffset"
	case key.kind == "Skill" && strings.HasPrefix(source, "Incompetent"):
		im.warn(place{sectionSkill, e.get("improvedname")}, explain.Say("chummer.incompetent"))
	case key.kind == "WeaponCategoryDV":
		key.target = e.get("improvedname")
	case slices.Contains(rolledKinds, key.kind):
		kind := strings.TrimSpace(key.kind + " " + e.get("improvedname"))
		im.warn(at, explain.Say("chummer.bonus_by_hand", quote("kind", kind), explain.Int("value", value)))
	case !slices.Contains(countedKinds, key.kind):
		im.omit(at, explain.Say("chummer.bonus_unused", quote("kind", key.kind), explain.Int("value", value)))
	}
	return key, value
}

func (im *importer) improvement(kind string) int { return im.improvements[improvementKey{kind: kind}] }

func (im *importer) hasImprovement(kind string) bool {
	_, found := im.improvements[improvementKey{kind: kind}]
	return found
}
