package campaign_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

func TestOnRESTTheFieldsThatArePresentAreTheEdit(t *testing.T) {
	tb := newTable(t)
	path := "/sheets/" + tb.ann.sheet(kestrel)
	version := 0
	edit := func(more, runner, want string) reply {
		t.Helper()
		version++
		const body = `{"version": %d, %s "state": {"magic": null, "shadowrun": {"runner": {%s}}}}`
		return tb.ann.must(patch, path, body, version, more, runner).has(`{"sheet": {"state": {"shadowrun": {"runner": {%s}}}}}`, want)
	}
	edit(``, `"edgePoints": 0, "sustainedSpells": ["a", "b"]`, `"edge": 3, "edgePoints": 0, "body": 4`)
	edit(`"name": "Hawk",`, `"Edge_Points": "2", "sustainedSpells": ["c"]`, `"edgePoints": 2, "body": 4, "sustainedSpells": ["c"]`).
		has(`{"sheet": {"name": "Hawk"}}`)
	edit(``, ``, `"edge": 3, "body": 4`)
	edit(`"updateMask": "",`, `"willpower": null, "sustainedSpells": []`, `"willpower": 0, "body": 4, "sustainedSpells": []`)
	edit(`"name": "Owl", "updateMask": "state.shadowrun.runner.body, state.shadowrun.runner.edge_points",`,
		`"edge": 1, "body": 5`, `"edge": 3, "edgePoints": 0, "body": 5`).has(`{"sheet": {"name": "Hawk"}}`)
	edit(`"updateMask": "*",`, `"edge": 1`, `"edge": 1, "body": 0`)

	tb.ann.call(patch, path, `{"version": 7, "updateMask": "state.shadowrun.runner.egde"}`).
		refused(400, "INVALID_FIELD", "updateMask", "edge")
	tb.ann.call(patch, path, `{"version": 7, "state": {"shadowrun": {"runner": {"body": -1}}}}`).
		refused(400, "INVALID_FIELD", "state.shadowrun.runner.body")

	// A part of a state may leave out what a whole one requires.
	caster := tb.ann.sheet(`"name": "Mage", "state": {"magic": {"caster": {"level": 5, "powerPoints": 10}}}`)
	tb.ann.must(patch, "/sheets/"+caster, `{"version": 1, "state": {"magic": {"caster": {"powerPoints": 4}}}}`).
		has(`{"sheet": {"state": {"magic": {"caster": {"level": 5, "powerPoints": 4}}}}}`)
}

func TestOverGRPCAStateWithNoMaskReplacesTheOldOne(t *testing.T) {
	tb := newTable(t)
	request := &campaignv1.UpdateSheetRequest{CampaignId: tb.ann.campaign, SheetId: tb.ann.sheet(kestrel), Version: 1}
	request.State = runnerState(&shadowrunv1.Runner{Edge: 5})
	updated, err := campaignv1.NewCampaignServiceClient(tb.server.Conn).UpdateSheet(tb.ann.client.Context(t), request)
	require.NoError(t, err)
	assert.True(t, proto.Equal(request.GetState(), updated.GetSheet().GetState()), updated)
}

func runnerState(runner *shadowrunv1.Runner) *campaignv1.SheetState {
	sheet := &campaignv1.ShadowrunSheet{Kind: &campaignv1.ShadowrunSheet_Runner{Runner: runner}}
	return &campaignv1.SheetState{Game: &campaignv1.SheetState_Shadowrun{Shadowrun: sheet}}
}

// overwrite stores a row's message as an earlier release may have, with no check.
func (tb *table) overwrite(t *testing.T, table, id string, message proto.Message) {
	data, err := proto.Marshal(message)
	require.NoError(t, err)
	_, err = connect(t, tb.database).ExecContext(t.Context(), `UPDATE `+table+` SET data = $1 WHERE id = $2`, data, id)
	require.NoError(t, err)
}

func TestASheetIsCheckedByItsGameWhenItIsWritten(t *testing.T) {
	tb := newTable(t)
	id := tb.ann.sheet(kestrel)
	before := tb.gm.head()
	tb.ann.call(post, "/sheets", `{"name": "X", "state": {"shadowrun": {"runner": {"edge": 2, "edgePoints": 5}}}}`).
		refused(400, "INVALID_FIELD", "state.shadowrun.runner.edgePoints")
	tb.ann.call(patch, "/sheets/"+id, `{"version": 1, "state": {"shadowrun": {"runner": {"edge": 2}}}}`).
		refused(400, "INVALID_FIELD", "state.shadowrun.runner.edgePoints")
	assert.Equal(t, before, tb.gm.head())

	impossible := runnerState(&shadowrunv1.Runner{Edge: 2, EdgePoints: 5})
	tb.overwrite(t, "sheets", id, &campaignv1.Sheet{Id: id, Name: "Old", OwnerId: tb.ann.id, Version: 1, State: impossible})
	tb.ann.read("/sheets/" + id).has(`{"sheet": {"state": {"shadowrun": {"runner": {"edgePoints": 5}}}}}`)
	tb.ann.must(patch, "/sheets/"+id, `{"version": 1, "name": "Renamed"}`)
	tb.ann.must(patch, "/sheets/"+id, `{"version": 2, "state": {"shadowrun": {"runner": {"edgePoints": 2}}}}`)
}

func TestNoTwoMembersShareAName(t *testing.T) {
	tb := newTable(t)
	tb.add("Zoé Lune")
	for _, twin := range []string{"ann", " ANN ", "A n n", "Ann\u200b", "gm", "zoe-lune", "Zoe\u0301  Lune"} {
		tb.gm.call(post, "/members", `{"name": %q}`, twin).refused(400, "INVALID_FIELD", "already named")
		tb.bob.call(patch, "/members/"+tb.bob.id, `{"name": %q}`, twin).refused(400, "INVALID_FIELD", "already named")
	}
	tb.bob.must(patch, "/members/"+tb.bob.id, `{"name": "BOB"}`)

	tb.overwrite(t, "members", tb.bob.id, &campaignv1.Member{Id: tb.bob.id, Name: "Ann", Role: campaignv1.Role_ROLE_PLAYER})
	tb.bob.act(rollSix).has(`{"entry": {"sequence": 6}}`)
	tb.gm.must(patch, "/members/"+tb.bob.id, `{"name": "Annie"}`).has(`{"member": {"name": "Annie"}}`)
	tb.bob.read("/v1/membership").has(`{"member": {"name": "Annie"}}`)
	tb.ann.read("/entries/7").has(`{"entry": {"summary": "GM renamed Ann to Annie"}}`)
}

func TestAGamesRefusalNamesTheFieldOfTheCampaignsRequest(t *testing.T) {
	tb := newTable(t)
	for _, language := range []string{"en", "fr"} {
		ann := tb.ann.with("Accept-Language", language)
		sheet := ann.call(post, "/sheets", `{"name": "Kit", "state": {"shadowrun": {"runner": {"edge": 1, "edgePoints": 4}}}}`)
		assert.Regexp(t, `^state\.shadowrun\.runner\.edgePoints`, sheet.text("message"))
		attack := ann.play("rollOpposedTest", `{"test": {"pool": 3}}`)
		assert.Regexp(t, `^action\.shadowrun\.rollOpposedTest\.test\.opposingPools`, attack.text("message"))
	}
}
