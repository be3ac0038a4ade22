// Package verify checks a campaign's export, with no server and no trust in one.
//
// What no release could have written is tampering. What rests on a game's rules or wording, which a
// release may have changed, is a difference. What only a hidden entry could explain is taken as explained.
package verify

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"google.golang.org/grpc"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
)

// Report is what an export turned out to hold, up to the first tampering.
type Report struct {
	Manifest *campaignv1.Manifest
	Entries  int32
	Hidden   int // entries of which only the header could be checked
	Rolls    int // entries whose dice follow from their secret
	// TableDice counts the entries whose dice nothing can prove.
	TableDice int
	Replayed  int
	// Partial counts the rulings that could not be replayed, since the export lacks a part or a sheet that its reader may not read.
	Partial int
	// Retired lists the entries by which the server used a secret up without rolling.
	Retired []int32
	// Unseen counts the times that a sheet went on from a version which only a hidden entry or part explains.
	Unseen int
	// UndoneRolls lists the entries that rolled dice and that the GM undid, and UndoneHidden the hidden entries that they undid.
	UndoneRolls, UndoneHidden []int32
	// OperatorRules lists the entries from which a game used a pack that is none of a release, and not as the GM chose it.
	OperatorRules []int32
	// Differences are the rulings that this release does not repeat. They are not tampering.
	Differences []Difference
	// HeadAt is the entry that has the header which the caller saw earlier.
	HeadAt int32
}

// Difference is one entry whose replay did not give its logged outcome.
type Difference struct {
	Sequence int32
	Detail   string
}

// Fate is what happened to an entry.
type Fate string

// The fates.
const (
	Changed Fate = "changed"
	Dropped Fate = "dropped"
	Moved   Fate = "moved"
	Added   Fate = "added"
)

// TamperedError names the first entry that is not as it was written.
type TamperedError struct {
	Sequence int32
	Fate     Fate
	Detail   string
}

func (e *TamperedError) Error() string {
	return fmt.Sprintf("entry %d was %s: %s", e.Sequence, e.Fate, e.Detail)
}

// ErrHeadMissing is the only sign of a log that was sealed anew from some entry on.
var ErrHeadMissing = errors.New("no entry has the header that you saw: " +
	"the log was rewritten or cut short, or this export is older than that header")

// maxHeldBytes bounds what the present sheets and all the rules of an export take together.
const maxHeldBytes = 64 << 20

var errTooLarge = fmt.Errorf("this export has more than %d MiB of sheets and rules, which is all that can be traced", maxHeldBytes>>20)

// Export checks an export, and replays its rulings on the rule services that
// answer on rules. head is the hash of a header seen earlier, or empty.
func Export(ctx context.Context, export io.Reader, head string, rules grpc.ClientConnInterface) (*Report, error) {
	history, err := releases()
	if err != nil {
		return nil, err
	}
	file := &source{Reader: export}
	// Shells and editors add a byte-order mark, or turn the file into UTF-16.
	text := transform.NewReader(file, unicode.BOMOverride(transform.Nop))
	c := &checker{
		lines: newLineReader(text), head: head, client: games.NewClient(rules), releases: history,
		rules: map[string]*usedRules{}, choices: map[commonv1.Game]choice{}, members: map[string]*campaignv1.Member{},
		sheets: map[string]*trace{}, requests: map[int32]*request{},
	}
	err = c.run(ctx)
	return &c.report, cmp.Or(file.failure, err)
}

// source remembers a failure to read, which is no sign of tampering.
type source struct {
	io.Reader

	failure error
}

func (s *source) Read(into []byte) (int, error) {
	n, err := s.Reader.Read(into)
	if err != nil && !errors.Is(err, io.EOF) {
		s.failure = err
	}
	return n, err
}

// checker reads an export once, and keeps of each entry only what a later one can refer to.
type checker struct {
	lines    *lineReader
	head     string
	client   *games.Client
	releases *history
	report   Report

	// The chain.
	lastHash, nextCommitment string
	format                   int32
	log                      []note // by sequence, from 1

	// The campaign, as the entries so far leave it.
	members                map[string]*campaignv1.Member
	tableDiceAllowed       bool
	choices                map[commonv1.Game]choice
	sessions, sessionStart int32
	sheets                 map[string]*trace
	requests               map[int32]*request

	rules  map[string]*usedRules // by digest
	unseen int32                 // entries so far that may have changed a sheet without saying which
	held   int                   // bytes of sheets, rules and members, as protobuf
}

func (c *checker) next() (*campaignv1.ExportEntriesResponse, json.RawMessage, error) {
	text, err := c.lines.next()
	if err != nil {
		return nil, nil, err
	}
	line := &campaignv1.ExportEntriesResponse{}
	return line, text, chain.Decode(string(text), line)
}

func (c *checker) run(ctx context.Context) error {
	if err := c.readManifest(); err != nil {
		return err
	}
	for ctx.Err() == nil {
		line, text, err := c.next()
		switch {
		case errors.Is(err, io.EOF):
			return c.checkEnd()
		case errors.Is(err, io.ErrUnexpectedEOF):
			return c.tampered(Dropped, "the file ends in the middle of a line")
		case err != nil:
			return c.tampered(Changed, "its line cannot be read (%v)", err)
		case line.GetRecord() != nil:
			err = c.checkRecord(ctx, line.GetRecord())
		case bytes.HasPrefix(text, []byte(`{"error"`)):
			return c.tampered(Dropped, "the export failed before it, so fetch it again")
		case line.GetRules() != nil:
			c.learnRules(line.GetRules(), text)
		case line.GetSheet() != nil:
			err = c.traceGivenSheet(line.GetSheet())
		}
		if err != nil {
			return err
		}
		if c.held > maxHeldBytes {
			return errTooLarge
		}
	}
	return ctx.Err()
}

// readManifest has an error of its own for each file that people save by mistake: an empty one, or the server's refusal.
func (c *checker) readManifest() error {
	const notAnExport = "this is not a campaign's export"
	line, text, err := c.next()
	var refusal struct{ Message string }
	c.report.Manifest = line.GetManifest()
	switch {
	case errors.Is(err, io.EOF):
		return errors.New(notAnExport + ": it is empty")
	case err != nil:
		return fmt.Errorf("%s: its first line cannot be read (%w)", notAnExport, err)
	case c.report.Manifest != nil:
	case json.Unmarshal(text, &refusal) == nil && refusal.Message != "":
		return fmt.Errorf("%s, but the server's refusal to give one: %q", notAnExport, refusal.Message)
	default:
		return errors.New(notAnExport + ": its first line is not a manifest")
	}
	if format := c.report.Manifest.GetFormat(); format < 1 || format > chain.Format {
		return fmt.Errorf("this export is of format %d, and this release reads formats up to %d", format, chain.Format)
	}
	return nil
}

func (c *checker) checkEnd() error {
	announced := c.report.Manifest.GetHead()
	switch entries := c.report.Entries; {
	case entries < announced.GetSequence() || entries == 0:
		return c.tampered(Dropped, "the file ends before it, though the manifest counts %d entries", announced.GetSequence())
	case entries > announced.GetSequence():
		return &TamperedError{announced.GetSequence() + 1, Added, "the manifest ends the log before it"}
	case c.lastHash != announced.GetHash():
		return &TamperedError{entries, Changed, "its header is not the one that the manifest ends on"}
	case c.head != "" && c.report.HeadAt == 0:
		return ErrHeadMissing
	}
	return nil
}

// tampered returns an error for the entry that is being read, or that should be.
func (c *checker) tampered(fate Fate, format string, args ...any) error {
	return &TamperedError{Sequence: c.report.Entries + 1, Fate: fate, Detail: fmt.Sprintf(format, args...)}
}

// maxDetailRunes keeps a report small, whatever texts the export holds.
const maxDetailRunes = 400

// differs notes a difference in the entry that is being read, unless it has one already.
func (c *checker) differs(format string, args ...any) {
	sequence := c.report.Entries + 1
	if noted := c.report.Differences; len(noted) == 0 || noted[len(noted)-1].Sequence != sequence {
		detail := fmt.Sprintf("%.*s", maxDetailRunes, fmt.Sprintf(format, args...))
		c.report.Differences = append(c.report.Differences, Difference{Sequence: sequence, Detail: detail})
	}
}
