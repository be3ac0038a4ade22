package store

import (
	"context"
)

// entriesPerDelete keeps each step of a deletion short, since other campaigns' writes wait for it.
const entriesPerDelete = 1000

// DeleteCampaign deletes a campaign and all that it holds. Its members go first,
// which shuts everyone out at once. If the rest fails, the next [Open] sees to it.
func (s *Store) DeleteCampaign(ctx context.Context, id string) error {
	if err := s.remove(ctx, `DELETE FROM members WHERE campaign_id = $1`, id); err != nil {
		return err
	}
	last, err := s.LastSequence(ctx, id)
	for from := int32(1); err == nil && from+entriesPerDelete <= last; from += entriesPerDelete {
		err = s.remove(ctx, `DELETE FROM entries WHERE campaign_id = $1 AND sequence >= $2 AND sequence < $3`, id, from, from+entriesPerDelete)
	}
	if err != nil {
		return err
	}
	return s.remove(ctx, `DELETE FROM campaigns WHERE id = $1`, id)
}

// finishDeletions deletes the campaigns that have no GM any more.
func (s *Store) finishDeletions(ctx context.Context) error {
	ids, err := all(ctx, s, scanValue[string], `SELECT id FROM campaigns c WHERE NOT EXISTS (SELECT 1 FROM members WHERE campaign_id = c.id) ORDER BY id`)
	for i := 0; i < len(ids) && err == nil; i++ {
		err = s.DeleteCampaign(ctx, ids[i])
	}
	return err
}

func (s *Store) remove(ctx context.Context, sql, campaignID string, args ...any) error {
	w := &write{campaignID: campaignID}
	w.add(sql, append([]any{campaignID}, args...)...)
	return s.writes.do(ctx, w, 0)
}
