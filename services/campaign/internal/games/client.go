package games

import (
	"context"
	"strings"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/texts"
)

// Client calls the rule services.
type Client struct {
	conn     grpc.ClientConnInterface
	catalogs catalogs
}

// NewClient returns a client of the services that answer on conn.
func NewClient(conn grpc.ClientConnInterface) *Client { return &Client{conn: conn} }

// Services lists the full names of the rule services.
func Services() []string {
	var names []string
	for _, game := range gameFields() {
		names = append(names, string(methodOf(gameOf(game), "MergeRules").Descriptor.Parent().FullName()))
	}
	return names
}

// Play makes an action's call under a table's rules, from a seed unless the
// action gives table dice. It leaves the action as it was. Only the report of the result may be changed.
func (c *Client) Play(
	ctx context.Context, action *Action, rules *campaignv1.TableRules, seed string, lang texts.Language,
) (*campaignv1.Result, error) {
	request := action.request.New()
	action.request.Range(func(f field, value protoreflect.Value) bool {
		request.Set(f, value)
		return true
	})
	putRules(request, rules, lang)
	if action.UsesSeed() {
		put(request, diceField, &commonv1.Dice{Seed: &seed})
	}
	result := &campaignv1.Result{}
	response := result.ProtoReflect().Mutable(action.resultGame).Message().Mutable(action.resultCall).Message()
	if err := c.conn.Invoke(ctx, action.method.FullName, request.Interface(), response.Interface(), rpc.ReadOnly{}); err != nil {
		return nil, err
	}
	return result, nil
}

// Merge checks a table's rules, and returns them complete.
func (c *Client) Merge(
	ctx context.Context, rules *campaignv1.TableRules, lang texts.Language,
) (*commonv1.Pack, *campaignv1.UsedRules, error) {
	if game, tables := Tables(rules.GetHouseRules()); tables != nil && game != rules.GetGame() {
		return nil, nil, fault.Invalid("houseRules."+Name(game), "rules.other_game", explain.Text("game", Name(rules.GetGame())))
	}
	method := methodOf(rules.GetGame(), "MergeRules")
	request := method.Request.New()
	response := method.Response.New()
	putRules(request, rules, lang)
	if err := c.conn.Invoke(ctx, method.FullName, request.Interface(), response.Interface()); err != nil {
		return nil, nil, err
	}
	pack, _ := get(response, "pack").(*commonv1.Pack)
	return pack, &campaignv1.UsedRules{Digest: pack.GetDigest(), Rules: Wrap(rules.GetGame(), get(response, "rules"))}, nil
}

// Ask makes another call of an action's game, such as the one for its odds, with the same situation.
func (c *Client) Ask(
	ctx context.Context, action *Action, name string, rules *campaignv1.TableRules, lang texts.Language,
) (proto.Message, error) {
	method := methodOf(action.Game, name)
	request := method.Request.New()
	if action.request.Has(action.situation) {
		request.Set(situationOf(request.Descriptor()), action.request.Get(action.situation))
	}
	putRules(request, rules, lang)
	response := method.Response.New().Interface()
	return response, c.conn.Invoke(ctx, method.FullName, request.Interface(), response)
}

// Review is what a game says of a sheet.
type Review struct {
	Figures *campaignv1.SheetFigures
	Report  *commonv1.Report
}

// Review has a sheet's game check its state, which must not be empty, under a campaign's rules.
// A refusal names fields from "state" down.
func (c *Client) Review(
	ctx context.Context, state *campaignv1.SheetState, campaign *campaignv1.Campaign, lang texts.Language,
) (Review, error) {
	game, kind, value := unwrapGame(state)
	method := methodOf(gameOf(game), "ReviewSheet")
	request := method.Request.New()
	response := method.Response.New()
	sheet := request.Mutable(request.Descriptor().Fields().ByName("sheet")).Message()
	put(sheet, kind.Name(), value.Interface())
	putRules(request, RulesOf(campaign, gameOf(game)), lang)
	if err := c.conn.Invoke(ctx, method.FullName, request.Interface(), response.Interface()); err != nil {
		return Review{}, MoveFields(err, func(field string) string { return strings.Replace(field, "sheet", "state."+game.JSONName(), 1) })
	}
	figures := &campaignv1.SheetFigures{}
	put(figures.ProtoReflect(), game.Name(), get(response, "figures"))
	return Review{Figures: figures, Report: ReportOf(response.Interface())}, nil
}

// RulesOf returns a campaign's choice for a game, which is the default pack until the GM makes one.
func RulesOf(campaign *campaignv1.Campaign, game commonv1.Game) *campaignv1.TableRules {
	for _, rules := range campaign.GetRules() {
		if rules.GetGame() == game {
			return rules
		}
	}
	return &campaignv1.TableRules{Game: game}
}

func putRules(request protoreflect.Message, rules *campaignv1.TableRules, lang texts.Language) {
	_, houseRules := Tables(rules.GetHouseRules())
	put(request, houseRulesField, houseRules)
	put(request, optionsField, &commonv1.Options{Pack: rules.GetPack(), Language: lang.String()})
}

// MoveFields renames the fields that a rule service's refusal names, to their
// place in the campaign's own request, in its details and in its message.
func MoveFields(err error, move func(field string) string) error {
	st, ok := status.FromError(err)
	if !ok {
		return err
	}
	moved := st.Proto()
	var renamed []string // pairs of an old start of a cause, and the new one
	for _, detail := range moved.GetDetails() {
		var fields errdetails.BadRequest
		if detail.UnmarshalTo(&fields) != nil {
			continue
		}
		for _, violation := range fields.GetFieldViolations() {
			old := violation.GetField()
			violation.Field = move(old)
			for _, colon := range []string{": ", "\u00a0: "} {
				cause := colon + violation.GetDescription()
				renamed = append(renamed, old+cause, violation.GetField()+cause)
			}
		}
		detail.Value, err = proto.Marshal(&fields)
		if err != nil {
			return err
		}
	}
	moved.Message = strings.NewReplacer(renamed...).Replace(moved.GetMessage())
	for _, detail := range moved.GetDetails() {
		var localized errdetails.LocalizedMessage
		if detail.UnmarshalTo(&localized) != nil {
			continue
		}
		localized.Message = moved.GetMessage()
		if err := detail.MarshalFrom(&localized); err != nil {
			return err
		}
	}
	return status.ErrorProto(moved)
}
