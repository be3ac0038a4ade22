package access

import (
	"math"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"

	"github.com/paravent-rpg/paravent/internal/rulekit/explain"
	"github.com/paravent-rpg/paravent/internal/rulekit/fault"
)

// maxCallers bounds a limiter's memory. It forgets first the caller that has
// been quiet longest, whose allowance is the likeliest to be full again.
const maxCallers = 1 << 16

// Limiter gives each caller an allowance of calls. A nil one allows everything.
type Limiter struct {
	perSecond      float64
	burst, maxOpen int

	mu      sync.Mutex
	buckets *simplelru.LRU[string, *rate.Limiter]
	open    map[string]int
}

// NewLimiter allows each caller perSecond calls a second, of which it may save
// up burst's worth, and maxOpen calls at once unless that is 0. For a rate of 0 it returns nil.
func NewLimiter(perSecond float64, burst time.Duration, maxOpen int) *Limiter {
	if perSecond == 0 {
		return nil
	}
	buckets, _ := simplelru.NewLRU[string, *rate.Limiter](maxCallers, nil) // Only a size below 1 fails.
	saved := min(math.Round(perSecond*burst.Seconds()), math.MaxInt32)
	return &Limiter{perSecond: perSecond, burst: max(1, int(saved)), maxOpen: maxOpen, buckets: buckets, open: map[string]int{}}
}

// Begin spends one call of a caller's allowance, or refuses with the time to
// wait. Unless it refuses, call [Limiter.End] when the call ends.
func (l *Limiter) Begin(caller string) error {
	if l == nil {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.maxOpen > 0 && l.open[caller] >= l.maxOpen {
		return fault.New(fault.RateLimited, "error.too_many_open", explain.Int("max", l.maxOpen)).After(time.Second)
	}
	if err := l.spend(caller, 1, 1); err != nil {
		return err
	}
	l.open[caller]++
	return nil
}

// SpendBatch implements [rpc.Allowance]. A batch that is more than a caller can ever save up is refused for good.
func (l *Limiter) SpendBatch(caller string, calls int) error {
	if l == nil || calls <= 1 {
		return nil
	}
	if calls > l.burst {
		return fault.New(fault.TooCostly, "error.batch_past_allowance", explain.Int("calls", calls), explain.Int("max", l.burst))
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.spend(caller, calls-1, calls)
}

// spend takes calls from a caller's allowance, or refuses with the time until it holds what a new attempt needs.
func (l *Limiter) spend(caller string, calls, neededToRetry int) error {
	bucket, known := l.buckets.Get(caller)
	if !known {
		bucket = rate.NewLimiter(rate.Limit(l.perSecond), l.burst)
		l.buckets.Add(caller, bucket)
	}
	now := time.Now()
	if bucket.AllowN(now, calls) {
		return nil
	}
	seconds := min((float64(neededToRetry)-bucket.TokensAt(now))/l.perSecond, math.MaxInt32)
	return fault.New(fault.RateLimited, "error.rate_limited", explain.Int("seconds", int(math.Ceil(seconds)))).
		After(time.Duration(math.Ceil(seconds*1000)) * time.Millisecond)
}

// refund gives a caller back the call that [Limiter.Begin] spent.
func (l *Limiter) refund(caller string) {
	if l == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if bucket, known := l.buckets.Get(caller); known {
		bucket.AllowN(time.Now(), -1)
	}
}

// End closes a call that [Limiter.Begin] allowed.
func (l *Limiter) End(caller string) {
	if l == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.open[caller]--
	if l.open[caller] == 0 {
		delete(l.open, caller)
	}
}
