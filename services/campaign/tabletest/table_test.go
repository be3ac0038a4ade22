package tabletest

import (
	"flag"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/cryptotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/services/astrogation"
	"github.com/paravent-rpg/paravent/services/campaign"
	"github.com/paravent-rpg/paravent/services/magic"
	"github.com/paravent-rpg/paravent/services/mounted"
	"github.com/paravent-rpg/paravent/services/shadowrun"
)

const (
	movesAtATable = 250
	mostTables    = 30 // to reach every case
)

var (
	leastTables = flag.Int("tables", 2, "the least number of tables to play")
	firstSeed   = flag.Int("seed", 1, "the seed of the first table")
)

func TestRandomTables(t *testing.T) { playTables(t, filepath.Join(t.TempDir(), "campaigns.db")) }

// playTables plays tables until every case has been reached.
func playTables(t *testing.T, database string) {
	logger := slog.New(slog.NewTextHandler(t.Output(), nil))
	games, err := cli.BindGames(t.Context(), packs.Config{}, magic.Bind, mounted.Bind, astrogation.Bind, shadowrun.Bind)
	require.NoError(t, err)
	rules, err := rpc.NewHost(logger, games...)
	require.NoError(t, err)
	service, err := campaign.Open(t.Context(), campaign.Config{Database: database}, logger, games...)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, service.Close()) })
	server := gatewaytest.Start(t, service.Service)

	reached := &coverage{counts: map[string]int{}}
	for n := 0; n < *leastTables || n < mostTables && len(reached.missing()) > 0; n++ {
		seed := uint64(*firstSeed + n)
		passed := t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			cryptotest.SetGlobalRandom(t, seed)
			tb := &table{
				t: t, seed: seed, server: server, rules: rules, random: rand.New(rand.NewPCG(seed, 0)),
				coverage: reached, tried: map[string]int{}, model: newModel(), canaries: newCanaries(),
			}
			tb.play()
		})
		if !passed {
			return
		}
	}
	assert.Empty(t, reached.missing(), "no table reached these cases")
}

// table is one campaign in play, beside its model.
type table struct {
	*coverage
	*model

	t        *testing.T
	server   scenario.Client
	rules    grpc.ClientConnInterface
	seed     uint64
	random   *rand.Rand
	canaries *canaries

	id      string
	gm      *member
	players []*member
	tried   map[string]int // how often each route, action and case has been tried here
	serial  int            // makes names unique
	history []string       // of writes, for a failure
}

// moves holds what can happen next, each with its weight.
var moves = []struct {
	weight int
	play   func(*table)
}{
	{22, actBy((*table).combatAction)},
	{12, actBy((*table).shadowrunAction)},
	{12, actBy((*table).otherAction)},
	{14, actBy((*table).edgeFollowUp)},
	{4, actBy((*table).jumpFollowUp)},
	{4, actBy((*table).tableAction)},
	{5, actBy((*table).answer)},
	{3, (*table).requestRoll},
	{2, (*table).withdrawRequest},
	{3, (*table).race},
	{2, (*table).batch},
	{8, (*table).editSheet},
	{2, (*table).createOrDeleteSheet},
	{5, (*table).undo},
	{2, (*table).reveal},
	{3, (*table).changeSettings},
	{4, (*table).changeMembers},
	{12, (*table).readSomething},
}

// actBy returns a move that plans an action, and plans again a few times for one that this table has hardly tried.
func actBy(planner func(*table) *plan) func(*table) {
	return func(tb *table) {
		p := planner(tb)
		for tries := 0; tries < 6 && p != nil && !tb.isNovel(p); tries++ {
			p = planner(tb)
		}
		tb.act(p)
	}
}

// isNovel counts what a plan aims at as tried. It lets one plan in four pass as it is.
func (tb *table) isNovel(p *plan) bool {
	aims := p.ifRefused
	if p.want < refused {
		action, _ := chosen(p.request.GetAction())
		aims = append([]string{action}, p.ifDone...)
	}
	isNovel := false
	for _, aim := range aims {
		isNovel = isNovel || tb.tried[aim] < 2
		tb.tried[aim]++
	}
	return isNovel || tb.oneIn(4)
}

func (tb *table) play() {
	defer func() {
		if tb.t.Failed() {
			tb.t.Log("the last writes:\n" + strings.Join(tb.history[max(0, len(tb.history)-6):], "\n"))
		}
	}()
	tb.setUp()
	var weighted []func(*table)
	for _, move := range moves {
		weighted = append(weighted, slices.Repeat([]func(*table){move.play}, move.weight)...)
	}
	for range movesAtATable {
		pick(tb, weighted...)(tb)
		tb.settle()
	}
	for _, m := range tb.members() {
		tb.readEverything(m)
		tb.verifyExport(m)
	}
	tb.settle()
	tb.tearDown()
}

// settle checks what the members have obtained since the last move.
func (tb *table) settle() {
	for _, m := range tb.members() {
		tb.followFeed(m)
		tb.checkObtained(m)
	}
}

// verdict is what the model expects of a call. Of several, the greatest counts.
type verdict int

const (
	allowed verdict = iota // by the campaign, though the game may still refuse it
	either                 // the manual does not say
	refused                // for any reason
	denied                 // for lack of a right
)

func deniedUnless(may bool) verdict {
	if may {
		return allowed
	}
	return denied
}

func refusedIf(condition bool) verdict {
	if condition {
		return refused
	}
	return allowed
}

func eitherIf(condition bool) verdict {
	if condition {
		return either
	}
	return allowed
}

// write makes a call that may add an entry, judges its answer, and brings the model up to date. It returns nil for a refusal.
func (tb *table) write(by *member, request proto.Message, want verdict) proto.Message {
	tb.t.Helper()
	c := tb.newCall(by, request)
	response, err := tb.send(c)
	tb.history = append(tb.history, fmt.Sprintf("after entry %d, %s: %T %v: %v", len(tb.entries), by.name, request, request, err))
	tb.judge(c, err, want)
	added := tb.catchUp()
	if err != nil {
		require.Empty(tb.t, added, "a refused call left an entry")
		return nil
	}
	for _, e := range added {
		tb.checkActor(e, by)
	}
	return response
}

func (tb *table) judge(c call, err error, want verdict) {
	tb.t.Helper()
	code := status.Code(err)
	about := fmt.Sprintf("%s: %s %v: %v", c.by.name, c.method.Descriptor.Name(), c.request, err)
	lacksRight := code == codes.PermissionDenied || code == codes.NotFound
	isRefusal := lacksRight || code == codes.InvalidArgument || code == codes.FailedPrecondition || code == codes.Aborted
	require.True(tb.t, err == nil || isRefusal, "an unexpected failure: %s", about)
	switch want {
	case allowed:
		require.False(tb.t, lacksRight || statuses.Info(err).GetReason() == "FORBIDDEN_BY_CAMPAIGN", "the model allows this: %s", about)
	case refused, denied:
		require.Error(tb.t, err, "the model refuses this: %s", about)
	case either:
	}
}

func (tb *table) members() []*member { return append([]*member{tb.gm}, tb.players...) }

func (tb *table) anyone() *member { return pick(tb, tb.members()...) }

// mostly returns a member four times in five, and else anyone. With nil it always returns anyone.
func (tb *table) mostly(m *member) *member {
	if m == nil || tb.oneIn(5) {
		return tb.anyone()
	}
	return m
}

// ownerOf returns nil if the sheet's owner has left.
func (tb *table) ownerOf(sheet *campaignv1.Sheet) *member {
	for _, m := range tb.members() {
		if m.id == sheet.GetOwnerId() {
			return m
		}
	}
	return nil
}

func (tb *table) oneIn(n int) bool { return tb.random.IntN(n) == 0 }

func (tb *table) unique(name string) string {
	tb.serial++
	return fmt.Sprint(name, tb.serial)
}

// pick returns the zero value if there is no choice.
func pick[T any](tb *table, choices ...T) (choice T) {
	if len(choices) == 0 {
		return choice
	}
	return choices[tb.random.IntN(len(choices))]
}

// coverage counts the cases that the tables have reached.
type coverage struct {
	mu     sync.Mutex
	counts map[string]int
}

func (c *coverage) reach(format string, args ...any) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.counts[fmt.Sprintf(format, args...)]++
}

func (c *coverage) reachIf(condition bool, name string) {
	if condition {
		c.reach("%s", name)
	}
}

func (c *coverage) missing() []string {
	return slices.DeleteFunc(wantedCases(), func(name string) bool { return c.counts[name] > 0 })
}
