package campaign_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func rollDice(notation string) string  { return plainAction("rollDice", "notation", notation) }
func note(text string) string          { return plainAction("note", "text", text) }
func startSession(title string) string { return plainAction("startSession", "title", title) }

// plainAction returns a format for member.act.
func plainAction(call, field, value string) string {
	return strings.ReplaceAll(fmt.Sprintf(`"action": {"table": {%q: {%q: %q}}}`, call, field, value), "%", "%%")
}

func TestPlainDiceComeFromTheEntrysSeed(t *testing.T) {
	tb := newTable(t)
	sheet := tb.ann.sheet(kestrel)
	request := rollDice("3D6 + 2") + `, "nonce": "n", "requestId": "a", "label": "Luck", "sheets": [{"sheetId": %q}]`
	rolled := tb.ann.act(request, sheet)

	stream := hmac.New(sha256.New, []byte(rolled.text("entry.secret")+":n"))
	stream.Write([]byte("0"))
	var faces []int
	for _, b := range stream.Sum(nil) {
		if b < 252 {
			faces = append(faces, int(b)%6+1)
		}
	}
	total := faces[0] + faces[1] + faces[2] + 2
	rolled.has(`{"entry": {"kind": "ENTRY_KIND_DICE", "summary": "Kestrel (Luck): 3d6 + 2 = %d (%d, %d, %d)",
		"result": {"table": {"rollDice": {"total": %[1]d, "terms": [{"faces": [%[2]d, %[3]d, %[4]d]}, {"value": 2}]}}}}}`,
		total, faces[0], faces[1], faces[2])
	tb.ann.act(request+`, "visibility": "public"`, sheet).has(`{"entry": {"sequence": 5}}`)
	assert.Regexp(t, `\(Luck\)\pZ: 3d6 \+ 2 = `, tb.bob.with("Accept-Language", "fr").read("/entries/5").text("entry.summary"))

	report := check(t, tb.bob.export(), "")
	assert.Equal(t, []int{1, 1}, []int{report.Rolls, report.Replayed})
}

func TestPlainDiceAreRefusedWithoutATrace(t *testing.T) {
	tb := newTable(t)
	sheet, before := tb.ann.sheet(kestrel), tb.gm.head()
	const withDice = `"action": {"table": {"rollDice": {"notation": "d6", "dice": %s}}}`
	tb.ann.act(rollDice("4d6kh3")).refused(400, "INVALID_FIELD", "action.table.rollDice.notation", "4d6kh3")
	tb.ann.with("Accept-Language", "fr").act(rollDice("d1000")).refused(400, "INVALID_FIELD", "de 1 à 256 faces")
	tb.ann.act(rollDice(strings.Repeat("1", 257))).refused(400, "INVALID_FIELD", "action.table.rollDice.notation", "256")
	tb.ann.act(`"action": {"table": {}}`).refused(400, "INVALID_FIELD", "action.table")
	tb.ann.act(withDice, `{"seed": "mine"}`).refused(400, "INVALID_FIELD", "nonce")
	tb.ann.act(withDice, `{"faces": [6]}`).refused(400, "FORBIDDEN_BY_CAMPAIGN", "table dice")
	tb.ann.act(rollDice("d6")+`, "follows": 1`).refused(400, "INVALID_FIELD", "follows")
	tb.ann.act(rollDice("d6")+`, "expectedCommitment": "00"`).refused(409, "STALE_COMMITMENT")
	tb.bob.act(rollDice("d6")+`, "sheets": [{"sheetId": %q}]`, sheet).refused(404, "NOT_FOUND")
	assert.Equal(t, before, tb.gm.head())
}

func TestPlainDiceTakeTableDice(t *testing.T) {
	tb := newTable(t)
	tb.gm.allowTableDice()
	const roll = `"action": {"table": {"rollDice": {"notation": "d100oe - 15", "dice": {"faces": %s}}}}`
	tb.ann.act(roll, "[97]").refused(400, "MORE_DICE_NEEDED", "d100")
	tb.ann.act(roll, "[101]").refused(400, "WRONG_DICE", "action.table.rollDice.dice.faces[0]")
	tb.ann.act(roll, "[97, 0, 12]").has(`{"entry": {"tableDice": true, "summary": "Ann: 1d100oe - 15 = 194 (97, 100, 12) (table dice)"}}`)
	assert.Equal(t, 1, check(t, tb.bob.export(), "").TableDice)
}

func TestANoteHasItsEntrysVisibility(t *testing.T) {
	tb := newTable(t)
	tb.ann.act(note(" We bribe\r\nthe harbour master \n")).has(`{"entry": {"kind": "ENTRY_KIND_NOTE",
		"summary": "Ann: We bribe the harbour master", "action": {"table": {"note": {"text": "We bribe\nthe harbour master"}}}}}`)
	tb.ann.act(note("I keep half") + `, "visibility": "private"`).has(`{"entry": {"summary": "Ann: I keep half"}}`)
	tb.gm.read("/entries/5").has(`{"entry": {"summary": "Ann: I keep half"}}`)
	tb.bob.read("/entries/5").has(`{"entry": {"hidden": true, "kind": "ENTRY_KIND_UNSPECIFIED", "action": null}}`)
	tb.ann.act(note(" \n")).refused(400, "INVALID_FIELD", "action.table.note.text")
	tb.ann.act(note(strings.Repeat("a", 8193))).refused(400, "INVALID_FIELD", "8192")
	assert.Equal(t, 1, check(t, tb.bob.export(), "").Hidden)
}

func TestSessionsDivideTheLog(t *testing.T) {
	tb := newTable(t)
	tb.ann.read("/sessions").has(`{"sessions": []}`)
	assert.Equal(t, []int{1, 2, 3}, tb.ann.list("session=0"))
	tb.ann.act(startSession("Mine")).refused(403, "PERMISSION_DENIED", "only the GM")
	tb.gm.act(startSession("Secret")+`, "visibility": "blind"`).refused(400, "INVALID_FIELD", "in public")
	tb.gm.act(startSession(" The docks ")).
		has(`{"entry": {"sequence": 4, "summary": "Session 1: The docks", "kind": "ENTRY_KIND_SESSION"}}`)
	tb.ann.act(rollDice("d6"))
	tb.gm.with("Accept-Language", "fr").act(startSession("")).has(`{"entry": {"summary": "Séance 2"}}`)
	tb.ann.act(rollDice("d6"))

	first := tb.ann.read("/sessions?pageSize=1").has(`{"sessions": [{"number": 2, "firstSequence": 6, "lastSequence": 7}]}`)
	tb.ann.read("/sessions?pageSize=9999&pageToken=" + first.text("nextPageToken")).
		has(`{"sessions": [{"number": 1, "title": "The docks", "firstSequence": 4, "lastSequence": 5}], "nextPageToken": ""}`)
	assert.Equal(t, []int{1, 2, 3}, tb.ann.list("session=0"))
	assert.Equal(t, []int{5, 4}, tb.ann.list("session=1&newestFirst=true"))
	assert.Equal(t, []int{7}, tb.ann.list("session=2&kinds=dice"))
	tb.ann.call(get, "/entries?session=3", "").refused(404, "NOT_FOUND", "no session 3", "has had 2")
	check(t, tb.bob.export(), "")
}

func TestVerifyNoticesAResealedPlainAction(t *testing.T) {
	tb := newTable(t)
	tb.gm.act(startSession("One"))
	tb.ann.act(rollDice("3d6+2"))
	export := tb.bob.export()
	for _, c := range []struct {
		sequence             int
		pattern, replacement string
	}{
		{4, `"number":1`, `"number":2`},
		{5, `"total":\d+`, `"total":21`},
		{5, `"notation":"3d6\+2"`, `"notation":"3d6"`},
		{5, `"summary":"[^"]*"`, `"summary":"3d6 + 2 = 21"`},
	} {
		f := forge(t, export)
		f.edit(c.sequence, "body", c.pattern, c.replacement)
		f.reseal(c.sequence)
		_, err := tryCheck(t, f.String(), "")
		assert.ErrorContains(t, err, fmt.Sprintf("entry %d was changed", c.sequence), c.pattern)
	}
}
