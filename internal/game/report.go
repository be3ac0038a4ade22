package game

import (
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/dice"
	"github.com/paravent-rpg/paravent/internal/explain"
	"github.com/paravent-rpg/paravent/internal/texts"
)

func newReport(log *explain.Log, catalog *texts.Catalog, lang texts.Language, brief bool) *commonv1.Report {
	summary := log.Summary()
	report := &commonv1.Report{
		Summary:     catalog.Word(lang, summary),
		SummaryKey:  summary.Key,
		SummaryArgs: argumentsOf(summary.Args),
	}
	if brief {
		return report
	}
	report.Steps = Build(log.Steps(), func(out *commonv1.Step, step explain.Step) {
		out.Rule, out.Key = string(step.Rule), step.Key
		out.Text, out.Args = catalog.Word(lang, step.Phrase), argumentsOf(step.Args)
		if step.HasValue {
			out.Value = new(int32(step.Value))
		}
	})
	return report
}

func argumentsOf(args []explain.Arg) []*commonv1.Argument {
	return Build(args, func(out *commonv1.Argument, arg explain.Arg) {
		out.Name = arg.Placeholder
		switch arg.Kind {
		case explain.KindInt:
			out.Value = &commonv1.Argument_Number{Number: int32(arg.Number)}
		case explain.KindDecimal:
			out.Value = &commonv1.Argument_Decimal{Decimal: arg.Number}
		case explain.KindText:
			out.Value = &commonv1.Argument_Text{Text: arg.Text}
		case explain.KindTerm:
			out.Value = &commonv1.Argument_Term{Term: arg.Text}
		case explain.KindName:
			out.Value = &commonv1.Argument_Named{Named: &commonv1.Name{En: new(arg.Text), Fr: new(arg.French)}}
		}
	})
}

func diceOf(rolled []dice.Die) []*commonv1.Die {
	return Build(rolled, func(out *commonv1.Die, die dice.Die) {
		out.Sides, out.Face = int32(die.Sides), int32(die.Face)
		out.Purpose, out.Subject = die.Purpose.Key, die.Purpose.Subject
	})
}

// Build makes one message for each item, all in a single allocation.
func Build[Item, Message any](items []Item, fill func(*Message, Item)) []*Message {
	messages, pointers := make([]Message, len(items)), make([]*Message, len(items))
	for i, item := range items {
		fill(&messages[i], item)
		pointers[i] = &messages[i]
	}
	return pointers
}
