package campaign

import (
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// limits bound what one campaign may hold. docs/campaigns.md states them.
type limits struct {
	members         int
	sheetsEach      int // for each owner
	entries         int
	logBytes        int
	sheetBytes      int // as protobuf
	actionBytes     int // as protobuf, with its sheets filled in
	houseRulesBytes int // as protobuf, for each game
	entryBytes      int // as JSON
	readerStalls    time.Duration
}

var defaultLimits = limits{
	members: 64, sheetsEach: 200, entries: 1_000_000, logBytes: 1 << 30,
	sheetBytes: 64 << 10, actionBytes: 192 << 10, houseRulesBytes: 256 << 10, entryBytes: 2 << 20,
	readerStalls: 10 * time.Second,
}

func checkSize(field string, message proto.Message, limit int) error {
	if proto.Size(message) > limit {
		return fault.Invalid(field, "field.too_long", explain.Int("max", limit))
	}
	return nil
}

// checkRoom looks at the log before the entry, so that its answer never depends on the dice.
func (s *handlers) checkRoom(at *seat) error {
	if int(at.Head.Sequence) >= s.limits.entries || at.Head.LogBytes >= int64(s.limits.logBytes) {
		return fault.New(fault.CampaignFull, "log.full", explain.Int("entries", s.limits.entries), explain.Int("bytes", s.limits.logBytes))
	}
	return nil
}

func (s *handlers) entryTooLarge() *fault.Error {
	return fault.New(fault.TooCostly, "entry.too_large", explain.Int("max", s.limits.entryBytes))
}
