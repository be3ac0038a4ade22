package notation

import (
	"context"
	"errors"
	"strconv"
	"strings"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/protoio/validation"
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// Path is where a request of a campaign holds its roll of plain dice.
const Path = "action.table.rollDice"

// Read checks a roll of plain dice, and returns its expression.
func Read(request *campaignv1.RollDice) (Expression, error) {
	if err := validation.Check(request); err != nil {
		return nil, fault.Under(Path, err)
	}
	expression, err := Parse(request.GetNotation())
	return expression, fault.Under(Path+".notation", err)
}

// Answer rolls plain dice from a seed, unless the request gives table dice.
func Answer(request *campaignv1.RollDice, seed string) (*campaignv1.DiceRolled, error) {
	expression, err := Read(request)
	if err != nil {
		return nil, err
	}
	roller := dice.FromSeed(seed)
	roll := &commonv1.Roll{Source: commonv1.Source_SOURCE_SEED, Seed: seed}
	if request.GetDice() != nil {
		roller = dice.FromTable(game.Ints(request.GetDice().GetFaces())...)
		roll = &commonv1.Roll{Source: commonv1.Source_SOURCE_TABLE}
	}
	terms, total, err := expression.Roll(roller)
	if err != nil {
		return nil, placeFaces(err)
	}
	roll.Dice = game.Map(roller.Rolled(), func(die dice.Die) *commonv1.Die {
		return &commonv1.Die{Sides: int32(die.Sides), Face: int32(die.Face), Purpose: die.Purpose.Key}
	})
	return &campaignv1.DiceRolled{
		Total: int32(total), Notation: expression.String(), Terms: game.Map(terms, termOf),
		Report: &commonv1.Report{Summary: summarize(expression, terms, total), Roll: roll},
	}, nil
}

// placeFaces gives a refusal of table dice the whole path of the face at fault.
func placeFaces(err error) error {
	if refusal, ok := errors.AsType[*fault.Error](err); ok && refusal.Reason == fault.WrongDice {
		refusal.Causes[0].Field = fault.Path(Path, refusal.Causes[0].Field)
	}
	return err
}

func termOf(term Rolled) *campaignv1.DiceTerm {
	faces := game.Map(term.Faces, func(face int) int32 { return int32(face) })
	return &campaignv1.DiceTerm{Notation: term.String(), Faces: faces, Value: int32(term.Value)}
}

// summarize writes "2d6 + 1d4 + 2 = 12 (4, 5 | 1)", which needs no translation. It leaves out a face that is the total.
func summarize(expression Expression, terms []Rolled, total int) string {
	var groups []string
	for _, term := range terms {
		if len(term.Faces) > 0 {
			groups = append(groups, strings.Join(game.Map(term.Faces, strconv.Itoa), ", "))
		}
	}
	summary := expression.String() + " = " + strconv.Itoa(total)
	if faces := strings.Join(groups, " | "); faces != strconv.Itoa(total) {
		summary += " (" + faces + ")"
	}
	return summary
}

// OddsOf returns the odds of a roll of plain dice. It takes turns on the cores with the games' odds.
func OddsOf(ctx context.Context, request *campaignv1.RollDice) (*campaignv1.DiceOdds, error) {
	expression, err := Read(request)
	if err != nil {
		return nil, err
	}
	turn, err := game.WaitForCore(ctx)
	if err != nil {
		return nil, err
	}
	defer turn.End()
	answer := &campaignv1.DiceOdds{Notation: expression.String(), Mean: expression.Mean()}
	for total, chance := range expression.Odds().All() {
		answer.Totals = append(answer.Totals, &commonv1.Chance{Value: int32(total), Chance: chance})
	}
	return answer, nil
}
