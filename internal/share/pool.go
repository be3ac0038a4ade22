// Package share divides what is scarce among callers, so that none can take all of it.
//
// A [Pool] is for what a caller holds, such as slots, bytes or connections: it refuses at once.
// A [Queue] is for what a caller spends, such as a core's time: it makes callers wait, and serves the lightest first.
package share

import (
	"sync"
	"sync/atomic"
)

// Holder names the groups that a caller counts in. An empty name is no group. The zero
// Holder is a trusted caller, who has no share and may take whatever is free.
type Holder struct {
	Network string // its IPv4 address, or its IPv6 /48
	Account string // its API key, or its campaign
	Member  string // itself, within a campaign
}

// Trusted tells whether h is the zero Holder.
func (h Holder) Trusted() bool { return h == Holder{} }

// memberParts is how many times smaller a member's share is than its campaign's, so that no member can shut out the others.
const memberParts = 4

// Fits is the one rule of shares. It tells whether a group may hold an amount that leaves free for the others.
// A group that is alone gets one part in parts, and each share shrinks as other groups take theirs, so some is always left.
func Fits(held, free, parts int64) bool { return held*(parts-1) <= free }

// Pool is a limited amount of something. A nil Pool has no limit.
type Pool struct {
	size, parts int64
	taken       atomic.Int64

	mu   sync.Mutex
	held map[string]int64 // by the name of a group
}

// NewPool returns a pool of which one group may hold one part in parts. For a size of 0 it returns nil.
func NewPool(size, parts int) *Pool {
	if size == 0 {
		return nil
	}
	return &Pool{size: int64(size), parts: int64(parts), held: map[string]int64{}}
}

// Take takes an amount, and tells whether it could. It never waits, and takes no lock for a trusted caller.
// A group that holds nothing may take more than its share, so that a request of any legal size can be served.
func (p *Pool) Take(holder Holder, amount int64) bool {
	if p == nil {
		return true
	}
	if holder.Trusted() {
		return p.takeIfFree(amount)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	free := p.size - p.taken.Load() - amount
	fits := func(group string, parts int64) bool {
		held := p.held[group]
		return held == 0 || Fits(held+amount, free, parts)
	}
	if !fits(holder.Network, p.parts) || !fits(holder.Account, p.parts) || !fits(holder.Member, memberParts*p.parts) {
		return false
	}
	if !p.takeIfFree(amount) {
		return false
	}
	p.count(holder, amount)
	return true
}

// Release gives back what [Pool.Take] took.
func (p *Pool) Release(holder Holder, amount int64) {
	if p == nil {
		return
	}
	if !holder.Trusted() {
		p.mu.Lock()
		defer p.mu.Unlock()
		p.count(holder, -amount)
	}
	p.taken.Add(-amount)
}

// Taken returns the amount that is held.
func (p *Pool) Taken() int64 { return p.taken.Load() }

func (p *Pool) takeIfFree(amount int64) bool {
	for {
		taken := p.taken.Load()
		if taken+amount > p.size {
			return false
		}
		if p.taken.CompareAndSwap(taken, taken+amount) {
			return true
		}
	}
}

func (p *Pool) count(holder Holder, amount int64) {
	for _, group := range [...]string{holder.Network, holder.Account, holder.Member} {
		if held := p.held[group] + amount; group != "" && held > 0 {
			p.held[group] = held
		} else {
			delete(p.held, group)
		}
	}
}
