package campaign

import (
	"context"
	"errors"
	"math/rand/v2"
	"strconv"
	"time"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/anypb"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// raceDelay is the longest pause after losing to another replica, so that neither always wins.
const raceDelay = 2 * time.Millisecond

// draft is an entry that is not yet in the log, with what is to be stored beside it.
type draft struct {
	store.Change

	visibility campaignv1.Visibility
	body       *campaignv1.Entry
	// ifTooLarge stands in for a draft whose size depends on the dice, since
	// refusing it without an entry would give the secret a second roll.
	ifTooLarge func() *draft
}

// announce drafts a change that every member sees.
func announce(change *campaignv1.Change) *draft {
	return &draft{visibility: public, body: &campaignv1.Entry{Change: change}}
}

// written is an entry, and the seat from which it was made.
type written struct {
	at       *seat
	entry    *logged
	repeated bool // by an earlier request with the same id
}

// write is the one way in which a member changes a campaign. compose may run
// more than once, each time on the campaign as it then is.
func (s *server) write(ctx context.Context, req request, compose func(*seat) (*draft, error)) (written, error) {
	asked, err := essenceOf(req)
	if err != nil {
		return written{}, err
	}
	return s.writeFrom(ctx, req.GetCampaignId(), func() (*seat, error) { return s.sit(ctx, req) }, func(at *seat) (written, error) {
		if at.Repeated != 0 {
			return s.repeat(ctx, at, asked)
		}
		d, err := compose(at)
		if err != nil && asked != nil {
			// What stood in the way may be this very request, which another replica has just stored.
			if again, sitErr := s.sit(ctx, req); sitErr == nil && again.Repeated != 0 {
				return s.repeat(ctx, again, asked)
			}
		}
		if err != nil {
			return written{}, err
		}
		d.Request = store.Request{MemberID: at.Member.GetId(), ID: requestID(req), Data: asked}
		return s.commit(ctx, at, d)
	})
}

// writeFrom tries until an attempt has had the campaign to itself.
func (s *server) writeFrom(ctx context.Context, campaignID string, sit func() (*seat, error), attempt func(*seat) (written, error)) (written, error) {
	giveBack, err := s.turns.take(ctx, campaignID)
	if err != nil {
		return written{}, err
	}
	defer giveBack()
	for ctx.Err() == nil {
		at, err := sit()
		if err != nil {
			return written{}, err
		}
		if done, err := attempt(at); !errors.Is(err, store.ErrConflict) {
			return done, err
		}
		time.Sleep(rand.N(raceDelay))
	}
	return written{}, ctx.Err()
}

// commit seals a draft with the campaign's next secret, and stores it.
func (s *server) commit(ctx context.Context, at *seat, d *draft) (written, error) {
	if !revokes(at, d) {
		if err := s.checkRoom(at); err != nil {
			return written{}, err
		}
	}
	if d.body.GetActor() == nil {
		d.body.Actor, d.body.Author = at.Member, at.author
	}
	d.body.Secret, d.body.RequestId = at.Head.NextSecret, d.Request.ID
	d.CampaignID, d.Sequence, d.NextSecret = at.Campaign.GetId(), at.Head.Sequence+1, chain.NewSecret()
	record, header, err := chain.Seal(chain.Link{
		CampaignID: d.CampaignID, Sequence: d.Sequence, Visibility: d.visibility, PreviousHash: at.Head.Hash, NextSecret: d.NextSecret,
	}, d.body)
	if err != nil {
		return written{}, err
	}
	if len(record.GetBody()) > s.limits.entryBytes {
		if d.ifTooLarge == nil {
			return written{}, s.entryTooLarge()
		}
		instead := d.ifTooLarge()
		instead.Request = d.Request
		return s.commit(ctx, at, instead)
	}
	d.Record, d.LogBytes = record, at.Head.LogBytes+int64(proto.Size(record)+proto.Size(d.Rules)+len(d.Request.Data))
	if err := s.store.Append(ctx, &d.Change); err != nil {
		if errors.Is(err, store.ErrFull) || errors.Is(err, store.ErrUnavailable) {
			s.logger.ErrorContext(ctx, "cannot store an entry", "error", err)
		}
		return written{}, err
	}
	s.feed.Wake(d.CampaignID)
	entry := &logged{Entry: &d.Entry, header: header, body: func() (*campaignv1.Entry, error) { return d.body, nil }}
	return written{at: at, entry: entry}, nil
}

// revokes tells the entries that a full log still takes, so that the GM can always shut someone out.
func revokes(at *seat, d *draft) bool { return at.isGM() && endsToken(d.body) }

func endsToken(body *campaignv1.Entry) bool {
	return body.GetChange().GetTokenReplaced() != nil || body.GetChange().GetMemberDeleted() != nil
}

// checkRoom looks at the log before the entry, so that its answer never depends on the dice.
func (s *server) checkRoom(at *seat) error {
	if int(at.Head.Sequence) >= s.limits.entries || at.Head.LogBytes >= int64(s.limits.logBytes) {
		return fault.New(fault.CampaignFull, "log.full", explain.Int("entries", s.limits.entries), explain.Int("bytes", s.limits.logBytes))
	}
	return nil
}

func (s *server) entryTooLarge() *fault.Error {
	return fault.New(fault.TooCostly, "entry.too_large", explain.Int("max", s.limits.entryBytes))
}

// repeat returns the entry that a request's id already has.
func (s *server) repeat(ctx context.Context, at *seat, asked []byte) (written, error) {
	first, firstErr := decodeEssence(at.FirstRequest)
	again, againErr := decodeEssence(asked)
	if err := errors.Join(firstErr, againErr); err != nil {
		return written{}, err
	}
	if !proto.Equal(first, again) {
		return written{}, fault.At(fault.RequestIDReused, "requestId", "request.reused", explain.Int("sequence", int(at.Repeated))).
			With(sequenceKey, strconv.Itoa(int(at.Repeated)))
	}
	entry, err := s.entry(ctx, at, "requestId", at.Repeated)
	return written{at: at, entry: entry, repeated: true}, err
}

// essenceOf encodes what a repeat of a request must keep: all but the way in
// which it is sent and answered. A request without an id has none.
func essenceOf(req request) ([]byte, error) {
	message, ok := req.(proto.Message)
	if !ok || requestID(req) == "" {
		return nil, nil
	}
	message = proto.Clone(message)
	fields := message.ProtoReflect().Descriptor().Fields()
	for _, name := range [...]string{"campaignId", "requestId", "asMemberId", "withRecords", "expectedCommitment"} {
		if field := fields.ByJSONName(name); field != nil {
			message.ProtoReflect().Clear(field)
		}
	}
	packed, err := anypb.New(message)
	if err != nil {
		return nil, err
	}
	return proto.Marshal(packed)
}

// decodeEssence lets requests be compared as messages, since equal ones need not have equal bytes.
func decodeEssence(data []byte) (proto.Message, error) {
	var packed anypb.Any
	if err := proto.Unmarshal(data, &packed); err != nil {
		return nil, err
	}
	return packed.UnmarshalNew()
}
