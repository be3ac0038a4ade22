package actions

import (
	"cmp"
	"context"
	"slices"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
)

// placedSheet is a sheet, and its place in an action.
type placedSheet struct {
	*campaignv1.Sheet

	slot *games.Slot
}

// fill puts into the action all that comes from the campaign and not from the
// caller: the result that it follows up, and its sheets.
func (a *attempt) fill(ctx context.Context, req *campaignv1.CreateEntryRequest) error {
	earlier, err := a.followUp(ctx, req.GetFollows())
	if err != nil {
		return err
	}
	if err := a.inheritSheets(ctx, earlier); err != nil {
		return err
	}
	inherited := len(a.placed)
	// Sheets that name their field go first, so that the rest take what is left.
	for _, named := range [...]bool{true, false} {
		for i, reference := range req.GetSheets() {
			if named != (reference.GetField() != "") {
				continue
			}
			if err := a.placeNamed(ctx, fault.Item("sheets", i), reference, inherited); err != nil {
				return err
			}
		}
	}
	body := a.draft.Body
	for _, slot := range a.action.Sheets {
		if !a.action.Has(slot) {
			a.action.Carry(slot, earlier.GetResult()) // State that has no sheet comes from the earlier result.
		}
	}
	body.Character = cmp.Or(body.GetCharacter(), earlier.GetCharacter())
	if len(a.action.Sheets) > 0 {
		body.Character = cmp.Or(body.GetCharacter(), a.sheetIn(a.action.Sheets[0]).GetName())
	}
	return nil
}

// placeNamed places a sheet that the request names at path. The first inherited sheets came from the entry that it follows.
func (a *attempt) placeNamed(ctx context.Context, path string, reference *campaignv1.SheetReference, inherited int) error {
	sheet, err := a.Sheets.Get(ctx, a.caller, path+".sheetId", reference.GetSheetId())
	if err != nil {
		return err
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
	placed := slices.IndexFunc(a.placed, func(other placedSheet) bool { return other.GetId() == sheet.GetId() })
	switch {
	case len(names) == 0:
		return fault.Invalid(path+".sheetId", "sheet.not_taken", explain.Text("name", sheet.GetName()))
	case len(fitting) == 0:
		return fault.Invalid(path+".field", "field.unknown_value",
			explain.Text("got", spelling.Clip(reference.GetField())), explain.Text("nearest", spelling.Nearest(wanted, names)))
	case placed >= 0 && placed < inherited && slices.Contains(fitting, a.placed[placed].slot):
		return nil // A follow-up may name the sheets that it has anyway.
	case placed >= 0:
		return fault.Invalid(path+".sheetId", "field.given_twice")
	case free < 0:
		return fault.Invalid(path, "sheet.place_taken",
			explain.Text("field", fitting[0].Name), explain.Text("name", a.sheetIn(fitting[0]).GetName()))
	default:
		return a.place(path, sheet, fitting[free])
	}
}

func (a *attempt) place(path string, sheet *campaignv1.Sheet, slot *games.Slot) error {
	name := explain.Text("name", sheet.GetName())
	if a.action.Has(slot) {
		return fault.Invalid(slot.Path, "sheet.beside_inline", name)
	}
	// This asks whether the call can change the sheet, not whether this roll does, which would tell of the dice.
	if a.draft.Visibility == journal.Blind && slot.Written() && !a.caller.MayWriteBlind(sheet) {
		return fault.At(fault.ForbiddenByCampaign, path, "sheet.blind_write", name)
	}
	a.action.Fill(slot, sheet.GetState())
	a.placed = append(a.placed, placedSheet{Sheet: sheet, slot: slot})
	a.draft.Body.Sheets = append(a.draft.Body.Sheets,
		&campaignv1.SheetUse{SheetId: sheet.GetId(), Name: sheet.GetName(), Version: sheet.GetVersion(), Field: slot.Name})
	return nil
}

// sheetIn returns the sheet that fills a slot, or nil.
func (a *attempt) sheetIn(slot *games.Slot) *campaignv1.Sheet {
	for _, placed := range a.placed {
		if placed.slot == slot {
			return placed.Sheet
		}
	}
	return nil
}
