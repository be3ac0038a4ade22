package finder

import (
	"cmp"
	"context"
	"math"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
)

// Sessions returns a page of sessions from the one numbered from downwards, or from the latest for 0.
// It also returns the next page's from, which is 0 on the last.
func (s *Service) Sessions(ctx context.Context, caller *rights.Caller, from, limit int32) ([]*campaignv1.Session, int32, error) {
	sessions, err := s.Store.Sessions(ctx, caller.Campaign.GetId(), cmp.Or(from, math.MaxInt32), limit)
	if err != nil || len(sessions) == 0 {
		return nil, 0, err
	}
	if newest := sessions[0]; newest.GetLastSequence() == 0 {
		// It may have started since the caller's head was read.
		newest.LastSequence = max(caller.Head.Sequence, newest.GetFirstSequence())
	}
	return sessions, sessions[len(sessions)-1].GetNumber() - 1, nil
}

// Session returns the session with a number, or the latest for nil. Session 0 is all that came before the first.
func (s *Service) Session(ctx context.Context, caller *rights.Caller, number *int32) (*campaignv1.Session, error) {
	var from int32
	if number != nil {
		from = max(*number, 1)
	}
	sessions, _, err := s.Sessions(ctx, caller, from, 1)
	if err != nil {
		return nil, err
	}
	found := &campaignv1.Session{StartTime: caller.Campaign.GetCreateTime(), FirstSequence: 1, LastSequence: caller.Head.Sequence}
	switch {
	case len(sessions) == 0:
	case number != nil && *number == 0:
		found.LastSequence = sessions[0].GetFirstSequence() - 1
	default:
		found = sessions[0]
	}
	if number != nil && *number != found.GetNumber() {
		return nil, fault.At(fault.NotFound, "session", "session.unknown",
			explain.Int("got", int(*number)), explain.Int("count", int(found.GetNumber())))
	}
	return found, nil
}
