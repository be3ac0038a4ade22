package verify

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
)

const laterRelease = "it cannot be replayed, since this release lacks its call or a part of its rules"

// replay makes an entry's call again, with its sheets filled in, and says how its outcome differs from this release's, or nothing.
func (c *checker) replay(ctx context.Context, filled *campaignv1.Entry, rules *usedRules, format int32) string {
	action, err := games.Open(filled.GetAction())
	if game, _ := games.Tables(rules.complete); err != nil || game != action.Game {
		return laterRelease
	}
	table, err := c.asTable(ctx, rules)
	if err != nil {
		return "it cannot be replayed: " + status.Convert(err).Message()
	}
	result, err := c.client.Play(ctx, action, table, chain.Seed(filled), texts.English)
	switch refusal := filled.GetRefusal(); {
	case err != nil && statuses.Info(err).GetReason() == refusal.GetReason() && refusal != nil:
		return ""
	case err != nil:
		return "this release refuses it: " + status.Convert(err).Message()
	case refusal != nil:
		return fmt.Sprintf("it was refused as %q, but this release answers it", refusal.GetReason())
	case format == 1:
		result = withoutLaterFields(result)
	}
	return cmp.Or(compare(filled.GetResult(), result), c.compareSummaries(ctx, filled, games.Report(result)))
}

// compare looks at the typed outcome and the dice, and not at the wording.
func compare(logged, replayed *campaignv1.Result) string {
	if proto.MessageName(games.Response(logged)) != proto.MessageName(games.Response(replayed)) {
		return "its result is not that of its call"
	}
	was, is := games.Response(logged).ProtoReflect(), games.Response(replayed).ProtoReflect()
	var differences []string
	fields := is.Descriptor().Fields()
	for i := range fields.Len() {
		if field := fields.Get(i); field.Name() != "report" && !was.Get(field).Equal(is.Get(field)) {
			differences = append(differences, describe(field, was.Get(field), is.Get(field)))
		}
	}
	sameDie := func(a, b *commonv1.Die) bool { return a.GetSides() == b.GetSides() && a.GetFace() == b.GetFace() }
	if !slices.EqualFunc(games.Report(logged).GetRoll().GetDice(), games.Report(replayed).GetRoll().GetDice(), sameDie) {
		differences = append(differences, "this release draws other dice")
	}
	return strings.Join(differences, "; ")
}

func describe(field protoreflect.FieldDescriptor, was, is protoreflect.Value) string {
	if field.IsList() || field.Message() != nil || field.Enum() != nil || field.Kind() == protoreflect.StringKind {
		return field.JSONName() + " differs"
	}
	return fmt.Sprintf("%s is %v in the log, and %v in this release", field.JSONName(), was, is)
}
