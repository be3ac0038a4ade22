package server

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"

	"github.com/paravent-rpg/paravent/internal/rpc"
)

const (
	handshakeTime = 10 * time.Second // for a handshake, or a request's headers
	idleTime      = 2 * time.Minute
	// errorWriteTime is the time left for writing the error of a call that timed out.
	errorWriteTime = 5 * time.Second
)

// port is one address, and the server behind it.
type port struct {
	flag, address string
	resolved      *net.TCPAddr
	listener      net.Listener

	serve func() error
	stop  func(ctx context.Context) // drains calls until ctx ends, then cuts them
}

func (p *port) addr() net.Addr {
	if p == nil {
		return nil
	}
	return p.listener.Addr()
}

// resolve looks each address up once, so that the guard checks the very addresses that are listened on.
func resolve(ports []*port) ([]netip.Addr, error) {
	addresses := make([]netip.Addr, len(ports))
	for i, p := range ports {
		_, _, err := net.SplitHostPort(p.address)
		if err != nil {
			return nil, fmt.Errorf("--%s: %q is not HOST:PORT, such as 127.0.0.1:8080", p.flag, p.address)
		}
		p.resolved, err = net.ResolveTCPAddr("tcp", p.address)
		if err != nil {
			return nil, fmt.Errorf("--%s: %w", p.flag, err)
		}
		addresses[i] = p.resolved.AddrPort().Addr().Unmap()
		if !addresses[i].IsValid() {
			addresses[i] = netip.IPv4Unspecified()
		}
	}
	return addresses, nil
}

func (s *Server) listen(ctx context.Context) error {
	for _, p := range s.ports {
		listener, err := new(net.ListenConfig).Listen(ctx, "tcp", p.resolved.String())
		if err != nil {
			return fmt.Errorf("--%s: %w", p.flag, err)
		}
		if s.config.MaxConnections > 0 {
			listener = shareConnections(listener, s.config.MaxConnections, s.guard.HolderOfConnection)
		}
		p.listener = listener
	}
	return nil
}

func (p *port) serveGRPC(host *rpc.Host, secure *tls.Config) {
	options := []grpc.ServerOption{grpc.ConnectionTimeout(handshakeTime)}
	if secure != nil {
		options = append(options, grpc.Creds(credentials.NewTLS(secure)))
	}
	server := host.NewGRPCServer(options...)
	p.serve = func() error { return ignoring(grpc.ErrServerStopped, server.Serve(batchingListener{p.listener})) }
	p.stop = func(ctx context.Context) {
		unregister := context.AfterFunc(ctx, server.Stop)
		defer unregister()
		server.GracefulStop()
	}
}

func (p *port) serveHTTP(handler http.Handler, secure *tls.Config, callTimeout time.Duration, logger *slog.Logger) {
	server := &http.Server{
		Handler: handler, TLSConfig: secure.Clone(), ReadHeaderTimeout: handshakeTime, IdleTimeout: idleTime, ConnState: noteIdle,
		// net/http refuses in plain text, so its limit sits above the one that the gateway words.
		MaxHeaderBytes: 2 * rpc.MaxHeaderBytes,
		// Any stranger can cause these lines, with a bad handshake.
		ErrorLog: slog.NewLogLogger(logger.Handler(), slog.LevelDebug),
	}
	if callTimeout > 0 {
		server.ReadTimeout = callTimeout
		server.WriteTimeout = callTimeout + errorWriteTime
	}
	p.serve = func() error {
		if secure != nil {
			return ignoring(http.ErrServerClosed, server.ServeTLS(p.listener, "", ""))
		}
		return ignoring(http.ErrServerClosed, server.Serve(p.listener))
	}
	p.stop = func(ctx context.Context) {
		if server.Shutdown(ctx) != nil {
			server.Close()
		}
	}
}

func ignoring(expected, err error) error {
	if errors.Is(err, expected) {
		return nil
	}
	return err
}
