package tabletest

import (
	"fmt"
	"slices"

	"github.com/stretchr/testify/require"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

// followUp plans a follow-up that writes some sheets, of which the first pays if any does.
func (tb *table) followUp(by *member, e *entry, name, body string, right verdict, written ...*sheet) *plan {
	p := tb.newPlan(by, name, body).expect(right).expect(deniedUnless(e.readers.has(by)))
	p.request.Follows = e.GetSequence()
	tb.expectClosing(p, e, written)
	return p
}

func (tb *table) expectClosing(p *plan, e *entry, written []*sheet) {
	isRevised := func(s *sheet) bool { return s == nil || tb.revised[s.GetId()] > e.GetSequence() }
	fight := tb.present[e.combat.GetId()]
	reasons := map[string]bool{
		closedByFollowUp: e.followed,
		closedBySession:  tb.session > e.GetSequence(),
		closedByRules:    tb.hasOtherRules(e),
		closedByRevision: e.undone || slices.ContainsFunc(written, isRevised),
		closedByTurn:     e.combat != nil && combatOf(fight).GetTurn() != combatOf(e.combat).GetTurn(),
	}
	var holding []string
	for reason, holds := range reasons {
		if holds {
			holding = append(holding, reason)
		}
	}
	if len(holding) == 1 {
		p.refuseIf(true, holding[0])
	}
	p.expect(refusedIf(len(holding) > 0))
	for _, use := range e.GetSheets() {
		s := tb.present[use.GetSheetId()]
		tookPart := use.GetRole() != campaignv1.SheetRole_SHEET_ROLE_BYSTANDER || use.GetField() != ""
		p.expect(eitherIf(s == nil || tookPart && isRevised(s)))
		if slices.Contains(written, s) && s.GetVersion() > use.GetVersion() {
			p.ifDone = append(p.ifDone, lateFollowUp)
		}
	}
	p.expect(eitherIf(e.GetVisibility() == blind || fight != nil && fight.GetOwnerId() != tb.gm.id))
}

// hasOtherRules tells whether the GM has since chosen other rules for an entry's game. Only Shadowrun's change here.
func (tb *table) hasOtherRules(e *entry) bool {
	for _, later := range slices.Backward(tb.entries[e.GetSequence():]) {
		if chosen := later.GetChange().GetRulesSet(); chosen.GetGame() == commonv1.Game_GAME_SHADOWRUN {
			return e.GetAction().GetShadowrun() != nil && chosen.GetDigest() != e.GetPackDigest()
		}
	}
	return false
}

func hasRoll(e *entry) bool {
	_, response := chosen(e.GetResult())
	rolled, ok := response.(interface {
		GetRolled() *shadowrunv1.RolledTest
	})
	return ok && rolled.GetRolled() != nil
}

// edgeFollowUp plans to spend Edge on an earlier roll, most often by the owner of the one who pays.
func (tb *table) edgeFollowUp() *plan {
	e := tb.recent(func(e *entry) bool { return hasRoll(e) && (len(e.roll.targets) > 0 || tb.oneIn(3)) })
	if e == nil {
		return nil
	}
	roles := []shadowrunv1.Role{shadowrunv1.Role_ROLE_ACTIVE}
	target := int32(0)
	if len(e.roll.targets) > 0 {
		roles = append(roles, shadowrunv1.Role_ROLE_OPPOSING, shadowrunv1.Role_ROLE_OPPOSING, shadowrunv1.Role_ROLE_DAMAGE_RESISTANCE)
	}
	if e.first.GetAction().GetShadowrun().GetCastSpell() != nil {
		roles = append(roles, shadowrunv1.Role_ROLE_DRAIN)
	}
	role := pick(tb, roles...)
	if role == shadowrunv1.Role_ROLE_OPPOSING || role == shadowrunv1.Role_ROLE_DAMAGE_RESISTANCE {
		target = tb.random.Int32N(int32(len(e.roll.targets)))
	}
	payer := tb.homeOf(e.roll.payer(role, target))
	written := []*sheet{payer}
	if e.first.GetAction().GetShadowrun().GetResolveAttack() != nil {
		written = append(written, tb.homeOf(e.roll.targets[0]))
	}
	by := tb.mostly(tb.ownerOf(payer))
	body := fmt.Sprintf(`{"spending": {"edgeUse": %q, "role": %q, "targetIndex": %d}}`, pick(tb, "after roll", "reroll"), role, target)
	right := deniedUnless(payer == nil || mayUse(by, payer))
	p := tb.followUp(by, e, "shadowrun.spendEdge", body, right, written...)
	if payer != nil && kindOf(payer) == vehicle { // It has no Edge.
		p.want = refused
	}
	if right == denied && e.readers.has(by) {
		p.ifRefused = append(p.ifRefused, othersEdge)
	}
	if !by.isGM && by.id != e.first.GetActor().GetId() {
		p.ifDone = append(p.ifDone, ownDefence)
	}
	return p
}

// jumpFollowUp plans to spend the symbols of a jump, for the crew or for the GM.
func (tb *table) jumpFollowUp() *plan {
	if tb.oneIn(2) {
		tb.act(tb.jump(tb.gm, tb.some(pilot), ""))
	}
	e := tb.recent(func(e *entry) bool { return e.first.GetAction().GetAstrogation().GetRollJump() != nil })
	if e == nil {
		return nil
	}
	jump := e.first.GetAction().GetAstrogation().GetRollJump().GetJump()
	vessel := tb.present[jump.GetShip().GetSheetId()]
	by := tb.anyone()
	right := deniedUnless(by.isGM || by.id == e.first.GetActor().GetId() || mayUse(by, vessel))
	if right == denied && mayUse(by, tb.present[jump.GetPilot().GetSheetId()]) {
		right = either
	}
	effect := pick(tb, "faster_calculation", "shorter_travel", "slower_calculation", "minor_turbulence")
	body := fmt.Sprintf(`{"spending": {"purchases": [{"effect": %q}]}}`, effect)
	p := tb.followUp(by, e, "astrogation.spendSymbols", body, right, vessel)
	if by.isGM || effect == "faster_calculation" || effect == "shorter_travel" {
		return p
	}
	// That the GM can buy it shows why the player could not.
	byGM := tb.followUp(tb.gm, e, "astrogation.spendSymbols", body, allowed, vessel)
	if p.want == allowed {
		byGM.ifDone = append(byGM.ifDone, threatsRefused)
	}
	tb.act(p.expect(refused))
	return byGM
}

// checkOffers requires each follow-up that a member is offered to be theirs to make.
func (tb *table) checkOffers(m *member, e *entry, offers []*campaignv1.FollowUp) {
	for _, offer := range offers {
		p := &plan{want: deniedUnless(e.readers.has(m))}
		var written []*sheet
		if spending := offer.GetAction().GetShadowrun().GetSpendEdge().GetSpending(); spending != nil {
			written = append(written, tb.homeOf(e.roll.payer(spending.GetRole(), spending.GetTargetIndex())))
			p.expect(deniedUnless(mayUse(m, written[0])))
		}
		tb.expectClosing(p, e, written)
		require.Less(tb.t, p.want, refused, "%s is offered %v on entry %d", m.name, offer, e.GetSequence())
	}
}
