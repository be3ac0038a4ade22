package campaign

import (
	"context"
	"sync"
	"time"
)

const (
	readinessTimeout = 2 * time.Second
	readinessLife    = time.Second
)

// readiness keeps the outcome of a check for a moment. The check writes to the disk, and anyone may ask for it.
type readiness struct {
	check func(context.Context) error

	mu      sync.Mutex
	err     error
	expires time.Time
}

func (r *readiness) get(ctx context.Context) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	if time.Now().Before(r.expires) {
		return r.err
	}
	// Other callers share the outcome, so this one's leaving must not end the check.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), readinessTimeout)
	defer cancel()
	r.err = r.check(ctx)
	r.expires = time.Now().Add(readinessLife)
	return r.err
}
