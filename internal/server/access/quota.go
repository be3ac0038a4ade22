package access

import (
	"errors"
	"time"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rpc"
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

func (q quota) check(call *rpc.Call) error {
	if call.Caller.Kind != rpc.Anonymous || call.Method.FullName != campaignv1.CampaignService_CreateCampaign_FullMethodName {
		return nil
	}
	if q.needsKey {
		return fault.New(fault.Unauthenticated, "error.key_missing_for_campaign").With("credential", "api_key")
	}
	if refusal, ok := errors.AsType[*fault.Error](q.creations.Begin(call.Caller.ID)); ok {
		return fault.New(fault.RateLimited, "error.campaign_quota", explain.Int("max", q.creations.burst)).After(refusal.RetryAfter)
	}
	q.creations.End(call.Caller.ID)
	return nil
}
