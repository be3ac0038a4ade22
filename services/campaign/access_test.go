package campaign_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/paravent-rpg/paravent/gateway"
	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/server"
	"github.com/paravent-rpg/paravent/internal/server/access"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/internal/testkit/servertest"
)

const (
	testOdds = "/v1/shadowrun/tests:odds"
	poolOf6  = `{"test": {"pool": 6}}`
)

var keys = []string{servertest.KeyEntry("bot", "a key")}

// behind serves a table again, with the games, behind a guard.
func (tb *table) behind(t *testing.T, guard access.Config) scenario.Client {
	return gatewaytest.StartWith(t, gateway.Config{Server: server.Config{Access: guard}}, append(ruleServices(t), tb.service.Service)...)
}

func TestATokenStandsInForAKeyOnlyWhereAMemberNeedsIt(t *testing.T) {
	tb := newTable(t)
	server := tb.behind(t, access.Config{APIKeys: keys})
	stranger, ann, bob := member{t: t, client: server}, tb.ann.on(server), tb.bob.on(server)
	needsKey := func(r reply) { r.refused(401, "UNAUTHENTICATED", "api_key") }

	needsKey(stranger.call(post, "/v1/campaigns", `{"name": "Mine"}`))
	needsKey(ann.call(post, "/v1/campaigns", `{"name": "Mine"}`))
	stranger.with("X-Api-Key", "a key").must(post, "/v1/campaigns", `{"name": "Mine"}`)
	stranger.with("X-Api-Key", "a key").call(get, ann.url(""), "").refused(401, "UNAUTHENTICATED", "member's token")
	needsKey(ann.with("X-Api-Key", "wrong").call(get, "", ""))

	ann.act(rollSix).has(`{"entry": {"sequence": 4}}`)
	assert.Equal(t, "4", ann.watch("?afterSequence=3").next().id)
	ann.must(post, testOdds, poolOf6)
	ann.must(post, "/v1/shadowrun/tests:advise", `{"test": {"pool": 6, "runner": {"edge": 2, "edgePoints": 2}}}`)
	ann.read("/v1/magic/rules")
	needsKey(ann.call(post, "/v1/shadowrun/tests:roll", poolOf6))
	needsKey(stranger.call(post, testOdds, poolOf6))
	ann.as("", "pvm_guess").with("Accept-Language", "fr").call(post, testOdds, poolOf6).refused(401, "UNAUTHENTICATED", "ce jeton")

	overGRPC := func(m member) codes.Code {
		request := &campaignv1.GetCampaignRequest{CampaignId: ann.campaign}
		_, err := campaignv1.NewCampaignServiceClient(server.Conn).GetCampaign(m.client.Context(t), request)
		return status.Code(err)
	}
	assert.Equal(t, []codes.Code{codes.OK, codes.Unauthenticated}, []codes.Code{overGRPC(bob), overGRPC(stranger)})

	tb.gm.must(del, "/members/"+ann.id, "")
	ann.call(post, testOdds, poolOf6).refused(401, "UNAUTHENTICATED", "revoked")
}

func TestEachMemberHasAnAllowanceOfTheirOwn(t *testing.T) {
	tb := newTable(t)
	// Three calls for each member and four for the address, and next to none come back while the test runs.
	server := tb.behind(t, access.Config{
		APIKeys: keys, MemberRate: new(3.0 / 36000), AnonymousRate: new(4.0 / 36000),
		Burst: 10 * time.Hour,
	})
	for _, m := range []member{tb.ann.on(server), tb.bob.on(server)} {
		m.read("")
		m.must(post, testOdds, poolOf6)
		m.read("/sheets")
		assert.NotEmpty(t, m.call(get, "", "").refused(http.StatusTooManyRequests, "RATE_LIMITED").Header.Get("Retry-After"))
		m.with("X-Api-Key", "a key").read("")
	}
	// Meeting those two tokens took two of the address's calls, and guesses take the rest.
	for i, want := range []int{401, 401, 429} {
		assert.Equal(t, want, tb.ann.on(server).as("", fmt.Sprint("pvm_guess", i)).call(get, "", "").Status)
	}
}

func TestAnAddressWithoutAKeyHasAQuotaOfCampaigns(t *testing.T) {
	tb := newTable(t)
	server := tb.behind(t, access.Config{
		Public: true, APIKeys: keys, AnonymousRate: new(0.0),
		CampaignQuota: new(uint(access.DefaultCampaignQuota)),
	})
	stranger := member{t: t, client: server}
	for range access.DefaultCampaignQuota {
		stranger.call(post, "/v1/campaigns", `{"name": " "}`).refused(400, "INVALID_FIELD") // A mistake is not counted.
		stranger.must(post, "/v1/campaigns", `{"name": "Mine"}`)
	}
	for _, m := range []member{stranger, tb.gm.on(server)} {
		refusal := m.call(post, "/v1/campaigns", `{"name": "Mine"}`).refused(429, "RATE_LIMITED", "20 campaigns a day")
		assert.NotEmpty(t, refusal.Header.Get("Retry-After"))
	}
	stranger.with("X-Api-Key", "a key").must(post, "/v1/campaigns", `{"name": "Mine"}`)
	stranger.must(post, testOdds, poolOf6)
}
