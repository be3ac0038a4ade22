package game

import (
	"google.golang.org/protobuf/encoding/protowire"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/wire"
	"github.com/paravent-rpg/paravent/internal/rulekit/dice"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/texts"
)

// The field numbers of common/v1/report.proto, one message a line.
const (
	reportSummary, reportSummaryKey, reportSummaryArgs, reportSteps, reportRoll, reportPack, reportPackDigest = 1, 2, 3, 4, 5, 6, 7

	stepRule, stepText, stepValue, stepKey, stepArgs = 1, 2, 3, 4, 5

	argName, argNumber, argDecimal, argText, argTerm, argNamed = 1, 2, 3, 4, 5, 6

	nameEnglish, nameFrench = 1, 2

	rollSource, rollSeed, rollDice = 1, 2, 3

	dieSides, dieFace, diePurpose, dieSubject = 1, 2, 3, 4
)

// reporter writes a call's [commonv1.Report] straight to protobuf. As messages,
// a report would take a hundred allocations and more time than the ruling itself.
type reporter struct {
	wire.Writer

	log   explain.Log
	dice  []dice.Die // kept so that the next call reuses the slice
	texts *texts.Catalog
	lang  texts.Language
}

// roll is the dice of a call, and where they come from.
type roll struct {
	*dice.Roller // nil when the request has no dice field

	source commonv1.Source
	seed   string
}

// write encodes the report as one field of a response.
func (r *reporter) write(field protowire.Number, pack *commonv1.Pack, rolled roll, brief bool) {
	r.Message(field, func() {
		summary := r.log.Summary()
		r.word(reportSummary, summary)
		r.StringIfAny(reportSummaryKey, summary.Key)
		r.arguments(reportSummaryArgs, summary.Args)
		if !brief {
			r.steps()
		}
		if rolled.Roller != nil {
			r.roll(rolled)
		}
		r.String(reportPack, pack.GetName())
		r.String(reportPackDigest, pack.GetDigest())
	})
}

func (r *reporter) steps() {
	steps := r.log.Steps()
	for i := range steps {
		if r.Len() > MaxAnswerBytes {
			return // The answer will be refused, so the rest would only take memory.
		}
		step := &steps[i]
		r.Message(reportSteps, func() {
			r.String(stepRule, string(step.Rule))
			r.word(stepText, step.Phrase)
			if step.HasValue {
				r.Int(stepValue, int32(step.Value))
			}
			r.String(stepKey, step.Key)
			r.arguments(stepArgs, step.OtherArgs())
		})
	}
}

func (r *reporter) word(field protowire.Number, phrase explain.Phrase) {
	r.Text(field, func(out []byte) []byte { return r.texts.Append(out, r.lang, phrase) })
}

func (r *reporter) arguments(field protowire.Number, args []explain.Arg) {
	for i := range args {
		r.Message(field, func() { r.argument(&args[i]) })
	}
}

func (r *reporter) argument(arg *explain.Arg) {
	r.String(argName, arg.Placeholder)
	switch arg.Kind {
	case explain.KindInt:
		r.Int(argNumber, int32(arg.Number))
	case explain.KindDecimal:
		r.Double(argDecimal, arg.Number)
	case explain.KindText:
		r.String(argText, arg.Text)
	case explain.KindTerm:
		r.String(argTerm, arg.Text)
	case explain.KindName:
		r.Message(argNamed, func() {
			r.String(nameEnglish, arg.Text)
			r.String(nameFrench, arg.French)
		})
	}
}

func (r *reporter) roll(rolled roll) {
	r.Message(reportRoll, func() {
		r.Int(rollSource, int32(rolled.source))
		r.StringIfAny(rollSeed, rolled.seed)
		for _, die := range rolled.Rolled() {
			r.Message(rollDice, func() {
				r.Int(dieSides, int32(die.Sides))
				r.Int(dieFace, int32(die.Face))
				r.String(diePurpose, die.Purpose.Key)
				r.StringIfAny(dieSubject, die.Purpose.Subject)
			})
		}
	})
}
