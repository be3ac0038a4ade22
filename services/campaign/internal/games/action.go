package games

import (
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// Action is the request inside a campaign's action. Filling it changes that action.
type Action struct {
	*Call

	request protoreflect.Message
}

// Open finds the call that an action makes.
func Open(action *campaignv1.Action) (*Action, error) {
	game, call, request := unwrapGame(action)
	switch {
	case game == nil:
		return nil, fault.Invalid("action", "field.one_required")
	case action.GetTable() != nil:
		return nil, fault.Invalid("action.table", "field.not_allowed")
	case call == nil:
		return nil, fault.Invalid("action."+game.JSONName(), "field.one_required")
	}
	return &Action{Call: Calls()[call.Message().FullName()], request: request}, nil
}

// TakeOptions removes the request's options, and returns them.
func (a *Action) TakeOptions() *commonv1.Options {
	options, _ := get(a.request, optionsField).(*commonv1.Options)
	a.request.Clear(a.request.Descriptor().Fields().ByName(optionsField))
	return options
}

// HasHouseRules tells whether the request brings rules of its own.
func (a *Action) HasHouseRules() bool { return get(a.request, houseRulesField) != nil }

// Dice returns the dice that the request gives, or nil.
func (a *Action) Dice() *commonv1.Dice {
	dice, _ := get(a.request, diceField).(*commonv1.Dice)
	return dice
}

// UsesSeed tells whether the call can roll dice, and the request gives no table dice.
func (a *Action) UsesSeed() bool {
	return a.request.Descriptor().Fields().ByName(diceField) != nil && a.Dice() == nil
}

// Has tells whether a slot holds anything.
func (a *Action) Has(slot *Slot) bool {
	parent := a.request
	last := len(slot.in) - 1
	for _, step := range slot.in[:last] {
		parent = parent.Get(step).Message()
	}
	return parent.Has(slot.in[last])
}

// Fill puts a sheet's state into a slot of its kind.
func (a *Action) Fill(slot *Slot, state *campaignv1.SheetState) {
	_, _, value := unwrapGame(state)
	a.set(slot, value)
}

// Carry fills a slot from an earlier result, and tells whether that had anything for it.
func (a *Action) Carry(slot *Slot, earlier *campaignv1.Result) bool {
	_, _, response := unwrapGame(earlier)
	if response == nil {
		return false
	}
	out := slot.fieldIn(response.Descriptor())
	if out == nil || !response.Has(out) {
		return false
	}
	a.set(slot, response.Get(out).Message())
	return true
}

func (a *Action) set(slot *Slot, value protoreflect.Message) {
	parent := a.request
	last := len(slot.in) - 1
	for _, step := range slot.in[:last] {
		parent = parent.Mutable(step).Message()
	}
	parent.Set(slot.in[last], protoreflect.ValueOfMessage(value))
}

// After returns the state that a result leaves in a slot which was filled with before.
func (s *Slot) After(before *campaignv1.SheetState, result *campaignv1.Result) *campaignv1.SheetState {
	_, _, response := unwrapGame(result)
	if s.out == nil || !response.Has(s.out) {
		return before
	}
	game, kind, _ := unwrapGame(before)
	after := &campaignv1.SheetState{}
	after.ProtoReflect().Mutable(game).Message().Set(kind, response.Get(s.out))
	return after
}

// Response returns the rule service's answer inside a result, or nil.
func Response(result *campaignv1.Result) proto.Message {
	if _, _, response := unwrapGame(result); response != nil {
		return response.Interface()
	}
	return nil
}

// Report returns the report of a result, or nil.
func Report(result *campaignv1.Result) *commonv1.Report {
	if response, ok := Response(result).(interface{ GetReport() *commonv1.Report }); ok {
		return response.GetReport()
	}
	return nil
}

// Tables returns the game and the rules message inside rules, which may be empty.
func Tables(rules *campaignv1.GameRules) (commonv1.Game, proto.Message) {
	if game, tables := unwrap(rules.ProtoReflect()); game != nil {
		return gameOf(game), tables.Interface()
	}
	return commonv1.Game_GAME_UNSPECIFIED, nil
}

// Wrap is the reverse of [Tables].
func Wrap(game commonv1.Game, tables proto.Message) *campaignv1.GameRules {
	rules := &campaignv1.GameRules{}
	put(rules.ProtoReflect(), protoreflect.Name(Name(game)), tables)
	return rules
}

// get returns a field that holds a message, or nil if it is absent or there is no such field.
func get(message protoreflect.Message, name protoreflect.Name) proto.Message {
	if f := message.Descriptor().Fields().ByName(name); f != nil && message.Has(f) {
		return message.Get(f).Message().Interface()
	}
	return nil
}

// put sets a field that holds a message, if there is such a field and a value for it.
func put(message protoreflect.Message, name protoreflect.Name, value proto.Message) {
	if f := message.Descriptor().Fields().ByName(name); f != nil && value != nil {
		message.Set(f, protoreflect.ValueOfMessage(value.ProtoReflect()))
	}
}
