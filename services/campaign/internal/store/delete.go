package store

import (
	"context"
	"time"
)

const (
	// entriesPerDelete keeps each step of a deletion short, since other campaigns' writes wait for it.
	entriesPerDelete = 1000
	// eraseWait is how long a deletion waits for its text to be erased. After that, erasing goes on in the background.
	eraseWait       = time.Second
	eraseRetryDelay = 5 * time.Second
)

// DeleteCampaign deletes a campaign and all that it holds. Its members go first,
// which shuts everyone out at once. If the rest fails, the next [Open] finishes it.
func (s *Store) DeleteCampaign(ctx context.Context, id string) error {
	if err := s.deleteRows(ctx, id); err != nil {
		return err
	}
	erased := make(chan struct{})
	select {
	case s.erasures <- erased:
	default: // So many are waiting that another pass is certain.
		return nil
	}
	select {
	case <-erased:
	case <-time.After(eraseWait):
	}
	return nil
}

func (s *Store) deleteRows(ctx context.Context, id string) error {
	shutOut := &write{campaignID: id, managed: true, deletes: true}
	shutOut.add(`DELETE FROM members WHERE campaign_id = $1`, id)
	if err := s.writes.do(ctx, shutOut, 0); err != nil {
		return err
	}
	last, err := s.LastSequence(ctx, id)
	if err != nil {
		return err
	}
	for end := int32(1 + entriesPerDelete); end <= last; end += entriesPerDelete {
		const sql = `DELETE FROM entries WHERE campaign_id = $1 AND sequence >= $2 AND sequence < $3`
		if err := s.remove(ctx, sql, id, end-entriesPerDelete, end); err != nil {
			return err
		}
		if err := s.remove(ctx, `DELETE FROM block_words WHERE campaign_id = $1 AND block < $2`, id, end/BlockSize); err != nil {
			return err
		}
	}
	if err := s.deleteVersions(ctx, id); err != nil {
		return err
	}
	return s.remove(ctx, `DELETE FROM campaigns WHERE id = $1`, id)
}

// finishDeletions deletes the campaigns that have no GM any more.
func (s *Store) finishDeletions(ctx context.Context) error {
	ids, err := all(ctx, s, scanValue[string],
		`SELECT id FROM campaigns c WHERE NOT EXISTS (SELECT 1 FROM members WHERE campaign_id = c.id) ORDER BY id`)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := s.deleteRows(ctx, id); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) remove(ctx context.Context, sql, campaignID string, args ...any) error {
	w := &write{campaignID: campaignID}
	w.add(sql, append([]any{campaignID}, args...)...)
	return s.writes.do(ctx, w, 0)
}

// keepErasing erases once at the start, and then once for all the deletions that arrived meanwhile.
func (s *Store) keepErasing(ctx context.Context) {
	var waiting []chan struct{}
	for ctx.Err() == nil {
		for len(s.erasures) > 0 {
			waiting = append(waiting, <-s.erasures)
		}
		var retry <-chan time.Time
		if err := s.engine.erase(ctx); err != nil && ctx.Err() == nil {
			s.logger.WarnContext(ctx, "the text of a deleted campaign is not erased yet", "error", err)
			retry = time.After(eraseRetryDelay)
		}
		for _, erased := range waiting {
			close(erased)
		}
		waiting = nil
		select {
		case erased := <-s.erasures:
			waiting = append(waiting, erased)
		case <-retry:
		case <-ctx.Done():
		}
	}
}
