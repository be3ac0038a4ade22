package view

import (
	"context"
	"log/slog"
	"path/filepath"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/limits"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// pagesHeld starts 20 streams on a log of one entry, and returns how many of them come to hold a page.
func pagesHeld(t *testing.T, stream func(ctx context.Context, s *Service, call rights.Call, hold func()) error) (held int) {
	synctest.Test(t, func(t *testing.T) {
		db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "log.db"), store.Create, slog.New(slog.DiscardHandler))
		require.NoError(t, err)
		t.Cleanup(func() { assert.NoError(t, db.Close()) })
		log := &journal.Log{Store: db, Limits: limits.Default(), Appended: func(string) {}}
		first := journal.DraftPublicChange(&campaignv1.Change{})
		first.Campaign = &campaignv1.Campaign{Id: "c"}
		first.Member = &campaignv1.Member{Id: "gm", Role: campaignv1.Role_ROLE_GM}
		first.Token = "token"
		_, err = log.Start(t.Context(), first)
		require.NoError(t, err)

		service := New(log, nil, nil)
		service.streams.mostTrusted = 3
		call := rights.Call{Request: &campaignv1.ExportEntriesRequest{CampaignId: "c"}, Token: "token"}
		var holding atomic.Int64
		for range 20 {
			go func() {
				_ = stream(t.Context(), service, call, func() { // It ends with an error, once the test has.
					holding.Add(1)
					<-t.Context().Done()
				})
			}()
		}
		synctest.Wait()
		held = int(holding.Load())
	})
	return held
}

func TestUnreadExportsHoldAFewPages(t *testing.T) {
	assert.Equal(t, 3, pagesHeld(t, func(ctx context.Context, s *Service, call rights.Call, hold func()) error {
		caller, err := rights.Authorize(ctx, s.log.Store, call)
		if err != nil {
			return err
		}
		return s.Export(ctx, call, caller, func(line *ExportLine) error {
			if line.GetRecord() != nil {
				hold()
			}
			return nil
		})
	}))
}

func TestUnreadFeedsThatAreBehindHoldAFewPages(t *testing.T) {
	assert.Equal(t, 3, pagesHeld(t, func(ctx context.Context, s *Service, call rights.Call, hold func()) error {
		watcher, err := s.Watch(ctx, call, 0, false)
		if err != nil {
			return err
		}
		defer watcher.Close()
		if err := watcher.Wait(ctx); err != nil {
			return err
		}
		hold()
		return nil
	}))
}
