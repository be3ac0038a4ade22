// Package tags says what kind an entry is, and by which tags a filter finds it.
// Tags are stored, so their spelling never changes.
package tags

import (
	"cmp"
	"strconv"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

// Public is the tag of an entry that every member could read when it was written.
const Public = "public"

// Reader returns the tag of the hidden entries that a player may read.
func Reader(memberID string) string { return "r:" + memberID }

// Actor returns the tag of the entries that were made in a member's name.
func Actor(memberID string) string { return "a:" + memberID }

// Sheet returns the tag of the entries in which a sheet took part or changed.
func Sheet(sheetID string) string { return "s:" + sheetID }

// Kind returns the tag of the entries of a kind.
func Kind(kind campaignv1.EntryKind) string { return "k:" + strconv.Itoa(int(kind)) }

// Of returns an entry's tags, separated by spaces, as readerIDs are. They tell only what its stored body shows to all its readers.
func Of(body *campaignv1.Entry, visibility campaignv1.Visibility, readerIDs string) string {
	all := []string{Kind(KindOf(body)), Actor(body.GetActor().GetId())}
	if visibility == campaignv1.Visibility_VISIBILITY_PUBLIC {
		all = append(all, Public)
	}
	for id := range strings.FieldsSeq(readerIDs) {
		all = append(all, Reader(id))
	}
	for _, use := range body.GetSheets() {
		// A combat is a bystander too, but the action names it.
		if use.GetRole() != campaignv1.SheetRole_SHEET_ROLE_BYSTANDER || use.GetChanged() || use.GetField() != "" {
			all = append(all, Sheet(use.GetSheetId()))
		}
	}
	for _, roll := range body.GetChange().GetRollRequested().GetRolls() {
		all = append(all, Sheet(roll.GetSheetId()))
	}
	if sheet := EditedSheet(body); sheet != nil {
		all = append(all, Sheet(sheet.GetId()))
	}
	return strings.Join(all, " ")
}

// EditedSheet returns the sheet that an entry creates, edits or deletes, or nil.
func EditedSheet(body *campaignv1.Entry) *campaignv1.Sheet {
	change := body.GetChange()
	return cmp.Or(change.GetSheetCreated(), change.GetSheetUpdated(), change.GetSheetDeleted())
}

// KindOf returns the kind of an entry, which is unspecified if it is hidden.
func KindOf(body *campaignv1.Entry) campaignv1.EntryKind {
	table := body.GetAction().GetTable()
	change := body.GetChange()
	switch {
	case body.GetHidden():
		return campaignv1.EntryKind_ENTRY_KIND_UNSPECIFIED
	case table.GetRollDice() != nil:
		return campaignv1.EntryKind_ENTRY_KIND_DICE
	case table.GetNote() != nil:
		return campaignv1.EntryKind_ENTRY_KIND_NOTE
	case table.GetStartSession() != nil:
		return campaignv1.EntryKind_ENTRY_KIND_SESSION
	case keepsTurns(body.GetAction()):
		return campaignv1.EntryKind_ENTRY_KIND_TURN_KEEPING
	case body.GetAction() != nil:
		return campaignv1.EntryKind_ENTRY_KIND_ACTION
	case change.GetRollRequested() != nil || change.GetRollRequestWithdrawn() != 0:
		return campaignv1.EntryKind_ENTRY_KIND_ROLL_REQUEST
	case change.GetEntriesUndone() != nil:
		return campaignv1.EntryKind_ENTRY_KIND_UNDO
	case EditedSheet(body) != nil:
		return campaignv1.EntryKind_ENTRY_KIND_SHEET
	default:
		return campaignv1.EntryKind_ENTRY_KIND_CAMPAIGN
	}
}

// keepsTurns tells whether an action's call has the option (turn_keeping).
func keepsTurns(action *campaignv1.Action) bool {
	game := chosen(action.ProtoReflect())
	if game == nil {
		return false
	}
	call := chosen(action.ProtoReflect().Get(game).Message())
	return call != nil && proto.GetExtension(call.Options(), campaignv1.E_TurnKeeping).(bool)
}

// chosen returns the field that is set in a message made of one oneof, or nil.
func chosen(message protoreflect.Message) protoreflect.FieldDescriptor {
	return message.WhichOneof(message.Descriptor().Oneofs().Get(0))
}
