// Package explain records the working behind a ruling as data: rule ids, text
// keys and values. Wording them in a language is left to package texts.
package explain

// Rule is the id of a rule on a game's rule page, such as "MNT-7".
type Rule string

// Phrase is a sentence in no language yet: a text's key and the values that fill it.
type Phrase struct {
	Key  string
	Args []Arg
}

// Say builds a phrase.
func Say(key string, args ...Arg) Phrase { return Phrase{Key: key, Args: args} }

// Name is what a thing in a rule pack is called, in each language.
type Name struct{ English, French string }

// Kind tells which sort of value an [Arg] holds.
type Kind uint8

// The sorts of value.
const (
	KindInt Kind = iota
	KindDecimal
	KindText
	KindTerm
	KindName
)

// Arg fills one placeholder of a text.
type Arg struct {
	Placeholder string
	Kind        Kind
	Number      float64 // of KindInt and KindDecimal
	Text        string  // the text, the term's key, or the English name
	French      string  // of KindName
}

// Int is a whole number.
func Int(placeholder string, n int) Arg {
	return Arg{Placeholder: placeholder, Kind: KindInt, Number: float64(n)}
}

// Decimal is a fraction, such as a chance.
func Decimal(placeholder string, x float64) Arg {
	return Arg{Placeholder: placeholder, Kind: KindDecimal, Number: x}
}

// Text is shown as it is in every language, like a user's label.
func Text(placeholder, text string) Arg {
	return Arg{Placeholder: placeholder, Kind: KindText, Text: text}
}

// Term is another text, without placeholders, given by its key.
func Term(placeholder, key string) Arg {
	return Arg{Placeholder: placeholder, Kind: KindTerm, Text: key}
}

// Named is the name of a thing in a rule pack.
func Named(placeholder string, name Name) Arg {
	return Arg{Placeholder: placeholder, Kind: KindName, Text: name.English, French: name.French}
}
