package access

import (
	"fmt"
	"net/http"
	"net/netip"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// The SHA-256 of "abc", from FIPS 180-2.
var abc = []string{"bot:BA7816BF8F01CFEA414140DE5DAE2223B00361A396177A9CB410FF61F20015AD"}

func TestWhereAProcessStandsSetsItsDefaults(t *testing.T) {
	loopback, everywhere := netip.MustParseAddr("127.0.0.1"), netip.IPv4Unspecified()
	for name, c := range map[string]struct {
		config    Config
		listening netip.Addr
		want      string // calls a second with a key and without; whether a key is needed; whether a stranger may read metrics
	}{
		"loopback":              {Config{}, loopback, "0 0 false true"},
		"IPv6 loopback":         {Config{}, netip.IPv6Loopback(), "0 0 false true"},
		"loopback with keys":    {Config{APIKeys: abc}, loopback, "0 0 true true"},
		"public behind a proxy": {Config{Public: true}, loopback, "1000 20 false false"},
		"keys":                  {Config{APIKeys: abc}, everywhere, "1000 20 true false"},
		"public with keys":      {Config{APIKeys: abc, Public: true}, everywhere, "1000 20 false false"},
		"public without limits": {Config{Public: true, KeyRate: new(0.0), AnonymousRate: new(0.0)}, everywhere, "0 0 false false"},
		"private":               {Config{PrivateNetwork: true}, everywhere, "0 0 false true"},
		"published on loopback": {Config{PublishedOn: IP{loopback}}, everywhere, "0 0 false true"},
		"not told":              {Config{}, everywhere, "refused"},
		"blank keys":            {Config{APIKeys: []string{" "}}, everywhere, "refused"},
		"published everywhere":  {Config{PublishedOn: IP{everywhere}}, everywhere, "refused"},
	} {
		got := "refused"
		if g, err := NewGuard(c.config, loopback, c.listening); err == nil {
			rate := func(kind rpc.CallerKind) float64 {
				if g.limiters[kind] == nil {
					return 0
				}
				return g.limiters[kind].perSecond
			}
			got = fmt.Sprint(rate(rpc.KeyHolder), rate(rpc.Anonymous), g.needsKey, g.MayInspect(&http.Request{RemoteAddr: "192.0.2.1:1"}))
		}
		assert.Equal(t, c.want, got, name)
	}
}

func TestMetricsOpenToAKeyOrTheSameHost(t *testing.T) {
	g, err := NewGuard(Config{APIKeys: abc, Public: true})
	require.NoError(t, err)
	assert.True(t, g.MayInspect(&http.Request{RemoteAddr: "[::1]:1"}))
	assert.True(t, g.MayInspect(&http.Request{RemoteAddr: "192.0.2.1:1", Header: http.Header{"X-Api-Key": {"abc"}}}))
	assert.False(t, g.MayInspect(&http.Request{RemoteAddr: "192.0.2.1:1", Header: http.Header{"X-Api-Key": {"abd"}}}))
}

func TestTheHashOfAnUnsetVariableIsNoKey(t *testing.T) {
	_, err := parseKeys([]string{abc[0], "oops:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"})
	require.ErrorContains(t, err, "entry 2 is the hash of an empty key")
}

func TestOnlyNamedProxiesAreBelieved(t *testing.T) {
	trusted, err := parseProxies([]string{"10.0.0.0/8", " ::1"})
	require.NoError(t, err)
	for _, c := range []struct {
		peer   string
		header []string
		want   string
	}{
		{"192.0.2.1", []string{"203.0.113.7"}, "192.0.2.1"},
		{"10.0.0.1", nil, "10.0.0.1"},
		{"10.0.0.1", []string{"198.51.100.1, 203.0.113.7"}, "203.0.113.7"},
		{"::1", []string{"198.51.100.1", "203.0.113.7, 10.0.0.2"}, "203.0.113.7"},
		{"10.0.0.1", []string{"203.0.113.7, unknown"}, "10.0.0.1"},
		{"10.0.0.1", []string{"::ffff:203.0.113.7"}, "203.0.113.7"},
		{"10.0.0.1", []string{"[2001:db8::5]:443"}, "2001:db8::/64"},
	} {
		assert.Equal(t, c.want, rateLimitKey(trusted.client(netip.MustParseAddr(c.peer), c.header)), "%+v", c)
	}
}

func TestAnAllowanceComesBackWhenTheRefusalSays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter := NewLimiter(4, 500*time.Millisecond, 0)
		require.NoError(t, limiter.Begin("a"))
		require.NoError(t, limiter.Begin("a"))
		var refusal *fault.Error
		require.ErrorAs(t, limiter.Begin("a"), &refusal)
		assert.Equal(t, 250*time.Millisecond, refusal.RetryAfter)
		time.Sleep(249 * time.Millisecond)
		require.Error(t, limiter.Begin("a"))
		time.Sleep(time.Millisecond)
		require.NoError(t, limiter.Begin("a"))
	})
}

func TestABatchCountsAsItsCalls(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter := NewLimiter(10, time.Second, 0)
		send := func(calls int) error {
			if err := limiter.Begin("a"); err != nil {
				return err
			}
			defer limiter.End("a")
			return limiter.SpendBatch("a", calls)
		}
		require.NoError(t, send(7))
		var refusal *fault.Error
		require.ErrorAs(t, send(4), &refusal)
		assert.Equal(t, fault.RateLimited, refusal.Reason)
		assert.Equal(t, 200*time.Millisecond, refusal.RetryAfter, "the refusal cost one of the three calls left")
		time.Sleep(refusal.RetryAfter)
		require.NoError(t, send(4))
		require.Error(t, send(1))

		time.Sleep(time.Hour)
		require.ErrorAs(t, send(11), &refusal)
		assert.Equal(t, fault.TooCostly, refusal.Reason)
	})
}

func TestALimiterRemembersABoundedNumberOfCallers(t *testing.T) {
	limiter := NewLimiter(1, time.Second, 1)
	for i := range maxCallers + 10 {
		require.NoError(t, limiter.Begin(strconv.Itoa(i)))
		limiter.End(strconv.Itoa(i))
	}
	assert.Equal(t, maxCallers, limiter.buckets.Len())
	assert.Empty(t, limiter.open)
}
