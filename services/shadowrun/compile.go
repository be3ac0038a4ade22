package shadowrun

import (
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

// compile turns a merged rules message into the pack that the rules read.
func compile(r *shadowrunv1.Rules) (*rules.Pack, error) {
	if err := checkCoherence(r); err != nil {
		return nil, err
	}
	pack := &rules.Pack{
		EdgeUses: game.Index(r.GetEdgeUses(), edgeRuleFrom),
		Edge: rules.EdgeRules{
			UsesPerTest:       int(r.GetEdge().GetUsesPerTest()),
			ExtraPasses:       int(r.GetEdge().GetExtraPasses()),
			BurningNeedsPoint: r.GetRulings().GetBurningNeedsPoint(),
			OnEveryInterval:   r.GetRulings().GetEdgeOnEveryInterval(),
			AfterEmptyPool:    r.GetRulings().GetEdgeAfterEmptyPool(),
		},
		Vehicles: rules.VehicleRules{
			Table:               game.Index(r.GetControlTable(), taskRuleFrom),
			Controls:            game.Index(r.GetControls(), controlRuleFrom),
			CrashThreshold:      int(r.GetCrash().GetThreshold()),
			MinDrivingThreshold: int(r.GetRulings().GetMinDrivingThreshold()),
			IgnoreStun:          r.GetRulings().GetVehiclesIgnoreStun(),
			DodgeDefaults:       r.GetRulings().GetFullDefenseDefaults(),
			DronePasses:         int(r.GetDrones().GetPasses()),
			AttackAction:        r.GetDrones().GetAttackAction(),
		},
	}
	compileTests(pack, r)
	compileCombat(pack, r)
	compileSpells(pack, r)
	compileCharacters(pack, r)
	return pack, nil
}

func checkCoherence(r *shadowrunv1.Rules) error {
	sides, hitFrom := int(r.GetDice().GetSides()), int(r.GetDice().GetHitFrom())
	errs := []error{
		rows.CheckRange("dice.hitFrom", hitFrom, 2, sides),
		rows.CheckRange("glitch.facesUpTo", int(r.GetGlitch().GetFacesUpTo()), 0, hitFrom-1),
		rows.CheckRange("extended.rushedFacesUpTo", int(r.GetExtended().GetRushedFacesUpTo()), 0, hitFrom-1),
		rows.CheckRange("initiative.passes", int(r.GetInitiative().GetPasses()), 1, int(r.GetInitiative().GetMaxPasses())),
	}
	if hitFrom <= sides { // No more than half of the faces explode, so that the waves die out.
		lowest := max(hitFrom, sides-sides/2+1)
		errs = append(errs, rows.CheckRange("dice.explodesFrom", int(r.GetDice().GetExplodesFrom()), lowest, sides))
	}
	for i, row := range r.GetEdgeUses() {
		if row.GetId() == shadowrunv1.EdgeUse_EDGE_USE_NONE {
			errs = append(errs, fault.Invalid(fault.Item("edgeUses", i)+".id", "field.not_allowed"))
		}
	}
	for i, row := range r.GetControlTable() {
		if row.GetId() == shadowrunv1.VehicleTask_VEHICLE_TASK_CRASH {
			errs = append(errs, fault.Invalid(fault.Item("controlTable", i)+".id", "pack.crash_row"))
		}
	}
	return fault.Join(errs...)
}

func compileTests(pack *rules.Pack, r *shadowrunv1.Rules) {
	die, glitch, group, extended, teamwork := r.GetDice(), r.GetGlitch(), r.GetGroup(), r.GetExtended(), r.GetTeamwork()
	pack.Dice = rules.DiceRules{
		Sides: int(die.GetSides()), HitFrom: int(die.GetHitFrom()), ExplodesFrom: int(die.GetExplodesFrom()),
		DefaultThreshold: int(die.GetDefaultThreshold()), DefaultingModifier: int(die.GetDefaultingModifier()),
		CriticalMargin: int(r.GetCriticalSuccess().GetMargin()),
	}
	pack.Glitch = rules.GlitchRules{
		FacesUpTo: int(glitch.GetFacesUpTo()), Percent: int(glitch.GetPercent()),
		ExactShareCounts: glitch.GetExactShareCounts(), CriticalOnFailure: glitch.GetCriticalOnFailure(),
		LaterDiceCount: r.GetRulings().GetLaterDiceGlitch(), TieIsFailure: r.GetRulings().GetTieIsFailure(),
		MissIsFailure: r.GetRulings().GetMissIsFailure(),
	}
	pack.Buying = rules.BuyingRules{DicePerHit: int(r.GetBuying().GetDicePerHit()), WholePoolOnly: r.GetBuying().GetWholePoolOnly()}
	pack.Group = rules.GroupRules{
		MinMembers: int(group.GetMinMembers()), DicePerMember: int(group.GetDicePerMember()),
		FirstMemberCounts: group.GetFirstMemberCounts(), MaxDice: int(group.GetMaxDice()),
	}
	pack.Extended = rules.ExtendedRules{
		DiceLostPerRoll: int(extended.GetDiceLostPerRoll()), GlitchLossSides: int(extended.GetGlitchLossSides()),
		RushedIntervalPercent: int(extended.GetRushedIntervalPercent()), RushedFacesUpTo: int(extended.GetRushedFacesUpTo()),
		GlitchLossComesFirst: r.GetRulings().GetGlitchLossComesFirst(), EmptyTotalFails: extended.GetEmptyTotalFails(),
	}
	pack.Teamwork = rules.TeamworkRules{
		DicePerHit: int(teamwork.GetDicePerHit()), CappedAtSkill: teamwork.GetCappedAtSkill(),
		ThresholdIncrease: int(teamwork.GetThresholdIncrease()), ExtendedThresholdIncrease: int(teamwork.GetExtendedThresholdIncrease()),
		GlitchesAddUp: r.GetRulings().GetHelperGlitchesAddUp(),
	}
}

func compileCombat(pack *rules.Pack, r *shadowrunv1.Rules) {
	initiative, budget, actions, attacks, tracks := r.GetInitiative(), r.GetBudget(), r.GetEffects(), r.GetAttacks(), r.GetTracks()
	pack.Initiative = rules.InitiativeRules{
		MinScore: int(initiative.GetMinScore()), Passes: int(initiative.GetPasses()), MaxPasses: int(initiative.GetMaxPasses()),
		TieBreakers:       game.Map(r.GetTieBreakers().GetOrder(), tieBreakers.From),
		SustainingHinders: r.GetRulings().GetSustainingHindersInitiative(), WoundsLowerDice: initiative.GetWoundsLowerDice(),
	}
	pack.Budget = budgetFrom(budget)
	pack.Bursts = rules.BurstRules{Any: int(budget.GetBursts()), Long: int(budget.GetLongBursts())}
	pack.Actions = rows.New(game.Map(r.GetActions(), actionFrom))
	pack.Effects = rules.EffectRules{
		AimDice: int(actions.GetAimDice()), SprintMetersPerHit: int(actions.GetSprintMetersPerHit()),
		DodgeCountsTwice:   actions.GetDodgeCountsTwice(),
		QuickDrawThreshold: int(actions.GetQuickDrawThreshold()), TwoWeaponThreshold: int(actions.GetTwoWeaponThreshold()),
	}
	pack.Modes = game.Index(r.GetAttackModes(), modeRuleFrom)
	pack.Attacks = rules.AttackRules{
		NetHits: int(attacks.GetNetHits()), RecoilFreeRounds: int(attacks.GetRecoilFreeRounds()), RecoilDice: int(attacks.GetRecoilDice()),
		ArmorTurnsToStun: attacks.GetArmorTurnsToStun(), BurstCountsAgainstArmor: attacks.GetBurstCountsAgainstArmor(),
	}
	pack.Tracks = rules.TrackRules{
		BaseBoxes: int(tracks.GetBaseBoxes()), AttributeDivisor: int(tracks.GetAttributeDivisor()),
		BoxesPerWound: int(tracks.GetBoxesPerWound()), DicePerWound: int(tracks.GetDicePerWound()),
		WoundsHinderResistance: tracks.GetWoundsHinderResistance(), BoxesPerHit: int(tracks.GetBoxesPerHit()),
		StunPerPhysical: int(tracks.GetStunPerPhysical()), OverflowPerBody: int(tracks.GetOverflowPerBody()),
	}
}

func compileSpells(pack *rules.Pack, r *shadowrunv1.Rules) {
	spells, several := r.GetSpells(), r.GetMulticasting()
	pack.Spells = rules.SpellRules{
		MaxForcePerMagic: int(spells.GetMaxForcePerMagic()), StunForcePerMagic: int(spells.GetStunForcePerMagic()),
		Defaults: r.GetRulings().GetSpellcastingDefaults(),
		NetHits:  int(spells.GetNetHits()), MinHits: int(r.GetRulings().GetMinSpellHits()),
		HitsCappedAtForce: spells.GetHitsCappedAtForce(),
		ExtraHits:         int(several.GetExtraHits()), ExtraDrain: int(several.GetExtraDrain()), MinDice: int(several.GetMinDice()),
		ForceDivisor: int(r.GetDrain().GetForceDivisor()), MinDrain: int(r.GetDrain().GetMinBoxes()),
		IndirectNetHits: int(r.GetCombatSpells().GetIndirectNetHits()), Action: r.GetCombatSpells().GetAction(),
	}
	pack.Traditions = rows.New(game.Map(r.GetTraditions(), func(row *shadowrunv1.TraditionRow) rules.Tradition {
		return rules.Tradition{Entry: game.Entry(row.GetId(), row.GetName()), Attribute: attributes.From(row.GetAttribute())}
	}))
	pack.Sustaining = rules.SustainingRules{
		Dice: int(r.GetSustaining().GetDice()), HindersResistance: r.GetSustaining().GetHindersResistance(),
		EndsOnKnockOut: r.GetRulings().GetKnockOutDropsSpells(),
	}
}

func compileCharacters(pack *rules.Pack, r *shadowrunv1.Rules) {
	pack.Skills = rows.New(game.Map(r.GetSkills(), func(row *shadowrunv1.SkillRow) rules.SkillRule {
		return rules.SkillRule{
			Entry: game.Entry(row.GetId(), row.GetName()), Attribute: attributes.From(row.GetAttribute()),
			Untrained: row.GetUntrained(), Melee: row.GetMelee(), Impact: row.GetImpact(),
		}
	}))
	uses := r.GetSkillUses()
	pack.SkillUses = rules.SkillUses{
		SpecializationDice: int(uses.GetSpecializationDice()), Dodge: uses.GetDodge(), Spellcasting: uses.GetSpellcasting(),
		Gunnery: uses.GetGunnery(), Infiltration: uses.GetInfiltration(), Perception: uses.GetPerception(),
	}
	pack.HalfArmor = rules.HalfArmorRules{Divisor: int(r.GetHalfArmor().GetDivisor()), RoundsUp: r.GetRulings().GetHalfArmorRoundsUp()}
	pack.RecoveryRaisesDead = r.GetRulings().GetRecoveryRaisesDead()
}

func edgeRuleFrom(row *shadowrunv1.EdgeUseRow) (rules.EdgeUse, rules.EdgeRule) {
	return edgeUses.From(row.GetId()), rules.EdgeRule{
		Name: game.Name(row.GetName(), row.GetId().String()), Points: int(row.GetPoints()), Burns: int(row.GetBurns()),
		RuleOfSix: row.GetRuleOfSix(),
	}
}

func actionFrom(row *shadowrunv1.ActionRow) rules.Action {
	return rules.Action{
		Entry: game.Entry(row.GetId(), row.GetName()), Kind: actionKinds.From(row.GetKind()),
		Effect: effects.From(row.GetEffect()), Mode: attackModes.From(row.GetMode()),
		Skill: row.GetSkill(), Attribute: attributes.From(row.GetAttribute()),
	}
}

func modeRuleFrom(row *shadowrunv1.AttackModeRow) (rules.AttackMode, rules.ModeRule) {
	return attackModes.From(row.GetId()), rules.ModeRule{
		Name: game.Name(row.GetName(), row.GetId().String()), Rounds: int(row.GetRounds()),
		NarrowDamage: int(row.GetNarrowDamage()), WideDice: int(row.GetWideDice()), PerPass: int(row.GetPerPass()), Impact: row.GetImpact(),
	}
}

func controlRuleFrom(row *shadowrunv1.ControlRow) (rules.Control, rules.ControlRule) {
	return controls.From(row.GetId()), rules.ControlRule{
		Name: game.Name(row.GetName(), row.GetId().String()), Dice: int(row.GetDice()), Threshold: int(row.GetThreshold()),
	}
}

func taskRuleFrom(row *shadowrunv1.ControlTableRow) (rules.Task, rules.TaskRule) {
	cell := func(c *shadowrunv1.ControlCell) []rules.Rating {
		return game.Map(c.GetRatings(), vehicleRatings.From)
	}
	return tasks.From(row.GetId()), rules.TaskRule{
		Name: game.Name(row.GetName(), row.GetId().String()),
		Cells: [...][]rules.Rating{
			rules.Manual: cell(row.GetManual()), rules.AugmentedReality: cell(row.GetManual()), rules.Remote: cell(row.GetRemote()),
			rules.JumpedIn: cell(row.GetJumpedIn()), rules.Autonomous: cell(row.GetAutonomous()),
		},
	}
}
