package sheets

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/fieldmaskpb"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

func runner(t *testing.T, fields string) *campaignv1.SheetState {
	state := &campaignv1.SheetState{}
	require.NoError(t, protojson.Unmarshal([]byte(`{"shadowrun": {"runner": {`+fields+`}}}`), state))
	return state
}

func TestAMaskNamesWhatChanges(t *testing.T) {
	const before, given = `"edge": 3, "body": 4, "sustainedSpells": ["a", "b"]`, `"edge": 5, "sustainedSpells": ["c"]`
	for mask, want := range map[string]string{
		"":                       given,
		"*":                      given,
		"state":                  given,
		"state.shadowrun.runner": given,

		"state.shadowrun.runner.edge":                             `"edge": 5, "body": 4, "sustainedSpells": ["a", "b"]`,
		"state.shadowrun.runner.body":                             `"edge": 3, "sustainedSpells": ["a", "b"]`,
		"state.shadowrun.runner.sustained_spells":                 `"edge": 3, "body": 4, "sustainedSpells": ["c"]`,
		"state.shadowrun.runner.Body state.shadowrun.runner.edge": `"edge": 5, "sustainedSpells": ["a", "b"]`,
	} {
		old := runner(t, before)
		req := &campaignv1.UpdateSheetRequest{State: runner(t, given), UpdateMask: &fieldmaskpb.FieldMask{Paths: strings.Fields(mask)}}
		got, err := editOf(req, old)
		require.NoError(t, err, mask)
		assert.True(t, proto.Equal(runner(t, want), got.state), "%q gives %v", mask, got.state)
		assert.True(t, proto.Equal(runner(t, before), old), "%q changed the old state", mask)
	}
}

func TestAMaskThatNamesNoFieldOfTheSheetIsRefused(t *testing.T) {
	for mask, key := range map[string]string{
		"version":                     "field.unknown_value",
		"* name":                      "field.unknown_value",
		"state.shadowrun.runner.egde": "field.unknown_value",
		"state.magic.caster.level":    "sheet.other_kind",
		"state.shadowrun.vehicle":     "sheet.other_kind",
		"name.first":                  "mask.inside_value",
		strings.Repeat("name ", 1001): "field.too_many_items",

		"state.shadowrun.runner.sustainedSpells.0": "mask.inside_value",
	} {
		_, err := editOf(&campaignv1.UpdateSheetRequest{UpdateMask: &fieldmaskpb.FieldMask{Paths: strings.Fields(mask)}}, runner(t, ""))
		assert.ErrorContains(t, err, "updateMask "+key, mask)
	}
}
