package store

import (
	"context"
	"slices"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

// batchBytes is how much a batch holds before it commits by itself.
const batchBytes = 4 << 20

// Batch holds back the changes that one goroutine appends to one campaign, so that they share
// a commit. It holds no lock of the database meanwhile.
//
// Reads that are made with its context see those changes. The reads that every action makes add
// them to their results. Any other read commits them first, so a new query is never stale.
type Batch struct {
	store   *Store
	pending heldChanges
	write   *write
	bytes   int
	stored  int
	err     error // of the commit that failed; nothing is stored after it
}

type batchKey struct{}

// Begin starts a batch, which the calls that are made with the returned context join.
func (s *Store) Begin(ctx context.Context) (context.Context, *Batch) {
	b := &Batch{store: s}
	return context.WithValue(ctx, batchKey{}, b), b
}

// InBatch tells whether ctx belongs to a batch.
func InBatch(ctx context.Context) bool { return batchOf(ctx) != nil }

func batchOf(ctx context.Context) *Batch {
	b, _ := ctx.Value(batchKey{}).(*Batch)
	return b
}

// Appended counts the changes that were appended.
func (b *Batch) Appended() int { return b.stored + len(b.pending) }

// Stored counts those of them that are committed.
func (b *Batch) Stored() int { return b.stored }

// Commit stores the changes that are held back, all or none. Once it has failed, it always returns that error.
func (b *Batch) Commit(ctx context.Context) error {
	if b.err != nil || len(b.pending) == 0 {
		return b.err
	}
	b.err = b.store.commit(outsideBatch(ctx), b.write, b.bytes, b.pending...)
	if b.err == nil {
		*b = Batch{store: b.store, stored: b.Appended()}
	}
	return b.err
}

func (b *Batch) add(ctx context.Context, c *Change, w *write, bytes int) error {
	if b.err != nil {
		return b.err
	}
	if b.write == nil {
		b.write = w
	} else {
		b.write.extend(w)
	}
	b.pending = append(b.pending, c)
	b.bytes += bytes
	if b.bytes >= batchBytes || len(c.Links) > 0 { // Reads cannot add new links to their results.
		return b.Commit(ctx)
	}
	return nil
}

// extend adds the write of the next entry. That entry needs no check of the hash
// before it, and PostgreSQL could make none, since one statement adds them both.
func (w *write) extend(next *write) {
	for _, entry := range next.entries {
		entry[len(entry)-1] = nil
		w.entries = append(w.entries, entry)
	}
	w.after = append(w.after, next.after...)
}

func outsideBatch(ctx context.Context) context.Context {
	if !InBatch(ctx) {
		return ctx
	}
	return context.WithValue(ctx, batchKey{}, (*Batch)(nil))
}

// heldBack returns the changes that a read must add to its result, and a context with which it does not commit them.
func heldBack(ctx context.Context) (context.Context, heldChanges) {
	if b := batchOf(ctx); b != nil {
		return outsideBatch(ctx), b.pending
	}
	return ctx, nil
}

// heldChanges are the changes of a batch that are not stored yet, in order.
type heldChanges []*Change

// applyTo moves a table's head past the changes, and counts them against its member's share.
func (changes heldChanges) applyTo(t *Table) {
	for _, c := range changes {
		if c.ChargedTo != "" { // A batch has one token, so this is its holder.
			t.Used.Entries++
			t.Used.Bytes += c.AddedBytes
		}
		t.Head = Head{
			Sequence: c.Sequence, Hash: c.Record.GetHash(), NextSecret: c.NextSecret, SecretIsFresh: true,
			LogBytes: c.LogBytes, PackDigest: c.PackDigest,
		}
	}
}

// latest returns a sheet as the changes leave it.
func (changes heldChanges) latest(sheet *campaignv1.Sheet) *campaignv1.Sheet {
	for _, c := range slices.Backward(changes) {
		for _, changed := range c.Sheets {
			if changed.GetId() == sheet.GetId() {
				return proto.CloneOf(changed)
			}
		}
	}
	return sheet
}

func (changes heldChanges) haveRules(digest string) bool {
	return slices.ContainsFunc(changes, func(c *Change) bool { return c.Rules != nil && c.Rules.GetDigest() == digest })
}

func (changes heldChanges) haveRequest(id string) bool {
	return id != "" && slices.ContainsFunc(changes, func(c *Change) bool { return c.Request.ID == id })
}

// query runs a query, after committing what a batch holds back.
func (s *Store) query(ctx context.Context, sql string, args []any, each func(scanner) error) error {
	if b := batchOf(ctx); b != nil {
		if err := b.Commit(ctx); err != nil {
			return err
		}
	}
	return s.engine.query(ctx, sql, args, each)
}
