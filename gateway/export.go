package gateway

import (
	"fmt"
	"mime"
	"net/http"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

// exportFormat writes ExportEntries as JSON Lines. An export that fails midway ends
// with a line that holds the error, and has fewer entries than its first line counts.
var exportFormat = streamFormat{
	setHeaders:    setExportHeaders,
	encodeMessage: encodeLine,
	encodeError:   func(status []byte) []byte { return fmt.Appendf(nil, "{\"error\":%s}\n", status) },
}

func setExportHeaders(header http.Header, request proto.Message) {
	filename := "campaign-" + request.(*campaignv1.ExportEntriesRequest).GetCampaignId() + ".jsonl"
	header.Set("Content-Type", "application/jsonl")
	header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": filename}))
}

func encodeLine(message proto.Message) ([]byte, error) {
	line, err := protojson.Marshal(message)
	return append(line, '\n'), err
}
