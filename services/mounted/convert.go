package mounted

import (
	"cmp"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/rulekit/enum"
	"github.com/paravent-rpg/paravent/services/mounted/internal/rules"
)

// A function named xFrom reads the contract; one named xOf writes it.

// Grips, stances, phases and gaits have no table: the rules use them only as keys to the pack's rows.

var difficulties = enum.Table[rules.Difficulty, mountedv1.Difficulty]{
	rules.Light:         mountedv1.Difficulty_DIFFICULTY_LIGHT,
	rules.Medium:        mountedv1.Difficulty_DIFFICULTY_MEDIUM,
	rules.Hard:          mountedv1.Difficulty_DIFFICULTY_HARD,
	rules.VeryHard:      mountedv1.Difficulty_DIFFICULTY_VERY_HARD,
	rules.ExtremelyHard: mountedv1.Difficulty_DIFFICULTY_EXTREMELY_HARD,
}

var severities = enum.Table[rules.Severity, mountedv1.Severity]{
	rules.NoCritical: mountedv1.Severity_SEVERITY_UNSPECIFIED,
	rules.CriticalA:  mountedv1.Severity_SEVERITY_A,
	rules.CriticalB:  mountedv1.Severity_SEVERITY_B,
	rules.CriticalC:  mountedv1.Severity_SEVERITY_C,
	rules.CriticalD:  mountedv1.Severity_SEVERITY_D,
	rules.CriticalE:  mountedv1.Severity_SEVERITY_E,
}

var outcomes = enum.Table[rules.Outcome, mountedv1.Outcome]{
	rules.Attacks:  mountedv1.Outcome_OUTCOME_ATTACK,
	rules.NoAction: mountedv1.Outcome_OUTCOME_NO_ACTION,
	rules.Falls:    mountedv1.Outcome_OUTCOME_FALL,
	rules.Rears:    mountedv1.Outcome_OUTCOME_REARING,
}

var mountAttacks = enum.Table[rules.MountAttack, mountedv1.MountAttack]{
	rules.NoMountAttack: mountedv1.MountAttack_MOUNT_ATTACK_NONE,
	rules.Unchosen:      mountedv1.MountAttack_MOUNT_ATTACK_UNCHOSEN,
	rules.Chosen:        mountedv1.MountAttack_MOUNT_ATTACK_CHOSEN,
}

type pairing interface {
	GetRider() *mountedv1.Rider
	GetMount() *mountedv1.Mount
}

type ride interface {
	pairing
	GetHasted() bool
	GetRollAttack() bool
	GetDifficulty() mountedv1.Difficulty
	GetRidingActivity() int32
	GetRidingModifiers() []*commonv1.Modifier
}

func attackFrom(attack *mountedv1.Attack) rules.Attack {
	converted := rules.Attack{
		Ride:               rideFrom(attack),
		Foe:                foeFrom(attack.GetFoe()),
		Charging:           attack.GetCharging(),
		AttackActivity:     game.OptionalInt(attack.AttackActivity),
		Phase:              rules.PhaseID(cmp.Or(attack.GetPhase(), mountedv1.Phase_PHASE_NORMAL)),
		Rearing:            attack.GetRearing(),
		OffensiveModifiers: game.Modifiers(attack.GetOffensiveModifiers()),
	}
	if second := attack.GetSecondFoe(); second != nil {
		converted.SecondFoe = new(foeFrom(second))
	}
	return converted
}

func shotFrom(shot *mountedv1.Shot) rules.Shot {
	return rules.Shot{
		Ride:               rideFrom(shot),
		FoeName:            shot.GetFoeName(),
		Gait:               rules.GaitID(shot.GetGait()),
		OffensiveModifiers: game.Modifiers(shot.GetOffensiveModifiers()),
	}
}

func rideFrom(r ride) rules.Ride {
	return rules.Ride{
		Pairing:    pairingFrom(r),
		Hasted:     r.GetHasted(),
		RollAttack: r.GetRollAttack(),
		Difficulty: difficulties.From(r.GetDifficulty()),
		Activity:   int(r.GetRidingActivity()),
		Modifiers:  game.Modifiers(r.GetRidingModifiers()),
	}
}

func pairingFrom(p pairing) rules.Pairing {
	return rules.Pairing{Rider: riderFrom(p.GetRider()), Mount: mountFrom(game.OrEmpty(p.GetMount()))}
}

func riderFrom(rider *mountedv1.Rider) rules.Rider {
	return rules.Rider{
		Name:                   rider.GetName(),
		OffensiveBonus:         int(rider.GetOffensiveBonus()),
		SecondOffensiveBonus:   game.OptionalInt(rider.SecondOffensiveBonus),
		Riding:                 int(rider.GetRiding()),
		QuicknessBonus:         int(rider.GetQuicknessBonus()),
		ShieldBonus:            int(rider.GetShieldBonus()),
		Grip:                   rules.GripID(rider.GetGrip()),
		AdrenalDefense:         int(rider.GetAdrenalDefense()),
		ArmorManeuverPenalty:   magnitude(rider.GetArmorManeuverPenalty()),
		ArmorQuicknessPenalty:  magnitude(rider.GetArmorQuicknessPenalty()),
		MartialArtsExtraAttack: rider.GetMartialArtsExtraAttack(),
	}
}

func mountFrom(mount *mountedv1.Mount) rules.Mount {
	return rules.Mount{
		Name:           mount.GetName(),
		Kind:           mount.GetKind(),
		TypeBonus:      game.OptionalInt(mount.TypeBonus),
		SizeBonus:      int(mount.GetSizeBonus()),
		DefensiveBonus: game.OptionalInt(mount.DefensiveBonus),
	}
}

// magnitude reads a penalty, which sheets write with or without its minus sign.
func magnitude(penalty int32) int { return int(max(penalty, -penalty)) }

func foeFrom(foe *mountedv1.Foe) rules.Foe {
	return rules.Foe{
		Name:          foe.GetName(),
		Stance:        rules.StanceID(cmp.Or(foe.GetStance(), mountedv1.Stance_STANCE_ON_FOOT)),
		LongReach:     foe.GetLongReach(),
		PositionBonus: game.OptionalInt(game.OrEmpty(foe).PositionBonus),
	}
}

func secondAttackOf(weapon *rules.WeaponResult) *mountedv1.SecondAttack {
	if weapon == nil {
		return nil
	}
	return &mountedv1.SecondAttack{
		OffensiveBonus:        int32(weapon.OffensiveBonus),
		FoeOffensiveModifier:  int32(weapon.FoeModifier),
		ForgoneOffensiveBonus: int32(weapon.Forgone),
		AttackTotal:           game.OptionalInt32(weapon.AttackTotal),
	}
}

func chancesOf(bonuses rules.Bonuses) []*commonv1.Chance {
	return game.Build(bonuses.Distinct(), func(out *commonv1.Chance, bonus rules.Bonus) {
		out.Value = int32(bonus.OffensiveBonus)
		out.Chance = bonus.Chance
	})
}

func choiceOf(choice rules.Choice) *mountedv1.ActivityChoice {
	return &mountedv1.ActivityChoice{
		RidingActivity:         int32(choice.RidingActivity),
		AttackActivity:         int32(choice.AttackActivity),
		ExpectedOffensiveBonus: choice.ExpectedOffensiveBonus,
		Attack:                 choice.Attack,
		Fall:                   choice.Fall,
	}
}
