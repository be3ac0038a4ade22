package gateway_test

import (
	"context"
	"encoding/hex"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	collectorv1 "go.opentelemetry.io/proto/otlp/collector/trace/v1"
	tracev1 "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/grpc"

	"github.com/paravent-rpg/paravent/gateway"
	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/internal/testkit/servertest"
	"github.com/paravent-rpg/paravent/internal/testkit/stubs"
	"github.com/paravent-rpg/paravent/services/mounted"
)

func launchMounted(t *testing.T, address string, args ...string) *servertest.Process {
	t.Helper()
	return servertest.Launch(t, cli.RuleCommands(mounted.Bind), append(args, "--grpc", address)...)
}

// launchGateway points every service at one address, where only mounted answers.
func launchGateway(t *testing.T, backend string, args ...string) (*servertest.Process, scenario.Client) {
	t.Helper()
	for _, name := range gateway.ServiceNames() {
		args = append(args, "--backends", rpcinfo.ShortName(name)+"="+backend)
	}
	process := servertest.Launch(t, &gateway.Command{}, append(args, "--http=127.0.0.1:0", "--grpc=127.0.0.1:0")...)
	return process, gatewaytest.Connect(t, process.HTTP, process.GRPC, nil)
}

func TestASeparateServiceAnswersAsALocalOne(t *testing.T) {
	_, client := launchGateway(t, launchMounted(t, "127.0.0.1:0").GRPC)
	scenario.Run(t, client, scenario.Load(t, "../services/mounted/testdata")...)
	assert.ElementsMatch(t, gateway.ServiceNames(), servertest.Services(t, client))
}

func TestAServiceThatIsDownIsNamedAndComesBack(t *testing.T) {
	service := launchMounted(t, "127.0.0.1:0")
	_, client := launchGateway(t, service.GRPC)
	require.Empty(t, servertest.OverREST(t, client))
	service.Signal()
	require.NoError(t, service.Wait())

	reply := client.With("Accept-Language", "fr").Do(t, http.MethodGet, "/v1/mounted/packs", "")
	assert.Equal(t, http.StatusServiceUnavailable, reply.Status)
	assert.Equal(t, "le service mounted est injoignable\u00a0; réessayez", scenario.Pick(reply.JSON, "message"))
	assert.Equal(t, "SERVICE_UNAVAILABLE", servertest.OverGRPC(t, client))
	assert.Equal(t, http.StatusOK, client.Do(t, http.MethodGet, "/readyz", "").Status)

	launchMounted(t, service.GRPC)
	servertest.Eventually(t, "it answers again", func() bool { return servertest.OverGRPC(t, client) == "" })
}

func TestAnotherServiceAtTheAddressIsAnOutage(t *testing.T) {
	_, client := launchGateway(t, launchMounted(t, "127.0.0.1:0").GRPC)
	for path, service := range map[string]string{"/v1/magic/packs": "magic", "/v1/campaigns/c/entries:watch": "campaign"} {
		reply := client.Do(t, http.MethodGet, path, "")
		assert.Equal(t, http.StatusServiceUnavailable, reply.Status, reply.Text)
		assert.Equal(t, service, scenario.Pick(reply.JSON, "details[0].metadata.service"))
	}
}

func TestTheServiceLearnsTheCallerFromTheGatewayAlone(t *testing.T) {
	service := launchMounted(t, "127.0.0.1:0", "--log-level=debug")
	_, client := launchGateway(t, service.GRPC, "--public", "--api-keys", servertest.KeyEntry("bot", "a key"))
	client = client.With("Paravent-Caller", "key:forged").With("Grpc-Metadata-Paravent-Caller", "key:forged")

	id := client.Do(t, http.MethodGet, "/v1/mounted/packs", "").Header.Get("X-Request-Id")
	assert.Contains(t, service.Log(), `"caller":"anonymous:127.0.0.1","request_id":"`+id+`"`)
	assert.Empty(t, servertest.OverGRPC(t, client.With("X-Api-Key", "a key").With("X-Request-Id", "turn-7")))
	assert.Contains(t, service.Log(), `"caller":"key:bot","request_id":"turn-7"`)
	assert.NotContains(t, service.Log(), "forged")
}

func TestAServiceWithKeysBelievesNoGateway(t *testing.T) {
	service := launchMounted(t, "127.0.0.1:0", "--api-keys", servertest.KeyEntry("bot", "a key"))
	direct := gatewaytest.Connect(t, "", service.GRPC, nil)
	assert.Equal(t, "UNAUTHENTICATED", servertest.OverGRPC(t, direct.With("Paravent-Caller", "key:bot")))
	assert.Empty(t, servertest.OverGRPC(t, direct.With("X-Api-Key", "a key")))
}

func TestAnUnknownBackendStopsTheStart(t *testing.T) {
	err := cli.Run(t.Context(), "gateway", "", &gateway.Command{}, []string{"--backends=chess=127.0.0.1:1"}, io.Discard, io.Discard)
	require.ErrorContains(t, err, `no service is named "chess": choose among astrogation, campaign, magic`)
}

// collector keeps the last span of each service.
type collector struct {
	collectorv1.UnimplementedTraceServiceServer

	spans sync.Map
}

func (c *collector) Export(
	_ context.Context, request *collectorv1.ExportTraceServiceRequest,
) (*collectorv1.ExportTraceServiceResponse, error) {
	for _, batch := range request.GetResourceSpans() {
		for _, attribute := range batch.GetResource().GetAttributes() {
			if attribute.GetKey() == "service.name" {
				c.spans.Store(attribute.GetValue().GetStringValue(), batch.GetScopeSpans()[0].GetSpans()[0])
			}
		}
	}
	return &collectorv1.ExportTraceServiceResponse{}, nil
}

func TestATraceRunsFromTheCallerThroughTheGatewayToTheService(t *testing.T) {
	server, collected := grpc.NewServer(), &collector{}
	collectorv1.RegisterTraceServiceServer(server, collected)
	endpoint := "--otlp-endpoint=http://" + stubs.Listen(t, server, "127.0.0.1:0")
	service := launchMounted(t, "127.0.0.1:0", endpoint)
	front, client := launchGateway(t, service.GRPC, endpoint)

	traceID, callerSpan := strings.Repeat("ab", 16), strings.Repeat("cd", 8)
	require.Empty(t, servertest.OverREST(t, client.With("Traceparent", "00-"+traceID+"-"+callerSpan+"-01")))
	parent := callerSpan
	for _, hop := range []struct {
		name    string
		process *servertest.Process
	}{{"paravent-gateway", front}, {"paravent-mounted", service}} {
		hop.process.Signal()
		require.NoError(t, hop.process.Wait())
		found, _ := collected.spans.Load(hop.name)
		span, _ := found.(*tracev1.Span)
		assert.Equal(t, "paravent.mounted.v1.MountedService/ListPacks", span.GetName(), hop.name)
		attributes := map[string]string{}
		for _, attribute := range span.GetAttributes() {
			attributes[attribute.GetKey()] = attribute.GetValue().GetStringValue()
		}
		assert.Subset(t, attributes, map[string]string{"rpc.system.name": "grpc", "rpc.method": span.GetName(), "rpc.status_code": "OK"})
		assert.Equal(t, traceID, hex.EncodeToString(span.GetTraceId()))
		assert.Equal(t, parent, hex.EncodeToString(span.GetParentSpanId()))
		parent = hex.EncodeToString(span.GetSpanId())
	}
}
