package shadowrun_test

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/protoio/validation"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/internal/texts"
	"github.com/paravent-rpg/paravent/services/shadowrun"
)

func heron(tb testing.TB) string {
	file, err := os.ReadFile("testdata/chummer/heron.chum")
	require.NoError(tb, err)
	return string(file)
}

func utf16(tb testing.TB, order unicode.Endianness, text string) string {
	encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.Replace(text, `"utf-8"`, `"utf-16"`, 1))
	require.NoError(tb, err)
	return encoded
}

// importFile imports a save, and checks that its sheets can be stored and played.
func importFile(t *testing.T, s shadowrunv1.ShadowrunServiceServer, file string) *shadowrunv1.ImportRunnerResponse {
	t.Helper()
	got, err := s.ImportRunner(t.Context(), &shadowrunv1.ImportRunnerRequest{File: []byte(file)})
	require.NoError(t, err)
	checkPlayable(t, s, got)
	return got
}

func checkPlayable(t *testing.T, s shadowrunv1.ShadowrunServiceServer, got *shadowrunv1.ImportRunnerResponse) {
	t.Helper()
	review := func(sheet *shadowrunv1.Sheet) *shadowrunv1.SheetFigures {
		request := &shadowrunv1.ReviewSheetRequest{Sheet: sheet}
		require.NoError(t, validation.Check(request))
		require.Less(t, proto.Size(sheet), 60<<10)
		reviewed, err := s.ReviewSheet(t.Context(), request)
		require.NoError(t, err)
		return reviewed.GetFigures()
	}
	figures := review(&shadowrunv1.Sheet{Kind: &shadowrunv1.Sheet_Runner{Runner: got.GetRunner()}})
	for _, skill := range figures.GetSkills() {
		require.NotNil(t, skill.Dice, "the skill %v cannot be rolled", skill.GetName())
	}
	for _, weapon := range figures.GetWeapons() {
		require.NotNil(t, weapon.Dice, "the weapon %s cannot be rolled", weapon.GetName())
	}
	if figures.GetCondition().GetHealth() == shadowrunv1.Health_HEALTH_ACTIVE {
		rollEachByName(t, s, got.GetRunner(), figures)
	}
	for _, vehicle := range got.GetVehicles() {
		review(&shadowrunv1.Sheet{Kind: &shadowrunv1.Sheet_Vehicle{Vehicle: vehicle}})
	}
	for _, line := range got.GetSkipped() {
		require.NotContains(t, line.GetKind()+line.GetReason(), texts.Unworded)
	}
	_, err := proto.Marshal(got)
	require.NoError(t, err)
}

func rollEachByName(t *testing.T, s shadowrunv1.ShadowrunServiceServer, runner *shadowrunv1.Runner, figures *shadowrunv1.SheetFigures) {
	t.Helper()
	dice := &commonv1.Dice{Seed: new("1")}
	for _, weapon := range runner.GetWeapons() {
		attack := &shadowrunv1.Attack{Runner: runner, WeaponName: weapon.GetName(), Opponent: &shadowrunv1.Runner{}}
		_, err := s.ResolveAttack(t.Context(), &shadowrunv1.ResolveAttackRequest{Attack: attack, Dice: dice})
		require.NoError(t, err, weapon.GetName())
	}
	for i, known := range runner.GetSpells() {
		if pools := figures.GetSpells()[i]; pools.Dice == nil || pools.DrainDice == nil {
			continue // The import warns of a caster who lacks the skill or a tradition.
		}
		spell := &shadowrunv1.Spell{KnownSpell: known.GetName(), Targets: []*shadowrunv1.SpellTarget{{Runner: &shadowrunv1.Runner{}}}}
		if known.GetDrainBasis() != "" {
			spell.DrainBase = new(int32(3))
		}
		casting := &shadowrunv1.Casting{Runner: runner, Spells: []*shadowrunv1.Spell{spell}}
		_, err := s.CastSpell(t.Context(), &shadowrunv1.CastSpellRequest{Casting: casting, Dice: dice})
		require.NoError(t, err, known.GetName())
	}
}

// assertHolds checks a part of a message's JSON, as a scenario does.
func assertHolds(t *testing.T, want string, got proto.Message) {
	t.Helper()
	encoded, err := protojson.MarshalOptions{EmitDefaultValues: true}.Marshal(got)
	require.NoError(t, err)
	var wanted, actual any
	require.NoError(t, json.Unmarshal([]byte(want), &wanted))
	require.NoError(t, json.Unmarshal(encoded, &actual))
	assert.Empty(t, scenario.Differences(wanted, actual, ""))
}

// warnings lists the reasons that need attention, without their common prefix.
func warnings(got *shadowrunv1.ImportRunnerResponse) string {
	var keys []string
	for _, line := range got.GetSkipped() {
		if line.GetNeedsAttention() {
			keys = append(keys, strings.TrimPrefix(line.GetReasonKey(), "chummer."))
		}
	}
	return strings.Join(keys, " ")
}

func TestImportGivesTheSheetsAndListsTheRest(t *testing.T) {
	got := importFile(t, server(t), heron(t))

	// The saved pools count a wound of -1, so only Perception has a bonus: 7 = 2 + 4 - 1 + 2.
	assertHolds(t, `{
		"name": "Héron", "body": 4, "agility": 5, "magic": 4, "resonance": 0, "edge": 3, "edgePoints": 2, "dodge": 2,
		"armor": 7, "impactArmor": 6, "passes": 2, "physicalDamage": 4, "stunDamage": 1, "tradition": "shaman",
		"command": 2, "matrixInitiative": 7,
		"skills": [
			{"name": "Pistols", "rating": 3, "bonus": 0, "specialization": "Revolvers"}, {"name": "Perception", "rating": 2, "bonus": 2},
			{"name": "Dodge"}, {"name": "Spellcasting"}, {"name": "Exotic Melee Weapon (Chain)", "rating": 2, "specialization": ""},
			{"name": "Harbour Gangs", "attribute": "ATTRIBUTE_INTUITION"}
		],
		"weapons": [
			{"name": "Revolver", "skill": "Pistols", "damage": 6, "armorPenetration": -2, "impact": false},
			{"name": "Chain", "skill": "Exotic Melee Weapon (Chain)", "damage": 4, "modes": ["ATTACK_MODE_MELEE"], "impact": true}
		],
		"spells": [
			{"name": "Stunbolt", "combat": "COMBAT_SPELL_DIRECT", "damageType": "DAMAGE_TYPE_STUN", "drainModifier": -1, "drainBasis": ""},
			{"name": "Heal", "drainModifier": -2, "drainBasis": "Damage Value", "sustained": false}
		]
	}`, got.GetRunner())
	assertHolds(t, `{"vehicles": [{
		"name": "Hound", "body": 3, "armor": 6, "pilot": 3, "response": 4, "sensor": 2, "targeting": 3, "damage": 1,
		"weapons": [{"name": "Gun", "damage": 5, "modes": ["ATTACK_MODE_SEMI_AUTOMATIC", "ATTACK_MODE_SHORT_BURST"]}]
	}]}`, got)
	assert.Equal(t, "reach weapon_damage vehicle_skill", warnings(got))
	var names []string
	for _, line := range got.GetSkipped() {
		names = append(names, line.GetName())
	}
	assert.Equal(t, []string{
		"Chain", "Launcher", "Hound", "Riot Suit", "French", "Revolver", "metatype", "notes", "karma", "Allergy (Gold)", "Link",
	}, names)
	assert.NotContains(t, protojson.Format(got), "Dominique", "the player's name")
	assert.NotContains(t, protojson.Format(got), "favour", "a private note")
}

func TestImportWordsItsListInTheCallersLanguage(t *testing.T) {
	request := &shadowrunv1.ImportRunnerRequest{File: []byte(heron(t)), Options: &commonv1.Options{Language: "fr"}}
	got, err := server(t).ImportRunner(t.Context(), request)
	require.NoError(t, err)
	assert.Equal(t, "Arme", got.GetSkipped()[0].GetKind())
	assert.Contains(t, got.GetSkipped()[0].GetReason(), "Allonge de 2")
}

func TestImportReadsASaveHoweverItWasWritten(t *testing.T) {
	s := server(t)
	clean := heron(t)
	want := importFile(t, s, clean)
	for name, file := range map[string]string{
		"UTF-16, as Chummer writes":        utf16(t, unicode.LittleEndian, clean),
		"UTF-16, big-endian":               utf16(t, unicode.BigEndian, clean),
		"UTF-8 with a mark":                "\uFEFF" + clean,
		"UTF-8 that still declares UTF-16": strings.Replace(clean, "utf-8", "utf-16", 1),
		"Windows line ends":                strings.ReplaceAll(clean, "\n", "\r\n"),
		"padded values":                    strings.ReplaceAll(clean, "</", " \n</"),
		"a control character in a note":    strings.Replace(clean, "a favour", "a&#xB;favour&#x1F;", 1),
		"the fourth edition by name":       strings.Replace(clean, "<character>", "<character><gameedition>SR4</gameedition>", 1),
	} {
		t.Run(name, func(t *testing.T) { assert.True(t, proto.Equal(want, importFile(t, s, file))) })
	}
}

func TestImportRefusesOtherFilesByName(t *testing.T) {
	s := server(t)
	clean := heron(t)
	with := func(content string) string { return strings.Replace(clean, "<character>", "<character>"+content, 1) }
	for name, test := range map[string]struct{ file, key string }{
		"SR5":               {with("<gameedition>SR5</gameedition>"), "fifth_edition"},
		"new skills":        {with("<newskills/>"), "fifth_edition"},
		"a dotted version":  {with("<appversion>5.183.0</appversion>"), "fifth_edition"},
		"SR6":               {with("<gameedition>SR6</gameedition>"), "other_edition"},
		"a printout":        {"<characters><character/></characters>", "other_xml"},
		"another character": {"<character><level>3</level></character>", "no_attributes"},
		"JSON":              {`{"character": "<character>"}`, "not_xml"},
		"an archive":        {"PK\x03\x04\xff\xfe", "not_xml"},
		"Latin-1":           {strings.ReplaceAll(clean, "é", "\xe9"), "encoding"},
		"a wrong end tag":   {with("<a></b>"), "damaged"},
		"an entity":         {`<!DOCTYPE character [<!ENTITY a "b">]><character>&a;</character>`, "damaged"},
		"two characters":    {clean + "<character/>", "damaged"},
		"deep nesting":      {with(strings.Repeat("<a>", 100)), "too_complex"},
		"many elements":     {with(strings.Repeat("<a/>", 100_001)), "too_complex"},
		"many attributes":   {with("<a " + strings.Repeat(`b="" `, 100_001) + "/>"), "too_complex"},
	} {
		t.Run(name, func(t *testing.T) { assertImportRefused(t, s, test.file, test.key) })
	}
	t.Run("cut off", func(t *testing.T) {
		whole := utf16(t, unicode.LittleEndian, strings.TrimSpace(clean))
		for size := len(whole) - 1; size > 120; size -= 97 {
			assertImportRefused(t, s, whole[:size], "cut_off")
		}
	})
}

func assertImportRefused(t *testing.T, s shadowrunv1.ShadowrunServiceServer, file, key string) {
	t.Helper()
	_, err := s.ImportRunner(t.Context(), &shadowrunv1.ImportRunnerRequest{File: []byte(file)})
	var refusal *fault.Error
	require.ErrorAs(t, err, &refusal)
	assert.Equal(t, "file", refusal.Causes[0].Field)
	assert.Equal(t, "chummer."+key, refusal.Causes[0].Key)
}

func TestImportTakesALargePortraitOverBothTransports(t *testing.T) {
	service, err := shadowrun.Bind(packs.Config{})
	require.NoError(t, err)
	client := gatewaytest.Start(t, service)
	file := []byte(utf16(t, unicode.LittleEndian, strings.Replace(heron(t), "<mugshot>", "<mugshot>"+strings.Repeat("QUJD", 600_000), 1)))

	got, err := shadowrunv1.NewShadowrunServiceClient(client.Conn).ImportRunner(t.Context(), &shadowrunv1.ImportRunnerRequest{File: file})
	require.NoError(t, err)
	assert.Equal(t, "Imported Héron: 6 skills, 2 weapons, 2 spells, 1 vehicle; 3 points to check", got.GetReport().GetSummary())

	body := fmt.Sprintf(`{"file": %q}`, base64.StdEncoding.EncodeToString(file))
	url := client.URL + "/v1/shadowrun/runners:import"
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, url, strings.NewReader(body))
	require.NoError(t, err)
	request.Header.Set("Content-Type", "application/json")
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	assert.Equal(t, http.StatusOK, response.StatusCode)
}

func FuzzImport(f *testing.F) {
	f.Add([]byte(heron(f)))
	for _, test := range importCases {
		f.Add([]byte(save(test.content)))
	}
	s := server(f)
	f.Fuzz(func(t *testing.T, file []byte) {
		got, err := s.ImportRunner(t.Context(), &shadowrunv1.ImportRunnerRequest{File: file})
		if err == nil {
			checkPlayable(t, s, got)
			return
		}
		var refusal *fault.Error
		require.ErrorAs(t, err, &refusal)
		require.Contains(t, refusal.Causes[0].Key, "chummer.")
	})
}
