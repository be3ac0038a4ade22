package store

import (
	"context"
	"errors"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

// Head is the end of a log.
type Head struct {
	Sequence   int32
	Hash       string
	NextSecret string
	LogBytes   int64
	PackDigest string // that the last entry used, if any
	// SecretIsFresh is false if the database may have been restored since NextSecret was
	// drawn. A lost entry may then have disclosed it, so no dice may come from it.
	SecretIsFresh bool
}

// Usage is what one player has added to a log.
type Usage struct{ Entries, Bytes int64 }

// Table is a campaign at one moment, as one of its members finds it.
type Table struct {
	Campaign     *campaignv1.Campaign
	Head         Head
	Member       *campaignv1.Member
	Used         Usage  // by the holder of the token
	Repeated     int32  // the entry that already has the request's id, or 0
	FirstRequest []byte // what that entry's request held
}

// lookup is one call of [Store.Table].
type lookup struct {
	tokenHash, memberID string
	requestID           any    // nil for none
	found               *found // nil for an unknown token
}

// found is a table whose messages are still encoded: each caller decodes its own, and no other waits for that.
type found struct {
	Table

	campaign, member []byte
}

// lookupColumns are those of a campaign c, a member m, the head h and a repeated entry r.
const lookupColumns = `c.data, m.data, m.used_entries, m.used_bytes,
	h.sequence, h.hash, h.next_secret, h.log_bytes, h.pack_digest, coalesce(r.sequence, 0), r.request`

// requesters is an SQL list of the requester ids whose requests the holder m may repeat, given
// the member whom they name: that member's own and, if it is someone else, the hidden ones too.
func requesters(named string) string {
	return `(coalesce(nullif(` + named + `, ''), m.id), nullif(nullif(` + named + `, ''), m.id) || '` + hiddenSuffix + `')`
}

// scanLookup reads an index into lookups, that one's lookupColumns, and whether its secret is fresh.
func scanLookup(row scanner, lookups []*lookup) error {
	var index int64
	f := &found{}
	err := row.Scan(&index, &f.campaign, &f.member, &f.Used.Entries, &f.Used.Bytes,
		&f.Head.Sequence, &f.Head.Hash, &f.Head.NextSecret, &f.Head.LogBytes,
		&f.Head.PackDigest, &f.Repeated, &f.FirstRequest, &f.Head.SecretIsFresh)
	lookups[index].found = f
	return err
}

// Table reads all that a write needs, for the holder of a token. A request that
// names no member is the holder's own. Nothing is cached: it sees every change
// that any replica has acknowledged.
func (s *Store) Table(ctx context.Context, tokenHash string, request Request) (*Table, error) {
	if batch := batchOf(ctx); batch != nil && batch.pending.haveRequest(request.ID) {
		if err := batch.Commit(ctx); err != nil {
			return nil, err
		}
	}
	ctx, held := heldBack(ctx)
	l := &lookup{tokenHash: tokenHash, memberID: asText(request.MemberID), requestID: orNull([]byte(request.ID))}
	if err := s.lookups.do(ctx, l, 0); err != nil {
		return nil, s.logOutage(ctx, err)
	}
	f := l.found
	if f == nil {
		return nil, ErrNotFound
	}
	t := f.Table
	held.applyTo(&t)
	t.Campaign = &campaignv1.Campaign{}
	t.Member = &campaignv1.Member{}
	return &t, errors.Join(proto.Unmarshal(f.campaign, t.Campaign), proto.Unmarshal(f.member, t.Member))
}

// TableOfGM is [Store.Table] for the operator or the server, who have no token.
func (s *Store) TableOfGM(ctx context.Context, campaignID string) (*Table, error) {
	for {
		hash, err := one(ctx, s, scanValue[string],
			`SELECT token_hash FROM members WHERE campaign_id = $1 AND created_in = 1`, asText(campaignID))
		if err != nil {
			return nil, err
		}
		table, err := s.Table(ctx, hash, Request{})
		if !errors.Is(err, ErrNotFound) { // Otherwise the token was replaced between the two reads.
			return table, err
		}
	}
}
