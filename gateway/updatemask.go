package gateway

import (
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/fieldmaskpb"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/lenient"
)

// implyUpdateMask gives the PATCH of a sheet that has no mask the fields that are present in its
// body. Once the body is decoded, a zero can no longer be told from a field that was left out.
func implyUpdateMask(body []byte, request proto.Message) error {
	update, ok := request.(*campaignv1.UpdateSheetRequest)
	if !ok || update.GetState() == nil || len(update.GetUpdateMask().GetPaths()) > 0 {
		return nil
	}
	present, err := lenient.Present(body, update.ProtoReflect().Descriptor())
	if err != nil {
		return err
	}
	// A state's fields are at state.GAME.KIND.FIELD. A null above that depth only leaves out another game or kind.
	paths := slices.DeleteFunc(present, func(path string) bool { return strings.Count(path, ".") < 3 })
	if update.Name != nil {
		paths = append(paths, "name")
	}
	if update.OwnerId != nil {
		paths = append(paths, "owner_id")
	}
	if update.Shared != nil {
		paths = append(paths, "shared")
	}
	if len(paths) == 0 {
		update.State = nil // With an empty mask, this empty state would replace the sheet's.
	}
	update.UpdateMask = &fieldmaskpb.FieldMask{Paths: paths}
	return nil
}
