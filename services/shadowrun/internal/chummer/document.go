package chummer

import (
	"bytes"
	"encoding/xml"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// These limits bound the time and memory of reading. A usual save is 10 levels deep, with 3,000 elements and no XML attributes.
const (
	maxDepth      = 64
	maxElements   = 100_000
	maxEqualSigns = 100_000 // stands for XML attributes, which the decoder collects before they can be counted
	maxTextBytes  = 1024    // kept of an element's text: only portraits and notes are longer
)

const rootName = "character"

// controlReference is how Chummer writes a control character that was pasted into a note. XML forbids it.
var controlReference = regexp.MustCompile(`^&#x1?[0-9A-F];`)

// parse reads a file into a tree, and refuses all but a save of the fourth edition.
func parse(file []byte) (*element, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), file)
	if err != nil {
		return nil, fault.Invalid("", "chummer.encoding")
	}
	blankControlReferences(text)
	if bytes.Count(text, []byte("=")) > maxEqualSigns {
		return nil, errTooComplex()
	}
	decoder := xml.NewDecoder(bytes.NewReader(text))
	// The text is UTF-8 by now, whatever its declaration says.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }

	name, found := nextStart(decoder)
	switch {
	case !found:
		return nil, fault.Invalid("", "chummer.not_xml")
	case name != rootName:
		return nil, fault.Invalid("", "chummer.other_xml", explain.Text("root", spelling.Clip(name)))
	}
	root, err := readTree(decoder, text)
	if err != nil {
		return nil, err
	}
	if _, found := nextStart(decoder); found {
		return nil, errDamaged(decoder)
	}
	return root, checkEdition(root)
}

func blankControlReferences(text []byte) {
	for {
		at := bytes.Index(text, []byte("&#x"))
		if at < 0 {
			return
		}
		text = text[at:]
		copy(text, strings.Repeat(" ", len(controlReference.Find(text))))
		text = text[1:]
	}
}

// nextStart returns the name of the next element, unless text or an error comes first.
func nextStart(decoder *xml.Decoder) (name string, found bool) {
	for {
		token, err := decoder.Token()
		if err != nil {
			return "", false
		}
		switch token := token.(type) {
		case xml.StartElement:
			return token.Name.Local, true
		case xml.CharData:
			if len(bytes.Trim(token, " \t\r\n\uFEFF")) > 0 {
				return "", false
			}
		}
	}
}

// readTree reads the content of the root, whose start the decoder has just passed.
func readTree(decoder *xml.Decoder, text []byte) (*element, error) {
	root := &element{name: rootName}
	open := []*element{root}
	count := 0
	for len(open) > 0 {
		token, err := decoder.Token()
		if err != nil {
			return nil, errUnreadable(decoder, text)
		}
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			count++
			if count > maxElements || len(open) == maxDepth {
				return nil, errTooComplex()
			}
			child := &element{name: token.Name.Local}
			parent.children = append(parent.children, child)
			open = append(open, child)
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			parent.addText(token)
		}
	}
	return root, nil
}

func errUnreadable(decoder *xml.Decoder, text []byte) error {
	switch {
	case !bytes.Contains(text, []byte("</"+rootName+">")):
		return fault.Invalid("", "chummer.cut_off")
	case !utf8.Valid(text):
		return fault.Invalid("", "chummer.encoding")
	default:
		return errDamaged(decoder)
	}
}

func errDamaged(decoder *xml.Decoder) error {
	line, _ := decoder.InputPos()
	return fault.Invalid("", "chummer.damaged", explain.Int("line", line))
}

func errTooComplex() error {
	return fault.Invalid("", "chummer.too_complex", explain.Int("elements", maxElements), explain.Int("depth", maxDepth))
}

// checkEdition knows the fifth edition by any of its marks, since most saves of the fourth name no edition.
func checkEdition(root *element) error {
	edition := root.get("gameedition")
	looksFifth := root.child("newskills") != nil || strings.HasPrefix(root.get("appversion"), "5.")
	switch {
	case strings.EqualFold(edition, "SR5") || edition == "" && looksFifth:
		return fault.Invalid("", "chummer.fifth_edition")
	case edition != "" && !strings.EqualFold(edition, "SR4"):
		return fault.Invalid("", "chummer.other_edition", explain.Text("edition", spelling.Clip(edition)))
	case len(root.all("attributes", "attribute")) == 0:
		return fault.Invalid("", "chummer.no_attributes")
	default:
		return nil
	}
}
