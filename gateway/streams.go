package gateway

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"github.com/grpc-ecosystem/grpc-gateway/v2/utilities"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

// writeTime is how long a stream's reader may leave one write untaken before it is cut off.
const writeTime = 10 * time.Second

// streamHandler answers a stream of one campaign. It returns an error only if it has written nothing.
type streamHandler func(ctx context.Context, w http.ResponseWriter, r *http.Request, campaignID string) error

// addStreams replaces the generated handlers of streams, whose format no other tool reads.
func (api *rest) addStreams() error {
	return errors.Join(
		api.addStream("/v1/campaigns/{campaign_id}/entries:watch", campaignv1.CampaignService_WatchEntries_FullMethodName, api.serveFeed),
		api.addStream("/v1/campaigns/{campaign_id}/entries:export", campaignv1.CampaignService_ExportEntries_FullMethodName, api.serveExport),
	)
}

func (api *rest) addStream(route, method string, handle streamHandler) error {
	return api.mux.HandlePath(http.MethodGet, route, func(w http.ResponseWriter, r *http.Request, pathValues map[string]string) {
		ctx, cancel := context.WithCancel(r.Context())
		defer cancel()
		annotated, err := runtime.AnnotateContext(ctx, api.mux, r, method)
		if err == nil {
			err = handle(annotated, w, r, pathValues["campaign_id"])
		}
		if err != nil {
			api.handleError(ctx, api.mux, api.json, w, r, err)
		}
	})
}

// readQuery reads a query that admit has checked.
func readQuery(r *http.Request, request proto.Message) error {
	return runtime.PopulateQueryParameters(request, r.URL.Query(), utilities.NewDoubleArray(nil))
}

// opened waits until a stream is accepted, so that a refusal still gets its HTTP status.
func opened[Message any](stream grpc.ServerStreamingClient[Message], err error) (grpc.ServerStreamingClient[Message], error) {
	if err != nil {
		return nil, err
	}
	header, err := stream.Header()
	if header == nil && err == nil {
		_, err = stream.Recv()
	}
	return stream, err
}

type streamWriter struct {
	*http.ResponseController

	body io.Writer
}

func startStream(w http.ResponseWriter) streamWriter {
	w.Header().Set("Cache-Control", "no-store")
	return streamWriter{ResponseController: http.NewResponseController(w), body: w}
}

// write leaves a deadline that outlasts the wait for a heartbeat, since on HTTP/2
// a deadline that passes ends even a stream that is writing nothing.
func (s streamWriter) write(parts ...[]byte) error {
	_ = s.SetWriteDeadline(time.Now().Add(heartbeat + writeTime)) // If the connection has closed, the write says so.
	for _, part := range parts {
		if _, err := s.body.Write(part); err != nil {
			return err
		}
	}
	return nil
}
