package gateway_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/reflection/grpc_reflection_v1"
	"google.golang.org/protobuf/encoding/protowire"

	"github.com/paravent-rpg/paravent/gateway"
	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

const (
	resolveRoute = "/v1/mounted/attacks:resolve"
	anAttack     = `"attack": {"rider": {"grip": "two-handed"}, "difficulty": "light", "ridingActivity": 40}`
)

func startMounted(t *testing.T) scenario.Client {
	t.Helper()
	return startMountedWith(t, gateway.Config{})
}

func TestEveryFailureHasOneShape(t *testing.T) {
	client := startMounted(t)
	with := func(more string) string { return "{" + anAttack + ", " + more + "}" }
	for _, c := range []struct {
		verb, path, body string
		status           int
		reason, mention  string
	}{
		{"POST", "/v1/mounted/attack:resolve", "", 404, "UNKNOWN_ROUTE", "nearest: " + resolveRoute},
		{"GET", "/v1/nothing", "", 404, "UNKNOWN_ROUTE", "/v1/nothing"},
		{"GET", resolveRoute, "", 405, "METHOD_NOT_ALLOWED", "takes POST"},
		{"POST", "/v1/mounted/rules", "", 405, "METHOD_NOT_ALLOWED", "takes GET"},
		{"POST", resolveRoute, "{", 400, "MALFORMED_REQUEST", "not valid JSON"},
		{"POST", resolveRoute, "", 400, "INVALID_FIELD", "attack: a value is required"},
		{"POST", resolveRoute + "?options.pack=x", with(`"dice": {}`), 400, "MALFORMED_REQUEST", "options.pack: this route takes no query"},
		{"GET", "/v1/mounted/rules?pack=x", "", 400, "MALFORMED_REQUEST", "pack: unknown field"},
		{"GET", "/v1/mounted/rules?a=%zz", "", 400, "MALFORMED_REQUEST", "cannot be read"},
		{"GET", "/v1/mounted/rules", "{}", 400, "MALFORMED_REQUEST", "no body"},
		{"GET", "/v1/mounted/rules?options.pack=hose", "", 400, "INVALID_FIELD", "nearest: house"},
		{"POST", resolveRoute, with(`"options": {"language": "de"}`), 400, "INVALID_FIELD", "use en or fr"},
		{"POST", resolveRoute, with(`"options": {"language": "FR"}, "dés": 1`), 400, "MALFORMED_REQUEST", "dés\u00a0: champ inconnu"},
		{"POST", resolveRoute, with(`"dice": {"seed": ""}`), 400, "INVALID_FIELD", "dice.seed: must not be empty"},
		{"POST", resolveRoute, with(`"dice": {"seed": "` + strings.Repeat("é", 129) + `"}`), 400, "INVALID_FIELD", "256 bytes"},
		{"POST", resolveRoute, with(`"dice": {"seed": "a", "faces": [1]}`), 400, "INVALID_FIELD", "not both"},
		{"POST", resolveRoute, with(`"dice": {}`), 400, "MORE_DICE_NEEDED", "roll 1 more d100 for the riding manoeuvre"},
		{"POST", resolveRoute, with(`"dice": {"faces": [101]}`), 400, "WRONG_DICE", "dice.faces[0]: the d100"},
		{"POST", resolveRoute, with(`"dice": {"faces": [50, 50]}`), 400, "WRONG_DICE", "2 dice were given"},
		{"POST", resolveRoute, `{"attack": {"difficulty": 9}}`, 400, "INVALID_FIELD", `unknown value "9"`},
	} {
		reply := client.Do(t, c.verb, c.path, c.body)
		assert.Equal(t, c.status, reply.Status, reply.Text)
		assert.Equal(t, "application/json", reply.Header.Get("Content-Type"))
		assert.Equal(t, c.reason, scenario.Pick(reply.JSON, "details[0].reason"), reply.Text)
		assert.Contains(t, scenario.Pick(reply.JSON, "message"), c.mention)
	}
	assert.Equal(t, "POST", client.Do(t, http.MethodDelete, resolveRoute, "").Header.Get("Allow"))
}

func TestABodyHoldsOneMebibyte(t *testing.T) {
	client := startMounted(t)
	body := "{" + anAttack + "}"
	body += strings.Repeat(" ", 1<<20-len(body))
	assert.Equal(t, http.StatusOK, client.Do(t, http.MethodPost, resolveRoute, body).Status)
	over := client.Do(t, http.MethodPost, resolveRoute, body+" ")
	assert.Equal(t, http.StatusRequestEntityTooLarge, over.Status)
	assert.Equal(t, "REQUEST_TOO_LARGE", scenario.Pick(over.JSON, "details[0].reason"))
}

func TestOptionsShapeTheReport(t *testing.T) {
	french := startMounted(t).With("Accept-Language", "fr-FR,en;q=0.5")
	ask := func(options string) any {
		body := `{` + anAttack + `, "dice": {"faces": [50]}, "options": ` + options + `}`
		return scenario.Pick(french.Do(t, http.MethodPost, resolveRoute, body).JSON, "report")
	}
	assert.Contains(t, scenario.Pick(ask(`{}`), "summary"), "attaque")
	assert.Contains(t, scenario.Pick(ask(`{"language": "en"}`), "summary"), "attacks")
	assert.NotEmpty(t, scenario.Pick(ask(`{}`), "steps"))
	assert.Empty(t, scenario.Pick(ask(`{"brief": true}`), "steps"))
}

func TestUnknownFieldsAreRefusedOverGRPC(t *testing.T) {
	rider := &mountedv1.Rider{Grip: mountedv1.Grip_GRIP_TWO_HANDED}
	rider.ProtoReflect().SetUnknown(protowire.AppendVarint(protowire.AppendTag(nil, 99, protowire.VarintType), 1))
	_, err := mountedv1.NewMountedServiceClient(startMounted(t).Conn).
		PreparePairing(t.Context(), &mountedv1.PreparePairingRequest{Pairing: &mountedv1.Pairing{Rider: rider}})
	require.ErrorContains(t, err, "pairing.rider: holds the field number 99")
	assert.Equal(t, "MALFORMED_REQUEST", statuses.Info(err).GetReason())
}

func TestHealthAndReflectionNameTheService(t *testing.T) {
	conn, name := startMounted(t).Conn, mountedv1.MountedService_ServiceDesc.ServiceName
	health, err := grpc_health_v1.NewHealthClient(conn).Check(t.Context(), &grpc_health_v1.HealthCheckRequest{Service: name})
	require.NoError(t, err)
	assert.Equal(t, grpc_health_v1.HealthCheckResponse_SERVING, health.GetStatus())

	stream, err := grpc_reflection_v1.NewServerReflectionClient(conn).ServerReflectionInfo(t.Context())
	require.NoError(t, err)
	require.NoError(t, stream.Send(&grpc_reflection_v1.ServerReflectionRequest{
		MessageRequest: &grpc_reflection_v1.ServerReflectionRequest_FileContainingSymbol{FileContainingSymbol: name},
	}))
	files, err := stream.Recv()
	require.NoError(t, err)
	assert.NotEmpty(t, files.GetFileDescriptorResponse().GetFileDescriptorProto())
}

func TestTheOpenAPIDocumentHasEveryRouteAndAnOfflinePage(t *testing.T) {
	client := startMounted(t)
	document := client.Do(t, http.MethodGet, "/openapi.json", "").JSON
	paths, _ := scenario.Pick(document, "paths").(map[string]any)
	operations := 0
	for _, path := range paths {
		operations += len(path.(map[string]any))
	}
	assert.Len(t, rpcinfo.All(), operations)
	assert.Equal(t, "X-Api-Key", scenario.Pick(document, "components.securitySchemes.apiKey.name"))
	assert.Equal(t, "bearer", scenario.Pick(document, "components.securitySchemes.memberToken.scheme"))
	assert.Contains(t, scenario.Pick(paths["/v1/campaigns/{campaign_id}/entries:watch"], "get.responses.200.content"), "text/event-stream")

	page := client.Do(t, http.MethodGet, "/docs/", "")
	assert.Contains(t, page.Text, "/openapi.json")
	assert.NotRegexp(t, `(src|href)="(https?:)?//`, page.Text)
	assert.Equal(t, http.StatusOK, client.Do(t, http.MethodGet, "/docs/swagger-ui-bundle.js", "").Status)
}
