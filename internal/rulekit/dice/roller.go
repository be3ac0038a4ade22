// Package dice rolls dice that anyone can check: from a seed, or from faces
// that were rolled at the table.
package dice

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

const (
	// MaxDice is the most dice that one call draws.
	MaxDice = 10_000
	// MaxSides is the largest die that one byte of the stream can roll.
	MaxSides = 256

	facesField      = "dice.faces"
	percentileSides = 100
)

// Purpose says what a die is rolled for.
type Purpose struct {
	Key     string // worded by the text "purpose.<Key>"
	Subject string // whose die it is, where a call rolls for several
}

// Die is one rolled die.
type Die struct {
	Sides, Face int
	Purpose     Purpose
}

// Roller hands out the dice of one call and remembers them.
type Roller struct {
	stream *Stream // nil for table dice
	table  []int
	rolled []Die
}

// FromSeed rolls from a seed's stream.
func FromSeed(seed string) *Roller { return &Roller{stream: NewStream(seed)} }

// FromTable hands out the given faces in order.
func FromTable(faces ...int) *Roller { return &Roller{table: faces} }

// Recycle has a new roller remember its dice in the memory of an earlier one's [Roller.Rolled].
func (r *Roller) Recycle(rolled []Die) { r.rolled = rolled[:0] }

// Roll throws count dice together; a count of 0 or less throws none.
func (r *Roller) Roll(count, sides int, purpose Purpose) ([]int, error) {
	if count <= 0 {
		return nil, nil
	}
	if sides < 1 || sides > MaxSides {
		return nil, fmt.Errorf("dice: no die has %d sides", sides)
	}
	if count > MaxDice-len(r.rolled) {
		return nil, fault.New(fault.TooCostly, "dice.too_many", explain.Int("max", MaxDice))
	}
	faces := make([]int, count)
	r.rolled = slices.Grow(r.rolled, count)
	for i := range faces {
		face, err := r.next(sides, count-i, purpose)
		if err != nil {
			return nil, err
		}
		faces[i] = face
		r.rolled = append(r.rolled, Die{Sides: sides, Face: face, Purpose: purpose})
	}
	return faces, nil
}

// One throws a single die.
func (r *Roller) One(sides int, purpose Purpose) (int, error) {
	faces, err := r.Roll(1, sides, purpose)
	if err != nil {
		return 0, err
	}
	return faces[0], nil
}

// Rolled returns every die so far, in order.
func (r *Roller) Rolled() []Die { return r.rolled }

// Finish refuses table dice that no rule asked for.
func (r *Roller) Finish() error {
	if used := len(r.rolled); used < len(r.table) {
		return fault.At(fault.WrongDice, facesField, "dice.left_over",
			explain.Int("given", len(r.table)), explain.Int("used", used))
	}
	return nil
}

func (r *Roller) next(sides, wanted int, purpose Purpose) (int, error) {
	if r.stream != nil {
		return r.stream.Face(sides), nil
	}
	index := len(r.rolled)
	if index == len(r.table) {
		return 0, moreNeeded(wanted, sides, purpose)
	}
	face := r.table[index]
	if face == 0 && sides == percentileSides {
		return percentileSides, nil // Percentile dice show 100 as "00".
	}
	if face < 1 || face > sides {
		return 0, fault.At(fault.WrongDice, fault.Item(facesField, index), "dice.no_such_face",
			explain.Int("face", face), explain.Int("sides", sides), purpose.term())
	}
	return face, nil
}

func (p Purpose) term() explain.Arg { return explain.Term("purpose", "purpose."+p.Key) }

func moreNeeded(count, sides int, purpose Purpose) error {
	key := "dice.more_needed"
	args := []explain.Arg{explain.Int("count", count), explain.Int("sides", sides), purpose.term()}
	if purpose.Subject != "" {
		key = "dice.more_needed_for"
		args = append(args, explain.Text("subject", purpose.Subject))
	}
	refusal := fault.New(fault.MoreDiceNeeded, key, args...)
	refusal.Metadata = map[string]string{
		"count":   strconv.Itoa(count),
		"sides":   strconv.Itoa(sides),
		"purpose": purpose.Key,
		"subject": purpose.Subject,
	}
	return refusal
}
