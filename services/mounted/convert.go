package mounted

import (
	"cmp"
	"strings"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/services/mounted/internal/rules"
)

// A function named xFrom reads the contract; one named xOf writes it.

var difficulties = [...]rules.Difficulty{
	mountedv1.Difficulty_DIFFICULTY_LIGHT:          rules.Light,
	mountedv1.Difficulty_DIFFICULTY_MEDIUM:         rules.Medium,
	mountedv1.Difficulty_DIFFICULTY_HARD:           rules.Hard,
	mountedv1.Difficulty_DIFFICULTY_VERY_HARD:      rules.VeryHard,
	mountedv1.Difficulty_DIFFICULTY_EXTREMELY_HARD: rules.ExtremelyHard,
}

var outcomes = [...]mountedv1.Outcome{
	rules.Attacks:  mountedv1.Outcome_OUTCOME_ATTACK,
	rules.NoAction: mountedv1.Outcome_OUTCOME_NO_ACTION,
	rules.Falls:    mountedv1.Outcome_OUTCOME_FALL,
	rules.Rears:    mountedv1.Outcome_OUTCOME_REARING,
}

var mountAttacks = [...]mountedv1.MountAttack{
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
		Gait:               rules.GaitID(shot.GetGait()),
		OffensiveModifiers: game.Modifiers(shot.GetOffensiveModifiers()),
	}
}

func rideFrom(r ride) rules.Ride {
	return rules.Ride{
		Pairing:    pairingFrom(r),
		Hasted:     r.GetHasted(),
		Difficulty: difficulties[r.GetDifficulty()],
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
		Stance:        rules.StanceID(cmp.Or(foe.GetStance(), mountedv1.Stance_STANCE_ON_FOOT)),
		LongReach:     foe.GetLongReach(),
		PositionBonus: game.OptionalInt(game.OrEmpty(foe).PositionBonus),
	}
}

const severityPrefix = "SEVERITY_"

func severityFrom(severity mountedv1.Severity) rules.Severity {
	return rules.Severity(strings.TrimPrefix(severity.String(), severityPrefix))
}

func severityOf(severity rules.Severity) mountedv1.Severity {
	return mountedv1.Severity(mountedv1.Severity_value[severityPrefix+string(severity)])
}

func secondAttackOf(blow *rules.Blow) *mountedv1.SecondAttack {
	if blow == nil {
		return nil
	}
	return &mountedv1.SecondAttack{
		OffensiveBonus:        int32(blow.OffensiveBonus),
		FoeOffensiveModifier:  int32(blow.FoeModifier),
		ForgoneOffensiveBonus: int32(blow.Forgone),
	}
}

func chancesOf(bonuses rules.Bonuses) []*commonv1.Chance {
	return game.Build(bonuses.Distinct(), func(out *commonv1.Chance, bonus rules.Bonus) {
		out.Value, out.Chance = int32(bonus.OffensiveBonus), bonus.Chance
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
