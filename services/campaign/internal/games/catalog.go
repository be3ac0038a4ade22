// Package games is how campaigns reach the rule services without knowing a rule.
// All that it knows of a call, the contracts declare by the options of
// annotations.proto: where a sheet goes in the request, and where its new state comes back.
package games

import (
	"fmt"
	"strings"
	"sync"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
)

// The fields that every rule call has in common.
const (
	optionsField    = "options"
	houseRulesField = "house_rules"
	diceField       = "dice"
)

type field = protoreflect.FieldDescriptor

// Kind is one kind of sheet.
type Kind struct {
	Name string // such as "shadowrun.runner"
}

// Call is a rule call that can be an action.
type Call struct {
	Game     commonv1.Game
	Path     string  // of its request in an entry, such as "action.shadowrun.rollTest"
	Sheets   []*Slot // where its situation takes sheets
	FollowUp *Slot   // where it takes an earlier result; nil unless it is a follow-up
	Options  *commonv1.ActionOptions

	method                 *rpcinfo.Method
	situation              field
	resultGame, resultCall field
}

// RollerKind returns the kind of the first sheet that acts in the call and has a name, or nil if it takes none.
func (c *Call) RollerKind() *Kind {
	for _, slot := range c.Sheets {
		last := slot.in[len(slot.in)-1]
		f := contract.OfType(last.ContainingMessage()).Fields[last.Index()]
		if f.Side == commonv1.Side_SIDE_ACTOR && f.Type.Name != nil {
			return slot.Kind
		}
	}
	return nil
}

// Slot is a place in a situation for state that the campaign keeps.
type Slot struct {
	Name string // the field's JSON name
	Path string // in an entry, such as "action.shadowrun.rollTest.test.runner"
	Kind *Kind  // nil for a follow-up's

	in  []field // from the request down
	out field   // of the response; nil if the call only reads it
}

// Written tells whether the call can return a new state for the slot.
func (s *Slot) Written() bool { return s.out != nil }

// Name returns "shadowrun" for GAME_SHADOWRUN: its field in every oneof of games.
func Name(game commonv1.Game) string {
	return strings.ToLower(strings.TrimPrefix(game.String(), "GAME_"))
}

func gameOf(f field) commonv1.Game {
	return commonv1.Game(commonv1.Game_value["GAME_"+strings.ToUpper(string(f.Name()))])
}

// KindOf returns the kind of a sheet's state, or nil if it is empty.
func KindOf(state *campaignv1.SheetState) *Kind {
	if _, kind, _ := unwrapGame(state); kind != nil {
		return kinds()[kind.Message().FullName()]
	}
	return nil
}

var kinds = sync.OnceValue(func() map[protoreflect.FullName]*Kind {
	byType := map[protoreflect.FullName]*Kind{}
	for _, game := range fieldsOf(descriptorOf(&campaignv1.SheetState{})) {
		for _, kind := range fieldsOf(game.Message()) {
			byType[kind.Message().FullName()] = &Kind{Name: game.JSONName() + "." + kind.JSONName()}
		}
	}
	return byType
})

// Calls holds every action by the name of its request.
var Calls = sync.OnceValue(func() map[protoreflect.FullName]*Call {
	calls := map[protoreflect.FullName]*Call{}
	for _, game := range gameFields() {
		resultGame := descriptorOf(&campaignv1.Result{}).Fields().ByName(game.Name())
		for _, request := range fieldsOf(game.Message()) {
			call := &Call{
				Game: gameOf(game), Path: "action." + game.JSONName() + "." + request.JSONName(),
				method:     methodOf(gameOf(game), strings.TrimSuffix(string(request.Message().Name()), "Request")),
				resultGame: resultGame, resultCall: resultGame.Message().Fields().ByName(request.Name()),
			}
			call.Options = proto.GetExtension(call.method.Descriptor.Options(), commonv1.E_Action).(*commonv1.ActionOptions)
			situation := situationOf(request.Message())
			call.situation = situation
			if !call.addSlot(situation) {
				for _, part := range fieldsOf(situation.Message()) {
					call.addSlot(situation, part)
				}
			}
			calls[request.Message().FullName()] = call
		}
	}
	return calls
})

// addSlot makes a slot of a field, if it holds a sheet or an earlier result.
func (c *Call) addSlot(path ...field) bool {
	last := path[len(path)-1]
	if last.Message() == nil || last.IsList() {
		return false
	}
	slot := &Slot{Name: last.JSONName(), Path: c.Path, in: path}
	for _, step := range path {
		slot.Path += "." + step.JSONName()
	}
	slot.out = slot.fieldIn(c.method.Response.Descriptor())
	switch {
	case isSheet(last.Message()):
		slot.Kind = kinds()[last.Message().FullName()]
		c.Sheets = append(c.Sheets, slot)
	case isFollowUp(last.Message()):
		c.FollowUp = slot
	default:
		return false
	}
	return true
}

// fieldIn returns the field of a response that is declared as the slot's new state, or nil.
// The response may be another call's, where the same name can have another type.
func (s *Slot) fieldIn(response protoreflect.MessageDescriptor) field {
	for _, out := range fieldsOf(response) {
		if stateOf(out) == s.Name && out.Message() == s.in[len(s.in)-1].Message() {
			return out
		}
	}
	return nil
}

func methodOf(game commonv1.Game, name string) *rpcinfo.Method {
	for _, method := range rpcinfo.All() {
		if rpc := method.Descriptor; string(rpc.Name()) == name && rpcinfo.ShortName(string(rpc.FullName())) == Name(game) {
			return method
		}
	}
	panic(fmt.Sprintf("%s has no call %s", game, name)) // The contracts are compiled in, so any test would have met this.
}
