package server

import (
	"crypto/tls"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"github.com/paravent-rpg/paravent/internal/share"
)

const (
	// connectionParts gives one address an eighth of the connections, so that its idle ones take little memory.
	connectionParts = 8
	// leastIdle spares a connection that has just been opened or used, and is likely to carry a request soon.
	leastIdle = time.Second
	// acceptInterval is how often a connection that waits for room looks for it.
	acceptInterval = 20 * time.Millisecond
)

// sharedListener holds each address to its share of the connections. To make room for a new connection,
// it closes the one of the same address that has been idle longest. Trusted addresses count as one.
type sharedListener struct {
	net.Listener

	room     *share.Pool
	holderOf func(netip.Addr) share.Holder
	closed   atomic.Bool

	mu   sync.Mutex
	open map[share.Holder]map[*sharedConn]bool
}

func shareConnections(listener net.Listener, most int, holderOf func(netip.Addr) share.Holder) net.Listener {
	return &sharedListener{
		Listener: listener, room: share.NewPool(most, connectionParts), holderOf: holderOf,
		open: map[share.Holder]map[*sharedConn]bool{},
	}
}

func (l *sharedListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		peer, _ := conn.RemoteAddr().(*net.TCPAddr)
		holder := l.holderOf(peer.AddrPort().Addr().Unmap())
		if l.makeRoom(holder) {
			return l.track(conn, holder), nil
		}
		conn.Close()
	}
}

func (l *sharedListener) Close() error {
	l.closed.Store(true)
	return l.Listener.Close()
}

// makeRoom makes only a trusted caller wait, since nobody else is accepted meanwhile.
func (l *sharedListener) makeRoom(holder share.Holder) bool {
	for !l.room.Take(holder, 1) {
		idle := l.longestIdle(holder)
		switch {
		case idle != nil:
			idle.Close()
		case holder.Trusted() && !l.closed.Load():
			time.Sleep(acceptInterval)
		default:
			return false
		}
	}
	return true
}

func (l *sharedListener) longestIdle(holder share.Holder) *sharedConn {
	l.mu.Lock()
	defer l.mu.Unlock()
	var longest *sharedConn
	earliest := time.Now().Add(-leastIdle).UnixNano()
	for conn := range l.open[holder] {
		if since := conn.idleSince.Load(); since != 0 && since < earliest {
			longest = conn
			earliest = since
		}
	}
	return longest
}

func (l *sharedListener) track(conn net.Conn, holder share.Holder) *sharedConn {
	l.mu.Lock()
	defer l.mu.Unlock()
	tracked := &sharedConn{Conn: conn, listener: l, holder: holder}
	if l.open[holder] == nil {
		l.open[holder] = map[*sharedConn]bool{}
	}
	l.open[holder][tracked] = true
	return tracked
}

func (l *sharedListener) forget(conn *sharedConn) {
	l.mu.Lock()
	defer l.mu.Unlock()
	own := l.open[conn.holder]
	if !own[conn] {
		return
	}
	delete(own, conn)
	if len(own) == 0 {
		delete(l.open, conn.holder)
	}
	l.room.Release(conn.holder, 1)
}

type sharedConn struct {
	net.Conn

	listener *sharedListener
	holder   share.Holder
	// idleSince is in Unix nanoseconds. It is 0 while a request is under way, and on gRPC, whose server does not say.
	idleSince atomic.Int64
}

func (c *sharedConn) Close() error {
	defer c.listener.forget(c)
	return c.Conn.Close()
}

// noteIdle is the ConnState of an [http.Server].
func noteIdle(conn net.Conn, state http.ConnState) {
	if secure, ok := conn.(*tls.Conn); ok {
		conn = secure.NetConn()
	}
	shared, ok := conn.(*sharedConn)
	if !ok {
		return
	}
	// A client does not retry a call that it sent on a new connection, so a trusted one's is left to the handshake's time limit.
	if state == http.StateIdle || state == http.StateNew && !shared.holder.Trusted() {
		shared.idleSince.Store(time.Now().UnixNano())
	} else {
		shared.idleSince.Store(0)
	}
}
