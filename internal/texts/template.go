package texts

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"unicode"
	"unicode/utf8"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// placeholderSyntax is small enough for any client to word a step by itself:
//
//	{name}           the value
//	{name:+}         a number with its sign
//	{name:%}         a chance as a percentage
//	{name|die|dice}  the singular or the plural, by the number
var placeholderSyntax = regexp.MustCompile(`\{(\w+)(?::([+%])|\|([^{}|]*)\|([^{}|]*))?\}`)

type template struct {
	source string
	parts  []part
	tail   string
}

// part is some literal text and the placeholder that follows it.
type part struct {
	literal          string
	placeholder      string
	style            string
	singular, plural string
}

func parseTemplate(source string) (template, error) {
	t := template{source: source}
	if bytes.ContainsAny(placeholderSyntax.ReplaceAll([]byte(source), nil), "{}") {
		return t, fmt.Errorf("malformed placeholder in %q", source)
	}
	literals := placeholderSyntax.Split(source, -1)
	for i, m := range placeholderSyntax.FindAllStringSubmatch(source, -1) {
		t.parts = append(t.parts, part{literal: literals[i], placeholder: m[1], style: m[2], singular: m[3], plural: m[4]})
	}
	if len(literals) > 0 {
		t.tail = literals[len(literals)-1]
	}
	return t, nil
}

func (t template) placeholders() []string {
	var names []string
	for _, p := range t.parts {
		names = append(names, p.placeholder)
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (c *Catalog) appendPart(out []byte, lang Language, p *part, arg *explain.Arg) []byte {
	switch arg.Kind {
	case explain.KindText:
		return appendOneLine(out, arg.Text)
	case explain.KindTerm:
		return c.Append(out, lang, explain.Phrase{Key: arg.Text})
	case explain.KindName:
		if arg.Text == "" || lang == French && arg.French != "" {
			return appendOneLine(out, arg.French)
		}
		return appendOneLine(out, arg.Text)
	default:
		return p.appendNumber(out, lang, arg)
	}
}

func (p *part) appendNumber(out []byte, lang Language, arg *explain.Arg) []byte {
	switch {
	case p.singular != "" || p.plural != "":
		if lang.singular(arg.Number) {
			return append(out, p.singular...)
		}
		return append(out, p.plural...)
	case p.style == "%":
		return appendPercent(out, lang, arg.Number)
	case p.style == "+" && arg.Number >= 0:
		out = append(out, '+')
	}
	if arg.Kind == explain.KindInt {
		return strconv.AppendInt(out, int64(arg.Number), 10)
	}
	return appendDecimal(out, lang, arg.Number, 2)
}

// appendPercent never shows an unlikely result as impossible, nor a likely one as sure.
func appendPercent(out []byte, lang Language, chance float64) []byte {
	const finest, noise = 0.1, 1e-10
	percent := 100 * chance
	switch {
	case 0 < percent && percent < finest:
		out = append(out, '<')
		percent = finest
	case 100-finest < percent && percent < 100-noise:
		out = append(out, '>')
		percent = 100 - finest
	}
	out = appendDecimal(out, lang, percent, 1)
	if lang == French {
		out = append(out, "\u00a0"...)
	}
	return append(out, '%')
}

func appendDecimal(out []byte, lang Language, x float64, places int) []byte {
	digits := strconv.AppendFloat(make([]byte, 0, 32), x, 'f', places, 64)
	digits = bytes.TrimSuffix(bytes.TrimRight(digits, "0"), []byte("."))
	if string(digits) == "-0" {
		digits = digits[1:]
	}
	if point := bytes.IndexByte(digits, '.'); point >= 0 && lang == French {
		digits[point] = ','
	}
	return append(out, digits...)
}

// appendOneLine keeps a user's text from breaking the line that quotes it.
func appendOneLine(out []byte, text string) []byte {
	for _, r := range text {
		if unicode.IsControl(r) || r == '\u2028' || r == '\u2029' {
			r = ' '
		}
		out = utf8.AppendRune(out, r)
	}
	return out
}
