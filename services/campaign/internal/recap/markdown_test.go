package recap

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestUsersTextStaysText(t *testing.T) {
	for text, want := range map[string]string{
		"Kit (Ann) : 3 hits, 2.5 m!":      "Kit (Ann) : 3 hits, 2.5 m!",
		"<b>*a*</b> _b_ `c` ~~d~~":        "\\<b\\>\\*a\\*\\</b\\> \\_b\\_ \\`c\\` \\~\\~d\\~\\~",
		"![a](https://x.test) WWW.x.test": `!\[a\](https\://x.test) WWW\.x.test`,
		`\* &lt; ||a|| $1 @everyone #1`:   `\\\* \&lt; \|\|a\|\| \$1 \@everyone \#1`,
		"    - a":                         `\- a`,
		"12) a":                           `12\) a`,
		"===":                             `\===`,
		"a\n\n# b\u2028c\u202ed\x00e":     `a \# b c d e`,
		"a\u00a0: b":                      "a\u00a0: b",
	} {
		assert.Equal(t, want, escape(text))
	}
}
