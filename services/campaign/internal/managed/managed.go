// Package managed is what an API key does with campaigns: it creates them, and
// lists, recovers, deletes and follows those that it created as managed.
// A key goes by its name, so that replacing the key keeps its campaigns.
package managed

import (
	"context"
	"errors"
	"strings"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/members"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/settings"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

var (
	errNoKey = fault.New(fault.Unauthenticated, "key.missing").With("credential", "api_key")
	// errNotManaged is the same for a campaign that does not exist, or that is not this key's.
	errNotManaged = fault.New(fault.PermissionDenied, "key.not_manager")
)

// Service answers the calls of keys. Its methods take the name of the caller's key, which is empty if they have none.
type Service struct {
	Store    *store.Store
	Log      *journal.Log
	Settings *settings.Service
	Members  *members.Service

	changes signal
}

// Authorize refuses a key that does not manage a campaign.
func (s *Service) Authorize(ctx context.Context, keyName, campaignID string) error {
	if keyName == "" {
		return errNoKey
	}
	manages, err := s.Store.Manages(ctx, keyName, campaignID)
	if err == nil && !manages {
		return errNotManaged
	}
	return err
}

// List returns a page of a key's campaigns whose ids come after one, and the next page's afterID, or "" on the last.
func (s *Service) List(ctx context.Context, keyName, label, afterID string, limit int32) ([]*campaignv1.Campaign, string, error) {
	if keyName == "" {
		return nil, "", errNoKey
	}
	if strings.Trim(afterID, "0123456789abcdef") != "" {
		return nil, "", fault.Invalid("pageToken", "page.unknown")
	}
	campaigns, err := s.Store.ManagedCampaigns(ctx, keyName, strings.TrimSpace(label), afterID, limit+1)
	if len(campaigns) <= int(limit) {
		return campaigns, "", err
	}
	return campaigns[:limit], campaigns[limit-1].GetId(), err
}

// ReplaceGMToken gives the GM of a key's campaign a new token, by an entry that says so.
func (s *Service) ReplaceGMToken(ctx context.Context, keyName, campaignID string) (journal.Written, error) {
	if err := s.Authorize(ctx, keyName, campaignID); err != nil {
		return journal.Written{}, err
	}
	written, err := s.Log.WriteAsOperator(ctx, campaignID, func(ctx context.Context, gm *rights.Caller) (*journal.Draft, error) {
		return s.draftToken(ctx, gm, campaignv1.Author_AUTHOR_KEY)
	})
	if errors.Is(err, store.ErrNotFound) {
		return written, errNotManaged
	}
	return written, err
}

func (s *Service) draftToken(ctx context.Context, gm *rights.Caller, author campaignv1.Author) (*journal.Draft, error) {
	gm.Author = author
	return s.Members.ReplaceToken(ctx, gm, &campaignv1.ReplaceTokenRequest{MemberId: gm.Member.GetId()})
}
