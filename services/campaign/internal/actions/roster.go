package actions

import (
	"slices"

	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/spelling"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/links"
)

type message = protoreflect.Message

// roster is the state that lists those who are present, such as a combat.
type roster struct {
	path    string
	sheet   *campaignv1.Sheet // nil if the action gives it in full
	value   message
	members []*member
}

// member is one of those whom a roster lists.
type member struct {
	item  message // of the roster's list
	value message // the sheet's message inside item: a link, or a state
	path  string  // of value, in the action
	id    string  // empty unless value is a link
	name  string
	// home is the sheet that holds their state: their own, else the roster's, else nil.
	home *campaignv1.Sheet
}

// findRoster returns the action's roster, or nil.
func (a *attempt) findRoster() *roster {
	for _, slot := range a.action.Sheets {
		value := a.action.Get(slot)
		if value == nil || contract.Of(value).Members == nil {
			continue
		}
		r := &roster{path: slot.Path, sheet: a.sheetIn(slot), value: value}
		if r.sheet != nil {
			r.value = games.StateValue(r.sheet.GetState())
		}
		list := contract.Of(value).Members
		for i, item := range contract.Messages(r.value, list) {
			for _, place := range links.Places(item, fault.Path(r.path, fault.Item(list.JSONName(), i))) {
				m := &member{item: item, value: place.Value, path: place.Path, id: place.ID(), home: r.sheet}
				m.name = contract.Name(place.Value)
				if sheet := a.loaded[m.id]; sheet != nil {
					m.home = sheet
					m.name = links.NameOf(sheet)
				}
				r.members = append(r.members, m)
			}
		}
		return r
	}
	return nil
}

// checkRoster lets only the GM put a sheet within a player's reach: a roster of the player's own links only sheets that they may use.
func (a *attempt) checkRoster() error {
	r := a.roster
	if r == nil || r.sheet != nil && (r.sheet.GetShared() || !a.caller.Is(r.sheet.GetOwnerId())) {
		return nil
	}
	for _, m := range r.members {
		if !a.mayUse(m.home) {
			return fault.At(fault.PermissionDenied, m.path+".sheetId", "link.not_yours")
		}
	}
	return nil
}

// withID returns the member who has a sheet, or nil. Like the methods below, it accepts no roster.
func (r *roster) withID(id string) *member {
	return r.find(func(m *member) bool { return id != "" && m.id == id })
}

func (r *roster) withName(name string) *member {
	if name == "" {
		return nil
	}
	folded := spelling.Fold(name)
	return r.find(func(m *member) bool { return spelling.Fold(m.name) == folded })
}

// called returns the member whom a text names, as a game finds them: by name, else by sheet id.
func (r *roster) called(text string) *member {
	if m := r.withName(text); m != nil {
		return m
	}
	return r.withID(text)
}

func (r *roster) find(matches func(*member) bool) *member {
	if r == nil {
		return nil
	}
	if index := slices.IndexFunc(r.members, matches); index >= 0 {
		return r.members[index]
	}
	return nil
}

// acting returns those whose place it is.
func (r *roster) acting() []*member {
	return slices.DeleteFunc(slices.Clone(r.members), func(m *member) bool { return !contract.IsActing(m.item) })
}

// named returns the members whom the texts of one side of a message name, and whether it has such a text at all.
func (r *roster) named(holder message, side commonv1.Side) (members []*member, canName bool) {
	for _, f := range contract.Of(holder).Fields {
		if f.Side != side || f.Type != nil {
			continue
		}
		canName = true
		if m := r.called(holder.Get(f.FieldDescriptor).String()); m != nil {
			members = append(members, m)
		}
	}
	return members, canName
}

// withControllers adds to some members those who control them.
func (r *roster) withControllers(members []*member) []*member {
	for _, m := range members {
		controllers, _ := r.named(m.item, commonv1.Side_SIDE_ACTOR)
		members = append(members, controllers...)
	}
	return members
}

func (m *member) nameArg() explain.Arg { return explain.Text("name", m.name) }
