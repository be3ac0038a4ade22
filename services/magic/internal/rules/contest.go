package rules

import (
	"strconv"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/rolemaster"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// contest is an open-ended d100 that, with a bonus, must reach a total.
// Resistance and sensing are both one.
type contest struct {
	who           string
	bonus, needed int
}

// Attempt is how one target or observer fared.
type Attempt struct {
	Name      string
	Needed    int
	Total     *int // nil when they could not try
	Succeeded bool
}

// Chances is how one target or observer may fare.
type Chances struct {
	Name            string
	Needed          int
	Succeeds, Fails float64
}

// nameOr names someone by their place in a list, if the caller has not.
func nameOr(name string, index int) string {
	if spelling.IsBlank(name) {
		return strconv.Itoa(index + 1)
	}
	return name
}

func (c contest) isWonBy(rolled int) bool { return rolled+c.bonus >= c.needed }

func (c contest) roll(d100 *rolemaster.Percentile, roller *dice.Roller, purpose string) (attempt Attempt, rolled int, err error) {
	rolled, err = d100.Roll(roller, dice.Purpose{Key: purpose, Subject: c.who})
	return Attempt{Name: c.who, Needed: c.needed, Total: new(rolled + c.bonus), Succeeded: c.isWonBy(rolled)}, rolled, err
}

// chances gives the chances of a contest that itself takes place with some chance.
func (c contest) chances(d100 *rolemaster.Percentile, takesPlace float64) Chances {
	fails, succeeds := d100.Split(c.isWonBy)
	return Chances{Name: c.who, Needed: c.needed, Succeeds: takesPlace * succeeds, Fails: takesPlace * fails}
}
