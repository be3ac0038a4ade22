package campaign

import (
	"cmp"
	"time"
)

// Limits are those that a test would otherwise take too long to reach. Zero keeps the default.
type Limits struct {
	Entries, LogBytes, EntryBytes int
	ReaderStalls                  time.Duration
}

// Lower sets limits, before any call is made.
func (s *Service) Lower(to Limits) {
	l := &s.handlers.limits
	l.entries, l.logBytes = cmp.Or(to.Entries, l.entries), cmp.Or(to.LogBytes, l.logBytes)
	l.entryBytes, l.readerStalls = cmp.Or(to.EntryBytes, l.entryBytes), cmp.Or(to.ReaderStalls, l.readerStalls)
}
