package rules

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// GlitchRules says when ones make a glitch, and when it is critical.
type GlitchRules struct {
	FacesUpTo         int
	Percent           int
	ExactShareCounts  bool
	CriticalOnFailure bool
	LaterDiceCount    bool
	TieIsFailure      bool
	MissIsFailure     bool
}

// Verdict is how one roll is judged.
type Verdict struct {
	Hits                     int
	Success, CriticalSuccess bool
	Glitch, CriticalGlitch   bool
}

// goal is what a roll is held against, in hits.
type goal struct {
	needed   int
	safe     int // under this, a glitch is one on a failed test
	critical int
	hitCap   int  // on the pool's own hits, or 0
	hopeless bool // the other side has burned Edge
}

func (p *Pack) threshold(hits int) goal {
	return goal{needed: hits, safe: hits, critical: hits + p.Dice.CriticalMargin}
}

// anyHit is the goal of a roll that has no threshold (SR-1).
func (p *Pack) anyHit() goal { return p.threshold(1) }

// resistanceGoal is the goal of a roll against damage or drain: it succeeds if no box is left.
func (p *Pack) resistanceGoal(boxes int) goal {
	g := p.threshold(p.hitsToCancel(boxes))
	g.safe = p.anyHit().safe
	return g
}

// judge is the one way from dice to an outcome (SR-1), for rolls, odds and advice alike.
func (p *Pack) judge(r Roll, g goal) Verdict {
	hits := r.hits(g.hitCap)
	if r.burned() && !g.hopeless {
		hits = max(hits, g.needed, g.critical)
	}
	success := hits >= g.needed && !g.hopeless
	glitch := r.Ones >= p.onesForGlitch(r.Dice) && !r.Edge.has(CancelGlitch) && !r.burned()
	failed := hits == 0 || p.Glitch.CriticalOnFailure && (hits < g.safe || g.hopeless)
	return Verdict{
		Hits:    hits,
		Success: success, CriticalSuccess: success && hits >= g.critical,
		Glitch: glitch, CriticalGlitch: glitch && failed,
	}
}

// onesForGlitch is the fewest ones that make so many dice a glitch (SR-1).
func (p *Pack) onesForGlitch(size int) int {
	share := size * p.Glitch.Percent
	if p.Glitch.ExactShareCounts && share > 0 && share%wholePercent == 0 {
		return share / wholePercent
	}
	return share/wholePercent + 1
}

// contest is the terms on which an active roll meets one that resists it.
type contest struct {
	netHits int // that the active side needs
	minHits int // that it needs even against none
	extra   int // hits on top of both
	hitCap  int

	handicap int // hits that count as the other side's
	isAttack bool
}

// safeAgainst is the fewest hits of an opposed roll that has not failed: one, and no fewer than the other side (SR-1).
func (p *Pack) safeAgainst(hits int) int {
	if p.Glitch.TieIsFailure {
		return hits + 1
	}
	return max(hits, 1)
}

// toBeat is the active side's goal. An attack that misses has failed, even if it ties (SR-1).
func (p *Pack) toBeat(c contest, rival Roll) goal {
	hits := rival.hits(0) + c.handicap
	g := goal{
		needed:   max(hits+c.netHits, c.minHits) + c.extra,
		safe:     p.safeAgainst(hits),
		critical: hits + c.extra + p.Dice.CriticalMargin,
		hitCap:   c.hitCap,
		hopeless: rival.burned(),
	}
	if c.isAttack && p.Glitch.MissIsFailure {
		g.safe = max(g.safe, g.needed)
	}
	return g
}

// toResist is the other side's goal: the fewest hits with which the active side fails.
func (p *Pack) toResist(c contest, active Roll) goal {
	hits := active.hits(c.hitCap)
	g := goal{safe: p.safeAgainst(hits), critical: hits + p.Dice.CriticalMargin, hopeless: active.burned()}
	if hits-c.extra >= c.minHits {
		g.needed = hits - c.extra - c.netHits + 1
	}
	return g
}

// clash judges both sides of a contest.
func (p *Pack) clash(c contest, active, rival Roll) (Verdict, Verdict) {
	attempt, resistance := p.judge(active, p.toBeat(c, rival)), p.judge(rival, p.toResist(c, active))
	resistance.Success = !attempt.Success // If both sides burn Edge, nothing happens.
	return attempt, resistance
}

func (v Verdict) term() explain.Arg {
	switch {
	case v.CriticalGlitch:
		return explain.Term("verdict", "critical_glitch")
	case v.CriticalSuccess && v.Glitch:
		return explain.Term("verdict", "critical_success.glitch")
	case v.CriticalSuccess:
		return explain.Term("verdict", "critical_success")
	case v.Success && v.Glitch:
		return explain.Term("verdict", "success.glitch")
	case v.Success:
		return explain.Term("verdict", "success")
	case v.Glitch:
		return explain.Term("verdict", "failure.glitch")
	default:
		return explain.Term("verdict", "failure")
	}
}

// glitchTerm ends a summary whose subject is not the verdict itself.
func (v Verdict) glitchTerm() explain.Arg {
	switch {
	case v.CriticalGlitch:
		return explain.Term("glitch", "ending.critical_glitch")
	case v.Glitch:
		return explain.Term("glitch", "ending.glitch")
	default:
		return explain.Term("glitch", "ending.plain")
	}
}

// noteGlitch points out the glitch of a roll that the summary is not about.
func noteGlitch(v Verdict, purpose string, log *explain.Log) {
	switch {
	case v.CriticalGlitch:
		log.Note(ruleTests, "roll.critical_glitch", purposeTerm(dice.Purpose{Key: purpose}))
	case v.Glitch:
		log.Note(ruleTests, "roll.glitch", purposeTerm(dice.Purpose{Key: purpose}))
	}
}
