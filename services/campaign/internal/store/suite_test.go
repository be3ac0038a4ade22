package store

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

// backend is one kind of database, with the SQL that the suite cannot share.
type backend struct {
	newDatabase  func(*testing.T) string
	breakSheets  []string // makes every write of a sheet fail
	brokenAs     error
	bytesType    string
	durability   string // gives 1 if a commit waits for the disk
	makeReadOnly func(*testing.T, *Store)
}

var noLog = slog.New(slog.DiscardHandler)

func runSuite(t *testing.T, b backend) {
	for name, test := range map[string]func(*testing.T, backend){
		"a change is read back whole":                        testReadBack,
		"a number, a request and a follow-up are taken once": testTakenOnce,
		"a failed change leaves nothing":                     testAtomic,
		"racing replicas leave no gap":                       testRace,
		"a bad write does not sink its group":                testGroup,
		"each lookup of a group gets its own table":          testLookups,
		"a replica sees a revocation at once":                testRevocation,
		"pages end by count and by size":                     testPages,
		"deleting a campaign spares the others":              testDelete,
		"a deletion that broke off is finished at the start": testDeleteResumed,
		"an entry must follow the stored head":               testFollowsHead,
		"a read-only database is not writable":               testCheckWritable,
		"only serving creates a database":                    testOnlyServingCreates,
		"a filtered page reads as much on a longer log":      testPageCost,
		"blocks are indexed as they fill":                    testBlocksAreIndexedAsTheyFill,
		"entries without tags are tagged in steps":           testOldEntriesAreTaggedInSteps,
		"a batch shares a commit, and reads see it":          testBatchSharesACommit,
		"replicas start together":                            testStartTogether,
		"a newer schema is refused by name":                  testNewerSchema,
	} {
		t.Run(name, func(t *testing.T) { test(t, b) })
	}
}

func open(t testing.TB, database string) *Store {
	s, err := Open(t.Context(), database, Create, noLog)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, s.Close()) })
	return s
}

func execute(t testing.TB, s *Store, statements ...string) {
	for _, sql := range statements {
		require.NoError(t, s.writes.do(t.Context(), &write{after: []statement{{sql: sql}}}, 0))
	}
}

func change(campaign string, sequence int32) *Change {
	tag := fmt.Sprint(campaign, sequence)
	record := &campaignv1.Record{Header: "header " + tag, Hash: "hash " + tag, Salt: "salt " + tag, Body: "bodÿ " + tag}
	return &Change{
		Entry: Entry{Sequence: sequence, Record: record}, CampaignID: campaign,
		PreviousHash: fmt.Sprint("hash ", campaign, sequence-1), NextSecret: "secret " + tag, LogBytes: 1 << 40,
	}
}

func create(t testing.TB, s *Store, id string) {
	c := change(id, 1)
	c.Campaign, c.Member, c.TokenHash = &campaignv1.Campaign{Id: id}, &campaignv1.Member{Id: "gm"}, "token "+id
	require.NoError(t, s.Append(t.Context(), c))
}

func sheets(owner string, ids ...string) (all []*campaignv1.Sheet) {
	for _, id := range ids {
		all = append(all, &campaignv1.Sheet{Id: id, OwnerId: owner})
	}
	return all
}

func assertEmptyAfterFirstEntry(t *testing.T, s *Store) {
	const id = "c"
	table, err := s.TableOfGM(t.Context(), id)
	require.NoError(t, err)
	want := Head{Sequence: 1, Hash: "hash " + id + "1", NextSecret: "secret " + id + "1", LogBytes: 1 << 40, SecretIsFresh: true}
	assert.Equal(t, want, table.Head)
	found, _, err := s.Sheets(t.Context(), id, "", 0, 10)
	require.NoError(t, err)
	assert.Empty(t, found)
}

func testReadBack(t *testing.T, b backend) {
	const awkward = "'); DROP TABLE entries; -- \x00 é"
	s, ctx := open(t, b.newDatabase(t)), t.Context()
	durable, err := one(ctx, s, scanValue[int32], b.durability)
	require.NoError(t, err)
	assert.EqualValues(t, 1, durable)
	create(t, s, "c")
	c := change("c", 2)
	c.ReaderID, c.PackDigest, c.Rules = "ann", "d1", &campaignv1.UsedRules{Digest: "d1"}
	c.Request = Request{MemberID: "ann", ID: awkward, Data: []byte{0, 255}}
	c.Campaign = &campaignv1.Campaign{Id: "c", Name: awkward}
	c.Member, c.TokenHash = &campaignv1.Member{Id: "ann", Name: awkward}, "ann's"
	require.NoError(t, s.Append(ctx, c))
	reveal := change("c", 3)
	reveal.Reveals, reveal.Follows = 2, 1
	require.NoError(t, s.Append(ctx, reveal))

	table, err := s.Table(ctx, "ann's", Request{ID: awkward})
	require.NoError(t, err)
	assert.Equal(t, []string{awkward, awkward}, []string{table.Campaign.GetName(), table.Member.GetName()})
	assert.Equal(t, Head{Sequence: 3, Hash: "hash c3", NextSecret: "secret c3", LogBytes: 1 << 40, SecretIsFresh: true}, table.Head)
	assert.Equal(t, []any{int32(2), []byte{0, 255}}, []any{table.Repeated, table.FirstRequest})
	for digest, want := range map[string]bool{"d1": true, "d2": false} {
		kept, err := s.HasRules(ctx, "c", digest)
		require.NoError(t, err)
		assert.Equal(t, want, kept, digest)
	}
	for member, want := range map[string]int32{"": 0, "ann": 2, awkward: 0} {
		table, err = s.Table(ctx, "token c", Request{MemberID: member, ID: awkward})
		require.NoError(t, err)
		assert.Equal(t, want, table.Repeated, "the GM, as %q", member)
	}
	entry, err := s.Entry(ctx, "c", 2)
	require.NoError(t, err)
	assert.Equal(t, c.Record.String(), entry.Record.String())
	assert.Equal(t, []any{"ann", "d1", int32(3)}, []any{entry.ReaderID, entry.PackDigest, entry.RevealedBy})
	followed, err := s.Entry(ctx, "c", 1)
	require.NoError(t, err)
	assert.EqualValues(t, 3, followed.FollowedBy)
	_, err = s.Sheet(ctx, "c", awkward+"\xff")
	require.ErrorIs(t, err, ErrNotFound)
}

func testTakenOnce(t *testing.T, b backend) {
	s := open(t, b.newDatabase(t))
	create(t, s, "c")
	takers := map[string]func(*Change){
		"number":    func(c *Change) { c.Sequence, c.PreviousHash = 2, "hash c1" },
		"request":   func(c *Change) { c.Request = Request{MemberID: "gm", ID: "r"} },
		"follow-up": func(c *Change) { c.Follows = 1 },
		"reveal":    func(c *Change) { c.Reveals = 1 },
	}
	all := change("c", 2)
	for _, take := range takers {
		take(all)
	}
	require.NoError(t, s.Append(t.Context(), all))
	for name, take := range takers {
		again := change("c", 3)
		take(again)
		require.ErrorIs(t, s.Append(t.Context(), again), ErrConflict, name)
	}
	require.NoError(t, s.Append(t.Context(), change("c", 3)))
}

func testAtomic(t *testing.T, b backend) {
	s := open(t, b.newDatabase(t))
	execute(t, s, b.breakSheets...)
	create(t, s, "c")
	c := change("c", 2)
	c.Sheets = sheets("gm", "s")
	err := s.Append(t.Context(), c)
	require.Error(t, err)
	require.NotErrorIs(t, err, ErrConflict)
	if b.brokenAs != nil {
		require.ErrorIs(t, err, b.brokenAs)
	}
	assertEmptyAfterFirstEntry(t, s)
}

func testRace(t *testing.T, b backend) {
	const campaigns, rounds = 6, 10
	database := b.newDatabase(t)
	replicas := []*Store{open(t, database), open(t, database)}
	var won [campaigns]atomic.Int32
	var writers sync.WaitGroup
	for c := range campaigns {
		id := fmt.Sprint("c", c)
		create(t, replicas[0], id)
		for _, s := range append(replicas, replicas...) {
			writers.Go(func() {
				for sequence := range int32(rounds) {
					if err := s.Append(t.Context(), change(id, sequence+2)); err == nil {
						won[c].Add(1)
					} else {
						assert.ErrorIs(t, err, ErrConflict)
					}
				}
			})
		}
	}
	writers.Wait()
	for c := range campaigns {
		entries, err := replicas[1].Entries(t.Context(), fmt.Sprint("c", c), 0, 100)
		require.NoError(t, err)
		assert.Len(t, entries, rounds+1)
		assert.EqualValues(t, rounds, won[c].Load())
	}
}

// together runs calls while a queue is held up, so that they form one group.
func together[T any](t *testing.T, q *queue[T], calls ...func()) {
	work, sizes, held := q.work, make(chan int, 4*len(calls)), make(chan struct{})
	defer func() { q.work = work }()
	q.work = func(context.Context, []T) error {
		q.work = func(ctx context.Context, items []T) error {
			sizes <- len(items)
			return work(ctx, items)
		}
		close(held)
		assert.Eventually(t, func() bool { return len(q.jobs) == len(calls) }, time.Minute, time.Millisecond)
		return nil
	}
	var callers sync.WaitGroup
	callers.Go(func() { assert.NoError(t, q.do(t.Context(), *new(T), 0)) })
	<-held
	for _, call := range calls {
		callers.Go(call)
	}
	callers.Wait()
	require.Equal(t, len(calls), <-sizes)
}

func testGroup(t *testing.T, b backend) {
	s, ctx := open(t, b.newDatabase(t)), t.Context()
	execute(t, s, b.breakSheets...)
	spoilers := map[string]func(*Change){
		"a": nil, "late": func(c *Change) { c.Sequence = 1; c.Campaign = &campaignv1.Campaign{} }, "m": nil,
		"broken": func(c *Change) { c.Sheets = sheets("gm", "s") }, "z": nil,
	}
	calls := []func(){func() { create(t, s, "new") }, func() { assert.NoError(t, s.DeleteCampaign(ctx, "old")) }}
	create(t, s, "old")
	for id, spoil := range spoilers {
		create(t, s, id)
		c := change(id, 2)
		if spoil != nil {
			spoil(c)
		}
		calls = append(calls, func() {
			err := s.Append(ctx, c)
			assert.Equal(t, []bool{spoil != nil, id == "late"}, []bool{err != nil, errors.Is(err, ErrConflict)}, "%s: %v", id, err)
		})
	}
	together(t, s.writes, calls...)
	for id, want := range map[string]int32{"a": 2, "late": 1, "m": 2, "broken": 1, "z": 2, "new": 1, "old": 0} {
		last, err := s.LastSequence(ctx, id)
		require.NoError(t, err)
		assert.Equal(t, want, last, id)
	}
}

func testLookups(t *testing.T, b backend) {
	s, ctx := open(t, b.newDatabase(t)), t.Context()
	var calls, appends []func()
	for _, id := range []string{"a", "b", "c"} {
		create(t, s, id)
		c := change(id, 2)
		c.Request, c.PackDigest = Request{MemberID: "gm", ID: "in " + id, Data: []byte(id)}, "rules "+id
		appends = append(appends, func() { assert.NoError(t, s.Append(ctx, c)) })
		for _, requestID := range []string{"", "in a", "in b"} {
			calls = append(calls, func() {
				table, err := s.Table(ctx, "token "+id, Request{ID: requestID})
				if assert.NoError(t, err) {
					assert.Equal(t, []string{id, "hash " + id + "2", "rules " + id},
						[]string{table.Campaign.GetId(), table.Head.Hash, table.Head.PackDigest})
					repeated := table.Repeated == 2 && string(table.FirstRequest) == id
					assert.Equal(t, requestID == "in "+id, repeated, "%s: %s", id, requestID)
				}
			})
		}
	}
	together(t, s.writes, appends...)
	create(t, s, "corrupt")
	execute(t, s, `UPDATE campaigns SET data = (SELECT request FROM entries WHERE campaign_id = 'a' AND sequence = 2)
		WHERE id = 'corrupt'`)
	together(t, s.lookups, append(calls, func() {
		_, err := s.Table(ctx, "no such token", Request{MemberID: "\x00\xff"})
		assert.ErrorIs(t, err, ErrNotFound)
	}, func() {
		_, err := s.Table(ctx, "token corrupt", Request{})
		assert.ErrorIs(t, err, proto.Error)
	})...)
}

func testRevocation(t *testing.T, b backend) {
	database, ctx := b.newDatabase(t), t.Context()
	writer, reader := open(t, database), open(t, database)
	create(t, writer, "c")
	// Other lookups are always under way, and none of them may answer for a later one.
	busy, stop := context.WithCancel(ctx)
	var others sync.WaitGroup
	defer others.Wait()
	defer stop()
	for range 4 {
		others.Go(func() {
			for busy.Err() == nil {
				_, _ = reader.Table(busy, "token c", Request{})
			}
		})
	}
	old := "token c"
	for sequence := range int32(10) {
		c := change("c", sequence+2)
		c.Member, c.TokenHash = &campaignv1.Member{Id: "gm"}, fmt.Sprint("token ", sequence)
		require.NoError(t, writer.Append(ctx, c))
		_, err := reader.Table(ctx, old, Request{})
		require.ErrorIs(t, err, ErrNotFound)
		table, err := reader.Table(ctx, c.TokenHash, Request{})
		require.NoError(t, err)
		require.Equal(t, c.Sequence, table.Head.Sequence)
		old = c.TokenHash
	}
}

func testPages(t *testing.T, b backend) {
	s, ctx := open(t, b.newDatabase(t)), t.Context()
	create(t, s, "c")
	for i, owner := range []string{"ann", "bob", "bob", "ann"} {
		c := change("c", int32(i+2))
		c.Sheets, c.Record.Body = sheets(owner, fmt.Sprint("s", i)), strings.Repeat("x", 400<<10)
		c.Sheets[0].Shared = i == 2
		require.NoError(t, s.Append(ctx, c))
	}
	for limit, want := range map[int32]int{2: 2, 100: 3} {
		entries, err := s.Entries(ctx, "c", 0, limit)
		require.NoError(t, err)
		assert.Len(t, entries, want)
	}
	var pages [][]string
	for after := int32(0); after != 0 || pages == nil; {
		page, next, err := s.Sheets(ctx, "c", "ann", after, 2)
		require.NoError(t, err)
		var ids []string
		for _, sheet := range page {
			ids = append(ids, sheet.GetId())
		}
		pages, after = append(pages, ids), next
	}
	assert.Equal(t, [][]string{{"s0", "s2"}, {"s3"}}, pages)
}

func testDelete(t *testing.T, b backend) {
	s, ctx := open(t, b.newDatabase(t)), t.Context()
	for _, id := range []string{"doomed", "kept"} {
		create(t, s, id)
		c := change(id, 2)
		c.Sheets, c.Rules = sheets("gm", "s"), &campaignv1.UsedRules{Digest: "d"}
		require.NoError(t, s.Append(ctx, c))
	}
	require.NoError(t, s.DeleteCampaign(ctx, "doomed"))
	for table, want := range map[string]int32{"campaigns": 1, "members": 1, "sheets": 1, "rules": 1, "entries": 2} {
		rows, err := one(ctx, s, scanValue[int32], `SELECT count(*) FROM `+table)
		require.NoError(t, err)
		assert.Equal(t, want, rows, table)
	}
	require.ErrorIs(t, s.Append(ctx, change("doomed", 3)), ErrConflict)
	require.NoError(t, s.Append(ctx, change("kept", 3)))
}

func testDeleteResumed(t *testing.T, b backend) {
	const length = 2*entriesPerDelete + 500
	database, ctx := b.newDatabase(t), t.Context()
	s := open(t, database)
	longLog(t, s, b.bytesType, length)
	count := func(table string) int32 {
		rows, err := one(ctx, s, scanValue[int32], `SELECT count(*) FROM `+table)
		require.NoError(t, err)
		return rows
	}
	steps := 0
	s.writes.work = func(ctx context.Context, writes []*write) error {
		steps++
		if steps > 2 {
			return ErrUnavailable
		}
		return s.engine.commit(ctx, writes)
	}
	require.ErrorIs(t, s.DeleteCampaign(ctx, "c"), ErrUnavailable)
	_, err := s.Table(ctx, "token c", Request{})
	require.ErrorIs(t, err, ErrNotFound)
	assert.EqualValues(t, length-entriesPerDelete, count("entries"))

	open(t, database)
	assert.Equal(t, []int32{0, 0}, []int32{count("entries"), count("campaigns")})
}

func testStartTogether(t *testing.T, b backend) {
	database := b.newDatabase(t)
	var replicas errgroup.Group
	for range 6 {
		replicas.Go(func() error {
			s, err := Open(t.Context(), database, Create, noLog)
			if err != nil {
				return err
			}
			return s.Close()
		})
	}
	require.NoError(t, replicas.Wait())
	applied, err := one(t.Context(), open(t, database), scanValue[int32], `SELECT count(*) FROM paravent_schema WHERE version_id = 1`)
	require.NoError(t, err)
	assert.EqualValues(t, 1, applied)
}

func testNewerSchema(t *testing.T, b backend) {
	database := b.newDatabase(t)
	execute(t, open(t, database), `INSERT INTO paravent_schema (version_id, is_applied) VALUES (9999, true)`)
	_, err := Open(t.Context(), database, Create, noLog)
	require.ErrorContains(t, err, "its schema is version 9999, and this release knows only up to version 5")
}

func testFollowsHead(t *testing.T, b backend) {
	s := open(t, b.newDatabase(t))
	create(t, s, "c")
	require.ErrorIs(t, s.Append(t.Context(), change("c", 3)), ErrConflict, "a gap")
	forked := change("c", 2)
	forked.PreviousHash = "that of an entry which a restore has lost"
	require.ErrorIs(t, s.Append(t.Context(), forked), ErrConflict)
	assertEmptyAfterFirstEntry(t, s)
}

func testCheckWritable(t *testing.T, b backend) {
	s := open(t, b.newDatabase(t))
	require.NoError(t, s.CheckWritable(t.Context()))
	b.makeReadOnly(t, s)
	require.ErrorIs(t, s.CheckWritable(t.Context()), ErrUnavailable)
	_, err := s.Campaigns(t.Context())
	require.NoError(t, err)
}

func testOnlyServingCreates(t *testing.T, b backend) {
	database := b.newDatabase(t)
	for _, mode := range []Mode{Update, Inspect} {
		_, err := Open(t.Context(), database, mode, noLog)
		require.Error(t, err)
		assert.True(t, errors.Is(err, os.ErrNotExist) || strings.Contains(err.Error(), "it is empty"), err)
	}
}
