package rules

import (
	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
)

// StanceID names a row of [Pack.Stances].
type StanceID int

// Stance is where a foe stands.
type Stance struct {
	Name          explain.Name
	Bonus         int
	Adjustable    bool // the game master may set another bonus
	ReachReverses bool
}

// Foe is the target of a melee attack.
type Foe struct {
	Stance        StanceID
	LongReach     bool
	PositionBonus *int
}

// position is what height gives the rider's OB and takes from the foe's (MNT-1).
func (p *Pack) position(foe Foe, log *explain.Log) (int, error) {
	stance, err := fault.Row(p.Stances, foe.Stance, "stance")
	if err != nil {
		return 0, err
	}
	bonus, named := stance.Bonus, explain.Named("stance", stance.Name)
	if foe.PositionBonus != nil && *foe.PositionBonus != bonus {
		if !stance.Adjustable {
			return 0, fault.Forbidden(rulePosition, "position.fixed", named, explain.Int("bonus", bonus))
		}
		bonus = *foe.PositionBonus
		if err := p.PositionBonus.Check("positionBonus", bonus); err != nil {
			return 0, err
		}
	}
	if foe.LongReach && stance.ReachReverses {
		return log.Figure(rulePosition, -bonus, "position.outreached", named, explain.Int("foe", bonus)), nil
	}
	if foe.LongReach {
		log.Note(rulePosition, "extra.left_out", explain.Term("what", "extra.long_reach"))
	}
	return log.Figure(rulePosition, bonus, "position", named, explain.Int("foe", -bonus)), nil
}
