package campaign_test

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/encoding/protojson"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/bearer"
	"github.com/paravent-rpg/paravent/services/campaign/internal/games"
)

// roller is a GM who rolls in a new campaign, with no transport.
type roller struct {
	client   campaignv1.CampaignServiceClient
	ctx      context.Context
	campaign string
	rolls    int
}

func inProcess(b *testing.B) campaignv1.CampaignServiceClient {
	host, err := rpc.NewHost(logger(b), open(b, newDatabase(b), ruleServices(b)).Service)
	require.NoError(b, err)
	return campaignv1.NewCampaignServiceClient(host)
}

func newRoller(b *testing.B, client campaignv1.CampaignServiceClient) *roller {
	created, err := client.CreateCampaign(b.Context(), &campaignv1.CreateCampaignRequest{Name: "Bench"})
	require.NoError(b, err)
	return &roller{client: client, ctx: bearer.With(b.Context(), created.GetGmToken()), campaign: created.GetCampaign().GetId()}
}

func (r *roller) roll() error {
	r.rolls++
	request := &campaignv1.CreateEntryRequest{CampaignId: r.campaign, RequestId: fmt.Sprint(r.rolls), Action: rollTwelve()}
	_, err := r.client.CreateEntry(r.ctx, request)
	return err
}

func rollTwelve() *campaignv1.Action {
	call := &campaignv1.ShadowrunAction_RollTest{RollTest: &shadowrunv1.RollTestRequest{Test: &shadowrunv1.Test{Pool: 12}}}
	return &campaignv1.Action{Game: &campaignv1.Action_Shadowrun{Shadowrun: &campaignv1.ShadowrunAction{Call: call}}}
}

func BenchmarkEntriesAcross64Campaigns(b *testing.B) {
	client, rollers := inProcess(b), make([]*roller, 64)
	for i := range rollers {
		rollers[i] = newRoller(b, client)
	}
	b.ResetTimer()
	var begun atomic.Int64
	var writers sync.WaitGroup
	for _, r := range rollers {
		writers.Go(func() {
			for begun.Add(1) <= int64(b.N) {
				assert.NoError(b, r.roll())
			}
		})
	}
	writers.Wait()
}

func BenchmarkAnEntryReaches1000Readers(b *testing.B) {
	r := newRoller(b, inProcess(b))
	readers := make([]grpc.ServerStreamingClient[campaignv1.WatchEntriesResponse], 1000)
	for i := range readers {
		var err error
		readers[i], err = r.client.WatchEntries(r.ctx, &campaignv1.WatchEntriesRequest{CampaignId: r.campaign, AfterSequence: 1})
		require.NoError(b, err)
	}
	for b.Loop() {
		require.NoError(b, r.roll())
		for _, reader := range readers {
			message, err := reader.Recv()
			require.NoError(b, err)
			require.Equal(b, int32(r.rolls+1), message.GetEntry().GetSequence())
		}
	}
}

// fighter is a roller who runs a fight of eight linked sheets of about 4 KB each.
type fighter struct {
	*roller

	combat string
	order  *shadowrunv1.TurnOrder
	shots  int // of the one who is acting
}

func newFighter(b *testing.B, client campaignv1.CampaignServiceClient) *fighter {
	f := &fighter{roller: newRoller(b, client), order: &shadowrunv1.TurnOrder{TurnOver: true}}
	create := func(fields string) string {
		req := &campaignv1.CreateSheetRequest{}
		text := strings.NewReplacer(`"semi automatic"`, "2", `: "logic"`, ": 7").Replace(fields)
		require.NoError(b, protojson.Unmarshal(fmt.Appendf(nil, `{"campaignId": %q, %s}`, f.campaign, text), req))
		created, err := client.CreateSheet(f.ctx, req)
		require.NoError(b, err)
		return created.GetSheet().GetId()
	}
	var runners []string
	for i := range 8 {
		runners = append(runners, link(create(`"name": "x", "state": {"shadowrun": {"runner": `+imported(fmt.Sprint(i), 1)+`}}`)))
	}
	f.combat = create(combatOf(runners...))
	return f
}

// step makes the fight's next entry: two attacks at each place, and what it takes to reach the next place.
func (f *fighter) step() error {
	action := &campaignv1.ShadowrunAction{}
	switch {
	case f.order.GetTurnOver():
		action.Call = &campaignv1.ShadowrunAction_RollInitiative{RollInitiative: &shadowrunv1.RollInitiativeRequest{}}
	case f.shots == 2:
		f.shots = 0
		action.Call = &campaignv1.ShadowrunAction_AdvanceCombat{AdvanceCombat: &shadowrunv1.AdvanceCombatRequest{}}
	default:
		f.shots++
		attacker := f.order.GetActing()[0]
		attack := &shadowrunv1.Attack{
			Combatant: attacker, OpposingCombatant: fmt.Sprint((attacker[0] - '0' + 1) % 8),
			Pool: 12, Weapon: &shadowrunv1.Weapon{Damage: 1}, Mode: shadowrunv1.AttackMode_ATTACK_MODE_SEMI_AUTOMATIC,
		}
		action.Call = &campaignv1.ShadowrunAction_ResolveAttack{ResolveAttack: &shadowrunv1.ResolveAttackRequest{Attack: attack}}
	}
	f.rolls++
	made, err := f.client.CreateEntry(f.ctx, &campaignv1.CreateEntryRequest{
		CampaignId: f.campaign, RequestId: fmt.Sprint(f.rolls), Sheets: []*campaignv1.SheetReference{{SheetId: f.combat}},
		Action: &campaignv1.Action{Game: &campaignv1.Action_Shadowrun{Shadowrun: action}},
	})
	if ordered, ok := games.Response(made.GetEntry().GetResult()).(interface{ GetOrder() *shadowrunv1.TurnOrder }); ok {
		f.order = ordered.GetOrder()
	}
	return err
}

func BenchmarkFightsOfEightAcross64Campaigns(b *testing.B) {
	client := inProcess(b)
	fighters := make([]*fighter, 64)
	for i := range fighters {
		fighters[i] = newFighter(b, client)
	}
	b.ResetTimer()
	var begun atomic.Int64
	var writers sync.WaitGroup
	for _, f := range fighters {
		writers.Go(func() {
			for begun.Add(1) <= int64(b.N) {
				assert.NoError(b, f.step())
			}
		})
	}
	writers.Wait()
}
