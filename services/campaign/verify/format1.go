package verify

import (
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/internal/contract"
)

// lastInFormat1 holds the highest field number of each message of a result, in the release that wrote format 1. It never changes.
var lastInFormat1 = map[protoreflect.FullName]map[protoreflect.Name]protoreflect.FieldNumber{
	"paravent.astrogation.v1": {
		"Event": 3, "FoundRoute": 3, "MaintainShipResponse": 2, "Pilot": 6, "Plot": 12, "Pool": 6, "Purchase": 3, "Result": 4,
		"RollJumpResponse": 10, "RollPoolResponse": 5, "RolledDie": 3, "SavedCalculation": 2, "Ship": 9, "SpendSymbolsResponse": 10,
		"Unspent": 5, "Upset": 2,
	},
	"paravent.magic.v1": {
		"AdvanceStudyResponse": 6, "AreaReach": 3, "BeginStudyResponse": 6, "CastSpellResponse": 9, "Caster": 15, "CasterFigures": 7,
		"DurationReach": 3, "GainLevelResponse": 3, "GrantSpellResponse": 6, "KnownSpell": 3, "Mishap": 3, "ObserverResult": 4,
		"Quantity": 2, "RangeReach": 3, "Reach": 3, "RestCasterResponse": 3, "RollResistanceResponse": 4, "RollSensingResponse": 4,
		"Spell": 11, "SpellOption": 2, "SpendPowerResponse": 3, "Study": 4, "TargetResult": 4,
	},
	"paravent.mounted.v1": {
		"ResolveAttackResponse": 11, "ResolveShotResponse": 8, "SecondAttack": 3,
	},
	"paravent.shadowrun.v1": {
		"AdvanceCombatResponse": 3, "ApplyDamageResponse": 5, "AttackResult": 9, "CastSpellResponse": 5, "Combat": 3, "Combatant": 5,
		"CombatantState": 12, "Condition": 4, "DeclareActionResponse": 7, "DropSpellResponse": 2, "HelperResult": 3,
		"IntervalResult": 3, "MarkedBoxes": 2, "OpposedResult": 4, "Place": 10, "PoolSource": 2, "Progress": 6,
		"ResolveAttackResponse": 8, "Roll": 7, "RollExtendedTestResponse": 6, "RollInitiativeResponse": 3, "RollOpposedTestResponse": 6,
		"RollTestResponse": 10, "RollVehicleTestResponse": 8, "RolledAttack": 11, "RolledCasting": 2, "RolledInterval": 6,
		"RolledOpposedTest": 2, "RolledSimpleTest": 4, "RolledSpell": 8, "RolledTarget": 3, "RolledTest": 5, "Runner": 18,
		"SpellResult": 9, "SpellTargetResult": 5, "SpendCombatEdgeResponse": 4, "SpendEdgeResponse": 15, "SurviveDeathResponse": 5,
		"TurnOrder": 4, "Vehicle": 13, "Verdict": 5,
	},
}

// withoutLaterFields returns a copy of a replayed result without the fields that an entry of format 1 cannot hold.
func withoutLaterFields(result *campaignv1.Result) *campaignv1.Result {
	result = proto.CloneOf(result)
	clearLaterFields(result.ProtoReflect())
	return result
}

func clearLaterFields(m protoreflect.Message) {
	last, known := lastInFormat1[m.Descriptor().ParentFile().Package()][m.Descriptor().Name()]
	for _, f := range contract.Of(m).Fields {
		if known && f.Number() > last {
			m.Clear(f.FieldDescriptor)
		} else if f.Type != nil {
			for _, inner := range contract.Messages(m, f.FieldDescriptor) {
				clearLaterFields(inner)
			}
		}
	}
}
