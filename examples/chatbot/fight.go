package main

import (
	"context"
	"errors"
	"strings"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

// startFight writes a combat that links each sheet by its id. "Hound by Bolt" is a drone under remote control.
func (b *bot) startFight(ctx context.Context, m message, args []string) (string, error) {
	combat := &shadowrunv1.Combat{}
	for _, item := range list(args[0]) {
		name, controller, isControlled := strings.Cut(item, " by ")
		named, err := b.sheetNamed(name)
		if err != nil {
			return "", err
		}
		combatant := &shadowrunv1.Combatant{Runner: &shadowrunv1.Runner{SheetId: named.id}}
		if named.isVehicle {
			combatant = &shadowrunv1.Combatant{Vehicle: &shadowrunv1.Vehicle{SheetId: named.id}}
		}
		if isControlled {
			combatant.Controller = controller
			combatant.Control = shadowrunv1.Control_CONTROL_REMOTE
		}
		combat.Combatants = append(combat.Combatants, combatant)
	}
	id, err := b.createSheet(ctx, m, "The fight", &campaignv1.ShadowrunSheet{Kind: &campaignv1.ShadowrunSheet_Combat{Combat: combat}})
	if err != nil {
		return "", err
	}
	b.fightID = id
	return "The fight is ready: /init starts each turn.", nil
}

func (b *bot) rollInitiative(ctx context.Context, m message, _ []string) (string, error) {
	call := &campaignv1.ShadowrunAction_RollInitiative{RollInitiative: &shadowrunv1.RollInitiativeRequest{}}
	return b.inTheFight(ctx, m, &campaignv1.ShadowrunAction{Call: call})
}

func (b *bot) endPlace(ctx context.Context, m message, _ []string) (string, error) {
	call := &campaignv1.ShadowrunAction_AdvanceCombat{AdvanceCombat: &shadowrunv1.AdvanceCombatRequest{}}
	return b.inTheFight(ctx, m, &campaignv1.ShadowrunAction{Call: call})
}

// shoot is an attack by whoever's place it is. "from" names their drone, or one of several who act together.
func (b *bot) shoot(ctx context.Context, m message, args []string) (string, error) {
	attack := &shadowrunv1.Attack{OpposingCombatant: args[0], WeaponName: args[1], Combatant: args[2]}
	call := &campaignv1.ShadowrunAction_ResolveAttack{ResolveAttack: &shadowrunv1.ResolveAttackRequest{Attack: attack}}
	return b.inTheFight(ctx, m, &campaignv1.ShadowrunAction{Call: call})
}

func (b *bot) cast(ctx context.Context, m message, args []string) (string, error) {
	spell := &shadowrunv1.Spell{KnownSpell: args[0]}
	for _, name := range list(args[1]) {
		spell.Targets = append(spell.Targets, &shadowrunv1.SpellTarget{Combatant: name})
	}
	casting := &shadowrunv1.Casting{Spells: []*shadowrunv1.Spell{spell}}
	call := &campaignv1.ShadowrunAction_CastSpell{CastSpell: &shadowrunv1.CastSpellRequest{Casting: casting}}
	return b.inTheFight(ctx, m, &campaignv1.ShadowrunAction{Call: call})
}

var roles = map[string]shadowrunv1.Role{
	"attack":  shadowrunv1.Role_ROLE_ACTIVE,
	"defence": shadowrunv1.Role_ROLE_OPPOSING,
	"soak":    shadowrunv1.Role_ROLE_DAMAGE_RESISTANCE,
	"drain":   shadowrunv1.Role_ROLE_DRAIN,
}

// spendEdge adds Edge dice to one roll of an earlier entry, from which the campaign takes the result and the sheets.
func (b *bot) spendEdge(ctx context.Context, m message, args []string) (string, error) {
	spending := &shadowrunv1.EdgeSpending{EdgeUse: shadowrunv1.EdgeUse_EDGE_USE_AFTER_ROLL, Role: roles[strings.ToLower(args[0])]}
	call := &campaignv1.ShadowrunAction_SpendEdge{SpendEdge: &shadowrunv1.SpendEdgeRequest{Spending: spending}}
	return b.createEntry(ctx, m, &campaignv1.CreateEntryRequest{
		Follows: number(args[1]), Action: inShadowrun(&campaignv1.ShadowrunAction{Call: call}),
	})
}

// inTheFight names the combat alone. The campaign fills in every sheet that it links, and stores what comes back.
func (b *bot) inTheFight(ctx context.Context, m message, action *campaignv1.ShadowrunAction) (string, error) {
	if b.fightID == "" {
		return "", errors.New("no /fight has started")
	}
	return b.createEntry(ctx, m, &campaignv1.CreateEntryRequest{
		Sheets: []*campaignv1.SheetReference{{SheetId: b.fightID}}, Action: inShadowrun(action),
	})
}
