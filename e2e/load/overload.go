package load

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/paravent-rpg/paravent/e2e/load/internal/drive"
	"github.com/paravent-rpg/paravent/e2e/load/internal/lab"
	shadowrunv1 "github.com/paravent-rpg/paravent/gen/paravent/shadowrun/v1"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// usefulWithin is how long a caller waits: a later answer is of no use.
const usefulWithin = time.Second

// overload uses advice, on two pools. To offer three times a server's capacity on the cores
// that they share, the client needs a call that costs the server far more than itself.
func (r *run) overload(ctx context.Context) error {
	for _, pool := range []int{80, 40} {
		if err := r.overloadWith(ctx, pool); err != nil {
			return err
		}
	}
	return nil
}

func adviseTestOf(pool int) *call {
	situation := fmt.Sprintf(`"test": {"pool": %d, "threshold": %d, "runner": {"edge": 4, "edgePoints": 4}}`, pool, pool/3)
	return newCall(shadowrunv1.ShadowrunService_AdviseTest_FullMethodName, situation, func(r *shadowrunv1.AdviseTestResponse) error {
		return expect("having choices", len(r.GetChoices()) > 1, true)
	})
}

func (r *run) overloadWith(ctx context.Context, pool int) error {
	whole, err := connect(r.lab.Serve(ctx, ""))
	if err != nil {
		return err
	}
	defer whole.stop()
	c := adviseTestOf(pool)
	t := r.table(fmt.Sprintf("Overload, with `%s` for %d dice", c.name(), pool),
		"Load", "Offered a second", "Useful a second", "Of capacity", "Refused", "Too late", "p99", "Server's cores", "Peak resident")
	return errors.Join(
		r.overloadOver(ctx, whole, t, "gRPC", c.overGRPC(whole.Client)),
		r.overloadOver(ctx, whole, t, "REST", c.overREST(whole.Client)),
	)
}

// overloadOver gives the overload two rows, so that memory can be seen to stay where it was.
func (r *run) overloadOver(ctx context.Context, whole server, t *table, via string, work drive.Work) error {
	const excess = 3
	var tally drive.Tally
	used, err := whole.During(ctx, func() { tally = r.count(drive.FlatOut(ctx, callers, r.Turn, work)) })
	if err != nil || tally.Done == 0 {
		return errors.Join(err, tally.FirstError)
	}
	capacity := tally.PerSecond()
	t.add(via+", flat out", "", count(capacity), "", "", "", "", cores(used, tally), size(used.Resident))

	for _, length := range []time.Duration{r.Turn, 5 * r.Turn} {
		var losses losses
		used, err := whole.During(ctx, func() { tally = drive.AtRate(ctx, excess*capacity, length, losses.noting(work)) })
		if err != nil {
			return err
		}
		share := func(n int64) string { return fmt.Sprintf("%.0f%%", 100*float64(n)/float64(tally.Done+tally.Failed)) }
		t.add(fmt.Sprintf("%s, %d× for %s", via, excess, length), count(excess*capacity),
			count(tally.PerSecond()), times(tally.PerSecond()/capacity),
			share(losses.refused.Load()), share(losses.late.Load()),
			span(tally.Latencies.Quantile(0.99)), cores(used, tally), size(used.Resident))
		r.say("overload, %s for %s: %s useful a second, of %s", via, length, count(tally.PerSecond()), count(capacity))
		r.count(losses.excuse(tally))
	}
	return nil
}

func cores(used lab.Usage, tally drive.Tally) string {
	return fmt.Sprintf("%.1f", used.CPUSeconds/tally.Elapsed.Seconds())
}

// losses tells what overload is bound to lose from real failures.
type losses struct {
	refused, late atomic.Int64
	failure       atomic.Pointer[error]
}

func (l *losses) noting(work drive.Work) drive.Work {
	return func(ctx context.Context, job drive.Job) error {
		ctx, cancel := context.WithDeadline(ctx, job.Due.Add(usefulWithin))
		defer cancel()
		err := work(ctx, job)
		switch {
		case err == nil:
		case statuses.ReasonOf(err) == fault.Overloaded:
			l.refused.Add(1)
		case ctx.Err() != nil || status.Code(err) == codes.DeadlineExceeded:
			l.late.Add(1)
		default:
			l.failure.CompareAndSwap(nil, &err)
		}
		return err
	}
}

// excuse leaves a tally with its real failures alone.
func (l *losses) excuse(tally drive.Tally) drive.Tally {
	tally.Failed -= int(l.refused.Load() + l.late.Load())
	if failure := l.failure.Load(); failure != nil {
		tally.FirstError = *failure
	} else {
		tally.Failed, tally.FirstError = 0, nil // What is left was never sent.
	}
	return tally
}
