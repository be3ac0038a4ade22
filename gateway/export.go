package gateway

import (
	"context"
	"errors"
	"io"
	"mime"
	"net/http"

	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

// serveExport turns ExportEntries into JSON Lines. If it fails on the way, its
// last line is the error, and it lacks entries that its first line counts.
func (api *rest) serveExport(ctx context.Context, w http.ResponseWriter, r *http.Request, campaignID string) error {
	request := &campaignv1.ExportEntriesRequest{}
	if err := readQuery(r, request); err != nil {
		return err
	}
	request.CampaignId = campaignID
	stream, err := opened(campaignv1.NewCampaignServiceClient(api.host).ExportEntries(ctx, request))
	if err != nil {
		return err
	}
	w.Header().Set("Content-Type", "application/jsonl")
	w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": "campaign-" + campaignID + ".jsonl"}))
	out := startStream(w)
	for {
		message, err := stream.Recv()
		if errors.Is(err, io.EOF) {
			return nil
		}
		var line []byte
		if err == nil {
			line, err = protojson.Marshal(message)
		}
		if err != nil {
			line, _ = api.json.Marshal(map[string]any{"error": status.Convert(err).Proto()})
		}
		if gone := out.write(append(line, '\n')) != nil; gone || err != nil {
			return nil //nolint:nilerr // The error is already in the body.
		}
	}
}
