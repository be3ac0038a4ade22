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
	held, err := s.checkPower(rulePower, points, log)
	if err != nil {
		return Update{}, err
	}
	log.Conclude("spending.summary", caster.name(), explain.Int("spent", points))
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
		log.Note(rulePower, "power.above_full", explain.Int("points", held), explain.Int("max", full))
	}
	log.Conclude("rest.summary", caster.name())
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

// PowerLoss is the PP of a rested caster before and after a spell that lowers them is learned.
type PowerLoss struct{ MaxBefore, MaxAfter int }

// powerLoss returns what learning a spell would cost, or nil. Only a first list of the weaker stat costs anything (MAG-5).
func (s *sheet) powerLoss(spell Spell, stepKey string, log *explain.Log) *PowerLoss {
	list, _ := s.pack.Lists.Find(spell.List) // The spell has been checked.
	learned := *s
	learned.drawsOn[list.Stat] = true
	loss := PowerLoss{MaxBefore: s.maxPowerPoints(nil), MaxAfter: learned.maxPowerPoints(nil)}
	if loss.MaxAfter >= loss.MaxBefore {
		return nil
	}
	log.Figure(rulePower, loss.MaxAfter, stepKey, list.Stat.term(), explain.Int("before", loss.MaxBefore))
	return &loss
}

// limit lowers the PP held to the new maximum. A sheet that states more than the old one is believed, and left alone (MAG-5).
func (l *PowerLoss) limit(held *int) *int {
	if l == nil || held == nil || *held > l.MaxBefore {
		return held
	}
	return new(min(*held, l.MaxAfter))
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

// powerPoints is what the caster holds now: what the sheet states, or else the maximum (MAG-5).
func (s *sheet) powerPoints(log *explain.Log) int {
	if s.PowerPoints != nil {
		return *s.PowerPoints
	}
	return s.maxPowerPoints(log)
}

// checkPower returns the PP held, or refuses under the given rule if they do not cover the cost.
func (s *sheet) checkPower(rule explain.Rule, cost int, log *explain.Log) (held int, err error) {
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
