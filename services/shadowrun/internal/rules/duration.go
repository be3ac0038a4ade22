package rules

import (
	"math"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// timeTerms has the units that are written in full, and so agree with their number.
var timeTerms = [...]struct{ one, underTwo, many string }{
	Intervals:   {"time.intervals.one", "time.intervals.under_two", "time.intervals"},
	CombatTurns: {"time.combat_turns.one", "time.combat_turns.under_two", "time.combat_turns"},
	Days:        {"time.days.one", "time.days.under_two", "time.days"},
	Weeks:       {"time.weeks.one", "time.weeks.under_two", "time.weeks"},
	Months:      {"time.months.one", "time.months.under_two", "time.months"},
}

// word gives the {time} and the {unit} of a duration: "1 h 30 min" as in the other games, or "3 days".
func (u TimeUnit) word(amount float64) (time, unit explain.Arg) {
	const minutesPerHour = 60
	const hundredths = 100 // Rounding to them keeps 1.1 h a whole number of minutes.
	switch {
	case u == Hours:
		return Minutes.word(math.Round(amount*minutesPerHour*hundredths) / hundredths)
	case u == Minutes && amount == math.Trunc(amount):
		return explain.Minutes("time", int(amount)), explain.Text("unit", "")
	case u == Minutes:
		return explain.Decimal("time", amount), explain.Term("unit", "time.minutes")
	case amount == 1:
		return explain.Decimal("time", amount), explain.Term("unit", timeTerms[u].one)
	case amount < 2:
		return explain.Decimal("time", amount), explain.Term("unit", timeTerms[u].underTwo)
	default:
		return explain.Decimal("time", amount), explain.Term("unit", timeTerms[u].many)
	}
}
