package load

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/paravent-rpg/paravent/e2e/load/internal/client"
	"github.com/paravent-rpg/paravent/e2e/load/internal/drive"
	"github.com/paravent-rpg/paravent/e2e/load/internal/lab"
)

const (
	// mixCampaigns is prime, so that each campaign sees every journey over both transports.
	mixCampaigns = 7
	// progressInterval is how long the mix runs between two lines of progress.
	progressInterval = 10 * time.Second
)

// mix sends the journeys in the proportions of their weights, half over each transport.
type mix struct {
	campaigns []campaign
	schedule  []int // indexes of journeys, each as often as its weight

	lock    sync.Mutex
	tallies []drive.Tally // for each journey
}

// withMix creates the mix's campaigns, and deletes them after use.
func withMix(ctx context.Context, to *client.Client, use func(*mix) error) error {
	m := &mix{tallies: make([]drive.Tally, len(journeys))}
	for i, j := range journeys {
		m.schedule = append(m.schedule, slices.Repeat([]int{i}, j.weight)...)
	}
	var err error
	m.campaigns, err = createCampaigns(ctx, to, mixCampaigns)
	if err == nil {
		err = use(m)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
	defer cancel()
	for _, c := range m.campaigns {
		err = errors.Join(err, c.delete(ctx, to))
	}
	return err
}

func (m *mix) work(to *client.Client) drive.Work {
	transports := [...]client.Transport{to.GRPC, to.REST}
	return func(ctx context.Context, job drive.Job) error {
		which := m.schedule[job.Number%len(m.schedule)]
		err := journeys[which].travel(ctx, traveller{
			to: to, via: transports[job.Number/len(m.schedule)%len(transports)],
			campaign: m.campaigns[job.Number%mixCampaigns], checked: job.Checked,
		})
		m.lock.Lock()
		defer m.lock.Unlock()
		m.tallies[which].Time(job, err)
		return err
	}
}

func (r *run) runMix(ctx context.Context, what string, length time.Duration, work drive.Work) (total drive.Tally) {
	for left := length; left > 0 && ctx.Err() == nil; left -= progressInterval {
		tally := r.count(drive.AtRate(ctx, r.Rate, min(left, progressInterval), work))
		total.Add(tally)
		r.say("%s, %s to go: %s done, %d failed, p99 %s",
			what, max(left-progressInterval, 0), count(total.Done), total.Failed, span(tally.Latencies.Quantile(0.99)))
	}
	return total
}

func (r *run) journeys(ctx context.Context) error {
	whole, err := connect(r.lab.Serve(ctx, ""))
	if err != nil {
		return err
	}
	defer whole.stop()
	return r.journeysTo(ctx, whole.Client)
}

func (r *run) journeysTo(ctx context.Context, to *client.Client) error {
	return withMix(ctx, to, func(m *mix) error {
		r.runMix(ctx, "journeys", r.Mix, m.work(to))
		title := fmt.Sprintf("Journeys, %s a second", count(r.Rate))
		t := r.table(title, "Journey", "Share", "Done", "Checked", "Failed", "p50", "p99")
		for i, j := range journeys {
			tally := m.tallies[i]
			t.add(j.name, fmt.Sprintf("%d%%", 100*j.weight/len(m.schedule)), count(tally.Done), count(tally.Checked), count(tally.Failed),
				span(tally.Latencies.Quantile(0.5)), span(tally.Latencies.Quantile(0.99)))
			r.addCurve(title, j.name, tally.Latencies)
		}
		return nil
	})
}

// soak runs the mix in parts. After each, the client hangs up, and the server should hold what it held after the first.
func (r *run) soak(ctx context.Context) error {
	const parts, heapNoise, goroutineNoise = 5, mebibyte, 2
	whole, err := connect(r.lab.Serve(ctx, ""))
	if err != nil {
		return err
	}
	defer whole.stop()
	return withMix(ctx, whole.Client, func(m *mix) error {
		t := r.table(fmt.Sprintf("Soak, at %s journeys a second", count(r.Rate)),
			"After", "Journeys", "Server CPU each", "Peak resident", "Heap at rest", "Goroutines at rest", "Target")
		var first lab.Usage
		for part := range parts {
			tally, busy, rest, err := r.soakPart(ctx, whole.Process, m, fmt.Sprintf("soak, part %d of %d", part+1, parts), r.Soak/parts)
			if err != nil {
				return err
			}
			target := verdict("no leak", rest.Goroutines <= first.Goroutines+goroutineNoise && rest.Heap <= first.Heap+heapNoise)
			if part == 0 {
				first, target = rest, ""
			}
			t.add((r.Soak / parts * time.Duration(part+1)).String(), count(tally.Done), span(seconds(busy.CPUSeconds/float64(tally.Done))),
				size(busy.Resident), size(rest.Heap), count(rest.Goroutines), target)
		}
		return nil
	})
}

func (r *run) soakPart(
	ctx context.Context, process *lab.Process, m *mix, what string, length time.Duration,
) (tally drive.Tally, busy, rest lab.Usage, err error) {
	to, err := client.New("http://"+process.HTTP, process.GRPC)
	if err != nil {
		return tally, busy, rest, err
	}
	busy, err = process.During(ctx, func() { tally = r.runMix(ctx, what, length, m.work(to)) })
	to.Close()
	// The server needs a moment to see that its callers have gone.
	for before := math.Inf(1); err == nil; before = rest.Goroutines {
		time.Sleep(r.Turn / 10)
		rest, err = process.AtRest(ctx)
		if rest.Goroutines >= before {
			break
		}
	}
	return tally, busy, rest, err
}
