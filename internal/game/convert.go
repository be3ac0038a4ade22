package game

import (
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/odds"
	"github.com/paravent-rpg/paravent/internal/rulekit/rolemaster"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
)

// Map converts each item of a list.
func Map[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// Ints converts the contract's numbers for the rules.
func Ints(numbers []int32) []int { return Map(numbers, func(n int32) int { return int(n) }) }

// Int32s converts the rules' numbers for the contract.
func Int32s(numbers []int) []int32 { return Map(numbers, func(n int) int32 { return int32(n) }) }

// OptionalInt converts a number for which absent differs from zero.
func OptionalInt(number *int32) *int {
	if number == nil {
		return nil
	}
	return new(int(*number))
}

// OptionalInt32 is the reverse of [OptionalInt].
func OptionalInt32(number *int) *int32 {
	if number == nil {
		return nil
	}
	return new(int32(*number))
}

// Modifiers converts the game master's modifiers.
func Modifiers(modifiers []*commonv1.Modifier) []explain.Modifier {
	return Map(modifiers, func(m *commonv1.Modifier) explain.Modifier {
		return explain.Modifier{Label: m.GetLabel(), Value: int(m.GetValue())}
	})
}

// Name converts the name of a pack's row. A row without one goes by its id.
func Name(name *commonv1.Name, id string) explain.Name {
	if name.GetEn() == "" && name.GetFr() == "" {
		return explain.Name{English: id}
	}
	return explain.Name{English: name.GetEn(), French: name.GetFr()}
}

// NameOf is the reverse of [Name].
func NameOf(name explain.Name) *commonv1.Name {
	return &commonv1.Name{En: new(name.English), Fr: new(name.French)}
}

// Bounds converts a range of a pack.
func Bounds(lowest, highest int32) rows.Bounds {
	return rows.Bounds{Min: int(lowest), Max: int(highest)}
}

// Entry converts the id and the name of a pack's row.
func Entry(id string, name *commonv1.Name) rows.Entry {
	return rows.Entry{ID: id, Name: Name(name, id)}
}

// Chances lists a distribution's possible values, in rising order.
func Chances(distribution odds.Distribution) []*commonv1.Chance {
	var chances []*commonv1.Chance
	for value, chance := range distribution.All() {
		chances = append(chances, &commonv1.Chance{Value: int32(value), Chance: odds.Clamp(chance)})
	}
	return chances
}

// Percentile converts a pack's open-ended d100 and rounding.
func Percentile(rules *commonv1.PercentileRules) *rolemaster.Percentile {
	return rolemaster.NewPercentile(int(rules.GetLowUpTo()), int(rules.GetHighFrom()), rules.GetHalvesRoundUp())
}

// OrEmpty returns an empty message in place of nil, so that its optional fields can be read.
func OrEmpty[Message any](message *Message) *Message {
	if message == nil {
		return new(Message)
	}
	return message
}

// Index converts a pack's rows into a map by id.
func Index[Row any, ID comparable, Rule any](rows []Row, convert func(Row) (ID, Rule)) map[ID]Rule {
	index := make(map[ID]Rule, len(rows))
	for _, row := range rows {
		id, rule := convert(row)
		index[id] = rule
	}
	return index
}

// Build makes one message for each item, all in a single allocation.
func Build[Item, Message any](items []Item, fill func(*Message, Item)) []*Message {
	messages := make([]Message, len(items))
	pointers := make([]*Message, len(items))
	for i, item := range items {
		fill(&messages[i], item)
		pointers[i] = &messages[i]
	}
	return pointers
}
