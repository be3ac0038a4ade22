package store

import (
	"context"
	"errors"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

// pageBytes ends a page early, so that large rows keep a reply and its memory small.
const pageBytes = 1 << 20

var errPageFull = errors.New("the page is full")

// Campaigns lists every campaign, for an operator.
func (s *Store) Campaigns(ctx context.Context) ([]*campaignv1.Campaign, error) {
	return all(ctx, s, scanMessage[campaignv1.Campaign], `SELECT data FROM campaigns ORDER BY id`)
}

// LastSequence returns the number of a campaign's last entry, or 0 if there is no such campaign.
func (s *Store) LastSequence(ctx context.Context, campaignID string) (int32, error) {
	return one(ctx, s, scanValue[int32],
		`SELECT coalesce((SELECT sequence FROM entries WHERE campaign_id = $1 ORDER BY sequence DESC LIMIT 1), 0)`, campaignID)
}

// Members lists a campaign's members, in the order in which they joined.
func (s *Store) Members(ctx context.Context, campaignID string) ([]*campaignv1.Member, error) {
	return all(ctx, s, scanMessage[campaignv1.Member], `SELECT data FROM members WHERE campaign_id = $1 ORDER BY created_in`, campaignID)
}

// Member returns one member.
func (s *Store) Member(ctx context.Context, campaignID, id string) (*campaignv1.Member, error) {
	ctx = outsideBatch(ctx) // No action changes a member.
	return one(ctx, s, scanMessage[campaignv1.Member],
		`SELECT data FROM members WHERE campaign_id = $1 AND id = $2`, campaignID, asText(id))
}

// Sheet returns one sheet.
func (s *Store) Sheet(ctx context.Context, campaignID, id string) (*campaignv1.Sheet, error) {
	return one(ctx, s, scanMessage[campaignv1.Sheet], `SELECT data FROM sheets WHERE campaign_id = $1 AND id = $2`, campaignID, asText(id))
}

// CountSheets counts the sheets that a member owns.
func (s *Store) CountSheets(ctx context.Context, campaignID, ownerID string) (int32, error) {
	return one(ctx, s, scanValue[int32], `SELECT count(*) FROM sheets WHERE campaign_id = $1 AND owner_id = $2`, campaignID, ownerID)
}

// Sheets lists a page of the sheets that are shared or that a player owns, with those that link one,
// or of all sheets for no player. It also returns the next page's after, or 0 on the last.
func (s *Store) Sheets(ctx context.Context, campaignID, playerID string, after, limit int32) ([]*campaignv1.Sheet, int32, error) {
	var sheets []*campaignv1.Sheet
	var next int32
	size := 0
	err := s.query(ctx, `
		SELECT created_in, data FROM sheets s
		WHERE campaign_id = $1 AND created_in > $3 AND ($2 = '' OR owner_id = $2 OR shared OR EXISTS (
			SELECT 1 FROM sheet_links l JOIN sheets linked ON linked.campaign_id = $1 AND linked.id = l.linked_id
			WHERE l.campaign_id = $1 AND l.sheet_id = s.id AND (linked.owner_id = $2 OR linked.shared)))
		ORDER BY created_in LIMIT $4`,
		[]any{campaignID, playerID, after, limit + 1}, func(row scanner) error {
			if len(sheets) == int(limit) || size >= pageBytes {
				return errPageFull
			}
			var data []byte
			sheet := &campaignv1.Sheet{}
			err := row.Scan(&next, &data)
			sheets = append(sheets, sheet)
			size += len(data)
			return errors.Join(err, proto.Unmarshal(data, sheet))
		})
	if errors.Is(err, errPageFull) {
		return sheets, next, nil
	}
	return sheets, 0, err
}

// HasRules tells whether rules are stored under a digest.
func (s *Store) HasRules(ctx context.Context, campaignID, digest string) (bool, error) {
	ctx, held := heldBack(ctx)
	count, err := one(ctx, s, scanValue[int32], `SELECT count(*) FROM rules WHERE campaign_id = $1 AND digest = $2`, campaignID, digest)
	return count > 0 || held.haveRules(digest), err
}

// Rules returns the rules that were stored under a digest.
func (s *Store) Rules(ctx context.Context, campaignID, digest string) (*campaignv1.UsedRules, error) {
	return one(ctx, s, scanMessage[campaignv1.UsedRules],
		`SELECT data FROM rules WHERE campaign_id = $1 AND digest = $2`, campaignID, digest)
}

// Entries returns the entries that follow a number, in order: limit of them, or
// fewer if they are large or the log ends.
func (s *Store) Entries(ctx context.Context, campaignID string, after, limit int32) ([]*Entry, error) {
	var entries []*Entry
	size := 0
	err := s.query(ctx, `
		SELECT sequence, reader_id, pack_digest, header, hash, salt, body, parts,
			coalesce((SELECT sequence FROM entries WHERE campaign_id = e.campaign_id AND reveals = e.sequence), 0),
			coalesce((SELECT sequence FROM entries WHERE campaign_id = e.campaign_id AND follows = e.sequence), 0),
			coalesce((SELECT undone_by FROM undone WHERE campaign_id = e.campaign_id AND sequence = e.sequence), 0)
		FROM entries e WHERE campaign_id = $1 AND sequence > $2 AND sequence <= $3 ORDER BY sequence`,
		[]any{campaignID, after, after + limit}, func(row scanner) error {
			e, bytes, err := scanEntry(row)
			if err != nil {
				return err
			}
			size += bytes
			if size > pageBytes && len(entries) > 0 {
				return errPageFull
			}
			entries = append(entries, e)
			return nil
		})
	if err != nil && !errors.Is(err, errPageFull) {
		return nil, err
	}
	return entries, nil
}

// Entry returns one entry.
func (s *Store) Entry(ctx context.Context, campaignID string, sequence int32) (*Entry, error) {
	return first(s.Entries(ctx, campaignID, sequence-1, 1))
}

func scanEntry(row scanner) (e *Entry, bytes int, err error) {
	r := &campaignv1.Record{}
	e = &Entry{Record: r}
	var parts []byte
	err = row.Scan(&e.Sequence, &e.ReaderID, &e.PackDigest, &r.Header, &r.Hash, &r.Salt, &r.Body, &parts,
		&e.RevealedBy, &e.FollowedBy, &e.UndoneBy)
	return e, len(r.GetBody()) + len(parts), errors.Join(err, proto.UnmarshalOptions{Merge: true}.Unmarshal(parts, r))
}
