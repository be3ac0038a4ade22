package gateway

import (
	"sync"
	"time"
)

// heartbeat is how long a feed may be silent, which proxies and clients would take for a dead one.
const heartbeat = 15 * time.Second

var endOfEvent = []byte("\n\n")

// eventWriter writes server-sent events. Its heartbeats come from a timer, so that a quiet feed costs no second goroutine.
type eventWriter struct {
	mu     sync.Mutex
	out    streamWriter
	quiet  *time.Timer
	closed bool
}

func openEvents(out streamWriter) *eventWriter {
	e := &eventWriter{out: out}
	e.quiet = time.AfterFunc(heartbeat, func() { e.send([]byte(": heartbeat")) })
	e.send([]byte(": open"))
	return e
}

// send writes one event at once, and tells whether the reader is still there.
func (e *eventWriter) send(parts ...[]byte) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.closed || e.out.write(append(parts, endOfEvent)...) != nil || e.out.Flush() != nil {
		return false
	}
	e.quiet.Reset(heartbeat)
	return true
}

// close waits for a heartbeat under way, since nothing may be written once the handler has returned.
func (e *eventWriter) close() {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.closed = true
	e.quiet.Stop()
}
