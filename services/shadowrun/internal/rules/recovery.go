package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// Recovery counts boxes rubbed out and points of Edge given back.
type Recovery struct {
	Boxes

	EdgePoints int
}

// Restoration is the recovery that the table grants a runner or a vehicle.
type Restoration struct {
	Actor

	Amount                        Recovery
	AllPhysical, AllStun, AllEdge bool
}

// RestorationResult is what a restoration came to.
type RestorationResult struct {
	Unit      Unit
	Recovered Recovery
	Condition Condition
}

// Restore heals a runner and gives back their Edge, or repairs a vehicle, as far as there is anything to restore (SR-13).
func (p *Pack) Restore(granted Restoration, log *explain.Log) (RestorationResult, error) {
	u, err := p.bodyOf(granted.Actor)
	if err != nil {
		return RestorationResult{}, err
	}
	result := RestorationResult{Unit: u}
	if u.Vehicle != nil {
		result.Recovered, err = repair(u.Vehicle, granted, log)
	} else {
		result.Recovered, err = p.heal(u.Runner, granted, log)
	}
	if err != nil {
		return RestorationResult{}, err
	}
	result.Condition = p.logCondition(u, log)
	p.updateActing(granted.Combat)

	physical, health := explain.Int("physical", result.Recovered.Physical), result.Condition.Health.termFor("health", u.Vehicle != nil)
	if u.Vehicle != nil {
		log.Conclude("recovery.repaired.summary", u.who(), physical, health)
	} else {
		log.Conclude("recovery.summary", u.who(), physical, explain.Int("stun", result.Recovered.Stun), health,
			termIf(result.Recovered.EdgePoints > 0, "edge", "recovery.with_edge"))
	}
	return result, nil
}

// portion is how much of what is missing comes back.
func portion(missing, amount int, all bool) int {
	if all {
		return missing
	}
	return min(amount, missing)
}

func (p *Pack) heal(r *Runner, granted Restoration, log *explain.Log) (Recovery, error) {
	if p.condition(r).Health == Dead && !p.RecoveryRaisesDead {
		return Recovery{}, fault.Forbidden(ruleRecovery, "recovery.dead", who(r))
	}
	p.dropSpellsIfDown(r, log) // A sheet that was edited by hand may still list them, and they must not come back.
	var got Recovery
	got.Physical = log.Bonus(ruleRecovery, portion(r.Damage.Physical, granted.Amount.Physical, granted.AllPhysical), "recovery.physical")
	got.Stun = log.Bonus(ruleRecovery, portion(r.Damage.Stun, granted.Amount.Stun, granted.AllStun), "recovery.stun")
	got.EdgePoints = log.Bonus(ruleRecovery, portion(r.Edge-r.EdgePoints, granted.Amount.EdgePoints, granted.AllEdge), "recovery.edge")
	r.Damage = r.Damage.minus(got.Boxes)
	if r.Damage == (Boxes{}) {
		r.Overflow = nil
	}
	p.forgetSpellsIfAwake(r)
	r.EdgePoints += got.EdgePoints
	return got, nil
}

func repair(v *Vehicle, granted Restoration, log *explain.Log) (Recovery, error) {
	switch {
	case granted.Amount.Stun > 0:
		return Recovery{}, fault.Invalid("stun", "recovery.not_for_vehicles")
	case granted.Amount.EdgePoints > 0:
		return Recovery{}, fault.Invalid("edgePoints", "recovery.not_for_vehicles")
	}
	boxes := log.Bonus(ruleRecovery, portion(v.Damage, granted.Amount.Physical, granted.AllPhysical), "recovery.physical")
	v.Damage -= boxes
	return Recovery{Boxes: Boxes{Physical: boxes}}, nil
}
