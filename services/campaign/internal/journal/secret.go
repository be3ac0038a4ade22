package journal

import (
	"context"
	"errors"
	"time"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

const (
	// mostRetirements keeps one call from filling the log, if the store never finds a secret fresh.
	mostRetirements = 3
	// retireTime is how long a read waits for a retirement before it answers without one.
	retireTime = time.Second
)

// errSecretNotFresh makes [Log.Write] retire the secret, and compose again.
var errSecretNotFresh = errors.New("the next secret may have been disclosed")

// SecretForDice returns the secret from which a [Compose] function may roll. It must
// return this function's error as it is. Dice never come from Head.NextSecret directly.
func SecretForDice(caller *rights.Caller) (string, error) {
	if !caller.Head.SecretIsFresh {
		return "", errSecretNotFresh
	}
	return caller.Head.NextSecret, nil
}

// AuthorizeWithFreshSecret is [rights.Authorize] for a call that shows the next commitment.
// It retires a secret that is not fresh first, so that this happens before the server
// has seen a nonce. If the log cannot be written, it returns the head as it is.
func (l *Log) AuthorizeWithFreshSecret(ctx context.Context, call rights.Call) (*rights.Caller, error) {
	caller, err := rights.Authorize(ctx, l.Store, call)
	if err != nil || caller.Head.SecretIsFresh {
		return caller, err
	}
	retiring, cancel := context.WithTimeout(ctx, retireTime)
	defer cancel()
	campaignID := caller.Campaign.GetId()
	_, _ = l.serialize(retiring, campaignID, func(ctx context.Context) (Written, error) {
		return Written{}, l.retireSecret(ctx, campaignID)
	})
	return rights.Authorize(ctx, l.Store, call)
}

// retireSecret uses up a secret that is not fresh, by a public entry that discloses it.
// Its actor is the GM: naming the caller would tell who is about to roll a hidden entry.
func (l *Log) retireSecret(ctx context.Context, campaignID string) error {
	table, err := l.Store.TableOfGM(ctx, campaignID)
	if errors.Is(err, store.ErrNotFound) { // The GM's token was replaced, or the campaign deleted, just now.
		return store.ErrConflict
	}
	if err != nil || table.Head.SecretIsFresh {
		return err
	}
	draft := DraftPublicChange(&campaignv1.Change{Kind: &campaignv1.Change_SecretRetired{SecretRetired: &campaignv1.SecretRetired{}}})
	_, err = l.commit(ctx, &rights.Caller{Table: table, Author: campaignv1.Author_AUTHOR_SERVER}, draft)
	return err
}
