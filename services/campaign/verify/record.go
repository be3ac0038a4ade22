package verify

import (
	"context"
	"fmt"
	"slices"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
)

func (c *checker) checkRecord(ctx context.Context, record *campaignv1.Record) error {
	header, err := c.checkHeader(record)
	if err != nil {
		return err
	}
	switch {
	case record.GetBody() != "":
		err = c.checkBody(ctx, header, record)
	case header.GetVisibility() == campaignv1.Visibility_VISIBILITY_PUBLIC:
		err = c.tampered(Changed, "it is public, but its body is missing")
	default:
		c.hidden[header.GetSequence()] = true
		c.report.Hidden++
	}
	if err != nil {
		return err
	}
	c.report.Entries = header.GetSequence()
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
	case c.hidden[revealed]:
		return &TamperedError{revealed, Changed, fmt.Sprintf("entry %d revealed it, but its body is missing", header.GetSequence())}
	}
	parts, err := c.checkParts(record, body)
	if err != nil {
		return err
	}
	if body.GetAction() == nil && body.GetResult() == nil {
		c.learnChange(body.GetChange(), parts)
		if body.GetChange().GetSecretRetired() != nil {
			c.report.Retired = append(c.report.Retired, header.GetSequence())
		}
		return nil
	}
	if err := c.checkDice(body); err != nil {
		return err
	}
	if body.GetAction().GetTable() != nil {
		return c.checkPlain(body)
	}
	rules := c.replayer.rules[body.GetPackDigest()]
	if rules == nil {
		return c.tampered(Changed, "the rules that it used are missing or altered")
	}
	logged, complete, err := c.rebuild(header, body, parts)
	if err != nil {
		return err
	}
	if !complete {
		c.report.Partial++
		return nil
	}
	c.report.Replayed++
	if detail := c.replayer.replay(ctx, logged, rules, header.GetFormat()); detail != "" {
		c.report.Differences = append(c.report.Differences, Difference{Sequence: header.GetSequence(), Detail: detail})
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

func (c *checker) checkDice(body *campaignv1.Entry) error {
	roll := games.Report(body.GetResult()).GetRoll()
	switch {
	case roll == nil:
		return nil
	case body.GetTableDice() != (roll.GetSource() == commonv1.Source_SOURCE_TABLE):
		return c.tampered(Changed, "its mark for table dice is at odds with its roll")
	case body.GetTableDice():
		c.report.TableDice++
		return nil
	case roll.GetSeed() != chain.Seed(body):
		return c.tampered(Changed, "its seed is not its secret and its nonce")
	}
	stream := dice.NewStream(chain.Seed(body))
	for i, die := range roll.GetDice() {
		if die.GetSides() < 1 || die.GetSides() > dice.MaxSides {
			return c.tampered(Changed, "its die %d has %d sides", i+1, die.GetSides())
		}
		if face := stream.Face(int(die.GetSides())); face != int(die.GetFace()) {
			return c.tampered(Changed, "its die %d shows %d, but its seed gives %d", i+1, die.GetFace(), face)
		}
	}
	c.report.Rolls++
	return nil
}
