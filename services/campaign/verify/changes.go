package verify

import (
	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

// checkActor requires an entry's actor to be a member, as the log has named them.
func (c *checker) checkActor(e *entry) error {
	actor := e.GetActor()
	if isCreation := e.GetChange().GetCampaignCreated() != nil; isCreation != (e.sequence == 1) {
		return c.tampered(Changed, "a log starts with the creation of its campaign, and has no other")
	}
	if e.sequence == 1 {
		c.setMember(actor)
	}
	member := c.members[actor.GetId()]
	switch {
	case e.format == 1 && e.GetFollows() != 0 && e.GetAuthor() == campaignv1.Author_AUTHOR_GM:
		return nil // It kept the actor of the roll, who may have left since.
	case member == nil:
		return c.tampered(Changed, "its actor %q is no member", actor.GetName())
	case member.GetRole() != actor.GetRole(), member.GetName() != actor.GetName() && e.GetChange().GetMemberRenamed() == nil:
		return c.tampered(Changed, "its actor %q is not as the log made them", actor.GetName())
	}
	return nil
}

func (c *checker) setMember(member *campaignv1.Member) {
	c.held += proto.Size(member) - proto.Size(c.members[member.GetId()])
	c.members[member.GetId()] = member
}

func (e *entry) isByGM() bool { return e.GetActor().GetRole() == campaignv1.Role_ROLE_GM }

// mayUse tells whether the entry's actor may use a sheet. It is true of nil, since nothing is known against it.
func (e *entry) mayUse(sheet *campaignv1.Sheet) bool {
	return sheet == nil || e.isByGM() || sheet.GetShared() || sheet.GetOwnerId() == e.GetActor().GetId()
}

func (c *checker) requireGM(e *entry) error {
	if !e.isByGM() {
		return c.tampered(Changed, "only the GM may do what it has %q do", e.GetActor().GetName())
	}
	return nil
}

// traceChange applies an entry that is no action.
func (c *checker) traceChange(e *entry) error {
	switch change := e.GetChange().GetKind().(type) {
	case *campaignv1.Change_SheetCreated:
		return c.traceCreation(e, change.SheetCreated)
	case *campaignv1.Change_SheetUpdated:
		return c.traceEdit(e, change.SheetUpdated)
	case *campaignv1.Change_SheetDeleted:
		return c.traceDeletion(e, change.SheetDeleted)
	case *campaignv1.Change_TokenReplaced:
		return c.checkOwnOrGM(e, change.TokenReplaced)
	case *campaignv1.Change_MemberRenamed:
		renamed := change.MemberRenamed.GetMember()
		err := c.checkOwnOrGM(e, renamed)
		c.setMember(renamed)
		return err
	case nil: // It is of a kind that a later release has added.
		c.differs(laterRelease)
		c.unseen++
		return nil
	}
	if err := c.requireGM(e); err != nil {
		return err
	}
	// Everyone needs these to check what follows. A request goes only to those who are asked.
	isRequest := e.GetChange().GetRollRequested() != nil || e.GetChange().GetRollRequestWithdrawn() != 0
	if !isRequest && e.visibility != campaignv1.Visibility_VISIBILITY_PUBLIC {
		return c.tampered(Changed, "it is hidden from the players, which no change of its kind is")
	}
	return c.traceGMsChange(e)
}

func (c *checker) checkOwnOrGM(e *entry, member *campaignv1.Member) error {
	if known := c.members[member.GetId()]; known == nil || known.GetRole() != member.GetRole() {
		return c.tampered(Changed, "it concerns %q, who is no such member", member.GetName())
	}
	if member.GetId() == e.GetActor().GetId() {
		return nil
	}
	return c.requireGM(e)
}

func (c *checker) traceGMsChange(e *entry) error {
	switch change := e.GetChange().GetKind().(type) {
	case *campaignv1.Change_CampaignCreated:
		c.tableDiceAllowed = change.CampaignCreated.GetTableDiceAllowed()
	case *campaignv1.Change_CampaignUpdated:
		c.tableDiceAllowed = change.CampaignUpdated.GetTableDiceAllowed()
	case *campaignv1.Change_RulesSet:
		game := change.RulesSet.GetGame()
		c.held += proto.Size(change.RulesSet) - proto.Size(c.choices[game].rules)
		c.choices[game] = choice{rules: change.RulesSet, digest: change.RulesSet.GetDigest(), format: e.format}
	case *campaignv1.Change_MemberCreated:
		if c.members[change.MemberCreated.GetId()] != nil || change.MemberCreated.GetRole() != campaignv1.Role_ROLE_PLAYER {
			return c.tampered(Changed, "it adds %q, who is no new player", change.MemberCreated.GetName())
		}
		c.setMember(change.MemberCreated)
	case *campaignv1.Change_MemberDeleted:
		delete(c.members, change.MemberDeleted.GetId())
	case *campaignv1.Change_EntryRevealed:
		_, err := c.earlier(change.EntryRevealed)
		return err
	case *campaignv1.Change_SecretRetired:
		c.report.Retired = append(c.report.Retired, e.sequence)
	case *campaignv1.Change_EntriesUndone:
		return c.traceUndo(e, change.EntriesUndone.GetSequences())
	case *campaignv1.Change_RollRequested:
		c.traceRequest(e, change.RollRequested)
	case *campaignv1.Change_RollRequestWithdrawn:
		return c.traceWithdrawal(change.RollRequestWithdrawn)
	}
	return nil
}
