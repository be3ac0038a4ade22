package examples_test

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/e2e/process"
	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	commonv1 "github.com/paravent-rpg/paravent/gen/paravent/common/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

// firefight plays through the bot, and checks the campaign behind its back with the GM's token.
//
// The dice are the server's own, so each outcome is worked out from the logged faces and the figures in the .chum files.
// Those figures let no roll kill anyone, or knock out a runner or the Sergeant.
type firefight struct {
	*chat

	gm         scenario.Client
	campaigns  campaignv1.CampaignServiceClient
	campaignID string
	boxes      map[string]int32 // the damage that each character should have, on both tracks together
}

var players = map[string]string{"Wren": "Ann", "Moth": "Ben", "Bolt": "Cleo", "Hale": "Gil", "Ortiz": "Gil", "Sergeant": "Gil"}

func playFirefight(t *testing.T, binary process.Binary, server *process.Server) {
	f := playOpening(t, server)
	f.askBlindTest()

	f.act("Gil", "/init")
	places := map[string]func(){"Wren": f.shootAndUndo, "Moth": f.castAtTwo, "Bolt": f.fireDrone, "Sergeant": f.defendWithEdge}
	for len(places) > 0 {
		acting := f.sheet("The fight").GetFigures().GetShadowrun().GetOrder().GetActing()
		require.NotEmpty(t, acting, "the turn ended too soon")
		for _, name := range acting { // Guards with equal scores act together.
			if play := places[name]; play != nil {
				play()
				delete(places, name)
			}
		}
		f.checkDamage()
		f.act(players[acting[0]], "/next")
	}

	luck := f.act("Cleo", "/roll 2D6 + 3").GetResult().GetTable().GetRollDice()
	dice := luck.GetReport().GetRoll().GetDice()
	require.Len(t, dice, 2)
	assert.Equal(t, dice[0].GetFace()+dice[1].GetFace()+3, luck.GetTotal())

	assert.Contains(t, f.try("Ann: /sheet Sergeant"), "NOT_FOUND")
	assert.Contains(t, f.try("Eve: /roll d20"), "UNAUTHENTICATED")
	f.checkRecap()
	f.verifyLog(binary)
}

func playOpening(t *testing.T, server *process.Server) *firefight {
	opening, err := os.ReadFile("examples/chatbot/opening.txt")
	require.NoError(t, err)
	f := &firefight{chat: startBot(t, server), campaigns: campaignv1.NewCampaignServiceClient(server.Conn), boxes: map[string]int32{}}
	for line := range strings.Lines(string(opening)) {
		reply := f.say("%s", strings.TrimSpace(line))
		if _, token, found := strings.Cut(reply, "console: "); found {
			f.gm = server.With("Authorization", "Bearer "+token)
		}
	}
	membership, err := f.campaigns.GetMembership(f.asGM(), &campaignv1.GetMembershipRequest{})
	require.NoError(t, err)
	f.campaignID = membership.GetCampaignId()
	assert.Equal(t, "Physical 0/11, Stun 0/10, Edge 3/3", f.say("Ann: /sheet wren"), "8 boxes, and half of Body 5 or of Willpower 4")
	return f
}

func (f *firefight) askBlindTest() {
	request := f.act("Gil", "/ask blind Perception 3: Anything odd?")
	for character, pool := range map[string]int{"Wren": 4 + 3, "Moth": 4 + 2, "Bolt": 3 + 1} { // Intuition + Perception
		reply := f.say("%s: /answer %d", players[character], request.GetSequence())
		answer := f.entryOf(reply, players[character])
		assert.Equal(f.t, fmt.Sprintf("#%d A hidden entry", answer.GetSequence()), reply)
		assert.Equal(f.t, character, answer.GetCharacter())
		test := answer.GetResult().GetShadowrun().GetRollTest()
		require.Len(f.t, test.GetReport().GetRoll().GetDice(), pool)
		assert.Equal(f.t, hits(test.GetReport()) >= 3, test.GetSuccess())
	}
	assert.Contains(f.t, f.try("Ann: /answer %d", request.GetSequence()), "FORBIDDEN_BY_CAMPAIGN", "a sheet answers once")
}

func (f *firefight) shootAndUndo() {
	assert.Contains(f.t, f.try("Ben: /shoot Hale with Pistol"), "PERMISSION_DENIED", "it is Wren's place")
	before := f.sheet("Ortiz")
	fightBefore := f.sheet("The fight")
	mistake := f.act("Ann", "/shoot Ortiz with Pistol")
	assert.Contains(f.t, f.try("Ann: /undo %d", mistake.GetSequence()), "PERMISSION_DENIED")
	undo := f.act("Gil", "/undo %d", mistake.GetSequence())
	assert.Equal(f.t, undo.GetSequence(), f.entry(mistake.GetSequence()).GetUndoneBy())
	assert.EqualExportedValues(f.t, before.GetState(), f.sheet("Ortiz").GetState())
	assert.EqualExportedValues(f.t, fightBefore.GetState(), f.sheet("The fight").GetState())

	f.boxes["Hale"] += f.checkAttack(f.act("Ann", "/shoot Hale with Pistol"), 4)
}

func (f *firefight) fireDrone() {
	shot := f.act("Cleo", "/shoot Ortiz with Carbine from Hound")
	assert.Contains(f.t, shot.GetSummary(), "Hound")
	dice := shot.GetResult().GetShadowrun().GetResolveAttack().GetReport().GetRoll().GetDice()
	attackDice := slices.DeleteFunc(slices.Clone(dice), func(die *commonv1.Die) bool { return die.GetPurpose() != dice[0].GetPurpose() })
	assert.Len(f.t, attackDice, 4+3, "Bolt's Command + Gunnery")
	f.boxes["Ortiz"] += f.checkAttack(shot, 5)
}

// castAtTwo casts a direct spell at Force 4, which is Moth's Magic. Its drain is half of that, plus 1.
func (f *firefight) castAtTwo() {
	casting := f.act("Ben", "/cast Stunball at Hale, Ortiz").GetResult().GetShadowrun().GetCastSpell()
	spell := casting.GetSpells()[0]
	require.Len(f.t, spell.GetTargets(), 2)
	scored := spell.GetVerdict().GetHits()
	allHits := scored + spell.GetDrainResistance().GetHits()
	for i, name := range []string{"Hale", "Ortiz"} {
		resisted := spell.GetTargets()[i].GetResistance().GetHits()
		allHits += resisted
		if scored > 0 && scored >= resisted {
			f.boxes[name] += 4 + scored - resisted
		}
	}
	assert.Equal(f.t, hits(casting.GetReport()), allHits)
	f.boxes["Moth"] += max(0, 3-spell.GetDrainResistance().GetHits())
}

func (f *firefight) defendWithEdge() {
	shot := f.act("Gil", "/shoot Wren with Sidearm from Sergeant")
	f.checkAttack(shot, 4)
	assert.Contains(f.t, f.try("Ben: /edge defence %d", shot.GetSequence()), "PERMISSION_DENIED", "the Edge is Wren's")

	reply := f.say("Ann: /edge defence %d", shot.GetSequence())
	assert.NotContains(f.t, reply, "Sidearm", "the Sergeant's sheet is private")
	spent := f.entryOf(reply, "Ann")
	assert.Equal(f.t, shot.GetSequence(), spent.GetFollows())
	first := shot.GetResult().GetShadowrun().GetResolveAttack().GetResult()
	edge := spent.GetResult().GetShadowrun().GetSpendEdge()
	require.GreaterOrEqual(f.t, len(edge.GetReport().GetRoll().GetDice()), 3, "Wren's Edge")
	assert.Equal(f.t, first.GetDefense().GetHits()+hits(edge.GetReport()), edge.GetAttack().GetDefense().GetHits())
	f.boxes["Wren"] += damage(edge.GetAttack(), 4)
	assert.Contains(f.t, f.say("Ann: /sheet Wren"), "Edge 2/3")
}

// checkAttack checks an attack's hits against its dice, and returns the boxes that it should have marked.
func (f *firefight) checkAttack(entry *campaignv1.Entry, weaponDamage int32) int32 {
	attack := entry.GetResult().GetShadowrun().GetResolveAttack()
	result := attack.GetResult()
	require.NotEmpty(f.t, attack.GetReport().GetRoll().GetDice())
	assert.Equal(f.t, hits(attack.GetReport()), result.GetAttack().GetHits()+result.GetDefense().GetHits()+result.GetResistance().GetHits())
	assert.Equal(f.t, damage(result, weaponDamage), result.GetBoxes())
	return damage(result, weaponDamage)
}

func (f *firefight) checkDamage() {
	for name := range players {
		runner := f.sheet(name).GetState().GetShadowrun().GetRunner()
		assert.Equal(f.t, f.boxes[name], runner.GetPhysicalDamage()+runner.GetStunDamage(), name)
	}
}

func (f *firefight) checkRecap() {
	recap := f.say("Gil: /recap")
	for _, told := range []string{"The docks", "We go in by the roof", "Wren shoots Hale", "Hound", "Moth casts", "Sergeant shoots Wren"} {
		assert.Contains(f.t, recap, told)
	}
	assert.Contains(f.t, recap, "- Sergeant: still standing")
	for _, untold := range []string{"Wren shoots Ortiz", "Perception", "Sidearm"} { // undone, blind, and on a private sheet
		assert.NotContains(f.t, recap, untold)
	}
}

func (f *firefight) verifyLog(binary process.Binary) {
	export := filepath.Join(f.t.TempDir(), "export.jsonl")
	lines := f.gm.Do(f.t, http.MethodGet, "/v1/campaigns/"+f.campaignID+"/entries:export", "").Text
	require.NoError(f.t, os.WriteFile(export, []byte(lines), 0o600))
	verdict, err := binary.Command(f.t, "verify", export).CombinedOutput()
	require.NoError(f.t, err, string(verdict))
	assert.Contains(f.t, string(verdict), "intact")
}

// act sends a command that makes an entry, and returns that entry as the GM reads it.
func (f *firefight) act(user, format string, args ...any) *campaignv1.Entry {
	f.t.Helper()
	return f.entryOf(f.say(user+": "+format, args...), user)
}

// entryOf returns the entry that a reply names, which must be logged as the user's own.
func (f *firefight) entryOf(reply, user string) *campaignv1.Entry {
	f.t.Helper()
	var sequence int32
	_, err := fmt.Sscanf(reply, "#%d", &sequence)
	require.NoError(f.t, err, reply)
	entry := f.entry(sequence)
	assert.Equal(f.t, user, entry.GetActor().GetName())
	assert.Equal(f.t, campaignv1.Author_AUTHOR_ACTOR, entry.GetAuthor())
	return entry
}

func (f *firefight) entry(sequence int32) *campaignv1.Entry {
	got, err := f.campaigns.GetEntry(f.asGM(), &campaignv1.GetEntryRequest{CampaignId: f.campaignID, Sequence: sequence})
	require.NoError(f.t, err)
	return got.GetEntry()
}

func (f *firefight) sheet(name string) *campaignv1.Sheet {
	listed, err := f.campaigns.ListSheets(f.asGM(), &campaignv1.ListSheetsRequest{CampaignId: f.campaignID})
	require.NoError(f.t, err)
	for _, sheet := range listed.GetSheets() {
		if sheet.GetName() == name {
			return sheet
		}
	}
	require.Failf(f.t, "no such sheet", "%s", name)
	return nil
}

func (f *firefight) asGM() context.Context { return f.gm.Context(f.t) }

// hits counts the fives and sixes of a call.
func hits(report *commonv1.Report) int32 {
	var count int32
	for _, die := range report.GetRoll().GetDice() {
		if die.GetFace() >= 5 {
			count++
		}
	}
	return count
}

// damage is rule SR-8: with a net hit, the weapon's damage plus the net hits, less the hits that resist it.
func damage(attack *shadowrunv1.AttackResult, weaponDamage int32) int32 {
	net := attack.GetAttack().GetHits() - attack.GetDefense().GetHits()
	if net <= 0 {
		return 0
	}
	return max(0, weaponDamage+net-attack.GetResistance().GetHits())
}
