package rules

import (
	"maps"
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

// botWords are the abbreviations of chat bots. A word of the pack wins over them.
var botWords = map[string]Kind{"pro": Proficiency, "boo": Boost, "dif": Difficulty, "blk": Setback, "sb": Setback}

// foundryDice are the dice of the Foundry virtual tabletop, which writes a pool as "2da+1dp+2dd".
var foundryDice = map[string]Kind{
	"dp": Proficiency, "da": Ability, "db": Boost, "dc": Challenge, "dd": Difficulty, "di": Difficulty, "ds": Setback,
}

// term is a word or a run of letters, and the count before it, which may be empty.
type term struct{ count, word string }

// lettered is some dice given by a letter, whose meaning depends on the other letters.
type lettered struct {
	letter rune
	count  int
}

// Parse reads a pool by colour, by initial, by name or in Foundry's form. Its errors name no field.
func (n *Notation) Parse(text string) (Pool, error) {
	terms, err := n.terms(text)
	if err != nil {
		return Pool{}, err
	}
	if pool, ok := readFoundry(terms); ok {
		return pool, pool.checkSize()
	}
	var named Pool
	var letters []lettered
	for _, t := range terms {
		if kind, isName := n.name(t.word); isName {
			named[kind] += countOf(t.count)
			continue
		}
		spelt, err := n.letters(t)
		if err != nil {
			return Pool{}, err
		}
		letters = append(letters, spelt...)
	}
	return n.addLetters(named, letters)
}

// terms pairs each count with the word that follows it, and drops the words between dice.
func (n *Notation) terms(text string) ([]term, error) {
	var terms []term
	var count string // the last number, until its word comes
	for _, token := range tokens(text) {
		_, isName := n.name(token)
		switch {
		case isDigit(rune(token[0])) && count != "":
			return nil, countWithoutDie(count)
		case isDigit(rune(token[0])):
			count = token
		case !isName && slices.Contains(fillers, foldWord(token)), foldWord(token) == timesSign && count != "":
		default:
			terms = append(terms, term{count: count, word: token})
			count = ""
		}
	}
	switch {
	case count != "":
		return nil, countWithoutDie(count)
	case len(terms) == 0:
		return nil, fault.Invalid("", "notation.no_dice")
	}
	return terms, nil
}

// foldWord leaves a word with a dash as it is: folding would drop a minus sign, and so add the dice that it takes away.
func foldWord(word string) string {
	if strings.ContainsFunc(word, isDash) {
		return word
	}
	return spelling.Fold(word)
}

// readFoundry reads a pool whose every term has Foundry's form. One term without a count, such as "dd", is two initials.
func readFoundry(terms []term) (pool Pool, ok bool) {
	if len(terms) == 1 && terms[0].count == "" {
		return Pool{}, false
	}
	for _, t := range terms {
		kind, isDie := foundryDice[strings.ToLower(t.word)]
		if !isDie {
			return Pool{}, false
		}
		pool[kind] += countOf(t.count)
	}
	return pool, true
}

// name finds a die by a word, which may be plural or follow the French "d'".
func (n *Notation) name(word string) (Kind, bool) {
	word = strings.TrimPrefix(foldWord(word), "d'")
	singular := strings.TrimSuffix(word, "s")
	if stem, ok := strings.CutSuffix(word, "ies"); ok {
		singular = stem + "y"
	}
	for _, words := range []map[string]Kind{n.Words, botWords} {
		if kind, ok := words[word]; ok {
			return kind, true
		}
		if kind, ok := words[singular]; ok {
			return kind, true
		}
	}
	return 0, false
}

// letters reads a term letter by letter, and gives the count to the first. It refuses a count before what may be one die.
func (n *Notation) letters(t term) ([]lettered, error) {
	word := strings.ToLower(t.word)
	typed := explain.Text("word", spelling.Clip(t.word))
	var letters []lettered
	for _, letter := range word {
		_, isColor := n.ByColor[letter]
		_, isInitial := n.Initials[letter]
		if !isColor && !isInitial {
			return nil, fault.Invalid("", "notation.unknown", explain.Text("letter", string(letter)), typed)
		}
		letters = append(letters, lettered{letter, 1})
	}
	if t.count != "" && len(letters) > 1 {
		if kind, may := n.mayAbbreviate(word); may {
			return nil, fault.Invalid("", "notation.abbreviation", typed, kind.term())
		}
	}
	letters[0].count = countOf(t.count)
	return letters, nil
}

// mayAbbreviate finds a die that some letters could stand for: by Foundry's form, or as a shortened name or colour.
func (n *Notation) mayAbbreviate(letters string) (Kind, bool) {
	if kind, ok := foundryDice[letters]; ok {
		return kind, true
	}
	for _, word := range slices.Sorted(maps.Keys(n.Words)) {
		if shortens(letters, word) {
			return n.Words[word], true
		}
	}
	return 0, false
}

// shortens tells whether some letters are a word's first and then others of it in order, as "bk" for "black".
func shortens(letters, word string) bool {
	for i, letter := range letters {
		before, after, found := strings.Cut(word, string(letter))
		if !found || i == 0 && before != "" {
			return false
		}
		word = after
	}
	return true
}

// addLetters reads all the letters by colour or all by initial, and refuses them if that does not settle their meaning.
func (n *Notation) addLetters(named Pool, letters []lettered) (Pool, error) {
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
		at := slices.IndexFunc(letters, func(l lettered) bool { return n.ByColor[l.letter] != n.Initials[l.letter] })
		unclear := letters[at].letter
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
			found = append(found, field[:end])
			field = field[end:]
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
