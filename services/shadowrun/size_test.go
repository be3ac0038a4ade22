package shadowrun_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/paravent-rpg/paravent/internal/protoio/lenient"
	"github.com/paravent-rpg/paravent/internal/protoio/validation"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// longName is as long as a name may be once # has become a number of three digits.
var longName = `"#` + strings.Repeat("x", 253) + `"`

// answerWithinLimit makes a call in French, whose texts are the longer, and checks the size of its answer.
func answerWithinLimit[Request any, Pointer interface {
	*Request
	proto.Message
}, Response proto.Message](t *testing.T, handler func(context.Context, Pointer) (Response, error), situation string) Response {
	t.Helper()
	message := Pointer(new(Request))
	text := `{"options": {"language": "fr"}, ` + situation + `}`
	require.NoError(t, errors.Join(lenient.JSON([]byte(text), message), validation.Check(message)))
	response, err := handler(t.Context(), message)
	name := proto.MessageName(message).Name()
	require.NoError(t, err, name)
	assert.Less(t, proto.Size(response), 4<<20, name)
	t.Logf("%s: %d KiB in, %d KiB out", name, proto.Size(message)>>10, proto.Size(response)>>10)
	return response
}

func TestTheLargestAnswersFitInAMessage(t *testing.T) {
	s := server(t)
	const seed = `, "dice": {"seed": "a"}`
	modifiers := func(count int) string { return `"modifiers": [` + repeated(count, `{"label": `+longName+`}`) + `]` }
	runner := `{"name": ` + longName + `, "edge": 5, "edgePoints": 5, "reaction": 9, "body": 9, "magic": 25, "tradition": "hermetic",
		"physicalDamage": 3, "sustainedSpells": [` + longName + `], "weapons": [{"name": ` + longName + `}]}`
	everyone := repeated(200, longName)
	start := `"initiative": {"edgeBeforeRoll": [` + everyone + `], "combat": {"combatants": [` +
		repeated(200, `{"initiative": 38, "runner": `+runner+`}`) + `]}}`
	turn := answerWithinLimit(t, s.RollInitiative, start+seed)
	answerWithinLimit(t, s.GetInitiativeOdds, start)
	combat := `"combat": ` + protojson.Format(turn.GetCombat())
	actor := combat + `, "combatant": "` + turn.GetOrder().GetActing()[0] + `"`

	answerWithinLimit(t, s.AdvanceCombat, combat)
	answerWithinLimit(t, s.ReviewSheet, `"sheet": {`+combat+`}`)
	answerWithinLimit(t, s.SpendCombatEdge, `"spending": {"edgeUse": "extra pass", `+actor+`}`+seed)
	answerWithinLimit(t, s.DeclareAction, `"declaration": {"action": "sprint", `+modifiers(200)+`, `+actor+`}`+seed)
	answerWithinLimit(t, s.ApplyDamage, `"damage": {"boxes": 20, `+actor+`}`)
	answerWithinLimit(t, s.SurviveDeath, `"survival": {`+actor+`}`)
	answerWithinLimit(t, s.RestoreRunner, `"restoration": {"allEdge": true, `+actor+`}`)
	answerWithinLimit(t, s.RollVehicleTest, `"test": {"task": "crash", "vehicle": {}, `+modifiers(200)+`, `+actor+`}`+seed)
	answerWithinLimit(t, s.ResolveAttack, `"attack": {"pool": 200, "weaponIndex": 0, "opponent": {}, `+modifiers(200)+`,
		"defense": {`+modifiers(200)+`}, "resistance": {`+modifiers(200)+`}, `+actor+`}`+seed)

	team := func(pool string) string {
		helper := `{"pool": ` + pool + `, "edgeUse": "before roll", "runner": ` + runner + `, ` + modifiers(5) + `}`
		return `"teamwork": {"helpers": [` + repeated(200, helper) + `]}`
	}
	answerWithinLimit(t, s.RollTest, `"test": {`+team("28")+`}`+seed)
	answerWithinLimit(t, s.RollOpposedTest, `"test": {"opposingPools": [200], `+team("27")+`}`+seed)
	answerWithinLimit(t, s.RollExtendedTest, `"test": {"pool": 9, "threshold": 1000, "maxRolls": 5, "runToEnd": true, `+team("4")+`}`+seed)
	answerWithinLimit(t, s.RollExtendedTest, `"test": {"pool": 1, "threshold": 1000, "maxRolls": 1000, "runToEnd": true,
		"teamwork": {"helpers": [{"pool": 1, "name": `+longName+`}]}}, "houseRules": {"glitch": {"facesUpTo": 0}}`+seed)

	target := `{"combatant": ` + longName + `, "counterspelling": 8, "edgeUse": "before roll", ` + modifiers(2) + `,
		"resistance": {"edgeUse": "before roll", ` + modifiers(2) + `}}`
	casting := `"casting": {"spellcasting": 60, ` + actor + `, "spells": [{"name": ` + longName + `, "combat": "indirect",
		"targets": [` + repeated(200, target) + `]}]}`
	cast := answerWithinLimit(t, s.CastSpell, casting+seed)
	answerWithinLimit(t, s.SpendEdge, `"spending": {"edgeUse": "after roll", "rolled": `+protojson.Format(cast.GetRolled())+`,
		"combat": `+protojson.Format(cast.GetCombat())+`}`+seed)
	answerWithinLimit(t, s.GetSpellOdds, `"casting": {"spellcasting": 100, `+actor+`, "spells": [{"name": `+longName+`,
		"combat": "direct", "targets": [`+repeated(200, `{"name": `+longName+`, "threshold": 1}`)+`]}]}`)
}

func TestRequestsWithTooLargeAnAnswerAreRefused(t *testing.T) {
	s := server(t)
	spells := `[` + repeated(200, longName) + `]`
	for key, c := range map[string]costly{
		"limit.targets": request(t, "targets", s.CastSpell,
			`{"casting": {"spells": [`+repeated(20, `{"targets": [`+repeated(11, `{"threshold": 1}`)+`]}`)+`]}}`),
		"limit.modifiers": request(t, "modifiers", s.RollTest,
			`{"test": {"teamwork": {"helpers": [`+repeated(6, `{"modifiers": [`+repeated(200, `{}`)+`]}`)+`]}}}`),
		"limit.helper_rolls": request(t, "helper rolls", s.RollExtendedTest, `{"dice": {"seed": "a"},
			"test": {"pool": 20, "threshold": 1000, "runToEnd": true, "teamwork": {"helpers": [`+repeated(200, `{}`)+`]}}}`),
		"limit.situation": request(t, "sheets", s.AdvanceCombat,
			`{"combat": {"combatants": [`+repeated(11, `{"runner": {"sustainedSpells": `+spells+`}}`)+`]}}`),
	} {
		var refusal *fault.Error
		require.ErrorAs(t, c.call(t.Context()), &refusal, c.name)
		assert.Equal(t, key, refusal.Causes[0].Key)
	}
}
