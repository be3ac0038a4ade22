// Package journal is a campaign's log: it reads entries, and it is the only way to add one.
//
// Every change to a campaign is an entry. The other packages decide what a call
// changes, and return that as a [Draft]; [Log.Write] seals and stores it.
package journal

import (
	"context"
	"errors"
	"sync"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/limits"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/ruling"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// SequenceKey is the metadata by which an error names an entry.
const SequenceKey = "sequence"

// The visibilities of an entry.
const (
	Public  = campaignv1.Visibility_VISIBILITY_PUBLIC
	Private = campaignv1.Visibility_VISIBILITY_PRIVATE
	Blind   = campaignv1.Visibility_VISIBILITY_BLIND
)

// Log holds the logs of all the campaigns of a database.
type Log struct {
	Store  *store.Store
	Limits *limits.Limits
	// Appended is called after each new entry. It must not block.
	Appended func(campaignID string)

	locks campaignLocks
}

// Entry is a stored entry.
type Entry struct {
	*store.Entry

	Header *campaignv1.Header
	// Each of these decodes when it is first called, and then returns the same messages, which nobody may change.
	Body  func() (*campaignv1.Entry, error)
	Parts func() ([]*campaignv1.EntryPart, error)
	// Whole is the body with all that its parts hold of the action. It is not for any reader to see.
	Whole func() (*campaignv1.Entry, error)

	versions *versions // shared by the entries that were read together
}

// Audience returns who may now read the body.
func (e *Entry) Audience() rights.Audience {
	return rights.Audience{Everyone: e.Header.GetVisibility() == Public || e.RevealedBy != 0, MemberID: e.ReaderID}
}

// Entry reads the entry of the caller's campaign that a request names in field. It may be hidden from the caller.
func (l *Log) Entry(ctx context.Context, caller *rights.Caller, field string, sequence int32) (*Entry, error) {
	row, err := l.Store.Entry(ctx, caller.Campaign.GetId(), sequence)
	if errors.Is(err, store.ErrNotFound) {
		return nil, PastTheEnd(caller.Head, fault.NotFound, field, sequence)
	}
	if err != nil {
		return nil, err
	}
	return decode(row, newVersions())
}

// Entries reads the entries that follow a number: limit of them, or fewer if they are large or the log ends.
func (l *Log) Entries(ctx context.Context, campaignID string, after, limit int32) ([]*Entry, error) {
	rows, err := l.Store.Entries(ctx, campaignID, after, limit)
	if err != nil {
		return nil, err
	}
	entries := make([]*Entry, len(rows))
	known := newVersions()
	for i, row := range rows {
		entries[i], err = decode(row, known)
		if err != nil {
			return nil, err
		}
	}
	return entries, nil
}

func decode(row *store.Entry, known *versions) (*Entry, error) {
	header, err := chain.Header(row.Record)
	e := &Entry{Entry: row, Header: header, versions: known}
	e.Body = sync.OnceValues(func() (*campaignv1.Entry, error) { return chain.Body(row.Record) })
	e.Parts = sync.OnceValues(func() ([]*campaignv1.EntryPart, error) { return chain.Parts(row.Record) })
	e.Whole = sync.OnceValues(func() (*campaignv1.Entry, error) {
		body, bodyErr := e.Body()
		parts, partsErr := e.Parts()
		return ruling.Whole(body, parts), errors.Join(bodyErr, partsErr)
	})
	return e, err
}

// everyMember is the reader of a part that all may read.
const everyMember = "*"

// AudienceOf returns who may read a part, among those who may read its entry.
func AudienceOf(part *campaignv1.Part) rights.Audience {
	return rights.Audience{Everyone: part.GetReader() == everyMember, MemberID: part.GetReader()}
}

// PastTheEnd refuses the number of an entry that does not exist yet.
func PastTheEnd(head store.Head, reason fault.Reason, field string, sequence int32) error {
	return fault.At(reason, field, "entry.unknown", explain.Int("got", int(sequence)), explain.Int("last", int(head.Sequence)))
}

// PublicHead returns a head as members see it, with the commitment in place of the secret.
func PublicHead(head store.Head) *campaignv1.Head {
	return &campaignv1.Head{Sequence: head.Sequence, Hash: head.Hash, NextCommitment: chain.Hash(head.NextSecret)}
}
