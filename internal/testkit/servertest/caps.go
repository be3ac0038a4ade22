package servertest

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/health/grpc_health_v1"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/wrapperspb"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

const (
	mebibyte = 1 << 20
	large    = 64<<10 + 1
)

func checkCaps(t *testing.T, start Start) {
	client := start(t, map[string]string{"PARAVENT_MAX_IN_FLIGHT": "6", "PARAVENT_MAX_STREAMS": "2", "PARAVENT_CALL_TIMEOUT": "1m"})
	t.Run("size", func(t *testing.T) { checkSize(t, client) })
	t.Run("headers", func(t *testing.T) { checkHeaders(t, client) })
	t.Run("streams", func(t *testing.T) { checkStreams(t, client) })

	t.Run("calls in flight", func(t *testing.T) {
		uploads := hold(t, client, 6, 2)
		assert.Equal(t, "OVERLOADED", OverGRPC(t, client))
		refusal := client.Do(t, http.MethodGet, packsPath, "")
		assert.Equal(t, http.StatusServiceUnavailable, refusal.Status)
		assert.Equal(t, "1", refusal.Header.Get("Retry-After"))
		assert.Equal(t, http.StatusOK, client.Do(t, http.MethodGet, "/livez", "").Status)
		finish(t, uploads[:1])
		assert.Empty(t, OverGRPC(t, client))
		finish(t, uploads[1:])
	})

	t.Run("large requests", func(t *testing.T) {
		uploads := append(hold(t, client, 3, mebibyte), hold(t, client, 1, mebibyte-large)...)
		finish(t, hold(t, client, 1, large))
		assert.Equal(t, http.StatusServiceUnavailable, BeginUpload(t, client, large+1).Status, "one byte past 4 MiB")
		uploads = append(uploads, hold(t, client, 1, large)...)
		assert.Equal(t, http.StatusServiceUnavailable, BeginUpload(t, client, large).Status)
		assert.Equal(t, "OVERLOADED", sendSized(t, client, large))
		assert.Equal(t, http.StatusServiceUnavailable, postChunked(t, client, large))
		finish(t, hold(t, client, 1, large-1))
		finish(t, uploads)
		finish(t, hold(t, client, 1, large))
	})

	t.Run("errors of the transport", func(t *testing.T) {
		assert.Equal(t, "UNKNOWN_METHOD", reasonIn(callEmpty(t, client, "/paravent.mounted.v1.MountedService/Gallop")))
		garbled := wrapperspb.Bytes([]byte{0xff}) // The first field should hold a message.
		const method = mountedv1.MountedService_ResolveAttack_FullMethodName
		err := client.Conn.Invoke(t.Context(), method, garbled, &mountedv1.ResolveAttackResponse{})
		assert.Equal(t, "MALFORMED_REQUEST", reasonIn(err))
	})
}

func checkSize(t *testing.T, client scenario.Client) {
	finish(t, hold(t, client, 1, mebibyte))
	assert.Equal(t, http.StatusRequestEntityTooLarge, BeginUpload(t, client, mebibyte+1).Status)
	assert.Equal(t, http.StatusOK, postChunked(t, client, mebibyte))
	assert.Equal(t, http.StatusRequestEntityTooLarge, postChunked(t, client, mebibyte+1))
	assert.Equal(t, "INVALID_FIELD", sendSized(t, client, mebibyte), "it is read, and its name found too long")
	assert.Equal(t, "REQUEST_TOO_LARGE", sendSized(t, client, mebibyte+1))
	assert.Equal(t, "REQUEST_TOO_LARGE", sendSized(t, client, 8*mebibyte))
}

// sendSized makes a gRPC call whose request has an exact size.
func sendSized(t *testing.T, client scenario.Client, size int) string {
	t.Helper()
	options := &commonv1.Options{Pack: strings.Repeat("a", size)}
	request := &mountedv1.GetRulesRequest{Options: options}
	for proto.Size(request) > size {
		options.Pack = options.GetPack()[1:]
	}
	require.Equal(t, size, proto.Size(request))
	_, err := mountedv1.NewMountedServiceClient(client.Conn).GetRules(t.Context(), request)
	return reasonIn(err)
}

// postChunked sends a body without saying its size.
func postChunked(t *testing.T, client scenario.Client, size int) int {
	t.Helper()
	body := io.MultiReader(strings.NewReader(paddedBody(size)))
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, client.URL+mergePath, body)
	require.NoError(t, err)
	response, err := client.HTTP.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	return response.StatusCode
}

func checkHeaders(t *testing.T, client scenario.Client) {
	const limit, overhead = 16 << 10, 32
	statusWith := func(size int) int {
		conn := dial(t, client)
		padding := strings.Repeat("a", size-len(packsPath)-len("Padding")-overhead)
		fmt.Fprintf(conn, "GET %s HTTP/1.1\r\nHost: paravent\r\nPadding: %s\r\n\r\n", packsPath, padding)
		return (&Upload{replies: bufio.NewReader(conn)}).await(t)
	}
	assert.Equal(t, http.StatusOK, statusWith(limit))
	assert.Equal(t, http.StatusRequestHeaderFieldsTooLarge, statusWith(limit+1))

	// gRPC adds headers of its own, and its client heeds the limit that the server announces.
	assert.Empty(t, OverGRPC(t, client.With("Padding", strings.Repeat("a", limit-1024))))
	assert.Contains(t, OverGRPC(t, client.With("Padding", strings.Repeat("a", limit))), "16384 bytes")
}

func watchHealth(ctx context.Context, client scenario.Client) (grpc.ServerStreamingClient[grpc_health_v1.HealthCheckResponse], error) {
	stream, err := grpc_health_v1.NewHealthClient(client.Conn).Watch(ctx, &grpc_health_v1.HealthCheckRequest{})
	if err == nil {
		_, err = stream.Recv()
	}
	return stream, err
}

func checkStreams(t *testing.T, client scenario.Client) {
	open := func(ctx context.Context) string {
		_, err := watchHealth(ctx, client)
		return reasonIn(err)
	}
	first, leave := context.WithCancel(t.Context())
	defer leave()
	require.Empty(t, open(first)+open(t.Context()))
	assert.Equal(t, "OVERLOADED", open(t.Context()))
	assert.Empty(t, OverGRPC(t, client), "streams do not crowd out calls")
	leave()
	Eventually(t, "a closed stream makes room", func() bool { return open(t.Context()) == "" })
}

func checkTimeAndConnections(t *testing.T, start Start) {
	const timeout = time.Second
	client := start(t, map[string]string{"PARAVENT_CALL_TIMEOUT": timeout.String(), "PARAVENT_MAX_CONNECTIONS": "3"})

	t.Run("time", func(t *testing.T) {
		began := time.Now()
		const method = mountedv1.MountedService_ListPacks_FullMethodName
		silent, err := client.Conn.NewStream(t.Context(), &grpc.StreamDesc{ClientStreams: true}, method)
		require.NoError(t, err)
		assert.Equal(t, http.StatusGatewayTimeout, hold(t, client, 1, 2)[0].await(t))
		assert.GreaterOrEqual(t, time.Since(began), timeout)
		assert.Equal(t, codes.DeadlineExceeded, status.Code(silent.RecvMsg(&mountedv1.ListPacksResponse{})))
	})

	t.Run("connections", func(t *testing.T) {
		client.HTTP.CloseIdleConnections()
		ask := func() *Upload {
			conn := dial(t, client)
			fmt.Fprint(conn, "GET /livez HTTP/1.1\r\nHost: paravent\r\n\r\n")
			return &Upload{conn: conn, replies: bufio.NewReader(conn)}
		}
		var idle []*Upload
		for range 3 {
			idle = append(idle, ask())
			require.Equal(t, http.StatusOK, idle[len(idle)-1].await(t))
		}
		assert.Equal(t, http.StatusOK, ask().await(t))
		// The server marks a connection idle after its client has the answer, so any of them may be the oldest.
		ended := make(chan error, len(idle))
		for _, upload := range idle {
			go func() {
				_, err := upload.replies.ReadString(0) // It reads to the end.
				ended <- err
			}()
		}
		require.ErrorIs(t, <-ended, io.EOF, "an idle connection made room")
	})
}
