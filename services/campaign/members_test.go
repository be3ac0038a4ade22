package campaign_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
	"github.com/paravent-rpg/paravent/internal/testkit/conformance"
	"github.com/paravent-rpg/paravent/services/campaign"
)

func methods(t *testing.T) []*rpcinfo.Method {
	all, err := rpcinfo.Methods("paravent.campaign.v1.CampaignService")
	require.NoError(t, err)
	return all
}

func TestContractAndTexts(t *testing.T) {
	conformance.CheckBounds(t, methods(t))
	conformance.CheckTexts(t, open(t, newDatabase(t), nil).Texts, ".")
}

func TestNoRouteOpensWithoutThatCampaignsToken(t *testing.T) {
	tb := newTable(t)
	sheet, outsider := tb.ann.sheet(kestrel), newTableOn(t, tb.server).gm
	before := tb.gm.head()
	bodies := map[string]string{
		"SetRules": `{"game": "shadowrun"}`, "CreateMember": `{"name": "Eve"}`, "CreateSheet": "{" + kestrel + "}",
		"UpdateSheet": `{"version": 1}`, "CreateEntry": "{" + rollSix + "}", "UpdateMember": `{"name": "Eve"}`,
		"BatchCreateEntries": `{"entries": [{` + rollSix + `}]}`, "PreviewEntry": "{" + rollSix + "}",
		"CreateRollRequest": "{" + rollSix + "}",
	}
	gmOnly := regexp.MustCompile(`^((Update|Delete)Campaign|SetRules|(Create|Update|Delete)Member|ReplaceToken|` +
		`(Reveal|Undo)Entry|(Create|Withdraw)RollRequest)$`)
	takesNoToken := regexp.MustCompile(`^(CreateCampaign|ListCampaigns|WatchCampaigns|ReplaceGmToken)$`)
	fill := strings.NewReplacer("{campaign_id}", tb.gm.campaign, "{member_id}", tb.bob.id, "{sheet_id}", sheet, "{sequence}", "4")
	for _, method := range methods(t) {
		name, path := string(method.Descriptor.Name()), fill.Replace(method.Route)
		if takesNoToken.MatchString(name) {
			continue
		}
		if name == "DeleteSheet" {
			path += "?version=1"
		}
		try := func(m member) reply { return m.call(method.Verb, path, "%s", bodies[name]) }
		try(member{t: t, client: tb.server}).refused(401, "UNAUTHENTICATED", "Authorization: Bearer")
		try(tb.gm.as("", tb.gm.token+"0")).refused(401, "UNAUTHENTICATED", "opens no campaign")
		if name != "GetMembership" {
			try(outsider).refused(403, "PERMISSION_DENIED", "another campaign")
		}
		if gmOnly.MatchString(name) {
			try(tb.ann).refused(403, "PERMISSION_DENIED", "only the GM")
		}
	}
	assert.Equal(t, before, tb.gm.head())
}

func TestTokensAreReplacedAndKeptOnlyAsHashes(t *testing.T) {
	tb := newTable(t)
	tb.ann.with("Authorization", " bearer  "+tb.ann.token).read("/v1/membership").
		has(`{"campaignId": %q, "member": {"name": "Ann", "role": "ROLE_PLAYER"}}`, tb.gm.campaign)

	ann := tb.ann.as(tb.ann.id, tb.ann.must(post, "/members/"+tb.ann.id+":replaceToken", "").text("token"))
	tb.ann.call(get, "", "").refused(401, "UNAUTHENTICATED")
	ann.read("/members").has(`{"members": [{"name": "GM", "role": "ROLE_GM"}, {"name": "Ann"}, {"name": "Bob"}]}`)

	first := tb.gm.must(post, "/members", `{"name": "Cy", "requestId": "invite"}`)
	again := tb.gm.must(post, "/members", `{"name": " Cy ", "requestId": "invite"}`).has(`{"member": {"id": %q}}`, first.text("member.id"))
	tb.gm.as("", first.text("token")).call(get, "", "").refused(401, "UNAUTHENTICATED")
	tb.gm.as("", again.text("token")).read("")
	tb.gm.call(post, "/members", `{"name": "Di", "requestId": "invite"}`).refused(409, "REQUEST_ID_REUSED")
	tb.gm.call(post, "/members", `{"name": "  "}`).refused(400, "INVALID_FIELD", "name")

	tb.gm.must(del, "/members/"+tb.bob.id, "")
	tb.bob.call(get, "", "").refused(401, "UNAUTHENTICATED")
	tb.gm.call(del, "/members/"+tb.bob.id, "").refused(404, "NOT_FOUND")
	tb.gm.call(del, "/members/"+tb.gm.id, "").refused(400, "FORBIDDEN_BY_CAMPAIGN")
	ann.read("/entries?afterSequence=3").has(`{"entries": [
		{"summary": "Ann replaced the token of Ann"}, {"summary": "GM added Cy to the table"},
		{"summary": "GM replaced the token of Cy"}, {"summary": "GM removed Bob from the table"}]}`)

	files, err := filepath.Glob(tb.database + "*")
	require.NoError(t, err)
	var stored []byte
	for _, file := range files {
		data, err := os.ReadFile(file)
		require.NoError(t, err)
		stored = append(stored, data...)
	}
	assert.Contains(t, string(stored), sha(ann.token))
	for _, token := range []string{tb.gm.token, ann.token, tb.bob.token} {
		assert.NotContains(t, string(stored), token[4:])
	}
}

func operate(t *testing.T, args ...string) (string, error) {
	var out strings.Builder
	err := cli.Run(t.Context(), "campaign", "", &campaign.Commands{}, append([]string{"campaigns"}, args...), &out, t.Output())
	return strings.TrimSpace(out.String()), err
}

func TestAnOperatorReplacesTheGMsTokenInPlainSight(t *testing.T) {
	tb := newTable(t)
	list, err := operate(t, "list", "--database", tb.database)
	require.NoError(t, err)
	assert.Regexp(t, `^`+tb.gm.campaign+` \d{4}-\d\d-\d\d "Seattle"$`, list)

	token, err := operate(t, "replace-gm-token", "--database", tb.database, tb.gm.campaign)
	require.NoError(t, err)
	tb.gm.call(get, "", "").refused(401, "UNAUTHENTICATED")
	tb.gm.as("", token).read("/v1/membership").has(`{"member": {"id": %q}}`, tb.gm.id)
	tb.ann.read("/entries/4").has(`{"entry": {"author": "AUTHOR_OPERATOR", "summary": "The server's operator replaced the token of GM"}}`)

	_, err = operate(t, "replace-gm-token", "--database", tb.database, "nonesuch")
	require.ErrorContains(t, err, `no campaign has the id "nonesuch"`)
	_, err = operate(t, "list", "--database", tb.database+".typo")
	require.ErrorIs(t, err, os.ErrNotExist)
}

func TestTheGMActsInAMembersName(t *testing.T) {
	tb := newTable(t)
	tb.gm.act(rollSix+`, "asMemberId": %q, "requestId": "r", "visibility": "private"`, tb.ann.id).
		has(`{"entry": {"sequence": 4, "actor": {"name": "Ann"}, "author": "AUTHOR_GM"}}`)
	tb.ann.act(rollSix + `, "requestId": "r", "visibility": "private"`).has(`{"entry": {"sequence": 4, "hidden": false}}`)
	tb.gm.read("/entries/4?asMemberId=" + tb.bob.id).has(`{"entry": {"hidden": true}}`)
	tb.gm.act(rollSix+`, "asMemberId": %q, "visibility": "blind"`, tb.ann.id).has(`{"entry": {"hidden": true}}`)
	tb.gm.act(rollSix+`, "asMemberId": %q, "sheets": [{"sheetId": %q}]`, tb.bob.id, tb.ann.sheet(kestrel)).refused(404, "NOT_FOUND")
	tb.gm.act(rollSix+`, "asMemberId": "nobody"`).refused(404, "NOT_FOUND", "asMemberId")
	tb.bob.act(rollSix+`, "asMemberId": %q, "requestId": "r", "visibility": "private"`, tb.ann.id).refused(403, "PERMISSION_DENIED")
}

func TestDeletingACampaignLeavesTheOthers(t *testing.T) {
	tb := newTable(t)
	other := newTableOn(t, tb.server)
	tb.gm.must(del, "", "")
	tb.gm.call(get, "", "").refused(401, "UNAUTHENTICATED")
	tb.ann.act(rollSix).refused(401, "UNAUTHENTICATED")
	other.ann.act(rollSix).has(`{"entry": {"sequence": 4}}`)
}

func TestMembersAndSheetsStopAtTheirLimits(t *testing.T) {
	tb := newTable(t)
	for i := range 64 - 3 {
		tb.add(fmt.Sprint("Player ", i))
	}
	tb.gm.call(post, "/members", `{"name": "One more"}`).refused(400, "CAMPAIGN_FULL", "64 members")
	for range 200 {
		tb.ann.sheet(kestrel)
	}
	tb.ann.call(post, "/sheets", "{"+kestrel+"}").refused(400, "CAMPAIGN_FULL", "200 sheets")
	tb.bob.sheet(kestrel)
	page := tb.gm.read("/sheets")
	tb.gm.read("/sheets?pageToken="+page.text("nextPageToken")).has(`{"sheets": [{"ownerId": %q}], "nextPageToken": ""}`, tb.bob.id)

	combatant := fmt.Sprintf(`{"runner": {"sustainedSpells": [%q, %[1]q]}}`, strings.Repeat("x", 250))
	crowd := strings.Repeat(combatant+",", 199) + combatant
	tb.bob.call(post, "/sheets", `{"name": "Riot", "state": {"shadowrun": {"combat": {"combatants": [%s]}}}}`, crowd).
		refused(400, "INVALID_FIELD", "65536 bytes")
}

func TestAFullLogStillLetsTheGMShutSomeoneOut(t *testing.T) {
	for name, limits := range map[string]campaign.Limits{"entries": {Entries: 4}, "bytes": {LogBytes: 3500}} {
		t.Run(name, func(t *testing.T) {
			tb := newTableWithin(t, limits)
			tb.ann.act(rollSix + `, "requestId": "last"`).has(`{"entry": {"sequence": 4}}`)
			tb.ann.act(rollSix).refused(400, "CAMPAIGN_FULL", "export it")
			tb.ann.act(rollSix + `, "requestId": "last"`).has(`{"entry": {"sequence": 4}}`)
			tb.ann.call(post, "/members/"+tb.ann.id+":replaceToken", "").refused(400, "CAMPAIGN_FULL")
			tb.gm.must(del, "/members/"+tb.ann.id, "")
		})
	}
}
