package tabletest

import (
	"bytes"
	"errors"
	"io"

	"github.com/stretchr/testify/require"
	"google.golang.org/protobuf/encoding/protojson"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/services/campaign/verify"
)

// followFeed reads a player's live feed up to the end of the log. The feeds stay open, so they share what the server shares.
func (tb *table) followFeed(m *member) {
	if m.isGM {
		return
	}
	if m.feed == nil {
		feed := tb.open(tb.newCall(m, &campaignv1.WatchEntriesRequest{AfterSequence: int32(m.followed), WithRecords: tb.oneIn(2)}))
		m.feed = &feed
	}
	for m.followed < len(tb.entries) {
		message, err := m.feed.next()
		require.NoError(tb.t, err)
		m.followed++
		require.EqualValues(tb.t, m.followed, message.(*campaignv1.WatchEntriesResponse).GetEntry().GetSequence())
	}
}

func (m *member) closeFeed() {
	if m.feed != nil {
		m.feed.close()
	}
	m.feed = nil
}

func (tb *table) readSomething() {
	read := pick(tb, tb.readEntry, tb.readEntry, tb.readVersion, tb.readVersion, tb.checkSheets, tb.search, tb.search, tb.checkRequests)
	read(pick(tb, tb.players...))
}

func (tb *table) readEntry(m *member) {
	e := tb.recent(hasRoll)
	if e == nil || tb.oneIn(3) {
		e = pick(tb, tb.entries...)
	}
	response := get[*campaignv1.GetEntryResponse](tb, m, &campaignv1.GetEntryRequest{Sequence: e.GetSequence(), WithRecords: true})
	tb.checkOffers(m, e, response.GetFollowUps())
	if e.readers.has(m) {
		require.Equal(tb.t, e.undone, response.GetEntry().GetUndoneBy() != 0)
	}
}

// readVersion reads the versions of one sheet. Each is for those who could read it then.
func (tb *table) readVersion(m *member) {
	id := pick(tb, tb.ids...)
	handedOn := tb.recent(func(e *entry) bool {
		s := e.GetChange().GetSheetUpdated()
		return s != nil && mayUse(m, s) != mayUse(m, e.before[s.GetId()])
	})
	if handedOn != nil && !tb.oneIn(3) {
		id = changedSheet(handedOn).GetId()
	}
	last := int32(len(tb.versions[id]))
	for _, version := range []int32{1, 1 + tb.random.Int32N(last), last} {
		want := tb.versions[id][version]
		response, err := tb.send(tb.newCall(m, &campaignv1.GetSheetRequest{SheetId: id, Version: version}))
		got := response.(*campaignv1.GetSheetResponse).GetSheet()
		if mayUse(m, want) {
			require.NoError(tb.t, err)
			tb.requireSheet(want, got)
			tb.reachIf(!mayUse(m, tb.present[id]), oldVersionRead)
			continue
		}
		require.True(tb.t, err != nil || combatOf(want) != nil && got.GetPartial(),
			"%s read version %d of %s", m.name, version, want.GetName())
		tb.reachIf(mayUse(m, tb.present[id]), oldVersionRefused)
	}
}

// search looks for a canary, whose presence in the log is a secret too, and by filters.
func (tb *table) search(m *member) {
	word := pick(tb, tb.canaries.issued...)
	labelled := tb.recent(func(e *entry) bool { return e.GetLabel() != "" && (e.readers.has(m) || tb.oneIn(2)) })
	if labelled != nil && !tb.oneIn(3) {
		word = labelled.GetLabel()
	}
	found := tb.list(m, &campaignv1.ListEntriesRequest{Query: word, Brief: tb.oneIn(2), NewestFirst: tb.oneIn(2)})
	mayKnow := tb.canaries.words[word].has(m)
	require.True(tb.t, mayKnow || len(found) == 0, "%s found %s in %v", m.name, word, found)
	tb.reachIf(len(found) > 0, searchFound)
	tb.reachIf(!mayKnow, searchMissed)

	filter := pick(tb,
		&campaignv1.ListEntriesRequest{MemberId: tb.anyone().id},
		&campaignv1.ListEntriesRequest{SheetId: pick(tb, tb.ids...)},
		&campaignv1.ListEntriesRequest{Kinds: []campaignv1.EntryKind{campaignv1.EntryKind_ENTRY_KIND_SHEET}},
	)
	filter.Brief = true
	filter.AfterSequence = int32(max(0, len(tb.entries)-20))
	for _, e := range append(found, tb.list(m, filter)...) {
		require.False(tb.t, e.GetHidden(), "the hidden entry %d matched", e.GetSequence())
	}
}

// list reads every page.
func (tb *table) list(m *member, request *campaignv1.ListEntriesRequest) []*campaignv1.Entry {
	var all []*campaignv1.Entry
	for {
		page := get[*campaignv1.ListEntriesResponse](tb, m, request)
		all = append(all, page.GetEntries()...)
		request.PageToken = page.GetNextPageToken()
		if request.GetPageToken() == "" {
			return all
		}
	}
}

// readEverything reads the whole campaign, now that sheets have changed hands and entries have been revealed.
func (tb *table) readEverything(m *member) {
	tb.checkSheets(m)
	tb.checkRequests(m)
	if !m.isGM {
		require.Len(tb.t, tb.list(m, &campaignv1.ListEntriesRequest{}), len(tb.entries))
	}
	require.Equal(tb.t, m.id, get[*campaignv1.GetMembershipResponse](tb, m, &campaignv1.GetMembershipRequest{}).GetMember().GetId())
	require.Len(tb.t, get[*campaignv1.ListMembersResponse](tb, m, &campaignv1.ListMembersRequest{}).GetMembers(), len(tb.members()))
	sessions := get[*campaignv1.ListSessionsResponse](tb, m, &campaignv1.ListSessionsRequest{}).GetSessions()
	for session := range int32(len(sessions)) + 1 {
		// The GM's recap for the whole table is for a member who owns nothing.
		c := tb.newCall(m, &campaignv1.GetRecapRequest{Session: &session, PublicOnly: m.isGM})
		if m.isGM {
			c.by = &member{name: "the whole table"}
		}
		_, err := tb.send(c)
		require.NoError(tb.t, err)
		tb.checkObtained(c.by)
	}
}

func (tb *table) verifyExport(m *member) {
	head := get[*campaignv1.GetCampaignResponse](tb, m, &campaignv1.GetCampaignRequest{}).GetHead()
	lines := tb.open(tb.newCall(m, &campaignv1.ExportEntriesRequest{}))
	defer lines.close()
	var export bytes.Buffer
	for {
		line, err := lines.next()
		if errors.Is(err, io.EOF) {
			break
		}
		require.NoError(tb.t, err)
		export.WriteString(protojson.MarshalOptions{}.Format(line) + "\n")
	}
	report, err := verify.Export(tb.t.Context(), &export, head.GetHash(), tb.rules)
	require.NoError(tb.t, err, "the export of %s", m.name)
	require.Empty(tb.t, report.Differences, "the export of %s", m.name)

	var hidden, rulings int
	for _, e := range tb.entries {
		switch {
		case !e.readers.has(m):
			hidden++
		case e.GetPackDigest() != "":
			rulings++
		}
	}
	require.Equal(tb.t, []int{len(tb.entries), hidden}, []int{int(report.HeadAt), report.Hidden})
	if m.isGM {
		require.GreaterOrEqual(tb.t, report.Replayed, rulings, "the GM can replay every ruling")
	}
}
