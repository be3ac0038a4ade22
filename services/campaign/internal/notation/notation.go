// Package notation reads plain dice such as "3d6+2", rolls them, and gives their exact odds.
package notation

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rolemaster"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// The bounds of an expression. They keep its odds within a few milliseconds.
const (
	MaxTerms     = 20
	MaxDice      = 100
	MaxOpenEnded = 2
	MaxNumber    = 100_000
)

// Term is some dice of one size, or a whole number.
type Term struct {
	Count      int // of the dice, or the number itself
	Sides      int // 0 for a number
	OpenEnded  bool
	Subtracted bool
}

// Expression is a sum of terms, at least one of which is dice.
type Expression []Term

var (
	numberTerm = regexp.MustCompile(`^[0-9]+$`)
	diceTerm   = regexp.MustCompile(`^([0-9]*) ?d ?([0-9]+|%) ?(oe|open|ouvert|sans limite)?$`)
	// respell takes out the hyphen that is no minus sign, and turns the dashes that editors insert into one.
	respell = strings.NewReplacer("open-ended", "oe", "open ended", "oe", "−", "-", "–", "-", "—", "-", "‑", "-")
	// plusMinus is what a program writes when it appends a negative bonus.
	plusMinus = strings.NewReplacer("+-", "-", "+ -", "-")
)

// Parse reads an expression whole, or refuses it as an invalid field with no name.
func Parse(text string) (Expression, error) {
	rest := strings.Join(strings.Fields(strings.ToLower(width.Fold.String(text))), " ")
	rest = plusMinus.Replace(respell.Replace(rest))
	if rest == "" {
		return nil, fault.Invalid("", "field.empty")
	}
	if rest[0] != '+' && rest[0] != '-' {
		rest = "+" + rest
	}
	var terms Expression
	for rest != "" {
		if len(terms) == MaxTerms {
			return nil, fault.Invalid("", "notation.too_many_terms", explain.Int("max", MaxTerms))
		}
		end := len(rest)
		if next := strings.IndexAny(rest[1:], "+-"); next >= 0 {
			end = next + 1
		}
		term, err := parseTerm(strings.TrimSpace(rest[1:end]))
		if err != nil {
			return nil, err
		}
		term.Subtracted = rest[0] == '-'
		terms = append(terms, term)
		rest = rest[end:]
	}
	if err := terms.checkDice(); err != nil {
		return nil, err
	}
	return terms, nil
}

func parseTerm(text string) (Term, error) {
	got := explain.Text("got", spelling.Clip(text))
	if text == "" {
		return Term{}, fault.Invalid("", "notation.term_missing")
	}
	if numberTerm.MatchString(text) {
		number, ok := readNumber(text, 0, MaxNumber)
		if !ok {
			return Term{}, fault.Invalid("", "notation.number_too_large", got, explain.Int("max", MaxNumber))
		}
		return Term{Count: number}, nil
	}
	parts := diceTerm.FindStringSubmatch(text)
	if parts == nil {
		return Term{}, fault.Invalid("", "notation.unknown", got)
	}
	term := Term{Count: 1, Sides: rolemaster.D100, OpenEnded: parts[3] != ""}
	var ok bool
	if count := parts[1]; count != "" {
		term.Count, ok = readNumber(count, 1, MaxDice)
		if !ok {
			return Term{}, fault.Invalid("", "notation.wrong_count", got, explain.Int("max", MaxDice))
		}
	}
	if sides := parts[2]; sides != "%" {
		term.Sides, ok = readNumber(sides, 1, dice.MaxSides)
		if !ok {
			return Term{}, fault.Invalid("", "notation.wrong_sides", got, explain.Int("max", dice.MaxSides))
		}
	}
	if term.OpenEnded && term.Sides != rolemaster.D100 {
		return Term{}, fault.Invalid("", "notation.open_needs_d100", got)
	}
	return term, nil
}

func readNumber(digits string, lowest, highest int) (int, bool) {
	number, err := strconv.Atoi(digits)
	return number, err == nil && lowest <= number && number <= highest
}

func (e Expression) checkDice() error {
	var all, openEnded int
	for _, term := range e {
		if term.Sides > 0 {
			all += term.Count
		}
		if term.OpenEnded {
			openEnded += term.Count
		}
	}
	switch {
	case all == 0:
		return fault.Invalid("", "notation.no_dice")
	case all > MaxDice:
		return fault.Invalid("", "notation.too_many_dice", explain.Int("max", MaxDice))
	case openEnded > MaxOpenEnded:
		return fault.Invalid("", "notation.too_many_open", explain.Int("max", MaxOpenEnded))
	default:
		return nil
	}
}

// String returns the term without its sign, such as "3d6", "1d100oe" or "2".
func (t Term) String() string {
	text := strconv.Itoa(t.Count)
	if t.Sides > 0 {
		text += "d" + strconv.Itoa(t.Sides)
	}
	if t.OpenEnded {
		text += "oe"
	}
	return text
}

// String returns the standard spelling, such as "3d6 + 2".
func (e Expression) String() string {
	var text strings.Builder
	for i, term := range e {
		switch {
		case i == 0 && term.Subtracted:
			text.WriteString("-")
		case term.Subtracted:
			text.WriteString(" - ")
		case i > 0:
			text.WriteString(" + ")
		}
		text.WriteString(term.String())
	}
	return text.String()
}
