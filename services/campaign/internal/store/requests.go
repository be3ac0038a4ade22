package store

import (
	"context"
)

// RequestedRoll is where one sheet stands in a roll request. A 0 stands for no entry.
type RequestedRoll struct {
	SheetID                 string
	AnsweredBy, WithdrawnBy int32
}

// RollChange is what an entry does to a roll request.
type RollChange struct {
	Request  int32    // the entry that makes it, which may be this one; 0 for no change
	Asked    []string // the sheets of a new request
	Answered string   // the sheet that this entry answers for
	Withdraw bool
}

func (w *write) addRolls(c *Change) {
	for _, sheetID := range c.Rolls.Asked {
		w.add(`INSERT INTO requested_rolls (campaign_id, sequence, sheet_id, answered_by, withdrawn_by) VALUES ($1, $2, $3, 0, 0)`,
			c.CampaignID, c.Rolls.Request, sheetID)
	}
	if c.Rolls.Answered != "" {
		w.add(`UPDATE requested_rolls SET answered_by = $4 WHERE campaign_id = $1 AND sequence = $2 AND sheet_id = $3`,
			c.CampaignID, c.Rolls.Request, c.Rolls.Answered, c.Sequence)
	}
	if c.Rolls.Withdraw {
		w.add(`UPDATE requested_rolls SET withdrawn_by = $3 WHERE campaign_id = $1 AND sequence = $2`,
			c.CampaignID, c.Rolls.Request, c.Sequence)
	}
}

// RequestedRolls lists the sheets that a request asks.
func (s *Store) RequestedRolls(ctx context.Context, campaignID string, request int32) ([]RequestedRoll, error) {
	return all(ctx, s, func(row scanner) (r RequestedRoll, err error) {
		err = row.Scan(&r.SheetID, &r.AnsweredBy, &r.WithdrawnBy)
		return r, err
	}, `SELECT sheet_id, answered_by, withdrawn_by FROM requested_rolls WHERE campaign_id = $1 AND sequence = $2`, campaignID, request)
}

// RollRequests lists, after a number, the requests that wait for a sheet which is shared or which
// a player owns, or for no player any sheet. withClosed adds those that no longer wait for it.
func (s *Store) RollRequests(ctx context.Context, campaignID, playerID string, withClosed bool, after, limit int32) ([]int32, error) {
	return all(ctx, s, scanValue[int32], `
		SELECT DISTINCT sequence FROM requested_rolls r
		WHERE campaign_id = $1 AND sequence > $4 AND ($3 OR answered_by = 0 AND withdrawn_by = 0) AND ($3 AND $2 = '' OR EXISTS (
			SELECT 1 FROM sheets WHERE campaign_id = $1 AND id = r.sheet_id AND ($2 = '' OR owner_id = $2 OR shared)))
		ORDER BY sequence LIMIT $5`, campaignID, playerID, withClosed, after, limit)
}
