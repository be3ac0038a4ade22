package chummer

import (
	"cmp"
	"slices"
	"strings"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

// vehicleSkills is the skill of each category of vehicles. That of a drone gives its size, and not how it moves.
var vehicleSkills = invert(map[string][]string{
	"Pilot Ground Craft": {"Bikes", "Cars", "Trucks", "Hovercraft"},
	"Pilot Watercraft":   {"Boats & Subs", "Watercraft"},
	"Pilot Aircraft":     {"Gliders and FPMV", "LAVs", "Rotorcraft", "VTOL/VSTOL", "Winged Planes", "Zeppelin"},
})

func (im *importer) readVehicles() []rules.Vehicle {
	var vehicles []rules.Vehicle
	names := newNameList()
	for i, e := range im.root.all("vehicles", "vehicle") {
		at := place{sectionVehicle, cmp.Or(nonBlank(e.get("vehiclename")), e.get("name"))}
		if len(vehicles) == maxItems {
			im.warn(at, explain.Say("chummer.no_room"))
			continue
		}
		// A combat needs each name once, so twins are numbered even if their figures are the same.
		at.name = names.add(im.fitText(at, at.name), "", i)
		vehicles = append(vehicles, *im.readVehicle(at, e))
	}
	return vehicles
}

func (im *importer) readVehicle(at place, e *element) *rules.Vehicle {
	v := &rules.Vehicle{
		Name: at.name, Body: im.number(at, e, "body"), Armor: im.number(at, e, "armor"), Handling: im.number(at, e, "handling"),
		Pilot: im.number(at, e, "pilot"), Response: im.number(at, e, "devicerating"), Sensor: im.number(at, e, "sensor"),
	}
	if e.get("devicerating") == "" {
		im.warn(at, explain.Say("chummer.no_response"))
	}
	weapons := e.all("weapons", "weapon")
	modArmor := 0
	for _, mod := range e.all("mods", "mod") {
		if mod.isNot("installed") {
			im.omit(at, explain.Say("chummer.not_installed", quote("part", mod.get("name"))))
			continue
		}
		modArmor += im.addVehicleMod(v, at, mod)
		weapons = append(weapons, mod.all("weapons", "weapon")...)
	}
	if modArmor > 0 {
		v.Armor = modArmor // Added armour replaces the vehicle's own.
	}
	v.Body = im.fit(at, "body", v.Body, ratingBounds)
	v.Armor = im.fit(at, "armor", v.Armor, ratingBounds)
	v.Handling = im.fit(at, "handling", v.Handling, diceBounds)
	v.Pilot = im.fit(at, "pilot", v.Pilot, ratingBounds)
	v.Response = im.fit(at, "response", v.Response, ratingBounds)
	v.Sensor = im.fit(at, "sensor", v.Sensor, ratingBounds)
	v.Damage = im.fit(at, "damage", im.number(at, e, "physicalcmfilled"), boxesBounds)
	v.Weapons = im.readWeapons(weapons, armory{vehicle: at.name, room: new(vehicleBytes)})
	im.readAutosofts(v, at, e)

	skill := vehicleSkills[e.get("category")]
	if _, inPack := im.pack.Skills.Find(skill); inPack {
		v.Skill = skill
	} else {
		im.warn(at, explain.Say("chummer.vehicle_skill", quote("category", e.get("category"))))
	}
	if speed := e.get("speed"); speed != "" {
		im.omit(at, explain.Say("chummer.speed", quote("speed", speed), quote("acceleration", e.get("accel"))))
	}
	return v
}

// addVehicleMod applies a modification, and returns the armour that it gives.
func (im *importer) addVehicleMod(v *rules.Vehicle, at place, mod *element) (armor int) {
	pilot := im.number(at, mod, "pilot")
	response := im.number(at, mod, "response")
	v.Pilot = max(v.Pilot, pilot)
	v.Response = max(v.Response, response)
	var body, handling int
	// The vehicle's own figures count the modifications that it came with.
	if bonus := mod.child("bonus"); !mod.is("included") {
		rating := im.number(at, mod, "rating")
		body = im.rated(at, bonus, "body", rating)
		handling = im.rated(at, bonus, "handling", rating)
		armor = im.rated(at, bonus, "armor", rating)
	}
	v.Body += body
	v.Handling += handling
	if !slices.ContainsFunc([]int{pilot, response, body, handling, armor, len(mod.all("weapons", "weapon"))}, isNonZero) {
		im.omit(at, explain.Say("chummer.part_unused", quote("part", ratedTitle(mod))))
	}
	return armor
}

func isNonZero(figure int) bool { return figure != 0 }

// autosoftField returns the rating of a vehicle that a piece of gear stands for, if any.
// Old saves call each one "Autosoft", and leave its kind to the player's own words.
func autosoftField(v *rules.Vehicle, gear *element) *int {
	kind := gear.get("name")
	if kind == "Autosoft" {
		kind = gear.get("extra")
	} else if !strings.Contains(gear.get("category"), "Autosoft") {
		return nil
	}
	firstWord, _, _ := strings.Cut(strings.ToLower(kind), " ")
	return map[string]*int{
		"clearsight": &v.Clearsight, "covert": &v.CovertOps, "defense": &v.Defense, "maneuver": &v.Maneuver, "targeting": &v.Targeting,
	}[strings.TrimRight(firstWord, ":,")]
}

// readAutosofts reads the programs that are loaded in a vehicle. Of two of one kind, the first counts.
func (im *importer) readAutosofts(v *rules.Vehicle, at place, e *element) {
	for _, gear := range e.descendants("gear") {
		switch field := autosoftField(v, gear); {
		case field == nil:
			im.omit(at, explain.Say("chummer.part_unused", quote("part", ratedTitle(gear))))
		case *field != 0:
			im.warn(at, explain.Say("chummer.second_autosoft", quote("autosoft", ratedTitle(gear))))
		default:
			*field = im.fit(at, "rating", im.number(at, gear, "rating"), ratingBounds)
		}
	}
}

// ratedTitle is an item's title, followed by its rating if it has one.
func ratedTitle(e *element) string {
	if rating := e.get("rating"); rating != "" && rating != "0" {
		return e.title() + " " + rating
	}
	return e.title()
}
