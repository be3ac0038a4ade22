package shadowrun_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// el writes an element. Its fields are "name=text", with "|" between them, and its children follow them.
func el(name, fields string, children ...string) string {
	var content strings.Builder
	for field := range strings.SplitSeq(fields, "|") {
		if key, text, found := strings.Cut(field, "="); found {
			fmt.Fprintf(&content, "<%s>%s</%s>", key, text, key)
		}
	}
	return "<" + name + ">" + content.String() + strings.Join(children, "") + "</" + name + ">"
}

// each writes a list of items, given by their fields.
func each(list, item string, items ...string) string {
	var children []string
	for _, fields := range items {
		children = append(children, el(item, fields))
	}
	return el(list, "", children...)
}

func savedSkills(items ...string) string  { return each("skills", "skill", items...) }
func savedWeapons(items ...string) string { return each("weapons", "weapon", items...) }
func savedBonuses(items ...string) string { return each("improvements", "improvement", items...) }

// save writes a character whose attributes are all 5, unless the content gives others.
func save(content string) string {
	var attributes []string
	for name := range strings.FieldsSeq("BOD AGI REA STR CHA INT LOG WIL EDG MAG RES") {
		attributes = append(attributes, "name="+name+"|totalvalue=5")
	}
	return el("character", "name=Kit", each("attributes", "attribute", attributes...), content)
}

func savedCaster(spells ...string) string {
	return "<magenabled>True</magenabled><tradition>Hermetic</tradition>" +
		savedSkills("name=Spellcasting|rating=1") + each("spells", "spell", spells...)
}

const (
	savedPistol = "name=Gun|category=Heavy Pistols|damage=5P"
	savedBlade  = "category=Blades|type=Melee"
	savedCar    = "name=Car|category=Cars|body=10|armor=5|handling=1|pilot=1|devicerating=3"
)

var importCases = []struct{ name, content, runner, vehicles, warnings string }{
	{name: "a mundane has no Magic or Resonance", runner: `{"name": "Kit", "magic": 0, "resonance": 0, "passes": 1, "impactArmor": 0}`},
	{
		name: "a technomancer",
		content: "<resenabled>True</resenabled><technomancer>True</technomancer>" +
			each("techprograms", "techprogram", "name=Command|rating=4") + savedBonuses("improvementttype=LivingPersonaResponse|val=1"),
		runner: `{"resonance": 5, "command": 4, "matrixInitiative": 12}`,
	},
	{
		name:    "attributes that are out of bounds, unreadable or without a total",
		content: each("attributes", "attribute", "name=BOD|totalvalue=60", "name=AGI|totalvalue=F+2", "name=REA|value=3", "name=STR"),
		runner:  `{"body": 50, "agility": 0, "reaction": 3, "strength": 0}`, warnings: "out_of_bounds unreadable no_total missing",
	},
	{
		name: "only the highest of one unique name counts, and nothing that is off",
		content: savedBonuses("improvementttype=InitiativePass|val=1|unique=a", "improvementttype=InitiativePass|val=2|unique=a",
			"improvementttype=InitiativePass|val=1|enabled=False", "improvementttype=Initiative|val=1"),
		runner: `{"passes": 3}`, warnings: "bonus_by_hand",
	},
	{
		name:    "passes and Stun stop at their limits",
		content: "<stuncmfilled>14</stuncmfilled>" + savedBonuses("improvementttype=InitiativePass|val=5", "improvementttype=StunCM|val=1"),
		runner:  `{"passes": 4, "stunDamage": 12, "extraStunBoxes": 1}`, warnings: "out_of_bounds out_of_bounds",
	},
	{
		name: "an old save's high pain tolerance is no threshold",
		content: each("qualities", "quality", "guid=g|name=High Pain Tolerance (Rating 2)") +
			savedBonuses("improvementttype=CMThreshold|val=2|sourcename=g", "improvementttype=CMThresholdOffset|val=1"),
		runner: `{"painTolerance": 3, "boxesPerWound": null}`,
	},
	{name: "low pain tolerance", content: savedBonuses("improvementttype=CMThreshold|val=-1"), runner: `{"boxesPerWound": 2}`},
	{
		name: "layers of clothing compete with the best piece",
		content: each("armors", "armor", "b=4|i=4", "b=+3|i=+1|category=Clothing", "b=+2|i=+1|category=Clothing", "b=+1|i=+1") +
			savedBonuses("improvementttype=BallisticArmor|val=2"),
		runner: `{"armor": 8, "impactArmor": 5}`,
	},
	{
		name:    "armour counts its modifications and its damage",
		content: el("armors", "", el("armor", "b=6|i=4|bdamage=2", each("armormods", "armormod", "b=1|i=1", "b=5|i=5|equipped=False"))),
		runner:  `{"armor": 5, "impactArmor": 5}`,
	},
	{
		name: "skills that share a name",
		content: savedSkills("name=Chemistry|rating=4|attribute=LOG|knowledge=True", "name=Chemistry|rating=1", "name=chemistry|rating=2",
			"name=Pilot Exotic Vehicle|rating=1|attribute=REA|spec=Jetpack", "name=Pilot Exotic Vehicle|rating=2|attribute=REA|spec=Sled"),
		runner: `{"skills": [{"name": "Chemistry", "rating": 1}, {"name": "Pilot Exotic Vehicle (Jetpack)"},
			{"name": "Pilot Exotic Vehicle (Sled)"}, {"name": "Chemistry (Knowledge)", "rating": 4}]}`,
		warnings: "skill_twice",
	},
	{
		name: "skills with no rating",
		content: savedSkills("name=Running|rating=0|attribute=STR|totalvalue=7", "name=Hardware|rating=0|attribute=LOG|totalvalue=8",
			"name=Hacking|rating=0|attribute=LOG|totalvalue=0", "name=Whittling|rating=2"),
		runner: `{"skills": [{"name": "Running", "rating": 0, "bonus": 3}]}`, warnings: "unrated_skill no_pool incomplete_skill",
	},
	{
		name: "what changes rolls and has no figure",
		content: each("critterpowers", "critterpower", "name=Natural Weapon|extra=Bite: DV 4P", "name=Sapience") +
			each("qualities", "quality", "guid=g|name=Incompetent") + savedBonuses("improvementttype=Skill|improvedname=Con|sourcename=g"),
		warnings: "incompetent power_by_hand",
	},
	{
		name: "a spur in a cyberlimb",
		content: savedWeapons("guid=g|name=Spur|category=Cyberware Blades|type=Melee|damage=(STR/2+3)P") +
			el("cyberwares", "", el("cyberware", "limbslot=arm", each("children", "cyberware", "weaponguid=g"))),
		runner: `{"weapons": [{"damage": 6, "skill": "Blades"}]}`, warnings: "limb_strength",
	},
	{
		name: "damage codes",
		content: savedWeapons("name=a|damage=(STR/2+3)P|"+savedBlade, "name=b|damage=(STR/2)+1P|"+savedBlade,
			"name=c|damage=(min(STR,3)+2)P|category=Bows|mode=0", "name=d|damage=6S(e)|ap=-half|category=Tasers",
			"name=e|damage=12P(f) (-1/m)|ap=+5|category=Gear|range=Standard Grenade", "name=f|damage=(STR/2)P or S|"+savedBlade,
			"name=g|damage=(STR/0)P|"+savedBlade, "name=h|damage=As Drug/Toxin|"+savedBlade),
		runner: `{"weapons": [{"damage": 6}, {"damage": 4}, {"damage": 5, "impact": true, "modes": ["ATTACK_MODE_SINGLE_SHOT"]},
			{"damage": 6, "damageType": "DAMAGE_TYPE_STUN", "halfArmor": true},
			{"damage": 12, "armorPenetration": 5, "impact": true, "skill": "Throwing Weapons", "modes": ["ATTACK_MODE_THROWN"]},
			{"damage": 3}]}`,
		warnings: "damage_effects damage_effects either_damage weapon_damage weapon_damage",
	},
	{
		name: "the skill of a weapon",
		content: savedSkills("name=Exotic Ranged Weapon|rating=1|attribute=AGI|spec=Laser Weapons") + savedWeapons(
			"name=a|damage=1P|category=Laser Weapons", "name=b|damage=1P|category=Cyberware|type=Melee",
			"name=c|damage=1P|category=Special Weapons|range=Shotguns", "name=d|damage=1P|category=Gear|useskill=Clubs",
			"name=e|damage=1P|category=Homemade", "name=f|damage=1P|useskill=Astral Combat"),
		runner: `{"weapons": [{"skill": "Exotic Ranged Weapon (Laser Weapons)"}, {"skill": "Unarmed Combat"}, {"skill": "Longarms"},
			{"skill": "Clubs"}]}`,
		warnings: "weapon_skill weapon_skill",
	},
	{
		name:    "weapons of one name are told apart only if they differ",
		content: savedWeapons(savedPistol, savedPistol, savedPistol+"|ap=-1", savedPistol+"|ap=-2|weaponname=Lucky"),
		runner:  `{"weapons": [{"name": "Gun"}, {"name": "Gun"}, {"name": "Gun (2)"}, {"name": "Gun (Lucky)"}]}`,
	},
	{
		name: "an old weapon's recoil compensation counts what it came with",
		content: el("weapons", "", el("weapon", savedPistol+"|rc=2(3)|mode=FA",
			each("accessories", "accessory", "rc=2|included=True", "rc=1|included=False", "rc=4|installed=False"))),
		runner: `{"weapons": [{"recoilCompensation": 3,
			"modes": ["ATTACK_MODE_SHORT_BURST", "ATTACK_MODE_LONG_BURST", "ATTACK_MODE_FULL_BURST"]}]}`,
		warnings: "braced",
	},
	{
		name: "parts, and a weapon under the barrel",
		content: savedBonuses("improvementttype=Smartlink") + el("weapons", "", el("weapon", savedPistol+"|mode=SS",
			each("accessories", "accessory", "name=Smartgun System, Internal", "name=Imaging Scope", "rc=2|rcgroup=1|included=True"),
			each("weaponmods", "weaponmod", "rc=1|rcgroup=1", "dvbonus=1|apbonus=-1|addmode=SA|dicepool=Rating|rating=1"),
			el("underbarrel", "", el("weapon", "name=Shotgun|category=Shotguns|damage=7P")))),
		runner: `{"weapons": [{"damage": 6, "armorPenetration": -1, "bonus": 3, "scope": true, "recoilCompensation": 2,
			"modes": ["ATTACK_MODE_SINGLE_SHOT", "ATTACK_MODE_SEMI_AUTOMATIC"]}, {"name": "Shotgun", "bonus": 0}]}`,
	},
	{
		name: "ammunition is listed, and not counted",
		content: savedWeapons(savedPistol+"|ammoloaded=g") +
			el("gears", "", el("gear", "guid=g|name=Ammo: APDS", el("weaponbonus", "ap=-4"))),
		runner: `{"weapons": [{"armorPenetration": 0}]}`, warnings: "ammunition",
	},
	{
		name: "an adept's hands and blades",
		content: savedWeapons("name=Unarmed Attack|category=Unarmed|type=Melee|damage=(STR/2)S", "name=Knife|damage=2P|"+savedBlade) +
			savedBonuses("improvementttype=UnarmedDV|val=2", "improvementttype=UnarmedDVPhysical", "improvementttype=UnarmedAP|val=-1",
				"improvementttype=WeaponCategoryDV|improvedname=Blades|val=1"),
		runner: `{"weapons": [{"damage": 5, "damageType": "DAMAGE_TYPE_PHYSICAL", "armorPenetration": -1},
			{"damage": 3, "armorPenetration": 0}]}`,
	},
	{
		name: "drain codes",
		content: savedCaster("name=a|type=M|dv=(F/2)", "name=b|type=P|dv=(F÷2) – 2|duration=S", "name=c|type=M|dv=(F/2)+1|extended=True",
			"name=d|type=M|dv=Special", "name=e|type=M|dv=(Toxin DV)-2", "name=f|type=M", "name=g|dv=(F/2)"),
		runner: `{"spells": [{"drainModifier": 0, "drainBasis": ""}, {"drainModifier": -2, "drainBasis": "", "sustained": true},
			{"drainModifier": 3}, {"drainBasis": "Special"}, {"drainModifier": -2, "drainBasis": "Toxin DV"}]}`,
		warnings: "incomplete_spell incomplete_spell",
	},
	{
		name: "combat spells, and one spell learnt twice",
		content: savedCaster("name=a|type=P|dv=F/2|category=Combat|descriptors=Indirect, Area|damage=P",
			"name=b|type=M|dv=F/2|category=Combat|damage=0", "name=Boost|type=P|dv=F/2|extra=BOD", "name=Boost|type=P|dv=F/2|extra=REA"),
		runner: `{"spells": [{"combat": "COMBAT_SPELL_INDIRECT"}, {"combat": "COMBAT_SPELL_UNSPECIFIED"},
			{"name": "Boost"}, {"name": "Boost (REA)"}]}`,
		warnings: "spell_damage",
	},
	{
		name: "no tradition is guessed", content: each("spells", "spell", "name=a|type=M|dv=F/2"),
		runner: `{"tradition": ""}`, warnings: "no_tradition cannot_cast",
	},
	{name: "an unknown tradition", content: "<tradition>Homemade</tradition>", runner: `{"tradition": ""}`, warnings: "unknown_tradition"},
	{
		name: "a vehicle's modifications",
		content: el("vehicles", "", el("vehicle", savedCar, el("mods", "",
			el("mod", "rating=8", el("bonus", "armor=Rating")), el("mod", "", el("bonus", "handling=1")),
			el("mod", "included=True", el("bonus", "handling=4")), el("mod", "installed=False", el("bonus", "body=4")),
			el("mod", "pilot=4|response=5")))),
		vehicles: `[{"armor": 8, "handling": 2, "body": 10, "pilot": 4, "response": 5, "skill": "Pilot Ground Craft"}]`,
		warnings: "no_commlink",
	},
	{
		name: "twin vehicles, and autosofts in and out of them",
		content: each("gears", "gear", "name=Autosoft|extra=Clearsight|rating=4", "category=Commlink|response=2",
			"category=Commlink|response=4|active=True") +
			el("vehicles", "", el("vehicle", savedCar), el("vehicle", savedCar, each("gears", "gear",
				"name=Autosoft|extra=Maneuver Ground Craft|rating=2", "name=Covert Ops|category=Autosofts|rating=3",
				"name=Maneuver|category=Autosofts|rating=4"))),
		runner:   `{"matrixInitiative": 9}`,
		vehicles: `[{"name": "Car", "clearsight": 0}, {"name": "Car (2)", "maneuver": 2, "covertOps": 3}]`,
		warnings: "second_autosoft loose_autosoft",
	},
}

func TestImportWorksOutEachFigure(t *testing.T) {
	s := server(t)
	for _, test := range importCases {
		t.Run(test.name, func(t *testing.T) {
			got := importFile(t, s, save(test.content))
			if test.runner != "" {
				assertHolds(t, test.runner, got.GetRunner())
			}
			if test.vehicles != "" {
				assertHolds(t, `{"vehicles": `+test.vehicles+`}`, got)
			}
			assert.Equal(t, test.warnings, warnings(got))
		})
	}
}

func TestImportKeepsToTheBoundsOfASheet(t *testing.T) {
	s := server(t)
	numbered := func(count int, fields string) []string {
		items := make([]string, count)
		for i := range items {
			items[i] = fmt.Sprintf(fields, i)
		}
		return items
	}
	t.Run("long lists", func(t *testing.T) {
		got := importFile(t, s, save(savedSkills(numbered(201, "name=Lore %d|rating=1|attribute=LOG")...)))
		assert.Len(t, got.GetRunner().GetSkills(), 200)
		assert.Equal(t, "no_room", warnings(got))
		assert.Equal(t, "Lore 200", got.GetSkipped()[0].GetName())
	})
	t.Run("long texts", func(t *testing.T) {
		name := "name=%d" + strings.Repeat("é", 600)
		got := importFile(t, s, save(savedWeapons(numbered(200, name+"|category=Tasers|damage=1P")...)+
			savedCaster(numbered(200, name+"|type=M|dv=F/2")...)+each("vehicles", "vehicle", numbered(300, name)...)))
		assert.Len(t, got.GetVehicles(), 200)
		for _, reason := range []string{"long_text", "no_room", "unlisted"} {
			assert.Contains(t, warnings(got), reason)
		}
	})
}
