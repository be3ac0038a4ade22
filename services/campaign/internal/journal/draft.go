package journal

import (
	"context"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/links"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/ruling"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// Draft is an entry that is not yet in the log. Its author sets Body, Visibility, and
// the parts of Change that go beside the entry; the log sets its place in the chain.
type Draft struct {
	store.Change

	Visibility campaignv1.Visibility
	// Body holds only what all the entry's readers may see, and Parts the rest.
	Body  *campaignv1.Entry
	Parts []ruling.Part
	// Whole is the entry that was divided between Body and Parts, if it has a rule call. Showing it then need not join them.
	Whole *campaignv1.Entry
	// Used holds versions of sheets that the entry names, so that showing it need not read them again.
	Used []links.Sheets
	// Token is the new token of Change.Member. Only its hash is stored.
	Token string
	// IfTooLarge turns the draft into a logged refusal. A draft whose size depends on the
	// dice needs it, since refusing it without an entry would give the secret a second roll.
	IfTooLarge func()

	existing int32 // an entry that already does what was asked, so that nothing is written
}

// Existing is the draft of a call that an entry has already carried out. It writes nothing.
func Existing(sequence int32) *Draft { return &Draft{existing: sequence} }

// DraftChange drafts a change that only an audience reads.
func DraftChange(change *campaignv1.Change, audience rights.Audience) *Draft {
	draft := &Draft{Visibility: Public, Body: &campaignv1.Entry{Change: change}}
	if !audience.Everyone {
		draft.Visibility = Private
		draft.ReaderID = audience.MemberID
	}
	return draft
}

// DraftPublicChange drafts a change that every member reads.
func DraftPublicChange(change *campaignv1.Change) *Draft {
	return DraftChange(change, rights.Audience{Everyone: true})
}

// Reveal drafts the entry that opens a hidden one to every member. Asked again, it gives that same entry.
func (l *Log) Reveal(ctx context.Context, caller *rights.Caller, req *campaignv1.RevealEntryRequest) (*Draft, error) {
	if err := caller.RequireGM(""); err != nil {
		return nil, err
	}
	hidden, err := l.Entry(ctx, caller, "sequence", req.GetSequence())
	switch {
	case err != nil:
		return nil, err
	case hidden.RevealedBy != 0:
		return Existing(hidden.RevealedBy), nil
	case hidden.Audience().Everyone:
		return nil, fault.At(fault.ForbiddenByCampaign, "sequence", "entry.is_public", explain.Int("sequence", int(hidden.Sequence)))
	}
	draft := DraftPublicChange(&campaignv1.Change{Kind: &campaignv1.Change_EntryRevealed{EntryRevealed: hidden.Sequence}})
	draft.Reveals = hidden.Sequence
	return draft, nil
}

// RevokesToken tells whether an entry's body ends the use of some token.
func RevokesToken(body *campaignv1.Entry) bool {
	return body.GetChange().GetTokenReplaced() != nil || body.GetChange().GetMemberDeleted() != nil
}
