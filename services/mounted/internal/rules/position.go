package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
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
	Name          string
	Stance        StanceID
	LongReach     bool
	PositionBonus *int
}

// position is what height adds to the rider's OB, and to the foe's.
type position struct{ rider, foe int }

// position gives the rider the stance's bonus, unless the foe outreaches them, and the foe the opposite (MNT-1).
func (p *Pack) position(foe Foe, log *explain.Log) (position, error) {
	stance, err := rows.Lookup(p.Stances, foe.Stance, "stance")
	if err != nil {
		return position{}, err
	}
	bonus := stance.Bonus
	named := explain.Named("stance", stance.Name)
	if foe.PositionBonus != nil && *foe.PositionBonus != bonus {
		if !stance.Adjustable {
			return position{}, fault.Forbidden(rulePosition, "position.fixed", named, explain.Int("bonus", bonus))
		}
		bonus = *foe.PositionBonus
		if err := p.PositionBonus.Check("positionBonus", bonus); err != nil {
			return position{}, err
		}
	}
	switch {
	case foe.LongReach && stance.ReachReverses && bonus != 0:
		log.Note(rulePosition, "position.outreached")
		bonus = -bonus
	case foe.LongReach:
		leaveOut(log, rulePosition, "extra.long_reach")
	}
	if !p.Saddle.PositionAffectsFoe {
		return position{rider: log.Bonus(rulePosition, bonus, "position.rider_only", named)}, nil
	}
	return position{rider: log.Bonus(rulePosition, bonus, "position", named), foe: -bonus}, nil
}
