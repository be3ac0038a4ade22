package actions

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/journal"
	"github.com/paravent-rpg/paravent/services/campaign/internal/rights"
)

// mostFollowUps bounds the work of listing them, for a spell with very many targets.
const mostFollowUps = 32

// checkPayer lets a follow-up be made by those who may use the sheet that pays for it. Where no sheet pays,
// it is for the one who made the first roll; and where nobody pays, also for those who may use a sheet of that roll.
func (a *attempt) checkPayer(ctx context.Context, e earlier) error {
	payer, isPaid := a.payer()
	home := a.homeOf(payer)
	switch {
	case a.caller.IsGM():
		return nil
	case home != nil && a.mayUse(home):
		return nil
	case home != nil:
		return fault.At(fault.PermissionDenied, "follows", "follow.not_your_roll", explain.Text("name", contract.Name(payer)))
	}
	first, err := a.firstRoll(ctx, e.whole)
	if err != nil {
		return err
	}
	sharesSheet, err := a.mayUseAny(ctx, first.GetSheets())
	if err != nil || a.caller.Is(first.GetActor().GetId()) || !isPaid && sharesSheet {
		return cmp.Or(err, a.checkFormat1(e))
	}
	return fault.At(fault.PermissionDenied, "follows", "follow.not_yours", e.number())
}

// nameCharacter puts a follow-up under the name of whoever pays. One who has no sheet and made the first roll keeps its name.
func (a *attempt) nameCharacter(ctx context.Context, e earlier) error {
	if a.entry.GetCharacter() != "" {
		return nil
	}
	payer, _ := a.payer()
	if a.homeOf(payer) == nil && a.rollerPays() {
		first, err := a.firstRoll(ctx, e.whole)
		a.entry.Character = first.GetCharacter()
		return err
	}
	if payer != nil {
		a.entry.Character = contract.Name(payer)
	}
	return nil
}

// rollerPays tells whether the follow-up is paid for as it is by default, and not by a target.
func (a *attempt) rollerPays() bool {
	situation, _ := a.action.Situation()
	choice := contract.PayerChoice(situation)
	if choice == nil {
		return true
	}
	values := choice.Enum().Values()
	return slices.Equal(contract.PaidBy(values.ByNumber(situation.Get(choice).Enum())), contract.PaidBy(values.Get(0)))
}

// checkFormat1 asks for the right to every sheet of an entry of format 1, whose result does not say who pays.
func (a *attempt) checkFormat1(e earlier) error {
	notTheirs := func(use *campaignv1.SheetUse) bool { return !a.mayUse(a.loaded[use.GetSheetId()]) }
	if e.Header.GetFormat() == 1 && slices.ContainsFunc(e.whole.GetSheets(), notTheirs) {
		return fault.At(fault.PermissionDenied, "follows", "follow.not_yours", e.number())
	}
	return nil
}

func (a *attempt) firstRoll(ctx context.Context, entry *campaignv1.Entry) (*campaignv1.Entry, error) {
	for entry.GetFollows() != 0 {
		stored, err := a.Log.Entry(ctx, a.caller, "follows", entry.GetFollows())
		if err != nil {
			return nil, err
		}
		entry, err = stored.Body()
		if err != nil {
			return nil, err
		}
	}
	return entry, nil
}

func (a *attempt) mayUseAny(ctx context.Context, uses []*campaignv1.SheetUse) (bool, error) {
	var ids []string
	for _, use := range uses {
		ids = append(ids, use.GetSheetId())
	}
	present, err := a.Store.SheetsWithLinks(ctx, a.caller.Campaign.GetId(), ids)
	return slices.ContainsFunc(ids, func(id string) bool { return present[id] != nil && a.mayUse(present[id]) }), err
}

// homeOf returns the sheet that holds the state of someone whom an earlier result names, or nil.
func (a *attempt) homeOf(payer message) *campaignv1.Sheet {
	if payer == nil {
		return nil
	}
	if id := contract.SheetID(payer); id != "" {
		return a.loaded[id]
	}
	if m := a.roster.withName(contract.Name(payer)); m != nil {
		return m.home
	}
	return nil
}

// payer returns the message that names who pays for the follow-up, or nil, and whether the call has someone pay at all.
func (a *attempt) payer() (payer message, isPaid bool) {
	situation, _ := a.action.Situation()
	choice := contract.PayerChoice(situation)
	if choice == nil {
		return nil, false
	}
	for _, path := range contract.PaidBy(choice.Enum().Values().ByNumber(situation.Get(choice).Enum())) {
		if found := follow(situation, situation, strings.Split(path, ".")); found != nil {
			return found, true
		}
	}
	return nil, true
}

// step reads one name of a path of the option paid_by. index is the situation's field that picks an item, or nil.
func step(situation, m message, name string) (f, index protoreflect.FieldDescriptor) {
	name, indexName, _ := strings.Cut(strings.TrimSuffix(name, "]"), "[")
	return m.Descriptor().Fields().ByJSONName(name), situation.Descriptor().Fields().ByJSONName(indexName)
}

// follow returns the message at a path below m, or nil.
func follow(situation, m message, path []string) message {
	if len(path) == 0 {
		return m
	}
	f, index := step(situation, m, path[0])
	for i, inner := range contract.Messages(m, f) {
		if index == nil || int64(i) == situation.Get(index).Int() {
			return follow(situation, inner, path[1:])
		}
	}
	return nil
}

// variants returns a copy of a situation for each choice of indexes with which a path exists below m.
func variants(situation, m message, path []string) []message {
	if len(path) == 0 {
		return []message{situation}
	}
	var found []message
	f, index := step(situation, m, path[0])
	for i, inner := range contract.Messages(m, f) {
		variant := situation
		if index != nil {
			variant = contract.Copy(situation)
			variant.Set(index, protoreflect.ValueOfInt32(int32(i)))
		}
		found = append(found, variants(variant, inner, path[1:])...)
	}
	return found
}

// listPath returns the path to the lists from which a situation's indexes pick, such as a spell and then its target, or "".
func listPath(situation message) string {
	choice := contract.PayerChoice(situation)
	if choice == nil {
		return ""
	}
	values := choice.Enum().Values()
	for i := range values.Len() {
		for _, path := range contract.PaidBy(values.Get(i)) {
			if end := strings.LastIndexByte(path, ']'); end >= 0 {
				return path[:end+1]
			}
		}
	}
	return ""
}

// picksAnother tells whether the indexes of an earlier situation pick another item of this one's result than its own do.
func picksAnother(situation, earlier message) bool {
	path := listPath(situation)
	if path == "" {
		return false
	}
	names := strings.Split(path, ".")
	now := follow(situation, situation, names)
	then := follow(earlier, situation, names)
	return then != nil && (now == nil || now.Interface() != then.Interface())
}

// eachPart returns a copy of a situation for each part of its result, such as each spell of a casting, or else the situation.
func eachPart(situation message) []message {
	path, _, isListed := strings.Cut(listPath(situation), "]")
	if isListed {
		if parts := variants(situation, situation, strings.Split(path+"]", ".")); len(parts) > 0 {
			return parts
		}
	}
	return []message{situation}
}

// offersChoice tells whether advice names anything to spend, by a field that the situation has too.
func offersChoice(advice proto.Message, situation message) bool {
	return findChosen(advice.ProtoReflect(), "", func(f *contract.Field) bool {
		return f.Enum() != nil && situation.Descriptor().Fields().ByName(f.Name()) != nil
	}) != ""
}

// FollowUps lists the follow-ups that the caller may now make of an entry.
func (s *Service) FollowUps(ctx context.Context, caller *rights.Caller, entry *journal.Entry) ([]*campaignv1.FollowUp, error) {
	if !caller.MayRead(entry.Audience()) || entry.FollowedBy != 0 || entry.UndoneBy != 0 {
		return nil, nil
	}
	whole, err := entry.Whole()
	if err != nil {
		return nil, err
	}
	var open []*campaignv1.FollowUp
	for _, action := range candidates(whole.GetResult()) {
		a, err := s.begin(caller, Order{Request: &campaignv1.CreateEntryRequest{Action: action, Follows: entry.Sequence}})
		if err != nil || a.prepare(ctx) != nil {
			continue
		}
		// Only the game knows which rolls the result has, and who can still pay.
		advice, err := a.ask(ctx, a.action.Options.GetAdvice())
		if err != nil {
			continue
		}
		followUp := &campaignv1.FollowUp{Action: action}
		if payer, _ := a.payer(); payer != nil {
			if situation, _ := a.action.Situation(); advice != nil && !offersChoice(advice, situation) {
				continue
			}
			followUp.SheetId = contract.SheetID(payer)
			followUp.Name = contract.Name(payer)
		}
		open = append(open, followUp)
		if len(open) == mostFollowUps {
			break
		}
	}
	return open, ctx.Err()
}

// candidates returns an action for each call that can follow a result up, and for each one who could pay.
func candidates(result *campaignv1.Result) []*campaignv1.Action {
	var actions []*campaignv1.Action
	for _, call := range games.Calls() {
		if call.FollowUp == nil || call.FollowUp.In(result) == nil {
			continue
		}
		_, blank := call.NewAction(nil)
		blank.Set(call.FollowUp, call.FollowUp.In(result))
		situation, _ := blank.Situation()
		for _, variant := range payerVariants(situation) {
			action, opened := call.NewAction(proto.Clone(variant.Interface()).ProtoReflect())
			opened.Clear(call.FollowUp)
			actions = append(actions, action)
		}
	}
	return actions
}

func payerVariants(situation message) []message {
	choice := contract.PayerChoice(situation)
	if choice == nil {
		return []message{situation}
	}
	var all []message
	values := choice.Enum().Values()
	for i := 1; i < values.Len(); i++ { // The first value only repeats another.
		chosen := contract.Copy(situation)
		chosen.Set(choice, protoreflect.ValueOfEnum(values.Get(i).Number()))
		var found []message
		for _, path := range contract.PaidBy(values.Get(i)) {
			if strings.Contains(path, "[") {
				found = append(found, variants(chosen, chosen, strings.Split(path, "."))...)
			}
		}
		if len(found) == 0 { // One payer has a roll in every part. The result does not name them if they have no name.
			found = eachPart(chosen)
		}
		all = append(all, found...)
	}
	return all
}
