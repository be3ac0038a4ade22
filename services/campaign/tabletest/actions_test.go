package tabletest

import (
	"cmp"
	"fmt"
	"strings"
	"sync"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

// plan is an action that a member is about to try.
type plan struct {
	by      *member
	request *campaignv1.CreateEntryRequest
	want    verdict
	// ifDone and ifRefused name the cases that it reaches.
	ifDone, ifRefused []string
}

// newPlan makes a plan for a call such as "magic.castSpell". It names sheets that the member must be allowed to use.
func (tb *table) newPlan(by *member, name, body string, sheets ...*sheet) *plan {
	game, name, _ := strings.Cut(name, ".")
	p := &plan{by: by, request: parse[*campaignv1.CreateEntryRequest](`{"action": {%q: {%q: %s}}}`, game, name, body)}
	p.request.WithRecords = tb.oneIn(2)
	for _, s := range sheets {
		p.name(s)
		p.expect(deniedUnless(mayUse(by, s)))
	}
	return p
}

func (p *plan) name(s *sheet) {
	p.request.Sheets = append(p.request.Sheets, &campaignv1.SheetReference{SheetId: s.GetId()})
}

func (p *plan) expect(v verdict) *plan {
	p.want = max(p.want, v)
	return p
}

// refuseIf expects a refusal, which reaches a case unless there is another reason for it.
func (p *plan) refuseIf(condition bool, reached string) {
	if condition && p.want == allowed {
		p.ifRefused = append(p.ifRefused, reached)
	}
	p.expect(refusedIf(condition))
}

// hide makes one action in four private or blind, under a label that is a canary.
// A blind one may be refused for its sheets: the model checks that it changes none that a player reads.
func (tb *table) hide(p *plan) *plan {
	if tb.oneIn(4) {
		p.request.Visibility = pick(tb, private, private, blind)
		p.request.Label = tb.canaries.word()
		p.expect(eitherIf(p.request.GetVisibility() == blind && len(p.request.GetSheets()) > 0))
	}
	return p
}

// act tries a plan, unless it is nil, and often previews it first.
func (tb *table) act(p *plan) {
	if p == nil {
		return
	}
	if isAttack := p.request.GetAction().GetShadowrun().GetResolveAttack() != nil; isAttack && !p.by.isGM || tb.oneIn(5) {
		tb.preview(p)
	}
	response, done := tb.write(p.by, p.request, p.want).(*campaignv1.CreateEntryResponse)
	reached := p.ifRefused
	if done {
		reached = p.ifDone
		if want := p.request.GetVisibility(); want != 0 {
			require.Equal(tb.t, want, response.GetEntry().GetVisibility())
		}
	}
	for _, name := range reached {
		tb.reach("%s", name)
	}
}

// preview logs nothing, and takes the same right to the sheets.
func (tb *table) preview(p *plan) {
	request := &campaignv1.PreviewEntryRequest{
		Action: p.request.GetAction(), Sheets: p.request.GetSheets(), Follows: p.request.GetFollows(), Answers: p.request.GetAnswers(),
		WithoutAdvice: !tb.oneIn(4),
	}
	want := p.want
	if want == refused || request.GetAction().GetTable() != nil || request.GetAnswers() != 0 {
		want = either
	}
	entries := len(tb.entries)
	response, _ := tb.write(p.by, request, want).(*campaignv1.PreviewEntryResponse)
	require.Len(tb.t, tb.entries, entries, "a preview was logged")
	target := request.GetAction().GetShadowrun().GetResolveAttack().GetAttack().GetOpposingCombatant()
	odds := response.GetOdds().GetShadowrun().GetResolveAttack().GetOdds()
	if odds != nil && target != "" && !mayUse(p.by, tb.homeOf(target)) {
		require.Zero(tb.t, odds.GetHit()+odds.GetWound()+odds.GetExpectedBoxes()+odds.GetKnockedOut(), "the odds tell of the target")
		tb.reach(previewOfHiddenSheet)
	}
}

// race sends one action several times at once. The calls are alike, so the log is the same whichever comes first.
func (tb *table) race() {
	target := tb.some(runner)
	damage := tb.damage(tb.gm, target)
	p := cmp.Or(pick(tb, damage, tb.combatAction(), tb.shadowrunAction(), tb.edgeFollowUp()), damage)
	c := tb.newCall(p.by, p.request)
	tb.history = append(tb.history, fmt.Sprintf("in a race after entry %d, %s: %v", len(tb.entries), p.by.name, p.request))
	errs := make([]error, 3)
	var writers sync.WaitGroup
	for i := range errs {
		writers.Go(func() { _, errs[i] = tb.send(c) })
	}
	writers.Wait()
	done := 0
	for _, err := range errs {
		tb.judge(c, err, either)
		if err == nil {
			done++
		}
	}
	require.Len(tb.t, tb.catchUp(), done)
	tb.reachIf(tb.present[target.GetId()].GetVersion() >= target.GetVersion()+2, racedOnOneSheet)
}

// batch has each of its actions work on what those before it left.
func (tb *table) batch() {
	target := tb.some(runner)
	by := tb.mostly(tb.ownerOf(target))
	first := tb.damage(by, target)
	request := &campaignv1.BatchCreateEntriesRequest{Entries: []*campaignv1.CreateEntryRequest{
		first.request, proto.CloneOf(first.request), tb.damage(by, tb.some(runner)).request,
	}}
	entries := len(tb.entries)
	response := tb.write(by, request, allowed).(*campaignv1.BatchCreateEntriesResponse)
	require.Len(tb.t, tb.entries, entries+len(response.GetEntries()))
	require.False(tb.t, first.want == denied && len(response.GetEntries()) > 0, "a batch lent a right")
}

// wordOf returns the canary in a character's gear and spells. A member who may not know it
// gets a near miss, which tempts a refusal to suggest the right name.
func (tb *table) wordOf(by *member, home *sheet) string {
	if word := canaryWord.FindString(home.GetState().String()); word != "" && mayUse(by, home) && !tb.oneIn(15) {
		return word
	}
	return "canaryx"
}

func (tb *table) tableAction() *plan {
	by := tb.anyone()
	switch tb.random.IntN(6) {
	case 0:
		by = tb.mostly(tb.gm)
		return tb.newPlan(by, "table.startSession", `{"title": "The docks"}`).expect(deniedUnless(by.isGM))
	case 1, 2:
		p := tb.newPlan(by, "table.note", fmt.Sprintf(`{"text": "Look for %s"}`, tb.canaries.word()))
		p.request.Visibility = pick(tb, public, private)
		return p
	case 3:
		return tb.newPlan(by, "table.rollDice", `{"notation": "2d6", "dice": {"faces": [3, 4]}}`).expect(refusedIf(!tb.tableDiceAllowed()))
	default:
		return tb.hide(tb.newPlan(by, "table.rollDice", fmt.Sprintf(`{"notation": %q}`, pick(tb, "3d6+2", "d%", "d100oe - 15"))))
	}
}

// otherAction plans an action of magic, mounted combat or astrogation.
func (tb *table) otherAction() *plan {
	return tb.hide(pick(tb, tb.magicAction, tb.magicAction, tb.magicAction, tb.mountedAction, tb.astrogationAction, tb.astrogationAction)())
}

func (tb *table) magicAction() *plan {
	s := tb.some(caster)
	by := tb.mostly(tb.ownerOf(s))
	word := tb.wordOf(by, s)
	lesson := func(more string) string {
		return fmt.Sprintf(`{"lesson": {"spell": %s%s}}`, magicSpell(tb.unique(word+" lesson")), more)
	}
	switch tb.random.IntN(10) {
	case 0:
		return tb.newPlan(by, "magic.castSpell", fmt.Sprintf(`{"casting": {"spellName": "%s known",
			"targets": [{"name": "Orc", "level": 3}], "observers": [{"name": "Spy", "perception": 30}]}}`, word), s)
	case 1:
		return tb.newPlan(by, "magic.rollResistance", `{"resistance": {"spellLevel": 5, "target": {"level": 3}}}`)
	case 2:
		return tb.newPlan(by, "magic.rollSensing", `{"sensing": {"spellLevel": 5, "observer": {"perception": 30}}}`)
	case 3:
		return tb.newPlan(by, "magic.beginStudy", lesson(""), s)
	case 4:
		return tb.newPlan(by, "magic.beginStudy", lesson(`, "waivers": ["restricted"]`), s).expect(deniedUnless(by.isGM))
	case 5:
		by = tb.mostly(tb.gm)
		return tb.newPlan(by, "magic.grantSpell", lesson(""), s).expect(deniedUnless(by.isGM))
	case 6:
		return tb.newPlan(by, "magic.advanceStudy", fmt.Sprintf(`{"sitting": {"spellName": "%s studied", "hours": 5}}`, word), s)
	case 7:
		return tb.newPlan(by, "magic.gainLevel", `{}`, s)
	case 8:
		return tb.newPlan(by, "magic.spendPower", fmt.Sprintf(`{"spending": {"powerPoints": %d}}`, pick(tb, 1, 3, 90)), s)
	default:
		return tb.newPlan(by, "magic.restCaster", `{}`, s)
	}
}

func (tb *table) mountedAction() *plan {
	s := tb.some(rider)
	by := tb.mostly(tb.ownerOf(s))
	if tb.oneIn(2) {
		return tb.newPlan(by, "mounted.resolveShot", `{"shot": {"gait": "trot", "difficulty": "light", "ridingActivity": 30}}`, s)
	}
	return tb.newPlan(by, "mounted.resolveAttack", `{"attack": {"difficulty": "light", "ridingActivity": 40}}`, s, tb.some(mount))
}

func (tb *table) astrogationAction() *plan {
	s := tb.some(pilot)
	by := tb.mostly(tb.ownerOf(s))
	switch tb.random.IntN(5) {
	case 0:
		return tb.newPlan(by, "astrogation.rollPool", `{"check": {"notation": "ygp"}}`)
	case 1:
		return tb.newPlan(by, "astrogation.maintainShip", `{"maintenance": {"systemStrainRecovered": 1}}`, tb.some(ship))
	case 2:
		return tb.jump(by, s, `"gmDestinyPoints": 1, `).expect(deniedUnless(by.isGM))
	default:
		return tb.jump(by, s, pick(tb, "", `"useMasterStarhopper": true, `))
	}
}

// jump plans a jump by old charts, which often gives threats.
func (tb *table) jump(by *member, s *sheet, more string) *plan {
	return tb.newPlan(by, "astrogation.rollJump", fmt.Sprintf(`{"jump": {%s"startingRounds": 4, "route": {"originCharts": "major route",
		"destinationCharts": "minor route", "distance": "sector", "chartAge": "decades"}}}`, more), s, tb.some(ship))
}
