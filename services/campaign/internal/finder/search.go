package finder

import (
	"context"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// One page of a search ends at the first of these bounds. Only the entries that the reader
// may read count toward them, so where a page ends tells nothing of the others.
const (
	mostCompared = 32_768 // entries
	mostWorded   = 2048   // entries whose words no earlier search had kept
	longestWork  = time.Second
)

// search is one page of a search. It compares the query with each summary as the reader sees it,
// so it cannot find anything that they could not read.
type search struct {
	*Service

	caller   *rights.Caller
	query    []string
	wanted   int
	deadline time.Time

	compared, worded int
	found            []int32
	stoppedAt        int32
}

func (s *Service) search(
	ctx context.Context, caller *rights.Caller, filter store.Filter, query string, wanted int,
) (sequences []int32, stoppedAt int32, err error) {
	page := &search{Service: s, caller: caller, query: wordsOf(query), wanted: wanted, deadline: time.Now().Add(longestWork)}
	if len(page.query) == 0 {
		return nil, 0, fault.Invalid("query", "list.no_words")
	}
	stoppedAt, err = s.Store.Find(ctx, filter, func(candidates []int32) (bool, error) { return page.visit(ctx, candidates) })
	return page.found, max(stoppedAt, page.stoppedAt), err
}

// visit searches some entries of one block, and tells whether the page has room and time for more.
func (s *search) visit(ctx context.Context, candidates []int32) (bool, error) {
	block, _ := store.BlockOf(candidates[0])
	words, err := s.loadWords(ctx, s.caller, block)
	if err != nil {
		return false, err
	}
	defer s.saveWords(ctx, s.caller, words)
	for run := range slices.Chunk(candidates, longestRun) {
		if err := s.addWords(ctx, words, run); err != nil {
			return false, err
		}
		for _, sequence := range run {
			if s.matches(words.of(sequence)) {
				s.found = append(s.found, sequence)
			}
		}
		s.compared += len(run)
		if len(s.found) >= s.wanted {
			return false, nil
		}
		if s.compared >= mostCompared || s.worded >= mostWorded || time.Now().After(s.deadline) {
			s.stoppedAt = run[len(run)-1]
			return false, nil
		}
	}
	return true, nil
}

func (s *search) matches(words string) bool {
	return !slices.ContainsFunc(s.query, func(word string) bool { return !strings.Contains(words, word) })
}

// addWords works out the words of those entries that have none yet.
func (s *search) addWords(ctx context.Context, words *blockWords, sequences []int32) error {
	missing := slices.DeleteFunc(slices.Clone(sequences), func(sequence int32) bool { return words.of(sequence) != "" })
	for entry, err := range s.read(ctx, s.caller.Campaign.GetId(), missing) {
		if err != nil {
			return err
		}
		line, complete, err := s.wordsOfEntry(ctx, entry)
		if err != nil {
			return err
		}
		words.set(entry.Sequence, line, complete)
		s.worded++
	}
	return nil
}

// wordsOfEntry returns the words of an entry's summary in both languages. They are not complete if its game's texts cannot be had.
func (s *search) wordsOfEntry(ctx context.Context, entry *journal.Entry) (line string, complete bool, err error) {
	var words []string
	complete = true
	for _, lang := range [...]texts.Language{texts.English, texts.French} {
		reader := *s.caller
		reader.Language = lang
		shown, err := s.View.Unfilled(ctx, &reader, entry)
		if err != nil || shown.GetHidden() {
			return "", true, err
		}
		words = append(words, wordsOf(shown.GetSummary())...)
		if result := shown.GetResult(); result.GetTable() == nil && games.Report(result) != nil {
			complete = complete && shown.GetLanguage() == lang.String()
		}
	}
	slices.Sort(words)
	return strings.Join(slices.Compact(words), " "), complete, nil
}

// ligatures spells out the letters that few keyboards have.
var ligatures = strings.NewReplacer("œ", "oe", "æ", "ae", "ß", "ss")

// wordsOf splits a text at its spaces and punctuation, and folds away case and accents.
func wordsOf(text string) []string {
	var words []string
	separates := func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M, unicode.So, unicode.Cf) }
	for word := range strings.FieldsFuncSeq(text, separates) {
		if folded := spelling.Fold(word); folded != "" {
			words = append(words, ligatures.Replace(folded))
		}
	}
	return words
}
