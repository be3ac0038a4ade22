// Package ruling turns a rule call's entry into the body and the parts of format 2, and back.
// The server and the verifier both use it.
//
// A whole entry holds all of its action and result, with each sheet as a link.
package ruling

import (
	"fmt"
	"maps"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/delta"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/links"
	"github.com/paravent-rpg/paravent/services/campaign/internal/redact"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
)

// Part is the content of a part, and who may read it.
type Part struct {
	Content  *campaignv1.EntryPart
	Audience rights.Audience
}

// VersionBefore returns the version of a sheet that an action took.
func VersionBefore(use *campaignv1.SheetUse) int32 {
	if use.GetChanged() {
		return use.GetVersion() - 1
	}
	return use.GetVersion()
}

// Settle returns the sheets as a game's result leaves them. Those that it changes are at their next
// version, and the others are before's own. It fails if the result gives one sheet two new states.
func Settle(before links.Sheets, result *campaignv1.Result) (links.Sheets, error) {
	after := maps.Clone(before)
	for _, place := range links.Places(result.ProtoReflect(), "") {
		id := place.ID()
		old := before[id]
		if id == "" {
			continue
		}
		if old == nil || games.StateValue(old.GetState()).Descriptor() != place.Value.Descriptor() {
			return nil, fmt.Errorf("%s is no sheet of the action", place.Path)
		}
		state := links.State(old, place.Value)
		switch {
		case proto.Equal(state, old.GetState()):
		case after[id] == old:
			after[id] = next(old, state)
		case !proto.Equal(state, after[id].GetState()):
			return nil, fmt.Errorf("%s gives its sheet a second new state", place.Path)
		}
	}
	return after, nil
}

func next(sheet *campaignv1.Sheet, state *campaignv1.SheetState) *campaignv1.Sheet {
	changed := contract.CopyOf(sheet)
	changed.State = state
	changed.Version++
	return changed
}

// Body returns what a whole entry's body holds: what it shows to someone who may read only shared sheets, since
// the GM may reveal it. If that withholds anything, the steps are left to a part, and the summary may need wording.
func Body(whole *campaignv1.Entry, before links.Sheets) *campaignv1.Entry {
	body := redact.New(redact.Anyone, whole, before).Entry(whole)
	if report := games.Report(body.GetResult()); report != games.Report(whole.GetResult()) {
		report.Steps = nil
	}
	return body
}

// Parts returns what a body lacks of a whole entry, and the change to each sheet.
func Parts(whole, body *campaignv1.Entry, before, after links.Sheets) []Part {
	var parts []Part
	readsAll := rights.Audience{Everyone: !whole.GetThresholdHidden()}
	for _, use := range whole.GetSheets() {
		id := use.GetSheetId()
		audience := rights.AudienceOf(before[id])
		readsAll = readsAll.And(audience)
		if use.GetChanged() {
			parts = append(parts, Part{Content: &campaignv1.EntryPart{Sheet: changeOf(before[id], after[id])}, Audience: audience})
		}
	}
	working := &campaignv1.EntryPart{
		Action:  redact.Remainder(whole.GetAction(), body.GetAction()),
		Result:  redact.Remainder(whole.GetResult(), body.GetResult()),
		Refusal: redact.Remainder(whole.GetRefusal(), body.GetRefusal()),
	}
	if working.GetAction() != nil || working.GetResult() != nil || working.GetRefusal() != nil {
		parts = append(parts, Part{Content: working, Audience: readsAll})
	}
	return parts
}

func changeOf(before, after *campaignv1.Sheet) *campaignv1.SheetChange {
	paths, values := delta.Diff(games.StateValue(before.GetState()), games.StateValue(after.GetState()))
	return &campaignv1.SheetChange{
		SheetId: after.GetId(), Version: after.GetVersion(), Paths: paths, Values: games.StateLike(after.GetState(), values),
	}
}

// Apply returns the version of a sheet that an action's change makes of the one before. It leaves RevisedIn as it was.
func Apply(before *campaignv1.Sheet, change *campaignv1.SheetChange) (*campaignv1.Sheet, error) {
	value, err := delta.Apply(games.StateValue(before.GetState()), change.GetPaths(), games.StateValue(change.GetValues()))
	if err != nil {
		return nil, err
	}
	return next(before, games.StateLike(before.GetState(), value)), nil
}

// Whole joins a body and all its parts.
func Whole(body *campaignv1.Entry, parts []*campaignv1.EntryPart) *campaignv1.Entry {
	whole := contract.CopyOf(body)
	for _, part := range parts {
		if body.GetAction() != nil {
			whole.Action = redact.Join(whole.GetAction(), part.GetAction())
			whole.Result = redact.Join(whole.GetResult(), part.GetResult())
			whole.Refusal = redact.Join(whole.GetRefusal(), part.GetRefusal())
		}
	}
	return whole
}

// WholeRequest returns a roll request as the GM made it, given what its entry's body shows of it and all its parts.
func WholeRequest(shown *campaignv1.RollRequest, parts []*campaignv1.EntryPart) *campaignv1.RollRequest {
	whole := contract.CopyOf(shown)
	for _, part := range parts {
		whole.Action = redact.Join(whole.GetAction(), part.GetAction())
	}
	whole.Threshold = games.ThresholdOf(whole.GetAction())
	return whole
}

// UseOf names a sheet that an undo has put back.
func UseOf(sheet *campaignv1.Sheet) *campaignv1.SheetUse {
	return &campaignv1.SheetUse{SheetId: sheet.GetId(), Name: sheet.GetName(), Version: sheet.GetVersion(), Changed: true}
}
