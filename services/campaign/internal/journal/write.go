package journal

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

const (
	// conflictDelay is the longest pause after losing to another replica. It is random, so that neither always wins.
	conflictDelay = 2 * time.Millisecond
	// grace is how long an attempt may run past its caller's deadline.
	grace = time.Second
	// longestAttempt is the deadline of a caller who has none.
	longestAttempt = time.Minute
)

// Compose decides what a call changes, and stores nothing itself. It may run more
// than once, each time on the campaign as it then is.
type Compose func(context.Context, *rights.Caller) (*Draft, error)

// Written is the outcome of a write.
type Written struct {
	Caller *rights.Caller
	Entry  *Entry
	// Change is that of the entry's body, or nil for an action.
	Change *campaignv1.Change
	// Token is the draft's. It is empty if the call was a repeat.
	Token string
	// Repeated is true if an earlier call made the entry.
	Repeated bool
}

// Write is the one way in which a member changes a campaign. It authorizes the call,
// answers a repeat with its first entry, and otherwise stores what compose drafts.
func (l *Log) Write(ctx context.Context, call rights.Call, compose Compose) (Written, error) {
	request, err := encodeRequest(call)
	if err != nil {
		return Written{}, err
	}
	campaignID := call.Request.GetCampaignId()
	// A caller with a wrong token must not stand in line for the lock. With no line, one check under the lock is enough.
	if !store.InBatch(ctx) && l.locks.busy(campaignID) {
		if _, err := rights.Authorize(ctx, l.Store, call); err != nil {
			return Written{}, err
		}
	}
	retirements := 0
	return l.serialize(ctx, campaignID, func(ctx context.Context) (Written, error) {
		for {
			written, err := l.attempt(ctx, call, request, compose)
			if !errors.Is(err, errSecretNotFresh) {
				return written, err
			}
			if retirements == mostRetirements {
				return Written{}, store.ErrUnavailable
			}
			if err := l.retireSecret(ctx, campaignID); err != nil {
				return Written{}, err
			}
			retirements++
		}
	})
}

func (l *Log) attempt(ctx context.Context, call rights.Call, request []byte, compose Compose) (Written, error) {
	caller, err := rights.Authorize(ctx, l.Store, call)
	if err != nil {
		return Written{}, err
	}
	if caller.Repeated != 0 {
		return l.repeat(ctx, caller, request)
	}
	draft, err := compose(ctx, caller)
	if err != nil && request != nil {
		// The cause of the refusal may be this same request, which another replica has just stored.
		if again, againErr := rights.Authorize(ctx, l.Store, call); againErr == nil && again.Repeated != 0 {
			return l.repeat(ctx, again, request)
		}
	}
	if err != nil {
		return Written{}, err
	}
	if draft.existing != 0 {
		return l.alreadyWritten(ctx, caller, draft.existing)
	}
	draft.Request = store.Request{
		MemberID: caller.Member.GetId(), ID: call.RequestID(), Data: request,
		Hidden: caller.Author == campaignv1.Author_AUTHOR_GM && draft.Visibility == Blind,
	}
	return l.commit(ctx, caller, draft)
}

// WriteAsOperator stores what compose drafts in the GM's name, with no token.
// It returns [store.ErrNotFound] if there is no such campaign.
func (l *Log) WriteAsOperator(ctx context.Context, campaignID string, compose Compose) (Written, error) {
	return l.serialize(ctx, campaignID, func(ctx context.Context) (Written, error) {
		table, err := l.Store.TableOfGM(ctx, campaignID)
		if err != nil {
			return Written{}, err
		}
		caller := &rights.Caller{Table: table, Author: campaignv1.Author_AUTHOR_OPERATOR}
		draft, err := compose(ctx, caller)
		if err != nil {
			return Written{}, err
		}
		return l.commit(ctx, caller, draft)
	})
}

// Start stores the first entry of a log, whose draft holds the new campaign and its GM.
func (l *Log) Start(ctx context.Context, draft *Draft) (store.Head, error) {
	empty := &store.Table{Campaign: draft.Campaign, Member: draft.Member, Head: store.Head{NextSecret: chain.NewSecret()}}
	if _, err := l.commit(ctx, &rights.Caller{Table: empty, Author: campaignv1.Author_AUTHOR_ACTOR}, draft); err != nil {
		return store.Head{}, err
	}
	return store.Head{Sequence: draft.Sequence, Hash: draft.Record.GetHash(), NextSecret: draft.NextSecret}, nil
}

// serialize runs attempt under the campaign's lock, and again each time that another replica wrote first.
func (l *Log) serialize(ctx context.Context, campaignID string, attempt func(context.Context) (Written, error)) (Written, error) {
	if store.InBatch(ctx) { // The batch holds the lock, and starts again by itself.
		return attempt(ctx)
	}
	unlock, err := l.locks.lock(ctx, campaignID)
	if err != nil {
		return Written{}, err
	}
	defer unlock()
	for ctx.Err() == nil {
		detached, cancel := detach(ctx)
		written, err := attempt(detached)
		cancel()
		if !errors.Is(err, store.ErrConflict) {
			return written, err
		}
		time.Sleep(rand.N(conflictDelay))
	}
	return Written{}, ctx.Err()
}

// detach lets an attempt finish after its caller has left. How long a ruling takes
// depends on its dice, so a well-timed deadline could otherwise drop the bad ones.
func detach(ctx context.Context) (context.Context, context.CancelFunc) {
	deadline, set := ctx.Deadline()
	if !set {
		deadline = time.Now().Add(longestAttempt)
	}
	return context.WithDeadline(context.WithoutCancel(ctx), deadline.Add(grace))
}
