package lenient_test

import (
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/reflect/protoreflect"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/protoio/lenient"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/texts"
)

const clean = `{"attack": {"rider": {"offensiveBonus": -12}, "mount": {"kind": "Âne"},
	"charging": true, "difficulty": "DIFFICULTY_VERY_HARD"}}`

func TestTypedJSONEqualsCleanJSON(t *testing.T) {
	want := &mountedv1.ResolveAttackRequest{}
	require.NoError(t, protojson.Unmarshal([]byte(clean), want))
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	typed := []string{"\ufeff" + clean, utf16, strings.ReplaceAll(clean, " ", "\r\n\t")}
	for old, replacements := range map[string][]string{
		"offensiveBonus":       {"offensive_bonus", "OffensiveBonus", "offensive bonus"},
		"-12":                  {`"-12"`, `" -12 "`, "-12.0", `"−12"`, "-1.2e1"},
		"DIFFICULTY_VERY_HARD": {"very hard", "Very-Hard", "VERY_HARD", "difficulty_very_hard", " veryHard ", "4", "très difficile"},
		"true":                 {`"true"`, `"TRUE"`, `true, "foe": null`},
	} {
		for _, replacement := range replacements {
			typed = append(typed, strings.Replace(clean, old, replacement, 1), "\ufeff"+strings.Replace(clean, old, replacement, 1))
		}
	}
	for _, text := range typed {
		got := &mountedv1.ResolveAttackRequest{}
		require.NoError(t, lenient.JSON([]byte(text), got), text)
		assert.True(t, proto.Equal(want, got), text)
	}
}

func worded(t *testing.T, err error) string {
	t.Helper()
	var refusal *fault.Error
	require.ErrorAs(t, err, &refusal)
	var lines []string
	for _, cause := range refusal.Causes {
		lines = append(lines, texts.Shared().WordCause(texts.English, cause))
	}
	return strings.Join(lines, "\n")
}

func TestBadJSONIsRefusedByName(t *testing.T) {
	for text, want := range map[string]string{
		`{"attack": {"chargin": true}}`:                           "attack.chargin: unknown field; the nearest: charging",
		`{"attack": {"difficulty": "DIFFICULTY_HARDD"}}`:          `attack.difficulty: unknown value "DIFFICULTY_HARDD"; the nearest: HARD`,
		`{"attack": {"ridingActivity": 1, "riding_activity": 2}}`: "attack.ridingActivity: is given twice",
		`{"attack": {"ridingActivity": 1.5}}`:                     `must be a whole number, not "1.5"`,
		`{"attack": {"ridingActivity": "1,000"}}`:                 `must be a whole number, not "1,000"`,
		`{"attack": {"ridingActivity": "0x10"}}`:                  "must be a whole number",
		`{"attack": {"ridingActivity": 2147483648}}`:              "too large",
		`{"attack": {"charging": 2}}`:                             "must be true or false",
		`{"attack": []}`:                                          "attack: must be an object",
		`{"dice": {"faces": 3}}`:                                  "dice.faces: must be a list",
		`{"dice": {"faces": [1, null, "x"]}}`:                     "dice.faces[1]: a value is required\ndice.faces[2]: must be",
		`{"dice": {"seed": {}}}`:                                  "dice.seed: must be text",
		"{\n\"attack\": {},\n}":                                   "not valid JSON, at line 3",
		`{“attack”: {}}`:                                          "invalid character '“'",
		`{"difficulty": "hard"}`:                                  "difficulty: unknown field; the nearest: attack.difficulty",
		`{"Language": "fr"}`:                                      "the nearest: options.language",
		`{} {}`:                                                   "not valid JSON",
		"{\n\"dice\": {\"seed\": \"\xe9\"}}":                      "not UTF-8 text, at line 2",
		strings.Repeat("[", 40) + strings.Repeat("]", 40):         "more than 32 levels",
	} {
		assert.Contains(t, worded(t, lenient.JSON([]byte(text), &mountedv1.ResolveAttackRequest{})), want)
	}
}

func TestAnAmbiguousNameIsRefusedWithWhatItCanMean(t *testing.T) {
	err := lenient.JSON([]byte(`{"attack": {"mode": "rafale"}}`), &shadowrunv1.ResolveAttackRequest{})
	assert.Equal(t, `attack.mode: "rafale" can mean several values; write one of: SHORT_BURST, LONG_BURST, FULL_BURST`, worded(t, err))
}

func TestNamesAreReadInQueriesPacksAndActions(t *testing.T) {
	attack := &shadowrunv1.ResolveAttackRequest{}
	require.NoError(t, lenient.Query(url.Values{"attack.mode": {"BF"}}, attack))
	assert.Equal(t, shadowrunv1.AttackMode_ATTACK_MODE_SHORT_BURST, attack.GetAttack().GetMode())

	pack, err := lenient.ParseYAML([]byte("gaits: [{id: Galop}]"))
	require.NoError(t, err)
	rules := &mountedv1.Rules{}
	require.NoError(t, pack.Decode(rules))
	assert.Equal(t, mountedv1.Gait_GAIT_GALLOP, rules.GetGaits()[0].GetId())

	entry := &campaignv1.CreateEntryRequest{}
	require.NoError(t, lenient.JSON([]byte(`{"action": {"shadowrun": {"resolveAttack": {"attack": {"mode": "TA"}}}}}`), entry))
	attack = entry.GetAction().GetShadowrun().GetResolveAttack()
	assert.Equal(t, shadowrunv1.AttackMode_ATTACK_MODE_FULL_BURST, attack.GetAttack().GetMode())
}

func TestYAMLKeepsLinesAndFollowsAliases(t *testing.T) {
	root, err := lenient.ParseYAML([]byte("\ufeff---\r\nmounts:\r\n  - id: a\r\n    name: &n {en: A}\r\n" +
		"  - id: 007\r\n    name: *n\r\n    Type Bonus: +010\r\n---\r\n"))
	require.NoError(t, err)
	rules := &mountedv1.Rules{}
	require.NoError(t, root.Decode(rules))
	second := rules.GetMounts()[1]
	assert.Equal(t, []any{"007", "A", int32(10)}, []any{second.GetId(), second.GetName().GetEn(), second.GetTypeBonus()})
	assert.Equal(t, 7, root.Line("mounts[1].typeBonus"))
	assert.Equal(t, 5, root.Line("mounts[1].defensiveBonus"))
}

func TestBadYAML(t *testing.T) {
	for text, want := range map[string]string{
		"a: 1\n---\nb: 2": "second document starts at line 3",
		"a:\n\tb: 1":      "indent with spaces",
		"a: &a [*a]":      "levels deep",
	} {
		_, err := lenient.ParseYAML([]byte(text))
		assert.Contains(t, worded(t, err), want)
	}
}

func TestQuery(t *testing.T) {
	request := &mountedv1.GetRulesRequest{}
	require.NoError(t, lenient.Query(url.Values{"options.pack": {"a b"}, "options.Brief": {"TRUE"}}, request))
	assert.Equal(t, "a b", request.GetOptions().GetPack())
	assert.True(t, request.GetOptions().GetBrief())
	assert.Contains(t, worded(t, lenient.Query(url.Values{"options.pack": {"a", "b"}}, request)), "options.pack: is given twice")
}

func TestAQueryGivesAListByRepeatsOrCommas(t *testing.T) {
	request := &campaignv1.ListEntriesRequest{}
	require.NoError(t, lenient.Query(url.Values{"kinds": {"note, dés", "", "ENTRY_KIND_UNDO"}}, request))
	assert.Equal(t, []campaignv1.EntryKind{
		campaignv1.EntryKind_ENTRY_KIND_NOTE, campaignv1.EntryKind_ENTRY_KIND_DICE, campaignv1.EntryKind_ENTRY_KIND_UNDO,
	}, request.GetKinds())
	assert.Contains(t, worded(t, lenient.Query(url.Values{"kinds": {"note,poem"}}, request)), "kinds[1]")
}

// A request that gains a map, a timestamp or another kind of number needs a reader for it here.
func TestEveryFieldOfEveryRequestCanBeRead(t *testing.T) {
	readable := []protoreflect.Kind{
		protoreflect.MessageKind, protoreflect.EnumKind, protoreflect.BoolKind, protoreflect.StringKind,
		protoreflect.Int32Kind, protoreflect.DoubleKind, protoreflect.BytesKind,
	}
	seen := map[protoreflect.FullName]bool{}
	var check func(protoreflect.MessageDescriptor)
	check = func(message protoreflect.MessageDescriptor) {
		if message == nil || message.FullName() == "google.protobuf.FieldMask" || seen[message.FullName()] {
			return
		}
		seen[message.FullName()] = true
		assert.False(t, message.IsMapEntry() || message.ParentFile().Package() == "google.protobuf", message.FullName())
		for i := range message.Fields().Len() {
			field := message.Fields().Get(i)
			assert.Contains(t, readable, field.Kind(), field.FullName())
			check(field.Message())
		}
	}
	for _, method := range rpcinfo.All() {
		check(method.Descriptor.Input())
	}
	assert.Contains(t, seen, (&campaignv1.SheetState{}).ProtoReflect().Descriptor().FullName())
}

// Whatever the text, the answer is a refusal with a cause, or a message that reads back the same.
func FuzzJSON(f *testing.F) {
	for _, seed := range []string{
		clean, "", "null", `{"dice": {"faces": ["+1", 2e0]}}`, `{"house_rules": {"gaits": [{"id": "dash"}]}}`, "\xff\xfe{\x00}\x00",
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		read, marked := &mountedv1.ResolveAttackRequest{}, &mountedv1.ResolveAttackRequest{}
		if err := lenient.JSON(data, read); err != nil {
			require.NotEmpty(t, worded(t, err))
			return
		}
		written, err := protojson.Marshal(read)
		require.NoError(t, err)
		// The mark keeps the text off the fast path, so both readers must agree.
		require.NoError(t, lenient.JSON(append([]byte("\ufeff"), written...), marked))
		require.True(t, proto.Equal(read, marked), "%s", written)
	})
}
