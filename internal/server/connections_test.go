package server

import (
	"net"
	"net/http"
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/internal/share"
)

type fakeConn struct {
	net.Conn

	from   string
	closed bool
}

func (c *fakeConn) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.ParseIP(c.from)} }

func (c *fakeConn) Close() error {
	c.closed = true
	return nil
}

// backlog is a listener whose connections have all arrived already.
type backlog struct {
	net.Listener

	conns []*fakeConn
}

func (b *backlog) Accept() (net.Conn, error) {
	if len(b.conns) == 0 {
		return nil, net.ErrClosed
	}
	next := b.conns[0]
	b.conns = b.conns[1:]
	return next, nil
}

// dialer returns a function that connects to a listener of 16 connections, and returns nil if it was turned away.
func dialer() func(from string) *sharedConn {
	arrived := &backlog{}
	listener := shareConnections(arrived, 16, func(peer netip.Addr) share.Holder {
		if peer.IsLoopback() {
			return share.Holder{}
		}
		return share.Holder{Network: peer.String()}
	})
	return func(from string) *sharedConn {
		arrived.conns = append(arrived.conns, &fakeConn{from: from})
		conn, _ := listener.Accept()
		accepted, _ := conn.(*sharedConn)
		return accepted
	}
}

func isClosed(conn *sharedConn) bool { return conn.Conn.(*fakeConn).closed }

func TestAnAddressPastItsShareLosesItsOwnIdleConnection(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dial := dialer()
		busy := dial("192.0.2.1")
		idle := dial("192.0.2.1")
		noteIdle(busy, http.StateActive)
		noteIdle(idle, http.StateIdle)
		assert.Nil(t, dial("192.0.2.1"), "an eighth of 16, and the idle one was used just now")

		time.Sleep(time.Minute)
		require.NotNil(t, dial("192.0.2.1"))
		assert.True(t, isClosed(idle))
		assert.False(t, isClosed(busy))
		assert.Nil(t, dial("192.0.2.1"))
		assert.NotNil(t, dial("192.0.2.2"))
	})
}

func TestATrustedAddressGetsEveryConnectionAndThenWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dial := dialer()
		var last *sharedConn
		for range 16 {
			last = dial("127.0.0.1")
		}
		began := time.Now()
		time.AfterFunc(time.Minute-time.Millisecond, func() { last.Close() })
		require.NotNil(t, dial("127.0.0.1"))
		assert.Equal(t, time.Minute, time.Since(began))
	})
}
