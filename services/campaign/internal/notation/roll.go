package notation

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/rolemaster"
)

// The faces on which "d100oe" opens. They are part of the notation, so that it means the same
// at every table and in every log, whatever a game's pack says of that game's own d100.
const (
	openLowUpTo  = 5
	openHighFrom = 96
)

var (
	openEnded = rolemaster.NewPercentile(openLowUpTo, openHighFrom, true)
	purpose   = dice.Purpose{Key: "roll"}
)

// Rolled is what one term came to.
type Rolled struct {
	Term

	Faces []int
	Value int // with the term's sign
}

// Roll throws the dice term by term, from the left, and returns the terms and their sum.
func (e Expression) Roll(roller *dice.Roller) (terms []Rolled, total int, err error) {
	for _, term := range e {
		first := len(roller.Rolled())
		value, err := term.roll(roller)
		if err != nil {
			return nil, 0, err
		}
		if term.Subtracted {
			value = -value
		}
		rolled := Rolled{Term: term, Value: value}
		for _, die := range roller.Rolled()[first:] {
			rolled.Faces = append(rolled.Faces, die.Face)
		}
		terms = append(terms, rolled)
		total += value
	}
	return terms, total, roller.Finish()
}

func (t Term) roll(roller *dice.Roller) (sum int, err error) {
	switch {
	case t.Sides == 0:
		return t.Count, nil
	case t.OpenEnded:
		for range t.Count {
			value, err := openEnded.Roll(roller, purpose)
			if err != nil {
				return 0, err
			}
			sum += value
		}
		return sum, nil
	default:
		faces, err := roller.Roll(t.Count, t.Sides, purpose)
		for _, face := range faces {
			sum += face
		}
		return sum, err
	}
}
