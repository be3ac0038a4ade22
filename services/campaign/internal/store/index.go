package store

import (
	"context"
	"iter"
	"maps"
	"slices"
	"strings"
)

// An entry's row holds its tags, which costs a write nothing more. Once a block of entries is
// complete, one bitmap for each of its tags goes into block_tags. Database indexes would
// change a page for every tag of every entry, and could not intersect two common tags cheaply.

// BlockSize is the number of entries in a block. Block 0 holds the entries from 1 to BlockSize.
const BlockSize = 256

// indexedTag has a row for every block whose bitmaps are stored.
const indexedTag = "*"

// BlockOf returns the block that holds an entry, and the entry's place in it.
func BlockOf(sequence int32) (block int32, place int) {
	return (sequence - 1) / BlockSize, int((sequence - 1) % BlockSize)
}

// bitmap is a set of the entries of one block.
type bitmap [BlockSize / 8]byte

func (b bitmap) has(place int) bool { return b[place/8]&(1<<(place%8)) != 0 }

func (b bitmap) with(place int) bitmap {
	b[place/8] |= 1 << (place % 8)
	return b
}

func (b bitmap) union(other bitmap) bitmap {
	for i := range b {
		b[i] |= other[i]
	}
	return b
}

func (b bitmap) intersection(other bitmap) bitmap {
	for i := range b {
		b[i] &= other[i]
	}
	return b
}

// blockTags holds the tags of each entry of a block, separated by spaces. The slice ends where the log does.
type blockTags []string

func (s *Store) readTags(ctx context.Context, campaignID string, block int32) (blockTags, error) {
	return all(ctx, s, scanValue[string],
		`SELECT tags FROM entries WHERE campaign_id = $1 AND sequence > $2 AND sequence <= $3 ORDER BY sequence`,
		campaignID, block*BlockSize, (block+1)*BlockSize)
}

func (t blockTags) bitmaps() map[string]bitmap {
	byTag := map[string]bitmap{}
	for place, tags := range t {
		for tag := range strings.FieldsSeq(tags) {
			byTag[tag] = byTag[tag].with(place)
		}
	}
	return byTag
}

// saveBitmaps stores the bitmaps of a complete block. It may fail, since [Store.Find] reads the tags of a block that has none.
func (s *Store) saveBitmaps(ctx context.Context, campaignID string, block int32, tags blockTags) {
	if len(tags) < BlockSize || slices.Contains(tags, "") {
		return
	}
	byTag := tags.bitmaps()
	byTag[indexedTag] = bitmap{}
	w := &write{}
	for _, tag := range slices.Sorted(maps.Keys(byTag)) { // With one order, two replicas never wait for each other.
		entries := byTag[tag]
		w.add(`INSERT INTO block_tags (campaign_id, tag, block, entries) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
			campaignID, tag, block, entries[:])
	}
	_ = s.writes.do(ctx, w, 0)
}

// indexIfComplete stores the bitmaps of the block that an entry, which is in the log, has completed.
func (s *Store) indexIfComplete(ctx context.Context, c *Change) {
	block, place := BlockOf(c.Sequence)
	if place < BlockSize-1 {
		return
	}
	if tags, err := s.readTags(ctx, c.CampaignID, block); err == nil {
		s.saveBitmaps(ctx, c.CampaignID, block, tags)
	}
}

// Words returns what [Store.SaveWords] stored, or [ErrNotFound].
func (s *Store) Words(ctx context.Context, campaignID, readerID string, block int32) ([]byte, error) {
	return one(ctx, s, scanValue[[]byte],
		`SELECT words FROM block_words WHERE campaign_id = $1 AND block = $2 AND reader_id = $3`, campaignID, block, readerID)
}

// SaveWords keeps what one member's searches have worked out about a block.
func (s *Store) SaveWords(ctx context.Context, campaignID, readerID string, block int32, words []byte) error {
	w := &write{}
	w.add(`INSERT INTO block_words (campaign_id, block, reader_id, words) VALUES ($1, $2, $3, $4)
		ON CONFLICT (campaign_id, block, reader_id) DO UPDATE SET words = excluded.words`, campaignID, block, readerID, words)
	return s.writes.do(ctx, w, len(words))
}

// span is the blocks from first to last.
type span struct{ first, last int32 }

func (s span) length() int32 { return s.last - s.first + 1 }

// cut takes up to length blocks off one end.
func (s span) cut(length int32, fromEnd bool) (taken, rest span) {
	length = min(length, s.length())
	if fromEnd {
		return span{s.last - length + 1, s.last}, span{s.first, s.last - length}
	}
	return span{s.first, s.first + length - 1}, span{s.first + length, s.last}
}

// inOrder yields the blocks of a map, rising or falling.
func inOrder(blocks map[int32]bitmap, falling bool) iter.Seq[int32] {
	sorted := slices.Sorted(maps.Keys(blocks))
	if falling {
		slices.Reverse(sorted)
	}
	return slices.Values(sorted)
}
