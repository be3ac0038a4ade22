package chummer

import (
	"bytes"
	"strings"
)

// element is a node of a save. A nil element is an absent one, with no text and no children.
type element struct {
	name     string
	text     string
	children []*element
}

// addText keeps the start of a long text, and none of the indentation between elements.
func (e *element) addText(data []byte) {
	if e.text == "" {
		data = bytes.TrimLeft(data, " \t\r\n")
	}
	if room := maxTextBytes - len(e.text); room > 0 && len(e.children) == 0 {
		e.text += string(data[:min(len(data), room)])
	}
}

// value is the element's text, on one line.
func (e *element) value() string {
	if e == nil {
		return ""
	}
	return strings.Join(strings.Fields(strings.ToValidUTF8(e.text, "")), " ")
}

func (e *element) items() []*element {
	if e == nil {
		return nil
	}
	return e.children
}

func (e *element) child(name string) *element {
	for _, child := range e.items() {
		if child.name == name {
			return child
		}
	}
	return nil
}

// get is the text of a child.
func (e *element) get(name string) string { return e.child(name).value() }

// is reads a flag that is off when absent.
func (e *element) is(name string) bool { return strings.EqualFold(e.get(name), "True") }

// isNot reads a flag that is on when absent, as in saves that are older than the flag.
func (e *element) isNot(name string) bool { return strings.EqualFold(e.get(name), "False") }

// all returns every element at the end of a path.
func (e *element) all(name string, rest ...string) []*element {
	var found []*element
	for _, child := range e.items() {
		switch {
		case child.name != name:
		case len(rest) == 0:
			found = append(found, child)
		default:
			found = append(found, child.all(rest[0], rest[1:]...)...)
		}
	}
	return found
}

// walk visits every element below e, in the file's order.
func (e *element) walk(visit func(*element)) {
	for _, child := range e.items() {
		visit(child)
		child.walk(visit)
	}
}

// descendants returns the elements of one name at any depth, such as gear inside gear.
func (e *element) descendants(name string) []*element {
	var found []*element
	e.walk(func(one *element) {
		if one.name == name {
			found = append(found, one)
		}
	})
	return found
}

// title is an item's name, with what the player chose for it, as in "Allergy (Gold)".
func (e *element) title() string {
	if extra := e.get("extra"); extra != "" {
		return e.get("name") + " (" + extra + ")"
	}
	return e.get("name")
}
