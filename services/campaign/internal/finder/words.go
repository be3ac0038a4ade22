package finder

import (
	"bytes"
	"compress/flate"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

const (
	// fewestAdded is the fewest new entries that are worth a write.
	fewestAdded = 25
	// largestWords bounds what one member's searches store for a block, in compressed bytes.
	largestWords = 64 << 10
)

// blockWords holds the words of the entries of one block, as one member sees them. A search works
// them out and keeps them for the next, so that writing an entry costs nothing for searching.
type blockWords struct {
	block      int32
	lines      [store.BlockSize]string // empty until worked out
	added      int
	incomplete bool
}

func (w *blockWords) of(sequence int32) string {
	_, place := store.BlockOf(sequence)
	return w.lines[place]
}

func (w *blockWords) set(sequence int32, line string, complete bool) {
	_, place := store.BlockOf(sequence)
	w.lines[place] = line
	w.added++
	w.incomplete = w.incomplete || !complete
}

func (s *Service) loadWords(ctx context.Context, caller *rights.Caller, block int32) (*blockWords, error) {
	words := &blockWords{block: block}
	data, err := s.Store.Words(ctx, caller.Campaign.GetId(), caller.Member.GetId(), block)
	if errors.Is(err, store.ErrNotFound) {
		return words, nil
	}
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(flate.NewReader(bytes.NewReader(data)))
	copy(words.lines[:], strings.Split(string(text), "\n"))
	return words, err
}

// saveWords ignores failures, such as a full disk: the next search only works the words out again.
func (s *Service) saveWords(ctx context.Context, caller *rights.Caller, words *blockWords) {
	if words.added < fewestAdded || words.incomplete {
		return
	}
	var data bytes.Buffer
	compressor, _ := flate.NewWriter(&data, flate.BestSpeed) // Only a wrong level fails.
	_, err := io.WriteString(compressor, strings.Join(words.lines[:], "\n"))
	if errors.Join(err, compressor.Close()) == nil && data.Len() <= largestWords {
		_ = s.Store.SaveWords(ctx, caller.Campaign.GetId(), caller.Member.GetId(), words.block, data.Bytes())
	}
}
