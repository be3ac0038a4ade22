package gateway

import (
	"context"
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/status"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
	"github.com/paravent-rpg/paravent/internal/spelling"
)

const lastEventIDHeader = "Last-Event-ID"

// heartbeat is how long a feed may be silent, which proxies and clients would take for a dead one.
const heartbeat = 15 * time.Second

// serveFeed turns WatchEntries into server-sent events.
func (api *rest) serveFeed(ctx context.Context, w http.ResponseWriter, r *http.Request, campaignID string) error {
	request := &campaignv1.WatchEntriesRequest{}
	if err := readQuery(r, request); err != nil {
		return err
	}
	request.CampaignId = campaignID
	if last := strings.TrimSpace(r.Header.Get(lastEventIDHeader)); last != "" {
		sequence, err := strconv.ParseInt(last, 10, 32)
		if err != nil {
			return fault.At(fault.MalformedRequest, lastEventIDHeader, "field.wrong_type",
				explain.Term("expected", "type.whole_number"), explain.Text("got", spelling.Clip(last)))
		}
		request.AfterSequence = int32(sequence)
	}
	stream, err := opened(campaignv1.NewCampaignServiceClient(api.host).WatchEntries(ctx, request))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // nginx would hold events back
	events, out := api.eventsOf(ctx, stream), startStream(w)
	quiet := time.NewTicker(heartbeat)
	defer quiet.Stop()
	for event, open := []byte(": open\n\n"), true; open && out.write(event) == nil && out.Flush() == nil; {
		select {
		case event, open = <-events:
			quiet.Reset(heartbeat)
		case <-quiet.C:
			event = []byte(": heartbeat\n\n")
		}
	}
	return nil
}

// eventsOf words each message as an event, and last the error that ends them.
func (api *rest) eventsOf(ctx context.Context, stream grpc.ServerStreamingClient[campaignv1.WatchEntriesResponse]) <-chan []byte {
	events := make(chan []byte)
	go func() {
		defer close(events)
		for ended := false; !ended; {
			message, err := stream.Recv()
			field, content := fmt.Sprintf("id: %d", message.GetEntry().GetSequence()), any(message)
			if ended = err != nil; ended {
				field, content = "event: error", status.Convert(err).Proto()
			}
			data, err := api.json.Marshal(content)
			if err != nil {
				return
			}
			select {
			case events <- fmt.Appendf(nil, "%s\ndata: %s\n\n", field, data):
			case <-ctx.Done():
				return
			}
		}
	}()
	return events
}
