package load

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/paravent-rpg/paravent/e2e/load/internal/client"
	"github.com/paravent-rpg/paravent/e2e/load/internal/drive"
	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
)

const (
	tenfold = 10
	// logGrowth is the most that timing a log's appends may lengthen it, as a divisor.
	logGrowth = 10
	pageSize  = 50
)

// scale is one job at two sizes, the second ten times the first.
type scale struct {
	name    string
	needs   string // how its cost must grow
	sizes   [2]int
	work    [2]drive.Work
	repeats int // the most that a round may do
}

func (r *run) growth(ctx context.Context) error {
	whole, err := connect(r.lab.Serve(ctx, ""))
	if err != nil {
		return err
	}
	defer whole.stop()
	scales := []scale{
		scaleOf("`RollTest`, dice", 12, func(n int) drive.Work { return rollTestOf(n).overGRPC(whole.Client) }),
		scaleOf("`RollInitiative`, combatants", 20, func(n int) drive.Work { return rollInitiativeOf(n).overGRPC(whole.Client) }),
	}
	logs, err := r.logScales(ctx, whole.Client)
	if err != nil {
		return err
	}
	crowd, err := fightScale(ctx, whole.Client)
	if err != nil {
		return err
	}
	t := r.table("Growth", "Job", "Sizes", "Time", "Grows", "Allocated", "Grows", "The job needs", "Peak resident")
	for _, s := range slices.Concat(scales, []scale{crowd}, logs) {
		if err := r.measureScale(ctx, whole, t, s); err != nil {
			return err
		}
	}
	feeds, closeAll, err := r.feedScale(ctx, whole.Client)
	defer closeAll()
	if err != nil {
		return err
	}
	return r.measureScale(ctx, whole, t, feeds)
}

func scaleOf(name string, small int, work func(size int) drive.Work) scale {
	sizes := [2]int{small, tenfold * small}
	return scale{name: name, needs: "10×", sizes: sizes, work: [2]drive.Work{work(sizes[0]), work(sizes[1])}, repeats: 1 << 20}
}

// measureScale has one caller take turns between the sizes.
func (r *run) measureScale(ctx context.Context, whole server, t *table, s scale) error {
	var took [2][]time.Duration
	var allocated [2][]float64
	var resident float64
	for range r.Rounds {
		for i, work := range s.work {
			// Reading the metrics allocates too, as a turn with nothing in it shows.
			idle, idleErr := whole.During(ctx, func() {})
			var tally drive.Tally
			used, err := whole.During(ctx, func() { tally = r.count(drive.OneByOne(ctx, s.repeats, r.Turn/10, work)) })
			if err := errors.Join(idleErr, err); err != nil {
				return err
			}
			took[i] = append(took[i], tally.Latencies.Quantile(0.5))
			allocated[i] = append(allocated[i], (used.Allocated-idle.Allocated)/float64(tally.Done))
			resident = max(resident, used.Resident)
		}
	}
	t.add(s.name, count(s.sizes[0])+" to "+count(s.sizes[1]),
		span(median(took[0]))+" to "+span(median(took[1])), times(median(ratiosOf(took[1], took[0]))),
		size(median(allocated[0]))+" to "+size(median(allocated[1])), times(median(ratiosOf(allocated[1], allocated[0]))),
		s.needs, size(resident))
	r.say("growth: %s", s.name)
	return nil
}

func (r *run) logScales(ctx context.Context, to *client.Client) ([]scale, error) {
	campaigns, err := createCampaigns(ctx, to, 2)
	if err != nil {
		return nil, err
	}
	small := r.Log / tenfold
	logs := map[int]campaign{small: campaigns[0], tenfold * small: campaigns[1]}
	for length, c := range logs {
		r.say("growth: writing a log of %s entries", count(length))
		for sequence := int32(0); int(sequence) < length; {
			sequence, err = c.roll(ctx, to.GRPC, false)
			if err != nil {
				return nil, err
			}
		}
	}
	export := scaleOf("Export a log, entries", small, func(length int) drive.Work {
		return func(ctx context.Context, _ drive.Job) error { return logs[length].export(ctx, to, length) }
	})
	page := scaleOf("Read its last page", small, func(length int) drive.Work {
		return func(ctx context.Context, _ drive.Job) error {
			return logs[length].read(ctx, to.GRPC, int32(max(length-pageSize, 0)), pageSize)
		}
	})
	add := scaleOf("Add an entry to it", small, func(length int) drive.Work {
		return func(ctx context.Context, job drive.Job) error {
			_, err := logs[length].roll(ctx, to.GRPC, job.Checked)
			return err
		}
	})
	page.needs, add.needs = "1×", "1×"
	add.repeats = small / logGrowth / r.Rounds
	attack := attackScale(ctx, to, logs, small)
	attack.repeats = add.repeats
	return []scale{export, page, add, attack}, nil
}

// attackScale times the same attack at the end of each log.
func attackScale(ctx context.Context, to *client.Client, logs map[int]campaign, small int) scale {
	s := scaleOf("Log an attack in it", small, func(length int) drive.Work {
		// The fight starts at the first job, so that the jobs before this one find the log at its stated length.
		start := sync.OnceValues(func() (*fight, error) { return logs[length].startLongFight(ctx, to.GRPC, fighters) })
		return func(ctx context.Context, _ drive.Job) error {
			f, err := start()
			if err != nil {
				return err
			}
			return f.attack(ctx)
		}
	})
	s.needs = "1×"
	return s
}

// fightScale times an attack among more combatants. Its answer holds every one of them.
func fightScale(ctx context.Context, to *client.Client) (scale, error) {
	campaigns, err := createCampaigns(ctx, to, 2)
	if err != nil {
		return scale{}, err
	}
	fights := map[int]*fight{}
	for i, combatants := range []int{fighters, tenfold * fighters} {
		fights[combatants], err = campaigns[i].startLongFight(ctx, to.GRPC, combatants)
		if err != nil {
			return scale{}, err
		}
	}
	return scaleOf("Log an attack, combatants", fighters, func(combatants int) drive.Work {
		return func(ctx context.Context, _ drive.Job) error { return fights[combatants].attack(ctx) }
	}), nil
}

func (c campaign) export(ctx context.Context, to *client.Client, entries int) error {
	request := &campaignv1.ExportEntriesRequest{CampaignId: c.id}
	lines, err := campaignv1.NewCampaignServiceClient(to.GRPC).ExportEntries(c.signIn(ctx), request)
	for records := 0; err == nil; {
		var line *campaignv1.ExportEntriesResponse
		line, err = lines.Recv()
		if errors.Is(err, io.EOF) {
			return expect("the number of records exported", records, entries)
		}
		if line.GetRecord() != nil {
			records++
		}
	}
	return err
}

// feedScale times an entry from its request until the last reader has it.
func (r *run) feedScale(ctx context.Context, to *client.Client) (s scale, closeAll func(), err error) {
	ctx, closeAll = context.WithTimeout(ctx, time.Minute+time.Duration(r.Rounds)*r.Turn)
	s = scaleOf("Send an entry to every feed, readers", r.Readers/tenfold, func(readers int) drive.Work {
		var c campaign
		var feeds []*client.Feed
		if err == nil {
			c, feeds, err = openFeeds(ctx, to, readers)
		}
		return func(ctx context.Context, job drive.Job) error {
			sequence, err := c.roll(ctx, to.GRPC, job.Checked)
			if err != nil {
				return err
			}
			var reading errgroup.Group
			for _, feed := range feeds {
				reading.Go(func() error { return expectEvent(feed, sequence) })
			}
			return reading.Wait()
		}
	})
	return s, closeAll, err
}

// openFeeds returns a new campaign, and feeds that have read all of it. They close when ctx ends.
func openFeeds(ctx context.Context, to *client.Client, readers int) (campaign, []*client.Feed, error) {
	campaigns, err := createCampaigns(ctx, to, 1)
	if err != nil {
		return campaign{}, nil, err
	}
	feeds := make([]*client.Feed, readers)
	for i := range feeds {
		feeds[i], err = campaigns[0].watch(ctx, to, 0)
		if err == nil {
			err = expectEvent(feeds[i], 1)
		}
		if err != nil {
			return campaign{}, nil, fmt.Errorf("reader %d: %w", i+1, err)
		}
	}
	return campaigns[0], feeds, nil
}
