package access_test

import (
	"context"
	"log/slog"
	"net"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/peer"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/bearer"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/server/access"
	"github.com/paravent-rpg/paravent/internal/server/membership"
	"github.com/paravent-rpg/paravent/internal/share"
	"github.com/paravent-rpg/paravent/internal/testkit/servertest"
	"github.com/paravent-rpg/paravent/internal/texts"
)

// table knows the tokens "CAMPAIGN/MEMBER". It answers with its caller's holder.
type table struct {
	campaignv1.UnimplementedCampaignServiceServer

	lookUps, calls atomic.Int64
	// refusal, if it is set, answers every call, and every token is then revoked.
	refusal error
}

func (s *table) GetMembership(ctx context.Context, _ *campaignv1.GetMembershipRequest) (*campaignv1.GetMembershipResponse, error) {
	s.lookUps.Add(1)
	campaign, member, known := strings.Cut(bearer.Token(ctx), "/")
	if !known || s.refusal != nil {
		return nil, fault.New(fault.Unauthenticated, "error.key_wrong")
	}
	return &campaignv1.GetMembershipResponse{CampaignId: campaign, Member: &campaignv1.Member{Id: member}}, nil
}

func (s *table) GetCampaign(ctx context.Context, _ *campaignv1.GetCampaignRequest) (*campaignv1.GetCampaignResponse, error) {
	s.calls.Add(1)
	if s.refusal != nil {
		return nil, s.refusal
	}
	return &campaignv1.GetCampaignResponse{Campaign: &campaignv1.Campaign{Name: rpc.CallFrom(ctx).Caller.Encode()}}, nil
}

// guarded returns a function that calls a table from an address, with pairs of headers, and returns the caller or the refusal.
func guarded(t *testing.T, config access.Config, service *table) func(address string, headers ...string) string {
	guard, err := access.NewGuard(config)
	require.NoError(t, err)
	hosted := rpc.Service{Desc: &campaignv1.CampaignService_ServiceDesc, Impl: service, Texts: texts.Shared()}
	logger := slog.New(slog.DiscardHandler)
	internal, err := rpc.NewHost(logger, hosted)
	require.NoError(t, err)
	guard.AdmitMembers(membership.Campaigns(), internal)
	host, err := rpc.Policy{Guard: guard.Intercept}.NewHost(logger, hosted)
	require.NoError(t, err)
	return func(address string, headers ...string) string {
		ctx := peer.NewContext(t.Context(), &peer.Peer{Addr: &net.TCPAddr{IP: net.ParseIP(address)}})
		ctx = metadata.AppendToOutgoingContext(ctx, headers...)
		answer, err := campaignv1.NewCampaignServiceClient(host).GetCampaign(ctx, &campaignv1.GetCampaignRequest{CampaignId: "c"})
		return answer.GetCampaign().GetName() + statuses.Info(err).GetReason()
	}
}

func TestWhoseSharesACallCountsAgainst(t *testing.T) {
	token := []string{bearer.Header, "Bearer c/m"}
	key := []string{access.KeyHeader, "abc"}
	keys := []string{servertest.KeyEntry("bot", "abc")}
	proxied := append([]string{"x-forwarded-for", "203.0.113.7"}, token...)
	forwarded := []string{rpc.CallerHeader, "member:m,203.0.113.7,c,m"}
	public := access.Config{Public: true, APIKeys: keys, TrustedProxies: []string{"10.0.0.1"}}
	behindGateway := access.Config{PrivateNetwork: true, BehindGateway: true}
	for name, c := range map[string]struct {
		config  access.Config
		from    string
		headers []string
		want    string
	}{
		"a member":               {public, "192.0.2.1", token, "member:m,192.0.2.1,c,m"},
		"over IPv6":              {public, "2001:db8:1:2::3", token, "member:m,2001:db8:1::/48,c,m"},
		"through a proxy":        {public, "10.0.0.1", proxied, "member:m,203.0.113.7,c,m"},
		"claiming a proxy":       {public, "192.0.2.1", proxied, "member:m,192.0.2.1,c,m"},
		"a key":                  {public, "192.0.2.1", key, "key:bot,,key:bot,"},
		"loopback":               {access.Config{}, "127.0.0.1", token, "member:m"},
		"loopback with a rate":   {access.Config{APIKeys: keys, KeyRate: new(10.0)}, "127.0.0.1", key, "key:bot,,key:bot,"},
		"a private network":      {access.Config{PrivateNetwork: true, APIKeys: keys, KeyRate: new(10.0)}, "10.0.0.2", key, "key:bot"},
		"behind a gateway":       {behindGateway, "10.0.0.2", forwarded, "member:m,203.0.113.7,c,m"},
		"claiming to be gateway": {public, "192.0.2.1", forwarded, "UNAUTHENTICATED"},
	} {
		assert.Equal(t, c.want, guarded(t, c.config, &table{})(c.from, c.headers...), name)
	}
}

func TestWhoseShareAConnectionCountsAgainst(t *testing.T) {
	holderOf := func(config access.Config, address string) share.Holder {
		guard, err := access.NewGuard(config)
		require.NoError(t, err)
		return guard.HolderOfConnection(netip.MustParseAddr(address))
	}
	public := access.Config{Public: true, TrustedProxies: []string{"10.0.0.1"}}
	assert.Equal(t, share.Holder{Network: "192.0.2.1"}, holderOf(public, "192.0.2.1"))
	assert.Zero(t, holderOf(public, "10.0.0.1"))
	assert.Zero(t, holderOf(access.Config{PrivateNetwork: true}, "10.0.0.2"))
}

func TestWrongTokensHoldUpNobodyElse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		service := &table{}
		call := guarded(t, access.Config{}, service)
		require.Equal(t, "member:known", call("192.0.2.1", bearer.Header, "Bearer c/known"))
		var flood sync.WaitGroup
		for i := range 200 {
			flood.Go(func() {
				assert.Equal(t, "UNAUTHENTICATED", call("192.0.2.1", bearer.Header, []string{"Bearer wrong", ""}[i%2]))
			})
		}
		synctest.Wait()
		began := time.Now()
		assert.EqualValues(t, 1+4, service.lookUps.Load())
		assert.Equal(t, "member:known", call("192.0.2.1", bearer.Header, "Bearer c/known"))
		assert.Equal(t, "member:new", call("192.0.2.2", bearer.Header, "Bearer c/new"))
		assert.Zero(t, time.Since(began))
		flood.Wait()
		assert.Equal(t, 500*time.Millisecond, time.Since(began), "400 a second")
		assert.EqualValues(t, 3, service.calls.Load(), "none reached the service")
	})
}

func TestAFloodOfWrongTokensSkipsNoCheck(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		service := &table{}
		call := guarded(t, access.Config{Public: true, AnonymousRate: new(0.0)}, service)
		var flood sync.WaitGroup
		for range access.WaitingForOneNetwork {
			flood.Go(func() { assert.Equal(t, "UNAUTHENTICATED", call("192.0.2.1", bearer.Header, "Bearer wrong")) })
		}
		synctest.Wait()
		assert.Equal(t, "OVERLOADED", call("192.0.2.1", bearer.Header, "Bearer wrong"))
		flood.Wait()
		assert.Zero(t, service.calls.Load())
	})
}

func TestARevokedTokenStopsCountingAsItsMember(t *testing.T) {
	for refusal, wait := range map[fault.Reason]time.Duration{
		fault.Unauthenticated:  0,
		fault.MalformedRequest: access.RecheckAfter + time.Second, // The service never reads its token.
	} {
		synctest.Test(t, func(t *testing.T) {
			service := &table{}
			call := guarded(t, access.Config{}, service)
			require.Equal(t, "member:m", call("192.0.2.1", bearer.Header, "Bearer c/m"))
			service.refusal = fault.New(refusal, "error.internal")
			time.Sleep(wait)
			require.Equal(t, string(refusal), call("192.0.2.1", bearer.Header, "Bearer c/m"))
			assert.Equal(t, "UNAUTHENTICATED", call("192.0.2.1", bearer.Header, "Bearer c/m"))
			assert.EqualValues(t, 2, service.calls.Load(), "after %s, the guard refuses it", refusal)
		})
	}
}
