// Package enum converts between a rule's enum and the contract's through one explicit table, so that neither
// depends on how the other is numbered.
package enum

import "slices"

// Table lists the contract's value for each of the rules' values, which index it.
type Table[Rule ~int, Contract comparable] []Contract

// From reads a value of the contract. One that the table lacks, such as an unspecified one, gives the rules' zero.
func (t Table[Rule, Contract]) From(value Contract) Rule { return Rule(max(slices.Index(t, value), 0)) }

// Of writes a value of the rules.
func (t Table[Rule, Contract]) Of(value Rule) Contract { return t[value] }
