package remote

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc/metadata"

	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/bearer"
	"github.com/paravent-rpg/paravent/internal/testkit/stubs"
)

func TestAHeaderThatOnlyHTTPAllowsStillReachesItsService(t *testing.T) {
	received := make(chan metadata.MD, 1)
	stub := &stubs.Stub{OnCall: func(ctx context.Context) error {
		md, _ := metadata.FromIncomingContext(ctx)
		received <- md
		return nil
	}}
	forwarded, err := Forward(stub.Service().Desc.ServiceName, stubs.Connect(t, stubs.Host(t, rpc.Policy{}, stub.Service())))
	require.NoError(t, err)
	ctx := metadata.AppendToOutgoingContext(t.Context(), bearer.Header, "Bearer\tclé", rpc.LanguageHeader, "fr,\ten")
	require.NoError(t, stubs.Call(ctx, stubs.Host(t, rpc.Policy{}, forwarded)))
	md := <-received
	assert.Equal(t, []string{"Bearer cl?"}, md.Get(bearer.Header))
	assert.Equal(t, []string{"fr, en"}, md.Get(rpc.LanguageHeader))
}
