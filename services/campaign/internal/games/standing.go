package games

import (
	"context"
	"slices"
	"strings"

	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
)

// Standing returns what shows across a table of a sheet's review, such as "knocked out": the
// terms of its summary that the game declares open. It is empty if there are none.
func (c *Client) Standing(ctx context.Context, state *campaignv1.SheetState, review Review, lang texts.Language) string {
	game, _, value := unwrapGame(state)
	var terms []string
	for _, arg := range review.Report.GetSummaryArgs() {
		worded := &commonv1.Report{SummaryKey: arg.GetTerm()}
		isOpen := arg.GetTerm() != "" && slices.Contains(contract.OpenTexts(value).GetArguments(), arg.GetName())
		if isOpen && c.wordReport(ctx, gameOf(game), worded, lang) {
			terms = append(terms, worded.GetSummary())
		}
	}
	return strings.Join(terms, ", ")
}

// StateOf returns the state that holds a sheet's message, or nil if no kind of sheet has its type.
func StateOf(value protoreflect.Message) *campaignv1.SheetState {
	state := &campaignv1.SheetState{}
	for _, game := range fieldsOf(descriptorOf(state)) {
		for _, kind := range fieldsOf(game.Message()) {
			if kind.Message() == value.Descriptor() {
				state.ProtoReflect().Mutable(game).Message().Set(kind, protoreflect.ValueOfMessage(value))
				return state
			}
		}
	}
	return nil
}
