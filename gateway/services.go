package gateway

import (
	"context"

	"github.com/grpc-ecosystem/grpc-gateway/v2/runtime"
	"google.golang.org/grpc"

	astrogationv1 "github.com/paravent-rpg/paravent/gen/paravent/astrogation/v1"
	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	magicv1 "github.com/paravent-rpg/paravent/gen/paravent/magic/v1"
	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

// services lists what the gateway exposes, as gRPC and as REST.
var services = []service{
	expose(&magicv1.MagicService_ServiceDesc, magicv1.NewMagicServiceClient, magicv1.RegisterMagicServiceHandlerClient),
	expose(&mountedv1.MountedService_ServiceDesc, mountedv1.NewMountedServiceClient, mountedv1.RegisterMountedServiceHandlerClient),
	expose(&shadowrunv1.ShadowrunService_ServiceDesc, shadowrunv1.NewShadowrunServiceClient, shadowrunv1.RegisterShadowrunServiceHandlerClient),
	expose(&astrogationv1.AstrogationService_ServiceDesc, astrogationv1.NewAstrogationServiceClient, astrogationv1.RegisterAstrogationServiceHandlerClient),
	expose(&campaignv1.CampaignService_ServiceDesc, campaignv1.NewCampaignServiceClient, campaignv1.RegisterCampaignServiceHandlerClient),
}

type service struct {
	name     string
	register func(context.Context, *runtime.ServeMux, grpc.ClientConnInterface) error
}

// ServiceNames lists the full names of the services that a gateway exposes.
func ServiceNames() []string {
	names := make([]string, len(services))
	for i, s := range services {
		names[i] = s.name
	}
	return names
}

// expose goes through a client, since the generated Register…HandlerServer would skip every interceptor.
func expose[Client any](
	desc *grpc.ServiceDesc,
	newClient func(grpc.ClientConnInterface) Client,
	register func(context.Context, *runtime.ServeMux, Client) error,
) service {
	return service{name: desc.ServiceName, register: func(ctx context.Context, mux *runtime.ServeMux, conn grpc.ClientConnInterface) error {
		return register(ctx, mux, newClient(conn))
	}}
}
