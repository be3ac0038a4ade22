package game

import (
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// CheckOrder refuses a pack's range that holds no value.
func CheckOrder(field string, lowest, highest int32) error {
	if lowest <= highest {
		return nil
	}
	return fault.Invalid(field, "pack.min_above_max", explain.Int("min", int(lowest)), explain.Int("max", int(highest)))
}

// CheckRising refuses an ordered table whose column does not rise from line to line.
func CheckRising[Line any](table, column string, lines []Line, value func(Line) int32) error {
	for i := 1; i < len(lines); i++ {
		if value(lines[i]) <= value(lines[i-1]) {
			return fault.Invalid(fault.Path(fault.Item(table, i), column), "pack.not_rising")
		}
	}
	return nil
}
