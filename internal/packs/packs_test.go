package packs_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	mountedv1 "github.com/paravent-rpg/paravent/gen/paravent/mounted/v1"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/protoio/lenient"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/internal/rulekit/rows"
	"github.com/paravent-rpg/paravent/internal/texts"
)

type (
	set  = packs.Set[*mountedv1.Rules, struct{}]
	pack = packs.Pack[*mountedv1.Rules, struct{}]
)

const house = `
game: mounted
rules:
  saddle: {size_always_counts: true, origin: house}
  mounts:
    - {id: mule, type_bonus: -10, origin: base}
    - {id: Grey Pony, name: {fr: Âne}, type_bonus: 5, defensive_bonus: 40, origin: base}
  maneuvers:
    origin: base
    rows: [{from: 0, origin: ruling}, {from: 9}]
`

func load(dir string) (*set, error) {
	return packs.Load(packs.Format[*mountedv1.Rules, struct{}]{
		Game:    commonv1.Game_GAME_MOUNTED,
		BuiltIn: fstest.MapFS{"packs/house.yaml": {Data: []byte(house)}},
		Texts:   texts.Shared(),
		Compile: func(r *mountedv1.Rules) (struct{}, error) {
			for i, row := range r.GetMounts() {
				if err := rows.CheckRange(fault.Item("mounts", i)+".typeBonus", int(row.GetTypeBonus()), -20, 20); err != nil {
					return struct{}{}, err
				}
			}
			return struct{}{}, nil
		},
	}, packs.Config{Dir: dir})
}

func resolve(t *testing.T, houseRules string) (*pack, error) {
	t.Helper()
	s, err := load("")
	require.NoError(t, err)
	change := &mountedv1.Rules{}
	require.NoError(t, lenient.JSON([]byte(houseRules), change))
	return s.Resolve("", change)
}

func merged(t *testing.T, houseRules string) *pack {
	t.Helper()
	p, err := resolve(t, houseRules)
	require.NoError(t, err)
	return p
}

func TestFalseOverridesAndIsMarked(t *testing.T) {
	saddle := merged(t, `{"saddle": {"sizeAlwaysCounts": false, "origin": "base"}}`).Message.GetSaddle()
	assert.False(t, saddle.GetSizeAlwaysCounts())
	assert.Equal(t, commonv1.Origin_ORIGIN_GROUP, saddle.GetOrigin())
}

func TestRowsMergeByID(t *testing.T) {
	rows := merged(t, `{"mounts": [{"id": "warg"}, {"id": "grey_pony", "typeBonus": 0},
		{"id": "MULE", "removed": true}]}`).Message.GetMounts()
	var got []string
	for _, row := range rows {
		got = append(got, fmt.Sprint(row.GetId(), "/", row.GetTypeBonus(), "/", row.GetDefensiveBonus(), "/", row.GetOrigin()))
	}
	assert.Equal(t, []string{"Grey Pony/0/40/ORIGIN_GROUP", "warg/0/0/ORIGIN_GROUP"}, got)
}

func TestTablesAreReplacedWhole(t *testing.T) {
	table := merged(t, `{"maneuvers": {"rows": [{"from": 0}, {"from": 3}, {"from": 4}]}}`).Message.GetManeuvers()
	require.Len(t, table.GetRows(), 3)
	assert.Equal(t, commonv1.Origin_ORIGIN_GROUP, table.GetOrigin())
	assert.Equal(t, commonv1.Origin_ORIGIN_RULING, table.GetRows()[0].GetOrigin())
	assert.Equal(t, commonv1.Origin_ORIGIN_GROUP, table.GetRows()[1].GetOrigin())
}

func TestRestatingThePackChangesNothing(t *testing.T) {
	same := merged(t, `{"mounts": [{"id": "mule", "typeBonus": -10, "defensiveBonus": 0}],
		"maneuvers": {"rows": [{}, {"from": 9}]}, "shots": null}`)
	assert.Equal(t, merged(t, `{}`).Info.GetDigest(), same.Info.GetDigest())
	assert.Equal(t, commonv1.Origin_ORIGIN_BASE, same.Message.GetMounts()[0].GetOrigin())
	assert.Equal(t, commonv1.Origin_ORIGIN_BASE, same.Message.GetManeuvers().GetOrigin())
}

func TestDigestIsThatOfTheDocumentedForm(t *testing.T) {
	const canonical = `/maneuvers/rows/0
/maneuvers/rows/1
/maneuvers/rows/1/from=9
/mounts/4:mule
/mounts/4:mule/type_bonus=-10
/mounts/8:greypony
/mounts/8:greypony/defensive_bonus=40
/mounts/8:greypony/name/fr=4:Âne
/mounts/8:greypony/type_bonus=5
/saddle/size_always_counts=true
`
	assert.Equal(t, fmt.Sprintf("%x", sha256.Sum256([]byte(canonical))), merged(t, `{}`).Info.GetDigest())
}

func TestDigestIgnoresTheOrderOfRows(t *testing.T) {
	one, other := merged(t, `{"mounts": [{"id": "a"}, {"id": "b"}]}`), merged(t, `{"mounts": [{"id": "B"}, {"id": "a"}]}`)
	assert.Equal(t, one.Info.GetDigest(), other.Info.GetDigest())
	assert.NotEqual(t, merged(t, `{}`).Info.GetDigest(), one.Info.GetDigest())
}

func TestBadHouseRulesNameTheFieldAsItWasWritten(t *testing.T) {
	for houseRules, field := range map[string]string{
		`{"mounts": [{"typeBonus": 1}]}`:                   "houseRules.mounts[0].id",
		`{"mounts": [{"id": "a"}, {"id": "A"}]}`:           "houseRules.mounts[1].id",
		`{"mounts": [{"id": "warg", "removed": true}]}`:    "houseRules.mounts[0].id",
		`{"mounts": [{"id": "warg", "typeBonus": 21}]}`:    "houseRules.mounts[0].typeBonus",
		`{"chargeCriticals": [{"id": "A"}]}`:               "houseRules.chargeCriticals[0].unbalancing",
		`{"maneuvers": {"rows": [{}, {"from": 1000000}]}}`: "houseRules.maneuvers.rows[1].from",
	} {
		_, err := resolve(t, houseRules)
		var refusal *fault.Error
		require.ErrorAs(t, err, &refusal, houseRules)
		assert.Equal(t, field, refusal.Causes[0].Field)
	}
}

func folder(t testing.TB, files map[string]string) string {
	dir := t.TempDir()
	for name, text := range files {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return dir
}

func TestPacksExtendEachOtherInAnyOrder(t *testing.T) {
	s, err := load(folder(t, map[string]string{
		"a.YML":      "\ufeffGame: Mounted\r\nname: Été\r\nextends: B\r\nrules:\r\n  mounts: [{id: mule, defensive bonus: 1}]\r\n",
		"b.yaml":     "game: mounted\nrules: {mounts: [{id: mule, type_bonus: 2, origin: house}]}",
		"other.yaml": "game: magic\nrules: {not_for_us: 1}",
		"notes.txt":  "not a pack",
	}))
	require.NoError(t, err)
	require.Len(t, s.List(), 3)
	p, err := s.Resolve("ete", nil)
	require.NoError(t, err)
	mule := p.Message.GetMounts()[0]
	assert.Equal(t, []any{"b", int32(2), int32(1), commonv1.Origin_ORIGIN_GROUP},
		[]any{p.Info.GetExtends(), mule.GetTypeBonus(), mule.GetDefensiveBonus(), mule.GetOrigin()})
}

var badFiles = map[string]string{
	"game: mountd":                    `x.yaml:1: game: unknown value "mountd"; the nearest: MOUNTED`,
	"name: x":                         "x.yaml:1: game: a value is required",
	"game: mounted\nname: house":      "x.yaml:2: name: another pack",
	"game: mounted\nextends: hose":    "x.yaml:2: extends: no pack is named \"hose\"; the nearest: house",
	"game: mounted\nextends: x":       "x.yaml:2: extends: \"x\" leads back",
	"game: mounted\nmounts: []":       "x.yaml:2: mounts: unknown field",
	"game: mounted\nrules:\nrules:":   "x.yaml:3: rules: is given twice",
	"game: mounted\nrules:\n  mont: ": "x.yaml:3: mont: unknown field; the nearest: mounts",
	"game: mounted\nrules:\n  mounts:\n  - id: warg\n    type_bonus: 21": "x.yaml:5: mounts[0].typeBonus: must be from -20 to 20",
}

func TestBadFilesNameFileLineAndCause(t *testing.T) {
	for text, want := range badFiles {
		_, err := load(folder(t, map[string]string{"x.yaml": text}))
		assert.ErrorContains(t, err, want)
	}
}

// Whatever a file holds, it loads or is refused by name.
func FuzzPackFile(f *testing.F) {
	f.Add(house)
	for text := range badFiles {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := load(folder(t, map[string]string{"x.yaml": text})); err != nil {
			require.ErrorContains(t, err, "x.yaml")
		}
	})
}

func TestRecentHouseRulesAreKeptWithinABound(t *testing.T) {
	s, err := load("")
	require.NoError(t, err)
	withMule := func(defense int32) *pack {
		p, err := s.Resolve("", &mountedv1.Rules{Mounts: []*mountedv1.MountRow{{Id: new("mule"), DefensiveBonus: &defense}}})
		require.NoError(t, err)
		require.Equal(t, defense, p.Message.GetMounts()[0].GetDefensiveBonus())
		return p
	}
	first := withMule(0)
	assert.Same(t, first, withMule(0))
	for defense := range int32(50) {
		withMule(defense + 1)
	}
	assert.NotSame(t, first, withMule(0))
	assert.Equal(t, first.Info.GetDigest(), withMule(0).Info.GetDigest())
}
