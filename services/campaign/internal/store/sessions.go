package store

import (
	"context"
	"errors"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

// Sessions lists up to limit sessions, from the one numbered highest downwards.
// The campaign's latest session has no LastSequence, since it has not ended.
func (s *Store) Sessions(ctx context.Context, campaignID string, highest, limit int32) ([]*campaignv1.Session, error) {
	return all(ctx, s, scanSession, `
		SELECT data, started_in,
			coalesce((SELECT started_in - 1 FROM sessions WHERE campaign_id = s.campaign_id AND number = s.number + 1), 0)
		FROM sessions s WHERE campaign_id = $1 AND number <= $2 ORDER BY number DESC LIMIT $3`, campaignID, highest, limit)
}

func scanSession(row scanner) (*campaignv1.Session, error) {
	var data []byte
	var first, last int32
	session := &campaignv1.Session{}
	err := row.Scan(&data, &first, &last)
	err = errors.Join(err, proto.Unmarshal(data, session))
	session.FirstSequence = first
	session.LastSequence = last
	return session, err
}

// SessionStart returns the number of the entry that started a campaign's latest session, or 0 if none has.
func (s *Store) SessionStart(ctx context.Context, campaignID string) (int32, error) {
	return one(ctx, s, scanValue[int32],
		`SELECT coalesce((SELECT started_in FROM sessions WHERE campaign_id = $1 ORDER BY number DESC LIMIT 1), 0)`, campaignID)
}
