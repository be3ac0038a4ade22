package servertest

import (
	"context"
	"errors"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/reflection/grpc_reflection_v1"
	"google.golang.org/grpc/reflection/grpc_reflection_v1alpha"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/reflect/protoreflect"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

var pathVariable = regexp.MustCompile(`\{[^}]*\}`)

// callEmpty sends an empty message to any method, and returns its refusal, if it is refused.
func callEmpty(t *testing.T, client scenario.Client, method string) error {
	t.Helper()
	ctx, cancel := context.WithTimeout(client.Context(t), Patience)
	defer cancel()
	stream, err := client.Conn.NewStream(ctx, &grpc.StreamDesc{ServerStreams: true}, method)
	require.NoError(t, err)
	if err := stream.SendMsg(&emptypb.Empty{}); !errors.Is(err, io.EOF) {
		require.NoError(t, err)
	}
	if header, _ := stream.Header(); header != nil { // It was accepted, and a feed may have nothing to send.
		return nil
	}
	return stream.RecvMsg(&emptypb.Empty{})
}

// Services asks reflection for the names of Paravent's services.
func Services(t *testing.T, client scenario.Client) []string {
	t.Helper()
	stream, err := grpc_reflection_v1.NewServerReflectionClient(client.Conn).ServerReflectionInfo(client.Context(t))
	require.NoError(t, err)
	list := &grpc_reflection_v1.ServerReflectionRequest_ListServices{}
	require.NoError(t, stream.Send(&grpc_reflection_v1.ServerReflectionRequest{MessageRequest: list}))
	answer, err := stream.Recv()
	require.NoError(t, err)
	require.NoError(t, stream.CloseSend())
	var names []string
	for _, service := range answer.GetListServicesResponse().GetService() {
		if strings.HasPrefix(service.GetName(), "paravent.") {
			names = append(names, service.GetName())
		}
	}
	require.NotEmpty(t, names)
	return names
}

func methodsOf(t *testing.T, client scenario.Client) []*rpcinfo.Method {
	t.Helper()
	var all []*rpcinfo.Method
	for _, service := range Services(t, client) {
		methods, err := rpcinfo.Methods(protoreflect.FullName(service))
		require.NoError(t, err)
		all = append(all, methods...)
	}
	return all
}

func checkKeys(t *testing.T, start Start) {
	const page = "https://table.example"
	client := start(t, map[string]string{
		"PARAVENT_API_KEYS":     KeyEntry("bot", "old key") + ", " + KeyEntry("bot", "new key"),
		"PARAVENT_CORS_ORIGINS": "https://other.example, HTTPS://Table.example:443/",
	})
	hash := strings.TrimPrefix(KeyEntry("bot", "old key"), "bot:")
	strangers := []scenario.Client{
		client, client.With(keyHeader, "wrong key"), client.With(keyHeader, hash), client.With("Paravent-Caller", "key:bot"),
	}
	holders := []scenario.Client{client.With(keyHeader, "old key"), client.With(keyHeader, "new key")}

	methods := []string{
		grpc_health_v1.Health_Watch_FullMethodName,
		grpc_reflection_v1.ServerReflection_ServerReflectionInfo_FullMethodName,
		grpc_reflection_v1alpha.ServerReflection_ServerReflectionInfo_FullMethodName,
	}
	for _, method := range methodsOf(t, holders[0]) {
		methods = append(methods, method.FullName)
		path := pathVariable.ReplaceAllString(method.Route, "1")
		for _, stranger := range strangers {
			assert.Equal(t, http.StatusUnauthorized, stranger.Do(t, method.Verb, path, "").Status, path)
		}
		verb := method.Verb
		if method.Descriptor.IsStreamingServer() {
			verb = http.MethodHead // A feed that opens would never end.
		}
		for _, holder := range holders {
			reply := holder.Do(t, verb, path, "")
			assert.Less(t, reply.Status, http.StatusInternalServerError, reply.Text)
			assert.NotContains(t, reply.Text, "api_key", path)
		}
	}
	for _, method := range methods {
		for _, stranger := range strangers {
			assert.Equal(t, codes.Unauthenticated, status.Code(callEmpty(t, stranger, method)), method)
		}
		for _, holder := range holders {
			err := callEmpty(t, holder, method)
			assert.NotContains(t, []codes.Code{codes.Unavailable, codes.Unimplemented, codes.Internal}, status.Code(err), method)
			assert.NotEqual(t, "api_key", statuses.Info(err).GetMetadata()["credential"], method)
		}
	}
	assert.Empty(t, OverREST(t, holders[0])+OverGRPC(t, holders[1]))
	assert.Equal(t, "api_key", scenario.Pick(client.Do(t, http.MethodGet, packsPath, "").JSON, "details[0].metadata.credential"))
	assert.Equal(t, http.StatusUnauthorized, BeginUpload(t, client, 1<<20).Status, "a stranger's body is never asked for")

	for _, path := range []string{"/livez", "/readyz", "/docs/", "/openapi.json"} {
		assert.Equal(t, http.StatusOK, client.Do(t, http.MethodGet, path, "").Status, path)
	}
	require.NoError(t, callEmpty(t, client, grpc_health_v1.Health_Check_FullMethodName))
	for _, path := range []string{"/metrics", "/debug/pprof/"} {
		assert.Equal(t, http.StatusNotFound, holders[0].Do(t, http.MethodGet, path, "").Status, path)
	}
	checkCORS(t, client, page)
}

func checkCORS(t *testing.T, client scenario.Client, page string) {
	const allowed = "Access-Control-Allow-Origin"
	asking := client.With("Access-Control-Request-Method", "POST").With("Access-Control-Request-Headers", "content-type,x-api-key")
	assert.Equal(t, page, asking.With("Origin", page).Do(t, http.MethodOptions, mergePath, "").Header.Get(allowed))
	assert.Empty(t, asking.With("Origin", page+".net").Do(t, http.MethodOptions, mergePath, "").Header.Get(allowed))

	refusal := client.With("Origin", page).Do(t, http.MethodGet, packsPath, "")
	assert.Equal(t, page, refusal.Header.Get(allowed), "a page can read why it was refused")
	assert.Contains(t, refusal.Header.Get("Access-Control-Expose-Headers"), "Retry-After")
}

// spend makes as many calls as an allowance holds, over REST and gRPC in turn, and one more over each.
func spend(t *testing.T, client scenario.Client, allowance int) {
	t.Helper()
	transports := []func(testing.TB, scenario.Client) string{OverREST, OverGRPC}
	for i := range allowance {
		require.Empty(t, transports[i%2](t, client), "call %d of %d", i+1, allowance)
	}
	for _, transport := range transports {
		require.Equal(t, "RATE_LIMITED", transport(t, client))
	}
}

// The rates are so low that no allowance grows back while a test runs.
func checkRates(t *testing.T, start Start) {
	client := start(t, map[string]string{
		"PARAVENT_PUBLIC": "true", "PARAVENT_API_KEYS": KeyEntry("a", "key a") + "," + KeyEntry("b", "key b"),
		"PARAVENT_ANONYMOUS_RATE": "0.001", "PARAVENT_KEY_RATE": "0.002", "PARAVENT_BURST": "3000s",
	})
	spend(t, client, 3)
	spend(t, client.With(keyHeader, "key a"), 6)
	spend(t, client.With(keyHeader, "key b"), 6)
	spend(t, client.With("X-Forwarded-For", "203.0.113.7"), 0)
	spend(t, client.With("Paravent-Caller", "key:c"), 0)
	assert.Equal(t, "UNAUTHENTICATED", OverREST(t, client.With(keyHeader, "key c")))

	refusal := client.Do(t, http.MethodGet, packsPath, "")
	assert.Equal(t, http.StatusTooManyRequests, refusal.Status)
	wait, err := strconv.Atoi(refusal.Header.Get("Retry-After"))
	require.NoError(t, err)
	assert.InDelta(t, 950, wait, 50, "one call comes back every 1,000 seconds")
	assert.Equal(t, http.StatusTooManyRequests, BeginUpload(t, client, 1<<20).Status)
	assert.Equal(t, http.StatusOK, client.Do(t, http.MethodGet, "/readyz", "").Status, "probes have no limit")
}

func checkProxies(t *testing.T, start Start) {
	proxy := start(t, map[string]string{
		"PARAVENT_PUBLIC": "true", "PARAVENT_ANONYMOUS_RATE": "0.001", "PARAVENT_BURST": "40000s",
		"PARAVENT_TRUSTED_PROXIES": "127.0.0.1, 10.0.0.0/8, 172.16.0.0/12, 192.168.0.0/16",
	})
	from := func(addresses string) scenario.Client { return proxy.With("X-Forwarded-For", addresses) }
	spend(t, from("203.0.113.7"), 40)
	spend(t, from("198.51.100.1, 203.0.113.7:4000, 10.1.2.3"), 0)
	spend(t, from("2001:db8:0:1::1"), 40)
	spend(t, from("2001:db8:0:1::2"), 0)

	slow := from("203.0.113.8")
	uploads := hold(t, slow, 32, 2)
	assert.Equal(t, "RATE_LIMITED", OverGRPC(t, slow), "the 33rd open call")
	assert.Empty(t, OverGRPC(t, from("203.0.113.9")))
	finish(t, uploads)
	assert.Empty(t, OverGRPC(t, slow))
}
