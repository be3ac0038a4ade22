package store

import (
	"cmp"
	"context"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
)

// Each LIMIT of postgresLookUp keeps a subquery apart: as a join that was planned
// while the database was new, it would go on to scan whole tables.
var postgresLookUp = `
	SELECT asked.n - 1, ` + lookupColumns + `, h.epoch = ` + postgresEpoch("h.written_by") + `
	FROM unnest($1::text[], $2::text[], $3::bytea[]) WITH ORDINALITY AS asked (token_hash, member_id, request_id, n)
	CROSS JOIN LATERAL (SELECT * FROM members WHERE token_hash = asked.token_hash LIMIT 1) m
	CROSS JOIN LATERAL (SELECT * FROM campaigns WHERE id = m.campaign_id LIMIT 1) c
	CROSS JOIN LATERAL (SELECT *, xmin AS written_by FROM entries WHERE campaign_id = m.campaign_id ORDER BY sequence DESC LIMIT 1) h
	LEFT JOIN LATERAL (SELECT * FROM entries WHERE campaign_id = m.campaign_id AND request_id = asked.request_id
		AND requester_id IN ` + requesters("asked.member_id") + ` ORDER BY requester_id DESC LIMIT 1) r ON true`

// postgresAddEntries gives a NULL epoch, which the table refuses, to an entry that does not follow the stored head.
var postgresAddEntries = `
	INSERT INTO entries (` + entryColumns + `, epoch)
	SELECT ` + entryColumns + `,
		CASE WHEN sequence = 1 OR previous_hash IS NULL
			OR previous_hash = (SELECT e.hash FROM entries e WHERE e.campaign_id = added.campaign_id AND e.sequence = added.sequence - 1)
		THEN ` + postgresEpoch("pg_current_xact_id()::xid") + ` END
	FROM unnest($1::text[], $2::int[], $3::text[], $4::text[], $5::bigint[], $6::text[], $7::text[], $8::int[], $9::int[],
		$10::text[], $11::bytea[], $12::bytea[], $13::text[], $14::text[], $15::text[], $16::text[], $17::bytea[], $18::text[])
		AS added (` + entryColumns + `, previous_hash)`

var postgresMoveInFeed = moveInFeed("greatest", "(extract(epoch FROM clock_timestamp()) * 1e6)::bigint")

// feedLock makes the replicas take turns from moving campaigns in the keys' feeds to the end of their commits.
const feedLock = migrationLock + 1

// lookUp takes one statement.
func (e *postgresEngine) lookUp(ctx context.Context, lookups []*lookup) error {
	asked := make([][]any, len(lookups))
	for i, l := range lookups {
		asked[i] = []any{l.tokenHash, l.memberID, l.requestID}
	}
	return e.query(ctx, postgresLookUp, byColumn(asked), func(row scanner) error { return scanLookup(row, lookups) })
}

// commit takes one round trip: a batch is a transaction, and NOTIFY waits for its end.
func (e *postgresEngine) commit(ctx context.Context, writes []*write) error {
	// With one order on every replica, two groups never wait for each other.
	slices.SortFunc(writes, func(a, b *write) int { return cmp.Compare(a.campaignID, b.campaignID) })
	var before, after []statement
	entries := make([][]any, 0, len(writes))
	for _, w := range writes {
		before = append(before, w.before...)
		after = append(after, w.after...)
		entries = append(entries, w.entries...)
	}
	if len(entries) > 0 {
		before = append(before, statement{sql: postgresAddEntries, args: byColumn(entries)})
	}
	if moves := feedMoves(postgresMoveInFeed, writes); len(moves) > 0 {
		after = append(after, statement{sql: `SELECT pg_advisory_xact_lock($1)`, args: []any{int64(feedLock)}})
		after = append(after, moves...)
	}
	var batch pgx.Batch
	for _, s := range slices.Concat(before, after, []statement{e.notify(writes)}) {
		batch.Queue(s.sql, s.args...)
	}
	return postgresError(ctx, e.pool.SendBatch(ctx, &batch).Close())
}

// byColumn turns rows into one array for each column.
func byColumn(rows [][]any) []any {
	columns := make([]any, len(rows[0]))
	for c := range columns {
		column := make(pgtype.FlatArray[any], len(rows))
		for r, row := range rows {
			column[r] = row[c]
		}
		columns[c] = column
	}
	return columns
}
