package redact

import (
	"slices"
	"strings"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/links"
)

// WithheldSuffix ends the key of a summary that leaves out a hidden threshold.
const WithheldSuffix = ".withheld"

var reportType = contract.Of((&commonv1.Report{}).ProtoReflect())

// report keeps every die, the steps that show, and the summary with stand-ins for the values that are not open.
func (v *View) report(whole *commonv1.Report, open *commonv1.OpenTexts) *commonv1.Report {
	v.learnNames()
	shown := &commonv1.Report{
		Summary: whole.GetSummary(), SummaryKey: whole.GetSummaryKey(),
		Roll: v.roll(whole.GetRoll()), Pack: whole.GetPack(), PackDigest: whole.GetPackDigest(),
	}
	withoutThreshold := v.hideThreshold && slices.Contains(open.GetThresholdSummaries(), whole.GetSummaryKey())
	if withoutThreshold {
		shown.SummaryKey += WithheldSuffix
		shown.Summary = ""
	}
	for _, arg := range whole.GetSummaryArgs() {
		if withoutThreshold && slices.Contains(open.GetThresholdArguments(), arg.GetName()) {
			continue
		}
		if !v.showsArgument(arg, open) {
			arg = standIn(arg.GetName(), open)
			shown.Summary = ""
		}
		shown.SummaryArgs = append(shown.SummaryArgs, arg)
	}
	shown.Steps = v.steps(whole.GetSteps(), open)
	return shown
}

// steps keeps the open steps and, for a reader of the actor's sheets, those that add up to the actor's pool.
// It reads backwards, since only a pool's total says whose it is.
func (v *View) steps(whole []*commonv1.Step, open *commonv1.OpenTexts) []*commonv1.Step {
	var shown []*commonv1.Step
	inOwnPool := false
	for _, step := range slices.Backward(whole) {
		inOwnPool = inOwnPool && slices.Contains(open.GetPoolSteps(), step.GetKey())
		if inOwnPool || v.showsStep(step, open) {
			shown = append(shown, step)
		}
		inOwnPool = inOwnPool || v.actors && isActorsTotal(step, open)
	}
	slices.Reverse(shown)
	return shown
}

func isActorsTotal(step *commonv1.Step, open *commonv1.OpenTexts) bool {
	return step.GetKey() == open.GetPoolTotalStep() && slices.ContainsFunc(step.GetArgs(), func(arg *commonv1.Argument) bool {
		return slices.Contains(open.GetPoolPurposes(), strings.TrimPrefix(arg.GetTerm(), "purpose."))
	})
}

// learnNames adds the names of the sheets and of the rosters' members, which every reader sees.
func (v *View) learnNames() {
	for _, sheet := range v.sheets {
		value := games.StateValue(sheet.GetState())
		if contract.Of(value).Name != nil {
			v.names[links.NameOf(sheet)] = true
		}
		for _, member := range links.Places(value, "") {
			v.names[contract.Name(member.Value)] = true
		}
	}
}

func (v *View) showsArgument(arg *commonv1.Argument, open *commonv1.OpenTexts) bool {
	name := arg.GetName()
	text, isText := arg.GetValue().(*commonv1.Argument_Text)
	return isText && text.Text == "" ||
		slices.Contains(open.GetArguments(), name) ||
		v.actors && slices.Contains(open.GetActorArguments(), name) ||
		!v.hideThreshold && slices.Contains(open.GetThresholdArguments(), name)
}

func standIn(placeholder string, open *commonv1.OpenTexts) *commonv1.Argument {
	index := slices.IndexFunc(open.GetStandIns(), func(s *commonv1.StandIn) bool { return s.GetArgument() == placeholder })
	arg := &commonv1.Argument{Name: placeholder}
	switch {
	case index < 0:
		arg.Value = &commonv1.Argument_Text{Text: "?"}
	case open.GetStandIns()[index].GetTerm() == "":
		arg.Value = &commonv1.Argument_Text{}
	default:
		arg.Value = &commonv1.Argument_Term{Term: open.GetStandIns()[index].GetTerm()}
	}
	return arg
}

// showsStep withholds an open step that quotes an unknown name, since that may be a spell's.
func (v *View) showsStep(step *commonv1.Step, open *commonv1.OpenTexts) bool {
	return slices.Contains(open.GetSteps(), step.GetKey()) &&
		!slices.ContainsFunc(step.GetArgs(), func(arg *commonv1.Argument) bool { return !v.showsName(arg.GetText()) })
}

func (v *View) showsName(name string) bool { return name == "" || v.names[name] }

func (v *View) roll(whole *commonv1.Roll) *commonv1.Roll {
	hidesSubject := func(die *commonv1.Die) bool { return !v.showsName(die.GetSubject()) }
	if !slices.ContainsFunc(whole.GetDice(), hidesSubject) {
		return whole
	}
	shown := &commonv1.Roll{Source: whole.GetSource(), Seed: whole.GetSeed()}
	for _, die := range whole.GetDice() {
		if hidesSubject(die) {
			die = &commonv1.Die{Sides: die.GetSides(), Face: die.GetFace(), Purpose: die.GetPurpose()}
		}
		shown.Dice = append(shown.Dice, die)
	}
	return shown
}
