// Package verify checks a campaign's export, with no server and no trust in one.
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
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/links"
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

// Export checks an export, and replays its rulings on the rule services that
// answer on rules. head is the hash of a header seen earlier, or empty.
func Export(ctx context.Context, export io.Reader, head string, rules grpc.ClientConnInterface) (*Report, error) {
	file := &source{Reader: export}
	// Shells and editors add a byte-order mark, or turn the file into UTF-16.
	text := transform.NewReader(file, unicode.BOMOverride(transform.Nop))
	c := &checker{
		lines: newLineReader(text), head: head, hidden: map[int32]bool{}, sheets: links.Sheets{},
		replayer: replayer{client: games.NewClient(rules), rules: map[string]*replayRules{}},
	}
	err := c.run(ctx)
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

type checker struct {
	lines    *lineReader
	head     string
	replayer replayer
	report   Report

	lastHash, nextCommitment string
	hidden                   map[int32]bool
	sessions                 int32
	sheets                   links.Sheets // the latest known version of each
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
			c.replayer.learn(line.GetRules(), text)
		case line.GetSheet() != nil:
			c.learnSheet(line.GetSheet())
		}
		if err != nil {
			return err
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
