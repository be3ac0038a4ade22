package spelling

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestANameIsBlankIfNothingOfItIsKept(t *testing.T) {
	for name, want := range map[string]bool{"": true, " -_\t\u00a0\u0301\u200b": true, " a": false, "é": false, "7": false, "?": false} {
		assert.Equal(t, want, IsBlank(name), "%q", name)
	}
}

func TestFoldKeepsOnlyWhatTellsNamesApart(t *testing.T) {
	for typed, want := range map[string]string{
		"Plow_\u00a0horse": "plowhorse",
		"Pur-Sang":         "pursang",
		"ÉLE\u0301PHANT":   "elephant",
		"d’Aptitude":       "d'aptitude",
		"Dé\ufb01":         "defi",               // the ligature of a name copied from a PDF
		"\ud55c":           "\u1112\u1161\u11ab", // a Hangul syllable, and its letters as macOS saves them
		"𝐇𝐨𝐭𝐡":             "hoth",
		"\ufdfa":           "\ufdfa", // one sign for four words
		"Ｒｙｌｏｔｈ":           "ryloth",
	} {
		assert.Equal(t, want, Fold(typed), "%q", typed)
	}
}

func TestNearestPrefersNamesThatContainWhatWasTyped(t *testing.T) {
	weapons := []string{"Katana", "Taser", "Bow", "Ares Predator IV"}
	assert.Regexp(t, "^Ares Predator IV, ", Nearest("predator", weapons))
	assert.Regexp(t, "^Bow, ", Nearest("or", weapons))
}
