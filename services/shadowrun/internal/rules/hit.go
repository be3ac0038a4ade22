package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// RolledAttack is the rolls and the figures of an attack.
type RolledAttack struct {
	Heading
	RolledDamage

	Attack, Defense     Roll
	Mode                AttackMode
	Damage, BurstDamage int
}

// AttackResult is how they come out.
type AttackResult struct {
	DamageResult

	Attack, Defense Verdict
	Condition       Condition
}

// NetHits is the attack's lead.
func (r AttackResult) NetHits() int { return r.Attack.Hits - r.Defense.Hits }

// toHit is the terms of an attack: an opposed test that needs a net hit (SR-8).
func (p *Pack) toHit() contest {
	return contest{netHits: p.Attacks.NetHits, minHits: 1, isAttack: true}
}

// ResolveAttack rolls the attack, the defence and the resistance, and marks the damage (SR-8).
func (p *Pack) ResolveAttack(a *Attack, roller *dice.Roller, log *explain.Log) (AttackResult, *RolledAttack, error) {
	planned, err := p.planAttack(a, log)
	if err != nil {
		return AttackResult{}, nil, err
	}
	rolled := &planned.record
	rolled.Attack, err = p.roll(planned.attack, roller, log)
	if err != nil {
		return AttackResult{}, nil, err
	}
	rolled.Defense, err = p.roll(planned.defense, roller, log)
	if err != nil {
		return AttackResult{}, nil, err
	}
	result, err := rolled.settle(p, a.Target, roller, log)
	p.updateActing(a.Combat)
	return result, rolled, err
}

func (t *RolledAttack) strike() strike { return strike{base: t.Damage, burst: t.BurstDamage} }

// judge compares the attack with the defence, and works out the damage before resistance.
func (t *RolledAttack) judge(p *Pack, log *explain.Log) AttackResult {
	var result AttackResult
	result.Attack, result.Defense = p.clash(p.toHit(), t.Attack, t.Defense)
	noteGlitch(result.Defense, purposeDefense, log)
	log.Figure(ruleDamage, result.NetHits(), "net_hits")
	if result.Attack.Success {
		result.DamageResult = t.deal(p, t.strike(), result.NetHits(), log)
	}
	return result
}

// settle judges the attack, rolls the resistance if it is needed and not known, and marks the target.
func (t *RolledAttack) settle(p *Pack, target Unit, roller *dice.Roller, log *explain.Log) (AttackResult, error) {
	result := t.judge(p, log)
	if result.Damage > 0 {
		if err := t.rollResistance(p, target.Runner, "", roller, log); err != nil {
			return result, err
		}
	}
	result.DamageResult = t.resist(p, result.DamageResult, log)
	victim := t.victim(target)
	t.mark(p, victim, result.wound(), log)
	result.Condition = p.logCondition(victim, log)
	t.summarize(result, victim, log)
	return result, nil
}

// summarize says who did what to whom, and nothing of their sheets.
func (t *RolledAttack) summarize(result AttackResult, victim Unit, log *explain.Log) {
	verb := "attack.shoots"
	if t.Mode == Melee || t.Mode == Thrown {
		verb = "attack.attacks"
	}
	args := []explain.Arg{
		t.correction(), t.who(), explain.Term("verb", verb), victim.party().label("target", "attack.target"),
		termIf(t.Title.English != "", "with", "attack.with"), label("weapon", t.Title.English), result.Attack.glitchTerm(),
	}
	switch {
	case !result.Attack.Success:
		args = append(args, explain.Int("hits", result.Attack.Hits), explain.Int("against", result.Defense.Hits))
		log.Conclude("attack.miss.summary", args...)
	case result.Boxes == 0:
		log.Conclude("attack.harmless.summary", args...)
	default:
		health := result.Condition.Health.termFor("health", t.AgainstVehicle)
		log.Conclude("attack.summary", append(args, explain.Int("boxes", result.Boxes), result.Type.term(), health)...)
	}
}

func (t *RolledAttack) check() error {
	return fault.Under("attack", fault.Join(t.Attack.check("roll"), t.Defense.check("defenseRoll"), t.checkRolls(false)))
}

func (t *RolledAttack) pick(p *Pack, s *Spending) (edgeTarget, error) {
	switch s.Role {
	case ActiveRole:
		return edgeTarget{roll: &t.Attack, goal: p.toBeat(p.toHit(), t.Defense)}, nil
	case OpposingRole:
		g := p.toResist(p.toHit(), t.Attack)
		return edgeTarget{roll: &t.Defense, goal: g, usefulHits: g.needed}, nil
	case ResistanceRole:
		return t.pickResistance(p, t.judge(p, nil).DamageResult)
	default:
		return edgeTarget{}, errNoSuchRoll()
	}
}

func (t *RolledAttack) prepare(p *Pack, s *Spending) error {
	victim := t.victim(Unit{Runner: s.Opponent, Vehicle: s.Vehicle})
	field := "opponent"
	if t.AgainstVehicle {
		field = "vehicle"
	}
	if victim.isEmpty() {
		return fault.Invalid(field, "field.required")
	}
	t.before = new(t.resist(p, t.judge(p, nil).DamageResult, nil).wound())
	return p.checkMarked(victim, t.Marked, field)
}

func (t *RolledAttack) redo(p *Pack, s *Spending, roller *dice.Roller, log *explain.Log) (Correction, error) {
	result, err := t.settle(p, Unit{Runner: s.Opponent, Vehicle: s.Vehicle}, roller, log)
	return Correction{Attack: &result}, err
}
