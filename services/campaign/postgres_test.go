//go:build postgres

package campaign_test

import (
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
		tables[c] = seat(t, replicas[c%2])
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
