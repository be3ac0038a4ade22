package journal

import (
	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/share"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
)

const (
	// gmParts keeps the last tenth of a log for the GM.
	gmParts = 10
	// playerParts lets one player fill a quarter of the rest.
	playerParts = 4
)

// hasShare is true of a player who acts for themselves. What the GM does in their name is the GM's.
func hasShare(caller *rights.Caller) bool {
	return caller.Author == campaignv1.Author_AUTHOR_ACTOR && !caller.IsGM()
}

// checkRoom measures the log without the new entry, so that its answer never depends on the dice.
// A full log still takes the GM's revocations, so that the GM can always shut someone out.
func (l *Log) checkRoom(caller *rights.Caller, draft *Draft) error {
	entries := room{limit: int64(l.Limits.Entries), taken: int64(caller.Head.Sequence)}
	bytes := room{limit: int64(l.Limits.LogBytes), taken: caller.Head.LogBytes}
	switch {
	case caller.IsGM() && RevokesToken(draft.Body):
		return nil
	case entries.full() || bytes.full():
		return fault.New(fault.CampaignFull, "log.full", explain.Int("entries", l.Limits.Entries), explain.Int("bytes", l.Limits.LogBytes))
	case hasShare(caller) && (!entries.openToPlayer(caller.Used.Entries) || !bytes.openToPlayer(caller.Used.Bytes)):
		return fault.New(fault.CampaignFull, "log.share_full")
	default:
		return nil
	}
}

// room is a log's size in one unit.
type room struct{ limit, taken int64 }

func (r room) full() bool { return r.taken >= r.limit }

func (r room) openToPlayer(used int64) bool {
	free := r.limit - r.limit/gmParts - r.taken
	return free > 0 && share.Fits(used, free, playerParts)
}
