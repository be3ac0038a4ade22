package campaign_test

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

// list returns the numbers of the entries on all the pages of a query.
func (m member) list(query string) (sequences []int) {
	m.t.Helper()
	for token := ""; ; {
		page := m.read("/entries?brief=true&" + query + "&pageToken=" + token)
		for _, entry := range scenario.Pick(page.JSON, "entries").([]any) {
			sequence, err := strconv.Atoi(fmt.Sprint(scenario.Pick(entry, "sequence")))
			require.NoError(m.t, err)
			sequences = append(sequences, sequence)
		}
		token = page.text("nextPageToken")
		if token == "" {
			return sequences
		}
	}
}

func (m member) search(words string) []int { return m.list("query=" + url.QueryEscape(words)) }

func TestFiltersAgreeWithAModel(t *testing.T) { testFilters(t, newTable(t)) }

// The log passes two blocks of the index, so that answers come from bitmaps and from its open end.
func testFilters(t *testing.T, tb *table) {
	type logged struct {
		sequence                  int
		actor, kind, sheet, topic string
		readers                   []string // nil for everyone
	}
	random := rand.New(rand.NewPCG(18, 1))
	members := []member{tb.gm, tb.ann, tb.bob}
	sheets := []string{"", tb.gm.sheet(kestrel + `, "shared": true`), tb.gm.sheet(kestrel + `, "shared": true`)}
	topics := []string{"quince", "kumquat", "zucchini"}
	var log []*logged
	for sequence := 6; sequence <= 600; sequence++ {
		if hidden := slices.IndexFunc(log, func(e *logged) bool { return e.readers != nil }); sequence%90 == 0 {
			tb.gm.must(post, fmt.Sprintf("/entries/%d:reveal", log[hidden].sequence), "")
			log[hidden].readers = nil
			log = append(log, &logged{sequence: sequence, actor: tb.gm.id, kind: "campaign"})
			continue
		}
		actor, visibility := members[random.IntN(3)], []string{"public", "public", "private", "blind"}[random.IntN(4)]
		e := &logged{sequence: sequence, actor: actor.id, sheet: sheets[random.IntN(3)], topic: topics[random.IntN(3)]}
		e.kind = []string{"dice", "note"}[random.IntN(2)]
		e.readers = map[string][]string{"private": {tb.gm.id, actor.id}, "blind": {tb.gm.id}}[visibility]
		fields := map[string]string{"dice": rollDice("d6"), "note": note("Hm")}[e.kind] + `, "visibility": %q, "label": %q`
		if e.sheet != "" {
			fields += `, "sheets": [{"sheetId": "` + e.sheet + `"}]`
		}
		actor.act(fields, visibility, e.topic).has(`{"entry": {"sequence": %d}}`, sequence)
		log = append(log, e)
	}
	for range 60 {
		reader, after, before := members[random.IntN(3)], 5+random.IntN(300), 300+random.IntN(400)
		asked := logged{
			actor: []string{"", tb.gm.id, tb.ann.id}[random.IntN(3)], kind: []string{"", "dice", "note"}[random.IntN(3)],
			sheet: sheets[random.IntN(3)], topic: []string{"", "", "quince", "kumquat"}[random.IntN(4)],
		}
		filtered := asked.actor+asked.kind+asked.sheet+asked.topic != ""
		fits := func(asked, got string) bool { return asked == "" || asked == got }
		var want []int
		for _, e := range log {
			readable := e.readers == nil || slices.Contains(e.readers, reader.id)
			matches := fits(asked.actor, e.actor) && fits(asked.kind, e.kind) && fits(asked.sheet, e.sheet) && fits(asked.topic, e.topic)
			if after < e.sequence && e.sequence < before && (!filtered || readable && matches) {
				want = append(want, e.sequence)
			}
		}
		newestFirst := random.IntN(2) == 0
		if newestFirst {
			slices.Reverse(want)
		}
		query := fmt.Sprintf("afterSequence=%d&beforeSequence=%d&newestFirst=%t&pageSize=%d&memberId=%s&sheetId=%s&query=%s",
			after, before, newestFirst, 10+random.IntN(300), asked.actor, asked.sheet, asked.topic)
		if asked.kind != "" {
			query += "&kinds=session&kinds=" + asked.kind
		}
		require.Equal(t, want, reader.list(query), query)
	}
}

func TestASearchIgnoresCaseAccentsAndLanguage(t *testing.T) {
	tb := newTable(t)
	tb.ann.act(note("L’ÉVÊQUE a le cœur à Saint-Denis, 100% sûr"))
	tb.ann.act(rollSix)
	for _, words := range []string{
		"eveque", "Évêque", "e\u0301ve\u0302que", "l'eveque", "COEUR denis", "saint denis", "denis  ann", "100%", "évê",
	} {
		assert.Equal(t, []int{4}, tb.bob.search(words), words)
	}
	assert.Empty(t, tb.bob.search("eveque bob"))
	assert.Equal(t, []int{2, 3}, tb.bob.search("ajouté"))
	assert.Equal(t, []int{5}, tb.bob.search("ann succes"))
	assert.Equal(t, []int{5}, tb.bob.with("Accept-Language", "fr").search("ann hit"))
	tb.bob.call(get, "/entries?query=%25_", "").refused(400, "INVALID_FIELD", "no word")
}

func TestASearchAnswersTheSameWhateverIsHidden(t *testing.T) {
	tb := newTable(t)
	for range 30 {
		tb.gm.act(note("The butler did it") + `, "visibility": "blind"`)
		tb.ann.act(note("Who did it?"))
	}
	assert.Len(t, tb.gm.search("butler"), 30)
	for _, query := range []string{"query=butler", "query=hidden", "kinds=note&memberId=" + tb.gm.id} {
		assert.Equal(t, tb.ann.read("/entries?pageSize=1&query=gardener").Text, tb.ann.read("/entries?pageSize=1&"+query).Text, query)
	}
	assert.Empty(t, tb.gm.list("query=butler&asMemberId="+tb.ann.id))
	tb.gm.must(post, "/entries/6:reveal", "")
	assert.Equal(t, []int{6}, tb.ann.search("butler"))
}

func TestEntriesOfFormat1AreFound(t *testing.T) {
	database := newDatabase(t)
	require.NoError(t, os.WriteFile(database, []byte(readFile(t, format1+"campaigns.db")), 0o600))
	gm := member{t: t, client: gatewaytest.Start(t, open(t, database, ruleServices(t)).Service)}.
		as("", strings.TrimSpace(readFile(t, format1+"gm-token.txt")))
	gm.campaign = gm.read("/v1/membership").text("campaignId")
	sheet := gm.read("/sheets")
	ann := sheet.text("sheets[0].ownerId")
	for range 2 {
		assert.Equal(t, []int{6}, gm.search("eviter"))
		assert.Equal(t, []int{3, 4, 5}, gm.list("beforeSequence=6&sheetId="+sheet.text("sheets[0].id")))
		assert.Equal(t, []int{4, 5, 6, 7}, gm.list("afterSequence=3&beforeSequence=9&kinds=action&asMemberId="+ann))
		for range 125 { // In the second round, the first block holds both formats. It then fills up.
			gm.act(note("Later"))
		}
	}
	assert.Equal(t, []int{1}, gm.list("kinds=campaign&beforeSequence=2"))
	assert.Len(t, gm.list("kinds=note"), 250)
}

func TestAPageSizePastTheLimitIsClamped(t *testing.T) {
	tb := newTable(t)
	for range 200 {
		tb.gm.act(note("More"))
	}
	tb.ann.read("/entries?pageSize=2147483647&brief=true").has(`{"nextPageToken": "200"}`)
	tb.ann.read("/sheets?pageSize=201")
	tb.ann.call(get, "/entries?pageSize=-1", "").refused(400, "INVALID_FIELD", "pageSize")
	tb.ann.call(get, "/entries?brief=true&withRecords=true", "").refused(400, "INVALID_FIELD", "withRecords")
}
