package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// Kind is a narrative die.
type Kind int

// The dice, in the order in which they are rolled.
const (
	Proficiency Kind = iota
	Ability
	Boost
	Challenge
	Difficulty
	Setback
	Kinds // how many there are
)

var kindKeys = [Kinds]struct{ purpose, term string }{
	{"proficiency", "die.proficiency"},
	{"ability", "die.ability"},
	{"boost", "die.boost"},
	{"challenge", "die.challenge"},
	{"difficulty", "die.difficulty"},
	{"setback", "die.setback"},
}

func (k Kind) term() explain.Arg { return explain.Term("die", kindKeys[k].term) }

// Side is whom a die or a symbol favours.
type Side int

// The sides.
const (
	Crew Side = iota
	GM
	Sides // how many there are
)

// Side tells whose symbols a die bears.
func (k Kind) Side() Side {
	if k < Challenge {
		return Crew
	}
	return GM
}

// sideDice names each side's dice by their part in an upgrade.
var sideDice = [Sides]struct{ upgraded, plain, fortune Kind }{
	Crew: {Proficiency, Ability, Boost},
	GM:   {Challenge, Difficulty, Setback},
}

// SideSymbols counts one side's symbols. The two sides mirror each other, so one set of rules serves both.
type SideSymbols struct {
	Primary   int // successes, or failures
	Secondary int // advantages, or threats
	Critical  int // triumphs, or despairs
}

func (m SideSymbols) plus(other SideSymbols) SideSymbols {
	return SideSymbols{m.Primary + other.Primary, m.Secondary + other.Secondary, m.Critical + other.Critical}
}

// Symbols counts both sides' symbols, before any cancel.
type Symbols [Sides]SideSymbols

// SymbolRules says how symbols count.
type SymbolRules struct {
	SuccessesNeeded   int
	CriticalIsPrimary [Sides]bool // a triumph is also a success; a despair is also a failure
	CriticalsCancel   bool
}

// Result is what a roll comes to once its symbols have cancelled.
type Result struct{ NetSuccesses, NetAdvantages, Triumphs, Despairs int }

// Check is a pool that is ready to roll, with the game master's symbols.
type Check struct {
	Pool           Pool
	Added, Removed Symbols
}

// RolledDie is one die, as it fell.
type RolledDie struct {
	Kind  Kind
	Face  int
	Shows SideSymbols
}

// Roll is a rolled check.
type Roll struct {
	Pool    Pool
	Dice    []RolledDie
	Result  Result
	Success bool
}

// RollPool rolls a pool alone (AST-1).
func (p *Pack) RollPool(typed TypedCheck, roller *dice.Roller, log *explain.Log) (Roll, error) {
	check, err := p.buildCheck(typed, log)
	if err != nil {
		return Roll{}, err
	}
	roll, err := p.roll(&check, roller, log)
	verdict := "verdict.failure"
	if roll.Success {
		verdict = "verdict.success"
	}
	roll.Result.summarize(log, poolSummaries, explain.Term("verdict", verdict))
	return roll, err
}

// roll throws the dice of a check, and reads them (AST-1).
func (p *Pack) roll(check *Check, roller *dice.Roller, log *explain.Log) (Roll, error) {
	roll := Roll{Pool: check.Pool, Dice: make([]RolledDie, 0, check.Pool.size())}
	var rolled Symbols
	for kind := range Kinds {
		faces, err := roller.Roll(check.Pool[kind], len(p.Faces[kind]), dice.Purpose{Key: kindKeys[kind].purpose})
		if err != nil {
			return Roll{}, err
		}
		for _, face := range faces {
			shows := p.Faces[kind][face-1]
			rolled[kind.Side()] = rolled[kind.Side()].plus(shows)
			roll.Dice = append(roll.Dice, RolledDie{Kind: kind, Face: face, Shows: shows})
		}
	}
	crew := p.count(check, Crew, rolled[Crew])
	gm := p.count(check, GM, rolled[GM])
	noteSymbols(crew, gm, log)
	roll.Result = p.cancel(crew, gm)
	roll.Success = p.Succeeds(roll.Result.NetSuccesses)
	return roll, nil
}

// count adds and removes the game master's symbols on one side, and then counts
// each triumph as a success, or each despair as a failure (AST-1, AST-2).
func (p *Pack) count(check *Check, side Side, rolled SideSymbols) SideSymbols {
	counts := rolled.plus(check.Added[side])
	removed := check.Removed[side]
	counts = SideSymbols{
		Primary:   max(counts.Primary-removed.Primary, 0),
		Secondary: max(counts.Secondary-removed.Secondary, 0),
		Critical:  max(counts.Critical-removed.Critical, 0),
	}
	if p.Symbols.CriticalIsPrimary[side] {
		counts.Primary += counts.Critical
	}
	return counts
}

// cancel sets failures against successes, and threats against advantages (AST-1).
func (p *Pack) cancel(crew, gm SideSymbols) Result {
	cancelled := 0
	if p.Symbols.CriticalsCancel {
		cancelled = min(crew.Critical, gm.Critical)
	}
	return Result{
		NetSuccesses:  crew.Primary - gm.Primary,
		NetAdvantages: crew.Secondary - gm.Secondary,
		Triumphs:      crew.Critical - cancelled,
		Despairs:      gm.Critical - cancelled,
	}
}

// Succeeds tells whether so many net successes pass a check (AST-1).
func (p *Pack) Succeeds(netSuccesses int) bool { return netSuccesses >= p.Symbols.SuccessesNeeded }
