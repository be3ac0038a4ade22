package rules

import (
	"sort"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// Difficulty is a column of the moving manoeuvre table.
type Difficulty int

// The columns, easiest first.
const (
	Light Difficulty = iota
	Medium
	Hard
	VeryHard
	ExtremelyHard
)

var difficultyTerms = [...]string{
	Light: "difficulty.light", Medium: "difficulty.medium", Hard: "difficulty.hard",
	VeryHard: "difficulty.very_hard", ExtremelyHard: "difficulty.extremely_hard",
}

// Outcome is what the riding manoeuvre leaves the rider able to do.
type Outcome int

// The outcomes. The table never gives Rears: a rider chooses it.
const (
	Attacks Outcome = iota
	NoAction
	Falls
	Rears
)

// Cell is one cell of the table: how much of the weapon's OB the rider can use.
type Cell struct {
	Outcome Outcome
	Percent int
}

// withoutRiding is the result when no riding roll is made: the rider acts, and offsets no penalty (MNT-10).
var withoutRiding = Cell{Outcome: Attacks}

// ManeuverRow is the totals from From up to the next row's.
type ManeuverRow struct {
	From  int
	Cells [len(difficultyTerms)]Cell
}

// Ride is what melee and missiles share: a pairing, and its manoeuvre this round.
type Ride struct {
	Pairing

	Hasted     bool
	RollAttack bool
	Difficulty Difficulty
	Activity   int
	Modifiers  []explain.Modifier
}

// maneuver is a riding roll with its bonus worked out.
type maneuver struct {
	rider      explain.Arg // their name, for the summary
	skipped    bool        // an archer has chosen not to roll (MNT-10)
	pack       *Pack
	difficulty Difficulty
	bonus      int
}

// maneuver adds up all that modifies the riding roll (MNT-6).
func (s checkedPairing) maneuver(ride Ride, log *explain.Log) maneuver {
	bonus := s.riding(log) + s.pack.Round.ridingBonus(ride.Activity, log) + log.Modifiers(ruleManeuver, ride.Modifiers)
	return maneuver{pack: s.pack, rider: s.rider.name(), difficulty: ride.Difficulty, bonus: bonus}
}

// roll throws the open-ended d100 and reads the table (MNT-6).
func (m maneuver) roll(roller *dice.Roller, log *explain.Log) (total int, cell Cell, err error) {
	if m.skipped {
		return 0, withoutRiding, nil
	}
	rolled, err := m.pack.D100.Roll(roller, dice.Purpose{Key: "riding"})
	if err != nil {
		return 0, Cell{}, err
	}
	total = log.Figure(ruleManeuver, rolled+m.bonus, "maneuver.total", explain.Int("roll", rolled), explain.Int("bonus", m.bonus))
	cell = m.cell(m.rowOf(rolled))
	column := explain.Term("difficulty", difficultyTerms[m.difficulty])
	switch cell.Outcome {
	case NoAction:
		log.Note(ruleManeuver, "maneuver.fails", column)
		log.Conclude("no_action.summary", m.rider)
	case Falls:
		log.Note(ruleManeuver, "maneuver.falls", column)
		log.Conclude("fall.summary", m.rider)
	default:
		log.Figure(ruleManeuver, cell.Percent, "maneuver.percent", column)
	}
	return total, cell, nil
}

func (m maneuver) rowOf(rolled int) int {
	rows := m.pack.Maneuvers
	return max(sort.Search(len(rows), func(i int) bool { return rows[i].From > rolled+m.bonus })-1, 0)
}

func (m maneuver) cell(row int) Cell {
	if m.skipped {
		return withoutRiding
	}
	return m.pack.Maneuvers[row].Cells[m.difficulty]
}
