// Package client calls a Paravent over gRPC or REST, with a client's usual options.
package client

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"

	statuspb "google.golang.org/genproto/googleapis/rpc/status"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
)

const idleConnections = 4096

// Client reaches one server over gRPC and over REST.
type Client struct {
	GRPC *grpc.ClientConn
	REST *REST
}

// New returns a client of a base URL and a gRPC address. It uses TLS on both if the URL does.
func New(baseURL, grpcAddress string) (*Client, error) {
	return newClient(baseURL, grpcAddress, &http.Transport{})
}

// From is New for a client whose connections come from one of this host's IP addresses, such as 127.0.0.2.
func From(source, baseURL, grpcAddress string) (*Client, error) {
	dial := func(ctx context.Context, address string) (net.Conn, error) { return Dial(ctx, source, address) }
	transport := &http.Transport{DialContext: func(ctx context.Context, _, address string) (net.Conn, error) { return dial(ctx, address) }}
	return newClient(baseURL, grpcAddress, transport, grpc.WithContextDialer(dial))
}

// Dial opens a TCP connection from one of this host's IP addresses.
func Dial(ctx context.Context, source, address string) (net.Conn, error) {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(source)}}
	return dialer.DialContext(ctx, "tcp", address)
}

func newClient(baseURL, grpcAddress string, transport *http.Transport, options ...grpc.DialOption) (*Client, error) {
	security := insecure.NewCredentials()
	if strings.HasPrefix(baseURL, "https:") {
		security = credentials.NewTLS(nil)
	}
	conn, err := grpc.NewClient(grpcAddress, append(options, grpc.WithTransportCredentials(security), grpc.WithDisableServiceConfig())...)
	transport.MaxIdleConnsPerHost = idleConnections
	transport.DisableCompression = true
	return &Client{GRPC: conn, REST: &REST{baseURL: strings.TrimSuffix(baseURL, "/"), transport: transport}}, err
}

// Close closes every connection that is not in use.
func (c *Client) Close() {
	c.GRPC.Close()
	c.REST.transport.CloseIdleConnections()
}

// Transport is a way to make unary calls.
type Transport interface {
	Invoke(ctx context.Context, method string, request, response any, options ...grpc.CallOption) error
}

// Method returns the RPC of a full name, which must be in the contract.
func Method(name string) *rpcinfo.Method {
	return rpcinfo.Named(name)
}

// REST makes calls by their routes. A context's outgoing metadata goes as headers.
type REST struct {
	baseURL   string
	transport *http.Transport
}

// Invoke implements [Transport].
func (r *REST) Invoke(ctx context.Context, name string, request, response any, _ ...grpc.CallOption) error {
	method, sent := Method(name), request.(proto.Message)
	var body []byte
	if method.Body != "" {
		var err error
		body, err = protojson.Marshal(sent)
		if err != nil {
			return err
		}
	}
	var answer bytes.Buffer
	if err := r.Do(ctx, method.Verb, pathOf(method, sent), body, &answer); err != nil {
		return err
	}
	return protojson.Unmarshal(answer.Bytes(), response.(proto.Message))
}

// Do sends a body, and copies the whole answer out.
func (r *REST) Do(ctx context.Context, verb, path string, body []byte, answer io.Writer) error {
	reply, err := r.open(ctx, verb, path, body)
	if err != nil {
		return err
	}
	defer reply.Close()
	_, err = io.Copy(answer, reply)
	return err
}

// Feed is a campaign's live feed, read as a browser reads it.
type Feed struct {
	io.Closer

	lines *bufio.Reader
}

// Watch opens a feed.
func (r *REST) Watch(ctx context.Context, request *campaignv1.WatchEntriesRequest) (*Feed, error) {
	method := Method(campaignv1.CampaignService_WatchEntries_FullMethodName)
	reply, err := r.open(ctx, method.Verb, pathOf(method, request), nil)
	if err != nil {
		return nil, err
	}
	return &Feed{Closer: reply, lines: bufio.NewReader(reply)}, nil
}

// Next waits for an event, and returns its id and its data.
func (f *Feed) Next() (id string, data []byte, err error) {
	for {
		line, err := f.lines.ReadBytes('\n')
		if err != nil {
			return "", nil, err
		}
		switch name, value, _ := bytes.Cut(bytes.TrimSpace(line), []byte(": ")); string(name) {
		case "id":
			id = string(value)
		case "data":
			return id, value, nil
		}
	}
}

func (r *REST) open(ctx context.Context, verb, path string, body []byte) (io.ReadCloser, error) {
	request, err := http.NewRequestWithContext(ctx, verb, r.baseURL+path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	headers, _ := metadata.FromOutgoingContext(ctx)
	for name, values := range headers {
		request.Header[http.CanonicalHeaderKey(name)] = values
	}
	response, err := r.transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode == http.StatusOK {
		return response.Body, nil
	}
	defer response.Body.Close()
	var refusal statuspb.Status
	if text, err := io.ReadAll(response.Body); err != nil || protojson.Unmarshal(text, &refusal) != nil || refusal.GetCode() == 0 {
		return nil, fmt.Errorf("%s %s: %s", verb, path, response.Status)
	}
	return nil, status.ErrorProto(&refusal)
}

// pathOf fills a route's variables from a request. Where there is no body, the other fields make the query.
func pathOf(method *rpcinfo.Method, request proto.Message) string {
	path, query := method.Route, url.Values{}
	request.ProtoReflect().Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		if variable := "{" + string(field.Name()) + "}"; strings.Contains(path, variable) {
			path = strings.Replace(path, variable, url.PathEscape(value.String()), 1)
		} else if method.Body == "" {
			query.Set(field.JSONName(), value.String())
		}
		return true
	})
	return strings.TrimSuffix(path+"?"+query.Encode(), "?")
}
