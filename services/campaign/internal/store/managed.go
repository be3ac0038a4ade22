package store

import (
	"context"
	"errors"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

// Each write to a managed campaign moves it to the end of its key's feed. Writers take turns for
// that last step of a commit, so positions become visible in order, and a reader that has seen
// one can never be given a lower one. A position is never below the database's clock, in
// microseconds, so that a cursor from before a restore still comes before every later change.

// moveInFeed is a statement that takes a campaign's id, and whether it is being deleted.
func moveInFeed(greatest, clock string) string {
	return `UPDATE managed SET deleted = $2, data = CASE WHEN $2 THEN NULL ELSE data END, position = ` + greatest + `(` + clock + `,
			(SELECT position + 1 FROM managed m WHERE m.key_name = managed.key_name ORDER BY position DESC LIMIT 1))
		WHERE campaign_id = $1 AND NOT deleted`
}

// feedMoves returns the statements that move the managed campaigns of some writes.
func feedMoves(sql string, writes []*write) []statement {
	var moves []statement
	for _, w := range writes {
		if w.managed {
			moves = append(moves, statement{sql: sql, args: []any{w.campaignID, w.deletes}})
		}
	}
	return moves
}

// Creation says who created a campaign.
type Creation struct {
	KeyName    string // empty for a caller without a key
	CampaignID string // set by reads only
	Request    *campaignv1.CreateCampaignRequest
}

func (w *write) addCreation(c *Creation, campaign *campaignv1.Campaign, encode func(proto.Message) []byte) {
	if id := c.Request.GetRequestId(); id != "" {
		w.add(`INSERT INTO creations (key_name, request_id, request, campaign_id) VALUES ($1, $2, $3, $4)`,
			c.KeyName, []byte(id), encode(c.Request), w.campaignID)
	}
	if !campaign.GetManaged() {
		return
	}
	w.add(`INSERT INTO managed (campaign_id, key_name, position, deleted, data) VALUES ($1, $2, 0, false, $3)`,
		w.campaignID, c.KeyName, encode(&campaignv1.Campaign{Labels: campaign.GetLabels()}))
	for _, label := range campaign.GetLabels() {
		w.add(`INSERT INTO labels (campaign_id, key_name, label) VALUES ($1, $2, $3)`, w.campaignID, c.KeyName, []byte(label))
	}
}

// Creation returns the creation to which a key's name gave a request id.
func (s *Store) Creation(ctx context.Context, keyName, requestID string) (*Creation, error) {
	return one(ctx, s, func(row scanner) (*Creation, error) {
		var request []byte
		c := &Creation{KeyName: keyName, Request: &campaignv1.CreateCampaignRequest{}}
		err := row.Scan(&c.CampaignID, &request)
		return c, errors.Join(err, proto.Unmarshal(request, c.Request))
	}, `SELECT campaign_id, request FROM creations WHERE key_name = $1 AND request_id = $2`, keyName, []byte(requestID))
}

// Manages tells whether a key's name manages a campaign.
func (s *Store) Manages(ctx context.Context, keyName, campaignID string) (bool, error) {
	count, err := one(ctx, s, scanValue[int32],
		`SELECT count(*) FROM managed WHERE campaign_id = $1 AND key_name = $2 AND NOT deleted`, asText(campaignID), keyName)
	return count > 0, err
}

// ManagedCampaigns lists a key's campaigns whose ids come after one, by id and without their
// house rules. A label that is not empty keeps only those that have it.
func (s *Store) ManagedCampaigns(ctx context.Context, keyName, label, afterID string, limit int32) ([]*campaignv1.Campaign, error) {
	scan := func(row scanner) (*campaignv1.Campaign, error) {
		campaign, err := scanMessage[campaignv1.Campaign](row)
		for _, rules := range campaign.GetRules() {
			rules.HouseRules = nil
		}
		return campaign, err
	}
	if label == "" {
		return all(ctx, s, scan, `
			SELECT (SELECT data FROM campaigns WHERE id = m.campaign_id) FROM managed m
			WHERE key_name = $1 AND campaign_id > $2 AND NOT deleted ORDER BY campaign_id LIMIT $3`, keyName, asText(afterID), limit)
	}
	return all(ctx, s, scan, `
		SELECT (SELECT data FROM campaigns WHERE id = l.campaign_id) FROM labels l
		WHERE key_name = $1 AND campaign_id > $2 AND label = $4 AND NOT (SELECT deleted FROM managed WHERE campaign_id = l.campaign_id)
		ORDER BY campaign_id LIMIT $3`, keyName, asText(afterID), limit, []byte(label))
}

// FeedItem is the last change of a managed campaign.
type FeedItem struct {
	Position   int64
	CampaignID string
	Deleted    bool
	Labels     []string
	Sequence   int32 // of its last entry
	Hash       string
}

// Feed returns the next campaigns of a key's feed, after a position.
func (s *Store) Feed(ctx context.Context, keyName string, after int64, limit int32) ([]FeedItem, error) {
	return all(ctx, s, scanFeedItem, `
		SELECT position, campaign_id, deleted, data,
			coalesce((SELECT sequence FROM entries WHERE campaign_id = m.campaign_id ORDER BY sequence DESC LIMIT 1), 0),
			coalesce((SELECT hash FROM entries WHERE campaign_id = m.campaign_id ORDER BY sequence DESC LIMIT 1), '')
		FROM managed m WHERE key_name = $1 AND position > $2 ORDER BY position LIMIT $3`, keyName, after, limit)
}

func scanFeedItem(row scanner) (FeedItem, error) {
	var u FeedItem
	var data []byte
	var campaign campaignv1.Campaign
	err := row.Scan(&u.Position, &u.CampaignID, &u.Deleted, &data, &u.Sequence, &u.Hash)
	err = errors.Join(err, proto.Unmarshal(data, &campaign))
	u.Labels = campaign.GetLabels()
	return u, err
}
