package explain

// Step is one line of the working.
type Step struct {
	Phrase

	Rule     Rule
	Value    int
	HasValue bool
}

// Value is the argument by which a step's text shows the step's own figure.
func Value(figure int) Arg { return Int("value", figure) }

// OtherArgs returns the step's arguments without its [Value].
func (s *Step) OtherArgs() []Arg {
	if s.HasValue {
		return s.Args[1:]
	}
	return s.Args
}

// Log collects the steps and the summary of one call. A nil *Log records
// nothing, which is how odds run a rule many times in silence.
type Log struct {
	steps   []Step
	summary Phrase
	args    []Arg // backs every phrase, so that callers' arguments stay on the stack
}

// Note records a step that has no figure.
func (l *Log) Note(rule Rule, key string, args ...Arg) {
	if l != nil {
		l.steps = append(l.steps, Step{Rule: rule, Phrase: l.keep(len(l.args), key, args)})
	}
}

// Figure records a step that adds or arrives at value, which its text can show
// as {value}. It returns value, so that a sum can be written as its steps.
func (l *Log) Figure(rule Rule, value int, key string, args ...Arg) int {
	if l != nil {
		start := len(l.args)
		l.args = append(l.args, Value(value))
		l.steps = append(l.steps, Step{Rule: rule, Value: value, HasValue: true, Phrase: l.keep(start, key, args)})
	}
	return value
}

// Bonus is [Log.Figure] for a term of a sum: it stays out of the working when it is zero.
func (l *Log) Bonus(rule Rule, value int, key string, args ...Arg) int {
	if value == 0 {
		return 0
	}
	return l.Figure(rule, value, key, args...)
}

// Modifier is a bonus or a penalty of the game master's own.
type Modifier struct {
	Label string
	Value int
}

// Modifiers records a step for each modifier, and returns their sum.
func (l *Log) Modifiers(rule Rule, modifiers []Modifier) int {
	sum := 0
	for _, m := range modifiers {
		if m.Label == "" {
			sum += l.Figure(rule, m.Value, "modifier.unlabelled")
		} else {
			sum += l.Figure(rule, m.Value, "modifier", Text("label", m.Label))
		}
	}
	return sum
}

// Conclude sets the one-line summary, replacing any earlier one.
func (l *Log) Conclude(key string, args ...Arg) {
	if l != nil {
		l.summary = l.keep(len(l.args), key, args)
	}
}

// Steps returns the working, in order.
func (l *Log) Steps() []Step { return l.steps }

// Summary returns what [Log.Conclude] last set.
func (l *Log) Summary() Phrase { return l.summary }

// Reset empties the log and keeps its memory. Earlier steps become invalid.
func (l *Log) Reset() { *l = Log{steps: l.steps[:0], args: l.args[:0]} }

func (l *Log) keep(start int, key string, args []Arg) Phrase {
	l.args = append(l.args, args...)
	return Phrase{Key: key, Args: l.args[start:len(l.args):len(l.args)]}
}
