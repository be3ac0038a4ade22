//go:build postgres

package campaign_test

import (
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	"github.com/paravent-rpg/paravent/internal/testkit/postgres"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

// Every request goes to both replicas at once, so groups are forever losing some of their entries.
func TestReplicasOnPostgresKeepEveryCampaignWhole(t *testing.T) {
	const campaigns, requests = 8, 12
	database := postgres.Start(t).NewDatabase(t)
	var replicas [2]scenario.Client
	for i := range replicas {
		replicas[i] = gatewaytest.Start(t, open(t, database, ruleServices(t)).Service)
	}
	var tables [campaigns]*table
	var sequences [campaigns][requests][2]string
	for c := range tables {
		tables[c] = newTableOn(t, replicas[c%2])
	}
	var callers sync.WaitGroup
	for c, tb := range tables {
		for i := range requests {
			for r, replica := range replicas {
				callers.Go(func() {
					sequences[c][i][r] = tb.ann.on(replica).act(rollSix+`, "requestId": "%d"`, i).text("entry.sequence")
				})
			}
		}
	}
	callers.Wait()

	for c, tb := range tables {
		for _, pair := range sequences[c] {
			assert.Regexp(t, `^\d+$`, pair[0])
			assert.Equal(t, pair[0], pair[1])
		}
		report := check(t, tb.bob.export(), "")
		assert.Equal(t, []int{3 + requests, requests}, []int{int(report.Entries), report.Rolls})

		elsewhere := tb.ann.on(replicas[(c+1)%2])
		live := elsewhere.watch("?afterSequence=" + tb.gm.read("").text("head.sequence"))
		tb.gm.must(post, "/members/"+tb.ann.id+":replaceToken", "")
		elsewhere.act(rollSix).refused(401, "UNAUTHENTICATED")
		assert.Equal(t, "error", live.next().kind)
	}
}

func TestReplicasOnPostgresNoticeARestoreWhileTheyRun(t *testing.T) {
	database := postgres.Start(t).NewDatabase(t)
	dump := filepath.Join(t.TempDir(), "dump")
	tb := newTableOn(t, gatewaytest.Start(t, open(t, database, ruleServices(t)).Service))
	// A replica that starts later takes the others' secrets as they are.
	elsewhere := tb.ann.on(gatewaytest.Start(t, open(t, database, ruleServices(t)).Service))
	elsewhere.act(rollSix).has(`{"entry": {"sequence": 4}}`)
	runTool(t, "pg_dump", "--format=custom", "--file", dump, database)
	lost := tb.ann.act(rollSix).has(`{"entry": {"sequence": 5}}`).text("entry.secret")

	disclosed := []string{lost}
	for range 2 {
		runTool(t, "pg_restore", "--clean", "--single-transaction", "--dbname", database, dump)
		var secrets [2]string
		var rollers sync.WaitGroup
		for i, m := range []member{tb.ann, elsewhere} {
			rollers.Go(func() { secrets[i] = m.act(rollSix).text("entry.secret") })
		}
		rollers.Wait()
		for _, secret := range secrets {
			assert.NotContains(t, disclosed, secret)
			disclosed = append(disclosed, secret)
		}
		tb.bob.read("/entries/5").has(retired, lost)
		report := check(t, tb.bob.export(), "")
		assert.Equal(t, []any{[]int32{5}, 3}, []any{report.Retired, report.Rolls})
	}
}

func TestFindingAndManagingOnPostgres(t *testing.T) {
	server := postgres.Start(t)
	t.Run("filters", func(t *testing.T) { testFilters(t, newTableOn(t, servePlatform(t, server.NewDatabase(t)).client)) })
	t.Run("batches", func(t *testing.T) {
		database := server.NewDatabase(t)
		one, other := servePlatform(t, database).client, servePlatform(t, database).client
		testBatchOrder(t, newTableOn(t, one))
		testRacingBatches(t, newTableOn(t, one), other)
	})
	t.Run("managing", func(t *testing.T) { testManaging(t, server.NewDatabase(t)) })
	t.Run("repeated creation", func(t *testing.T) { testRepeatedCreation(t, server.NewDatabase(t)) })
	t.Run("a key's feed across replicas", func(t *testing.T) {
		database := server.NewDatabase(t)
		testRacingFeed(t, servePlatform(t, database).client, servePlatform(t, database).client)
	})
}

func TestALinkedFightOnPostgres(t *testing.T) {
	service := open(t, postgres.Start(t).NewDatabase(t), ruleServices(t))
	playLinkedFight(t, fightOn(newTableOn(t, gatewaytest.Start(t, service.Service))))
}

func TestUndoAndRequestsOnPostgres(t *testing.T) {
	server := gatewaytest.Start(t, open(t, postgres.Start(t).NewDatabase(t), ruleServices(t)).Service)
	playUndo(t, fightOn(newTableOn(t, server)))
	playRequest(t, fightOn(newTableOn(t, server)))
}
