package campaign

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

const (
	// raceDelay is the longest pause after losing to another replica, so that neither always wins.
	raceDelay = 2 * time.Millisecond
	// grace is how long an attempt may run past its caller's deadline.
	grace = time.Second
	// longestAttempt stands in for the deadline of a caller who has none.
	longestAttempt = time.Minute
)

// draft is an entry that is not yet in the log, with what is to be stored beside it.
type draft struct {
	store.Change

	visibility campaignv1.Visibility
	body       *campaignv1.Entry
	// ifTooLarge turns a draft whose size depends on the dice into a refusal, since
	// refusing it without an entry would give the secret a second roll.
	ifTooLarge func()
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
func (s *handlers) write(ctx context.Context, req request, compose func(context.Context, *seat) (*draft, error)) (written, error) {
	asked, err := encodeRequest(req)
	if err != nil {
		return written{}, err
	}
	return s.inTurn(ctx, req.GetCampaignId(), func(ctx context.Context) (written, error) {
		at, err := s.sit(ctx, req)
		if err != nil {
			return written{}, err
		}
		if at.Repeated != 0 {
			return s.repeat(ctx, at, asked)
		}
		d, err := compose(ctx, at)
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

// inTurn tries until an attempt has had the campaign to itself.
func (s *handlers) inTurn(ctx context.Context, campaignID string, attempt func(context.Context) (written, error)) (written, error) {
	giveBack, err := s.turns.take(ctx, campaignID)
	if err != nil {
		return written{}, err
	}
	defer giveBack()
	for ctx.Err() == nil {
		steady, cancel := outlast(ctx)
		done, err := attempt(steady)
		cancel()
		if !errors.Is(err, store.ErrConflict) {
			return done, err
		}
		time.Sleep(rand.N(raceDelay))
	}
	return written{}, ctx.Err()
}

// outlast lets an attempt end after its caller has left. How long a ruling takes
// depends on its dice, so a well-timed deadline could otherwise drop the bad ones.
func outlast(ctx context.Context) (context.Context, context.CancelFunc) {
	deadline, set := ctx.Deadline()
	if !set {
		deadline = time.Now().Add(longestAttempt)
	}
	return context.WithDeadline(context.WithoutCancel(ctx), deadline.Add(grace))
}

// commit seals a draft with the campaign's next secret, and stores it.
func (s *handlers) commit(ctx context.Context, at *seat, d *draft) (written, error) {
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
		d.ifTooLarge()
		return s.commit(ctx, at, d)
	}
	d.Record, d.LogBytes = record, at.Head.LogBytes+int64(proto.Size(record)+proto.Size(d.Rules)+len(d.Request.Data))
	if err := s.store.Append(ctx, &d.Change); err != nil {
		s.logOutage(ctx, err)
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
