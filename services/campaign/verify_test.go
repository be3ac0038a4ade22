package campaign_test

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/services/campaign/verify"
)

func (m member) export() string { m.t.Helper(); return m.read("/entries:export").Text }

func tryCheck(t *testing.T, export, head string) (*verify.Report, error) {
	rules, err := rpc.NewHost(logger(t), ruleServices(t)...)
	require.NoError(t, err)
	return verify.Export(t.Context(), strings.NewReader(export), head, rules)
}

func check(t *testing.T, export, head string) *verify.Report {
	t.Helper()
	report, err := tryCheck(t, export, head)
	require.NoError(t, err)
	return report
}

// forgery is an export in the hands of someone who knows the format.
type forgery struct {
	t     *testing.T
	lines []map[string]map[string]any
}

func forge(t *testing.T, export string) *forgery {
	f := &forgery{t: t}
	for text := range strings.Lines(export) {
		var line map[string]map[string]any
		require.NoError(t, json.Unmarshal([]byte(text), &line))
		f.lines = append(f.lines, line)
	}
	return f
}

func (f *forgery) String() string {
	var text strings.Builder
	for _, line := range f.lines {
		require.NoError(f.t, json.NewEncoder(&text).Encode(line))
	}
	return text.String()
}

// at returns the line of an entry, and past the last entry, the number of lines.
func (f *forgery) at(sequence int) int {
	for i, line := range f.lines {
		if line["record"] != nil {
			if sequence--; sequence == 0 {
				return i
			}
		}
	}
	return len(f.lines)
}

func (f *forgery) record(sequence int) map[string]any { return f.lines[f.at(sequence)]["record"] }

// edit replaces the first match of a pattern in one text of a record.
func (f *forgery) edit(sequence int, part, pattern, replacement string) {
	text := f.record(sequence)[part].(string)
	match := regexp.MustCompile(pattern).FindStringIndex(text)
	require.NotNil(f.t, match, "%s in %s", pattern, text)
	f.record(sequence)[part] = text[:match[0]] + replacement + text[match[1]:]
}

func (f *forgery) rehash(sequence int) string {
	r := f.record(sequence)
	if body, ok := r["body"].(string); ok {
		f.edit(sequence, "header", `"bodyHash":"\w+"`, `"bodyHash":"`+sha(r["salt"].(string)+":"+body)+`"`)
	}
	r["hash"] = sha(r["header"].(string))
	return r["hash"].(string)
}

// reseal mends every hash from an entry on, as whoever runs the server could.
func (f *forgery) reseal(sequence int) {
	hash := f.rehash(sequence)
	for ; f.at(sequence+1) < len(f.lines); sequence++ {
		f.edit(sequence+1, "header", `"previousHash":"\w+"`, `"previousHash":"`+hash+`"`)
		hash = f.rehash(sequence + 1)
	}
	f.lines[0]["manifest"]["head"] = map[string]any{"sequence": sequence, "hash": hash}
}

func (f *forgery) swap(first, second int) {
	a, b := f.at(first), f.at(second)
	f.lines[a], f.lines[b] = f.lines[b], f.lines[a]
}

func (f *forgery) drop(from, to int) { f.lines = slices.Delete(f.lines, f.at(from), f.at(to)+1) }

// session plays entries 4 to 9, and returns the last header's hash and Bob's export.
func session(tb *table) (head, export string) {
	tb.ann.act(rollSix + `, "label": "Pick the lock", "nonce": "abc"`)
	tb.ann.act(rollSix + `, "visibility": "private"`)
	tb.gm.act(rollSix + `, "visibility": "blind"`)
	tb.bob.act(`"action": {"shadowrun": {"rollTest": {"test": {"pool": 8, "boughtHits": 2}}}}`)
	tb.gm.must(post, "/entries/6:reveal", "")
	return tb.bob.act(rollSix).has(`{"entry": {"sequence": 9}}`).text("entry.hash"), tb.bob.export()
}

func TestVerifyNamesTheFirstEntryThatWasTamperedWith(t *testing.T) {
	head, export := session(newTable(t))
	report := check(t, export, head)
	assert.Equal(t, []any{int32(9), 1, 4, 4, int32(9)}, []any{report.Entries, report.Hidden, report.Rolls, report.Replayed, report.HeadAt})
	assert.Empty(t, report.Differences)

	relabel := func(f *forgery) { f.edit(4, "body", "Pick", "Kick") }
	emptyRules := func(f *forgery) { f.lines[f.at(4)-1]["rules"]["rules"] = map[string]any{"shadowrun": map[string]any{}} }
	hide := func(f *forgery, sequence int) { delete(f.record(sequence), "body") }
	resealed := func(part, pattern, replacement string) func(*forgery) {
		return func(f *forgery) { f.edit(4, part, pattern, replacement); f.reseal(4) }
	}
	for want, tamper := range map[string]func(*forgery){
		"entry 4 was changed: its body is not":            relabel,
		"entry 7 was changed: its body is not":            func(f *forgery) { f.edit(7, "salt", "^", "0") },
		"entry 5 was changed: its header does not":        func(f *forgery) { f.edit(5, "header", "PRIVATE", "BLIND") },
		"entry 4 was changed: entry 5 was written":        func(f *forgery) { relabel(f); f.rehash(4) },
		"entry 9 was changed: its header is not":          func(f *forgery) { f.edit(9, "body", `^\{`, `{"label":"x",`); f.rehash(9) },
		"entry 4 was changed: it is public":               func(f *forgery) { hide(f, 4) },
		"entry 6 was changed: entry 8 revealed it":        func(f *forgery) { hide(f, 6) },
		"entry 1 was dropped":                             func(f *forgery) { f.drop(1, 1) },
		"entry 5 was dropped: entry 6 stands":             func(f *forgery) { f.drop(5, 5) },
		"entry 8 was dropped: the file ends":              func(f *forgery) { f.drop(8, 9) },
		"entry 5 was moved: entry 7 stands":               func(f *forgery) { f.swap(5, 7) },
		"entry 4 was added: it appears again":             func(f *forgery) { f.lines = slices.Insert(f.lines, f.at(6), f.lines[f.at(4)]) },
		"entry 4 was changed: its secret is not":          resealed("body", `"secret":"`, `"secret":"0`),
		"entry 4 was changed: its seed is not":            resealed("body", `"nonce":"abc"`, `"nonce":"abd"`),
		"entry 4 was changed: its die 1 shows 7":          resealed("body", `"sides":6,"face":\d`, `"sides":6,"face":7`),
		"entry 4 was changed: its die 1 has 0 sides":      resealed("body", `"sides":6`, `"sides":0`),
		"entry 4 was changed: its mark for table dice":    resealed("body", `SOURCE_SEED`, `SOURCE_TABLE`),
		"entry 4 was changed: its commitment is not":      resealed("header", `"commitment":"`, `"commitment":"0`),
		"entry 4 was changed: it belongs to another":      resealed("header", `"campaignId":"`, `"campaignId":"0`),
		"entry 4 was changed: the rules that it used are": emptyRules,
	} {
		f := forge(t, export)
		tamper(f)
		_, err := tryCheck(t, f.String(), "")
		assert.ErrorContains(t, err, want)
	}
}

func TestOnlyAnEarlierHeaderExposesARewrittenOrShortenedLog(t *testing.T) {
	head, export := session(newTable(t))
	rewritten, short := forge(t, export), forge(t, export)
	rewritten.edit(4, "body", "Pick", "Kick")
	rewritten.reseal(4)
	short.drop(9, 9)
	short.reseal(8)
	for _, f := range []*forgery{rewritten, short} {
		assert.EqualValues(t, 3, check(t, f.String(), f.record(3)["hash"].(string)).HeadAt)
		_, err := tryCheck(t, f.String(), head)
		require.ErrorIs(t, err, verify.ErrHeadMissing)
	}
}

func TestARulingThatDiffersIsNotTampering(t *testing.T) {
	_, export := session(newTable(t))
	f := forge(t, export)
	f.edit(7, "body", `"hits":2,"success"`, `"hits":3,"success"`)
	f.reseal(7)
	assert.Equal(t, []verify.Difference{{Sequence: 7, Detail: "hits is 3 in the log, and 2 in this release"}},
		check(t, f.String(), "").Differences)
}

func TestAnExportIsReadAsPeopleSaveIt(t *testing.T) {
	head, export := session(newTable(t))
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(export)
	require.NoError(t, err)
	for _, saved := range []string{"\ufeff" + strings.ReplaceAll(export, "\n", "\r\n\r\n"), strings.TrimSpace(export), utf16} {
		assert.EqualValues(t, 9, check(t, saved, head).HeadAt)
	}
	for text, want := range map[string]string{
		"":                          "not a campaign's export",
		`{"code": 16}`:              "not a campaign's export",
		`{"manifest":{"format":3}}`: "format 3",
		export[:len(export)-20]:     "entry 9 was dropped: the file ends in the middle of a line",
		strings.SplitAfter(export, "\n")[0] + `{"error":{"code":14}}`: "entry 1 was dropped: the export failed",
	} {
		_, err := tryCheck(t, text, "")
		assert.ErrorContains(t, err, want)
	}
}

func TestAnExportCarriesTheRulesThatEachEntryUsed(t *testing.T) {
	tb := newTable(t)
	tb.gm.allowTableDice()
	// 29 on the die, 50 of riding, and the grip's 10, or the 25 of the house rule (MNT-6).
	ride := func(total int) {
		tb.ann.act(`"action": {"mounted": {"resolveAttack": {"dice": {"faces": [29]},
			"attack": {"rider": {"riding": 50, "grip": "weapon and reins"}, "difficulty": "light", "ridingActivity": 40}}}}`).
			has(`{"entry": {"result": {"mounted": {"resolveAttack": {"ridingTotal": %d}}}}}`, total)
	}
	ride(89)
	tb.gm.must(post, "/rules:set", `{"game": "mounted", "houseRules": {"mounted": {
		"grips": [{"id": "weapon and reins", "ridingBonus": 25}], "mounts": [{"id": "mule", "removed": true}]}}}`)
	ride(104)
	ride(104)
	export := tb.bob.export()
	assert.Equal(t, 2, strings.Count(export, "\n{\"rules\""))
	report := check(t, export, "")
	assert.Equal(t, []int{3, 3, 0}, []int{report.Replayed, report.TableDice, report.Rolls})
	assert.Empty(t, report.Differences)
}
