package rules

import "github.com/paravent-rpg/paravent/internal/rulekit/explain"

// Severity is how grave a critical is.
type Severity int

// The severities, mildest first.
const (
	NoCritical Severity = iota
	CriticalA
	CriticalB
	CriticalC
	CriticalD
	CriticalE
)

var severityLetters = [...]string{CriticalA: "A", CriticalB: "B", CriticalC: "C", CriticalD: "D", CriticalE: "E"}

// Unbalancing returns the critical that a charge adds to another (MNT-9).
func (p *Pack) Unbalancing(dealt Severity, charging bool, log *explain.Log) Severity {
	added, adds := p.ChargeCriticals[dealt]
	severity := explain.Text("severity", severityLetters[dealt])
	switch {
	case !charging:
		log.Note(ruleCriticals, "critical.no_charge")
	case !adds:
		log.Note(ruleCriticals, "critical.too_mild", severity)
	default:
		unbalancing := explain.Text("unbalancing", severityLetters[added])
		log.Note(ruleCriticals, "critical.adds", severity, unbalancing)
		log.Conclude("critical.adds.summary", severity, unbalancing)
		return added
	}
	log.Conclude("critical.alone.summary", severity)
	return NoCritical
}
