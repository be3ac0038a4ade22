package sheets

import (
	"context"
	"strconv"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/validation"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/delta"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/limits"
	"github.com/paravent-rpg/paravent/services/campaign/internal/links"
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
		if err := s.checkState(sheet.GetState(), e.state); err != nil {
			return err
		}
		kept := links.Of(sheet)
		sheet.State = withoutOwnID(e.state)
		return s.checkWithGame(ctx, caller, sheet, kept)
	}
	return nil
}

// renamedState carries a sheet's new name into a state that had the old one and keeps it, since combats and rulings go by that.
func renamedState(before, after *campaignv1.Sheet) *campaignv1.SheetState {
	old := before.GetName()
	value := games.StateValue(after.GetState())
	if contract.Name(games.StateValue(before.GetState())) != old || contract.Name(value) != old {
		return after.GetState()
	}
	value = contract.Copy(value)
	value.Set(contract.Of(value).Name, protoreflect.ValueOfString(after.GetName()))
	return games.StateLike(after.GetState(), value)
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

func (s *Service) checkState(old, state *campaignv1.SheetState) error {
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
	return limits.CheckSize("state", state, s.Limits.SheetBytes)
}

// withoutOwnID drops the id that a state has when it is copied from a result. A sheet's id is not part of its state.
func withoutOwnID(state *campaignv1.SheetState) *campaignv1.SheetState {
	value := contract.Copy(games.StateValue(state))
	value.Clear(contract.Of(value).SheetID)
	return games.StateLike(state, value)
}

// mostEdits is how many changed fields an entry lists.
const mostEdits = 20

// editsOf says what an edit changed. If it gives the sheet new readers, it says only that, since they may not read the old version.
func editsOf(before, after *campaignv1.Sheet) []*campaignv1.Edit {
	var edits []*campaignv1.Edit
	if before.GetOwnerId() != after.GetOwnerId() {
		edits = append(edits, &campaignv1.Edit{Path: "ownerId"})
	}
	if before.GetShared() != after.GetShared() {
		edits = append(edits, &campaignv1.Edit{
			Path: "shared", Before: strconv.FormatBool(before.GetShared()), After: strconv.FormatBool(after.GetShared()),
		})
	}
	if len(edits) > 0 && !before.GetShared() {
		return edits
	}
	if before.GetName() != after.GetName() {
		edits = append(edits, &campaignv1.Edit{
			Path: "name", Before: strconv.Quote(before.GetName()), After: strconv.Quote(after.GetName()),
		})
	}
	edits = append(edits, delta.Describe(games.StateValue(before.GetState()), games.StateValue(after.GetState()))...)
	return edits[:min(len(edits), mostEdits)]
}

func otherKind(field string, state *campaignv1.SheetState) error {
	return fault.Invalid(field, "sheet.other_kind", explain.Text("kind", games.KindOf(state).Name))
}
