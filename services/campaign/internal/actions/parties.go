package actions

import (
	"cmp"
	"slices"
	"strings"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
	"github.com/paravent-rpg/paravent/services/campaign/internal/delta"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
	"github.com/paravent-rpg/paravent/services/campaign/internal/links"
	"github.com/paravent-rpg/paravent/services/campaign/internal/sheets"
)

const (
	actor     = campaignv1.SheetRole_SHEET_ROLE_ACTOR
	target    = campaignv1.SheetRole_SHEET_ROLE_TARGET
	bystander = campaignv1.SheetRole_SHEET_ROLE_BYSTANDER

	mostDifferences = 5 // that a refusal lists
)

// party is those whom one message of the situation names on one side.
type party struct {
	holder message
	path   string
	// members are those of the roster, with their controllers.
	members []*member
	// given are the sheets' messages that the holder has on this side, and outsiders those of them that are no member's.
	given, outsiders []links.Place
}

// checkParties finds who acts and who is acted upon, and checks that the caller may bring that about.
func (a *attempt) checkParties() error {
	situation, path := a.action.Situation()
	if _, namesActor := a.roster.named(situation, commonv1.Side_SIDE_ACTOR); a.roster != nil && !namesActor {
		return a.checkWholeRoster()
	}
	return a.checkHolder(situation, path, true)
}

// checkWholeRoster is for a call that concerns everyone present, such as the start of a turn.
func (a *attempt) checkWholeRoster() error {
	a.cast(a.roster.sheet, actor)
	for _, m := range a.roster.members {
		a.cast(m.home, target)
	}
	acting := a.roster.acting()
	if !a.action.Options.GetEndsPlace() || len(acting) == 0 {
		if a.mayUse(a.roster.sheet) {
			return nil
		}
		return a.caller.RequireGM("")
	}
	for _, m := range acting {
		if !a.mayUse(m.home) {
			return fault.New(fault.PermissionDenied, "party.not_your_place", m.nameArg())
		}
	}
	return nil
}

// checkHolder checks the two sides of a message, and then the messages below it. Only the situation's own actor has a default.
func (a *attempt) checkHolder(holder message, path string, isSituation bool) error {
	actors, err := a.partyOf(holder, path, commonv1.Side_SIDE_ACTOR, isSituation)
	if err != nil {
		return err
	}
	targets, err := a.partyOf(holder, path, commonv1.Side_SIDE_TARGET, false)
	if err != nil {
		return err
	}
	if err := cmp.Or(a.checkActors(actors), a.checkTargets(targets)); err != nil {
		return err
	}
	if isSituation && len(actors.members) > 0 {
		a.entry.Character = cmp.Or(a.entry.GetCharacter(), actors.members[0].name)
	}
	for _, f := range contract.Of(holder).ToSheets {
		if f.HoldsSheet() {
			continue
		}
		for i, inner := range contract.Messages(holder, f.FieldDescriptor) {
			if err := a.checkHolder(inner, links.PathOf(path, f, i), false); err != nil {
				return err
			}
		}
	}
	return nil
}

func (a *attempt) partyOf(holder message, path string, side commonv1.Side, orActing bool) (*party, error) {
	p := &party{holder: holder, path: path}
	p.members, _ = a.roster.named(holder, side)
	for _, f := range contract.Of(holder).ToSheets {
		if f.Side != side || f.Type.Members != nil {
			continue
		}
		for i, value := range contract.Messages(holder, f.FieldDescriptor) {
			place := links.Place{Value: value, Field: f, Path: links.PathOf(path, f, i)}
			p.given = append(p.given, place)
			if m := a.memberLike(place); m != nil {
				p.members = append(p.members, m)
			}
		}
	}
	if a.roster != nil && orActing && len(p.members) == 0 && !namesAnyone(holder, side) {
		if acting := a.roster.acting(); len(acting) == 1 { // Otherwise the game asks for a name.
			p.members = acting
		}
	}
	p.members = a.roster.withControllers(p.members)
	for _, place := range p.given {
		m := cmp.Or(a.memberLike(place), p.memberOfType(place))
		if m == nil {
			p.outsiders = append(p.outsiders, place)
		} else if err := a.checkStandIn(place, m); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func namesAnyone(holder message, side commonv1.Side) bool {
	return slices.ContainsFunc(contract.Of(holder).Fields, func(f *contract.Field) bool {
		return f.Side == side && f.Type == nil && holder.Has(f.FieldDescriptor)
	})
}

// memberLike returns the member whom a game takes a sheet's message for: the one with its
// id, else with its name, unless ids tell them apart.
func (a *attempt) memberLike(place links.Place) *member {
	if m := a.roster.withID(place.ID()); m != nil {
		return m
	}
	name := contract.Name(place.Value)
	if sheet := a.loaded[place.ID()]; sheet != nil {
		name = links.NameOf(sheet)
	}
	if m := a.roster.withName(name); m != nil && (m.id == "" || place.ID() == "") {
		return m
	}
	return nil
}

func (p *party) memberOfType(place links.Place) *member {
	for _, m := range p.members {
		if m.value.Descriptor() == place.Value.Descriptor() {
			return m
		}
	}
	return nil
}

// checkStandIn checks a sheet's message that the game would put in a member's place, so that nothing is overwritten unseen.
// A sheet whose state agrees with that of a member who has no sheet becomes theirs.
func (a *attempt) checkStandIn(place links.Place, m *member) error {
	sheet := a.loaded[place.ID()]
	switch {
	case m.id != "" && m.id == place.ID(), m.home == nil && sheet == nil:
		return nil
	case m.id != "" || m.value.Descriptor() != place.Value.Descriptor():
		return fault.Invalid(place.Path, "party.has_sheet", m.nameArg())
	case !a.mayUse(m.home) || !a.mayUse(sheet):
		return fault.At(fault.PermissionDenied, place.Path, "party.not_yours", m.nameArg())
	}
	given := place.Value
	if sheet != nil {
		given = contract.Copy(links.Value(sheet))
		given.Clear(contract.Of(given).SheetID)
	}
	var differences []string
	for _, edit := range delta.Describe(m.value, given) {
		differences = append(differences, delta.Text(edit))
	}
	if len(differences) > 0 {
		listed := strings.Join(differences[:min(len(differences), mostDifferences)], ", ")
		return fault.At(fault.ForbiddenByCampaign, place.Path, "party.differs", m.nameArg(), explain.Text("differences", listed))
	}
	a.cast(sheet, actor) // The caller may use it, and so may read all that it does.
	return nil
}

func (a *attempt) checkActors(p *party) error {
	for _, m := range p.members {
		a.cast(m.home, actor)
		inAnothersRoster := m.id == "" && m.home != nil && !a.hasGMRights() && !a.caller.Is(m.home.GetOwnerId())
		switch {
		case a.action.Options.GetMarksDamage() && (inAnothersRoster || !a.mayUse(m.home)):
			return fault.New(fault.PermissionDenied, "party.damage_gm_only", m.nameArg())
		case !a.mayUse(m.home):
			return fault.New(fault.PermissionDenied, "party.not_yours", m.nameArg())
		}
	}
	return a.checkOutsiders(p, actor)
}

// checkOutsiders lets a sheet that is not in the roster take part only if the caller may use it.
func (a *attempt) checkOutsiders(p *party, role campaignv1.SheetRole) error {
	for _, place := range p.outsiders {
		sheet := a.loaded[place.ID()]
		if !a.mayUse(sheet) {
			return sheets.Unknown(place.Path+".sheetId", place.ID())
		}
		a.cast(sheet, role)
	}
	return nil
}

// checkTargets lets anyone in a roster aim at anyone else in it, but not decide how they defend.
func (a *attempt) checkTargets(p *party) error {
	for _, m := range p.members {
		a.cast(m.home, target)
	}
	index := slices.IndexFunc(p.members, func(m *member) bool { return !a.mayUse(m.home) })
	if index < 0 {
		return a.checkOutsiders(p, target)
	}
	name := p.members[index].nameArg()
	if len(p.outsiders) > 0 {
		return fault.At(fault.PermissionDenied, p.outsiders[0].Path, "party.decided_for_target", name)
	}
	for _, place := range p.given { // A second member would defend in the first one's place.
		if m := a.memberLike(place); !slices.Contains(a.roster.withControllers(p.members[:1:1]), m) {
			return fault.At(fault.PermissionDenied, place.Path, "party.decided_for_target", name)
		}
	}
	for _, f := range contract.Of(p.holder).Fields {
		if f.ForTarget && contract.Chosen(p.holder, f) {
			return fault.At(fault.PermissionDenied, links.PathOf(p.path, f, -1), "party.decided_for_target", name)
		}
	}
	return nil
}

// cast notes the part that a sheet takes, if there is one. Acting counts above being acted upon.
func (a *attempt) cast(sheet *campaignv1.Sheet, role campaignv1.SheetRole) {
	if sheet != nil && a.roles[sheet.GetId()] != actor {
		a.roles[sheet.GetId()] = role
	}
}

// checkChoices refuses a player the calls and the fields that are the GM's, and tells the game when a player calls.
func (a *attempt) checkChoices() error {
	if a.hasGMRights() {
		return nil
	}
	if a.action.Options.GetGmOnly() {
		return a.caller.RequireGM(a.action.Path)
	}
	situation, path := a.action.Situation()
	if chosen := findChosen(situation, path, func(f *contract.Field) bool { return f.GMOnly }); chosen != "" {
		return a.caller.RequireGM(chosen)
	}
	for _, f := range contract.Of(situation).Fields {
		if f.ByPlayer {
			a.action.SetFlag(f.FieldDescriptor)
		}
	}
	return nil
}

// findChosen returns the path of a marked field that is chosen in m or below it, outside any sheet, or "".
func findChosen(m message, path string, marked func(*contract.Field) bool) string {
	for _, f := range contract.Of(m).Fields {
		if marked(f) && contract.Chosen(m, f) {
			return links.PathOf(path, f, -1)
		}
		if f.Type == nil || f.Type.Sheet || f.Type.FollowUp {
			continue
		}
		for i, inner := range contract.Messages(m, f.FieldDescriptor) {
			if found := findChosen(inner, links.PathOf(path, f, i), marked); found != "" {
				return found
			}
		}
	}
	return ""
}

// checkBlind refuses a blind action that can change a sheet which a player reads. It asks
// whether the call can, and not whether this roll does, which would tell of the dice.
func (a *attempt) checkBlind() error {
	if a.draft.Visibility != campaignv1.Visibility_VISIBILITY_BLIND {
		return nil
	}
	situation, path := a.action.Situation()
	spends := findChosen(situation, path, func(f *contract.Field) bool { return f.Spends }) != ""
	for _, place := range a.places() {
		field, _, _ := strings.Cut(strings.TrimPrefix(place.Path, path+"."), ".")
		slot := slices.IndexFunc(a.action.Sheets, func(slot *games.Slot) bool { return slot.Path == place.Path })
		if !spends && slices.Contains(a.action.Options.GetLeavesAlone(), field) || slot >= 0 && !a.action.Sheets[slot].Written() {
			continue
		}
		for _, id := range append(links.Of(a.before[place.ID()]), place.ID()) {
			if sheet := a.before[id]; sheet != nil && !a.caller.MayWriteBlind(sheet) {
				return fault.At(fault.ForbiddenByCampaign, place.Path, "sheet.blind_write", explain.Text("name", sheet.GetName()))
			}
		}
	}
	return nil
}
