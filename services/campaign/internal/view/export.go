package view

import (
	"cmp"
	"context"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/share"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
)

// ExportLine is one line of an export.
type ExportLine = campaignv1.ExportEntriesResponse

// Export sends a log as the caller may see it, up to the head that it had when they were authorized for call.
func (s *Service) Export(ctx context.Context, call rights.Call, caller *rights.Caller, send func(*ExportLine) error) error {
	campaign := caller.Campaign
	last, err := s.log.Entry(ctx, caller, "", caller.Head.Sequence)
	if err != nil {
		return err
	}
	manifest := &campaignv1.Manifest{
		Format: last.Header.GetFormat(), CampaignId: campaign.GetId(), Name: campaign.GetName(), Head: journal.PublicHead(caller.Head),
	}
	if err := send(&ExportLine{Line: &campaignv1.ExportEntriesResponse_Manifest{Manifest: manifest}}); err != nil {
		return err
	}
	e := &exporter{log: s.log, caller: caller, send: send, rulesSent: map[string]bool{}, known: map[string]int32{}}
	for e.after < caller.Head.Sequence {
		turn, err := s.streams.wait(ctx)
		if err != nil {
			return err
		}
		if err := e.sendPage(ctx, call, turn); err != nil {
			return err
		}
	}
	return nil
}

type exporter struct {
	log       *journal.Log
	caller    *rights.Caller
	send      func(*ExportLine) error
	after     int32            // the last entry that was sent
	rulesSent map[string]bool  // by digest
	known     map[string]int32 // the version of each sheet that the export has given so far
}

// sendPage sends the next entries, and ends the turn.
func (e *exporter) sendPage(ctx context.Context, call rights.Call, turn share.Turn) error {
	defer turn.End()
	head := e.caller.Head
	entries, err := e.log.Entries(ctx, e.caller.Campaign.GetId(), e.after, min(entriesPerRead, head.Sequence-e.after))
	if err != nil {
		return err
	}
	if _, err := rights.Authorize(ctx, e.log.Store, call); err != nil { // The token, or the campaign, may be gone.
		return err
	}
	if len(entries) == 0 {
		return journal.PastTheEnd(head, fault.NotFound, "", e.after+1)
	}
	for _, entry := range entries {
		if err := e.sendEntry(ctx, entry); err != nil {
			return err
		}
		e.after = entry.Sequence
		if turn.Age() > longestTurn {
			break
		}
	}
	return nil
}

// sendEntry withholds a hidden entry's rules too, since they would tell its game.
func (e *exporter) sendEntry(ctx context.Context, entry *journal.Entry) error {
	if e.caller.MayRead(entry.Audience()) {
		if err := e.sendRulesOnce(ctx, entry.PackDigest); err != nil {
			return err
		}
		if err := e.sendMissingSheets(ctx, entry); err != nil {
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
	rules, err := e.log.Store.Rules(ctx, e.caller.Campaign.GetId(), digest)
	if err != nil {
		return err
	}
	return e.send(&ExportLine{Line: &campaignv1.ExportEntriesResponse_Rules{Rules: rules}})
}

// sendMissingSheets sends each version that an entry uses, if the caller may read it and the export has not given it.
// That is so of a version which was written in format 1, or by an entry that is hidden from them.
func (e *exporter) sendMissingSheets(ctx context.Context, entry *journal.Entry) error {
	if entry.Header.GetFormat() == 1 {
		return nil
	}
	body, err := entry.Body()
	if err != nil {
		return err
	}
	if sheet := cmp.Or(body.GetChange().GetSheetCreated(), body.GetChange().GetSheetUpdated()); sheet != nil {
		e.known[sheet.GetId()] = sheet.GetVersion()
	}
	if entry.PackDigest == "" { // It made no rule call, but may be an undo.
		parts, err := readableParts(e.caller, entry)
		for _, part := range parts {
			e.known[part.GetSheet().GetSheetId()] = part.GetSheet().GetVersion()
		}
		return err
	}
	before, _, err := e.log.SheetsOf(ctx, e.caller.Campaign.GetId(), entry)
	if err != nil {
		return err
	}
	for _, use := range body.GetSheets() {
		sheet := before[use.GetSheetId()]
		if sheet == nil || !e.caller.MayUse(sheet) {
			continue
		}
		if e.known[sheet.GetId()] != sheet.GetVersion() {
			if err := e.send(&ExportLine{Line: &campaignv1.ExportEntriesResponse_Sheet{Sheet: sheet}}); err != nil {
				return err
			}
		}
		e.known[sheet.GetId()] = use.GetVersion()
	}
	return nil
}
