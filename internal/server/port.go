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

	"golang.org/x/net/netutil"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"

	"github.com/paravent-rpg/paravent/internal/rpc"
)

const (
	greetingTime = 10 * time.Second // for a handshake, or a request's headers
	idleTime     = 2 * time.Minute
	// answerTime is what a call that ran out of time has left to say so.
	answerTime = 5 * time.Second
)

// port is one address, and the server behind it.
type port struct {
	flag, asked string
	resolved    *net.TCPAddr
	listener    net.Listener

	serve func() error
	stop  func(ctx context.Context) // drains calls until ctx ends, then cuts them
}

func (p *port) addr() net.Addr {
	if p == nil {
		return nil
	}
	return p.listener.Addr()
}

// resolve looks each address up once, so that what the guard judges is what is listened on.
func resolve(ports []*port) ([]netip.Addr, error) {
	addresses := make([]netip.Addr, len(ports))
	for i, p := range ports {
		_, _, err := net.SplitHostPort(p.asked)
		if err != nil {
			return nil, fmt.Errorf("--%s: %q is not HOST:PORT, such as 127.0.0.1:8080", p.flag, p.asked)
		}
		if p.resolved, err = net.ResolveTCPAddr("tcp", p.asked); err != nil {
			return nil, fmt.Errorf("--%s: %w", p.flag, err)
		}
		if addresses[i] = p.resolved.AddrPort().Addr().Unmap(); !addresses[i].IsValid() {
			addresses[i] = netip.IPv4Unspecified()
		}
	}
	return addresses, nil
}

func listenOn(ctx context.Context, ports []*port, maxConnections int) error {
	for i, p := range ports {
		var err error
		if p.listener, err = new(net.ListenConfig).Listen(ctx, "tcp", p.resolved.String()); err != nil {
			for _, opened := range ports[:i] {
				opened.listener.Close()
			}
			return fmt.Errorf("--%s: %w", p.flag, err)
		}
		if maxConnections > 0 {
			p.listener = netutil.LimitListener(p.listener, maxConnections)
		}
	}
	return nil
}

func (p *port) serveGRPC(host *rpc.Host, secure *tls.Config) {
	options := []grpc.ServerOption{grpc.ConnectionTimeout(greetingTime)}
	if secure != nil {
		options = append(options, grpc.Creds(credentials.NewTLS(secure)))
	}
	server := host.NewGRPCServer(options...)
	p.serve = func() error { return unless(grpc.ErrServerStopped, server.Serve(batchingListener{p.listener})) }
	p.stop = func(ctx context.Context) {
		defer context.AfterFunc(ctx, server.Stop)()
		server.GracefulStop()
	}
}

func (p *port) serveHTTP(handler http.Handler, secure *tls.Config, callTimeout time.Duration, logger *slog.Logger) {
	server := &http.Server{
		Handler: handler, TLSConfig: secure.Clone(), ReadHeaderTimeout: greetingTime, IdleTimeout: idleTime,
		// net/http refuses in plain text, so its limit sits above the one that the gateway words.
		MaxHeaderBytes: 2 * rpc.MaxHeaderBytes,
		// Any stranger can cause these lines, with a bad handshake.
		ErrorLog: slog.NewLogLogger(logger.Handler(), slog.LevelDebug),
	}
	if callTimeout > 0 {
		server.ReadTimeout, server.WriteTimeout = callTimeout, callTimeout+answerTime
	}
	p.serve = func() error {
		if secure != nil {
			return unless(http.ErrServerClosed, server.ServeTLS(p.listener, "", ""))
		}
		return unless(http.ErrServerClosed, server.Serve(p.listener))
	}
	p.stop = func(ctx context.Context) {
		if server.Shutdown(ctx) != nil {
			server.Close()
		}
	}
}

func unless(expected, err error) error {
	if errors.Is(err, expected) {
		return nil
	}
	return err
}
