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
	bucket, known := l.buckets.Get(caller)
	if !known {
		bucket = rate.NewLimiter(rate.Limit(l.perSecond), l.burst)
		l.buckets.Add(caller, bucket)
	}
	if now := time.Now(); !bucket.AllowN(now, 1) {
		seconds := min((1-bucket.TokensAt(now))/l.perSecond, math.MaxInt32)
		return fault.New(fault.RateLimited, "error.rate_limited", explain.Int("seconds", int(math.Ceil(seconds)))).
			After(time.Duration(math.Ceil(seconds*1000)) * time.Millisecond)
	}
	l.open[caller]++
	return nil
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
