package journal

import (
	"context"
	"sync"
)

// campaignLocks lets one of this process's writers at a time work on a campaign. The store
// would keep them correct without it, but all except one would work in vain and start again.
type campaignLocks struct {
	mu   sync.Mutex
	byID map[string]*campaignLock
}

type campaignLock struct {
	users int // those who hold it or wait for it
	held  chan struct{}
}

func (c *campaignLocks) lock(ctx context.Context, campaignID string) (unlock func(), err error) {
	l := c.addUser(campaignID)
	select {
	case l.held <- struct{}{}:
		return func() {
			<-l.held
			c.removeUser(campaignID, l)
		}, nil
	case <-ctx.Done():
		c.removeUser(campaignID, l)
		return nil, ctx.Err()
	}
}

// busy tells whether a writer holds a campaign's lock.
func (c *campaignLocks) busy(campaignID string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.byID[campaignID] != nil
}

func (c *campaignLocks) addUser(campaignID string) *campaignLock {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.byID == nil {
		c.byID = map[string]*campaignLock{}
	}
	l := c.byID[campaignID]
	if l == nil {
		l = &campaignLock{held: make(chan struct{}, 1)}
		c.byID[campaignID] = l
	}
	l.users++
	return l
}

func (c *campaignLocks) removeUser(campaignID string, l *campaignLock) {
	c.mu.Lock()
	defer c.mu.Unlock()
	l.users--
	if l.users == 0 {
		delete(c.byID, campaignID)
	}
}
