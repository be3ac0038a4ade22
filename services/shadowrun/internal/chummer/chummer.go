// Package chummer reads a save of Chummer, the character builder, for Shadowrun's fourth edition.
//
// A save holds few totals, so the package works them out as Chummer does. Whatever it cannot read, and
// whatever a sheet cannot hold, it lists with a reason. docs/chummer.md describes each figure.
package chummer

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

// Character is what a save gives.
type Character struct {
	Runner   *rules.Runner
	Vehicles []rules.Vehicle
	Skipped  []Skipped // those that need attention first
}

// Skipped is an item of the save, or a part of one, that is not on the sheets.
type Skipped struct {
	Section        explain.Phrase
	Name           string
	Reason         explain.Phrase
	NeedsAttention bool // a roll may differ from what the player expects
}

// Import reads a save. The pack says which skills and traditions exist. A refusal names no field.
func Import(file []byte, pack *rules.Pack, log *explain.Log) (Character, error) {
	root, err := parse(file)
	if err != nil {
		return Character{}, err
	}
	im := &importer{
		root: root, pack: pack, runner: &rules.Runner{}, room: runnerBytes,
		used: map[*element]bool{}, loads: map[*element]string{},
	}
	im.readImprovements()
	im.readAttributes()
	im.readArmor()
	if err := im.readTracks(); err != nil {
		return Character{}, err
	}
	im.readSkills()
	im.runner.Weapons = im.readWeapons(root.all("weapons", "weapon"), im.newRunnerArmory())
	im.readMagic()
	im.readMatrix()
	vehicles := im.readVehicles()
	im.listLeftovers()
	log.Conclude("chummer.summary", explain.NameOr("who", spelling.Clip(im.runner.Name), "chummer.unnamed"),
		explain.Int("skills", len(im.runner.Skills)), explain.Int("weapons", len(im.runner.Weapons)),
		explain.Int("spells", len(im.runner.Spells)), explain.Int("vehicles", len(vehicles)), explain.Int("warnings", len(im.warnings)))
	return Character{Runner: im.runner, Vehicles: vehicles, Skipped: im.skipped()}, nil
}

// importer is the state of one import.
type importer struct {
	root   *element
	pack   *rules.Pack
	runner *rules.Runner
	room   sheetRoom // on the runner's sheet

	items        map[string]*element // by their guid
	improvements map[improvementKey]int
	attributes   map[string]int      // by Chummer's abbreviation, as its pools count them
	skillNames   map[string]string   // as the sheet has them, by [importer.skillKey]
	used         map[*element]bool   // the gear that gave a figure
	loads        map[*element]string // see [importer.ammunition]

	warnings, omissions []Skipped
	unlisted            int // beyond maxSkipped
}

// place is the item of the save that a line of the list is about.
type place struct {
	section string // a text's key
	name    string
}

const maxSkipped = 1000 // of each of the two kinds

// warn lists something that may change a roll.
func (im *importer) warn(at place, reason explain.Phrase) { im.list(&im.warnings, at, reason, true) }

// omit lists something that no rule uses.
func (im *importer) omit(at place, reason explain.Phrase) { im.list(&im.omissions, at, reason, false) }

func (im *importer) list(lines *[]Skipped, at place, reason explain.Phrase, needsAttention bool) {
	if len(*lines) == maxSkipped {
		im.unlisted++
		return
	}
	*lines = append(*lines, Skipped{Section: explain.Say(at.section), Name: cut(at.name), Reason: reason, NeedsAttention: needsAttention})
}

func (im *importer) skipped() []Skipped {
	var last []Skipped
	if im.unlisted > 0 {
		reason := explain.Say("chummer.unlisted", explain.Int("count", im.unlisted))
		last = []Skipped{{Section: explain.Say(sectionCharacter), Reason: reason, NeedsAttention: true}}
	}
	return slices.Concat(im.warnings, last, im.omissions)
}

// number reads a whole number. One that is absent is 0, and so is one that is unreadable, with a warning.
func (im *importer) number(at place, e *element, field string) int {
	text := e.get(field)
	number, ok := parseNumber(text)
	if !ok {
		im.warnUnreadable(at, field, text)
	}
	return number
}

func (im *importer) warnUnreadable(at place, field, text string) {
	im.warn(at, explain.Say("chummer.unreadable", explain.Text("field", field), quote("text", text)))
}

// parseNumber takes 16 bits at most, so that no sum of a save's numbers overflows.
func parseNumber(text string) (int, bool) {
	if text == "" || text == "-" {
		return 0, true
	}
	number, err := strconv.ParseInt(plainSigns.Replace(text), 10, 16)
	if err != nil {
		return 0, false
	}
	return int(number), true
}

// quote shows a text of the save in a reason.
func quote(placeholder, text string) explain.Arg {
	return explain.Text(placeholder, spelling.Clip(cmp.Or(text, "-")))
}

// The keys of the sections' titles.
const (
	sectionCharacter = "chummer.section.character"
	sectionSkill     = "chummer.section.skill"
	sectionWeapon    = "chummer.section.weapon"
	sectionArmor     = "chummer.section.armor"
	sectionSpell     = "chummer.section.spell"
	sectionVehicle   = "chummer.section.vehicle"
	sectionGear      = "chummer.section.gear"
	sectionBonus     = "chummer.section.bonus"
)
