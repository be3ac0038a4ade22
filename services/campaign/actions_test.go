package campaign_test

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"log/slog"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/encoding/protojson"

	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	magicv1 "github.com/paravent-rpg/paravent/gen/paravent/magic/v1"
	"github.com/paravent-rpg/paravent/internal/remote"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
	"github.com/paravent-rpg/paravent/services/campaign"
)

// tooManyDice draws until it passes the 10,000 dice of one call.
var tooManyDice = `"action": {"shadowrun": {"rollTest": {"test": {"pool": 1, "teamwork": {"helpers": [` +
	strings.Repeat(`{"pool": 200}, `, 50) + `{"pool": 200}]}}}}}`

func sha(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text))) }

func TestTheDiceComeFromTheCommittedSecretAndTheNonce(t *testing.T) {
	tb := newTable(t)
	head := tb.ann.read("")
	commitment := head.text("head.nextCommitment")
	roll := tb.ann.act(rollSix+`, "nonce": "é:1", "expectedCommitment": %q, "withRecords": true`, strings.ToUpper(commitment)).
		has(`{"entry": {"header": {"commitment": %q, "previousHash": %q}, "tableDice": false}}`, commitment, head.text("head.hash"))
	secret := roll.text("entry.secret")
	assert.Regexp(t, `^[0-9a-f]{64}$`, secret)
	assert.Equal(t, commitment, sha(secret))
	assert.Equal(t, roll.text("entry.hash"), sha(roll.text("entry.record.header")))
	assert.Equal(t, roll.text("entry.header.bodyHash"), sha(roll.text("entry.record.salt")+":"+roll.text("entry.record.body")))

	mac := hmac.New(sha256.New, []byte(secret+":é:1"))
	mac.Write([]byte("0"))
	var faces []string
	for _, b := range mac.Sum(nil) {
		if b < 252 && len(faces) < 6 {
			faces = append(faces, fmt.Sprintf(`{"face": %d}`, b%6+1))
		}
	}
	roll.has(`{"entry": {"result": {"shadowrun": {"rollTest": {"report": {"roll": {"dice": [%s]}}}}}}}`, strings.Join(faces, ","))

	next := roll.text("entry.header.nextCommitment")
	assert.NotEqual(t, commitment, next)
	stale := tb.bob.act(rollSix+`, "expectedCommitment": %q`, commitment).refused(409, "STALE_COMMITMENT", next)
	assert.Equal(t, "10", stale.text("code"), "ABORTED")
	tb.bob.read("").has(`{"head": {"sequence": 4, "nextCommitment": %q}}`, next)
}

func TestARefusalBeforeTheDiceLeavesNoTrace(t *testing.T) {
	tb := newTable(t)
	before := tb.gm.head()
	test := func(more string) reply {
		return tb.ann.act(`"action": {"shadowrun": {"rollTest": {"test": {"pool": 2}, %s}}}`, more)
	}
	test(`"dice": {"seed": "lucky"}`).refused(400, "INVALID_FIELD", "action.shadowrun.rollTest.dice.seed")
	test(`"options": {"pack": "sr4a"}`).refused(400, "INVALID_FIELD", "only the campaign sets the rules")
	test(`"houseRules": {}`).refused(400, "INVALID_FIELD", "only the campaign sets the rules")
	test(`"options": {"language": "de"}`).refused(400, "INVALID_FIELD", "rollTest.options.language")
	test(`"dice": {"faces": [6, 6]}, "options": {"language": "fr"}`).refused(400, "FORBIDDEN_BY_CAMPAIGN", "le MJ n’a pas autorisé")
	tb.ann.act(``).refused(400, "INVALID_FIELD", "action")
	tb.ann.act(`"action": {"magic": {}}`).refused(400, "INVALID_FIELD", "action.magic")
	tb.ann.act(`"action": {"shadowrun": {"rollTest": {"test": {"pool": 9999}}}}`).
		refused(400, "INVALID_FIELD", "action.shadowrun.rollTest.test.pool")
	tb.ann.act(`"action": {"shadowrun": {"rollTest": {"test": {"pool": 2, "edgeUse": "before roll", "runner": {"edge": 2}}}}}`).
		refused(400, "FORBIDDEN_BY_RULE", "SR-5")
	assert.Equal(t, before, tb.gm.head())

	tb.gm.allowTableDice()
	test(`"dice": {"faces": [6]}`).refused(400, "MORE_DICE_NEEDED")
	marked := test(`"dice": {"faces": [6, 6]}`).has(`{"entry": {"sequence": 5, "tableDice": true}}`)
	assert.Contains(t, marked.text("entry.summary"), "(table dice)")
}

func TestARefusalAfterTheDiceUsesUpTheSecret(t *testing.T) {
	tb := newTable(t)
	commitment := tb.ann.read("").text("head.nextCommitment")
	for range 2 {
		refusal := tb.ann.act(tooManyDice+`, "requestId": "r"`).refused(400, "TOO_COSTLY", "10000 dice")
		assert.Equal(t, "4", refusal.text("details[0].metadata.sequence"))
	}
	logged := tb.bob.with("Accept-Language", "fr").read("/entries/4").has(`{"entry": {"result": null, "refusal": {"reason": "TOO_COSTLY"},
		"summary": "Ann\u00a0: refus après le jet\u00a0: un appel lance au plus 10000 dés"}}`)
	assert.Equal(t, commitment, sha(logged.text("entry.secret")))

	tb.ann.act(tooManyDice + `, "visibility": "blind"`).has(`{"entry": {"sequence": 5, "hidden": true, "refusal": null}}`)
	assert.Empty(t, check(t, tb.gm.export(), "").Differences)
}

func TestAnEntryThatTheDiceMakeTooLargeIsLoggedAsRefused(t *testing.T) {
	tb := newTableWithin(t, campaign.Limits{EntryBytes: 5000})
	id := tb.ann.sheet(kestrel)
	tb.ann.act(`"action": {"shadowrun": {"rollTest": {"test": {"pool": 150, "edgeUse": "before roll"}}}}, "sheets": [{"sheetId": %q}]`, id).
		refused(400, "TOO_COSTLY", "5000 bytes", "entry 5")
	tb.ann.read("/sheets/" + id).has(`{"sheet": {"version": 1}}`)
	tb.ann.read("/entries/5").has(`{"entry": {"result": null, "sheets": [{"version": 1, "changed": false}]}}`)
}

// A caller who could drop an action by leaving could drop those whose dice take longest.
func TestAnActionIsLoggedEvenIfItsCallerLeavesDuringTheRuling(t *testing.T) {
	tb := newTable(t)
	ctx, leave := context.WithCancel(tb.ann.client.Context(t))
	defer leave()
	magic := ruleServices(t)[0]
	magic.Impl = interruptedMagic{MagicServiceServer: magic.Impl.(magicv1.MagicServiceServer), during: leave}
	host, err := rpc.NewHost(logger(t), open(t, tb.database, []rpc.Service{magic}).Service)
	require.NoError(t, err)
	request := &campaignv1.CreateEntryRequest{}
	require.NoError(t, protojson.Unmarshal([]byte(`{"campaignId": "`+tb.ann.campaign+`",
		"action": {"magic": {"rollResistance": {"resistance": {"spellLevel": 5, "target": {"level": 3}}}}}}`), request))

	_, _ = campaignv1.NewCampaignServiceClient(host).CreateEntry(ctx, request)
	require.Error(t, ctx.Err())
	// Entry 4 retired the secret, since this is another opening of the file.
	tb.bob.read("/entries/5").has(`{"entry": {"actor": {"name": "Ann"}, "refusal": null}}`)
}

type interruptedMagic struct {
	magicv1.MagicServiceServer

	during func()
}

func (m interruptedMagic) RollResistance(ctx context.Context, req *magicv1.RollResistanceRequest) (*magicv1.RollResistanceResponse, error) {
	defer m.during()
	return m.MagicServiceServer.RollResistance(ctx, req)
}

func TestARequestIDBelongsToItsMember(t *testing.T) {
	tb := newTable(t)
	first := tb.ann.act(rollSix + `, "requestId": "r"`).has(`{"entry": {"sequence": 4}}`)
	tb.bob.act(rollSix + `, "requestId": "r"`).has(`{"entry": {"sequence": 5}}`)
	again := tb.ann.act(rollSix+`, "request_id": "r", "visibility": "public", "expectedCommitment": %q`,
		first.text("entry.header.commitment"))
	assert.Equal(t, first.JSON, again.JSON)
	for _, other := range []string{
		strings.Replace(rollSix, "6", "7", 1), rollSix + `, "visibility": "private"`, rollSix + `, "label": "x"`,
		rollSix + `, "nonce": "x"`,
	} {
		tb.ann.act(other+`, "requestId": "r"`).refused(409, "REQUEST_ID_REUSED", "entry 4")
	}
	tb.ann.call(post, "/sheets", `{`+kestrel+`, "requestId": "r"}`).refused(409, "REQUEST_ID_REUSED")
	tb.ann.act(rollSix).has(`{"entry": {"sequence": 6}}`)
	tb.ann.act(rollSix).has(`{"entry": {"sequence": 7}}`)
}

func TestRacingReplicasNeitherLoseNorDoubleAnEntry(t *testing.T) {
	const requests = 20
	tb := newTable(t)
	other := tb.ann.on(gatewaytest.Start(t, open(t, tb.database, ruleServices(t)).Service))
	sheet := tb.ann.sheet(`"name": "Job", "state": {"astrogation": {"ship": {"systemStrain": 25}}}`)
	var callers sync.WaitGroup
	var sequences [requests][2]string
	for i := range requests {
		for replica, m := range []member{tb.ann, other} {
			callers.Go(func() {
				sequences[i][replica] = m.act(`"requestId": "%d", "sheets": [{"sheetId": %q}],
					"action": {"astrogation": {"maintainShip": {"maintenance": {"systemStrainRecovered": 1}}}}`, i, sheet).
					text("entry.sequence")
			})
		}
	}
	callers.Wait()
	for _, pair := range sequences {
		assert.Regexp(t, `^\d+$`, pair[0])
		assert.Equal(t, pair[0], pair[1])
	}
	other.read("/sheets/" + sheet).has(`{"sheet": {"version": 21, "state": {"astrogation": {"ship": {"systemStrain": 5}}}}}`)
	assert.EqualValues(t, 4+requests, check(t, tb.ann.export(), "").Entries)
}

// The retry reads the sheet that the first try has just drained, and the game refuses it.
func TestARetryThatIsOvertakenByItsFirstTryGetsThatEntry(t *testing.T) {
	tb := newTable(t)
	action := `"requestId": "r", "action": {"magic": {"spendPower": {"spending": {"powerPoints": 1}}}}, "sheets": [{"sheetId": "` +
		tb.ann.sheet(`"name": "Mage", "state": {"magic": {"caster": {"level": 1, "powerPoints": 1}}}`) + `"}]`
	overtaken := ruleServices(t)[0]
	overtaken.Impl = refusingMagic{before: func() { tb.ann.act(action).has(`{"entry": {"sequence": 5}}`) }}
	retry := tb.ann.on(gatewaytest.Start(t, open(t, tb.database, []rpc.Service{overtaken}).Service))
	retry.act(action).has(`{"entry": {"sequence": 5}}`)
}

type refusingMagic struct {
	magicv1.UnimplementedMagicServiceServer

	before func()
}

func (m refusingMagic) SpendPower(context.Context, *magicv1.SpendPowerRequest) (*magicv1.SpendPowerResponse, error) {
	m.before()
	return nil, fault.Forbidden("MAG-7", "field.not_allowed")
}

func TestOnlyTheCampaignSetsTheRules(t *testing.T) {
	tb := newTable(t)
	tb.gm.allowTableDice()
	// Half of the dice are ones: a glitch in sr4a, and none in house.
	glitch := func(want bool) reply {
		return tb.ann.act(`"action": {"shadowrun": {"rollTest": {"test": {"pool": 4}, "dice": {"faces": [1, 1, 4, 5]}}}}`).
			has(`{"entry": {"result": {"shadowrun": {"rollTest": {"glitch": %t}}}}}`, want)
	}
	glitch(false)
	set := tb.gm.must(post, "/rules:set", `{"game": "shadowrun", "pack": "SR4A"}`).has(`{"campaign": {"rules": [{"pack": "sr4a"}]}}`)
	assert.Equal(t, set.text("campaign.rules[0].digest"), glitch(true).text("entry.packDigest"))
	tb.ann.read("/entries/6").has(`{"entry": {"summary": "GM chose the pack \"sr4a\" for Shadowrun"}}`)

	tb.gm.call(post, "/rules:set", `{"game": "shadowrun", "pack": "sr5"}`).refused(400, "INVALID_FIELD", `"pack"`, "sr4a")
	tb.gm.call(post, "/rules:set", `{"game": "shadowrun", "houseRules": {"magic": {}}}`).refused(400, "INVALID_FIELD", "houseRules.magic")
	tb.gm.call(post, "/rules:set", `{"game": "mounted", "houseRules": {"mounted": {"mounts": [{"id": "yak", "removed": true}]}}}`).
		refused(400, "INVALID_FIELD", "houseRules.mounted.mounts[0].id")
	tb.gm.must(post, "/rules:set", `{"game": "shadowrun"}`).has(`{"campaign": {"tableDiceAllowed": true, "rules": [{"pack": "house"}]}}`)
	glitch(false)
}

func TestEachReaderHasTheirOwnLanguage(t *testing.T) {
	tb := newTable(t)
	games := member{t: t, client: gatewaytest.Start(t, ruleServices(t)...)}
	for written, read := range map[string]string{"en": "fr", "fr": "en"} {
		entry := tb.ann.with("Accept-Language", written).act(`"label": "<b>Lock</b>", "character": "Kestrel",
			"action": {"shadowrun": {"rollTest": {"test": {"pool": 6, "modifiers": [{"label": "{rain}", "value": -1}]}}}}`)
		direct := games.with("Accept-Language", read).must(post, "/v1/shadowrun/tests:roll",
			`{"test": {"pool": 6, "modifiers": [{"label": "{rain}", "value": -1}]}, "dice": {"seed": "%s:"}}`, entry.text("entry.secret"))
		reworded := tb.bob.with("Accept-Language", read).read("/entries/" + entry.text("entry.sequence"))
		assert.Equal(t, direct.text("report"), reworded.text("entry.result.shadowrun.rollTest.report"))
		assert.NotEqual(t, entry.text("entry.summary"), reworded.text("entry.summary"))
		assert.Regexp(t, `^Kestrel \(<b>Lock</b>\).?: `, reworded.text("entry.summary"))
	}
	tb.ann.act(`"action": {"shadowrun": {"rollTest": {"test": {"pool": 6}, "options": {"language": "fr", "brief": true}}}}`).
		has(`{"entry": {"language": "fr", "result": {"shadowrun": {"rollTest": {"report": {"steps": []}}}}}}`)
	assert.NotEqual(t, "[]", tb.ann.read("/entries/6").text("entry.result.shadowrun.rollTest.report.steps"))
}

func TestWithARuleServiceDownNothingIsWrittenAndTheLogStillReads(t *testing.T) {
	tb := newTable(t)
	roll := tb.ann.act(rollSix + `, "requestId": "r"`)
	standIns, closeAll, err := remote.Config{Backends: map[string]string{"shadowrun": closedPort(t)}}.
		Forward(slog.New(slog.DiscardHandler), "paravent.shadowrun.v1.ShadowrunService")
	require.NoError(t, err)
	defer closeAll()
	ann := tb.ann.on(gatewaytest.Start(t, open(t, tb.database, append(ruleServices(t)[:3:3], standIns...)).Service))

	before := ann.head()
	ann.act(rollSix).refused(503, "SERVICE_UNAVAILABLE", "the shadowrun service")
	assert.Equal(t, before, ann.head())
	assert.Equal(t, roll.JSON, ann.act(rollSix+`, "requestId": "r"`).JSON)
	ann.with("Accept-Language", "fr").read("/entries/4").has(`{"entry": {"language": "en"}}`)
	ann.act(`"action": {"astrogation": {"rollPool": {"check": {"notation": "yg"}}}}`).has(`{"entry": {"sequence": 6}}`)
}

func TestTheLogComesInPages(t *testing.T) {
	tb := newTable(t)
	for range 4 {
		tb.ann.act(rollSix)
	}
	var sequences []string
	for token, pages := "", 0; token != "" || pages == 0; pages++ {
		page := tb.bob.read("/entries?pageSize=3&pageToken=" + token)
		for i := range page.JSON.(map[string]any)["entries"].([]any) {
			sequences = append(sequences, page.text("entries["+strconv.Itoa(i)+"].sequence"))
		}
		token = page.text("nextPageToken")
	}
	assert.Equal(t, strings.Fields("1 2 3 4 5 6 7"), sequences)
	tb.bob.read("/entries?afterSequence=2000000000").has(`{"entries": [], "nextPageToken": ""}`)
	tb.bob.call(get, "/entries?pageToken=-1", "").refused(400, "INVALID_FIELD", "pageToken")
	tb.bob.call(get, "/entries/8", "").refused(404, "NOT_FOUND", "the log ends at 7")
}
