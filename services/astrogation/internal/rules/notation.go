package rules

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// Notation reads pools as people type them (AST-1). Its keys are folded.
type Notation struct {
	Words             map[string]Kind // the dice's names and colours, in both languages
	ByColor, Initials map[rune]Kind
}

// fillers are the words that people put between dice, in either language.
var fillers = []string{"and", "dice", "die", "vs", "against", "et", "de", "des", "contre"}

// timesSign may follow a count. Anywhere else it is an unknown letter, which is never dropped.
const timesSign = "x"

const separators = ",;+/&*×"

// lettered is some dice given by a letter, whose meaning waits for the other letters.
type lettered struct {
	letter rune
	count  int
}

// Parse reads a pool by colour, by initial or by name. Its errors name no field.
func (n *Notation) Parse(text string) (Pool, error) {
	named, letters, err := n.scan(text)
	if err != nil {
		return Pool{}, err
	}
	byColor, notColor := read(named, letters, n.ByColor)
	byInitial, notInitial := read(named, letters, n.Initials)
	switch {
	case notColor != "" && notInitial != "":
		return Pool{}, fault.Invalid("", "notation.mixed", explain.Text("color", notInitial), explain.Text("initial", notColor))
	case notColor != "":
		return byInitial, byInitial.checkSize()
	case notInitial != "" || byColor == byInitial:
		return byColor, byColor.checkSize()
	default:
		unclear := letters[slices.IndexFunc(letters, func(l lettered) bool { return n.ByColor[l.letter] != n.Initials[l.letter] })].letter
		return Pool{}, fault.Invalid("", "notation.ambiguous", explain.Text("letter", string(unclear)),
			explain.Term("color", kindKeys[n.ByColor[unclear]].term), explain.Term("initial", kindKeys[n.Initials[unclear]].term))
	}
}

// read adds lettered dice to a pool by one alphabet, or returns the first letter that it lacks.
func read(pool Pool, letters []lettered, alphabet map[rune]Kind) (_ Pool, lacking string) {
	for _, l := range letters {
		kind, ok := alphabet[l.letter]
		if !ok {
			return Pool{}, string(l.letter)
		}
		pool[kind] += l.count
	}
	return pool, ""
}

// scan pairs each count with the name or the letter that follows it.
func (n *Notation) scan(text string) (named Pool, letters []lettered, err error) {
	var number string // a count that waits for its die
	found := false
	for _, token := range tokens(text) {
		word := spelling.Fold(token)
		if strings.ContainsFunc(token, isDash) {
			word = token // Folding would drop a minus sign, and so add the dice that it takes away.
		}
		kind, isName := n.name(word)
		switch {
		case isDigit(rune(token[0])) && number != "":
			return named, nil, countWithoutDie(number)
		case isDigit(rune(token[0])):
			number = token
			continue
		case isName:
			named[kind] += countOf(number)
		case slices.Contains(fillers, word), word == timesSign && number != "":
			continue
		default:
			if letters, err = n.spell(letters, token, countOf(number)); err != nil {
				return named, nil, err
			}
		}
		number, found = "", true
	}
	switch {
	case number != "":
		return named, nil, countWithoutDie(number)
	case !found:
		return named, nil, fault.Invalid("", "notation.no_dice")
	}
	return named, letters, nil
}

// name finds a die by a word, which may be plural or follow the French "d'".
func (n *Notation) name(word string) (Kind, bool) {
	word = strings.TrimPrefix(word, "d'")
	singular := strings.TrimSuffix(word, "s")
	if stem, ok := strings.CutSuffix(word, "ies"); ok {
		singular = stem + "y"
	}
	if kind, ok := n.Words[word]; ok {
		return kind, true
	}
	kind, ok := n.Words[singular]
	return kind, ok
}

// spell takes a token letter by letter. The count goes to the first.
func (n *Notation) spell(letters []lettered, token string, count int) ([]lettered, error) {
	for _, letter := range strings.ToLower(token) {
		_, isColor := n.ByColor[letter]
		if _, isInitial := n.Initials[letter]; !isColor && !isInitial {
			return nil, fault.Invalid("", "notation.unknown", explain.Text("letter", string(letter)), explain.Text("word", spelling.Clip(token)))
		}
		letters, count = append(letters, lettered{letter, count}), 1
	}
	return letters, nil
}

// tokens cuts a text into runs of digits and runs of anything else but separators.
func tokens(text string) []string {
	var found []string
	for _, field := range strings.FieldsFunc(text, isSeparator) {
		for field != "" {
			first, _ := utf8.DecodeRuneInString(field)
			end := strings.IndexFunc(field, func(r rune) bool { return isDigit(r) != isDigit(first) })
			if end < 0 {
				end = len(field)
			}
			found, field = append(found, field[:end]), field[end:]
		}
	}
	return found
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func isDash(r rune) bool { return unicode.Is(unicode.Pd, r) }

func isSeparator(r rune) bool {
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || strings.ContainsRune(separators, r)
}

// countOf reads a count, which is 1 when absent. Any count too large for a pool is as good as another.
func countOf(number string) int {
	if number == "" {
		return 1
	}
	count, err := strconv.Atoi(number)
	if err != nil {
		return MaxDice + 1
	}
	return min(count, MaxDice+1)
}

func countWithoutDie(number string) error {
	return fault.Invalid("", "notation.count_alone", explain.Text("count", spelling.Clip(number)))
}
