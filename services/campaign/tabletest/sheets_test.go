package tabletest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/fieldmaskpb"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

// The kinds of sheet.
const (
	runner   = "shadowrun.runner"
	vehicle  = "shadowrun.vehicle"
	progress = "shadowrun.progress"
	combat   = "shadowrun.combat"
	caster   = "magic.caster"
	rider    = "mounted.rider"
	mount    = "mounted.mount"
	pilot    = "astrogation.pilot"
	ship     = "astrogation.ship"
)

// newState returns a state with canaries that no sheet has held yet. With no name, it goes by its sheet's.
func (tb *table) newState(kind, name string) *campaignv1.SheetState {
	word := tb.canaries.word()
	serial := len(tb.canaries.issued)
	var state string
	switch kind {
	case runner:
		state = tb.newRunner(name)
	case vehicle:
		state = fmt.Sprintf(`{"name": %q, "body": 4, "armor": 2, "pilot": 3, "response": 3, "sensor": 3, "targeting": 3, "defense": 1,
			"weapons": [{"name": "%s gun", "damage": 5, "recoilCompensation": %d}]}`, name, word, tb.canaries.rating())
	case progress:
		state = `{}`
	case combat:
		state = tb.newCombat()
	case caster:
		state = fmt.Sprintf(`{"name": %q, "level": 7, "race": "elf", "profession": "mage", "intelligence": 100, "intuition": 78,
			"lists": ["force"], "powerPoints": 21, "maxPowerPoints": %d,
			"spells": [{"spell": %s, "learnedAtLevel": 1}], "studies": [{"spell": %s, "hoursNeeded": 9}]}`,
			name, tb.canaries.number(100_000+1000*serial), magicSpell(word+" known"), magicSpell(word+" studied"))
	case rider:
		state = fmt.Sprintf(`{"name": %q, "riding": 60, "offensiveBonus": %d, "grip": "weapon and reins"}`, name, 30+serial%50)
	case mount:
		state = fmt.Sprintf(`{"name": %q, "typeBonus": 10, "sizeBonus": %d, "defensiveBonus": 10}`, name, 1+serial%20)
	case pilot:
		state = fmt.Sprintf(`{"name": %q, "intellect": 3, "astrogation": 2, "masterStarhopper": true, "strain": %d}`,
			name, tb.canaries.number(3000+10*serial))
	case ship:
		state = fmt.Sprintf(`{"name": %q, "systemStrain": 9, "systemStrainThreshold": %d,
			"savedCalculations": [{"origin": %q, "destination": "Home"}]}`, name, tb.canaries.number(9000+serial), word)
	}
	game, kind, _ := strings.Cut(kind, ".")
	return parse[*campaignv1.SheetState](`{%q: {%q: %s}}`, game, kind, state)
}

// newRunner has a Stun track so long that it never spills over, and little enough armour for most hits to wound.
func (tb *table) newRunner(name string) string {
	return fmt.Sprintf(`{"name": %q, "edge": 5, "edgePoints": 5, "body": 3, "agility": 5, "reaction": 3, "intuition": 3, "logic": 3,
		"willpower": 4, "magic": 5, "tradition": "hermetic", "armor": 2, "extraPhysicalBoxes": 8, "painTolerance": 12,
		"extraStunBoxes": %[3]d, "command": %[3]d, "sustainedSpells": ["%[2]s veil"],
		"skills": [{"name": "pistols", "rating": 4}, {"name": "spellcasting", "rating": 5}, {"name": "perception", "rating": 2},
			{"name": "%[2]s lore", "rating": 3, "attribute": "logic"}],
		"weapons": [{"name": "%[2]s gun", "skill": "pistols", "damage": 4, "modes": ["semi automatic"], "recoilCompensation": %[3]d}],
		"spells": [{"name": "%[2]s bolt", "kind": "mana", "combat": "direct", "damageType": "stun", "drainModifier": 1},
			{"name": "%[2]s flame", "kind": "physical", "combat": "indirect", "damageType": "physical", "drainModifier": 1}]}`,
		name, tb.canaries.word(), tb.canaries.rating())
}

// newCombat links most of the runners and the vehicles, and has one combatant with no sheet.
func (tb *table) newCombat() string {
	combatants := []string{fmt.Sprintf(`{"runner": %s}`, tb.newRunner(tb.unique("Thug")))}
	for _, s := range tb.sheets(runner, vehicle) {
		switch {
		case tb.oneIn(5):
		case kindOf(s) == runner:
			combatants = append(combatants, fmt.Sprintf(`{"runner": %s}`, link(s)))
		default:
			combatants = append(combatants, fmt.Sprintf(`{"vehicle": %s, "control": "autonomous"}`, link(s)))
		}
	}
	return `{"combatants": [` + strings.Join(combatants, ", ") + `]}`
}

func magicSpell(name string) string {
	return fmt.Sprintf(`{"name": %q, "list": "force", "difficulty": "easy", "baseCost": 2,
		"duration": "round", "range": "50 feet", "area": "one target"}`, name)
}

func link(s *sheet) string { return fmt.Sprintf(`{"sheetId": %q}`, s.GetId()) }

// mayLink tells whether a member may put into a sheet the links that a state adds to it.
func (tb *table) mayLink(m *member, old *sheet, state *campaignv1.SheetState) bool {
	return !slices.ContainsFunc(linksOf(&sheet{State: state}), func(id string) bool {
		return !mayUse(m, tb.present[id]) && !slices.Contains(linksOf(old), id)
	})
}

func (tb *table) createSheet(by, owner *member, kind string, shared bool) {
	_, word, _ := strings.Cut(kind, ".")
	name := tb.unique(word)
	request := &campaignv1.CreateSheetRequest{Name: name, OwnerId: owner.id, Shared: shared, State: tb.newState(kind, pick(tb, name, ""))}
	want := deniedUnless(by.isGM || by == owner && !shared && tb.mayLink(by, nil, request.GetState()))
	response := tb.write(by, request, want)
	require.Equal(tb.t, want == allowed, response != nil, "whether a sheet is created")
	if response != nil {
		id := response.(*campaignv1.CreateSheetResponse).GetSheet().GetId()
		created := &sheet{Id: id, Name: name, OwnerId: owner.id, Shared: shared, Version: 1, State: request.GetState()}
		tb.requireSheet(created, tb.present[id])
	}
}

// some returns a sheet of a kind, which the GM creates if there is none.
func (tb *table) some(kind string) *sheet {
	if len(tb.sheets(kind)) == 0 {
		tb.createSheet(tb.gm, tb.gm, kind, false)
	}
	return pick(tb, tb.sheets(kind)...)
}

func (tb *table) createOrDeleteSheet() {
	if tb.oneIn(3) {
		owner := tb.anyone()
		tb.createSheet(tb.mostly(owner), owner, pick(tb, runner, vehicle, progress, caster, rider, mount, pilot, ship), tb.oneIn(5))
		return
	}
	s := pick(tb, tb.sheets()...)
	by := tb.mostly(tb.ownerOf(s))
	isLinked := slices.ContainsFunc(tb.sheets(combat), func(c *sheet) bool { return slices.Contains(linksOf(c), s.GetId()) })
	want := max(deniedUnless(by.isGM || by.id == s.GetOwnerId()), refusedIf(isLinked))
	deleted := tb.write(by, &campaignv1.DeleteSheetRequest{SheetId: s.GetId(), Version: s.GetVersion()}, want) != nil
	tb.reachIf(want == refused, linkedNotDeleted)
	if deleted && tb.oneIn(2) {
		tb.undoEntry(tb.gm, tb.entries[len(tb.entries)-1], false)
	}
}

// editSheet makes one or several changes in one call, so that a sheet also changes hands just as its secrets are taken off it.
func (tb *table) editSheet() {
	old := pick(tb, append(tb.sheets(), tb.sheets(runner, ship)...)...)
	by := tb.mostly(pick(tb, tb.gm, tb.gm, tb.ownerOf(old)))
	next := proto.CloneOf(old)
	next.Version++
	request := &campaignv1.UpdateSheetRequest{SheetId: old.GetId(), Version: old.GetVersion(), UpdateMask: &fieldmaskpb.FieldMask{}}
	mask := func(path string) { request.UpdateMask.Paths = append(request.UpdateMask.Paths, path) }
	want := deniedUnless(mayUse(by, old))
	if tb.oneIn(2) && (kindOf(old) != combat || tb.oneIn(3)) {
		next.OwnerId = tb.anyone().id
		request.OwnerId = &next.OwnerId
		mask("owner_id")
	}
	if tb.oneIn(6) || old.GetShared() && tb.oneIn(2) {
		next.Shared = !old.GetShared()
		request.Shared = &next.Shared
		mask("shared")
	}
	want = max(want, deniedUnless(by.isGM || next.GetOwnerId() == old.GetOwnerId() && next.GetShared() == old.GetShared()))
	switch {
	case kindOf(old) == runner && tb.oneIn(3):
		next.State.GetShadowrun().GetRunner().EdgePoints = old.GetState().GetShadowrun().GetRunner().GetEdge()
		request.State = parse[*campaignv1.SheetState](`{"shadowrun": {"runner": {"edgePoints": %d}}}`,
			next.GetState().GetShadowrun().GetRunner().GetEdgePoints())
		mask("state.shadowrun.runner.edge_points")
	case len(request.GetUpdateMask().GetPaths()) == 0 || !tb.oneIn(4):
		request.State = tb.newState(kindOf(old), nameOf(old))
		next.State = proto.CloneOf(request.GetState())
		next.Name = tb.unique("Sheet")
		_, oldState := chosen(old.GetState())
		if named, ok := oldState.(interface{ GetName() string }); ok && named.GetName() == old.GetName() {
			_, state := chosen(next.GetState())
			setText(state, "name", next.GetName())
		}
		request.Name = &next.Name
		mask("name")
		mask("state." + kindOf(old))
		want = max(want, deniedUnless(tb.mayLink(by, old, next.GetState())))
	}
	if tb.oneIn(12) && old.GetVersion() > 1 {
		request.Version--
		want = max(want, refused)
	}
	response := tb.write(by, request, want)
	require.Equal(tb.t, want == allowed, response != nil, "whether a sheet is edited")
	if response != nil {
		tb.afterEdit(old, next)
	}
}

func (tb *table) afterEdit(old, next *sheet) {
	tb.requireSheet(next, tb.present[old.GetId()])
	tb.reachIf(next.GetOwnerId() != old.GetOwnerId(), changedHands)
	tb.reachIf(old.GetShared() && !next.GetShared(), madePrivate)
	if tb.oneIn(5) {
		tb.undoEntry(tb.gm, tb.entries[len(tb.entries)-1], false)
	}
}
