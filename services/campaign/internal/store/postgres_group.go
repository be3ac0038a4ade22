package store

import (
	"cmp"
	"context"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/pgxpool"
)

// lookUp takes one statement. Each LIMIT keeps a subquery apart: as a join that
// was planned while the database was new, it would go on to walk whole tables.
func (e *postgresEngine) lookUp(ctx context.Context, lookups []*lookup) error {
	const sql = `
		SELECT asked.n - 1, ` + lookupColumns + `
		FROM unnest($1::text[], $2::text[], $3::bytea[]) WITH ORDINALITY AS asked (token_hash, member_id, request_id, n)
		CROSS JOIN LATERAL (SELECT * FROM members WHERE token_hash = asked.token_hash LIMIT 1) m
		CROSS JOIN LATERAL (SELECT * FROM campaigns WHERE id = m.campaign_id LIMIT 1) c
		CROSS JOIN LATERAL (SELECT * FROM entries WHERE campaign_id = m.campaign_id ORDER BY sequence DESC LIMIT 1) h
		LEFT JOIN LATERAL (SELECT * FROM entries WHERE campaign_id = m.campaign_id AND request_id = asked.request_id
			AND requester_id = coalesce(nullif(asked.member_id, ''), m.id) LIMIT 1) r ON true`
	asked := make([][]any, len(lookups))
	for i, l := range lookups {
		asked[i] = []any{l.tokenHash, l.memberID, l.requestID}
	}
	return e.query(ctx, sql, byColumn(asked), func(row scanner) error { return scanLookup(row, lookups) })
}

// commit takes one round trip: a batch is a transaction, and NOTIFY waits for its end.
func (e *postgresEngine) commit(ctx context.Context, writes []*write) error {
	const addEntries = `INSERT INTO entries (` + entryColumns + `) SELECT
		unnest($1::text[]), unnest($2::int[]), unnest($3::text[]), unnest($4::text[]), unnest($5::bigint[]),
		unnest($6::text[]), unnest($7::text[]), unnest($8::int[]), unnest($9::int[]), unnest($10::text[]),
		unnest($11::bytea[]), unnest($12::bytea[]), unnest($13::text[]), unnest($14::text[]), unnest($15::text[])`
	// With one order on every replica, two groups never wait for each other.
	slices.SortFunc(writes, func(a, b *write) int { return cmp.Compare(a.campaignID, b.campaignID) })
	var before, after []statement
	entries := make([][]any, 0, len(writes))
	for _, w := range writes {
		before, after = append(before, w.before...), append(after, w.after...)
		if w.entry != nil {
			entries = append(entries, w.entry)
		}
	}
	if len(entries) > 0 {
		before = append(before, statement{sql: addEntries, args: byColumn(entries)})
	}
	return postgresError(ctx, e.pool.AcquireFunc(ctx, func(conn *pgxpool.Conn) error {
		return e.send(ctx, conn.Conn(), append(append(before, after...), e.notify(writes)))
	}))
}

// send is pgx's SendBatch with a buffer that is used again. Growing a new one for
// each group would be a quarter of an entry's garbage.
func (e *postgresEngine) send(ctx context.Context, conn *pgx.Conn, statements []statement) error {
	if e.params == nil || cap(e.params) > 2*groupBytes {
		e.params = []byte{} // Never nil, which is how pgx says NULL.
	}
	var batch pgconn.Batch
	for _, s := range statements {
		prepared, err := conn.Prepare(ctx, s.sql, s.sql)
		if err != nil {
			return err
		}
		values := make([][]byte, len(s.args))
		e.params = e.params[:0]
		for i, arg := range s.args {
			grown, err := conn.TypeMap().Encode(prepared.ParamOIDs[i], pgx.BinaryFormatCode, arg, e.params)
			if err != nil {
				return err
			}
			if grown != nil {
				values[i], e.params = grown[len(e.params):], grown
			}
		}
		batch.ExecStatement(prepared, values, []int16{pgx.BinaryFormatCode}, nil)
	}
	return conn.PgConn().ExecBatch(ctx, &batch).Close()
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
