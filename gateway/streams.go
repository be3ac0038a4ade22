package gateway

import (
	"context"
	"net/http"
	"sync"
	"time"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/lenient"
	"github.com/paravent-rpg/paravent/internal/protoio/wire"
	"github.com/paravent-rpg/paravent/internal/rpc"
)

const (
	// heartbeatInterval is the longest that a live stream stays silent. Proxies and clients close idle connections.
	heartbeatInterval = 15 * time.Second
	// writeTime is how long one write may wait for the reader.
	writeTime = 10 * time.Second
)

// streamFormats holds the REST form of each streaming RPC. grpc-gateway has a form of its own, which no other tool reads.
var streamFormats = map[string]streamFormat{
	campaignv1.CampaignService_WatchEntries_FullMethodName:   feedFormat,
	campaignv1.CampaignService_ExportEntries_FullMethodName:  exportFormat,
	campaignv1.CampaignService_WatchCampaigns_FullMethodName: campaignsFeedFormat(),
}

// streamFormat says how the messages of a stream are written in an HTTP response.
type streamFormat struct {
	// readHeaders, if it is set, fills fields of the request from HTTP headers.
	readHeaders func(header http.Header, request proto.Message) error
	setHeaders  func(header http.Header, request proto.Message)
	// encodeMessage and encodeError return one whole line or event. The status is in JSON.
	encodeMessage func(message proto.Message) ([]byte, error)
	encodeError   func(status []byte) []byte
	// A live stream starts with its greeting, flushes each write, and writes its heartbeat when it is idle.
	live                bool
	greeting, heartbeat string
}

// streamExchange is the [rpc.Exchange] of a stream. The response starts when the service accepts the stream,
// so that a refusal still gets its HTTP status.
type streamExchange struct {
	w          http.ResponseWriter
	r          *http.Request
	pathValues map[string]string
	format     streamFormat
	request    proto.Message

	// mu guards w and the fields below. The heartbeat's timer and a service's goroutine may both outlive the HTTP handler.
	mu                sync.Mutex
	started, finished bool
	idle              *time.Timer // nil unless the stream is live
}

func (s *streamExchange) ReadRequest(call *rpc.Call, request proto.Message) error {
	if err := decodeRequest(s.r, s.pathValues, call, request, lenient.JSON); err != nil {
		return err
	}
	s.request = request
	// A stream has no time limit. These calls fail only on a connection that has closed.
	controller := http.NewResponseController(s.w)
	_ = controller.SetReadDeadline(time.Time{})
	_ = controller.SetWriteDeadline(time.Time{})
	if s.format.readHeaders == nil {
		return nil
	}
	return s.format.readHeaders(s.r.Header, request)
}

func (s *streamExchange) SendHeader() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.start()
}

func (s *streamExchange) Send(message proto.Message) error {
	data, err := s.format.encodeMessage(message)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := s.start(); err != nil {
		return err
	}
	return s.write(data)
}

func (s *streamExchange) sendHeartbeat() {
	s.mu.Lock()
	defer s.mu.Unlock()
	_ = s.write([]byte(s.format.heartbeat)) // A failed write cancels the request's context, which ends the stream.
}

// finish ends the response. An error is its HTTP status if nothing was sent yet, and else its last line or event.
func (s *streamExchange) finish(failure error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case failure == nil:
		_ = s.start() // A stream with no message still has its headers.
	case !s.started:
		writeError(s.w, s.r, failure)
	default:
		if status, err := wire.JSON(statusOf(s.r, failure).Proto()); err == nil {
			_ = s.write(s.format.encodeError(status)) // The reader may have gone.
		}
	}
	s.finished = true
	if s.idle != nil {
		s.idle.Stop()
	}
}

// start sets the headers, once. For HEAD they are the whole response, so it then cancels the stream.
func (s *streamExchange) start() error {
	if s.started || s.finished {
		return nil
	}
	s.started = true
	s.w.Header().Set("Cache-Control", "no-store")
	s.format.setHeaders(s.w.Header(), s.request)
	if s.r.Method == http.MethodHead {
		s.finished = true
		return context.Canceled
	}
	if !s.format.live {
		return nil
	}
	s.idle = time.AfterFunc(heartbeatInterval, s.sendHeartbeat)
	return s.write([]byte(s.format.greeting))
}

// write returns [context.Canceled] if the reader has gone, so that the call is not logged as a server fault.
func (s *streamExchange) write(data []byte) error {
	if s.finished {
		return context.Canceled
	}
	controller := http.NewResponseController(s.w)
	// The deadline covers the wait for the next heartbeat, since on HTTP/2 it also ends a stream that is not writing.
	_ = controller.SetWriteDeadline(time.Now().Add(heartbeatInterval + writeTime))
	_, err := s.w.Write(data)
	if err == nil && s.format.live {
		s.idle.Reset(heartbeatInterval)
		err = controller.Flush()
	}
	if err != nil {
		return context.Canceled
	}
	return nil
}
