package tabletest

import (
	"slices"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

// The cases that give the checks their worth.
const (
	woundReachedSheet    = "a wound in a combat reached a sheet"
	woundStayedInCombat  = "a combatant with no sheet was wounded"
	hitHiddenSheet       = "a player wounded someone whose sheet they may not read"
	outOfTurn            = "a player was refused an attack out of turn"
	decidedForTarget     = "a player was refused a choice for their target"
	ownDefence           = "a player spent Edge on their own roll in another's entry"
	othersEdge           = "a player was refused another's Edge"
	correctedBoxes       = "a follow-up changed the boxes that were dealt"
	lateFollowUp         = "a follow-up came after another change to its sheets"
	closedByFollowUp     = "a second follow-up was refused"
	closedByTurn         = "a new turn closed a follow-up"
	closedBySession      = "a new session closed a follow-up"
	closedByRules        = "a change of rules closed a follow-up"
	closedByRevision     = "an edit, a restoration or an undo closed a follow-up"
	threatsRefused       = "a player was refused the GM's threats"
	racedOnOneSheet      = "racing writers changed one sheet"
	changedHands         = "a sheet changed hands"
	madePrivate          = "a shared sheet was closed"
	linkedNotDeleted     = "a sheet in a combat was not deleted"
	undoneWound          = "an undo took a wound back"
	undoneEdit           = "an undo took an edit back"
	undoneDeletion       = "an undo brought a sheet back"
	undoneInCascade      = "an undo took later entries with it"
	undoBlocked          = "a later entry stopped an undo"
	blindAnswer          = "a player answered a blind request"
	hiddenThreshold      = "a roll was made against a hidden threshold"
	secondAnswer         = "a second answer was refused"
	previewOfHiddenSheet = "a player previewed an action on a sheet that they may not read"
	oldVersionRefused    = "a sheet's reader was refused one of its versions"
	oldVersionRead       = "a former reader read an old version"
	partialCombat        = "a player read a combat that is not theirs"
	searchFound          = "a player's search found a canary that they may know"
	searchMissed         = "a player searched for a canary that they may not know"
	ownCanarySeen        = "a player obtained a canary that they may know"
	ownNumberSeen        = "a player obtained a tell-tale number that they may know"
)

// keyRoutes take an API key, so all that a table can show of them is that no member's token opens them.
var keyRoutes = []protoreflect.Name{"ListCampaigns", "WatchCampaigns", "ReplaceGmToken"}

// wantedCases takes the routes and the actions from the contract, so a new one fails the test until some move plays it.
func wantedCases() []string {
	wanted := []string{
		woundReachedSheet, woundStayedInCombat, hitHiddenSheet, outOfTurn, decidedForTarget, ownDefence, othersEdge, correctedBoxes,
		lateFollowUp, closedByFollowUp, closedByTurn, closedBySession, closedByRules, closedByRevision,
		threatsRefused, racedOnOneSheet, changedHands,
		madePrivate, linkedNotDeleted, undoneWound, undoneEdit, undoneDeletion, undoneInCascade, undoBlocked, blindAnswer, hiddenThreshold,
		secondAnswer, previewOfHiddenSheet, oldVersionRefused, oldVersionRead, partialCombat, searchFound, searchMissed, ownCanarySeen,
		ownNumberSeen,
	}
	for _, method := range methods() {
		name := method.Descriptor.Name()
		if slices.Contains(keyRoutes, name) {
			wanted = append(wanted, string(name)+" refused")
		} else {
			wanted = append(wanted, string(name)+" over gRPC", string(name)+" over REST")
		}
	}
	wanted = append(wanted, choicesOf(&campaignv1.Action{})...)
	return append(wanted, choicesOf(&campaignv1.SheetState{})...)
}

// choicesOf lists what a message of games can hold, such as "shadowrun.rollTest" or "magic.caster".
func choicesOf(message proto.Message) []string {
	var names []string
	games := message.ProtoReflect().Descriptor().Fields()
	for i := range games.Len() {
		choices := games.Get(i).Message().Fields()
		for j := range choices.Len() {
			names = append(names, games.Get(i).JSONName()+"."+choices.Get(j).JSONName())
		}
	}
	return names
}

// chosen returns which of those a message holds, and its value.
func chosen(message proto.Message) (name string, value proto.Message) {
	message.ProtoReflect().Range(func(game protoreflect.FieldDescriptor, inner protoreflect.Value) bool {
		inner.Message().Range(func(choice protoreflect.FieldDescriptor, held protoreflect.Value) bool {
			name = game.JSONName() + "." + choice.JSONName()
			value = held.Message().Interface()
			return false
		})
		return false
	})
	return name, value
}
