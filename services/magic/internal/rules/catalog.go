package rules

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/fault"
	"github.com/paravent-rpg/paravent/internal/spelling"
)

// Entry is what a row of a [Catalog] goes by.
type Entry struct {
	ID   string
	Name explain.Name
}

func (e Entry) entry() Entry { return e }

type cataloged interface{ entry() Entry }

// Catalog holds rows that people name by their id, in English or in French.
type Catalog[Row cataloged] struct {
	rows   []Row // in the order of their ids
	byName map[string]int
}

// NewCatalog indexes rows. An id wins over another row's name, whatever their order.
func NewCatalog[Row cataloged](rows []Row) Catalog[Row] {
	c := Catalog[Row]{byName: map[string]int{}}
	c.rows = slices.SortedFunc(slices.Values(rows), func(a, b Row) int { return cmp.Compare(a.entry().ID, b.entry().ID) })
	for i, row := range slices.Backward(c.rows) {
		c.byName[spelling.Fold(row.entry().Name.English)] = i
		c.byName[spelling.Fold(row.entry().Name.French)] = i
	}
	for i, row := range c.rows {
		c.byName[spelling.Fold(row.entry().ID)] = i
	}
	delete(c.byName, "")
	return c
}

// ID returns the id of the row that typed names, or "" when nothing is typed.
func (c Catalog[Row]) ID(field, typed string) (string, error) {
	row, err := c.optional(field, typed)
	return row.entry().ID, err
}

func (c Catalog[Row]) find(typed string) (row Row, found bool) {
	if at, found := c.byName[spelling.Fold(typed)]; found {
		return c.rows[at], true
	}
	return row, false
}

func (c Catalog[Row]) optional(field, typed string) (none Row, err error) {
	if isBlank(typed) {
		return none, nil
	}
	return c.required(field, typed)
}

func (c Catalog[Row]) required(field, typed string) (Row, error) {
	row, found := c.find(typed)
	switch {
	case found:
		return row, nil
	case isBlank(typed):
		return row, fault.Invalid(field, "field.required")
	case len(c.rows) == 0:
		return row, fault.MissingRow(field)
	default:
		return row, fault.UnknownRow(field, typed, c.ids())
	}
}

func (c Catalog[Row]) ids() []string {
	ids := make([]string, len(c.rows))
	for i, row := range c.rows {
		ids[i] = row.entry().ID
	}
	return ids
}

func isBlank(typed string) bool { return typed == "" || spelling.Fold(typed) == "" }

// quote is a caller's text, cut to a length that a refusal can hold.
func quote(placeholder, typed string) explain.Arg {
	return explain.Text(placeholder, spelling.Clip(typed))
}

func nearest(typed string, valid []string) explain.Arg {
	return explain.Text("nearest", spelling.Nearest(typed, valid))
}
