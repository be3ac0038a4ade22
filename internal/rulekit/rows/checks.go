package rows

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// CheckRange refuses a value outside a range that the rules in force set.
func CheckRange(field string, value, lowest, highest int) error {
	if lowest <= value && value <= highest {
		return nil
	}
	return fault.Invalid(field, "field.outside_pack_range",
		explain.Int("got", value), explain.Int("min", lowest), explain.Int("max", highest))
}

// Bounds is a range that the rules in force set, ends included.
type Bounds struct{ Min, Max int }

// Check refuses a value outside the range.
func (b Bounds) Check(field string, value int) error { return CheckRange(field, value, b.Min, b.Max) }

// Missing refuses a value whose row house rules have removed.
func Missing(field string) error { return fault.Invalid(field, "pack.row_missing") }

// Lookup finds the row that a field names, which house rules may have removed.
func Lookup[ID comparable, Found any](rows map[ID]Found, id ID, field string) (Found, error) {
	found, ok := rows[id]
	if !ok {
		return found, Missing(field)
	}
	return found, nil
}

// Unknown refuses a typed name that is none of a pack's, and offers the nearest.
func Unknown(field, typed string, known []string) error {
	return fault.Invalid(field, "pack.row_unknown",
		explain.Text("got", spelling.Clip(typed)), explain.Text("nearest", spelling.Nearest(typed, known)))
}
