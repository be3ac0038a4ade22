package campaign_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// editPart replaces the first match of a pattern in an entry's parts, and mends that part's hash in the body.
func (f *forgery) editPart(sequence int, pattern, replacement string) {
	for _, item := range f.record(sequence)["parts"].([]any) {
		part := item.(map[string]any)
		salt, text := part["salt"].(string), part["text"].(string)
		if match := regexp.MustCompile(pattern).FindStringIndex(text); match != nil {
			part["text"] = text[:match[0]] + replacement + text[match[1]:]
			f.edit(sequence, "body", sha(salt+":"+text), sha(salt+":"+part["text"].(string)))
			return
		}
	}
	require.FailNow(f.t, "no part has "+pattern)
}

// find returns the first match of a pattern in an entry's body.
func (f *forgery) find(sequence int, pattern string) string {
	found := regexp.MustCompile(pattern).FindString(f.record(sequence)["body"].(string))
	require.NotEmpty(f.t, found, pattern)
	return found
}

// repeat makes an entry with table dice say what an earlier one said, under its own secret.
func (f *forgery) repeat(earlier, sequence int) {
	secret := f.find(sequence, `"secret":"\w+"`)
	f.record(sequence)["body"] = f.record(earlier)["body"]
	f.record(sequence)["parts"] = f.record(earlier)["parts"]
	f.edit(sequence, "body", `"secret":"\w+"`, secret)
}

const actorField = `"actor":\{.*?\}`

// forged is a change to a log that is then sealed anew, and how verify must report it.
type forged struct {
	want   string
	change func(*forgery)
}

func inBody(sequence int, pattern, replacement string) func(*forgery) {
	return func(f *forgery) { f.edit(sequence, "body", pattern, replacement) }
}

func inPart(sequence int, pattern, replacement string) func(*forgery) {
	return func(f *forgery) { f.editPart(sequence, pattern, replacement) }
}

func actorOf(from, sequence int) func(*forgery) {
	return func(f *forgery) { f.edit(sequence, "body", actorField, f.find(from, actorField)) }
}

// requireCaught looks for each report among the error and the differences.
func requireCaught(t *testing.T, export string, forgeries []forged) {
	for _, forged := range forgeries {
		f := forge(t, export)
		forged.change(f)
		f.reseal(1)
		report, err := tryCheck(t, f.String(), "")
		reported := []string{fmt.Sprint(err)}
		for _, difference := range report.Differences {
			reported = append(reported, fmt.Sprintf("entry %d differs: %s", difference.Sequence, difference.Detail))
		}
		assert.Regexp(t, "(?m)^"+forged.want, strings.Join(reported, "\n"))
	}
}

// In this log Ann rolls in entries 9 and 12, and spends Edge in 10. The hidden entry 11 wounds her.
// Entries 19 and 20 are a jump with table dice and its follow-up, and entry 24 chooses a pack.
func TestVerifyCatchesAResealedLogOfFormat1(t *testing.T) {
	requireCaught(t, readFile(t, format1+"fight/gm.jsonl"), []forged{
		{`entry 11 was changed: the sheet "Kestrel" that it takes is not as`, inBody(11, `"edgePoints":2`, `"edgePoints":3`)},
		{`entry 9 was changed: the sheet "Kestrel" that it takes is not as`, inBody(6, `"edgePoints":3`, `"edgePoints":0`)},
		{`entry 12 was changed: it takes version 1 of the sheet "Kestrel"`, inBody(12, `"version":3`, `"version":1`)},
		{`entry 10 was changed: it says otherwise than its result`, inBody(10, `"version":2,"changed":true`, `"version":1`)},
		{`entry 26 was changed: the sheet "Fight" that it takes is not as`, inBody(26, `"name":"Guard"`, `"name":"Guard","stunDamage":9`)},
		{`entry 23 was changed: the sheet "Ithilwen" that it takes is not as`, inBody(23, `"powerPoints":4`, `"powerPoints":6`)},
		{`entry 10 was changed: the result that it follows up is not`, inBody(10, `"roll":\{"dice":6`, `"roll":{"addedHits":15,"dice":6`)},
		{`entry 10 was changed: it refers to entry 12`, inBody(10, `"follows":9`, `"follows":12`)},
		{`entry 10 was changed: it follows up entry 8, which is no action`, inBody(10, `"follows":9`, `"follows":8`)},
		{`entry 21 was changed: entry 20 had already followed up entry 19`, func(f *forgery) {
			f.repeat(20, 21)
			f.edit(21, "body", `"sheets":\[.*?\],`, "")
		}},
		{`entry 19 was changed: it has table dice, which the GM had not`, inBody(5, `,"tableDiceAllowed":true`, "")},
		{`entry 5 was changed: only the GM may`, actorOf(9, 5)},
		{`entry 22 was changed: its actor "Cat" is no member`, actorOf(15, 22)},
		{`entry 9 was changed: its actor "Bob" is not as`, inBody(9, `"name":"Ann"`, `"name":"Bob"`)},
		{`entry 25 differs: its rules changed without`, inBody(24, `"pack":"sr4a","digest":"\w`, `"pack":"house","digest":"x`)},
		{`entry 26 differs: its summary reads "A hit for 9`, inBody(26, `"summary":"A hit for 5`, `"summary":"A hit for 9`)},
		{`entry 26 differs: its summary reads "A miss`, inBody(26, `"summary":"A hit`, `"summary":"A miss`)},
		{`entry 26 differs: its summary reads "A hit for 9.*its result gives`, func(f *forgery) {
			f.edit(26, "body", `"summary":"A hit for 5`, `"summary":"A hit for 9`)
			f.edit(26, "body", `"number":5`, `"number":9`)
		}},
	})
}

// playFixture says what each entry is.
func TestVerifyCatchesAResealedLogOfFormat2(t *testing.T) {
	const kitsEdge = `"edgePoints":1`
	requireCaught(t, readFile(t, format2+"gm.jsonl"), []forged{
		{`entry 15 differs: runner differs`, inPart(15, kitsEdge, `"edgePoints":2`)},
		{`entry 11 differs: this release refuses it: SR-5`, inBody(5, `"edgePoints":2`, `"edgePoints":0`)},
		{`entry 15 was changed: the sheet "Kit" that it takes is not as`, func(f *forgery) { f.giveSheet(15, 5, 4) }},
		{`entry 15 was changed: it takes version 5 of the sheet "Kit"`, func(f *forgery) { f.giveSheet(15, 5, 5) }},
		{`entry 14 was changed: it takes version 3 of the sheet "Kit"`, inBody(14, `"version":4`, `"version":3`)},
		{`entry 15 was changed: it has a change to the sheet "Kit" that`, inBody(15, `"version":5,"changed":true`, `"version":4`)},
		{`entry 14 was changed: it uses a sheet that it does not list`, inBody(14, `"sheets":\[.*?\],`, "")},
		{`entry 14 was changed: it has "Bob" act with the sheet "Kit"`, actorOf(18, 14)},
		{`entry 15 was changed: the result that it follows up is not`, inPart(15, `"roll":\{"dice":6`, `"roll":{"addedHits":15,"dice":6`)},
		{`entry 10 was changed: it has table dice, which the GM had not`, inBody(4, `,"tableDiceAllowed":true`, "")},
		{`entry 10 differs: its summary reads`, inBody(10, `"summary":"`, `"summary":"A miss. `)},
		{`entry 10 differs: result differs`, inBody(10, `"boxes":6`, `"boxes":1`)},
		{`entry 10 differs: what it shows to the table is not`, func(f *forgery) {
			f.edit(10, "body", `"boxes":6`, `"boxes":1`)
			f.editPart(10, `"condition"`, `"boxes":6,"condition"`)
		}},
		{`entry 22 differs: its rules changed without`, inBody(21, `"pack":"sr4a","digest":"\w`, `"pack":"house","digest":"x`)},
		{`entry 20 differs: its list of edits is not`, inBody(20, `"before":"1"`, `"before":"2"`)},
		{`entry 12 was changed: it does not put the sheet "Guard" back`, inPart(12, `"physicalDamage":6`, `"physicalDamage":1`)},
		{`entry 12 was changed: it undoes entry 10, but not entry 11`, inBody(12, `"sequences":\[11\]`, `"sequences":[10]`)},
		{`entry 12 was changed: it undoes entry 4, which could not`, inBody(12, `"sequences":\[11\]`, `"sequences":[4,11]`)},
		{`entry 12 was changed: it puts back the sheet "\w+", which the undone`, inBody(12, `"sequences":\[11\]`, `"sequences":[9]`)},
		{`entry 12 was changed: only the GM may`, actorOf(10, 12)},
		{`entry 9 was changed: only the GM may`, actorOf(10, 9)},
		{`entry 17 was changed: it is not the roll that entry 16 asked for`, inPart(17, `"threshold":3`, `"threshold":1`)},
		{`entry 17 was changed: it takes entry 15 for a roll request`, inBody(17, `"answers":16`, `"answers":15`)},
		{`entry 18 was changed: entry 16 was not waiting`, func(f *forgery) {
			f.record(16)["parts"] = nil
			f.edit(18, "body", `"action"`, f.find(17, `"sheets":\[.*?\]`)+`,"answers":16,"action"`)
		}},
		{`entry 19 was changed: its result is not what its notation`, inBody(19, `"total":`, `"total":1`)},
	})
}

// giveSheet puts before an entry the sheet that another entry created, as if it were a later version.
func (f *forgery) giveSheet(sequence, createdIn, version int) {
	var body struct {
		Change struct{ SheetCreated map[string]any }
	}
	require.NoError(f.t, json.Unmarshal([]byte(f.record(createdIn)["body"].(string)), &body))
	body.Change.SheetCreated["version"] = version
	f.lines = slices.Insert(f.lines, f.at(sequence), map[string]map[string]any{"sheet": body.Change.SheetCreated})
}

func TestVerifyCountsWhatAPlayerCannotCheck(t *testing.T) {
	gm := check(t, readFile(t, format2+"gm.jsonl"), "")
	assert.Equal(t, []any{0, 0, 0, []int32{11}}, []any{gm.Hidden, gm.Partial, gm.Unseen, gm.UndoneRolls})

	// Ann reads neither the guard, nor the combat, nor her wound. She cannot replay the fight (8, 10, 11), the
	// hidden threshold (17) or the guard's roll (22). Her sheet goes on unseen from entry 13.
	ann := check(t, readFile(t, format2+"player.jsonl"), "")
	assert.Equal(t, []any{3, 5, 1, []int32{11}}, []any{ann.Hidden, ann.Partial, ann.Unseen, ann.UndoneRolls})
	assert.Equal(t, gm.Rolls, ann.Rolls)
}
