package shadowrun_test

import (
	"context"
	"encoding/base64"
	"errors"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/game"
	"github.com/paravent-rpg/paravent/internal/protoio/lenient"
	"github.com/paravent-rpg/paravent/internal/protoio/validation"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

const (
	mebibyte = 1 << 20
	seeded   = `, "dice": {"seed": "a"}`
)

var (
	// longName is as long as a name may be once # has become a number of three digits. Its capitals make each comparison fold it.
	longName = `"#` + strings.Repeat("X", 253) + `"`

	longRunner = `{"name": ` + longName + `, "edge": 5, "edgePoints": 5, "reaction": 9, "body": 9, "magic": 25, "tradition": "hermetic",
		"physicalDamage": 3, "sustainedSpells": [` + longName + `],
		"weapons": [{"name": ` + longName + `, "modes": [1, 2, 3, 4, 5, 6, 7]}]}`
)

func longModifiers(count int) string {
	return `"modifiers": [` + repeated(count, `{"label": `+longName+`}`) + `]`
}

// sizeCheck makes the largest request of each call, and remembers which calls it has made.
type sizeCheck struct {
	*testing.T
	shadowrunv1.ShadowrunServiceServer

	made map[protoreflect.FullName]bool
}

// fits makes a call in French, whose texts are the longer, and checks the size of its answer and the memory that it took.
func fits[Request any, Pointer interface {
	*Request
	proto.Message
}, Response proto.Message](c sizeCheck, handler func(context.Context, Pointer) (Response, error), situation string) Response {
	c.Helper()
	message := Pointer(new(Request))
	name := proto.MessageName(message)
	if situation != "" {
		situation = `"options": {"language": "fr"}, ` + situation
	}
	require.NoError(c, errors.Join(lenient.JSON([]byte(`{`+situation+`}`), message), validation.Check(message)), name)

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	response, err := handler(c.Context(), message)
	runtime.ReadMemStats(&after)
	allocated := after.TotalAlloc - before.TotalAlloc
	c.Logf("%s: %d KiB in, %d KiB out, %d MiB allocated",
		name.Name(), proto.Size(message)>>10, proto.Size(response)>>10, allocated/mebibyte)
	require.NoError(c, err, name)
	assert.Less(c, proto.Size(response), game.MaxAnswerBytes, name)
	assert.Less(c, allocated, uint64(100*mebibyte), name)
	c.made[name] = true
	return response
}

func TestTheLargestAnswerOfEachCallFits(t *testing.T) {
	c := sizeCheck{t, server(t), map[protoreflect.FullName]bool{}}
	start := `"initiative": {"edgeBeforeRoll": [` + repeated(200, longName) + `], "combat": {"combatants": [` +
		repeated(200, `{"initiative": 38, "runner": `+longRunner+`}`) + `]}}`
	turn := fits(c, c.RollInitiative, start+seeded)
	fits(c, c.GetInitiativeOdds, start)
	fits(c, c.RunBatch, `"calls": [`+repeated(2, `{"rollInitiative": {`+start+seeded+`}}`)+`]`)
	combat := `"combat": ` + protojson.Format(turn.GetCombat())
	actor := combat + `, "combatant": "` + turn.GetOrder().GetActing()[0] + `"`
	fits(c, c.AdvanceCombat, combat)
	fits(c, c.ReviewSheet, `"sheet": {`+combat+`}`)

	c.checkActions(actor)
	c.checkTests(actor)
	c.checkSpells(actor)
	c.checkSheets()
	c.checkRules()

	methods := shadowrunv1.File_paravent_shadowrun_v1_service_proto.Services().Get(0).Methods()
	for i := range methods.Len() {
		assert.True(t, c.made[methods.Get(i).Input().FullName()], "%s has no largest request", methods.Get(i).Name())
	}
}

func (c sizeCheck) checkActions(actor string) {
	modifiers := longModifiers(200)
	spending := `"spending": {"edgeUse": "extra pass", ` + actor + `}`
	fits(c, c.SpendCombatEdge, spending+seeded)
	fits(c, c.GetCombatEdgeOdds, spending)
	declaration := `"declaration": {"action": "sprint", "skill": 100, "edgeUse": "before roll", ` + modifiers + `, ` + actor + `}`
	fits(c, c.DeclareAction, declaration+seeded)
	fits(c, c.GetActionOdds, declaration)
	fits(c, c.ApplyDamage, `"damage": {"boxes": 20, `+actor+`}`)
	fits(c, c.SurviveDeath, `"survival": {`+actor+`}`)
	fits(c, c.RestoreRunner, `"restoration": {"allEdge": true, `+actor+`}`)

	crash := `"test": {"task": "crash", "vehicle": {}, "rigger": {"vehicleSkill": 50}, ` + modifiers + `, ` + actor + `}`
	fits(c, c.RollVehicleTest, crash+seeded)
	fits(c, c.PlanVehicleTest, crash)
	fits(c, c.GetVehicleTestOdds, crash)
	fits(c, c.AdviseVehicleTest, crash)

	attack := `"attack": {"pool": 200, "weaponIndex": 0, "opponent": {"reaction": 9, "body": 50}, ` + modifiers + `,
		"defense": {` + modifiers + `}, "resistance": {` + modifiers + `}, ` + actor + `}`
	fits(c, c.ResolveAttack, attack+seeded)
	fits(c, c.GetAttackOdds, attack)
	fits(c, c.AdviseAttack, attack)
}

func (c sizeCheck) checkTests(actor string) {
	team := func(pool string) string {
		helper := `{"pool": ` + pool + `, "edgeUse": "before roll", "runner": ` + longRunner + `, ` + longModifiers(5) + `}`
		return `"teamwork": {"helpers": [` + repeated(200, helper) + `]}`
	}
	fits(c, c.RollTest, `"test": {`+team("28")+`}`+seeded)
	fits(c, c.RollTest, `"test": {"pool": 200, "ruleOfSix": true, `+longModifiers(200)+`}`+seeded)
	fits(c, c.RollOpposedTest, `"test": {"opposingPools": [200], `+team("27")+`}`+seeded)
	fits(c, c.RollExtendedTest, `"test": {"pool": 9, "threshold": 1000, "maxRolls": 5, "runToEnd": true, `+team("4")+`}`+seeded)
	fits(c, c.RollExtendedTest, `"test": {"pool": 1, "threshold": 1000, "maxRolls": 1000, "runToEnd": true,
		"teamwork": {"helpers": [{"pool": 1, "name": `+longName+`}]}}, "houseRules": {"glitch": {"facesUpTo": 0}}`+seeded)

	// Helpers with no dice have the longest working that the limit on steps allows.
	idle := `"teamwork": {"helpers": [` + repeated(200, `{"name": `+longName+`, `+longModifiers(4)+`}`) + `]}`
	common := `"pool": 200, ` + idle + `, ` + longModifiers(200) + `, "runner": ` + longRunner
	fits(c, c.GetTestOdds, `"test": {`+common+`}`)
	fits(c, c.AdviseTest, `"test": {"threshold": 70, `+common+`}`)
	fits(c, c.GetOpposedTestOdds, `"test": {"opposingPools": [200], `+common+`}`)
	fits(c, c.AdviseOpposedTest, `"test": {"opposingPools": [20], `+common+`}`)
	fits(c, c.GetExtendedTestOdds, `"test": {"threshold": 1000, "maxRolls": 1000, `+common+`}`)
	fits(c, c.GetExtendedTestOdds, `"test": {"pool": 5, "threshold": 1000, "maxRolls": 1000, `+longModifiers(200)+`, `+actor+`}`)
	fits(c, c.AdviseExtendedTest, `"test": {"threshold": 800, "maxRolls": 12, `+common+`}`)
}

func (c sizeCheck) checkSpells(actor string) {
	casting := func(skill, kind, targets string) string {
		return `"casting": {"spellcasting": ` + skill + `, ` + actor + `,
			"spells": [{"name": ` + longName + `, "combat": "` + kind + `", "targets": [` + targets + `]}]}`
	}
	target := `{"combatant": ` + longName + `, "counterspelling": 8, "edgeUse": "before roll", ` + longModifiers(2) + `,
		"resistance": {"edgeUse": "before roll", ` + longModifiers(2) + `}}`
	cast := fits(c, c.CastSpell, casting("60", "indirect", repeated(200, target))+seeded)
	spending := `"spending": {"edgeUse": "after roll", "rolled": ` + protojson.Format(cast.GetRolled()) + `,
		"combat": ` + protojson.Format(cast.GetCombat()) + `}`
	fits(c, c.SpendEdge, spending+seeded)
	fits(c, c.GetEdgeOdds, spending)
	fits(c, c.AdviseEdge, spending)

	fits(c, c.GetSpellOdds, casting("100", "direct", repeated(200, `{"name": `+longName+`, "threshold": 1}`)))
	fits(c, c.GetSpellOdds, casting("100", "direct", repeated(200, `{"combatant": `+longName+`}`)))
	fits(c, c.AdviseSpell, casting("1", "direct", repeated(100, `{"combatant": `+longName+`}`)))
	fits(c, c.DropSpell, `"drop": {"spellName": `+actor[strings.LastIndex(actor, ":")+1:]+`, `+actor+`}`)
}

// checkSheets tries the sheets with the most items, each of which is larger in an answer than in a request.
func (c sizeCheck) checkSheets() {
	armed := `{"runner": {"name": "#", "magic": 50, "tradition": "hermetic", "skills": [{"name": "Spellcasting", "rating": 1}],
		"weapons": [` + repeated(200, `{"skill": "con"}`) + `], "spells": [` + repeated(200, `{}`) + `]}}`
	fits(c, c.ReviewSheet, `"sheet": {"combat": {"combatants": [`+repeated(200, armed)+`]}}`)
	fits(c, c.RollInitiative, `"initiative": {"combat": {"combatants": [`+repeated(200, armed)+`]}}`+seeded)

	items := func(fields string) []string {
		return strings.Split(repeated(1000, "name=#"+strings.Repeat("é", 600)+fields), ",")
	}
	file := save(savedWeapons(items("|category=Tasers|damage=1P")...) + savedCaster(items("|type=M|dv=F/2")...) +
		each("vehicles", "vehicle", items("")...))
	fits(c, c.ImportRunner, `"file": "`+base64.StdEncoding.EncodeToString([]byte(file))+`"`)
}

func (c sizeCheck) checkRules() {
	skill := `{"id": "#", "name": {"en": ` + longName + `, "fr": ` + longName + `}, "attribute": "body", "untrained": true}`
	rules := `"houseRules": {"skills": [` + repeated(100, skill) + `]}`
	fits(c, c.MergeRules, rules)
	fits(c, c.ReviewSheet, rules+`, "sheet": {"runner": `+longRunner+`}`)
	fits(c, c.GetRules, "")
	fits(c, c.ListPacks, "")
	fits(c, c.ListActions, "")
	fits(c, c.GetTexts, "")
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
		"limit.situation": request(t, "sheets", s.RollTest,
			`{"test": {"combat": {"combatants": [`+repeated(11, `{"runner": {"sustainedSpells": `+spells+`}}`)+`]}}}`),
	} {
		var refusal *fault.Error
		require.ErrorAs(t, c.call(t.Context()), &refusal, c.name)
		assert.Equal(t, key, refusal.Causes[0].Key)
	}
}
