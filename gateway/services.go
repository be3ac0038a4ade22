package gateway

import (
	astrogationv1 "github.com/paravent-rpg/paravent/gen/paravent/astrogation/v1"
	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	magicv1 "github.com/paravent-rpg/paravent/gen/paravent/magic/v1"
	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

// ServiceNames lists the full names of the services that a gateway exposes, as gRPC and as REST.
func ServiceNames() []string {
	return []string{
		magicv1.MagicService_ServiceDesc.ServiceName,
		mountedv1.MountedService_ServiceDesc.ServiceName,
		shadowrunv1.ShadowrunService_ServiceDesc.ServiceName,
		astrogationv1.AstrogationService_ServiceDesc.ServiceName,
		campaignv1.CampaignService_ServiceDesc.ServiceName,
	}
}
