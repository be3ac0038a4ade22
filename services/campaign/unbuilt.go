package campaign

import (
	"context"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

var errUnbuilt = status.Error(codes.Unimplemented, "this call is not built yet")

func (*handlers) PreviewEntry(
	context.Context, *campaignv1.PreviewEntryRequest,
) (*campaignv1.PreviewEntryResponse, error) {
	return nil, errUnbuilt
}

func (*handlers) UndoEntry(
	context.Context, *campaignv1.UndoEntryRequest,
) (*campaignv1.UndoEntryResponse, error) {
	return nil, errUnbuilt
}

func (*handlers) CreateRollRequest(
	context.Context, *campaignv1.CreateRollRequestRequest,
) (*campaignv1.CreateRollRequestResponse, error) {
	return nil, errUnbuilt
}

func (*handlers) ListRollRequests(
	context.Context, *campaignv1.ListRollRequestsRequest,
) (*campaignv1.ListRollRequestsResponse, error) {
	return nil, errUnbuilt
}

func (*handlers) WithdrawRollRequest(
	context.Context, *campaignv1.WithdrawRollRequestRequest,
) (*campaignv1.WithdrawRollRequestResponse, error) {
	return nil, errUnbuilt
}
