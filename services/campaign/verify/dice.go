package verify

import (
	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
)

// checkDice needs only the body, so every reader of an entry can check its dice.
func (c *checker) checkDice(body *campaignv1.Entry) error {
	roll := games.Report(body.GetResult()).GetRoll()
	switch {
	case body.GetTableDice() && !c.tableDiceAllowed:
		return c.tampered(Changed, "it has table dice, which the GM had not allowed")
	case roll == nil:
		return nil
	case body.GetTableDice() != (roll.GetSource() == commonv1.Source_SOURCE_TABLE):
		return c.tampered(Changed, "its mark for table dice is at odds with its roll")
	case body.GetTableDice():
		c.report.TableDice++
		return nil
	case roll.GetSeed() != chain.Seed(body):
		return c.tampered(Changed, "its seed is not its secret and its nonce")
	}
	stream := dice.NewStream(chain.Seed(body))
	for i, die := range roll.GetDice() {
		if die.GetSides() < 1 || die.GetSides() > dice.MaxSides {
			return c.tampered(Changed, "its die %d has %d sides", i+1, die.GetSides())
		}
		if face := stream.Face(int(die.GetSides())); face != int(die.GetFace()) {
			return c.tampered(Changed, "its die %d shows %d, but its seed gives %d", i+1, die.GetFace(), face)
		}
	}
	c.report.Rolls++
	return nil
}
