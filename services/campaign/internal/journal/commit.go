package journal

import (
	"context"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/ruling"
	"github.com/paravent-rpg/paravent/services/campaign/internal/tags"
)

// commit seals a draft with the campaign's next secret, and stores it.
func (l *Log) commit(ctx context.Context, caller *rights.Caller, draft *Draft) (Written, error) {
	if err := l.checkRoom(caller, draft); err != nil {
		return Written{}, err
	}
	header, err := seal(caller, draft)
	if err != nil {
		return Written{}, err
	}
	if chain.Size(draft.Record) > l.Limits.EntryBytes {
		if draft.IfTooLarge == nil {
			return Written{}, l.Limits.EntryTooLarge()
		}
		draft.IfTooLarge()
		draft.IfTooLarge = nil
		return l.commit(ctx, caller, draft)
	}
	if draft.Member != nil {
		draft.TokenHash = chain.Hash(draft.Token)
	}
	draft.Tags = tags.Of(draft.Body, draft.Visibility, draft.ReaderID)
	draft.Managed = caller.Campaign.GetManaged()
	draft.LogBytes = caller.Head.LogBytes + int64(proto.Size(draft.Record)+proto.Size(draft.Rules)+len(draft.Request.Data))
	for _, sheet := range draft.Sheets { // Every version is kept.
		draft.LogBytes += int64(proto.Size(sheet))
	}
	if hasShare(caller) {
		draft.ChargedTo = caller.Member.GetId()
		draft.AddedBytes = draft.LogBytes - caller.Head.LogBytes
	}
	if err := l.Store.Append(ctx, &draft.Change); err != nil {
		return Written{}, err
	}
	l.Appended(draft.CampaignID)
	return Written{Caller: caller, Entry: draft.entry(header), Change: draft.Body.GetChange(), Token: draft.Token}, nil
}

// seal completes a draft's body, places it after the head, and sets its record.
func seal(caller *rights.Caller, draft *Draft) (header *campaignv1.Header, err error) {
	if draft.Body.GetActor() == nil {
		draft.Body.Actor = caller.Member
		draft.Body.Author = caller.Author
	}
	draft.Body.Secret = caller.Head.NextSecret
	draft.Body.RequestId = draft.Request.ID
	draft.CampaignID = caller.Campaign.GetId()
	draft.Sequence = caller.Head.Sequence + 1
	draft.PreviousHash = caller.Head.Hash
	draft.NextSecret = chain.NewSecret()
	parts, err := sealParts(draft)
	if err != nil {
		return nil, err
	}
	draft.Record, header, err = chain.Seal(chain.Link{
		CampaignID: draft.CampaignID, Sequence: draft.Sequence, Visibility: draft.Visibility,
		PreviousHash: draft.PreviousHash, NextSecret: draft.NextSecret,
	}, draft.Body)
	if err != nil {
		return nil, err
	}
	draft.Record.Parts = parts
	return header, nil
}

// sealParts writes down a draft's parts, and puts their hashes in its body.
func sealParts(draft *Draft) ([]*campaignv1.Part, error) {
	var parts []*campaignv1.Part
	for _, part := range draft.Parts {
		reader := part.Audience.MemberID
		if part.Audience.Everyone {
			reader = everyMember
		}
		sealed, err := chain.SealPart(part.Content, reader)
		if err != nil {
			return nil, err
		}
		parts = append(parts, sealed)
		draft.Body.PartHashes = append(draft.Body.PartHashes, chain.PartHash(sealed))
	}
	return parts, nil
}

// entry returns a sealed draft as a stored entry, with nothing left to decode.
func (d *Draft) entry(header *campaignv1.Header) *Entry {
	parts := game.Map(d.Parts, func(part ruling.Part) *campaignv1.EntryPart { return part.Content })
	return &Entry{
		Entry: &d.Entry, Header: header, versions: newVersions(d.Used...),
		Body:  func() (*campaignv1.Entry, error) { return d.Body, nil },
		Parts: func() ([]*campaignv1.EntryPart, error) { return parts, nil },
		Whole: func() (*campaignv1.Entry, error) { return d.whole(parts), nil },
	}
}

func (d *Draft) whole(parts []*campaignv1.EntryPart) *campaignv1.Entry {
	if d.Whole == nil {
		return ruling.Whole(d.Body, parts)
	}
	whole := contract.CopyOf(d.Body)
	whole.Action = d.Whole.GetAction()
	whole.Result = d.Whole.GetResult()
	whole.Refusal = d.Whole.GetRefusal()
	return whole
}
