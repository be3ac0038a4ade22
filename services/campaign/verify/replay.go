package verify

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/campaign/internal/chain"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
)

const laterRelease = "it cannot be replayed, since this release lacks its call or a part of its rules"

// replayer makes each logged call again, under the rules that the export gives for it.
type replayer struct {
	client *games.Client
	rules  map[string]*replayRules // by digest
}

type replayRules struct {
	complete *campaignv1.GameRules  // nil if this release cannot read them all
	asTable  *campaignv1.TableRules // the same, as house rules; made when first needed
}

// learn keeps rules only if they have the digest that they claim.
func (r *replayer) learn(used *campaignv1.UsedRules, line []byte) {
	if protojson.Unmarshal(line, &campaignv1.ExportEntriesResponse{}) != nil {
		r.rules[used.GetDigest()] = &replayRules{}
	} else if _, tables := games.Tables(used.GetRules()); tables != nil && packs.Digest(tables) == used.GetDigest() {
		r.rules[used.GetDigest()] = &replayRules{complete: used.GetRules()}
	}
}

// replay says how an entry's outcome differs from this release's, or nothing.
func (r *replayer) replay(ctx context.Context, body *campaignv1.Entry, rules *replayRules, format int32) string {
	action, err := games.Open(body.GetAction())
	game, tables := games.Tables(rules.complete)
	if err != nil || game != action.Game {
		return laterRelease
	}
	if rules.asTable == nil {
		rules.asTable, err = r.asTable(ctx, game, tables)
		if err != nil {
			return "it cannot be replayed: " + status.Convert(err).Message()
		}
	}
	result, err := r.client.Play(ctx, action, rules.asTable, chain.Seed(body), texts.English)
	switch refusal := body.GetRefusal(); {
	case err != nil && statuses.Info(err).GetReason() == refusal.GetReason() && refusal != nil:
		return ""
	case err != nil:
		return "this release refuses it: " + status.Convert(err).Message()
	case refusal != nil:
		return fmt.Sprintf("it was refused as %q, but this release answers it", refusal.GetReason())
	case format == 1:
		return compare(body.GetResult(), withoutLaterFields(result))
	default:
		return compare(body.GetResult(), result)
	}
}

// asTable needs no pack but the built-in one, whatever that has become since.
func (r *replayer) asTable(ctx context.Context, game commonv1.Game, wanted proto.Message) (*campaignv1.TableRules, error) {
	table := &campaignv1.TableRules{Game: game}
	_, builtIn, err := r.client.Merge(ctx, table, texts.English)
	if err != nil {
		return nil, err
	}
	if _, pack := games.Tables(builtIn.GetRules()); builtIn.GetDigest() != packs.Digest(wanted) {
		table.HouseRules = games.Wrap(game, packs.Replacing(pack, wanted))
	}
	return table, nil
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
