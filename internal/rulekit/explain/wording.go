package explain

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// NameOr is a name that the caller gave or, if that is blank, the text whose key is unnamed, such as "The pilot".
func NameOr(placeholder, name, unnamed string) Arg {
	if spelling.IsBlank(name) {
		return Term(placeholder, unnamed)
	}
	return Text(placeholder, name)
}

// maxListed is the most names that [Names] spells out, so that a summary stays one short line.
const maxListed = 6

// Names joins names with commas, and counts those past the sixth: "A, B, C, D, E, F, +2". It clips long ones.
func Names(placeholder string, names []Name) Arg {
	var english, french []string
	for _, name := range names[:min(len(names), maxListed)] {
		english = append(english, spelling.Clip(cmp.Or(name.English, name.French)))
		french = append(french, spelling.Clip(cmp.Or(name.French, name.English)))
	}
	more := ""
	if len(names) > maxListed {
		more = ", +" + strconv.Itoa(len(names)-maxListed)
	}
	return Named(placeholder, Name{English: strings.Join(english, ", ") + more, French: strings.Join(french, ", ") + more})
}

// Minutes is a duration, written as "45 min", "41 h" or "5 h 5 min". French has non-breaking spaces.
func Minutes(placeholder string, minutes int) Arg {
	const perHour = 60
	var parts []string
	if minutes >= perHour {
		parts = append(parts, strconv.Itoa(minutes/perHour)+" h")
	}
	if minutes%perHour != 0 || minutes == 0 {
		parts = append(parts, strconv.Itoa(minutes%perHour)+" min")
	}
	english := strings.Join(parts, " ")
	return Named(placeholder, Name{English: english, French: strings.ReplaceAll(english, " ", "\u00a0")})
}

var tallyPlaceholders = [...]struct{ amount, what string }{
	{"count1", "what1"}, {"count2", "what2"}, {"count3", "what3"}, {"count4", "what4"}, {"count5", "what5"}, {"count6", "what6"},
}

// Tally is the list that ends a summary, such as "2 successes, 1 threat". It leaves out what is zero, so each length of
// list has a text of its own, with the placeholders {count1} {what1} to {count6} {what6}.
type Tally struct {
	args   [2 * len(tallyPlaceholders)]Arg
	length int
}

// Count adds a number of something, if it is above zero.
func (t *Tally) Count(count int, what Arg) { t.add(Int("", count), what) }

// Chance adds the chance of something, if it is above zero.
func (t *Tally) Chance(chance float64, what Arg) { t.add(Decimal("", chance), what) }

func (t *Tally) add(amount, what Arg) {
	if amount.Number <= 0 {
		return
	}
	amount.Placeholder = tallyPlaceholders[t.length].amount
	what.Placeholder = tallyPlaceholders[t.length].what
	t.args[2*t.length] = amount
	t.args[2*t.length+1] = what
	t.length++
}

// Summarize sets the summary to the text for this length of list, which may take other arguments too.
func (t *Tally) Summarize(log *Log, keysByLength []string, others ...Arg) {
	log.Conclude(keysByLength[t.length], append(t.args[:2*t.length], others...)...)
}
