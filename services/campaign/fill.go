package campaign

import (
	"cmp"
	"context"
	"slices"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
)

// placedSheet is a sheet, and its place in an action.
type placedSheet struct {
	*campaignv1.Sheet

	slot *games.Slot
}

// fill puts into the action all that comes from the campaign and not from the
// caller: the result that it follows up, and its sheets.
func (p *playing) fill(ctx context.Context, req *campaignv1.CreateEntryRequest) error {
	earlier, err := p.followUp(ctx, req.GetFollows())
	if err != nil {
		return err
	}
	if err := p.inheritSheets(ctx, earlier); err != nil {
		return err
	}
	inherited := len(p.sheets)
	// Sheets that name their field go first, so that the rest take what is left.
	for _, named := range [...]bool{true, false} {
		for i, reference := range req.GetSheets() {
			if named != (reference.GetField() != "") {
				continue
			}
			if err := p.nameSheet(ctx, fault.Item("sheets", i), reference, inherited); err != nil {
				return err
			}
		}
	}
	body := p.draft.body
	for _, slot := range p.action.Sheets {
		if !p.action.Has(slot) {
			p.action.Carry(slot, earlier.GetResult()) // state that has no sheet goes on from where it was left
		}
	}
	body.Character = cmp.Or(body.GetCharacter(), earlier.GetCharacter())
	if len(p.action.Sheets) > 0 {
		body.Character = cmp.Or(body.GetCharacter(), p.sheetIn(p.action.Sheets[0]).GetName())
	}
	return nil
}

// followUp fills in an earlier entry's result, and returns that entry's body. The
// follow-up keeps its actor and its visibility, since it repeats what it says.
func (p *playing) followUp(ctx context.Context, sequence int32) (*campaignv1.Entry, error) {
	slot, number := p.action.FollowUp, explain.Int("sequence", int(sequence))
	switch {
	case slot == nil && sequence == 0:
		return nil, nil
	case slot == nil:
		return nil, fault.Invalid("follows", "follow.not_a_follow_up")
	case p.action.Has(slot):
		return nil, fault.Invalid(slot.Path, "follow.inline")
	case sequence == 0:
		return nil, fault.Invalid("follows", "follow.required")
	}
	entry, err := p.entry(ctx, p.at, "follows", sequence)
	if err != nil {
		return nil, err
	}
	earlier, err := entry.body()
	if err != nil {
		return nil, err
	}
	if own := earlier.GetActor().GetId() == p.at.Member.GetId(); !p.at.mayRead(entry) || !own && !p.at.isGM() {
		return nil, fault.At(fault.PermissionDenied, "follows", "follow.not_yours", number)
	} else if !own {
		p.draft.body.Actor, p.draft.body.Author = earlier.GetActor(), campaignv1.Author_AUTHOR_GM
	}
	if !p.action.Carry(slot, earlier.GetResult()) {
		return nil, fault.At(fault.ForbiddenByCampaign, "follows", "follow.nothing_to_follow", number)
	}
	visibility := entry.header.GetVisibility()
	if entry.isOpen() {
		visibility = public
	}
	if cmp.Or(p.draft.visibility, visibility) != visibility {
		return nil, fault.Invalid("visibility", "follow.other_visibility", number)
	}
	p.draft.visibility, p.draft.body.Follows = visibility, sequence
	by, err := p.store.FollowUp(ctx, p.at.Campaign.GetId(), sequence)
	if err == nil && by != 0 {
		err = fault.At(fault.ForbiddenByCampaign, "follows", "follow.done", number, explain.Int("by", int(by)))
	}
	return earlier, err
}

// inheritSheets keeps a follow-up to the same sheets, so that nobody else pays for it.
func (p *playing) inheritSheets(ctx context.Context, earlier *campaignv1.Entry) error {
	for _, use := range earlier.GetSheets() {
		at := slices.IndexFunc(p.action.Sheets, func(slot *games.Slot) bool { return slot.Name == use.GetField() })
		if at < 0 {
			continue
		}
		sheet, err := p.sheet(ctx, p.at, "follows", use.GetSheetId())
		if err == nil {
			err = p.place("follows", sheet, p.action.Sheets[at])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (p *playing) nameSheet(ctx context.Context, path string, reference *campaignv1.SheetReference, inherited int) error {
	sheet, err := p.sheet(ctx, p.at, path+".sheetId", reference.GetSheetId())
	if err != nil {
		return err
	}
	kind, wanted := games.KindOf(sheet.GetState()), spelling.Fold(reference.GetField())
	var fitting []*games.Slot
	var names []string
	for _, slot := range p.action.Sheets {
		if slot.Kind == kind {
			names = append(names, slot.Name)
			if wanted == "" || wanted == spelling.Fold(slot.Name) {
				fitting = append(fitting, slot)
			}
		}
	}
	free := slices.IndexFunc(fitting, func(slot *games.Slot) bool { return p.sheetIn(slot) == nil })
	switch placed := slices.IndexFunc(p.sheets, func(other placedSheet) bool { return other.GetId() == sheet.GetId() }); {
	case len(names) == 0:
		return fault.Invalid(path+".sheetId", "sheet.not_taken", explain.Text("name", sheet.GetName()))
	case len(fitting) == 0:
		return fault.Invalid(path+".field", "field.unknown_value",
			explain.Text("got", spelling.Clip(reference.GetField())), explain.Text("nearest", spelling.Nearest(wanted, names)))
	case placed >= 0 && placed < inherited && slices.Contains(fitting, p.sheets[placed].slot):
		return nil // A follow-up may name the sheets that it has anyway.
	case placed >= 0:
		return fault.Invalid(path+".sheetId", "field.given_twice")
	case free < 0:
		return fault.Invalid(path, "sheet.place_taken", explain.Text("field", fitting[0].Name), explain.Text("name", p.sheetIn(fitting[0]).GetName()))
	default:
		return p.place(path, sheet, fitting[free])
	}
}

func (p *playing) place(path string, sheet *campaignv1.Sheet, slot *games.Slot) error {
	name := explain.Text("name", sheet.GetName())
	if p.action.Has(slot) {
		return fault.Invalid(slot.Path, "sheet.beside_inline", name)
	}
	// Whether this roll does change the sheet is not asked: the answer would tell of the dice.
	gmsAlone := p.at.isGM() && sheet.GetOwnerId() == p.at.Member.GetId() && !sheet.GetShared()
	if p.draft.visibility == blind && slot.Written() && !gmsAlone {
		return fault.At(fault.ForbiddenByCampaign, path, "sheet.blind_write", name)
	}
	p.action.Fill(slot, sheet.GetState())
	p.sheets = append(p.sheets, placedSheet{Sheet: sheet, slot: slot})
	p.draft.body.Sheets = append(p.draft.body.Sheets,
		&campaignv1.SheetUse{SheetId: sheet.GetId(), Name: sheet.GetName(), Version: sheet.GetVersion(), Field: slot.Name})
	return nil
}

// sheetIn returns the sheet that fills a slot, or nil.
func (p *playing) sheetIn(slot *games.Slot) *campaignv1.Sheet {
	for _, placed := range p.sheets {
		if placed.slot == slot {
			return placed.Sheet
		}
	}
	return nil
}
