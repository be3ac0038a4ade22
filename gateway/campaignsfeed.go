package gateway

import (
	"fmt"
	"net/http"
	"strings"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/wire"
)

// campaignsFeedFormat writes WatchCampaigns as server-sent events, each with its cursor as its id.
func campaignsFeedFormat() streamFormat {
	format := feedFormat
	format.readHeaders = readLastCursor
	format.encodeMessage = encodeCampaignEvent
	return format
}

func readLastCursor(header http.Header, request proto.Message) error {
	if last := strings.TrimSpace(header.Get(lastEventIDHeader)); last != "" {
		request.(*campaignv1.WatchCampaignsRequest).Cursor = strings.ToValidUTF8(last, "?")
	}
	return nil
}

func encodeCampaignEvent(message proto.Message) ([]byte, error) {
	data, err := wire.JSON(message)
	if err != nil {
		return nil, err
	}
	return fmt.Appendf(nil, "id: %s\ndata: %s\n\n", message.(*campaignv1.WatchCampaignsResponse).GetCursor(), data), nil
}
