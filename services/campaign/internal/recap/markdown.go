package recap

import (
	"regexp"
	"strings"
	"unicode"
)

var (
	// inlineMarks can start emphasis, code, links, HTML, tables, headings, formulas or mentions anywhere in
	// a line, in CommonMark or in the dialects of chats and wikis. "://" and "www." would start a link.
	inlineMarks = regexp.MustCompile("[\\\\`*_\\[\\]<>#|~&$@]|:/|(?i:www)\\.")
	// leadingMark starts a list, a rule or a heading's underline at the start of a line.
	leadingMark = regexp.MustCompile(`^[-+=]|^[0-9]+[.)]`)
)

// escape returns a text on one line, in which Markdown finds nothing but text.
func escape(text string) string {
	text = strings.Join(strings.FieldsFunc(text, breaksText), " ")
	text = inlineMarks.ReplaceAllStringFunc(text, escapeMark)
	return leadingMark.ReplaceAllStringFunc(text, escapeMark)
}

// breaksText is true of spaces, line ends and the characters that would reorder the rest of a line. A non-breaking space stays.
func breaksText(r rune) bool {
	return r == ' ' || unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

// escapeMark puts a backslash before the first punctuation of a mark.
func escapeMark(mark string) string {
	at := strings.IndexFunc(mark, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return mark[:at] + `\` + mark[at:]
}

// document is Markdown that is being written. Its methods take text that is already escaped.
type document struct {
	strings.Builder

	inList bool
}

// paragraph adds a block of its own, such as a heading.
func (d *document) paragraph(text string) {
	if d.Len() > 0 {
		d.WriteString("\n")
	}
	d.WriteString(text + "\n")
	d.inList = false
}

// item adds to the list in progress, or starts one.
func (d *document) item(text string) {
	if d.inList {
		d.WriteString("- " + text + "\n")
		return
	}
	d.paragraph("- " + text)
	d.inList = true
}

// quote adds a quotation that keeps its line breaks.
func (d *document) quote(lines []string) {
	var block strings.Builder
	for i, line := range lines {
		if i > 0 && line != "" && lines[i-1] != "" {
			block.WriteString("  ") // Two spaces make a line break, in chats too.
		}
		if i > 0 {
			block.WriteString("\n")
		}
		block.WriteString(strings.TrimRight("> "+line, " "))
	}
	d.paragraph(block.String())
}
