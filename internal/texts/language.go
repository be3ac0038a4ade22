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

// Negotiate picks the language that the lines of an Accept-Language header prefer. It parses each
// item alone, since the library refuses a whole header for one tag that it does not know.
func Negotiate(header ...string) Language {
	const longestHeader = 256
	items := strings.Join(header, ",")
	best := English
	var bestWeight float32
	for item := range strings.SplitSeq(items[:min(len(items), longestHeader)], ",") {
		tags, weights, err := language.ParseAcceptLanguage(item)
		if err != nil || len(tags) == 0 || weights[0] <= bestWeight {
			continue
		}
		if lang, spoken := ParseLanguage(tags[0].String()); spoken {
			best = lang
			bestWeight = weights[0]
		}
	}
	return best
}

// singular tells whether a count takes the singular: French has "0 succès restant".
func (l Language) singular(count float64) bool {
	if l == French {
		return -2 < count && count < 2
	}
	return count == 1 || count == -1
}
