package load

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/paravent-rpg/paravent/e2e/load/internal/client"
	"github.com/paravent-rpg/paravent/e2e/load/internal/drive"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
)

const (
	// The two callers are told apart by their addresses, both on loopback.
	politeAddress = "127.0.0.2"
	greedyAddress = "127.0.0.3"
	// roundInterval keeps the well-behaved caller within the rate that --public gives an address.
	roundInterval = 200 * time.Millisecond
	fairMemory    = 256 * mebibyte
)

// Six dice give at least one hit unless all six miss.
var smallOdds = newCall(shadowrunv1.ShadowrunService_GetTestOdds_FullMethodName, `"test": {"pool": 6, "threshold": 1}`,
	func(r *shadowrunv1.GetTestOddsResponse) error {
		return expectChance(r.GetOdds().GetSuccess(), 1-64.0/729)
	})

// fairness puts a well-behaved caller beside each greedy one, on a new server. Any refusal of the first fails the run.
func (r *run) fairness(ctx context.Context) error {
	t := r.table("Fairness: a well-behaved caller beside a greedy one",
		"The greedy caller", "Server", "It was refused", "The other was refused",
		"Its roll, p50", "Its odds, p50", "Its entry, p50", "Its slowest call", "Peak resident", "Target")
	for _, greed := range greeds {
		if err := r.beside(ctx, greed, t); err != nil {
			return fmt.Errorf("%s: %w", greed.name, err)
		}
	}
	return nil
}

func (r *run) beside(ctx context.Context, greed greed, t *table) error {
	process, err := r.lab.Serve(ctx, "", greed.server.settings...)
	if err != nil {
		return err
	}
	defer process.Stop()
	to, err := client.From(politeAddress, "http://"+process.HTTP, process.GRPC)
	if err != nil {
		return err
	}
	defer to.Close()
	campaigns, err := createCampaigns(ctx, to, 1)
	if err != nil {
		return err
	}
	other := &polite{to: to, campaign: campaigns[0], tallies: map[string]*drive.Tally{}}
	g, err := newGreedy(ctx, process, other, r.Turn)
	if err != nil {
		return err
	}
	defer g.stop()

	var greedErr error
	used, err := process.During(ctx, func() {
		over := make(chan struct{})
		go func() {
			defer close(over)
			greedErr = greed.start(g, g.ctx)
			time.Sleep(max(r.Turn, roundInterval))
		}()
		other.playUntil(ctx, over)
	})
	if err := errors.Join(greedErr, err); err != nil {
		return err
	}
	var all drive.Tally
	for _, tally := range other.tallies {
		all.Add(*tally)
	}
	r.count(all)
	p50 := func(step string) string { return span(other.tallies[step].Latencies.Quantile(0.5)) }
	t.add(greed.name, greed.server.name, outOf(int(g.refused.Load()), int(g.tried.Load())), outOf(all.Failed, all.Done+all.Failed),
		p50("roll"), p50("odds"), p50("entry"), span(all.Latencies.Quantile(1)),
		size(used.Resident), verdict("no refusal, 256 MiB", all.Failed == 0 && used.Resident < fairMemory))
	r.say("fairness, %s: %d refused, %s", greed.name, all.Failed, size(used.Resident))
	return nil
}

func outOf(part, whole int) string {
	if whole == 0 {
		return ""
	}
	return count(part) + " of " + count(whole)
}

// polite is a game master who does a little of everything that the server shares out.
type polite struct {
	to       *client.Client
	campaign campaign
	tallies  map[string]*drive.Tally // by step
}

// playUntil plays a last round once over is closed, when the greedy caller has done its worst.
func (p *polite) playUntil(ctx context.Context, over <-chan struct{}) {
	for {
		p.playRound(ctx)
		select {
		case <-time.After(roundInterval):
		case <-over:
			p.playRound(ctx)
			return
		}
	}
}

var largeBody = append([]byte("{}"), bytes.Repeat([]byte(" "), 200<<10)...)

func (p *polite) playRound(ctx context.Context) {
	var last int32
	p.step(ctx, "roll", rollTest.overGRPC(p.to))
	p.step(ctx, "odds", smallOdds.overGRPC(p.to))
	p.step(ctx, "entry", func(ctx context.Context, _ drive.Job) (err error) {
		last, err = p.campaign.roll(ctx, p.to.GRPC, true)
		return err
	})
	p.step(ctx, "large request", func(ctx context.Context, _ drive.Job) error {
		return p.to.REST.Do(ctx, emptyCall.Verb, emptyCall.Route, largeBody, io.Discard)
	})
	p.step(ctx, "feed", func(ctx context.Context, _ drive.Job) error {
		feed, err := p.campaign.watch(ctx, p.to, last-1)
		if err != nil {
			return err
		}
		defer feed.Close()
		return expectEvent(feed, last)
	})
	// Closing the feed closed its connection, so this opens a new one.
	p.step(ctx, "probe", func(ctx context.Context, _ drive.Job) error {
		return p.to.REST.Do(ctx, http.MethodGet, "/livez", nil, io.Discard)
	})
}

func (p *polite) step(ctx context.Context, name string, work drive.Work) {
	const patience = 10 * time.Second
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if p.tallies[name] == nil {
		p.tallies[name] = &drive.Tally{}
	}
	job := drive.Job{Checked: true, Due: time.Now()}
	err := work(ctx, job)
	if err != nil {
		err = fmt.Errorf("the well-behaved caller's %s: %w", name, err)
	}
	p.tallies[name].Time(job, err)
}
