package campaign_test

import (
	"bufio"
	"context"
	"fmt"
	"maps"
	"net/http"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"

	"github.com/paravent-rpg/paravent/gateway"
	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/remote"
	"github.com/paravent-rpg/paravent/internal/server"
	"github.com/paravent-rpg/paravent/internal/server/access"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/internal/testkit/servertest"
	"github.com/paravent-rpg/paravent/services/campaign"
)

const campaignsRoute = "/v1/campaigns"

var managerKeys = []string{
	servertest.KeyEntry("one", "key one"), servertest.KeyEntry("one", "key one, replaced"), servertest.KeyEntry("two", "key two"),
	servertest.KeyEntry("manual", "$KEY"),
}

// servePlatform serves a database to the holders of managerKeys, and returns a caller who holds none.
// Like the service when it runs alone, it believes what a gateway says of the caller.
func servePlatform(t *testing.T, database string) member {
	config := campaign.Config{Database: database, ManagerKeys: managerKeys}
	service, err := campaign.Open(t.Context(), config, logger(t), ruleServices(t)...)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, service.Close()) })
	alone := gateway.Config{Server: server.Config{Access: access.Config{BehindGateway: true}}}
	return member{t: t, client: gatewaytest.StartWith(t, alone, service.Service)}
}

// withKey sends what a gateway would. The name that it claims must not count.
func (m member) withKey(key string) member {
	return m.with("X-Api-Key", key).with("Paravent-Caller", "key:one")
}

// gmOf returns the GM of a campaign that was just created.
func (m member) gmOf(created reply) member {
	m.campaign = created.text("campaign.id")
	return m.as(created.text("gm.id"), created.text("gmToken"))
}

func (m member) watchCampaigns(cursor string) *feed {
	ctx, cancel := context.WithTimeout(m.t.Context(), time.Minute)
	m.t.Cleanup(cancel)
	request, err := http.NewRequestWithContext(ctx, get, m.client.URL+campaignsRoute+":watch", http.NoBody)
	require.NoError(m.t, err)
	maps.Copy(request.Header, m.client.Header)
	request.Header.Set("Last-Event-ID", cursor)
	response, err := http.DefaultClient.Do(request) //nolint:bodyclose // Its context closes it.
	require.NoError(m.t, err)
	require.Equal(m.t, "text/event-stream", response.Header.Get("Content-Type"))
	return &feed{bufio.NewReader(response.Body)}
}

func TestAKeyManagesOnlyItsOwnCampaigns(t *testing.T) { t.Parallel(); testManaging(t, newDatabase(t)) }

func testManaging(t *testing.T, database string) {
	stranger := servePlatform(t, database)
	one, two := stranger.withKey("key one"), stranger.withKey("key two")
	gm := stranger.gmOf(one.must(post, campaignsRoute, `{"name": "A", "managed": true, "labels": [" chat:1 ", "é\u0000", "chat:1"]}`))
	other := stranger.gmOf(one.must(post, campaignsRoute, `{"name": "B", "managed": true, "labels": ["chat:2"]}`))
	closed := stranger.gmOf(one.must(post, campaignsRoute, `{"name": "C", "labels": ["chat:1"]}`))
	two.must(post, campaignsRoute, `{"name": "D", "managed": true, "labels": ["chat:1"]}`)

	gm.read("/entries/1").has(`{"entry": {"change": {"campaignCreated": {"managed": true}}}}`)
	stranger.withKey("key one, replaced").read(campaignsRoute + "?label=chat:1").
		has(`{"campaigns": [{"name": "A", "labels": ["chat:1", "é\u0000"]}]}`)
	first := one.read(campaignsRoute + "?pageSize=1")
	second := one.read(campaignsRoute + "?pageSize=9999&pageToken=" + first.text("nextPageToken")).
		has(`{"campaigns": [{}], "nextPageToken": ""}`)
	assert.ElementsMatch(t, []string{"A", "B"}, []string{first.text("campaigns[0].name"), second.text("campaigns[0].name")})
	one.call(get, campaignsRoute+"?pageToken=x", "").refused(400, "INVALID_FIELD", "pageToken")

	claimed := stranger.with("Paravent-Caller", "key:one")
	for _, m := range []member{stranger, gm, claimed, stranger.withKey("a guess")} {
		m.call(get, campaignsRoute, "").refused(401, "UNAUTHENTICATED", "api_key")
		m.call(get, campaignsRoute+":watch", "").refused(401, "UNAUTHENTICATED", "api_key")
		m.call(post, gm.url(":replaceGmToken"), "").refused(401, "UNAUTHENTICATED", "api_key")
		m.call(post, campaignsRoute, `{"name": "E", "managed": true}`).refused(401, "UNAUTHENTICATED", "api_key")
	}
	for url, key := range map[string]member{gm.url(""): two, closed.url(""): one, campaignsRoute + "/none": one} {
		key.call(post, url+":replaceGmToken", "").refused(403, "PERMISSION_DENIED", "manages no campaign")
		key.call(del, url, "").refused(403, "PERMISSION_DENIED", "manages no campaign")
	}
	one.call(get, gm.url("/entries"), "").refused(401, "UNAUTHENTICATED", "member's token")
	player := gm.as("", gm.must(post, "/members", `{"name": "Ann"}`).text("token"))
	player.withKey("key one").call(del, "", "").refused(403, "PERMISSION_DENIED", "only the GM")

	replaced := gm.as(gm.id, one.must(post, gm.url(":replaceGmToken"), "").text("gmToken"))
	gm.call(get, "", "").refused(401, "UNAUTHENTICATED")
	replaced.read("/entries/3").
		has(`{"entry": {"author": "AUTHOR_KEY", "summary": "The platform that manages the campaign replaced the token of GM"}}`)
	check(t, player.export(), "")

	one.must(del, gm.url(""), "")
	replaced.call(get, "", "").refused(401, "UNAUTHENTICATED")
	other.must(del, "", "")
	one.read(campaignsRoute).has(`{"campaigns": []}`)
	closed.read("")
}

func TestAKeyManagesThroughASeparateGateway(t *testing.T) {
	t.Parallel()
	backend := servePlatform(t, newDatabase(t)).client
	backends := remote.Config{Backends: map[string]string{"campaign": backend.Conn.(*grpc.ClientConn).Target()}}
	proxies, closeAll, err := backends.Forward(logger(t), campaignv1.CampaignService_ServiceDesc.ServiceName)
	require.NoError(t, err)
	t.Cleanup(closeAll)
	front := gatewaytest.StartWith(t, gateway.Config{Server: server.Config{Access: access.Config{APIKeys: managerKeys}}}, proxies...)
	one := member{t: t, client: front.With("X-Api-Key", "key one")}

	id := one.must(post, campaignsRoute, `{"name": "A", "managed": true}`).text("campaign.id")
	one.watchCampaigns("").next().reply(t).has(`{"campaignId": %q}`, id)
	overGRPC, err := campaignv1.NewCampaignServiceClient(front.Conn).
		ListCampaigns(one.client.Context(t), &campaignv1.ListCampaignsRequest{})
	require.NoError(t, err)
	assert.Len(t, overGRPC.GetCampaigns(), 1)
	member{t: t, client: front.With("X-Api-Key", "key two").With("Paravent-Caller", "key:one")}.
		read(campaignsRoute).has(`{"campaigns": []}`)
	one.must(del, campaignsRoute+"/"+id, "")
}

func TestARepeatedCreationOpensNoTable(t *testing.T) {
	t.Parallel()
	testRepeatedCreation(t, newDatabase(t))
}

func testRepeatedCreation(t *testing.T, database string) {
	stranger := servePlatform(t, database)
	one := stranger.withKey("key one")
	for _, c := range []struct {
		caller  member
		id      string
		managed bool
	}{{one, "a", true}, {one, "b", false}, {stranger, "7d0f1c52-5f6b-4c39-9d0e-2b1a7e4c8f63", false}} {
		request := fmt.Sprintf(`{"name": "A", "requestId": %q, "managed": %t}`, c.id, c.managed)
		var replies [4]reply
		var callers sync.WaitGroup
		for i := range replies {
			callers.Go(func() { replies[i] = c.caller.call(post, campaignsRoute, "%s", request) })
		}
		callers.Wait()
		gm := stranger.gmOf(c.caller.must(post, campaignsRoute, "%s", request))
		for _, r := range replies {
			r.has(`{"campaign": {"id": %q}}`, gm.campaign)
			stranger.gmOf(r).call(get, "", "").refused(401, "UNAUTHENTICATED")
		}
		assert.Contains(t, gm.read("/entries/2").text("entry.summary"), "was sent again")
		assert.NotEqual(t, gm.campaign, stranger.withKey("key two").must(post, campaignsRoute, "%s", request).text("campaign.id"))
		c.caller.call(post, campaignsRoute, `{"name": "B", "requestId": %q}`, c.id).refused(409, "REQUEST_ID_REUSED", "different")

		gm.act(note("In use"))
		if late := c.caller.call(post, campaignsRoute, "%s", request); c.managed {
			late.has(`{"campaign": {"id": %q}, "gmToken": ""}`, gm.campaign)
		} else {
			assert.NotContains(t, late.refused(409, "REQUEST_ID_REUSED", "in use").Text, gm.campaign)
		}
		gm.must(del, "", "")
		assert.NotEqual(t, gm.campaign, c.caller.must(post, campaignsRoute, "%s", request).text("campaign.id"))
	}
	stranger.call(post, campaignsRoute, `{"name": "A", "requestId": "a"}`).refused(400, "INVALID_FIELD", "UUID")
}

func TestAKeysFeedResumesAfterARestart(t *testing.T) {
	t.Parallel()
	database := newDatabase(t)
	var cursor string
	var kept, deleted member
	t.Run("before", func(t *testing.T) {
		stranger := servePlatform(t, database)
		one := stranger.withKey("key one")
		kept = stranger.gmOf(one.must(post, campaignsRoute, `{"name": "A", "managed": true, "labels": ["a"]}`))
		live := one.watchCampaigns("")
		live.next().reply(t).has(`{"campaignId": %q, "head": {"sequence": 1}, "labels": ["a"]}`, kept.campaign)
		one.must(post, campaignsRoute, `{"name": "Not managed"}`)
		stranger.withKey("key two").must(post, campaignsRoute, `{"name": "Another key's", "managed": true}`)
		deleted = stranger.gmOf(one.must(post, campaignsRoute, `{"name": "B", "managed": true, "labels": ["b"]}`))
		last := live.next()
		last.reply(t).has(`{"campaignId": %q, "cursor": %q}`, deleted.campaign, last.id)
		cursor = last.id
		deleted.must(del, "", "")
		kept.act(note("While nobody listens"))
		one.call(get, campaignsRoute+":watch?cursor=x", "").refused(400, "INVALID_FIELD", "cursor")
	})
	live := servePlatform(t, database).withKey("key one").watchCampaigns(cursor)
	live.next().reply(t).has(`{"campaignId": %q, "deleted": true, "head": null, "labels": []}`, deleted.campaign)
	live.next().reply(t).has(`{"campaignId": %q, "head": {"sequence": 2}}`, kept.campaign)
}

func TestAKeysFeedMissesNothingUnderRacingWriters(t *testing.T) {
	t.Parallel()
	client := servePlatform(t, newDatabase(t)).client
	testRacingFeed(t, client, client)
}

// Each campaign is written once after its creation, so no later entry can make up for one that the feed missed.
// The reader keeps leaving, and resumes on the other server.
func testRacingFeed(t *testing.T, servers ...scenario.Client) {
	const writers, each = 8, 15
	var writing sync.WaitGroup
	for w := range writers {
		writing.Go(func() {
			one := member{t: t, client: servers[w%2]}.withKey("key one")
			for range each {
				one.gmOf(one.must(post, campaignsRoute, `{"name": "A", "managed": true}`)).act(note("Last"))
			}
		})
	}
	defer writing.Wait()
	finished := map[string]bool{}
	var position int64
	for round := 0; len(finished) < writers*each; round++ {
		client := servers[round%2].With("X-Api-Key", "key one")
		ctx, leave := context.WithTimeout(client.Context(t), 30*time.Second)
		live, err := campaignv1.NewCampaignServiceClient(client.Conn).
			WatchCampaigns(ctx, &campaignv1.WatchCampaignsRequest{Cursor: strconv.FormatInt(position, 10)})
		require.NoError(t, err)
		for i := 0; i < 3 && len(finished) < writers*each; i++ {
			message, err := live.Recv()
			require.NoError(t, err)
			next, err := strconv.ParseInt(message.GetCursor(), 10, 64)
			require.NoError(t, err)
			require.Greater(t, next, position)
			position = next
			if message.GetHead().GetSequence() == 2 {
				finished[message.GetCampaignId()] = true
			}
		}
		leave()
	}
}
