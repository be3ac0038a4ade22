package actions

import (
	"cmp"
	"context"
	"slices"
	"strings"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/links"
	"github.com/paravent-rpg/paravent/services/campaign/internal/sheets"
)

func (a *attempt) places() []links.Place { return links.Places(a.action.Request(), a.action.Path) }

// linkSheets puts the request's sheets into the action as links, and checks that the caller may make it with them.
func (a *attempt) linkSheets(ctx context.Context) error {
	if err := a.load(ctx, strings.Fields(a.Roller)); err != nil {
		return err
	}
	for _, place := range a.places() {
		if err := a.checkLink(place); err != nil {
			return err
		}
	}
	if err := a.placeRoller(); err != nil {
		return err
	}
	if err := a.placeNamed(nil); err != nil {
		return err
	}
	a.roster = a.findRoster()
	if err := a.checkRoster(); err != nil {
		return err
	}
	return a.checkParties()
}

// load reads, in one query, the sheets that the request names, some others, and all those that they link.
func (a *attempt) load(ctx context.Context, others []string) (err error) {
	ids := append(links.IDs(a.action.Request()), others...)
	for _, reference := range a.Request.GetSheets() {
		ids = append(ids, reference.GetSheetId())
	}
	a.loaded, err = a.Store.SheetsWithLinks(ctx, a.caller.Campaign.GetId(), ids)
	return err
}

// knows tells whether the caller may name a sheet: they may use it, or it is a roster that they are in, or it is in one with them.
func (a *attempt) knows(sheet *campaignv1.Sheet) bool {
	if sheet == nil || a.mayUse(sheet) {
		return sheet != nil
	}
	for _, other := range a.loaded {
		if (other == sheet || slices.Contains(links.Of(other), sheet.GetId())) && sheets.MayWatch(a.caller, other, a.loaded) {
			return true
		}
	}
	return false
}

func (a *attempt) checkLink(place links.Place) error {
	id := place.ID()
	switch sheet := a.loaded[id]; {
	case id == "":
		return nil
	case !a.knows(sheet):
		return sheets.Unknown(place.Path+".sheetId", id)
	default:
		return sheets.CheckKind(place, sheet)
	}
}

// placeRoller gives the sheet that answers a request the first place of its kind. In a call that takes no sheet, it only says who rolls.
func (a *attempt) placeRoller() error {
	switch {
	case a.Roller == "":
		return nil
	case len(a.action.Sheets) > 0:
		return a.place("sheetIds", &campaignv1.SheetReference{SheetId: a.Roller})
	}
	a.placed = append(a.placed, a.Roller)
	a.cast(a.loaded[a.Roller], actor)
	return nil
}

// placeNamed puts a link to each of the request's sheets into a slot. A follow-up may also name those that it has inherited.
func (a *attempt) placeNamed(inherited []string) error {
	// Sheets that name their field go first, so that the rest take what is left.
	for _, named := range [...]bool{true, false} {
		for i, reference := range a.Request.GetSheets() {
			if named != (reference.GetField() != "") || slices.Contains(inherited, reference.GetSheetId()) {
				continue
			}
			if err := a.place(fault.Item("sheets", i), reference); err != nil {
				return err
			}
		}
	}
	return nil
}

// place places a sheet that the request names at path.
func (a *attempt) place(path string, reference *campaignv1.SheetReference) error {
	sheet := a.loaded[reference.GetSheetId()]
	if !a.knows(sheet) {
		return sheets.Unknown(path+".sheetId", reference.GetSheetId())
	}
	kind := games.KindOf(sheet.GetState())
	wanted := spelling.Fold(reference.GetField())
	var fitting []*games.Slot
	var names []string
	for _, slot := range a.action.Sheets {
		if slot.Kind == kind {
			names = append(names, slot.Name)
			if wanted == "" || wanted == spelling.Fold(slot.Name) {
				fitting = append(fitting, slot)
			}
		}
	}
	free := slices.IndexFunc(fitting, func(slot *games.Slot) bool { return a.sheetIn(slot) == nil })
	name := explain.Text("name", sheet.GetName())
	switch {
	case len(names) == 0:
		return fault.Invalid(path+".sheetId", "sheet.not_taken", name)
	case len(fitting) == 0:
		return fault.Invalid(path+".field", "field.unknown_value",
			explain.Text("got", spelling.Clip(reference.GetField())), explain.Text("nearest", spelling.Nearest(wanted, names)))
	case a.slotOf(sheet.GetId()) != nil:
		return fault.Invalid(path+".sheetId", "field.given_twice")
	case free < 0:
		return fault.Invalid(path, "sheet.place_taken",
			explain.Text("field", fitting[0].Name), explain.Text("name", a.sheetIn(fitting[0]).GetName()))
	case a.action.Get(fitting[free]) != nil:
		return fault.Invalid(fitting[free].Path, "sheet.beside_inline", name)
	}
	a.action.Set(fitting[free], links.To(games.StateValue(sheet.GetState()), sheet.GetId()))
	a.placed = append(a.placed, sheet.GetId())
	return nil
}

// sheetIn returns the sheet that a slot links, or nil.
func (a *attempt) sheetIn(slot *games.Slot) *campaignv1.Sheet {
	if value := a.action.Get(slot); value != nil {
		return a.loaded[contract.SheetID(value)]
	}
	return nil
}

// slotOf returns the slot that links a sheet, or nil.
func (a *attempt) slotOf(id string) *games.Slot {
	for _, slot := range a.action.Sheets {
		if a.sheetIn(slot).GetId() == id {
			return slot
		}
	}
	return nil
}

// listSheets notes in the entry every sheet that the action uses, and who acts.
func (a *attempt) listSheets() {
	a.before = links.Sheets{}
	ids := slices.Concat(a.placed, links.IDs(a.action.Request()))
	if a.roster != nil {
		ids = append(ids, links.Of(a.roster.sheet)...)
	}
	for _, id := range ids {
		sheet := a.loaded[id]
		if sheet == nil || a.before[id] != nil {
			continue
		}
		a.before[id] = sheet
		use := &campaignv1.SheetUse{SheetId: id, Name: sheet.GetName(), Version: sheet.GetVersion(), Role: cmp.Or(a.roles[id], bystander)}
		if slot := a.slotOf(id); slot != nil {
			use.Field = slot.Name
		}
		a.entry.Sheets = append(a.entry.Sheets, use)
	}
	if len(a.action.Sheets) > 0 {
		a.entry.Character = cmp.Or(a.entry.GetCharacter(), a.sheetIn(a.action.Sheets[0]).GetName())
	}
}
