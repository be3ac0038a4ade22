package scenario

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"maps"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
)

// Client reaches one Paravent over both REST and gRPC.
type Client struct {
	URL    string // such as "http://127.0.0.1:8080"
	Conn   grpc.ClientConnInterface
	HTTP   *http.Client // nil for the default client
	Header http.Header  // sent with every call, as metadata over gRPC
}

// Reply is the answer to a REST call.
type Reply struct {
	Status int
	Header http.Header
	Text   string
	JSON   any // nil when the body is not JSON
}

// With returns a client that also sends a header.
func (c Client) With(name, value string) Client {
	header := http.Header{}
	maps.Copy(header, c.Header)
	header.Set(name, value)
	c.Header = header
	return c
}

// Do makes one REST call.
func (c Client) Do(t testing.TB, verb, path, body string) Reply {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), verb, c.URL+path, strings.NewReader(body))
	require.NoError(t, err)
	maps.Copy(request.Header, c.Header)
	response, err := cmp.Or(c.HTTP, http.DefaultClient).Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	reply := Reply{Status: response.StatusCode, Header: response.Header, Text: string(data)}
	_ = json.Unmarshal(data, &reply.JSON)
	return reply
}

// Context returns the test's context, with the client's headers as gRPC metadata.
func (c Client) Context(t testing.TB) context.Context {
	md := metadata.MD{}
	for name, values := range c.Header {
		md.Set(name, values...)
	}
	return metadata.NewOutgoingContext(t.Context(), md)
}
