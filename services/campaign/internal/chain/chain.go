// Package chain is the stored format of an entry: how it is sealed, and how it
// is read back. docs/verifying.md defines each version of the format, which then never changes.
package chain

import (
	"bytes"
	"crypto/rand"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"time"

	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/checksum"
)

// Format is the version of the format in which entries are written. Those of format 1 have no parts, and hold their sheets in full.
const Format = 2

// MaxBodyBytes is the most that an entry's body and parts hold.
const MaxBodyBytes = 2 << 20

// Random returns size random bytes, in lower-case hex.
func Random(size int) string {
	bits := make([]byte, size)
	rand.Read(bits)
	return hex.EncodeToString(bits)
}

// NewID returns the id of a new campaign, member or sheet.
func NewID() string { return Random(12) }

// NewSecret draws the secret of one entry.
func NewSecret() string { return Random(32) }

// Hash returns the SHA-256 of a text, in lower-case hex. A secret's hash is its commitment.
func Hash(text string) string { return checksum.Of(text) }

// BodyHash binds a header to a body without giving the body away.
func BodyHash(record *campaignv1.Record) string {
	return checksum.Of(record.GetSalt(), ":", record.GetBody())
}

// Seed returns the dice seed of an entry.
func Seed(body *campaignv1.Entry) string { return body.GetSecret() + ":" + body.GetNonce() }

// Link is an entry's place in a chain.
type Link struct {
	CampaignID   string
	Sequence     int32
	Visibility   campaignv1.Visibility
	PreviousHash string
	NextSecret   string
}

// Seal writes down a body, which holds its secret, and the header that vouches for it.
func Seal(link Link, body *campaignv1.Entry) (*campaignv1.Record, *campaignv1.Header, error) {
	text, err := encode(body)
	if err != nil {
		return nil, nil, err
	}
	record := &campaignv1.Record{Salt: Random(16), Body: text}
	header := &campaignv1.Header{
		Format: Format, CampaignId: link.CampaignID, Sequence: link.Sequence,
		CreateTime: timestamppb.New(time.Now().Truncate(time.Millisecond)),
		Visibility: link.Visibility, PreviousHash: link.PreviousHash,
		Commitment: Hash(body.GetSecret()), NextCommitment: Hash(link.NextSecret), BodyHash: BodyHash(record),
	}
	record.Header, err = encode(header)
	record.Hash = Hash(record.GetHeader())
	return record, header, err
}

// Header reads a record's header.
func Header(record *campaignv1.Record) (*campaignv1.Header, error) {
	header := &campaignv1.Header{}
	return header, Decode(record.GetHeader(), header)
}

// Body reads a record's body.
func Body(record *campaignv1.Record) (*campaignv1.Entry, error) {
	body := &campaignv1.Entry{}
	return body, Decode(record.GetBody(), body)
}

// Decode reads stored JSON. It skips the fields that a later release has added.
func Decode(text string, into proto.Message) error {
	if err := (protojson.UnmarshalOptions{DiscardUnknown: true}).Unmarshal([]byte(text), into); err != nil {
		return fmt.Errorf("read %s: %w", into.ProtoReflect().Descriptor().Name(), err)
	}
	return nil
}

// encode compacts the JSON, because protojson adds spaces at random.
func encode(message proto.Message) (string, error) {
	text, err := protojson.Marshal(message)
	if err != nil {
		return "", err
	}
	var compact bytes.Buffer
	err = json.Compact(&compact, text)
	return compact.String(), err
}
