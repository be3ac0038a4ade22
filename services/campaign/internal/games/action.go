package games

import (
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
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

// Request returns the call's request.
func (a *Action) Request() protoreflect.Message { return a.request }

// Situation returns the request's situation, which it adds if there is none, and its path in an entry.
func (a *Action) Situation() (protoreflect.Message, string) {
	path := a.Path + "." + a.situation.JSONName()
	if isSheet(a.situation.Message()) { // It is a slot, which must stay free for a sheet.
		return a.request.Get(a.situation).Message(), path
	}
	return a.request.Mutable(a.situation).Message(), path
}

// SetFlag sets a boolean field of the situation.
func (a *Action) SetFlag(f field) {
	a.request.Mutable(a.situation).Message().Set(f, protoreflect.ValueOfBool(true))
}

// SetDice gives the request table dice, if it takes any.
func (a *Action) SetDice(dice *commonv1.Dice) { put(a.request, diceField, dice) }

// SetLike copies an enum field of another message to the situation's field of the same name and type, and tells whether it has one.
func (a *Action) SetLike(from protoreflect.Message, f field) bool {
	into := a.situation.Message().Fields().ByName(f.Name())
	if into == nil || into.Enum() != f.Enum() {
		return false
	}
	a.request.Mutable(a.situation).Message().Set(into, from.Get(f))
	return true
}

// ThresholdOf returns the number that an action's situation gives as its threshold, or nil.
func ThresholdOf(action *campaignv1.Action) *int32 {
	opened, err := Open(action)
	if err != nil {
		return nil
	}
	situation := opened.request.Get(opened.situation).Message()
	for _, f := range contract.Of(situation).Fields {
		if f.Threshold && f.Kind() == protoreflect.Int32Kind && situation.Has(f.FieldDescriptor) {
			return new(int32(situation.Get(f.FieldDescriptor).Int()))
		}
	}
	return nil
}

// Get returns what a slot holds, or nil.
func (a *Action) Get(slot *Slot) protoreflect.Message {
	value := a.request
	for _, step := range slot.in {
		if !value.Has(step) {
			return nil
		}
		value = value.Get(step).Message()
	}
	return value
}

// In returns the value for the slot that a result holds, or nil. The result may be another call's.
func (s *Slot) In(result *campaignv1.Result) protoreflect.Message {
	_, _, response := unwrapGame(result)
	if response == nil {
		return nil
	}
	if out := s.fieldIn(response.Descriptor()); out != nil && response.Has(out) {
		return response.Get(out).Message()
	}
	return nil
}

// Set fills a slot.
func (a *Action) Set(slot *Slot, value protoreflect.Message) {
	a.parentOf(slot).Set(slot.in[len(slot.in)-1], protoreflect.ValueOfMessage(value))
}

// Clear empties a slot.
func (a *Action) Clear(slot *Slot) { a.parentOf(slot).Clear(slot.in[len(slot.in)-1]) }

func (a *Action) parentOf(slot *Slot) protoreflect.Message {
	parent := a.request
	for _, step := range slot.in[:len(slot.in)-1] {
		parent = parent.Mutable(step).Message()
	}
	return parent
}

// NewAction returns an action that makes the call, with a situation unless that is nil, and the request inside it.
func (c *Call) NewAction(situation protoreflect.Message) (*campaignv1.Action, *Action) {
	request := c.method.Request.New()
	if situation != nil {
		request.Set(c.situation, protoreflect.ValueOfMessage(situation))
	}
	action := &campaignv1.Action{}
	c.Put(action, request.Interface())
	return action, &Action{Call: c, request: request}
}

// Put sets value in a message that has a field for each game and, inside it, for each call, as an action has.
func (c *Call) Put(into, value proto.Message) {
	game := into.ProtoReflect().Descriptor().Fields().ByName(c.resultGame.Name())
	put(into.ProtoReflect().Mutable(game).Message(), c.resultCall.Name(), value)
}

// Response returns the rule service's answer inside a result, or nil.
func Response(result *campaignv1.Result) proto.Message {
	if _, _, response := unwrapGame(result); response != nil {
		return response.Interface()
	}
	return nil
}

// Report returns the report of a result, or nil.
func Report(result *campaignv1.Result) *commonv1.Report { return ReportOf(Response(result)) }

// ReportOf returns the report of a rule service's answer, or nil.
func ReportOf(response proto.Message) *commonv1.Report {
	if reported, ok := response.(interface{ GetReport() *commonv1.Report }); ok {
		return reported.GetReport()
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
