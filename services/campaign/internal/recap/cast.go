package recap

import (
	"context"
	"errors"
	"slices"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/links"
	"github.com/paravent-rpg/paravent/services/campaign/internal/store"
)

// largestCast bounds the characters whose state one part tells, since each takes a call to its game.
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

// writeCast tells the state in which the part leaves each character.
func (p *part) writeCast(ctx context.Context, isLast bool) error {
	var states []string
	for _, use := range p.cast {
		more, err := p.statesOf(ctx, use)
		if err != nil {
			return err
		}
		states = append(states, more...)
		if len(states) >= largestCast {
			break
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

// statesOf returns a line for a sheet's character or, for a combat, one for each combatant who has no sheet.
func (p *part) statesOf(ctx context.Context, use *campaignv1.SheetUse) ([]string, error) {
	sheet, err := p.lastVersion(ctx, use)
	if sheet == nil || err != nil {
		return nil, err
	}
	characters := []protoreflect.Message{links.Value(sheet)}
	if roster := characters[0]; contract.Of(roster).Members != nil {
		characters = nil
		for _, member := range links.Places(roster, "") {
			if member.ID() == "" {
				characters = append(characters, member.Value)
			}
		}
	}
	var states []string
	for _, character := range characters {
		state, err := p.stateOf(ctx, character, p.reader.MayUse(sheet))
		if err != nil {
			return nil, err
		}
		if state != "" {
			states = append(states, state)
		}
	}
	return states, nil
}

// lastVersion returns a sheet as it stood after the last entry that was read, if the reader may read that version.
// Otherwise it returns the version that they last saw across the table, so that no hidden change shows, or nil if that is not kept.
func (p *part) lastVersion(ctx context.Context, use *campaignv1.SheetUse) (*campaignv1.Sheet, error) {
	campaignID := p.reader.Campaign.GetId()
	sheet, err := p.Store.SheetBefore(ctx, campaignID, use.GetSheetId(), p.last+1)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	if err == nil && p.reader.MayUse(sheet) {
		return sheet, nil
	}
	seen, err := p.Store.SheetVersions(ctx, campaignID, []store.SheetVersion{{ID: use.GetSheetId(), Version: use.GetVersion()}})
	if len(seen) == 0 {
		return nil, err
	}
	return seen[0], err
}

// stateOf sums a character up in full, or else only by whether they still stand.
// It returns "" if their game has nothing open to say, or no longer accepts their sheet.
func (p *part) stateOf(ctx context.Context, character protoreflect.Message, inFull bool) (string, error) {
	state := games.StateOf(character)
	review, err := p.Games.Review(ctx, state, p.reader.Campaign, p.reader.Language)
	switch code := status.Code(err); {
	case code == codes.InvalidArgument || code == codes.FailedPrecondition:
		return "", nil
	case err != nil || inFull:
		return review.Report.GetSummary(), err
	}
	standing := p.Games.Standing(ctx, state, review, p.reader.Language)
	if standing == "" {
		return "", nil
	}
	phrase := explain.Say("entry.action", explain.Text("who", contract.Name(character)), explain.Text("outcome", standing))
	return p.Texts.Word(p.reader.Language, phrase), nil
}
