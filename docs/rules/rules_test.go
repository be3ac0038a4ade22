package rules_test

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/docs/rules"
)

// language says how a page writes what its twin must share.
type language struct {
	number   *regexp.Regexp
	toDigits *strings.Replacer
	origins  *regexp.Regexp // the sentence that opens a rule, or a mark alone in brackets or in a cell
	mark     *regexp.Regexp
	toMark   *strings.Replacer
}

var (
	english = language{
		number:   regexp.MustCompile(`[-+]?\d+(,\d{3})*(\.\d+)?`),
		toDigits: strings.NewReplacer(",", ""),
		origins:  regexp.MustCompile(`\n\n(.+\n)*?.*Pack:|(\(|\| )(house|base|ruling)(\)| \|)`),
		mark:     regexp.MustCompile(`house|base|ruling`),
		toMark:   strings.NewReplacer(),
	}
	french = language{
		number:   regexp.MustCompile(`[-+]?\d+(\x{a0}\d{3})*(,\d+)?`),
		toDigits: strings.NewReplacer("\u00a0", "", ",", "."),
		origins:  regexp.MustCompile(`\n\n(.+\n)*?.*Recueil\x{a0}:|(\(|\| )(maison|base|arbitrage)(\)| \|)`),
		mark:     regexp.MustCompile(`maison|base|arbitrage`),
		toMark:   strings.NewReplacer("maison", "house", "arbitrage", "ruling"),
	}
)

var (
	ruleID      = regexp.MustCompile(`^[A-Z]+-\d+`)
	codeBlock   = regexp.MustCompile("(?s)```.*?```")
	codeSpan    = regexp.MustCompile("`[^`]+`")
	linkTarget  = regexp.MustCompile(`\]\([^)]*\)`)
	tableRow    = regexp.MustCompile(`(?m)^\|.*`)
	quotedValue = regexp.MustCompile(`"[^"]*":?`)
)

// section is what a part of a page says in any language.
type section struct {
	Rule     string
	Origins  []string
	Rows     []string // the figures of each row of its tables, cell by cell
	Figures  []string // those of its prose, sorted
	Names    []string // all that is in code type, sorted
	Examples []string
}

func (l language) figures(text string) []string {
	figures := l.number.FindAllString(text, -1)
	for i, figure := range figures {
		figures[i] = l.toDigits.Replace(figure)
	}
	return figures
}

func (l language) section(text string) section {
	s := section{Rule: ruleID.FindString(text)}
	for _, block := range codeBlock.FindAllString(text, -1) {
		s.Examples = append(s.Examples, withoutWords(block))
	}
	text = codeBlock.ReplaceAllString(text, "")

	s.Names = slices.Compact(slices.Sorted(slices.Values(codeSpan.FindAllString(text, -1))))
	text = linkTarget.ReplaceAllString(codeSpan.ReplaceAllString(text, "…"), "]")

	for _, origin := range l.origins.FindAllString(text, -1) {
		marks := l.mark.FindAllString(strings.ToLower(origin), -1)
		s.Origins = append(s.Origins, l.toMark.Replace(strings.Join(marks, " ")))
	}
	for _, row := range tableRow.FindAllString(text, -1) {
		var cells []string
		for cell := range strings.SplitSeq(row, "|") {
			cells = append(cells, strings.Join(l.figures(cell), " "))
		}
		s.Rows = append(s.Rows, strings.Join(cells, "|"))
	}
	s.Figures = slices.Sorted(slices.Values(l.figures(tableRow.ReplaceAllString(text, ""))))
	return s
}

// withoutWords keeps an example's route, keys and numbers. Its quoted values may be French: each game's tests run both pages.
func withoutWords(example string) string {
	example = strings.ReplaceAll(example, "-H 'Accept-Language: fr' ", "")
	example = quotedValue.ReplaceAllStringFunc(example, func(quoted string) string {
		if strings.HasSuffix(quoted, ":") {
			return quoted
		}
		return `""`
	})
	return strings.Join(strings.Fields(example), "")
}

func read(t *testing.T, name string) string {
	t.Helper()
	page, err := rules.Pages.ReadFile(name)
	require.NoError(t, err)
	return string(page)
}

func TestEachFrenchPageSaysWhatItsTwinSays(t *testing.T) {
	names, err := fs.Glob(rules.Pages, "*.md")
	require.NoError(t, err)
	twins, err := fs.Glob(rules.Pages, "fr/*.md")
	require.NoError(t, err)
	require.Len(t, twins, len(names))

	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			originals := strings.Split(read(t, name), "\n## ")
			translations := strings.Split(read(t, "fr/"+name), "\n## ")
			require.Len(t, translations, len(originals), "sections")
			assert.Contains(t, originals[0], "](fr/"+name+")")
			assert.Contains(t, translations[0], "](../"+name+")")

			for i, original := range originals {
				title, _, _ := strings.Cut(original, "\n")
				want := english.section(original)
				assert.Equal(t, want, french.section(translations[i]), "%s: make the same change in docs/rules/fr/%s", title, name)
				if want.Rule != "" {
					assert.NotEmpty(t, want.Origins, "%s names no origin", title)
				}
			}
		})
	}
}
