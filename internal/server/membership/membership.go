// Package membership describes the campaign service to a server's guard. It stands apart because
// the campaign's contract imports every game's, which a game's own binary would then hold in memory.
package membership

import (
	"context"
	"strings"
	"sync"

	"google.golang.org/grpc"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/server/access"
)

// Campaigns returns the description, for the settings of a server that may host the campaign service.
var Campaigns = sync.OnceValue(func() *access.Campaigns {
	return &access.Campaigns{
		Service:   campaignv1.CampaignService_ServiceDesc.ServiceName,
		Creation:  campaignv1.CampaignService_CreateCampaign_FullMethodName,
		TokenUses: tokenUses(),
		LookUp:    lookUp,
	}
})

func lookUp(ctx context.Context, conn grpc.ClientConnInterface) (campaign, member string, err error) {
	answer, err := campaignv1.NewCampaignServiceClient(conn).GetMembership(ctx, &campaignv1.GetMembershipRequest{})
	return answer.GetCampaignId(), answer.GetMember().GetId(), err
}

// tokenUses accepts a token for the calls on a campaign, and for the rule calls that are not
// actions. A member must send whatever rolls or changes state through the campaign's log.
func tokenUses() map[string]access.TokenUse {
	actions := actionRequests()
	uses := map[string]access.TokenUse{}
	for _, method := range rpcinfo.All() {
		name := method.FullName[1:]
		if strings.HasPrefix(name, campaignv1.CampaignService_ServiceDesc.ServiceName) {
			uses[method.FullName] = access.CheckedByService
		} else if rpcinfo.GameOf(name) != commonv1.Game_GAME_UNSPECIFIED && !mayAct(method, actions) {
			uses[method.FullName] = access.CheckedByGuard
		}
	}
	// These act on no member's behalf.
	delete(uses, campaignv1.CampaignService_CreateCampaign_FullMethodName)
	delete(uses, campaignv1.CampaignService_ListCampaigns_FullMethodName)
	delete(uses, campaignv1.CampaignService_WatchCampaigns_FullMethodName)
	delete(uses, campaignv1.CampaignService_ReplaceGmToken_FullMethodName)
	return uses
}

// mayAct tells whether a rule call is an action, or a batch, which can hold actions.
func mayAct(method *rpcinfo.Method, actions map[protoreflect.FullName]bool) bool {
	return method.Batch != nil || actions[method.Descriptor.Input().FullName()]
}

// actionRequests returns the names of the requests that a campaign's Action can hold.
func actionRequests() map[protoreflect.FullName]bool {
	requests := map[protoreflect.FullName]bool{}
	games := (&campaignv1.Action{}).ProtoReflect().Descriptor().Fields()
	for i := range games.Len() {
		calls := games.Get(i).Message().Fields()
		for j := range calls.Len() {
			requests[calls.Get(j).Message().FullName()] = true
		}
	}
	return requests
}
