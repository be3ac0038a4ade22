package sheets

import (
	"context"
	"maps"
	"slices"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/links"
	"github.com/paravent-rpg/paravent/services/campaign/internal/redact"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
)

// CheckKind refuses a link to a sheet of another kind than its place takes.
func CheckKind(place links.Place, sheet *campaignv1.Sheet) error {
	if games.StateValue(sheet.GetState()).Descriptor() != place.Value.Descriptor() {
		return otherKind(place.Path+".sheetId", sheet.GetState())
	}
	return nil
}

// checkWithGame checks a sheet's links, and has its game check it with those filled in.
// The caller may keep the links that it had, and add only sheets that they may use.
func (s *Service) checkWithGame(ctx context.Context, caller *rights.Caller, sheet *campaignv1.Sheet, kept []string) error {
	places := links.Places(sheet.GetState().ProtoReflect(), "state")
	if err := links.CheckBare(places); err != nil {
		return err
	}
	linked, err := s.Store.SheetsWithLinks(ctx, caller.Campaign.GetId(), links.Of(sheet))
	if err != nil {
		return err
	}
	for _, place := range places {
		id := place.ID()
		if id == "" {
			continue
		}
		if linked[id] == nil || !caller.MayUse(linked[id]) && !slices.Contains(kept, id) {
			return Unknown(place.Path+".sheetId", id)
		}
		if err := CheckKind(place, linked[id]); err != nil {
			return err
		}
	}
	_, err = s.review(ctx, caller, sheet, linked)
	return redact.Refusal(err, contract.OpenTexts(games.StateValue(sheet.GetState())), hiddenLinks(caller, sheet.GetState(), linked))
}

// CheckRosters refuses a change of sheets that would leave a roster unusable, as a second combatant of one name would.
// The refusal names field.
func (s *Service) CheckRosters(ctx context.Context, caller *rights.Caller, field string, changed ...*campaignv1.Sheet) error {
	var rosters, ids []string
	for _, sheet := range changed {
		linking, err := s.Store.SheetsThatLink(ctx, caller.Campaign.GetId(), sheet.GetId())
		if err != nil {
			return err
		}
		rosters = append(rosters, linking...)
		ids = append(ids, links.Of(sheet)...)
	}
	slices.Sort(rosters)
	rosters = slices.Compact(rosters)
	if len(rosters) == 0 {
		return nil
	}
	ids = append(ids, rosters...)
	slices.Sort(ids)
	before, err := s.Store.SheetsWithLinks(ctx, caller.Campaign.GetId(), slices.Compact(ids))
	if err != nil {
		return err
	}
	after := maps.Clone(before)
	for _, sheet := range changed {
		after[sheet.GetId()] = sheet
	}
	for _, id := range rosters {
		if _, err := s.review(ctx, caller, before[id], before); err != nil {
			continue // The change is not the cause.
		}
		if _, err := s.review(ctx, caller, after[id], after); err != nil {
			return fault.At(fault.ForbiddenByCampaign, field, "sheet.breaks_roster", explain.Text("roster", after[id].GetName()))
		}
	}
	return nil
}

// checkUnlinked refuses to delete a sheet that another links.
func (s *Service) checkUnlinked(ctx context.Context, caller *rights.Caller, sheet *campaignv1.Sheet) error {
	ids, err := s.Store.SheetsThatLink(ctx, caller.Campaign.GetId(), sheet.GetId())
	if err != nil || len(ids) == 0 {
		return err
	}
	roster, err := s.Store.Sheet(ctx, caller.Campaign.GetId(), ids[0])
	if err != nil {
		return err
	}
	return fault.New(fault.ForbiddenByCampaign, "sheet.linked",
		explain.Text("name", sheet.GetName()), explain.Text("roster", roster.GetName()))
}
