package shadowrun

import (
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/rulekit/enum"
	"github.com/paravent-rpg/paravent/services/shadowrun/internal/rules"
)

var attributes = enum.Table[rules.Attribute, shadowrunv1.Attribute]{
	rules.NoAttribute: shadowrunv1.Attribute_ATTRIBUTE_UNSPECIFIED,
	rules.Body:        shadowrunv1.Attribute_ATTRIBUTE_BODY,
	rules.Agility:     shadowrunv1.Attribute_ATTRIBUTE_AGILITY,
	rules.Reaction:    shadowrunv1.Attribute_ATTRIBUTE_REACTION,
	rules.Strength:    shadowrunv1.Attribute_ATTRIBUTE_STRENGTH,
	rules.Charisma:    shadowrunv1.Attribute_ATTRIBUTE_CHARISMA,
	rules.Intuition:   shadowrunv1.Attribute_ATTRIBUTE_INTUITION,
	rules.Logic:       shadowrunv1.Attribute_ATTRIBUTE_LOGIC,
	rules.Willpower:   shadowrunv1.Attribute_ATTRIBUTE_WILLPOWER,
	rules.Magic:       shadowrunv1.Attribute_ATTRIBUTE_MAGIC,
	rules.Resonance:   shadowrunv1.Attribute_ATTRIBUTE_RESONANCE,
	rules.EdgeRating:  shadowrunv1.Attribute_ATTRIBUTE_EDGE,
}

var damageTypes = enum.Table[rules.DamageType, shadowrunv1.DamageType]{
	rules.NoDamageType: shadowrunv1.DamageType_DAMAGE_TYPE_UNSPECIFIED,
	rules.Physical:     shadowrunv1.DamageType_DAMAGE_TYPE_PHYSICAL,
	rules.Stun:         shadowrunv1.DamageType_DAMAGE_TYPE_STUN,
}

var healths = enum.Table[rules.Health, shadowrunv1.Health]{
	rules.Active:     shadowrunv1.Health_HEALTH_ACTIVE,
	rules.KnockedOut: shadowrunv1.Health_HEALTH_KNOCKED_OUT,
	rules.Dead:       shadowrunv1.Health_HEALTH_DEAD,
}

var edgeUses = enum.Table[rules.EdgeUse, shadowrunv1.EdgeUse]{
	rules.NoEdge:         shadowrunv1.EdgeUse_EDGE_USE_NONE,
	rules.BeforeRoll:     shadowrunv1.EdgeUse_EDGE_USE_BEFORE_ROLL,
	rules.AfterRoll:      shadowrunv1.EdgeUse_EDGE_USE_AFTER_ROLL,
	rules.Reroll:         shadowrunv1.EdgeUse_EDGE_USE_REROLL,
	rules.CancelGlitch:   shadowrunv1.EdgeUse_EDGE_USE_CANCEL_GLITCH,
	rules.GoFirst:        shadowrunv1.EdgeUse_EDGE_USE_GO_FIRST,
	rules.ExtraPass:      shadowrunv1.EdgeUse_EDGE_USE_EXTRA_PASS,
	rules.LongShot:       shadowrunv1.EdgeUse_EDGE_USE_LONG_SHOT,
	rules.BurnForSuccess: shadowrunv1.EdgeUse_EDGE_USE_CRITICAL_SUCCESS,
	rules.BurnToSurvive:  shadowrunv1.EdgeUse_EDGE_USE_SURVIVE_DEATH,
}

var roles = enum.Table[rules.Role, shadowrunv1.Role]{
	rules.ActiveRole:     shadowrunv1.Role_ROLE_ACTIVE,
	rules.OpposingRole:   shadowrunv1.Role_ROLE_OPPOSING,
	rules.ResistanceRole: shadowrunv1.Role_ROLE_DAMAGE_RESISTANCE,
	rules.DrainRole:      shadowrunv1.Role_ROLE_DRAIN,
}

var strategies = enum.Table[rules.Strategy, shadowrunv1.Strategy]{
	rules.JustRoll:   shadowrunv1.Strategy_STRATEGY_ROLL,
	rules.EdgeBefore: shadowrunv1.Strategy_STRATEGY_EDGE_BEFORE_ROLL,
	rules.HoldEdge:   shadowrunv1.Strategy_STRATEGY_HOLD_EDGE,
	rules.BuyHits:    shadowrunv1.Strategy_STRATEGY_BUY_HITS,
}

var outcomes = enum.Table[rules.Outcome, shadowrunv1.OpposedOutcome]{
	rules.Win:  shadowrunv1.OpposedOutcome_OPPOSED_OUTCOME_WIN,
	rules.Tie:  shadowrunv1.OpposedOutcome_OPPOSED_OUTCOME_TIE,
	rules.Loss: shadowrunv1.OpposedOutcome_OPPOSED_OUTCOME_LOSS,
}

var timeUnits = enum.Table[rules.TimeUnit, shadowrunv1.TimeUnit]{
	rules.Intervals:   shadowrunv1.TimeUnit_TIME_UNIT_INTERVALS,
	rules.CombatTurns: shadowrunv1.TimeUnit_TIME_UNIT_COMBAT_TURNS,
	rules.Minutes:     shadowrunv1.TimeUnit_TIME_UNIT_MINUTES,
	rules.Hours:       shadowrunv1.TimeUnit_TIME_UNIT_HOURS,
	rules.Days:        shadowrunv1.TimeUnit_TIME_UNIT_DAYS,
	rules.Weeks:       shadowrunv1.TimeUnit_TIME_UNIT_WEEKS,
	rules.Months:      shadowrunv1.TimeUnit_TIME_UNIT_MONTHS,
}

var statuses = enum.Table[rules.Status, shadowrunv1.ProgressStatus]{
	rules.Unfinished:             shadowrunv1.ProgressStatus_PROGRESS_STATUS_UNFINISHED,
	rules.Succeeded:              shadowrunv1.ProgressStatus_PROGRESS_STATUS_SUCCEEDED,
	rules.FailedByCriticalGlitch: shadowrunv1.ProgressStatus_PROGRESS_STATUS_FAILED_BY_CRITICAL_GLITCH,
	rules.FailedByGlitch:         shadowrunv1.ProgressStatus_PROGRESS_STATUS_FAILED_BY_GLITCH,
	rules.FailedOutOfDice:        shadowrunv1.ProgressStatus_PROGRESS_STATUS_FAILED_OUT_OF_DICE,
}

var stages = enum.Table[rules.Stage, shadowrunv1.Stage]{
	rules.Waiting: shadowrunv1.Stage_STAGE_WAITING,
	rules.Acting:  shadowrunv1.Stage_STAGE_ACTING,
	rules.Done:    shadowrunv1.Stage_STAGE_DONE,
}

var tieBreakers = enum.Table[rules.TieBreaker, shadowrunv1.TieBreaker]{
	rules.ByGlitch:     shadowrunv1.TieBreaker_TIE_BREAKER_GLITCH,
	rules.ByEdge:       shadowrunv1.TieBreaker_TIE_BREAKER_EDGE,
	rules.ByInitiative: shadowrunv1.TieBreaker_TIE_BREAKER_INITIATIVE,
	rules.ByReaction:   shadowrunv1.TieBreaker_TIE_BREAKER_REACTION,
}

var actionKinds = enum.Table[rules.ActionKind, shadowrunv1.ActionKind]{
	rules.Free:    shadowrunv1.ActionKind_ACTION_KIND_FREE,
	rules.Simple:  shadowrunv1.ActionKind_ACTION_KIND_SIMPLE,
	rules.Complex: shadowrunv1.ActionKind_ACTION_KIND_COMPLEX,
}

var effects = enum.Table[rules.Effect, shadowrunv1.ActionEffect]{
	rules.NoEffect:    shadowrunv1.ActionEffect_ACTION_EFFECT_UNSPECIFIED,
	rules.Attacks:     shadowrunv1.ActionEffect_ACTION_EFFECT_ATTACK,
	rules.Aim:         shadowrunv1.ActionEffect_ACTION_EFFECT_AIM,
	rules.QuickDraw:   shadowrunv1.ActionEffect_ACTION_EFFECT_QUICK_DRAW,
	rules.Sprint:      shadowrunv1.ActionEffect_ACTION_EFFECT_SPRINT,
	rules.Observe:     shadowrunv1.ActionEffect_ACTION_EFFECT_OBSERVE,
	rules.FullDefense: shadowrunv1.ActionEffect_ACTION_EFFECT_FULL_DEFENSE,
	rules.Drive:       shadowrunv1.ActionEffect_ACTION_EFFECT_DRIVE,
}

var attackModes = enum.Table[rules.AttackMode, shadowrunv1.AttackMode]{
	rules.NoMode:        shadowrunv1.AttackMode_ATTACK_MODE_UNSPECIFIED,
	rules.SingleShot:    shadowrunv1.AttackMode_ATTACK_MODE_SINGLE_SHOT,
	rules.SemiAutomatic: shadowrunv1.AttackMode_ATTACK_MODE_SEMI_AUTOMATIC,
	rules.ShortBurst:    shadowrunv1.AttackMode_ATTACK_MODE_SHORT_BURST,
	rules.LongBurst:     shadowrunv1.AttackMode_ATTACK_MODE_LONG_BURST,
	rules.FullBurst:     shadowrunv1.AttackMode_ATTACK_MODE_FULL_BURST,
	rules.Melee:         shadowrunv1.AttackMode_ATTACK_MODE_MELEE,
	rules.Thrown:        shadowrunv1.AttackMode_ATTACK_MODE_THROWN,
}

var controls = enum.Table[rules.Control, shadowrunv1.Control]{
	rules.NoControl:        shadowrunv1.Control_CONTROL_UNSPECIFIED,
	rules.Manual:           shadowrunv1.Control_CONTROL_MANUAL,
	rules.AugmentedReality: shadowrunv1.Control_CONTROL_AUGMENTED_REALITY,
	rules.Remote:           shadowrunv1.Control_CONTROL_REMOTE,
	rules.JumpedIn:         shadowrunv1.Control_CONTROL_JUMPED_IN,
	rules.Autonomous:       shadowrunv1.Control_CONTROL_AUTONOMOUS,
}

var tasks = enum.Table[rules.Task, shadowrunv1.VehicleTask]{
	rules.Driving:            shadowrunv1.VehicleTask_VEHICLE_TASK_DRIVING,
	rules.Crash:              shadowrunv1.VehicleTask_VEHICLE_TASK_CRASH,
	rules.VehicleInitiative:  shadowrunv1.VehicleTask_VEHICLE_TASK_INITIATIVE,
	rules.VehicleAttack:      shadowrunv1.VehicleTask_VEHICLE_TASK_ATTACK,
	rules.MeleeDefense:       shadowrunv1.VehicleTask_VEHICLE_TASK_MELEE_DEFENSE,
	rules.RangedDefense:      shadowrunv1.VehicleTask_VEHICLE_TASK_RANGED_DEFENSE,
	rules.VehicleFullDefense: shadowrunv1.VehicleTask_VEHICLE_TASK_FULL_DEFENSE,
	rules.VehicleResistance:  shadowrunv1.VehicleTask_VEHICLE_TASK_DAMAGE_RESISTANCE,
	rules.Infiltrating:       shadowrunv1.VehicleTask_VEHICLE_TASK_INFILTRATION,
	rules.Maneuvering:        shadowrunv1.VehicleTask_VEHICLE_TASK_MANEUVER,
	rules.Perceiving:         shadowrunv1.VehicleTask_VEHICLE_TASK_PERCEPTION,
}

var vehicleRatings = enum.Table[rules.Rating, shadowrunv1.Rating]{
	rules.VehicleBody:      shadowrunv1.Rating_RATING_BODY,
	rules.VehicleArmor:     shadowrunv1.Rating_RATING_ARMOR,
	rules.Handling:         shadowrunv1.Rating_RATING_HANDLING,
	rules.Pilot:            shadowrunv1.Rating_RATING_PILOT,
	rules.Response:         shadowrunv1.Rating_RATING_RESPONSE,
	rules.Sensor:           shadowrunv1.Rating_RATING_SENSOR,
	rules.Targeting:        shadowrunv1.Rating_RATING_TARGETING,
	rules.DefenseAutosoft:  shadowrunv1.Rating_RATING_DEFENSE,
	rules.CovertOps:        shadowrunv1.Rating_RATING_COVERT_OPS,
	rules.Maneuver:         shadowrunv1.Rating_RATING_MANEUVER,
	rules.Clearsight:       shadowrunv1.Rating_RATING_CLEARSIGHT,
	rules.Command:          shadowrunv1.Rating_RATING_COMMAND,
	rules.MatrixInitiative: shadowrunv1.Rating_RATING_MATRIX_INITIATIVE,
	rules.RunnerInitiative: shadowrunv1.Rating_RATING_INITIATIVE,
	rules.RunnerReaction:   shadowrunv1.Rating_RATING_REACTION,
	rules.VehicleSkill:     shadowrunv1.Rating_RATING_VEHICLE_SKILL,
	rules.Gunnery:          shadowrunv1.Rating_RATING_GUNNERY,
	rules.MeleeSkill:       shadowrunv1.Rating_RATING_MELEE_SKILL,
	rules.Dodge:            shadowrunv1.Rating_RATING_DODGE,
	rules.Infiltration:     shadowrunv1.Rating_RATING_INFILTRATION,
	rules.Perception:       shadowrunv1.Rating_RATING_PERCEPTION,
}

var spellKinds = enum.Table[rules.SpellKind, shadowrunv1.SpellKind]{
	rules.NoSpellKind:   shadowrunv1.SpellKind_SPELL_KIND_UNSPECIFIED,
	rules.ManaSpell:     shadowrunv1.SpellKind_SPELL_KIND_MANA,
	rules.PhysicalSpell: shadowrunv1.SpellKind_SPELL_KIND_PHYSICAL,
}

var combatSpells = enum.Table[rules.CombatSpell, shadowrunv1.CombatSpell]{
	rules.NoCombatSpell: shadowrunv1.CombatSpell_COMBAT_SPELL_UNSPECIFIED,
	rules.Direct:        shadowrunv1.CombatSpell_COMBAT_SPELL_DIRECT,
	rules.Indirect:      shadowrunv1.CombatSpell_COMBAT_SPELL_INDIRECT,
}
