// Package stubs holds what the tests of serving and forwarding share: a
// service whose handlers a test supplies, and a gRPC server on loopback.
package stubs

import (
	"context"
	"log/slog"
	"net"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/texts"
)

// Feed is the server's end of the stream that [Stub] serves.
type Feed = grpc.ServerStreamingServer[campaignv1.WatchEntriesResponse]

// Stub borrows one call and one stream from the campaign contract.
type Stub struct {
	campaignv1.UnimplementedCampaignServiceServer

	OnCall   func(context.Context) error
	OnStream func(Feed) error
}

// Service returns the stub, ready to be hosted.
func (s *Stub) Service() rpc.Service {
	return rpc.Service{Desc: &campaignv1.CampaignService_ServiceDesc, Impl: s, Texts: texts.Shared()}
}

// CreateCampaign runs OnCall.
func (s *Stub) CreateCampaign(ctx context.Context, _ *campaignv1.CreateCampaignRequest) (*campaignv1.CreateCampaignResponse, error) {
	return &campaignv1.CreateCampaignResponse{}, s.OnCall(ctx)
}

// WatchEntries runs OnStream.
func (s *Stub) WatchEntries(_ *campaignv1.WatchEntriesRequest, feed Feed) error {
	return s.OnStream(feed)
}

// Call calls a stub.
func Call(ctx context.Context, conn grpc.ClientConnInterface, options ...grpc.CallOption) error {
	_, err := campaignv1.NewCampaignServiceClient(conn).CreateCampaign(ctx, &campaignv1.CreateCampaignRequest{Name: "a"}, options...)
	return err
}

// Watch opens a stub's stream, and returns a function that receives the next number.
func Watch(ctx context.Context, t *testing.T, conn grpc.ClientConnInterface, campaign string) func() (int32, error) {
	t.Helper()
	stream, err := campaignv1.NewCampaignServiceClient(conn).WatchEntries(ctx, &campaignv1.WatchEntriesRequest{CampaignId: campaign})
	require.NoError(t, err)
	return func() (int32, error) {
		message, err := stream.Recv()
		return message.GetEntry().GetSequence(), err
	}
}

// Send sends a number down a stream.
func Send(feed Feed, number int32) error {
	return feed.Send(&campaignv1.WatchEntriesResponse{Entry: &campaignv1.Entry{Sequence: number}})
}

// Host hosts services, and logs nothing.
func Host(t *testing.T, policy rpc.Policy, services ...rpc.Service) *rpc.Host {
	t.Helper()
	host, err := policy.NewHost(slog.New(slog.DiscardHandler), services...)
	require.NoError(t, err)
	return host
}

// Listen serves at an address until the test ends, and returns the address in full.
func Listen(t *testing.T, server *grpc.Server, address string) string {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", address)
	require.NoError(t, err)
	go func() { _ = server.Serve(listener) }() // It ends with an error once stopped.
	t.Cleanup(server.Stop)
	return listener.Addr().String()
}

// Connect serves a host on loopback, and returns a connection to it.
func Connect(t *testing.T, host *rpc.Host) *grpc.ClientConn {
	t.Helper()
	conn, err := grpc.NewClient(Listen(t, host.NewGRPCServer(), "127.0.0.1:0"), grpc.WithTransportCredentials(insecure.NewCredentials()))
	require.NoError(t, err)
	t.Cleanup(func() { conn.Close() })
	return conn
}
