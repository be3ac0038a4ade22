// Package limits bounds what one campaign may hold. docs/campaigns.md states the figures.
package limits

import (
	"strings"
	"time"

	"google.golang.org/protobuf/proto"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
)

// Limits are the bounds of every campaign of a service.
type Limits struct {
	Members           int
	SheetsPerOwner    int
	Entries           int
	LogBytes          int
	SheetBytes        int // as protobuf
	ActionBytes       int // as protobuf, as the request gives it
	FilledActionBytes int // as protobuf, with its sheets filled in
	HouseRulesBytes   int // as protobuf, for each game
	EntryBytes        int // its body and its parts, as JSON
	// SendTimeout is how long a stream's reader may leave one message unread.
	SendTimeout time.Duration
}

// Default returns the limits that the manual states.
func Default() *Limits {
	return &Limits{
		Members: 64, SheetsPerOwner: 200, Entries: 1_000_000, LogBytes: 1 << 30,
		SheetBytes: 64 << 10, ActionBytes: 192 << 10, FilledActionBytes: 512 << 10,
		HouseRulesBytes: 256 << 10, EntryBytes: chain.MaxBodyBytes,
		SendTimeout: 10 * time.Second,
	}
}

// CheckSize refuses a field whose message takes more than limit bytes as protobuf.
func CheckSize(field string, message proto.Message, limit int) error {
	if proto.Size(message) > limit {
		return fault.Invalid(field, "field.too_long", explain.Int("max", limit))
	}
	return nil
}

// CleanName trims the field "name" of a request, and refuses a name that is then empty.
func CleanName(name string) (string, error) {
	name = strings.TrimSpace(name)
	if name == "" {
		return "", fault.Invalid("name", "field.empty")
	}
	return name, nil
}

// EntryTooLarge is the refusal of an entry that passes EntryBytes.
func (l *Limits) EntryTooLarge() *fault.Error {
	return fault.New(fault.TooCostly, "entry.too_large", explain.Int("max", l.EntryBytes))
}
