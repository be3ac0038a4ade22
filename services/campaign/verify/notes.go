package verify

import (
	"crypto/sha256"

	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

// note is what later entries need to know of one entry. It holds fingerprints, so its size does not depend on the entry's.
type note struct {
	hidden, undoable, rolled, usedSheets bool

	followedBy, undoneBy int32
	result               fingerprint // of what a follow-up takes from it; zero if the export lacks that
	steps                []step
}

// step is an entry's change to one sheet.
type step struct {
	sheet  *trace
	before fingerprint // zero if the export lacks that version
}

// note returns nil unless an entry with this number has been read, or is being read.
func (c *checker) note(sequence int32) *note {
	if sequence < 1 || int(sequence) > len(c.log) {
		return nil
	}
	return &c.log[sequence-1]
}

// earlier returns the note of an entry to which the one that is being read refers.
func (c *checker) earlier(sequence int32) (*note, error) {
	if sequence < 1 || sequence > c.report.Entries {
		return nil, c.tampered(Changed, "it refers to entry %d, which is not before it", sequence)
	}
	return c.note(sequence), nil
}

// stands tells whether there is such an entry, and it has not been undone.
func (c *checker) stands(sequence int32) bool { return sequence != 0 && c.note(sequence).undoneBy == 0 }

type fingerprint [sha256.Size]byte

func (f fingerprint) isKnown() bool { return f != fingerprint{} }

// contradicts is false unless both are known.
func (f fingerprint) contradicts(other fingerprint) bool {
	return f.isKnown() && other.isKnown() && f != other
}

func fingerprintOf(message proto.Message) fingerprint {
	bytes, _ := proto.MarshalOptions{Deterministic: true}.Marshal(message) // It came from valid JSON.
	return sha256.Sum256(bytes)
}

// contentOf stands for what an undo puts back of a sheet. It is zero for nil.
func contentOf(sheet *campaignv1.Sheet) fingerprint {
	if sheet == nil {
		return fingerprint{}
	}
	return fingerprintOf(&campaignv1.Sheet{
		Name: sheet.GetName(), OwnerId: sheet.GetOwnerId(), Shared: sheet.GetShared(), State: sheet.GetState(),
	})
}
