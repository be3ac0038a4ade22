package campaign

import (
	"context"
	"sync"
)

// turns lines up this process's writers to each campaign. The store would keep
// them correct without it, but all except one would work in vain and start again.
type turns struct {
	mu    sync.Mutex
	lines map[string]*line
}

type line struct {
	waiting int
	turn    chan struct{}
}

// take waits for a campaign's turn, which the caller must give back.
func (t *turns) take(ctx context.Context, campaignID string) (giveBack func(), err error) {
	l := t.join(campaignID)
	select {
	case l.turn <- struct{}{}:
		return func() {
			<-l.turn
			t.leave(campaignID, l)
		}, nil
	case <-ctx.Done():
		t.leave(campaignID, l)
		return nil, ctx.Err()
	}
}

func (t *turns) join(campaignID string) *line {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.lines == nil {
		t.lines = map[string]*line{}
	}
	l := t.lines[campaignID]
	if l == nil {
		l = &line{turn: make(chan struct{}, 1)}
		t.lines[campaignID] = l
	}
	l.waiting++
	return l
}

func (t *turns) leave(campaignID string, l *line) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if l.waiting--; l.waiting == 0 {
		delete(t.lines, campaignID)
	}
}
