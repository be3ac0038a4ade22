package explain_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

func TestMinutesLeaveOutAUnitThatIsZero(t *testing.T) {
	for minutes, want := range map[int]string{0: "0 min", 59: "59 min", 60: "1 h", 305: "5 h 5 min", 2460: "41 h"} {
		assert.Equal(t, want, explain.Minutes("time", minutes).Text)
	}
	assert.Equal(t, "5\u00a0h\u00a05\u00a0min", explain.Minutes("time", 305).French)
}

func TestNamesStopAtSixAndFallBackOnTheOtherLanguage(t *testing.T) {
	names := []explain.Name{
		{English: "Orc", French: "Orque"},
		{French: "B"},
		{English: "C"},
		{English: "D"},
		{English: "E"},
		{English: "F"},
	}
	assert.Equal(t, "Orc, B, C, D, E, F", explain.Names("who", names).Text)
	assert.Equal(t, "Orque, B, C, D, E, F, +1", explain.Names("who", append(names, explain.Name{English: "G"})).French)
}

func TestATallyLeavesOutZeros(t *testing.T) {
	var tally explain.Tally
	tally.Count(0, explain.Term("", "threats"))
	tally.Count(2, explain.Term("", "successes"))
	var log explain.Log
	tally.Summarize(&log, []string{"none", "one", "two"})
	assert.Equal(t, explain.Say("one", explain.Int("count1", 2), explain.Term("what1", "successes")), log.Summary())
}
