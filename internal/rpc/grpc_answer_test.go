package rpc

import (
	"context"
	"io"
	"net"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"
	"google.golang.org/protobuf/types/known/emptypb"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
)

const (
	read  = campaignv1.CampaignService_GetCampaign_FullMethodName
	write = campaignv1.CampaignService_CreateCampaign_FullMethodName
)

// bulky answers with more than a stream's window.
type bulky struct {
	campaignv1.UnimplementedCampaignServiceServer
}

var mebibyteCampaign = &campaignv1.Campaign{Name: strings.Repeat("a", 1<<20-8)}

func (bulky) GetCampaign(context.Context, *campaignv1.GetCampaignRequest) (*campaignv1.GetCampaignResponse, error) {
	return &campaignv1.GetCampaignResponse{Campaign: mebibyteCampaign}, nil
}

func (bulky) CreateCampaign(context.Context, *campaignv1.CreateCampaignRequest) (*campaignv1.CreateCampaignResponse, error) {
	return &campaignv1.CreateCampaignResponse{Campaign: mebibyteCampaign}, nil
}

// WatchEntries sends small messages, few enough that grpc-go takes them all and the handler returns.
func (bulky) WatchEntries(_ *campaignv1.WatchEntriesRequest, stream grpc.ServerStreamingServer[campaignv1.WatchEntriesResponse]) error {
	message := &campaignv1.WatchEntriesResponse{Entry: &campaignv1.Entry{Hash: strings.Repeat("a", 500)}}
	for range 200 {
		if err := stream.Send(message); err != nil {
			return err
		}
	}
	return nil
}

func connect(t *testing.T, host *Host) *grpc.ClientConn {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	server := host.NewGRPCServer()
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(server.Stop)
	conn, err := grpc.NewClient(listener.Addr().String(),
		grpc.WithTransportCredentials(insecure.NewCredentials()), grpc.WithStaticStreamWindowSize(StreamWindow))
	require.NoError(t, err)
	t.Cleanup(func() { conn.Close() })
	return conn
}

func as(t *testing.T, caller Caller) context.Context {
	return metadata.AppendToOutgoingContext(t.Context(), CallerHeader, caller.Encode())
}

// leaveUnread makes calls as a stranger, each once the answer to the last has begun.
func leaveUnread(t *testing.T, conn *grpc.ClientConn, method string, count int, options ...grpc.CallOption) []grpc.ClientStream {
	var unread []grpc.ClientStream
	for range count {
		stream, err := conn.NewStream(as(t, stranger), &grpc.StreamDesc{ServerStreams: true}, method, options...)
		require.NoError(t, err)
		require.NoError(t, stream.SendMsg(&emptypb.Empty{}))
		header, err := stream.Header()
		require.NoError(t, err)
		require.NotNil(t, header, "it was refused")
		unread = append(unread, stream)
	}
	return unread
}

func readAll(t *testing.T, stream grpc.ClientStream) (letters int) {
	for {
		answer := &emptypb.Empty{}
		if err := stream.RecvMsg(answer); err != nil {
			require.ErrorIs(t, err, io.EOF)
			return letters
		}
		letters += strings.Count(string(answer.ProtoReflect().GetUnknown()), "a")
	}
}

func TestAGRPCAnswerCountsUntilItIsRead(t *testing.T) {
	gzipped := []grpc.CallOption{grpc.UseCompressor("gzip")}
	for name, c := range map[string]struct {
		method         string
		options        []grpc.CallOption
		share, letters int
	}{
		"a read, in bytes":           {read, nil, 8, 1<<20 - 8},
		"a compressed read":          {read, gzipped, 8, 1<<20 - 8},
		"a write, in slots":          {write, nil, 32, 1<<20 - 8},
		"small messages, in streams": {feed, nil, 16, 200 * 500},
		"compressed small messages":  {feed, gzipped, 16, 200 * 500},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			host := limitedHost(t)
			conn := connect(t, host)
			unread := leaveUnread(t, conn, c.method, c.share, c.options...)
			err := conn.Invoke(as(t, stranger), c.method, &emptypb.Empty{}, &emptypb.Empty{})
			assert.Equal(t, "OVERLOADED", statuses.Info(err).GetReason())

			other, err := conn.NewStream(as(t, neighbour), &grpc.StreamDesc{ServerStreams: true}, c.method)
			require.NoError(t, err)
			require.NoError(t, other.SendMsg(&emptypb.Empty{}))
			for _, stream := range append(unread, other) {
				assert.Equal(t, c.letters, readAll(t, stream))
			}
			assert.Zero(t, host.unsent.Taken())
			assert.Zero(t, host.methods[c.method].slots.Taken())
		})
	}
}

func TestAClosedConnectionGivesBackWhatItsUnreadAnswersHeld(t *testing.T) {
	host := limitedHost(t)
	conn := connect(t, host)
	leaveUnread(t, conn, read, 3)
	leaveUnread(t, conn, feed, 2)
	slots := host.methods[read].slots
	require.Equal(t, []int64{3 << 20, 3, 2}, []int64{host.unsent.Taken(), slots.Taken(), host.streams.Taken()})
	require.NoError(t, conn.Close())
	assert.Eventually(t, func() bool {
		runtime.GC()
		return host.unsent.Taken() == 0 && slots.Taken() == 0 && host.streams.Taken() == 0
	}, time.Minute, 10*time.Millisecond)
}
