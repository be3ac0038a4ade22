package load

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/paravent-rpg/paravent/e2e/load/internal/client"
	"github.com/paravent-rpg/paravent/e2e/load/internal/drive"
	"github.com/paravent-rpg/paravent/e2e/load/internal/lab"
)

// The most resident memory that "paravent serve" and one service should take under load.
const (
	serveTargetMiB   = 96
	serviceTargetMiB = 60
)

// side is one side of a comparison: some work, and what its turns have shown.
type side struct {
	name      string
	target    float64 // the least ratio to the baseline that it should reach
	work      drive.Work
	processes []*lab.Process

	rates, cpu []float64 // for each turn: jobs a second, and the processes' seconds a job
}

// peaks holds the most resident memory that each process was seen with.
type peaks map[*lab.Process]float64

// takeTurns runs each side flat out, once to warm it up and then once a round.
func (r *run) takeTurns(ctx context.Context, seen peaks, sides ...*side) error {
	for _, s := range sides {
		r.count(drive.FlatOut(ctx, callers, r.Turn/4, s.work))
	}
	for round := range r.Rounds {
		for _, s := range sides {
			var tally drive.Tally
			cpu, err := seen.during(ctx, s.processes, func() { tally = r.count(drive.FlatOut(ctx, callers, r.Turn, s.work)) })
			if err != nil {
				return err
			}
			s.rates = append(s.rates, tally.PerSecond())
			s.cpu = append(s.cpu, cpu/float64(tally.Done))
			r.say("round %d of %d, %s: %s a second, %d failed", round+1, r.Rounds, s.name, count(tally.PerSecond()), tally.Failed)
		}
	}
	return nil
}

// during returns the CPU seconds that some processes spent while run ran.
func (p peaks) during(ctx context.Context, processes []*lab.Process, run func()) (cpu float64, err error) {
	if len(processes) == 0 {
		run()
		return 0, nil
	}
	used, ownErr := processes[0].During(ctx, func() { cpu, err = p.during(ctx, processes[1:], run) })
	if ownErr != nil {
		return 0, ownErr
	}
	p[processes[0]] = max(p[processes[0]], used.Resident)
	return cpu + used.CPUSeconds, err
}

func (r *run) rateTable(title string) *table {
	return r.table(title, "Work", "A second", "Server CPU each", "Ratio", "Range", "Target")
}

// addSides adds a baseline, and then each side's ratio to it, taken round by round.
func (t *table) addSides(baseline *side, sides ...*side) {
	t.add(baseline.figures()...)
	for _, s := range sides {
		ratios := ratiosOf(s.rates, baseline.rates)
		t.add(append(s.figures(), times(median(ratios)), rangeOf(ratios), verdict(times(s.target), median(ratios) >= s.target))...)
	}
}

func (s *side) figures() []string {
	if len(s.processes) == 0 {
		return []string{s.name, count(median(s.rates)), ""}
	}
	return []string{s.name, count(median(s.rates)), fmt.Sprintf("%.1f µs", median(s.cpu)*1e6)}
}

func ratiosOf[T float64 | time.Duration](figures, baseline []T) []float64 {
	ratios := make([]float64, len(figures))
	for i := range ratios {
		ratios[i] = float64(figures[i]) / float64(baseline[i])
	}
	return ratios
}

func rangeOf(ratios []float64) string {
	return fmt.Sprintf("%.2f to %.2f", slices.Min(ratios), slices.Max(ratios))
}

func (r *run) compareCalls(ctx context.Context) error {
	baseline, err := connect(r.lab.Baseline(ctx))
	if err != nil {
		return err
	}
	defer baseline.stop()
	whole, err := connect(r.lab.Serve(ctx, ""))
	if err != nil {
		return err
	}
	defer whole.stop()
	front, service, err := r.lab.Split(ctx)
	if err != nil {
		return err
	}
	defer service.Stop()
	gateway, err := connect(front, nil)
	if err != nil {
		return err
	}
	defer gateway.stop()

	overGRPC := func(via string, work func(*call, *client.Client) drive.Work) []*side {
		sides := []*side{{name: "Baseline, " + via, work: work(emptyCall, baseline.Client), processes: []*lab.Process{baseline.Process}}}
		for _, c := range []*call{rollTest, resolveAttack, castSpell, rollJump} {
			sides = append(sides, &side{
				name: "`" + c.name() + "`, " + via, target: 0.55, work: work(c, whole.Client), processes: []*lab.Process{whole.Process},
			})
		}
		sides[1].target = 0.75
		return sides
	}
	grpcSides := overGRPC("gRPC", (*call).overGRPC)
	restSides := []*side{
		{name: "Baseline, REST", work: emptyCall.overREST(baseline.Client), processes: []*lab.Process{baseline.Process}},
		{name: "`RollTest`, REST", target: 1.3, work: rollTest.overREST(whole.Client), processes: []*lab.Process{whole.Process}},
		{
			name: "`RollTest`, REST, two processes", target: 0.7,
			work: rollTest.overREST(gateway.Client), processes: []*lab.Process{front, service},
		},
	}
	seen := peaks{}
	rates := r.rateTable(fmt.Sprintf("Calls, from %d callers", callers))
	for _, sides := range [][]*side{grpcSides, overGRPC("gRPC, undecoded", (*call).undecoded), restSides} {
		if err := r.takeTurns(ctx, seen, sides...); err != nil {
			return err
		}
		rates.addSides(sides[0], sides[1:]...)
	}

	latencies := r.table("Latency, at half of Paravent's capacity", "Work", "A second", "p50", "p99", "Ratio of p99", "Range", "Target")
	r.compareLatency(ctx, latencies, grpcSides[0], grpcSides[1])
	r.compareLatency(ctx, latencies, restSides[0], restSides[1])

	memory := r.table("Peak resident memory, under those calls", "Process", "Peak", "Target")
	memory.addPeak("`paravent serve`", seen[whole.Process], serveTargetMiB)
	memory.addPeak("`shadowrun`", seen[service], serviceTargetMiB)
	memory.add("`gateway`", size(seen[front]))
	memory.add("Baseline", size(seen[baseline.Process]))
	return nil
}

func (t *table) addPeak(name string, peak float64, targetMiB int) {
	t.add(name, size(peak), verdict(fmt.Sprintf("%d MiB", targetMiB), peak <= float64(targetMiB)*mebibyte))
}

func (r *run) compareLatency(ctx context.Context, t *table, baseline, ours *side) {
	const target = 2
	rate := median(ours.rates) / 2
	sides := [...]*side{baseline, ours}
	var p50, p99 [len(sides)][]time.Duration
	var all [len(sides)]drive.Latencies
	for _, s := range sides { // A REST client dials most of its connections in its first turn on a timetable.
		drive.AtRate(ctx, rate, r.Turn, s.work)
	}
	for round := range r.Rounds {
		for i, s := range sides {
			tally := drive.AtRate(ctx, rate, r.Turn, s.work)
			if s == ours { // Half of our capacity may be more than the baseline can keep up with, which is no failure.
				r.count(tally)
			}
			latencies := tally.Latencies
			p50[i] = append(p50[i], latencies.Quantile(0.5))
			p99[i] = append(p99[i], latencies.Quantile(0.99))
			all[i] = append(all[i], latencies...)
			r.say("round %d of %d, %s at %s a second: p99 %s", round+1, r.Rounds, s.name, count(rate), span(p99[i][round]))
		}
	}
	ratios := ratiosOf(p99[1], p99[0])
	t.add(baseline.name, count(rate), span(median(p50[0])), span(median(p99[0])))
	t.add(ours.name, count(rate), span(median(p50[1])), span(median(p99[1])),
		times(median(ratios)), rangeOf(ratios), verdict(times(target)+" at most", median(ratios) <= target))
	for i, s := range sides {
		r.addCurve("One call, at half of Paravent's capacity", s.name, all[i])
	}
}
