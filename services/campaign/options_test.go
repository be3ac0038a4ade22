package campaign_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/redact"
)

// A key that its game no longer has would withhold a text that was meant to show.
func TestOpenTextsExistInTheirGames(t *testing.T) {
	for _, service := range ruleServices(t) {
		var open *commonv1.OpenTexts
		for _, call := range games.Calls() {
			if _, action := call.NewAction(nil); strings.Contains(service.Desc.ServiceName, games.Name(call.Game)) {
				open = contract.OpenTexts(action.Request())
			}
		}
		require.NotNil(t, open, service.Desc.ServiceName)
		var placeholders []string
		for key := range service.Texts.Templates(texts.English) {
			names, _ := service.Texts.Placeholders(key)
			placeholders = append(placeholders, names...)
		}
		assert.Subset(t, placeholders, slices.Concat(open.GetArguments(), open.GetActorArguments(), open.GetThresholdArguments()))
		keys := slices.Concat(open.GetSteps(), open.GetRefusals(), open.GetThrowSteps(), open.GetPoolSteps(), open.GetThresholdSummaries())
		keys = append(keys, strings.Fields(open.GetPoolTotalStep())...)
		for _, key := range open.GetThresholdSummaries() {
			keys = append(keys, key+redact.WithheldSuffix)
			quoted, _ := service.Texts.Placeholders(key + redact.WithheldSuffix)
			for _, withheld := range open.GetThresholdArguments() {
				assert.NotContains(t, quoted, withheld, key)
			}
		}
		keys = append(keys, game.Map(open.GetPoolPurposes(), func(purpose string) string { return "purpose." + purpose })...)
		for _, standIn := range open.GetStandIns() {
			keys = append(keys, strings.Fields(standIn.GetTerm())...)
		}
		for _, key := range keys {
			_, exists := service.Texts.Placeholders(key)
			assert.True(t, exists, "%s has no text %s", service.Desc.ServiceName, key)
		}
	}
}

func TestEveryPreviewHasItsPlaceInTheAnswer(t *testing.T) {
	answerOf := func(wrapper proto.Message, path string) protoreflect.Name {
		message := wrapper.ProtoReflect().Descriptor()
		for _, name := range strings.Split(path, ".")[1:] {
			field := message.Fields().ByJSONName(name)
			if field == nil {
				return ""
			}
			message = field.Message()
		}
		return protoreflect.Name(strings.TrimSuffix(string(message.Name()), "Response"))
	}
	for _, call := range games.Calls() {
		assert.EqualValues(t, call.Options.GetOdds(), answerOf(&campaignv1.Odds{}, call.Path), call.Path)
		assert.EqualValues(t, call.Options.GetAdvice(), answerOf(&campaignv1.Advice{}, call.Path), call.Path)
	}
}
