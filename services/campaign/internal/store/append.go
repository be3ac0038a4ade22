package store

import (
	"context"
	"errors"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

// Entry is one row of a log.
type Entry struct {
	Sequence   int32
	Record     *campaignv1.Record
	ReaderID   string // the player who may read it while it is hidden from the rest
	PackDigest string
	// These later entries are set by reads only.
	RevealedBy, FollowedBy, UndoneBy int32
}

// Request is what a member asked for under an id of their own, which is taken only once.
type Request struct {
	MemberID string
	ID       string // empty for a request that cannot be repeated
	Data     []byte
	// Hidden is set when the GM acts in the name of a member who may not know of it.
	// That member's own token then finds the id unused.
	Hidden bool
}

// hiddenSuffix follows the member's id in the requester_id of a hidden request.
const hiddenSuffix = "/gm"

func (r Request) requester() string {
	if r.Hidden {
		return r.MemberID + hiddenSuffix
	}
	return r.MemberID
}

// Change is one new entry, and all that is stored with it or not at all.
type Change struct {
	Entry

	CampaignID       string
	PreviousHash     string // of the entry before; the change is refused if the log has another there
	NextSecret       string
	LogBytes         int64  // the size of the log with this entry
	ChargedTo        string // the player whose share of the log it counts against, if any
	AddedBytes       int64
	Follows, Reveals int32 // earlier entries, each of which is taken only once
	Request          Request

	Campaign       *campaignv1.Campaign // new settings; the first entry must have them
	Member         *campaignv1.Member   // a new member, or one with a new token
	TokenHash      string               // that member's
	RenamedMember  *campaignv1.Member
	DeletedMember  string
	Sheets         []*campaignv1.Sheet // new or changed
	DeletedSheet   string
	DeletedVersion int32               // that sheet's last
	Links          map[string][]string // all the links of each sheet whose links change
	Rolls          RollChange
	Undone         []int32
	Rules          *campaignv1.UsedRules

	Tags     string              // by which a filter finds the entry, separated by spaces
	Session  *campaignv1.Session // the one that it starts
	Creation *Creation           // of the first entry
	Managed  bool                // whether the campaign is in a key's feed
}

type statement struct {
	sql  string
	args []any
}

// write is the SQL of a change or of a batch, which succeeds or fails as a whole. Its entries
// stand apart, so that an engine can add those of a group by one statement.
type write struct {
	campaignID string
	before     []statement
	entries    [][]any // for each, the values of entryColumns, then the hash that the stored head must have, if any
	after      []statement
	managed    bool // moves the campaign in its key's feed, if it is in one
	deletes    bool // marks it there as deleted
}

const entryColumns = `campaign_id, sequence, hash, next_secret, log_bytes, reader_id, pack_digest,
	follows, reveals, requester_id, request_id, request, header, salt, body, tags, parts`

func (w *write) add(sql string, args ...any) {
	w.after = append(w.after, statement{sql: sql, args: args})
}

// Append stores a change, and returns once it is on disk. After any error but
// [ErrUnavailable] or the end of ctx, it is certain that nothing was stored. In a [Batch], it only holds the change back.
func (s *Store) Append(ctx context.Context, c *Change) error {
	var errs []error
	bytes := len(c.Record.GetBody()) + len(c.Request.Data)
	encode := func(message proto.Message) []byte {
		data, err := proto.Marshal(message)
		errs = append(errs, err)
		bytes += len(data)
		return data
	}
	id := c.CampaignID
	w := &write{campaignID: id, managed: c.Managed, entries: [][]any{{
		id, int64(c.Sequence), c.Record.GetHash(), c.NextSecret, c.LogBytes, c.ReaderID, c.PackDigest,
		numberOrNull(c.Follows), numberOrNull(c.Reveals), c.Request.requester(), orNull([]byte(c.Request.ID)), orNull(c.Request.Data),
		c.Record.GetHeader(), c.Record.GetSalt(), c.Record.GetBody(), c.Tags,
		orNull(encode(&campaignv1.Record{Parts: c.Record.GetParts()})), c.PreviousHash,
	}}}
	if c.Sequence == 1 {
		w.before = []statement{{sql: `INSERT INTO campaigns (id, data) VALUES ($1, $2)`, args: []any{id, encode(c.Campaign)}}}
	}
	if c.Sequence > 1 && c.Campaign != nil {
		w.add(`UPDATE campaigns SET data = $2 WHERE id = $1`, id, encode(c.Campaign))
	}
	if c.Member != nil {
		w.add(`INSERT INTO members (campaign_id, id, created_in, token_hash, data) VALUES ($1, $2, $3, $4, $5)
			ON CONFLICT (campaign_id, id) DO UPDATE SET token_hash = excluded.token_hash`,
			id, c.Member.GetId(), c.Sequence, c.TokenHash, encode(c.Member))
	}
	if c.ChargedTo != "" {
		w.add(`UPDATE members SET used_entries = used_entries + 1, used_bytes = used_bytes + $3 WHERE campaign_id = $1 AND id = $2`,
			id, c.ChargedTo, c.AddedBytes)
	}
	if c.RenamedMember != nil {
		w.add(`UPDATE members SET data = $3 WHERE campaign_id = $1 AND id = $2`, id, c.RenamedMember.GetId(), encode(c.RenamedMember))
	}
	if c.DeletedMember != "" {
		w.add(`DELETE FROM members WHERE campaign_id = $1 AND id = $2`, id, c.DeletedMember)
	}
	w.addSheets(c, encode)
	w.addRolls(c)
	for _, sequence := range c.Undone {
		w.add(`INSERT INTO undone (campaign_id, sequence, undone_by) VALUES ($1, $2, $3)`, id, sequence, c.Sequence)
	}
	if c.Rules != nil {
		w.add(`INSERT INTO rules (campaign_id, digest, data) VALUES ($1, $2, $3)`, id, c.Rules.GetDigest(), encode(c.Rules))
	}
	if c.Session != nil {
		w.add(`INSERT INTO sessions (campaign_id, number, started_in, data) VALUES ($1, $2, $3, $4)`,
			id, c.Session.GetNumber(), c.Sequence, encode(c.Session))
	}
	if c.Creation != nil {
		w.addCreation(c.Creation, c.Campaign, encode)
	}
	if err := errors.Join(errs...); err != nil {
		return err
	}
	if batch := batchOf(ctx); batch != nil {
		return batch.add(ctx, c, w, bytes)
	}
	return s.commit(ctx, w, bytes, c)
}

// commit stores the write of some changes.
func (s *Store) commit(ctx context.Context, w *write, bytes int, changes ...*Change) error {
	if err := s.writes.do(ctx, w, bytes); err != nil {
		return s.logOutage(ctx, err)
	}
	for _, c := range changes {
		s.indexIfComplete(ctx, c)
	}
	return nil
}
