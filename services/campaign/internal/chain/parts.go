package chain

import (
	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/checksum"
)

// SealPart writes down the content of a part, with a salt of its own.
func SealPart(content *campaignv1.EntryPart, reader string) (*campaignv1.Part, error) {
	text, err := encode(content)
	return &campaignv1.Part{Salt: Random(16), Text: text, Reader: reader}, err
}

// PartHash binds a body to a part without giving the part away.
func PartHash(part *campaignv1.Part) string { return checksum.Of(part.GetSalt(), ":", part.GetText()) }

// Parts reads the content of a record's parts.
func Parts(record *campaignv1.Record) ([]*campaignv1.EntryPart, error) {
	contents := make([]*campaignv1.EntryPart, len(record.GetParts()))
	for i, part := range record.GetParts() {
		contents[i] = &campaignv1.EntryPart{}
		if err := Decode(part.GetText(), contents[i]); err != nil {
			return nil, err
		}
	}
	return contents, nil
}

// Size returns the bytes of a record's body and parts, which [MaxBodyBytes] bounds.
func Size(record *campaignv1.Record) int {
	size := len(record.GetBody())
	for _, part := range record.GetParts() {
		size += len(part.GetText())
	}
	return size
}
