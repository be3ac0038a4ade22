package store

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// countingEngine records the queries that it passes on, and counts their rows.
type countingEngine struct {
	engine

	queries []statement
	rows    int
}

func (e *countingEngine) query(ctx context.Context, sql string, args []any, each func(scanner) error) error {
	e.queries = append(e.queries, statement{sql: sql, args: args})
	return e.engine.query(ctx, sql, args, func(row scanner) error {
		e.rows++
		return each(row)
	})
}

// fillLog adds entries up to a number. Ann made the even ones, every tenth is hidden, and only 100 to 109 are rare.
func fillLog(t *testing.T, s *Store, id string, last int) {
	create(t, s, id)
	execute(t, s, fmt.Sprintf(`
		INSERT INTO entries (campaign_id, sequence, hash, next_secret, log_bytes, reader_id, pack_digest, requester_id,
			header, salt, body, tags)
		WITH RECURSIVE numbers (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM numbers WHERE n < %d)
		SELECT '%s', n, '', '', 0, '', '', '', '', '', '', CASE WHEN n %% 2 = 0 THEN 'ann' ELSE 'bob' END
			|| CASE WHEN n %% 10 = 0 THEN '' ELSE ' public' END || CASE WHEN n / 10 = 10 THEN ' rare' ELSE '' END FROM numbers`, last, id))
}

func findPage(t *testing.T, s *Store, filter Filter) (page []int32) {
	filter.Tags = func(*Entry) (string, error) { return "old", nil }
	stoppedAt, err := s.Find(t.Context(), filter, func(found []int32) (bool, error) {
		page = append(page, found...)
		return len(page) < 50, nil
	})
	require.NoError(t, err)
	require.Zero(t, stoppedAt)
	return page
}

func testPageCost(t *testing.T, b backend) {
	// Both logs end 16 entries into a block.
	const short, long = 10_000, 100_112
	s := open(t, b.newDatabase(t))
	counter := &countingEngine{engine: s.engine}
	counted := &Store{engine: counter, writes: s.writes}
	for _, last := range []int32{short, long} {
		id := fmt.Sprint(last)
		fillLog(t, s, id, int(last))
		findPage(t, s, Filter{CampaignID: id, Head: last, First: 1, Last: last, Groups: [][]string{{"none"}}}) // stores the bitmaps
	}
	for name, filter := range map[string]Filter{
		"common, oldest first":   {Groups: [][]string{{"ann"}}},
		"common, newest first":   {Groups: [][]string{{"ann"}}, NewestFirst: true, Readers: []string{"public", "r:ann"}},
		"rare, far from the end": {Groups: [][]string{{"rare"}, {"ann"}}, NewestFirst: true, Readers: []string{"public", "r:ann"}},
		"none":                   {Groups: [][]string{{"none"}, {"ann"}}},
	} {
		var rows []int
		for _, last := range []int32{short, long} {
			counter.rows = 0
			filter.CampaignID, filter.Head, filter.First, filter.Last = fmt.Sprint(last), last, 1, last
			page := findPage(t, counted, filter)
			rows = append(rows, counter.rows)
			if filter.Groups[0][0] == "rare" {
				assert.Equal(t, []int32{108, 106, 104, 102}, page)
			}
		}
		assert.LessOrEqual(t, rows[1], rows[0]+3, "%s: rows read", name)
		assert.Less(t, rows[1], 40, "%s: rows read", name)
	}
	if _, sqlite := s.engine.(*sqliteEngine); sqlite {
		assertEachSeeksItsRange(t, s, counter.queries)
	}
}

// assertEachSeeksItsRange requires of every query an index that bounds it on both sides.
func assertEachSeeksItsRange(t *testing.T, s *Store, queries []statement) {
	for _, q := range queries {
		plan, err := all(t.Context(), s, func(row scanner) (detail string, err error) {
			err = row.Scan(new(int), new(int), new(int), &detail)
			return detail, err
		}, "EXPLAIN QUERY PLAN "+q.sql, q.args...)
		require.NoError(t, err)
		require.Len(t, plan, 1, q.sql)
		assert.Regexp(t, `^SEARCH .*\(campaign_id=\?.* AND \w+>\? AND \w+<\?\)$`, plan[0], q.sql)
	}
}

func testBlocksAreIndexedAsTheyFill(t *testing.T, b backend) {
	s := open(t, b.newDatabase(t))
	fillLog(t, s, "c", 2*BlockSize-1)
	last := change("c", 2*BlockSize)
	last.PreviousHash, last.Tags = "", "last"
	require.NoError(t, s.Append(t.Context(), last))
	stored, err := all(t.Context(), s, scanValue[string], `SELECT tag FROM block_tags WHERE block = 1 ORDER BY tag`)
	require.NoError(t, err)
	assert.Equal(t, []string{indexedTag, "ann", "bob", "last", "public"}, stored)
}

func testOldEntriesAreTaggedInSteps(t *testing.T, b backend) {
	const last = (mostRetagged + 1) * BlockSize
	s := open(t, b.newDatabase(t))
	fillLog(t, s, "c", last)
	execute(t, s, `UPDATE entries SET tags = ''`)
	filter := Filter{CampaignID: "c", Head: last, First: 1, Last: last, Groups: [][]string{{"none"}}}
	filter.Tags = func(*Entry) (string, error) { return "old", nil }
	for _, want := range []int32{mostRetagged * BlockSize, 0} {
		stoppedAt, err := s.Find(t.Context(), filter, nil)
		require.NoError(t, err)
		assert.Equal(t, want, stoppedAt)
	}
	filter.Groups = [][]string{{"old"}}
	assert.Len(t, findPage(t, s, filter), BlockSize)
}
