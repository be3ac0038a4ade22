package texts

import (
	"strings"

	"golang.org/x/text/language"
)

// Language is one of the languages that Paravent speaks.
type Language int

// The languages. English is the default.
const (
	English Language = iota
	French

	languageCount = iota
)

var matcher = language.NewMatcher([]language.Tag{English: language.English, French: language.French})

// String returns the language's code.
func (l Language) String() string { return [...]string{English: "en", French: "fr"}[l] }

// ParseLanguage reads a code such as "fr", "FR" or "fr_CA".
func ParseLanguage(code string) (Language, bool) {
	code = strings.TrimSpace(code)
	if region := strings.IndexAny(code, "-_"); region >= 0 {
		code = code[:region]
	}
	for l := range Language(languageCount) {
		if strings.EqualFold(code, l.String()) {
			return l, true
		}
	}
	return English, false
}

// Negotiate picks the language that an Accept-Language header prefers.
func Negotiate(header string) Language {
	const longestHeader = 256
	tags, _, err := language.ParseAcceptLanguage(header[:min(len(header), longestHeader)])
	if err != nil {
		return English
	}
	_, index, confidence := matcher.Match(tags...)
	if confidence < language.High {
		return English
	}
	return Language(index)
}

// singular tells whether a count takes the singular: French has "0 succès restant".
func (l Language) singular(count float64) bool {
	if l == French {
		return -2 < count && count < 2
	}
	return count == 1 || count == -1
}
