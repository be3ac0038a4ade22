package rights

import (
	"slices"
	"strings"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// Audience is who may read an entry or a sheet, besides the GM. The zero value is the GM alone.
type Audience struct {
	Everyone bool
	// MemberID is one member's id, or for a roll request several, with spaces between them.
	MemberID string
}

// And returns those who are in both of two audiences, each of which names one member at most.
func (a Audience) And(other Audience) Audience {
	switch {
	case other.Everyone:
		return a
	case a.Everyone || a.MemberID == other.MemberID:
		return other
	default:
		return Audience{}
	}
}

// AudienceOf returns who may read a sheet.
func AudienceOf(sheet *campaignv1.Sheet) Audience {
	return Audience{Everyone: sheet.GetShared(), MemberID: sheet.GetOwnerId()}
}

// Is tells whether the caller acts in a member's name.
func (c *Caller) Is(memberID string) bool { return c.Member.GetId() == memberID }

// IsGM tells whether the caller has the GM's rights. A GM who acts in a player's name has not.
func (c *Caller) IsGM() bool { return c.Member.GetRole() == campaignv1.Role_ROLE_GM }

// RequireGM refuses anyone but the GM. field names the part of the request that needs the GM, or is empty for all of it.
func (c *Caller) RequireGM(field string) error {
	if !c.IsGM() {
		return fault.At(fault.PermissionDenied, field, "gm_only")
	}
	return nil
}

// MayRead tells whether the caller is in an audience.
func (c *Caller) MayRead(audience Audience) bool {
	return audience.Everyone || c.IsGM() || slices.ContainsFunc(strings.Fields(audience.MemberID), c.Is)
}

// MayActFor tells whether the caller may do what is left to one member: they are that member, or the GM.
func (c *Caller) MayActFor(memberID string) bool { return c.IsGM() || c.Is(memberID) }

// MayUse tells whether the caller may read a sheet, edit it, and name it in an action.
func (c *Caller) MayUse(sheet *campaignv1.Sheet) bool { return c.MayRead(AudienceOf(sheet)) }

// MayWriteBlind tells whether a blind action of the caller's may change a sheet: no player must be able to see the change.
func (c *Caller) MayWriteBlind(sheet *campaignv1.Sheet) bool {
	return c.IsGM() && c.Is(sheet.GetOwnerId()) && !sheet.GetShared()
}

// PlayerID returns the caller's id, or "" for the GM.
func (c *Caller) PlayerID() string {
	if c.IsGM() {
		return ""
	}
	return c.Member.GetId()
}

// InTheNameOf returns the GM as a caller who has a member's name and rights.
func (c *Caller) InTheNameOf(member *campaignv1.Member) *Caller {
	table := *c.Table
	table.Member = member
	return &Caller{Table: &table, Author: campaignv1.Author_AUTHOR_GM, Language: c.Language}
}
