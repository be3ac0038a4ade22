package magic

import (
	"context"

	magicv1 "github.com/paravent-rpg/paravent/gen/paravent/magic/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/magic/internal/rules"
)

func (s *server) ReviewCaster(ctx context.Context, req *magicv1.ReviewCasterRequest) (*magicv1.ReviewCasterResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*magicv1.ReviewCasterResponse, error) {
		figures, err := c.Rules.Review(casterFrom(req.GetReview().GetCaster()), c.Log)
		return &magicv1.ReviewCasterResponse{Figures: figuresOf(figures)}, fault.Under("review", err)
	})
}

func (s *server) ReviewSheet(ctx context.Context, req *magicv1.ReviewSheetRequest) (*magicv1.ReviewSheetResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*magicv1.ReviewSheetResponse, error) {
		figures, err := c.Rules.Review(casterFrom(req.GetSheet().GetCaster()), c.Log)
		return &magicv1.ReviewSheetResponse{Figures: &magicv1.SheetFigures{Caster: figuresOf(figures)}}, fault.Under("sheet", err)
	})
}

func (s *server) CheckLists(ctx context.Context, req *magicv1.CheckListsRequest) (*magicv1.CheckListsResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*magicv1.CheckListsResponse, error) {
		candidacy := req.GetCandidacy()
		lists, err := c.Rules.CheckLists(casterFrom(candidacy.GetCaster()), game.Map(candidacy.GetWaivers(), obstacles.From), c.Log)
		return &magicv1.CheckListsResponse{Lists: game.Map(lists, accessOf)}, fault.Under("candidacy", err)
	})
}

func (s *server) BeginStudy(ctx context.Context, req *magicv1.BeginStudyRequest) (*magicv1.BeginStudyResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*magicv1.BeginStudyResponse, error) {
		begun, err := c.Rules.BeginStudy(lessonFrom(req.GetLesson()), c.Log)
		return &magicv1.BeginStudyResponse{
			Caster: casterOf(begun.Caster), Figures: figuresOf(begun.Figures), Difficulty: magicv1.Difficulty(begun.Difficulty),
			HoursNeeded: int32(begun.HoursNeeded), Waived: game.Map(begun.Waived, obstacles.Of), PowerLoss: powerLossOf(begun.PowerLoss),
		}, fault.Under("lesson", err)
	})
}

func (s *server) GrantSpell(ctx context.Context, req *magicv1.GrantSpellRequest) (*magicv1.GrantSpellResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*magicv1.GrantSpellResponse, error) {
		lesson := lessonFrom(req.GetLesson())
		lesson.Granted = true
		begun, err := c.Rules.BeginStudy(lesson, c.Log)
		return &magicv1.GrantSpellResponse{
			Caster: casterOf(begun.Caster), Figures: figuresOf(begun.Figures), Difficulty: magicv1.Difficulty(begun.Difficulty),
			HoursNeeded: int32(begun.HoursNeeded), Waived: game.Map(begun.Waived, obstacles.Of), PowerLoss: powerLossOf(begun.PowerLoss),
		}, fault.Under("lesson", err)
	})
}

func (s *server) AdvanceStudy(ctx context.Context, req *magicv1.AdvanceStudyRequest) (*magicv1.AdvanceStudyResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*magicv1.AdvanceStudyResponse, error) {
		sitting := req.GetSitting()
		progress, err := c.Rules.AdvanceStudy(rules.Sitting{
			Caster: casterFrom(sitting.GetCaster()), SpellName: sitting.GetSpellName(), Hours: int(sitting.GetHours()),
		}, c.Log)
		return &magicv1.AdvanceStudyResponse{
			Caster: casterOf(progress.Caster), Figures: figuresOf(progress.Figures), Learned: progress.Learned,
			HoursLeft: int32(progress.HoursLeft), HoursUnused: int32(progress.HoursUnused), PowerLoss: powerLossOf(progress.PowerLoss),
		}, fault.Under("sitting", err)
	})
}

func (s *server) GainLevel(ctx context.Context, req *magicv1.GainLevelRequest) (*magicv1.GainLevelResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*magicv1.GainLevelResponse, error) {
		update, err := c.Rules.GainLevel(casterFrom(req.GetAdvancement().GetCaster()), c.Log)
		return &magicv1.GainLevelResponse{Caster: casterOf(update.Caster), Figures: figuresOf(update.Figures)},
			fault.Under("advancement", err)
	})
}

func (s *server) SpendPower(ctx context.Context, req *magicv1.SpendPowerRequest) (*magicv1.SpendPowerResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*magicv1.SpendPowerResponse, error) {
		spending := req.GetSpending()
		update, err := c.Rules.SpendPower(casterFrom(spending.GetCaster()), int(spending.GetPowerPoints()), c.Log)
		return &magicv1.SpendPowerResponse{Caster: casterOf(update.Caster), Figures: figuresOf(update.Figures)},
			fault.Under("spending", err)
	})
}

func (s *server) RestCaster(ctx context.Context, req *magicv1.RestCasterRequest) (*magicv1.RestCasterResponse, error) {
	return game.Answer(ctx, s.game, req, func(c call) (*magicv1.RestCasterResponse, error) {
		update, err := c.Rules.Rest(casterFrom(req.GetRest().GetCaster()), c.Log)
		return &magicv1.RestCasterResponse{Caster: casterOf(update.Caster), Figures: figuresOf(update.Figures)}, fault.Under("rest", err)
	})
}
