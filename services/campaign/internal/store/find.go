package store

import (
	"context"
	"maps"
	"slices"
)

const (
	// spanGrowth is how much longer each span of blocks is than the one before, so that a page
	// of common entries reads few blocks, and a page of rare ones takes few queries.
	spanGrowth = 4
	// mostRetagged bounds the blocks of the first release's entries that one call of Find decodes.
	mostRetagged = 8
)

// Filter selects some entries of a log.
type Filter struct {
	CampaignID  string
	Head        int32 // the last entry of the log
	First, Last int32 // the range of entries, within the log
	NewestFirst bool
	// Groups are alternatives: an entry must have one tag of every group. The rarest should come first.
	Groups [][]string
	// Readers, unless it is nil, keeps only the entries that have one of these tags or were revealed.
	Readers []string
	// Tags works out the tags of an entry that was stored without.
	Tags func(*Entry) (string, error)
}

// Find calls visit with the entries that match in each block, in order, until it returns false.
// If Find itself stops early, it returns the last entry that it looked at, and otherwise 0.
// Where it stops never depends on what the entries hold.
func (s *Store) Find(ctx context.Context, filter Filter, visit func(sequences []int32) (bool, error)) (stoppedAt int32, err error) {
	if filter.First > filter.Last {
		return 0, nil
	}
	f := &finding{Store: s, Filter: filter}
	var rest span
	rest.first, _ = BlockOf(f.First)
	rest.last, _ = BlockOf(f.Last)
	for length := int32(1); rest.length() > 0; {
		if err := ctx.Err(); err != nil {
			return 0, err
		}
		taken, after := f.next(rest, length)
		matches, ok, err := f.match(ctx, taken)
		if err != nil {
			return 0, err
		}
		if !ok {
			length = taken.length() / 2
			continue
		}
		for block := range inOrder(matches, f.NewestFirst) {
			if sequences := f.sequences(block, matches[block]); len(sequences) > 0 {
				if more, err := visit(sequences); !more || err != nil {
					return 0, err
				}
			}
		}
		rest = after
		length = taken.length() * spanGrowth
		if f.retagged == mostRetagged && rest.length() > 0 {
			return f.farEnd(taken), nil
		}
	}
	return 0, nil
}

// finding is one call of [Store.Find].
type finding struct {
	*Store
	Filter

	retagged int // blocks
}

// next cuts the next span off the rest. The block of the head goes alone, since it seldom has bitmaps.
func (f *finding) next(rest span, length int32) (taken, after span) {
	if head, _ := BlockOf(f.Head); rest.last == head && rest.length() > 1 {
		length = min(length, rest.length()-1)
		if f.NewestFirst {
			length = 1
		}
	}
	return rest.cut(length, f.NewestFirst)
}

func (f *finding) farEnd(blocks span) int32 {
	if f.NewestFirst {
		return blocks.first*BlockSize + 1
	}
	return (blocks.last + 1) * BlockSize
}

// tagReader adds to found the entries of some blocks that have a tag.
type tagReader func(ctx context.Context, tag string, blocks span, found map[int32]bitmap) error

// match returns the entries that match, by block. It is not ok for a span of several blocks of which some have no bitmaps.
func (f *finding) match(ctx context.Context, blocks span) (matches map[int32]bitmap, ok bool, err error) {
	indexed, err := one(ctx, f.Store, scanValue[int32],
		`SELECT count(*) FROM block_tags WHERE campaign_id = $1 AND tag = $2 AND block >= $3 AND block <= $4`,
		f.CampaignID, indexedTag, blocks.first, blocks.last)
	if err != nil || indexed < blocks.length() && blocks.length() > 1 {
		return nil, false, err
	}
	read := tagReader(f.readBitmaps)
	if indexed == 0 {
		read, err = f.scan(ctx, blocks.first)
		if err != nil {
			return nil, false, err
		}
	}
	matches, err = f.intersect(ctx, blocks, read)
	return matches, true, err
}

func (f *finding) intersect(ctx context.Context, blocks span, read tagReader) (map[int32]bitmap, error) {
	var every bitmap
	for place := range BlockSize {
		every = every.with(place)
	}
	matches := map[int32]bitmap{}
	for block := blocks.first; block <= blocks.last; block++ {
		matches[block] = every
	}
	groups := f.Groups
	if f.Readers != nil {
		groups = append(slices.Clip(groups), f.Readers)
	}
	for i := 0; i < len(groups) && len(matches) > 0; i++ {
		left := slices.Collect(maps.Keys(matches))
		blocks = span{slices.Min(left), slices.Max(left)}
		found := map[int32]bitmap{}
		for _, tag := range groups[i] {
			if err := read(ctx, tag, blocks, found); err != nil {
				return nil, err
			}
		}
		if i == len(f.Groups) {
			if err := f.readRevealed(ctx, blocks, found); err != nil {
				return nil, err
			}
		}
		for block, entries := range matches {
			matches[block] = entries.intersection(found[block])
		}
		maps.DeleteFunc(matches, func(_ int32, entries bitmap) bool { return entries == bitmap{} })
	}
	return matches, nil
}

func (f *finding) readBitmaps(ctx context.Context, tag string, blocks span, found map[int32]bitmap) error {
	return f.query(ctx, `SELECT block, entries FROM block_tags WHERE campaign_id = $1 AND tag = $2 AND block >= $3 AND block <= $4`,
		[]any{f.CampaignID, asText(tag), blocks.first, blocks.last}, func(row scanner) error {
			var block int32
			var data []byte
			err := row.Scan(&block, &data)
			var entries bitmap
			copy(entries[:], data)
			found[block] = found[block].union(entries)
			return err
		})
}

func (f *finding) readRevealed(ctx context.Context, blocks span, found map[int32]bitmap) error {
	revealed, err := all(ctx, f.Store, scanValue[int32],
		`SELECT reveals FROM entries WHERE campaign_id = $1 AND reveals > $2 AND reveals <= $3`,
		f.CampaignID, blocks.first*BlockSize, (blocks.last+1)*BlockSize)
	for _, sequence := range revealed {
		block, place := BlockOf(sequence)
		found[block] = found[block].with(place)
	}
	return err
}

// scan reads the tags of a block that has no bitmaps, and stores those if it is complete.
func (f *finding) scan(ctx context.Context, block int32) (tagReader, error) {
	tags, err := f.readTags(ctx, f.CampaignID, block)
	if err != nil {
		return nil, err
	}
	if err := f.retag(ctx, block, tags); err != nil {
		return nil, err
	}
	f.saveBitmaps(ctx, f.CampaignID, block, tags)
	byTag := tags.bitmaps()
	return func(_ context.Context, tag string, _ span, found map[int32]bitmap) error {
		found[block] = found[block].union(byTag[tag])
		return nil
	}, nil
}

// retag fills in the tags of the first release's entries, which all come before any later one.
func (f *finding) retag(ctx context.Context, block int32, tags blockTags) error {
	if slices.Contains(tags, "") {
		f.retagged++
	}
	for place := 0; place < len(tags) && tags[place] == ""; {
		entries, err := f.Entries(ctx, f.CampaignID, block*BlockSize+int32(place), int32(len(tags)-place))
		if err != nil || len(entries) == 0 {
			return err
		}
		for _, entry := range entries {
			if tags[place] == "" {
				tags[place], err = f.Tags(entry)
				if err != nil {
					return err
				}
			}
			place++
		}
	}
	return nil
}

// sequences lists the entries of a block that are in a set and in the range.
func (f *finding) sequences(block int32, entries bitmap) []int32 {
	var sequences []int32
	for sequence := max(block*BlockSize+1, f.First); sequence <= min((block+1)*BlockSize, f.Last); sequence++ {
		if _, place := BlockOf(sequence); entries.has(place) {
			sequences = append(sequences, sequence)
		}
	}
	if f.NewestFirst {
		slices.Reverse(sequences)
	}
	return sequences
}
