package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

// GaitID names a row of [Pack.Gaits].
type GaitID int

// Gait is how fast the mount goes.
type Gait struct {
	Name           explain.Name
	OffensiveBonus int
}

// ShotRules says how riding offsets the gait.
type ShotRules struct {
	BestOffensiveBonus int
	MaxOffsetPercent   int
	Activity           int
}

// Shot is one missile loosed from the saddle.
type Shot struct {
	Ride

	Gait               GaitID
	OffensiveModifiers []explain.Modifier
}

// ResolveShot settles one missile (MNT-10).
func (p *Pack) ResolveShot(shot Shot, roller *dice.Roller, log *explain.Log) (Result, error) {
	planned, err := p.planShot(shot, log)
	if err != nil {
		return Result{}, err
	}
	return planned.resolve(roller, log)
}

func (p *Pack) planShot(shot Shot, log *explain.Log) (plan, error) {
	s, saddleErr := p.saddleUp(shot.Pairing, log)
	gait, gaitErr := rows.Lookup(p.Gaits, shot.Gait, "gait")
	_, shareErr := p.Round.leftAfter(shot.Ride, p.Shots.Activity)
	if err := fault.Join(saddleErr, gaitErr, shareErr); err != nil {
		return plan{}, err
	}
	if s.grip.Unarmed {
		return plan{}, fault.Forbidden(ruleMissiles, "shot.unarmed", explain.Named("grip", s.grip.Name))
	}
	defense := s.defense(log)
	bonus := log.Bonus(ruleMissiles, s.rider.OffensiveBonus, "shot.weapon") + log.Modifiers(ruleMissiles, shot.OffensiveModifiers)
	log.Bonus(ruleMount, s.mount.typeBonus, "mount.riding")
	judge := func(control Control, log *explain.Log) Result {
		result := Result{Control: control}
		if control.Outcome == Attacks {
			result.GaitModifier = p.gaitPenalty(gait, control.Percent, log)
			result.Main.OffensiveBonus = log.Figure(ruleMissiles, bonus+result.GaitModifier, "shot.total")
			log.Conclude("shot.summary", explain.Int("ob", result.Main.OffensiveBonus), explain.Int("penalty", result.GaitModifier))
		}
		return result
	}
	return plan{maneuver: s.maneuver(shot.Ride, log), share: p.Shots.Activity, defense: defense, judge: judge}, nil
}

// gaitPenalty shrinks the part of the gait's penalty that riding can offset (MNT-10).
func (p *Pack) gaitPenalty(gait Gait, percent int, log *explain.Log) int {
	offset := min(percent, p.Shots.MaxOffsetPercent)
	beyond := min(gait.OffensiveBonus-p.Shots.BestOffensiveBonus, 0)
	penalty := gait.OffensiveBonus - beyond + p.D100.Round(beyond*(wholePercent-offset), wholePercent)
	if penalty == gait.OffensiveBonus {
		return log.Bonus(ruleMissiles, penalty, "shot.gait", explain.Named("gait", gait.Name))
	}
	return log.Figure(ruleMissiles, penalty, "shot.gait.offset",
		explain.Named("gait", gait.Name), explain.Int("full", gait.OffensiveBonus), explain.Int("percent", offset))
}
