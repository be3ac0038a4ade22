package tabletest

import (
	"slices"

	"github.com/stretchr/testify/require"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

func (tb *table) setUp() {
	tb.gm = &member{name: "GM", isGM: true}
	created := get[*campaignv1.CreateCampaignResponse](tb, tb.gm, &campaignv1.CreateCampaignRequest{Name: "Seattle"})
	tb.id = created.GetCampaign().GetId()
	tb.gm.id = created.GetGm().GetId()
	tb.gm.token = created.GetGmToken()
	tb.catchUp()
	for range 3 {
		tb.addPlayer(tb.gm)
	}
	for _, m := range append(tb.members(), tb.gm) {
		tb.createSheet(m, m, runner, false)
	}
	for _, kind := range []string{vehicle, progress, caster, caster, rider, mount, pilot, ship} {
		tb.createSheet(tb.gm, tb.anyone(), kind, kind == ship || kind == mount)
	}
	tb.createSheet(tb.gm, tb.gm, combat, false)
}

// tearDown deletes the campaign, once no token has opened what takes an API key.
func (tb *table) tearDown() {
	player := pick(tb, tb.players...)
	for _, request := range []proto.Message{
		&campaignv1.ListCampaignsRequest{}, &campaignv1.WatchCampaignsRequest{}, &campaignv1.ReplaceGmTokenRequest{},
	} {
		c := tb.newCall(player, request)
		_, err := tb.send(c)
		require.Error(tb.t, err)
		tb.reach("%s refused", c.method.Descriptor.Name())
	}
	tb.write(player, &campaignv1.DeleteCampaignRequest{}, denied)
	tb.settle()
	for _, m := range tb.players[:2] {
		tb.write(tb.gm, &campaignv1.DeleteMemberRequest{MemberId: m.id}, allowed)
	}
	get[*campaignv1.DeleteCampaignResponse](tb, tb.gm, &campaignv1.DeleteCampaignRequest{})
	tb.requireShutOut(player)
}

func (tb *table) requireShutOut(m *member) {
	_, err := tb.send(tb.newCall(m, &campaignv1.GetCampaignRequest{}))
	require.Equal(tb.t, codes.Unauthenticated, status.Code(err))
}

func (tb *table) addPlayer(by *member) {
	name := tb.unique("Player")
	response := tb.write(by, &campaignv1.CreateMemberRequest{Name: name}, deniedUnless(by.isGM))
	if added, ok := response.(*campaignv1.CreateMemberResponse); ok {
		tb.players = append(tb.players, &member{id: added.GetMember().GetId(), name: name, token: added.GetToken()})
	}
}

func (tb *table) changeMembers() {
	player := pick(tb, tb.players...)
	by := tb.mostly(tb.gm)
	switch tb.random.IntN(3) {
	case 0:
		tb.write(by, &campaignv1.UpdateMemberRequest{MemberId: player.id, Name: tb.unique("Alias")}, deniedUnless(by.isGM || by == player))
	case 1:
		response := tb.write(by, &campaignv1.ReplaceTokenRequest{MemberId: player.id}, deniedUnless(by.isGM || by == player))
		if replaced, ok := response.(*campaignv1.ReplaceTokenResponse); ok {
			tb.requireShutOut(player)
			player.token = replaced.GetToken()
			player.closeFeed()
		}
	case 2:
		if len(tb.players) <= 3 {
			tb.addPlayer(by)
			return
		}
		player = tb.players[len(tb.players)-1-tb.random.IntN(2)]
		if tb.write(by, &campaignv1.DeleteMemberRequest{MemberId: player.id}, deniedUnless(by.isGM)) != nil {
			tb.requireShutOut(player)
			player.closeFeed()
			tb.players = slices.DeleteFunc(tb.players, func(m *member) bool { return m == player })
		}
	}
}

func (tb *table) changeSettings() {
	by := tb.mostly(tb.gm)
	tb.write(by, pick[proto.Message](tb,
		&campaignv1.UpdateCampaignRequest{Name: new(tb.unique("Seattle"))},
		&campaignv1.UpdateCampaignRequest{TableDiceAllowed: new(!tb.tableDiceAllowed())},
		parse[*campaignv1.SetRulesRequest](`{"game": "shadowrun", "pack": "house"}`),
		parse[*campaignv1.SetRulesRequest](`{"game": "shadowrun", "pack": "sr4a"}`),
		parse[*campaignv1.SetRulesRequest](`{"game": "mounted", "houseRules": {"mounted": {"defense": {"mountPercent": 25}}}}`),
	), deniedUnless(by.isGM))
	tb.act(tb.edgeFollowUp())
}

func (tb *table) tableDiceAllowed() bool {
	for _, e := range slices.Backward(tb.entries) {
		if updated := e.GetChange().GetCampaignUpdated(); updated != nil {
			return updated.GetTableDiceAllowed()
		}
	}
	return false
}

func (tb *table) reveal() {
	e := tb.recent(func(e *entry) bool { return !e.readers.everyone })
	if e != nil {
		by := tb.mostly(tb.gm)
		tb.write(by, &campaignv1.RevealEntryRequest{Sequence: e.GetSequence()}, deniedUnless(by.isGM))
	}
}

// recent returns an entry that matches, most often one of the last few, or nil.
func (tb *table) recent(matches func(*entry) bool) *entry {
	var found *entry
	for _, e := range slices.Backward(tb.entries) {
		if !matches(e) {
			continue
		}
		found = e
		if tb.oneIn(2) {
			break
		}
	}
	return found
}

func (tb *table) undo() {
	e := tb.recent(func(e *entry) bool {
		isRuling := e.GetPackDigest() != ""
		isEdit := changedSheet(e) != nil && e.GetChange().GetSheetCreated() == nil
		return (isRuling || isEdit) && !e.undone && (len(e.before) > 0 || tb.oneIn(4))
	})
	if older := tb.recent(func(e *entry) bool { return len(e.roll.boxes) > 0 && !e.undone }); older != nil && tb.oneIn(3) {
		e = older
	}
	if e != nil {
		tb.undoEntry(tb.mostly(tb.gm), e, tb.oneIn(2))
	}
}

func (tb *table) undoEntry(by *member, e *entry, cascade bool) {
	tied := tb.tiedTo(e)
	// The manual does not say what becomes of a follow-up that changed no sheet of its roll, or of a link to a deleted sheet.
	isUnclear := slices.ContainsFunc(tied, func(e *entry) bool { return e.followed || tb.relinks(e) })
	want := max(deniedUnless(by.isGM), refusedIf(len(tied) > 1 && !cascade), eitherIf(isUnclear))
	request := &campaignv1.UndoEntryRequest{Sequence: e.GetSequence(), Cascade: cascade}
	response, ok := tb.write(by, request, want).(*campaignv1.UndoEntryResponse)
	tb.reachIf(want == refused, undoBlocked)
	if !ok {
		require.NotEqual(tb.t, allowed, want, "entry %d was not undone", e.GetSequence())
		return
	}
	var sequences []int32
	for _, undone := range tied {
		sequences = append(sequences, undone.GetSequence())
	}
	got := response.GetEntry().GetChange().GetEntriesUndone().GetSequences()
	require.Subset(tb.t, got, sequences)
	require.True(tb.t, isUnclear || len(got) == len(sequences), "%v were undone, for %v", got, sequences)
	tb.reachIf(len(e.roll.boxes) > 0, undoneWound)
	tb.reachIf(e.GetChange().GetSheetUpdated() != nil, undoneEdit)
	tb.reachIf(e.GetChange().GetSheetDeleted() != nil, undoneDeletion)
	tb.reachIf(len(tied) > 1, undoneInCascade)
}

// tiedTo returns an entry, and the later ones that stand and that changed the same sheets, at any remove.
func (tb *table) tiedTo(first *entry) []*entry {
	tied := []*entry{first}
	for _, later := range tb.entries[first.GetSequence():] {
		sharesSheet := func(e *entry) bool {
			return slices.ContainsFunc(tb.ids, func(id string) bool { return e.before[id] != nil && later.before[id] != nil })
		}
		if !later.undone && later.GetChange().GetEntriesUndone() == nil && slices.ContainsFunc(tied, sharesSheet) {
			tied = append(tied, later)
		}
	}
	return tied
}

// relinks tells whether undoing an entry would bring back a link to a sheet that is gone.
func (tb *table) relinks(e *entry) bool {
	for _, old := range e.before {
		if slices.ContainsFunc(linksOf(old), func(id string) bool { return tb.present[id] == nil }) {
			return true
		}
	}
	return false
}
