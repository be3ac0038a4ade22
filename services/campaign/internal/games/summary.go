package games

import (
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
)

// SummaryOf returns a report's summary before it is worded.
func SummaryOf(report *commonv1.Report) explain.Phrase {
	return explain.Say(report.GetSummaryKey(), game.Map(report.GetSummaryArgs(), argOf)...)
}
