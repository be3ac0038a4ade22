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

	FoeName            string
	Gait               GaitID
	OffensiveModifiers []explain.Modifier
}

// ResolveShot settles one missile (MNT-10).
func (p *Pack) ResolveShot(shot Shot, roller *dice.Roller, log *explain.Log) (Result, error) {
	planned, err := p.planShot(shot, log)
	if err != nil {
		return Result{}, err
	}
	return planned.resolve(shot.RollAttack, roller, log)
}

// skipsRiding tells whether an archer who gives riding this share of the round makes no riding roll (MNT-10).
func (p *Pack) skipsRiding(share int) bool { return share == 0 && !p.Saddle.ShotNeedsRiding }

func (p *Pack) planShot(shot Shot, log *explain.Log) (plan, error) {
	s, pairingErr := p.checkPairing(shot.Pairing, log)
	gait, gaitErr := rows.Lookup(p.Gaits, shot.Gait, "gait")
	if err := fault.Join(pairingErr, gaitErr, p.checkShotFits(shot.Ride)); err != nil {
		return plan{}, err
	}
	if s.grip.Unarmed {
		return plan{}, fault.Forbidden(ruleMissiles, "shot.unarmed", explain.Named("grip", s.grip.Name))
	}
	defense := s.defense(log)
	bonus := log.Bonus(ruleMissiles, s.rider.OffensiveBonus, "shot.weapon") + log.Modifiers(ruleMissiles, shot.OffensiveModifiers)
	rider := shot.Rider.name()
	foe := explain.NameOr("foe", shot.FoeName, "unnamed.foe")
	judge := func(cell Cell, log *explain.Log) Result {
		result := Result{Cell: cell}
		if cell.Outcome == Attacks {
			result.GaitModifier = p.gaitPenalty(gait, cell.Percent, log)
			result.Main.OffensiveBonus = log.Figure(ruleMissiles, bonus+result.GaitModifier, "shot.total")
			log.Conclude("shot.summary", rider, foe, explain.Int("ob", result.Main.OffensiveBonus))
		}
		return result
	}
	return plan{maneuver: s.shotManeuver(shot.Ride, log), share: p.Shots.Activity, defense: defense, judge: judge}, nil
}

// checkShotFits refuses a share of riding that is not allowed, or that leaves too little of the round to shoot (MNT-5, MNT-10).
func (p *Pack) checkShotFits(ride Ride) error {
	check := p.Round.leftAfter
	if p.skipsRiding(ride.Activity) {
		check = p.Round.checkRoom
	}
	_, err := check(ride, p.Shots.Activity)
	return err
}

// shotManeuver is the archer's riding roll, which they may choose not to make (MNT-10).
func (s checkedPairing) shotManeuver(ride Ride, log *explain.Log) maneuver {
	if !s.pack.skipsRiding(ride.Activity) {
		log.Bonus(ruleMount, s.mount.typeBonus, "mount.riding")
		return s.maneuver(ride, log)
	}
	log.Note(ruleMissiles, "shot.no_riding")
	if len(ride.Modifiers) > 0 {
		leaveOut(log, ruleMissiles, "extra.riding_modifiers")
	}
	return maneuver{pack: s.pack, skipped: true}
}

// canOffset tells whether the best riding would shrink a gait's penalty (MNT-10).
func (p *Pack) canOffset(gait Gait) bool {
	return p.gaitPenalty(gait, wholePercent, nil) > gait.OffensiveBonus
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
