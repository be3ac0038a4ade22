package verify

import (
	"google.golang.org/protobuf/proto"

	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/notation"
)

// checkPlain replays an action that belongs to no game. No release changes what a notation
// rolls, so a result that differs is tampering, and not a corrected rule.
func (c *checker) checkPlain(body *entry) error {
	action := body.GetAction().GetTable()
	result := body.GetResult().GetTable()
	switch {
	case action.GetNote() != nil && result.GetNote() != nil:
		return nil
	case action.GetStartSession() != nil && result.GetStartSession() != nil:
		c.sessions++
		c.sessionStart = body.sequence
		if result.GetStartSession().GetNumber() != c.sessions {
			return c.tampered(Changed, "it starts session %d, but has the number %d", c.sessions, result.GetStartSession().GetNumber())
		}
		return c.requireGM(body)
	case action.GetRollDice() != nil:
		c.report.Replayed++
		replayed, err := notation.Answer(action.GetRollDice(), chain.Seed(body.Entry))
		if err != nil || !proto.Equal(replayed, result.GetRollDice()) {
			return c.tampered(Changed, "its result is not what its notation and its dice give")
		}
		return nil
	case action.GetCall() == nil:
		c.differs(laterRelease)
		return nil
	default:
		return c.tampered(Changed, "its result is not that of its call")
	}
}
