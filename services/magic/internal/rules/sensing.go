package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

// StrengthID names how strongly a spell shows.
type StrengthID int

// SensingRules is the total that senses a spell (MAG-10).
type SensingRules struct {
	Threshold                        rows.Bounds
	Strengths                        map[StrengthID]int
	SpellLevelCounts                 bool
	NeedsMagicUser, NeedsOpenCasting bool
}

// Aura is how plain a spell is to those who can sense magic.
type Aura struct {
	Threshold        *int // nil for that of Strength
	Strength         StrengthID
	Concealed        bool
	SpellLevelCounts *bool
}

// Observer is someone who may sense a spell.
type Observer struct {
	Name                       string
	Perception, BaseSpellBonus int
	UsesMagic                  bool
	Modifiers                  []explain.Modifier
}

// Sensing is one observer's attempt, outside a casting.
type Sensing struct {
	SpellLevel int
	Observer   Observer
	Aura       Aura
}

// RollSensing rolls one observer's attempt to sense a spell (MAG-10).
func (p *Pack) RollSensing(sensing Sensing, roller *dice.Roller, log *explain.Log) (Attempt, error) {
	c, err := p.standaloneSensing(sensing, log)
	if err != nil {
		return Attempt{}, err
	}
	attempt, err := p.sense(c, roller, log)
	who := explain.NameOr("observer", sensing.Observer.Name, "unnamed.observer")
	if attempt.Succeeded {
		log.Conclude("sensed.summary", who)
	} else {
		log.Conclude("unnoticed.summary", who)
	}
	return attempt, err
}

// SensingOdds gives the exact odds of one observer's attempt (MAG-10).
func (p *Pack) SensingOdds(sensing Sensing, log *explain.Log) (Chances, error) {
	c, err := p.standaloneSensing(sensing, log)
	if err != nil {
		return Chances{}, err
	}
	chances := c.chances(p.D100, 1)
	log.Conclude("sensing.odds.summary", explain.Decimal("chance", chances.Succeeds), explain.Int("needed", chances.Needed))
	return chances, nil
}

// standaloneSensing sets up an attempt outside a casting. It refuses an observer who cannot sense the spell, where a casting skips them.
func (p *Pack) standaloneSensing(sensing Sensing, log *explain.Log) (contest, error) {
	aura, err := p.Sensing.resolveAura(sensing.Aura)
	if err != nil {
		return contest{}, err
	}
	c, reasons := aura.sensing(sensing.SpellLevel, sensing.Observer, 0, log)
	errs := make([]error, len(reasons))
	for i, why := range reasons {
		errs[i] = fault.Forbidden(ruleSensing, why.Key, why.Args...)
	}
	return c, fault.Join(errs...)
}

// resolvedAura is an aura with the pack's figures filled in.
type resolvedAura struct {
	threshold                              int
	concealed, levelCounts, needsMagicUser bool
}

func (r SensingRules) resolveAura(aura Aura) (resolvedAura, error) {
	t := resolvedAura{
		concealed:      aura.Concealed && r.NeedsOpenCasting,
		levelCounts:    stated(aura.SpellLevelCounts, r.SpellLevelCounts),
		needsMagicUser: r.NeedsMagicUser,
	}
	if aura.Threshold != nil {
		t.threshold = *aura.Threshold
		return t, r.Threshold.Check("aura.threshold", t.threshold)
	}
	var err error
	t.threshold, err = rows.Lookup(r.Strengths, aura.Strength, "aura.strength")
	return t, err
}

// sensing sets up an observer's roll, or gives every reason why they have none (MAG-10).
func (t resolvedAura) sensing(spellLevel int, observer Observer, index int, log *explain.Log) (c contest, reasons []explain.Phrase) {
	c = contest{who: nameOr(observer.Name, index), needed: t.threshold}
	who := explain.Text("observer", c.who)
	if t.needsMagicUser && !observer.UsesMagic {
		reasons = append(reasons, explain.Say("sensing.no_magic", who))
	}
	if t.concealed {
		reasons = append(reasons, explain.Say("sensing.concealed", who))
	}
	for _, why := range reasons {
		log.Note(ruleSensing, why.Key, why.Args...)
	}
	if len(reasons) > 0 {
		return c, reasons
	}
	log.Figure(ruleSensing, c.needed, "sensing.needed", who)
	c.bonus = log.Bonus(ruleSensing, observer.Perception, "sensing.perception")
	c.bonus += log.Bonus(ruleSensing, observer.BaseSpellBonus, "sensing.spell_bonus")
	if t.levelCounts {
		c.bonus += log.Figure(ruleSensing, spellLevel, "sensing.spell_level")
	}
	c.bonus += log.Modifiers(ruleSensing, observer.Modifiers)
	return c, nil
}

func (p *Pack) sense(c contest, roller *dice.Roller, log *explain.Log) (Attempt, error) {
	attempt, rolled, err := c.roll(p.D100, roller, "sensing")
	verdict := "sensing.unnoticed"
	if attempt.Succeeded {
		verdict = "sensing.sensed"
	}
	log.Figure(ruleSensing, *attempt.Total, verdict, explain.Text("observer", c.who), explain.Int("roll", rolled),
		explain.Int("bonus", c.bonus))
	return attempt, err
}
