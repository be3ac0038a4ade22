package campaign_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/e2e/process"
	"github.com/paravent-rpg/paravent/e2e/stack"
	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/testkit/postgres"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/internal/testkit/servertest"
)

// race is writers who repeat each request, on any replica, until it is acknowledged.
type race struct {
	table

	replicas []atomic.Pointer[process.Server]
	failures atomic.Int32

	mu           sync.Mutex
	acknowledged map[string]*campaignv1.Entry
	last         *campaignv1.Entry
}

func newRace(t *testing.T, database string, replicas int) *race {
	r := &race{replicas: make([]atomic.Pointer[process.Server], replicas), acknowledged: map[string]*campaignv1.Entry{}}
	for i := range r.replicas {
		r.replicas[i].Store(serve(t, database))
	}
	r.table = setUp(t, r.replicas[0].Load().Client)
	return r
}

// run keeps eight writers racing for as long as trouble lasts.
func (r *race) run(t *testing.T, trouble func()) {
	var over atomic.Bool
	var writers sync.WaitGroup
	defer writers.Wait()
	defer over.Store(true)
	for writer := range 8 {
		writers.Go(func() {
			for n := 0; !over.Load() && r.count() < startingPoints-100; n++ {
				r.write(t, fmt.Sprint(writer, "/", n), writer)
			}
		})
	}
	trouble()
}

func (r *race) write(t *testing.T, requestID string, replica int) {
	for deadline := time.Now().Add(2 * servertest.Patience); ; replica++ {
		entry, err := r.cast(t.Context(), r.replicas[replica%len(r.replicas)].Load().Client, requestID)
		if err == nil {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.acknowledged[requestID] = entry
			if entry.GetSequence() > r.last.GetSequence() {
				r.last = entry
			}
			return
		}
		r.failures.Add(1)
		if !assert.True(t, time.Now().Before(deadline), "%s: %v", requestID, err) {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
}

func (r *race) count() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.acknowledged)
}

func (r *race) awaitProgress(t *testing.T) {
	from := r.count()
	servertest.Eventually(t, "entries are acknowledged", func() bool { return r.count() >= from+40 })
}

// check finds every acknowledged entry unchanged, and no other.
func (r *race) check(t *testing.T) {
	server := r.replicas[0].Load().Client
	require.Positive(t, r.failures.Load(), "the trouble met no writer")
	for requestID, entry := range r.acknowledged {
		stored := r.do(t, server, http.MethodGet, fmt.Sprint("/entries/", entry.GetSequence()), "").JSON
		require.Equal(t, []any{requestID, entry.GetHash()},
			[]any{scenario.Pick(stored, "entry.requestId"), scenario.Pick(stored, "entry.hash")})
	}
	r.requireWhole(t, server, len(r.acknowledged), r.last.GetHash())
	t.Logf("%d entries were acknowledged, and %d attempts failed", len(r.acknowledged), r.failures.Load())
}

func killUnderWriters(t *testing.T, database string, replicas int) {
	r := newRace(t, database, replicas)
	r.run(t, func() {
		for round := range 6 {
			r.awaitProgress(t)
			victim := &r.replicas[round%replicas]
			victim.Load().Kill()
			victim.Store(serve(t, database))
		}
		r.awaitProgress(t)
	})
	r.check(t)
}

func TestKillingTheServiceLosesAndDoublesNothing(t *testing.T) {
	t.Run("SQLite", func(t *testing.T) { killUnderWriters(t, filepath.Join(t.TempDir(), "paravent.db"), 1) })
	t.Run("PostgreSQL", func(t *testing.T) { killUnderWriters(t, postgres.Start(t).NewDatabase(t), 2) })
}

func TestAFeedMissesNothingWhenPostgreSQLRestarts(t *testing.T) {
	cluster := postgres.Start(t)
	database := cluster.NewDatabase(t)
	r := newRace(t, database, 2)
	// The reader is on a third replica, so it hears of every entry through the database.
	next := r.watch(t, serve(t, database).Client, 2)
	r.run(t, func() {
		for range 2 {
			r.awaitProgress(t)
			cluster.Crash(t)
			refusal := r.do(t, r.replicas[0].Load().Client, http.MethodPost, "/entries", r.casting("during the outage"))
			assert.Equal(t, "STORAGE_UNAVAILABLE", scenario.Pick(refusal.JSON, "details[0].reason"), refusal.Text)
			cluster.Resume(t)
		}
		r.awaitProgress(t)
	})
	for sequence := 3; sequence <= int(r.last.GetSequence()); sequence++ {
		require.Equal(t, strconv.Itoa(sequence), next())
	}
	r.check(t)
}

func TestABackupRestores(t *testing.T) {
	restores := func(t *testing.T, database string, copyIt func() string) {
		server := serve(t, database).Client
		tb := setUp(t, server)
		tb.castAtLast(t, server, "before")
		restored := serve(t, copyIt()).Client
		lost := tb.castAtLast(t, server, "lost")
		require.EqualValues(t, 3, tb.castAtLast(t, restored, "before").GetSequence())
		after := tb.castAtLast(t, restored, "after")
		require.NotEqual(t, lost.GetSecret(), after.GetSecret())
		tb.requireWhole(t, restored, 2, after.GetHash())
	}
	t.Run("SQLite", func(t *testing.T) {
		database := filepath.Join(t.TempDir(), "paravent.db")
		restores(t, database, func() string {
			stack.Run(t, string(binary), "campaigns", "backup", "--database", database, database+".copy")
			return database + ".copy"
		})
	})
	t.Run("PostgreSQL", func(t *testing.T) {
		cluster := postgres.Start(t)
		database, empty, dump := cluster.NewDatabase(t), cluster.NewDatabase(t), filepath.Join(t.TempDir(), "dump")
		restores(t, database, func() string {
			stack.Run(t, postgres.Tool(t, "pg_dump"), "--format=custom", "--file", dump, database)
			stack.Run(t, postgres.Tool(t, "pg_restore"), "--dbname", empty, dump)
			return empty
		})
	})
}

func TestVerifyExitsWithOneForTampering(t *testing.T) {
	server := serve(t, filepath.Join(t.TempDir(), "paravent.db")).Client
	tb := setUp(t, server)
	export := []byte(tb.do(t, server, http.MethodGet, "/entries:export", "").Text)
	export[len(export)-20] ^= 1
	path := filepath.Join(t.TempDir(), "export.jsonl")
	require.NoError(t, os.WriteFile(path, export, 0o600))
	command := binary.Command(t, "verify", path)
	output, _ := command.CombinedOutput()
	assert.Contains(t, string(output), "entry 2 was changed")
	assert.Equal(t, 1, command.ProcessState.ExitCode())
}
