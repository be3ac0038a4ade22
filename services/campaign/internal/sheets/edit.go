package sheets

import (
	"context"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/validation"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/limits"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
)

// edit holds the new value of each part of a sheet, or nil to keep it.
type edit struct {
	name    *string
	ownerID *string
	shared  *bool
	state   *campaignv1.SheetState // whole
}

// apply takes a sheet, which may be blank, to its next version.
func (s *Service) apply(ctx context.Context, caller *rights.Caller, sheet *campaignv1.Sheet, e edit) error {
	sheet.Version++
	if e.name != nil {
		name, err := limits.CleanName(*e.name)
		if err != nil {
			return err
		}
		sheet.Name = name
	}
	if e.shared != nil && *e.shared != sheet.GetShared() {
		if err := caller.RequireGM("shared"); err != nil {
			return err
		}
		sheet.Shared = *e.shared
	}
	if e.ownerID != nil && *e.ownerID != sheet.GetOwnerId() {
		if err := s.checkOwner(ctx, caller, sheet, *e.ownerID); err != nil {
			return err
		}
		sheet.OwnerId = *e.ownerID
	}
	// An unchanged state is not checked, so that a sheet which today's rules refuse can still be renamed or handed on.
	if e.state != nil && !proto.Equal(e.state, sheet.GetState()) {
		if err := s.checkState(ctx, caller, sheet.GetState(), e.state); err != nil {
			return err
		}
		sheet.State = e.state
	}
	return nil
}

// checkOwner lets a player own a sheet that they create. Any other owner is the GM's choice.
func (s *Service) checkOwner(ctx context.Context, caller *rights.Caller, sheet *campaignv1.Sheet, ownerID string) error {
	if sheet.GetOwnerId() != "" || !caller.Is(ownerID) {
		if err := caller.RequireGM("ownerId"); err != nil {
			return err
		}
	}
	if _, err := rights.FindMember(ctx, s.Store, caller, "ownerId", ownerID); err != nil {
		return err
	}
	owned, err := s.Store.CountSheets(ctx, caller.Campaign.GetId(), ownerID)
	if err != nil {
		return err
	}
	if int(owned) >= s.Limits.SheetsPerOwner {
		return fault.New(fault.CampaignFull, "sheet.too_many", explain.Int("max", s.Limits.SheetsPerOwner))
	}
	return nil
}

func (s *Service) checkState(ctx context.Context, caller *rights.Caller, old, state *campaignv1.SheetState) error {
	// The request's own validation skips the state, since it may hold only a part of it.
	if err := validation.Check(state); err != nil {
		return fault.Under("state", err)
	}
	kind := games.KindOf(state)
	if kind == nil {
		return fault.Invalid("state", "field.one_required")
	}
	if old != nil && kind != games.KindOf(old) {
		return otherKind("state", old)
	}
	if err := limits.CheckSize("state", state, s.Limits.SheetBytes); err != nil {
		return err
	}
	return s.Games.Review(ctx, state, caller.Campaign, caller.Language)
}

func otherKind(field string, state *campaignv1.SheetState) error {
	return fault.Invalid(field, "sheet.other_kind", explain.Text("kind", games.KindOf(state).Name))
}
