package tabletest

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"

	"github.com/stretchr/testify/require"
	statuspb "google.golang.org/genproto/googleapis/rpc/status"
	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/lenient"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
)

// methods holds the campaign's RPCs, by the name of their request.
var methods = sync.OnceValue(func() map[protoreflect.FullName]*rpcinfo.Method {
	all, err := rpcinfo.Methods(protoreflect.FullName(campaignv1.CampaignService_ServiceDesc.ServiceName))
	if err != nil {
		panic(err)
	}
	byRequest := map[protoreflect.FullName]*rpcinfo.Method{}
	for _, method := range all {
		byRequest[method.Descriptor.Input().FullName()] = method
	}
	return byRequest
})

// parse reads a message from JSON, as people type it.
func parse[M proto.Message](format string, args ...any) M {
	var none M
	message := none.ProtoReflect().New().Interface().(M)
	text := fmt.Appendf(nil, format, args...)
	if err := lenient.JSON(text, message); err != nil {
		panic(fmt.Sprintf("%v in %s", err, text))
	}
	return message
}

// call is one request, and the way that it takes. Sending it draws no random number, so calls can race.
type call struct {
	by       *member
	method   *rpcinfo.Method
	request  proto.Message
	token    string
	language string
	overREST bool
}

// newCall picks a transport and a language. Now and then the GM's token makes the call in the member's name.
func (tb *table) newCall(by *member, request proto.Message) call {
	c := call{
		by: by, method: methods()[proto.MessageName(request)], request: proto.Clone(request), token: by.token,
		language: pick(tb, "en", "fr"), overREST: tb.oneIn(2),
	}
	if name := c.method.FullName; tb.tried[name] < 6 { // A rare call must not miss one of them.
		c.overREST = (tb.tried[name]+int(tb.seed))%2 == 0
		tb.tried[name]++
	}
	setText(c.request, "campaign_id", tb.id)
	if tb.oneIn(6) && setText(c.request, "as_member_id", by.id) {
		c.token = tb.gm.token
	}
	return c
}

func setText(message proto.Message, name protoreflect.Name, text string) bool {
	field := message.ProtoReflect().Descriptor().Fields().ByName(name)
	if field != nil {
		message.ProtoReflect().Set(field, protoreflect.ValueOfString(text))
	}
	return field != nil
}

// send makes a unary call.
func (tb *table) send(c call) (proto.Message, error) {
	s := tb.open(c)
	defer s.close()
	return s.next()
}

// get makes a call that must succeed.
func get[Response proto.Message](tb *table, by *member, request proto.Message) Response {
	tb.t.Helper()
	response, err := tb.send(tb.newCall(by, request))
	require.NoError(tb.t, err, "%s: %T %v", by.name, request, request)
	return response.(Response)
}

// stream gives the answers to a call, and then io.EOF. It notes each one as obtained by the caller.
type stream struct {
	next  func() (proto.Message, error)
	close func()
}

func (tb *table) open(c call) stream {
	ctx, cancel := context.WithCancel(tb.t.Context())
	open, transport := tb.openGRPC, "gRPC"
	if c.overREST {
		open, transport = tb.openREST, "REST"
	}
	receive := open(ctx, c)
	next := func() (proto.Message, error) {
		response := c.method.Response.New().Interface()
		raw, err := receive(response)
		switch {
		case err == nil:
			c.by.obtain(c, raw, response)
			tb.reach("%s over %s", c.method.Descriptor.Name(), transport)
		case !errors.Is(err, io.EOF):
			c.by.obtain(c, raw, status.Convert(err).Proto())
		}
		return response, err
	}
	return stream{next: next, close: cancel}
}

// receiver reads one answer, and returns its bytes.
type receiver func(response proto.Message) ([]byte, error)

func failing(raw []byte, err error) receiver {
	return func(proto.Message) ([]byte, error) { return raw, err }
}

func (tb *table) openGRPC(ctx context.Context, c call) receiver {
	ctx = metadata.AppendToOutgoingContext(ctx, "accept-language", c.language)
	if c.token != "" {
		ctx = metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+c.token)
	}
	s, err := tb.server.Conn.NewStream(ctx, &grpc.StreamDesc{ServerStreams: c.method.Descriptor.IsStreamingServer()}, c.method.FullName)
	if err != nil {
		return failing(nil, err)
	}
	_ = s.SendMsg(c.request) // A refusal comes from RecvMsg.
	return func(response proto.Message) ([]byte, error) {
		if err := s.RecvMsg(response); err != nil {
			raw, _ := proto.Marshal(status.Convert(err).Proto())
			return raw, err
		}
		return proto.Marshal(response)
	}
}

func (tb *table) openREST(ctx context.Context, c call) receiver {
	path, body := restForm(c)
	request, err := http.NewRequestWithContext(ctx, c.method.Verb, tb.server.URL+path, bytes.NewReader(body))
	if err != nil {
		return failing(nil, err)
	}
	request.Header.Set("Accept-Language", c.language)
	if c.token != "" {
		request.Header.Set("Authorization", "Bearer "+c.token)
	}
	reply, err := tb.server.HTTP.Do(request)
	if err != nil {
		return failing(nil, err)
	}
	context.AfterFunc(ctx, func() { _ = reply.Body.Close() })
	if reply.StatusCode != http.StatusOK {
		raw, err := io.ReadAll(reply.Body)
		refusal := &statuspb.Status{}
		if err := errors.Join(err, protojson.Unmarshal(raw, refusal)); err != nil {
			return failing(raw, err)
		}
		return failing(raw, status.ErrorProto(refusal))
	}
	if !c.method.Descriptor.IsStreamingServer() {
		return func(response proto.Message) ([]byte, error) {
			raw, err := io.ReadAll(reply.Body)
			return raw, errors.Join(err, protojson.Unmarshal(raw, response))
		}
	}
	return lines(bufio.NewReader(reply.Body))
}

// lines reads JSON Lines, or the data of server-sent events.
func lines(body *bufio.Reader) receiver {
	return func(response proto.Message) ([]byte, error) {
		for {
			line, err := body.ReadBytes('\n')
			if err != nil {
				return line, err
			}
			if line = bytes.TrimPrefix(line, []byte("data: ")); line[0] == '{' {
				return line, protojson.Unmarshal(line, response)
			}
		}
	}
}

// restForm puts each field of a request in its route, its body or its query.
func restForm(c call) (path string, body []byte) {
	path = c.method.Route
	rest := proto.Clone(c.request).ProtoReflect()
	query := url.Values{}
	c.request.ProtoReflect().Range(func(field protoreflect.FieldDescriptor, value protoreflect.Value) bool {
		switch name := "{" + string(field.Name()) + "}"; {
		case strings.Contains(path, name):
			path = strings.Replace(path, name, value.String(), 1)
			rest.Clear(field)
		case c.method.Body != "": // The field stays in the body. Printing a message's value would race with other senders.
		case field.IsList():
			for i := range value.List().Len() {
				query.Add(field.JSONName(), value.List().Get(i).String())
			}
		default:
			query.Set(field.JSONName(), value.String())
		}
		return true
	})
	if c.method.Body == "" {
		return path + "?" + query.Encode(), nil
	}
	return path, []byte(protojson.MarshalOptions{}.Format(rest.Interface()))
}
