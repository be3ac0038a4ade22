package view

import (
	"context"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// ExportLine is one line of an export.
type ExportLine = campaignv1.ExportEntriesResponse

// Export sends a log as the caller may see it, up to the head that it had when they were authorized for call.
func (s *Service) Export(ctx context.Context, call rights.Call, caller *rights.Caller, send func(*ExportLine) error) error {
	campaign := caller.Campaign
	manifest := &campaignv1.Manifest{
		Format: chain.Format, CampaignId: campaign.GetId(), Name: campaign.GetName(), Head: journal.PublicHead(caller.Head),
	}
	if err := send(&ExportLine{Line: &campaignv1.ExportEntriesResponse_Manifest{Manifest: manifest}}); err != nil {
		return err
	}
	e := &exporter{store: s.log.Store, caller: caller, send: send, rulesSent: map[string]bool{}}
	for after := int32(0); after < caller.Head.Sequence; {
		entries, err := s.log.Entries(ctx, campaign.GetId(), after, min(entriesPerRead, caller.Head.Sequence-after))
		if err != nil {
			return err
		}
		if _, err := rights.Authorize(ctx, s.log.Store, call); err != nil { // The token, or the campaign, may be gone.
			return err
		}
		if len(entries) == 0 {
			return journal.PastTheEnd(caller.Head, fault.NotFound, "", after+1)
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

type exporter struct {
	store     *store.Store
	caller    *rights.Caller
	send      func(*ExportLine) error
	rulesSent map[string]bool // by digest
}

// sendEntry withholds a hidden entry's rules too, since they would tell its game.
func (e *exporter) sendEntry(ctx context.Context, entry *journal.Entry) error {
	if e.caller.MayRead(entry.Audience()) {
		if err := e.sendRulesOnce(ctx, entry.PackDigest); err != nil {
			return err
		}
	}
	return e.send(&ExportLine{Line: &campaignv1.ExportEntriesResponse_Record{Record: record(e.caller, entry)}})
}

func (e *exporter) sendRulesOnce(ctx context.Context, digest string) error {
	if digest == "" || e.rulesSent[digest] {
		return nil
	}
	e.rulesSent[digest] = true
	rules, err := e.store.Rules(ctx, e.caller.Campaign.GetId(), digest)
	if err != nil {
		return err
	}
	return e.send(&ExportLine{Line: &campaignv1.ExportEntriesResponse_Rules{Rules: rules}})
}
