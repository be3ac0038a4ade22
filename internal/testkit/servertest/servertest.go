// Package servertest tries every way into a gateway and every limit at its
// boundary. It goes through a client, so it tests one process and containers alike.
package servertest

import (
	"bufio"
	"crypto/sha256"
	"fmt"
	"net"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

// Patience is how long a test waits for something that must happen.
const Patience = time.Minute

const (
	keyHeader = "X-Api-Key"
	packsPath = "/v1/mounted/packs"
	mergePath = "/v1/mounted/rules:merge"
)

// Start returns a client of a gateway, with every service behind it, that has just started with some variables set.
type Start func(t *testing.T, env map[string]string) scenario.Client

// Run runs every check, one after another.
func Run(t *testing.T, start Start) {
	for _, check := range []struct {
		name string
		run  func(*testing.T, Start)
	}{
		{"keys", checkKeys},
		{"rates", checkRates},
		{"proxies", checkProxies},
		{"caps", checkCaps},
		{"time and connections", checkTimeAndConnections},
	} {
		t.Run(check.name, func(t *testing.T) { check.run(t, start) })
	}
}

// KeyEntry returns the entry of --api-keys for a key.
func KeyEntry(name, key string) string { return fmt.Sprintf("%s:%x", name, sha256.Sum256([]byte(key))) }

// OverREST makes a cheap call, and returns the reason for which it was refused, or "".
func OverREST(t testing.TB, client scenario.Client) string {
	t.Helper()
	return reasonOf(client.Do(t, http.MethodGet, packsPath, ""))
}

// OverGRPC makes the same call as OverREST, over gRPC.
func OverGRPC(t testing.TB, client scenario.Client) string {
	t.Helper()
	_, err := mountedv1.NewMountedServiceClient(client.Conn).ListPacks(client.Context(t), &mountedv1.ListPacksRequest{})
	return reasonIn(err)
}

func reasonOf(reply scenario.Reply) string {
	if reply.Status == http.StatusOK {
		return ""
	}
	if reason, ok := scenario.Pick(reply.JSON, "details[0].reason").(string); ok {
		return reason
	}
	return fmt.Sprint(reply.Status, " ", reply.Text)
}

func reasonIn(err error) string {
	if info := statuses.Info(err); info != nil || err == nil {
		return info.GetReason()
	}
	return err.Error()
}

// Upload is a REST call whose body has not been sent.
type Upload struct {
	// Status is 100 if the server has asked for the body, so the call is in flight.
	Status int

	conn    net.Conn
	replies *bufio.Reader
	size    int
}

// BeginUpload sends the headers of a call, and waits for the server's first status line.
func BeginUpload(t *testing.T, client scenario.Client, size int) *Upload {
	t.Helper()
	u := &Upload{conn: dial(t, client), size: size}
	u.replies = bufio.NewReader(u.conn)
	var head strings.Builder
	fmt.Fprintf(&head, "POST %s HTTP/1.1\r\nHost: paravent\r\nExpect: 100-continue\r\nContent-Length: %d\r\n", mergePath, size)
	require.NoError(t, client.Header.Write(&head))
	_, err := fmt.Fprint(u.conn, head.String(), "\r\n")
	require.NoError(t, err)
	u.Status = u.await(t)
	return u
}

// Finish sends the body, and returns the status of the answer.
func (u *Upload) Finish(t *testing.T) int {
	t.Helper()
	_, err := fmt.Fprint(u.conn, paddedBody(u.size))
	require.NoError(t, err)
	return u.await(t)
}

func (u *Upload) await(t *testing.T) int {
	t.Helper()
	response, err := http.ReadResponse(u.replies, nil)
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	return response.StatusCode
}

// hold puts some calls in flight, and leaves them there.
func hold(t *testing.T, client scenario.Client, count, size int) []*Upload {
	t.Helper()
	uploads := make([]*Upload, count)
	for i := range uploads {
		uploads[i] = BeginUpload(t, client, size)
		require.Equal(t, http.StatusContinue, uploads[i].Status, "call %d of %d", i+1, count)
	}
	return uploads
}

func finish(t *testing.T, uploads []*Upload) {
	t.Helper()
	for _, upload := range uploads {
		require.Equal(t, http.StatusOK, upload.Finish(t))
		// A call keeps its room until its handler returns, which the next answer on its connection proves.
		fmt.Fprint(upload.conn, "GET /livez HTTP/1.1\r\nHost: paravent\r\n\r\n")
		require.Equal(t, http.StatusOK, upload.await(t))
	}
}

func paddedBody(size int) string { return "{}" + strings.Repeat(" ", size-2) }

func dial(t *testing.T, client scenario.Client) net.Conn {
	t.Helper()
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(client.URL, "http://"))
	require.NoError(t, err)
	t.Cleanup(func() { conn.Close() })
	require.NoError(t, conn.SetDeadline(time.Now().Add(Patience)))
	return conn
}

// Eventually repeats a check on the test's own goroutine until it holds.
func Eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(Patience); !holds(); time.Sleep(20 * time.Millisecond) {
		require.False(t, time.Now().After(deadline), "never: %s", what)
	}
}
