package astrogation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	astrogationv1 "github.com/paravent-rpg/paravent/gen/paravent/astrogation/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/services/astrogation/internal/rules"
)

// diceFrom reads the faces of all six dice, and the words and letters that name them.
func diceFrom(rows []*astrogationv1.DieRow) (faces [rules.Kinds][]rules.SideSymbols, _ *rules.Notation, _ error) {
	notation := &rules.Notation{Words: map[string]rules.Kind{}, ByColor: map[rune]rules.Kind{}, Initials: map[rune]rules.Kind{}}
	var errs []error
	for kind := range rules.Kinds {
		id := kindEnum.Of(kind)
		at := slices.IndexFunc(rows, func(row *astrogationv1.DieRow) bool { return row.GetId() == id })
		if at < 0 {
			errs = append(errs, fault.Invalid("dice", "pack.die_missing", explain.Text("die", id.String())))
			continue
		}
		row := rows[at]
		var facesErr error
		faces[kind], facesErr = facesFrom(row.GetTable().GetFaces(), kind.Side())
		errs = append(errs, fault.Under(fault.Item("dice", at), fault.Join(
			facesErr,
			fault.Under("name", addWords(notation.Words, kind, row.GetName().GetEn(), row.GetName().GetFr())),
			fault.Under("color", addWords(notation.Words, kind, row.GetColor().GetEn(), row.GetColor().GetFr())),
			fault.Under("colorLetter", addLetter(notation.ByColor, kind, row.GetColorLetter())),
			fault.Under("initial", addLetter(notation.Initials, kind, row.GetInitial())))))
	}
	return faces, notation, fault.Join(errs...)
}

// facesFrom keeps each die to its own side's symbols, on which exact odds rely.
func facesFrom(table []*astrogationv1.Face, side rules.Side) ([]rules.SideSymbols, error) {
	if len(table) == 0 {
		return nil, fault.Invalid("table.faces", "field.required")
	}
	faces := make([]rules.SideSymbols, len(table))
	for i, face := range table {
		var own rules.Symbols
		symbols := symbolsFrom(face)
		own[side] = symbols[side]
		if own != symbols {
			return nil, fault.Invalid(fault.Item("table.faces", i), "pack.wrong_side")
		}
		faces[i] = symbols[side]
	}
	return faces, nil
}

func addWords(words map[string]rules.Kind, kind rules.Kind, names ...string) error {
	for _, name := range names {
		if word := spelling.Fold(name); word != "" {
			if other, taken := words[word]; taken && other != kind {
				return fault.Invalid("", "pack.die_name_taken", explain.Text("name", name))
			}
			words[word] = kind
		}
	}
	return nil
}

func addLetter(alphabet map[rune]rules.Kind, kind rules.Kind, text string) error {
	if text == "" {
		return nil
	}
	letter, _ := utf8.DecodeRuneInString(strings.ToLower(text))
	if utf8.RuneCountInString(text) != 1 || !unicode.IsLetter(letter) {
		return fault.Invalid("", "pack.not_a_letter")
	}
	if _, taken := alphabet[letter]; taken {
		return fault.Invalid("", "pack.die_name_taken", explain.Text("name", text))
	}
	alphabet[letter] = kind
	return nil
}
