package campaign

import (
	"cmp"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Limits are those that a test would otherwise take too long to reach. Zero keeps the default.
type Limits struct {
	Entries, LogBytes, EntryBytes int
	SendTimeout                   time.Duration
}

// Lower sets limits, before any call is made.
func (s *Service) Lower(to Limits) {
	l := s.handlers.limits
	l.Entries = cmp.Or(to.Entries, l.Entries)
	l.LogBytes = cmp.Or(to.LogBytes, l.LogBytes)
	l.EntryBytes = cmp.Or(to.EntryBytes, l.EntryBytes)
	l.SendTimeout = cmp.Or(to.SendTimeout, l.SendTimeout)
}

// LogBytes returns the size of a campaign's log, with its requests and the versions of its sheets.
func (s *Service) LogBytes(t *testing.T, campaignID string) int64 {
	table, err := s.handlers.store.TableOfGM(t.Context(), campaignID)
	require.NoError(t, err)
	return table.Head.LogBytes
}
