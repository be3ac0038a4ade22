// Package rows finds the rows of a rule pack by what people type: an id, or a
// name in English or in French, spelt loosely.
package rows

import (
	"cmp"
	"slices"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
)

// Entry is what a row goes by. Rows embed it.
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
	keys   []string // the folded id of each row
}

// New indexes rows. An id wins over another row's name, whatever their order.
func New[Row cataloged](rows []Row) Catalog[Row] {
	c := Catalog[Row]{byName: map[string]int{}}
	c.rows = slices.SortedFunc(slices.Values(rows), func(a, b Row) int { return cmp.Compare(a.entry().ID, b.entry().ID) })
	for i, row := range slices.Backward(c.rows) {
		c.byName[spelling.Fold(row.entry().Name.English)] = i
		c.byName[spelling.Fold(row.entry().Name.French)] = i
	}
	for i, row := range c.rows {
		c.keys = append(c.keys, spelling.Fold(row.entry().ID))
		c.byName[c.keys[i]] = i
	}
	delete(c.byName, "")
	return c
}

// ID returns the id of the row that typed names, or "" when nothing is typed.
func (c Catalog[Row]) ID(field, typed string) (string, error) {
	row, err := c.Optional(field, typed)
	return row.entry().ID, err
}

// Find returns the row that typed names.
func (c Catalog[Row]) Find(typed string) (row Row, found bool) {
	if at, found := c.byName[spelling.Fold(typed)]; found {
		return c.rows[at], true
	}
	return row, false
}

// Key returns a text that is the same for every way to write a row's id or names, or a name that no row has.
func (c Catalog[Row]) Key(typed string) string {
	folded := spelling.Fold(typed)
	if at, found := c.byName[folded]; found {
		return c.keys[at]
	}
	return folded
}

// Optional is [Catalog.Required] for a field that may be left blank, which gives the zero row.
func (c Catalog[Row]) Optional(field, typed string) (none Row, err error) {
	if spelling.IsBlank(typed) {
		return none, nil
	}
	return c.Required(field, typed)
}

// Required returns the row that typed names, or refuses the field and offers the nearest ids.
func (c Catalog[Row]) Required(field, typed string) (Row, error) {
	row, found := c.Find(typed)
	switch {
	case found:
		return row, nil
	case spelling.IsBlank(typed):
		return row, fault.Invalid(field, "field.required")
	case len(c.rows) == 0:
		return row, Missing(field)
	default:
		return row, Unknown(field, typed, c.IDs())
	}
}

// IDs lists the ids, in order.
func (c Catalog[Row]) IDs() []string {
	ids := make([]string, len(c.rows))
	for i, row := range c.rows {
		ids[i] = row.entry().ID
	}
	return ids
}

// Rows returns every row, in the order of their ids. It is shared: never change it.
func (c Catalog[Row]) Rows() []Row { return c.rows }
