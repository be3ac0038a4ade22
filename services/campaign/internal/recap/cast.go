package recap

import (
	"context"
	"errors"
	"slices"

	"google.golang.org/grpc/codes"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/links"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// largestCast bounds the sheets whose state one part tells, since each takes a call to its game.
const largestCast = 200

// addToCast notes the characters of an entry, in the order in which they first appear.
func (p *part) addToCast(entry *campaignv1.Entry) {
	for _, use := range entry.GetSheets() {
		known := slices.IndexFunc(p.cast, func(other *campaignv1.SheetUse) bool { return other.GetSheetId() == use.GetSheetId() })
		if known >= 0 {
			p.cast[known] = use
		} else if len(p.cast) < largestCast {
			p.cast = append(p.cast, use)
		}
	}
}

// writeCast tells the state in which the part leaves each character whose sheet the reader may read.
func (p *part) writeCast(ctx context.Context, isLast bool) error {
	var states []string
	for _, use := range p.cast {
		state, err := p.stateOf(ctx, use)
		if err != nil {
			return err
		}
		if state != "" {
			states = append(states, state)
		}
	}
	if len(states) > 0 && isLast {
		p.paragraph("## " + p.word(explain.Say("recap.ending")))
	} else if len(states) > 0 {
		p.paragraph("## " + p.word(explain.Say("recap.so_far")))
	}
	for _, state := range states {
		p.item(escape(state))
	}
	return nil
}

// stateOf sums a sheet up as it stood after the last entry that was read, or as it was last used if it was deleted by then.
// It returns "" if the reader may not read that version, or its game no longer accepts it.
func (p *part) stateOf(ctx context.Context, use *campaignv1.SheetUse) (string, error) {
	campaignID := p.reader.Campaign.GetId()
	sheet, err := p.Store.SheetBefore(ctx, campaignID, use.GetSheetId(), p.last+1)
	if errors.Is(err, store.ErrNotFound) {
		sheet, _, err = p.Store.ReplacedSheet(ctx, campaignID, use.GetSheetId(), use.GetVersion())
	}
	switch {
	case errors.Is(err, store.ErrNotFound): // The first release kept no deleted sheet.
		return "", nil
	case err != nil:
		return "", err
	case contract.Of(links.Value(sheet)).Members != nil: // A combat is no character.
		return "", nil
	}
	summary, err := p.Sheets.Summary(ctx, p.reader, sheet.GetId(), sheet.GetVersion())
	refusals := []codes.Code{codes.NotFound, codes.InvalidArgument, codes.FailedPrecondition}
	if err != nil && slices.Contains(refusals, statuses.From(err, p.Texts, p.reader.Language).Code()) {
		return "", nil
	}
	return summary, err
}
