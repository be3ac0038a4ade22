package access

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

const quotaPeriod = 24 * time.Hour

// quota says how many campaigns a caller without a key may create: they are all that a stranger can store.
type quota struct {
	needsKey  bool
	creations *Limiter
}

// newQuota keeps campaigns for key holders wherever there are keys, even on a
// public server, unless the operator has chosen a quota for everyone else.
func newQuota(config Config, hasKeys, facesStrangers bool) quota {
	perDay := rateOf(config.CampaignQuota, facesStrangers, DefaultCampaignQuota)
	return quota{
		needsKey:  hasKeys && config.CampaignQuota == nil,
		creations: NewLimiter(perDay/quotaPeriod.Seconds(), quotaPeriod, 0),
	}
}

func (g *Guard) countsInQuota(call *rpc.Call) bool {
	return call.Caller.Kind == rpc.Anonymous && g.tokens != nil && call.Method.FullName == g.tokens.campaigns.Creation
}

// storesNothing lists the refusals that are sure to have created no campaign. After any other failure, such as a deadline, one may exist.
var storesNothing = []fault.Reason{
	fault.MalformedRequest, fault.InvalidField, fault.RequestTooLarge, fault.UnsupportedEncoding,
	fault.Unauthenticated, fault.PermissionDenied, fault.RequestIDReused, fault.Overloaded,
}

// charge counts a new campaign against its caller's address, and runs the call if the quota allows.
func (q quota) charge(ctx context.Context, call *rpc.Call, next rpc.Handler) (any, error) {
	if q.needsKey {
		return nil, fault.New(fault.Unauthenticated, "error.key_missing_for_campaign").With("credential", "api_key")
	}
	if refusal, ok := errors.AsType[*fault.Error](q.creations.Begin(call.Caller.ID)); ok {
		return nil, fault.New(fault.RateLimited, "error.campaign_quota", explain.Int("max", q.creations.burst)).After(refusal.RetryAfter)
	}
	defer q.creations.End(call.Caller.ID)
	response, err := next(ctx, call)
	if slices.Contains(storesNothing, statuses.ReasonOf(err)) {
		q.creations.refund(call.Caller.ID)
	}
	return response, err
}
