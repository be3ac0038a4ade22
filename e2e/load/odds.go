package load

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/paravent-rpg/paravent/e2e/load/internal/drive"
	"github.com/paravent-rpg/paravent/internal/protoio/rpcinfo"
)

// costLimit is about the most that one odds or advice call should take.
const costLimit = 50 * time.Millisecond

var (
	oddsOrAdvice  = regexp.MustCompile(`^(Get\w+Odds|Advise\w+)$`)
	packageLine   = regexp.MustCompile(`^pkg: \S+/services/(\w+)`)
	benchmarkLine = regexp.MustCompile(`^Benchmark(\S+?)(?:-\d+)?\s+\d+\s+([\d.]+) ns/op`)
)

// timings holds the time of each round of each benchmark, by a name such as "mounted/Costliest/AdviseShot".
type timings map[string][]time.Duration

// compareOdds runs the games' own benchmarks, since each game knows its costliest requests.
func (r *run) compareOdds(ctx context.Context) error {
	baseline, err := connect(r.lab.Baseline(ctx))
	if err != nil {
		return err
	}
	defer baseline.stop()
	timed := timings{}
	var empty []time.Duration
	for round := range r.Rounds {
		tally := r.count(drive.FlatOut(ctx, 1, r.Turn/4, emptyCall.overGRPC(baseline.Client)))
		empty = append(empty, seconds(1/tally.PerSecond()))
		out, err := r.lab.Go(ctx, "test", "-p=1", "-run=^$", "-bench=^Benchmark(Costliest|OddsAgainstSimulation)$",
			fmt.Sprint("-benchtime=", r.Turn/10), "./services/...")
		if err != nil {
			return err
		}
		timed.read(out)
		r.say("round %d of %d, %d benchmarks of odds and advice", round+1, r.Rounds, len(timed))
	}
	return errors.Join(r.addSimulation(timed), r.addCostliest(timed, empty))
}

func (t timings) read(benchmarks string) {
	var game string
	for line := range strings.Lines(benchmarks) {
		if found := packageLine.FindStringSubmatch(line); found != nil {
			game = found[1]
		} else if found := benchmarkLine.FindStringSubmatch(line); found != nil {
			nanoseconds, _ := strconv.ParseFloat(found[2], 64)
			t[game+"/"+found[1]] = append(t[game+"/"+found[1]], time.Duration(nanoseconds))
		}
	}
}

// slowest returns the rounds of a benchmark, or of the slowest of its variants.
func (t timings) slowest(name string) ([]time.Duration, error) {
	var slowest []time.Duration
	for variant, rounds := range t {
		if strings.HasPrefix(variant+"/", name+"/") && (slowest == nil || median(rounds) > median(slowest)) {
			slowest = rounds
		}
	}
	if slowest == nil {
		return nil, fmt.Errorf("there is no benchmark %s", name)
	}
	return slowest, nil
}

func (r *run) addSimulation(timed timings) error {
	const target = 5
	exact, exactErr := timed.slowest("astrogation/OddsAgainstSimulation/exact")
	simulated, simulatedErr := timed.slowest("astrogation/OddsAgainstSimulation/simulated")
	if err := errors.Join(exactErr, simulatedErr); err != nil {
		return err
	}
	t := r.table("The odds of `yyyggbbrrpppkk`", "Work", "Time", "Faster by", "Range", "Target")
	ratios := ratiosOf(simulated, exact)
	t.add("10,000 simulated rolls", span(median(simulated)))
	t.add("Exact odds, with the grid", span(median(exact)), times(median(ratios)), rangeOf(ratios),
		verdict(times(target), median(ratios) >= target))
	return nil
}

func (r *run) addCostliest(timed timings, empty []time.Duration) error {
	t := r.table("The costliest legal request of each odds or advice call", "Call", "Time", "Empty calls", "Target")
	t.add("Baseline, one caller", span(median(empty)))
	var missing []error
	for _, method := range rpcinfo.All() {
		game, name := rpcinfo.ShortName(method.FullName[1:]), string(method.Descriptor.Name())
		if !oddsOrAdvice.MatchString(name) {
			continue
		}
		rounds, err := timed.slowest(game + "/Costliest/" + name)
		if err != nil {
			missing = append(missing, err)
			continue
		}
		t.add(game+" `"+name+"`", span(median(rounds)), times(median(ratiosOf(rounds, empty))),
			verdict(span(costLimit), median(rounds) <= costLimit))
	}
	return errors.Join(missing...)
}
