package rules

import (
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// MaxModifiers is the most modifiers that a casting's targets and observers hold between them.
const MaxModifiers = 1000

// Casting is one casting of a spell.
type Casting struct {
	Spell     SpellSource
	Scaling   Scaling
	Caster    *Caster
	BaseRisk  *int
	GMMargin  int
	Targets   []Target
	Observers []Observer
	Aura      Aura
	Goal      [aspects]Goal
}

// Quote is the price of a casting and its risk.
type Quote struct {
	Price

	Risk int
}

// checkedCasting is a casting that has been checked, and can be priced under any scaling.
type checkedCasting struct {
	Casting
	chosenSpell

	caster *sheet // nil when only the price is asked
	aura   resolvedAura
}

// plan is a casting that is priced, affordable and ready to roll.
type plan struct {
	*checkedCasting
	Quote

	held int // the caster's PP beforehand
}

// PriceSpell prices a casting, whether or not anyone could pay for it. Without a caster there is no risk (MAG-6).
func (p *Pack) PriceSpell(casting Casting, log *explain.Log) (Quote, error) {
	d, err := p.checkCasting(casting)
	if err != nil {
		return Quote{}, err
	}
	q, err := d.quote(casting.Scaling, log)
	spell := p.spellName(d.spell.Name)
	cost := explain.Int("cost", q.Cost)
	switch {
	case d.caster == nil:
		log.Conclude("price.summary", spell, cost)
	case q.Risk == 0:
		log.Conclude("price.no_risk.summary", spell, cost)
	default:
		log.Conclude("price.with_risk.summary", spell, cost, explain.Int("risk", q.Risk))
	}
	return q, err
}

// plan refuses all that must be refused before a die is rolled (MAG-7).
func (p *Pack) plan(casting Casting, log *explain.Log) (plan, error) {
	d, err := p.checkCastable(casting)
	if err != nil {
		return plan{}, err
	}
	return d.plan(log)
}

func (d *checkedCasting) plan(log *explain.Log) (plan, error) {
	q, err := d.quote(d.Scaling, log)
	if err != nil {
		return plan{}, err
	}
	held, err := d.caster.checkPower(ruleRisk, q.Cost, log)
	return plan{checkedCasting: d, Quote: q, held: held}, err
}

// checkCastable checks a casting that must have a caster, and a spell that they may use (MAG-4).
func (p *Pack) checkCastable(casting Casting) (*checkedCasting, error) {
	if casting.Caster == nil {
		return nil, fault.Invalid("caster", "field.required")
	}
	d, err := p.checkCasting(casting)
	if err != nil {
		return nil, err
	}
	key := p.spellKey(d.spell.Name)
	if index, unfinished := d.caster.studied[key]; unfinished {
		study := d.caster.Studies[index]
		hours := explain.Int("hours", study.HoursNeeded-study.HoursDone)
		return nil, fault.Forbidden(ruleStudy, "spell.still_studied", p.spellName(d.spell.Name), hours)
	}
	if _, learned := d.caster.known[key]; !learned && casting.Spell.Written == nil {
		return nil, fault.Forbidden(ruleStudy, "spell.not_learned", p.spellName(d.spell.Name))
	}
	return d, nil
}

func (p *Pack) checkCasting(casting Casting) (*checkedCasting, error) {
	d := &checkedCasting{Casting: casting, chosenSpell: chosenSpell{pack: p}}
	var casterErr, auraErr error
	if casting.Caster != nil {
		d.caster, casterErr = p.read(*casting.Caster)
	}
	if len(casting.Observers) > 0 || casting.Aura.Threshold != nil {
		d.aura, auraErr = p.Sensing.resolveAura(casting.Aura)
	}
	err := fault.Join(casting.Spell.check(), casterErr, p.GMMargin.Check("gmMargin", casting.GMMargin), auraErr, casting.checkSize())
	if err != nil {
		return nil, err
	}
	d.spell, err = d.findSpell()
	if err != nil {
		return nil, err
	}
	err = fault.Join(p.checkFigures(d.spell), d.spell.checkOptions())
	if err != nil {
		return nil, casting.Spell.underField(err)
	}
	d.options, err = d.spell.choose(casting.Scaling.Options)
	return d, fault.Under("scaling", err)
}

func (c Casting) checkSize() error {
	count := 0
	for _, target := range c.Targets {
		count += len(target.Modifiers)
	}
	for _, observer := range c.Observers {
		count += len(observer.Modifiers)
	}
	if count > MaxModifiers {
		return fault.New(fault.TooCostly, "casting.too_many_modifiers", explain.Int("max", MaxModifiers))
	}
	return nil
}

// findSpell looks a name up on the sheet first, then in the pack's book.
func (d *checkedCasting) findSpell() (Spell, error) {
	if d.Spell.Written != nil {
		return *d.Spell.Written, nil
	}
	var onSheet []string
	if s := d.caster; s != nil {
		key := d.pack.spellKey(d.Spell.Name)
		if index, found := s.known[key]; found {
			return s.Spells[index].Spell, nil
		}
		if index, found := s.studied[key]; found {
			return s.Studies[index].Spell, nil
		}
		onSheet = s.spellNames()
	}
	if inBook, found := d.pack.Book.Find(d.Spell.Name); found {
		return inBook.Spell, nil
	}
	names := slices.Concat(onSheet, d.pack.Book.IDs())
	slices.Sort(names)
	return Spell{}, unknownSpell(d.Spell.Name, slices.Compact(names))
}

// quote prices the casting under one scaling, and finds its risk (MAG-6, MAG-7).
func (d *checkedCasting) quote(scaling Scaling, log *explain.Log) (Quote, error) {
	price, err := d.price(scaling, log)
	if err != nil {
		return Quote{}, err
	}
	if area := price.Reach[Area]; !d.fits(area) {
		return Quote{},
			fault.Forbidden(rulePrice, "area.too_small", explain.Int("room", area.Size().Amount), explain.Int("targets", len(d.Targets)))
	}
	q := Quote{Price: price}
	if d.caster != nil {
		base := stated(d.BaseRisk, stated(d.spell.BaseRisk, d.pack.Risk.DefaultBase))
		q.Risk = d.pack.Risk.risk(base, price.Cost, d.caster.potential(), log)
	}
	return q, nil
}

func (d *checkedCasting) fits(area Extent) bool {
	return !d.pack.Price.TargetsMustFitArea || area.holds(len(d.Targets))
}
