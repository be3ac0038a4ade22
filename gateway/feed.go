package gateway

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/wire"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

const lastEventIDHeader = "Last-Event-ID"

// feedFormat writes WatchEntries as server-sent events, each with its entry's sequence as its id.
var feedFormat = streamFormat{
	readHeaders:   readLastEventID,
	setHeaders:    setEventHeaders,
	encodeMessage: encodeEntryEvent,
	encodeError:   func(status []byte) []byte { return fmt.Appendf(nil, "event: error\ndata: %s\n\n", status) },
	live:          true,
	greeting:      ": open\n\n",
	heartbeat:     ": heartbeat\n\n",
}

// readLastEventID resumes the feed after the last event that a reconnecting client received.
func readLastEventID(header http.Header, request proto.Message) error {
	last := strings.TrimSpace(header.Get(lastEventIDHeader))
	if last == "" {
		return nil
	}
	sequence, err := strconv.ParseInt(last, 10, 32)
	if err != nil {
		return fault.At(fault.MalformedRequest, lastEventIDHeader, "field.wrong_type",
			explain.Term("expected", "type.whole_number"), explain.Text("got", spelling.Clip(last)))
	}
	request.(*campaignv1.WatchEntriesRequest).AfterSequence = int32(sequence)
	return nil
}

func setEventHeaders(header http.Header, _ proto.Message) {
	header.Set("Content-Type", "text/event-stream")
	header.Set("X-Accel-Buffering", "no") // nginx would buffer the events.
}

func encodeEntryEvent(message proto.Message) ([]byte, error) {
	data, err := wire.JSON(message)
	if err != nil {
		return nil, err
	}
	sequence := message.(*campaignv1.WatchEntriesResponse).GetEntry().GetSequence()
	return fmt.Appendf(nil, "id: %d\ndata: %s\n\n", sequence, data), nil
}
