package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// Stat is a stat that gives power points (PP).
type Stat int

// The stats.
const (
	Intelligence Stat = iota
	Intuition
	stats = iota
)

var statTerms = [stats]string{Intelligence: "stat.intelligence", Intuition: "stat.intuition"}

func (s Stat) term() explain.Arg { return explain.Term("stat", statTerms[s]) }

// PowerRules is where PP come from (MAG-5).
type PowerRules struct {
	PerLevel            Bands[int] // by stat
	AveragesStats       bool
	MeanRoundsUp        bool
	RestRestoresPercent int
}

// SpendPower takes PP off a sheet (MAG-5).
func (p *Pack) SpendPower(caster Caster, points int, log *explain.Log) (Update, error) {
	s, err := p.read(caster)
	if err != nil {
		return Update{}, err
	}
	held, err := s.afford(rulePower, points, log)
	if err != nil {
		return Update{}, err
	}
	log.Conclude("spending.summary", explain.Int("spent", points), explain.Int("left", held-points))
	return p.update(s.spend(held, points, log), nil)
}

// Rest restores a caster's PP. It takes none from a sheet that states more than it works out to (MAG-5).
func (p *Pack) Rest(caster Caster, log *explain.Log) (Update, error) {
	s, err := p.read(caster)
	if err != nil {
		return Update{}, err
	}
	full := s.maxPowerPoints(log)
	held := stated(s.PowerPoints, full)
	restored := log.Figure(rulePower, min(full*p.Power.RestRestoresPercent/wholePercent, max(full-held, 0)), "power.restored")
	if held > full {
		log.Conclude("rest.above_full.summary", explain.Int("points", held), explain.Int("max", full))
	} else {
		log.Conclude("rest.summary", explain.Int("restored", restored), explain.Int("points", held+restored), explain.Int("max", full))
	}
	caster.PowerPoints = new(held + restored)
	return p.update(caster, nil)
}

// maxPowerPoints is the PP of a rested caster, from the stats that their lists name (MAG-5).
func (s *sheet) maxPowerPoints(log *explain.Log) int {
	switch {
	case s.MaxPowerPoints != nil:
		return log.Figure(rulePower, *s.MaxPowerPoints, "power.max_stated")
	case s.drawsOn[Intelligence] && s.drawsOn[Intuition]:
		return s.meanPowerPoints(log)
	case s.drawsOn[Intelligence]:
		return s.pointsFrom(s.Stats[Intelligence], Intelligence.term(), log)
	case s.drawsOn[Intuition]:
		return s.pointsFrom(s.Stats[Intuition], Intuition.term(), log)
	default:
		return log.Figure(rulePower, 0, "power.no_list")
	}
}

func (s *sheet) meanPowerPoints(log *explain.Log) int {
	power := s.pack.Power
	if power.AveragesStats {
		mean := divide(s.Stats[Intelligence]+s.Stats[Intuition], stats, power.MeanRoundsUp)
		return s.pointsFrom(mean, explain.Term("stat", "stat.mean"), log)
	}
	sum := s.pointsFrom(s.Stats[Intelligence], Intelligence.term(), log) + s.pointsFrom(s.Stats[Intuition], Intuition.term(), log)
	return log.Figure(rulePower, divide(sum, stats, power.MeanRoundsUp), "power.mean")
}

func (s *sheet) pointsFrom(score int, stat explain.Arg, log *explain.Log) int {
	each := s.pack.Power.PerLevel.at(score)
	return log.Figure(rulePower, s.Level*each, "power.from_stat",
		stat, explain.Int("score", score), explain.Int("level", s.Level), explain.Int("each", each))
}

// powerPoints is what the caster holds now: the sheet's word, or else all of them (MAG-5).
func (s *sheet) powerPoints(log *explain.Log) int {
	if s.PowerPoints != nil {
		return *s.PowerPoints
	}
	return s.maxPowerPoints(log)
}

// afford returns the PP held, or refuses in the name of a rule if they are too few.
func (s *sheet) afford(rule explain.Rule, cost int, log *explain.Log) (held int, err error) {
	held = s.powerPoints(log)
	switch {
	case cost <= held:
		return held, nil
	case s.PowerPoints == nil && s.MaxPowerPoints == nil && s.drawsOn == [stats]bool{}:
		return 0, fault.Forbidden(rule, "power.none", explain.Int("cost", cost))
	default:
		return 0, fault.Forbidden(rule, "power.too_little", explain.Int("cost", cost), explain.Int("points", held))
	}
}

func (s *sheet) spend(held, points int, log *explain.Log) Caster {
	caster := s.Caster
	caster.PowerPoints = new(held - points)
	if points > 0 {
		log.Figure(rulePower, held-points, "power.spent", explain.Int("before", held))
	}
	return caster
}
