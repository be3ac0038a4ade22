package gateway

import (
	"context"
	"net/http"
	"strconv"
	"strings"

	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

const lastEventIDHeader = "Last-Event-ID"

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
	events := openEvents(startStream(w))
	defer events.close()
	for {
		message, err := stream.Recv()
		if err != nil {
			api.sendEvent(events, "event: error", status.Convert(err).Proto())
			return nil
		}
		if !api.sendEvent(events, "id: "+strconv.Itoa(int(message.GetEntry().GetSequence())), message) {
			return nil
		}
	}
}

// sendEvent tells whether the feed can go on.
func (api *rest) sendEvent(events *eventWriter, field string, content proto.Message) bool {
	data, err := api.json.Marshal(content)
	return err == nil && events.send([]byte(field+"\ndata: "), data)
}
