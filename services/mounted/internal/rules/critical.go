package rules

import "github.com/paravent-rpg/paravent/internal/rulekit/explain"

// Severity is a critical's letter, from "A" to "E", or empty for no critical.
type Severity string

// Unbalancing returns the critical that a charge adds to another (MNT-9).
func (p *Pack) Unbalancing(dealt Severity, charging bool, log *explain.Log) Severity {
	added, adds := p.ChargeCriticals[dealt]
	severity := explain.Text("severity", string(dealt))
	switch {
	case !charging:
		log.Note(ruleCriticals, "critical.no_charge")
	case !adds:
		log.Note(ruleCriticals, "critical.too_mild", severity)
	default:
		unbalancing := explain.Text("unbalancing", string(added))
		log.Note(ruleCriticals, "critical.adds", severity, unbalancing)
		log.Conclude("critical.adds.summary", severity, unbalancing)
		return added
	}
	log.Conclude("critical.alone.summary", severity)
	return ""
}
