// Package drive sends work at a server, flat out or at a fixed rate, and counts what becomes of it.
package drive

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"sync"
	"time"
)

const (
	// checkEvery is prime, so that the sample keeps step with no cycle in the work.
	checkEvery = 61
	// maxUnderWay bounds what a server that has stopped answering can cost the driver.
	maxUnderWay = 8192
	// timerSlack is how late Go's timers may wake an idle process.
	timerSlack = time.Millisecond
	// gracePeriod is how long the work under way may take once a run is over.
	gracePeriod = 30 * time.Second
)

var errBacklog = fmt.Errorf("not sent: %d are still under way", maxUnderWay)

// Job is one piece of work.
type Job struct {
	Number  int       // counts jobs from 0; under FlatOut, it is the caller's number
	Checked bool      // its answer is in the sample that is checked
	Due     time.Time // when its latency starts
}

// Work does one job.
type Work func(context.Context, Job) error

// Tally is what became of a run's jobs.
type Tally struct {
	Done, Checked, Failed int
	FirstError            error
	Elapsed               time.Duration
	Latencies             Latencies // of the jobs that were done; none flat out
}

// PerSecond returns the rate at which jobs were done.
func (t *Tally) PerSecond() float64 { return float64(t.Done) / t.Elapsed.Seconds() }

// Add counts another run in with this one.
func (t *Tally) Add(other Tally) {
	t.Done += other.Done
	t.Checked += other.Checked
	t.Failed += other.Failed
	t.FirstError = cmp.Or(t.FirstError, other.FirstError)
	t.Elapsed += other.Elapsed
	t.Latencies = append(t.Latencies, other.Latencies...)
}

// Time notes that a job has just ended, and how long it took.
func (t *Tally) Time(job Job, err error) {
	t.count(job, err)
	if err == nil {
		t.Latencies = append(t.Latencies, time.Since(job.Due))
	}
}

func (t *Tally) count(job Job, err error) {
	if err != nil {
		t.Failed++
		t.FirstError = cmp.Or(t.FirstError, err)
		return
	}
	t.Done++
	if job.Checked {
		t.Checked++
	}
}

// FlatOut has each caller start a job as soon as its last one ends. Each does one at least.
func FlatOut(ctx context.Context, callers int, length time.Duration, work Work) Tally {
	start := time.Now()
	tallies := make([]Tally, callers)
	var running sync.WaitGroup
	for caller := range callers {
		running.Go(func() {
			ctx, cancel := bounded(ctx, length)
			defer cancel()
			var own Tally
			for n := 0; n == 0 || time.Since(start) < length && ctx.Err() == nil; n++ {
				job := Job{Number: caller, Checked: n%checkEvery == 0}
				own.count(job, work(ctx, job))
			}
			tallies[caller] = own
		})
	}
	running.Wait()
	total := Tally{Elapsed: time.Since(start)}
	for _, own := range tallies {
		total.Add(own)
	}
	return total
}

// OneByOne times one job after another, until either limit is reached. It does one at least.
func OneByOne(ctx context.Context, most int, length time.Duration, work Work) Tally {
	ctx, cancel := bounded(ctx, length)
	defer cancel()
	var tally Tally
	for n := 0; n == 0 || n < most && tally.Elapsed < length && ctx.Err() == nil; n++ {
		job := Job{Number: n, Checked: n%checkEvery == 0, Due: time.Now()}
		tally.Time(job, work(ctx, job))
		tally.Elapsed += time.Since(job.Due)
	}
	return tally
}

// AtRate starts jobs on a timetable, whatever became of the earlier ones. A
// latency runs from when its job was due, so a stall counts against every job
// that it holds up; only the slack of the driver's own timer is left out.
func AtRate(ctx context.Context, perSecond float64, length time.Duration, work Work) Tally {
	ctx, cancel := bounded(ctx, length)
	defer cancel()
	jobs := int(math.Ceil(perSecond * length.Seconds()))
	var (
		lock     sync.Mutex
		tally    = Tally{Latencies: make(Latencies, 0, jobs)}
		underWay = make(chan struct{}, maxUnderWay)
		running  sync.WaitGroup
	)
	finish := func(job Job, err error) {
		lock.Lock()
		defer lock.Unlock()
		tally.Time(job, err)
	}
	start := time.Now()
	for n := 0; n < jobs && ctx.Err() == nil; n++ {
		due := start.Add(time.Duration(float64(n) / perSecond * float64(time.Second)))
		time.Sleep(time.Until(due))
		job := Job{Number: n, Checked: n%checkEvery == 0, Due: due.Add(min(time.Since(due), timerSlack))}
		select {
		case underWay <- struct{}{}:
			running.Go(func() {
				finish(job, work(ctx, job))
				<-underWay
			})
		default:
			finish(job, errBacklog)
		}
	}
	running.Wait()
	tally.Elapsed = max(time.Since(start), length)
	return tally
}

// bounded sets no deadline, which gRPC would send along and so add to the cost of every call.
func bounded(ctx context.Context, length time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancel(ctx)
	timer := time.AfterFunc(length+gracePeriod, cancel)
	return ctx, func() {
		timer.Stop()
		cancel()
	}
}

// Latencies is how long each of some jobs took.
type Latencies []time.Duration

// Quantile returns the least latency that a share of the jobs kept within. It sorts them.
func (l Latencies) Quantile(share float64) time.Duration {
	if len(l) == 0 {
		return 0
	}
	slices.Sort(l)
	return l[max(int(math.Ceil(share*float64(len(l))))-1, 0)]
}
