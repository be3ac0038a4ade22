package server

import (
	"net"
	"runtime"
)

// batchingListener has gRPC send many answers in one system call. gRPC waits for more
// to send only while it holds less than 1,000 bytes, and most reports are longer.
type batchingListener struct{ net.Listener }

func (l batchingListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	return batchingConn{conn}, nil
}

type batchingConn struct{ net.Conn }

// Write holds nothing back. It then lets the calls that are ready to run go
// first, so that their answers are all there for the next write.
func (c batchingConn) Write(data []byte) (int, error) {
	n, err := c.Conn.Write(data)
	runtime.Gosched()
	return n, err
}
