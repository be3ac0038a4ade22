package verify

import (
	"context"
	"fmt"
	"slices"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
)

func (c *checker) checkRecord(ctx context.Context, record *campaignv1.Record) error {
	header, err := c.checkHeader(record)
	if err != nil {
		return err
	}
	c.log = append(c.log, note{})
	switch {
	case record.GetBody() != "":
		err = c.checkBody(ctx, header, record)
	case header.GetVisibility() == campaignv1.Visibility_VISIBILITY_PUBLIC:
		err = c.tampered(Changed, "it is public, but its body is missing")
	default:
		c.note(header.GetSequence()).hidden = true
		c.unseen++
		c.report.Hidden++
	}
	if err != nil {
		return err
	}
	c.report.Entries = header.GetSequence()
	c.format = header.GetFormat()
	c.lastHash = record.GetHash()
	c.nextCommitment = header.GetNextCommitment()
	if c.lastHash == c.head {
		c.report.HeadAt = header.GetSequence()
	}
	return nil
}

func (c *checker) checkHeader(record *campaignv1.Record) (*campaignv1.Header, error) {
	header, err := chain.Header(record)
	sequence := header.GetSequence()
	before := c.report.Entries
	switch {
	case chain.Hash(record.GetHeader()) != record.GetHash():
		return nil, c.tampered(Changed, "its header does not have its hash")
	case err != nil:
		return nil, c.tampered(Changed, "its header cannot be read (%v)", err)
	case header.GetCampaignId() != c.report.Manifest.GetCampaignId():
		return nil, c.tampered(Changed, "it belongs to another campaign than the manifest's")
	case sequence <= before:
		return nil, &TamperedError{sequence, Added, fmt.Sprintf("it appears again, after entry %d", before)}
	case sequence > before+1 && c.comesLater(before+1):
		return nil, c.tampered(Moved, "entry %d stands in its place", sequence)
	case sequence > before+1:
		return nil, c.tampered(Dropped, "entry %d stands in its place", sequence)
	case header.GetPreviousHash() != c.lastHash:
		return nil, &TamperedError{max(before, 1), Changed, fmt.Sprintf("entry %d was written after a different header", sequence)}
	case header.GetFormat() < max(c.format, 1) || header.GetFormat() > c.report.Manifest.GetFormat():
		return nil, c.tampered(Changed, "its format %d does not fit between the entry before and the manifest", header.GetFormat())
	case before > 0 && header.GetCommitment() != c.nextCommitment:
		return nil, c.tampered(Changed, "its commitment is not the one that entry %d announced", before)
	}
	return header, nil
}

// comesLater uses up the rest of the file, to tell a moved entry from a dropped one.
func (c *checker) comesLater(sequence int32) bool {
	for {
		line, _, err := c.next()
		if err != nil {
			return false
		}
		if header, err := chain.Header(line.GetRecord()); err == nil && header.GetSequence() == sequence {
			return true
		}
	}
}

func (c *checker) checkBody(ctx context.Context, header *campaignv1.Header, record *campaignv1.Record) error {
	if chain.Size(record) > chain.MaxBodyBytes {
		return c.tampered(Changed, "its body is larger than any that a server writes")
	}
	body, err := chain.Body(record)
	switch revealed := body.GetChange().GetEntryRevealed(); {
	case chain.BodyHash(record) != header.GetBodyHash():
		return c.tampered(Changed, "its body is not the one that its header vouches for")
	case err != nil:
		return c.tampered(Changed, "its body cannot be read (%v)", err)
	case chain.Hash(body.GetSecret()) != header.GetCommitment():
		return c.tampered(Changed, "its secret is not the one that was committed to")
	case c.note(revealed) != nil && c.note(revealed).hidden:
		return &TamperedError{revealed, Changed, fmt.Sprintf("entry %d revealed it, but its body is missing", header.GetSequence())}
	}
	parts, err := c.checkParts(record, body)
	if err != nil {
		return err
	}
	e := &entry{Entry: body, sequence: header.GetSequence(), format: header.GetFormat(), visibility: header.GetVisibility(), parts: parts}
	if err := c.checkActor(e); err != nil {
		return err
	}
	if body.GetAction() == nil && body.GetResult() == nil {
		return c.traceChange(e)
	}
	return c.traceAction(ctx, e)
}

// entry is the body of the entry that is being read, with the parts that the export has.
type entry struct {
	*campaignv1.Entry

	sequence, format int32
	visibility       campaignv1.Visibility
	parts            []*campaignv1.EntryPart
}

func (e *entry) hasAllParts() bool { return len(e.parts) == len(e.GetPartHashes()) }

// changeOf returns the part that changes a sheet, or nil.
func (e *entry) changeOf(id string) *campaignv1.SheetChange {
	for _, part := range e.parts {
		if change := part.GetSheet(); change != nil && change.GetSheetId() == id {
			return change
		}
	}
	return nil
}

// checkParts returns the content of the parts that the export has, each of which the body must vouch for once.
func (c *checker) checkParts(record *campaignv1.Record, body *campaignv1.Entry) ([]*campaignv1.EntryPart, error) {
	unused := slices.Clone(body.GetPartHashes())
	for _, part := range record.GetParts() {
		index := slices.Index(unused, chain.PartHash(part))
		if index < 0 {
			return nil, c.tampered(Changed, "one of its parts is not one that its body vouches for")
		}
		unused = slices.Delete(unused, index, index+1)
	}
	parts, err := chain.Parts(record)
	if err != nil {
		return nil, c.tampered(Changed, "one of its parts cannot be read (%v)", err)
	}
	return parts, nil
}
