package tabletest

import (
	"slices"

	"github.com/stretchr/testify/require"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

// request is a roll that the GM has asked for.
type request struct {
	entry     *entry
	answered  map[string]*entry // by sheet
	withdrawn bool
}

func (r *request) asked() *campaignv1.RollRequest { return r.entry.GetChange().GetRollRequested() }

func (tb *table) request(sequence int32) *request {
	return tb.requests[slices.IndexFunc(tb.requests, func(r *request) bool { return r.entry.GetSequence() == sequence })]
}

func askedOwners(asked *campaignv1.RollRequest) audience {
	var owners audience
	for _, roll := range asked.GetRolls() {
		owners.members = append(owners.members, roll.GetOwnerId())
	}
	return owners
}

// requestRoll hides half of its thresholds, which are then tell-tale.
func (tb *table) requestRoll() {
	by := tb.mostly(tb.gm)
	hide := tb.oneIn(2)
	threshold := 2
	if hide {
		threshold = tb.canaries.number(900 + len(tb.requests))
	}
	asking := parse[*campaignv1.CreateRollRequestRequest](`{"label": %q, "hideThreshold": %t,
		"action": {"shadowrun": {"rollTest": {"test": {"ratings": {"skillName": "perception"}, "threshold": %d}}}}}`,
		tb.canaries.word(), hide, threshold)
	asking.Visibility = pick(tb, public, private, blind)
	for _, s := range tb.sheets(runner) {
		if tb.oneIn(2) {
			asking.SheetIds = append(asking.SheetIds, s.GetId())
		}
	}
	hasLeft := func(s *sheet) bool { return tb.ownerOf(s) == nil }
	mayLackOwners := len(asking.GetSheetIds()) == 0 || slices.ContainsFunc(tb.sheets(runner), hasLeft)
	tb.write(by, asking, max(deniedUnless(by.isGM), eitherIf(mayLackOwners)))
}

func (tb *table) someRequest() *request {
	return pick(tb, tb.requests[max(0, len(tb.requests)-2):]...)
}

func (tb *table) withdrawRequest() {
	if r := tb.someRequest(); r != nil {
		by := tb.mostly(tb.gm)
		want := max(deniedUnless(by.isGM), eitherIf(len(r.answered) == len(r.asked().GetRolls())))
		tb.write(by, &campaignv1.WithdrawRollRequestRequest{Sequence: r.entry.GetSequence()}, want)
	}
}

// answer plans an answer to a request: each sheet that was asked answers once, by its owner or by the GM.
func (tb *table) answer() *plan {
	r := tb.someRequest()
	if r == nil {
		return nil
	}
	asked := pick(tb, r.asked().GetRolls()...)
	s := tb.present[asked.GetSheetId()]
	if s == nil {
		return nil
	}
	p := &plan{by: tb.mostly(tb.ownerOf(s)), request: &campaignv1.CreateEntryRequest{Answers: r.entry.GetSequence(), WithRecords: true}}
	p.name(s)
	p.expect(deniedUnless(mayUse(p.by, s))).expect(refusedIf(r.withdrawn))
	p.expect(eitherIf(s.GetOwnerId() != asked.GetOwnerId() || tb.ownerOf(s) == nil || !p.by.isGM && p.by.id != s.GetOwnerId()))
	if earlier := r.answered[s.GetId()]; earlier != nil {
		p.expect(eitherIf(earlier.undone))
		p.refuseIf(!earlier.undone, secondAnswer)
	}
	isBlind := r.asked().GetVisibility() == blind
	if tb.oneIn(4) {
		p.request.EdgeUse = shadowrunv1.EdgeUse_EDGE_USE_BEFORE_ROLL
		p.expect(eitherIf(isBlind))
	}
	if isBlind && !p.by.isGM {
		p.ifDone = append(p.ifDone, blindAnswer)
	}
	return p
}

func (tb *table) applyAnswer(e *entry) {
	r := tb.request(e.GetAnswers())
	id := e.GetSheets()[0].GetSheetId()
	require.True(tb.t, r.answered[id] == nil || r.answered[id].undone, "entry %d is a second answer", e.GetSequence())
	r.answered[id] = e
	require.Equal(tb.t, r.asked().GetVisibility(), e.GetVisibility())
	require.Equal(tb.t, r.asked().GetThreshold(), e.GetAction().GetShadowrun().GetRollTest().GetTest().GetThreshold())
	tb.reachIf(r.asked().GetHideThreshold(), hiddenThreshold)
}

// checkRequests requires a member to find each request that waits for a sheet that has been theirs since.
func (tb *table) checkRequests(m *member) {
	get[*campaignv1.ListRollRequestsResponse](tb, m, &campaignv1.ListRollRequestsRequest{WithClosed: true})
	var listed []int32
	for _, r := range get[*campaignv1.ListRollRequestsResponse](tb, m, &campaignv1.ListRollRequestsRequest{}).GetRollRequests() {
		listed = append(listed, r.GetSequence())
		require.False(tb.t, tb.request(r.GetSequence()).withdrawn)
	}
	for _, r := range tb.requests {
		waits := func(roll *campaignv1.RequestedRoll) bool {
			id := roll.GetSheetId()
			return r.answered[id] == nil && roll.GetOwnerId() == m.id && tb.present[id].GetOwnerId() == m.id
		}
		if !r.withdrawn && tb.session < r.entry.GetSequence() && slices.ContainsFunc(r.asked().GetRolls(), waits) {
			require.Contains(tb.t, listed, r.entry.GetSequence(), "the requests that wait for %s", m.name)
		}
	}
}
