package campaign_test

import (
	"context"
	"fmt"
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
	"google.golang.org/grpc/metadata"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/bearer"
	"github.com/paravent-rpg/paravent/services/campaign"
)

// fillLog adds entries in batches. One in four is blind, and the first of every (count / 50) is a note; the rest are plain dice.
func (r *roller) fillLog(b *testing.B, count int) {
	const size = 100
	for first := 0; first < count; first += size {
		batch := &campaignv1.BatchCreateEntriesRequest{CampaignId: r.campaign}
		for i := first; i < first+size; i++ {
			action := &campaignv1.TableAction{Call: &campaignv1.TableAction_RollDice{RollDice: &campaignv1.RollDice{Notation: "3d6+2"}}}
			if i%(count/50) == 0 {
				action.Call = &campaignv1.TableAction_Note{Note: &campaignv1.Note{Text: "We bribe the harbour master"}}
			}
			entry := &campaignv1.CreateEntryRequest{Action: &campaignv1.Action{Game: &campaignv1.Action_Table{Table: action}}}
			if i%4 == 3 {
				entry.Visibility = campaignv1.Visibility_VISIBILITY_BLIND
			}
			batch.Entries = append(batch.Entries, entry)
		}
		answer, err := r.client.BatchCreateEntries(r.ctx, batch)
		require.NoError(b, err)
		require.Nil(b, answer.GetError())
	}
}

// A player reads the newest 50 entries that match. Both logs end at the same place in a block of the index.
func BenchmarkAFilteredPage(b *testing.B) {
	for _, count := range []int{10_000, 100_000} {
		r := newRoller(b, inProcess(b))
		player, err := r.client.CreateMember(r.ctx, &campaignv1.CreateMemberRequest{CampaignId: r.campaign, Name: "Ann"})
		require.NoError(b, err)
		r.fillLog(b, count)
		for range 256 - count%256 {
			require.NoError(b, r.roll())
		}
		for _, c := range []struct {
			name  string
			kind  campaignv1.EntryKind
			query string
		}{
			{"common", campaignv1.EntryKind_ENTRY_KIND_DICE, ""},
			{"rare", campaignv1.EntryKind_ENTRY_KIND_NOTE, ""},
			{"search", campaignv1.EntryKind_ENTRY_KIND_DICE, "3d6"},
		} {
			b.Run(fmt.Sprintf("%s/%d", c.name, count), func(b *testing.B) {
				request := &campaignv1.ListEntriesRequest{
					CampaignId: r.campaign, NewestFirst: true, Brief: true, Kinds: []campaignv1.EntryKind{c.kind}, Query: c.query,
				}
				for b.Loop() {
					page, err := r.client.ListEntries(bearer.With(b.Context(), player.GetToken()), request)
					require.NoError(b, err)
					require.Len(b, page.GetEntries(), 50)
				}
			})
		}
	}
}

func BenchmarkEntriesInBatches(b *testing.B) {
	for _, size := range []int{1, 100} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			r := newRoller(b, inProcess(b))
			batch := &campaignv1.BatchCreateEntriesRequest{CampaignId: r.campaign}
			for range size {
				batch.Entries = append(batch.Entries, &campaignv1.CreateEntryRequest{Action: rollTwelve()})
			}
			for b.Loop() {
				answer, err := r.client.BatchCreateEntries(r.ctx, batch)
				require.NoError(b, err)
				require.Len(b, answer.GetEntries(), size)
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*size), "µs/entry")
		})
	}
}

func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.GC() // The second empties the pools.
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// One feed follows the creation of all the campaigns, and a second is then left unread. The heap is that of
// the whole process, with both open. The time is that of reading every campaign from the start.
func BenchmarkAKeysFeed(b *testing.B) {
	for _, count := range []int{1000, 10_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			config := campaign.Config{Database: newDatabase(b), ManagerKeys: managerKeys}
			service, err := campaign.Open(b.Context(), config, logger(b))
			require.NoError(b, err)
			defer service.Close()
			host, err := rpc.NewHost(logger(b), service.Service)
			require.NoError(b, err)
			client := campaignv1.NewCampaignServiceClient(host)
			ctx, leave := context.WithCancel(metadata.AppendToOutgoingContext(b.Context(), "x-api-key", "key one"))
			defer leave()
			read := func(ctx context.Context) error {
				live, err := client.WatchCampaigns(ctx, &campaignv1.WatchCampaignsRequest{})
				for i := 0; i < count && err == nil; i++ {
					_, err = live.Recv()
				}
				return err
			}

			var callers errgroup.Group
			callers.SetLimit(64)
			callers.Go(func() error { return read(ctx) })
			for range count {
				callers.Go(func() error {
					request := &campaignv1.CreateCampaignRequest{Name: "Table", Managed: true, Labels: []string{"a"}}
					_, err := client.CreateCampaign(ctx, request)
					return err
				})
			}
			require.NoError(b, callers.Wait())
			_, err = client.WatchCampaigns(ctx, &campaignv1.WatchCampaignsRequest{})
			require.NoError(b, err)
			heap := liveHeap()

			for b.Loop() {
				once, leave := context.WithCancel(ctx)
				require.NoError(b, read(once))
				leave()
			}
			b.ReportMetric(heap/(1<<20), "heap-MiB")
		})
	}
}
