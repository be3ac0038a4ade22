package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

// ResistanceRules is the total that resists a spell (MAG-9).
type ResistanceRules struct {
	EvenNeeded int
	Clamp      *rows.Bounds // nil for none
	PerLevel   Bands[int]   // by level
}

// Target is someone who may resist a spell.
type Target struct {
	Name      string
	Level     int
	Bonuses   []int
	Modifiers []explain.Modifier
}

// RollResistance rolls one target's resistance to a spell of some level (MAG-9).
func (p *Pack) RollResistance(spellLevel int, target Target, roller *dice.Roller, log *explain.Log) (Attempt, error) {
	attempt, err := p.resist(p.resistance(spellLevel, target, 0, log), roller, log)
	who := explain.NameOr("target", target.Name, "unnamed.target")
	if attempt.Succeeded {
		log.Conclude("resisted.summary", who, explain.Int("level", spellLevel))
	} else {
		log.Conclude("affected.summary", who, explain.Int("level", spellLevel))
	}
	return attempt, err
}

// ResistanceOdds gives the exact odds of one target's resistance (MAG-9).
func (p *Pack) ResistanceOdds(spellLevel int, target Target, log *explain.Log) Chances {
	chances := p.resistance(spellLevel, target, 0, log).chances(p.D100, 1)
	log.Conclude("resistance.odds.summary", explain.Decimal("chance", chances.Succeeds), explain.Int("needed", chances.Needed))
	return chances
}

// resistance sets up a target's roll: the mean of their bonuses, against the spell's level (MAG-9).
func (p *Pack) resistance(spellLevel int, target Target, index int, log *explain.Log) contest {
	c := contest{who: nameOr(target.Name, index)}
	who := explain.Text("target", c.who)
	c.needed = log.Figure(ruleResistance, p.Resistance.needed(spellLevel, target.Level), "resistance.needed",
		who, explain.Int("level", target.Level), explain.Int("spell", spellLevel))
	if count := len(target.Bonuses); count > 0 {
		sum := 0
		for _, bonus := range target.Bonuses {
			sum += bonus
		}
		c.bonus = log.Bonus(ruleResistance, p.D100.Round(sum, count), "resistance.bonus", who)
	}
	c.bonus += log.Modifiers(ruleResistance, target.Modifiers)
	return c
}

func (p *Pack) resist(c contest, roller *dice.Roller, log *explain.Log) (Attempt, error) {
	attempt, rolled, err := c.roll(p.D100, roller, "resistance")
	verdict := "resistance.affected"
	if attempt.Succeeded {
		verdict = "resistance.resisted"
	}
	log.Figure(ruleResistance, *attempt.Total, verdict, explain.Text("target", c.who), explain.Int("roll", rolled),
		explain.Int("bonus", c.bonus))
	return attempt, err
}

// needed is the total that resists. The house rules do not clamp it (MAG-9).
func (r ResistanceRules) needed(spellLevel, targetLevel int) int {
	needed := r.EvenNeeded + r.levelValue(spellLevel) - r.levelValue(targetLevel)
	if r.Clamp != nil {
		return min(max(needed, r.Clamp.Min), r.Clamp.Max)
	}
	return needed
}

// levelValue adds up what each level from 1 is worth.
func (r ResistanceRules) levelValue(level int) int {
	sum := 0
	for _, band := range slices.Backward(r.PerLevel) {
		if level >= band.From {
			sum += (level - band.From + 1) * band.Value
			level = band.From - 1
		}
	}
	return sum
}
