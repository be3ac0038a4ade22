package campaign

import (
	"context"

	"google.golang.org/grpc"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
)

type exportLine = campaignv1.ExportEntriesResponse

func (s *handlers) ExportEntries(req *campaignv1.ExportEntriesRequest, stream grpc.ServerStreamingServer[exportLine]) error {
	at, err := s.sit(stream.Context(), req)
	if err != nil {
		return err
	}
	if err := stream.SendHeader(nil); err != nil {
		return err
	}
	return sendAll(stream, s.limits.readerStalls, func(ctx context.Context, send func(*exportLine) error) error {
		return (&exporter{handlers: s, req: req, at: at, send: send, rulesSent: map[string]bool{}}).run(ctx)
	})
}

// exporter sends a log up to the head that it had when the export began.
type exporter struct {
	*handlers

	req       *campaignv1.ExportEntriesRequest
	at        *seat
	send      func(*exportLine) error
	rulesSent map[string]bool
}

func (e *exporter) run(ctx context.Context) error {
	id, last := e.at.Campaign.GetId(), e.at.Head.Sequence
	manifest := &campaignv1.Manifest{Format: chain.Format, CampaignId: id, Name: e.at.Campaign.GetName(), Head: publicHead(e.at.Head)}
	if err := e.send(&exportLine{Line: &campaignv1.ExportEntriesResponse_Manifest{Manifest: manifest}}); err != nil {
		return err
	}
	for after := int32(0); after < last; {
		entries, err := readLog(ctx, e.store, id, after, min(entriesPerRead, last-after))
		if err != nil {
			return err
		}
		if _, err := e.sit(ctx, e.req); err != nil { // The token, or the campaign, may be gone.
			return err
		}
		if len(entries) == 0 {
			return pastTheEnd(e.at, fault.NotFound, "", after+1)
		}
		for _, entry := range entries {
			if err := e.sendEntry(ctx, entry); err != nil {
				return err
			}
			after = entry.Sequence
		}
	}
	return nil
}

// sendEntry withholds a hidden entry's rules too, since they would tell its game.
func (e *exporter) sendEntry(ctx context.Context, entry *logged) error {
	hidden := !e.at.mayRead(entry)
	if digest := entry.PackDigest; !hidden && digest != "" && !e.rulesSent[digest] {
		e.rulesSent[digest] = true
		rules, err := e.store.Rules(ctx, e.at.Campaign.GetId(), digest)
		if err == nil {
			err = e.send(&exportLine{Line: &campaignv1.ExportEntriesResponse_Rules{Rules: rules}})
		}
		if err != nil {
			return err
		}
	}
	return e.send(&exportLine{Line: &campaignv1.ExportEntriesResponse_Record{Record: entry.record(hidden)}})
}
