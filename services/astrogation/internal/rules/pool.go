package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// The limits of a check, whatever the pack.
const (
	MaxDiceOfKind = 20
	MaxDice       = 60
	// MaxSymbols is the most symbols of one kind that the game master adds, or removes.
	MaxSymbols = 100
)

// Pool is a number of dice of each kind.
type Pool [Kinds]int

// Plus adds two pools, kind by kind.
func (p Pool) Plus(other Pool) Pool {
	for kind := range Kinds {
		p[kind] += other[kind]
	}
	return p
}

func (p Pool) size() int {
	size := 0
	for _, count := range p {
		size += count
	}
	return size
}

// checkSize refuses a pool past the limits. Its error names no field.
func (p Pool) checkSize() error {
	for kind := range Kinds {
		if p[kind] > MaxDiceOfKind {
			return fault.Invalid("", "pool.too_many_of_kind", explain.Int("max", MaxDiceOfKind), kind.term())
		}
	}
	if size := p.size(); size > MaxDice {
		return fault.Invalid("", "pool.too_many", explain.Int("max", MaxDice), explain.Int("got", size))
	}
	return nil
}

// Adjustment is what the game master, or a row of the pack, does to a check.
type Adjustment struct {
	Label                     string
	Add, Remove               Pool
	Upgrades, Downgrades      [Sides]int
	AddSymbols, RemoveSymbols Symbols
}

// TypedCheck is a pool as a caller gives it: by count, or else in a notation.
type TypedCheck struct {
	Pool        *Pool
	Notation    string
	Adjustments []Adjustment
}

// buildCheck settles a pool that is rolled alone (AST-1, AST-2).
func (p *Pack) buildCheck(typed TypedCheck, log *explain.Log) (Check, error) {
	b := builder{pack: p, log: log}
	var err error
	switch {
	case typed.Pool != nil && typed.Notation != "":
		err = fault.Invalid("notation", "field.excludes", explain.Text("other", "pool"))
	case typed.Pool != nil:
		b.Pool = *typed.Pool
		err = fault.Under("pool", typed.Pool.checkSize())
	case typed.Notation != "":
		b.Pool, err = p.Notation.Parse(typed.Notation)
		err = fault.Under("notation", err)
	default:
		err = fault.Invalid("", "pool.required")
	}
	if err != nil {
		return Check{}, err
	}
	b.build(adjustmentsOf(nil, typed.Adjustments))
	return b.Check, b.checkLimits()
}
