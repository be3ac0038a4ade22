package remote

import (
	"context"
	"errors"
	"net"
	"slices"
	"time"

	"google.golang.org/grpc/resolver"
)

const (
	scheme = "replicas"

	lookUpEvery = 2 * time.Second
	lookUpPause = 100 * time.Millisecond // the least time between two look-ups
	lookUpTime  = 2 * time.Second
)

type lookUpFunc func(ctx context.Context, host string) ([]string, error)

// replicas resolves a name to its addresses, again and again. gRPC's dns
// resolver looks again only when a connection breaks, at most every 30 seconds,
// and backs off to two minutes while a name is gone: too slow for a rolling
// restart. It also asks for TXT records, which stalls under Docker.
type replicas struct {
	host, port string
	lookUp     lookUpFunc
}

func (replicas) Scheme() string { return scheme }

func (r replicas) Build(_ resolver.Target, conn resolver.ClientConn, _ resolver.BuildOptions) (resolver.Resolver, error) {
	ctx, cancel := context.WithCancel(context.Background())
	w := &watcher{replicas: r, conn: conn, asked: make(chan struct{}, 1), cancel: cancel}
	go w.watch(ctx)
	return w, nil
}

type watcher struct {
	replicas

	conn   resolver.ClientConn
	known  []string
	asked  chan struct{}
	cancel context.CancelFunc
}

func (w *watcher) Close() { w.cancel() }

func (w *watcher) ResolveNow(resolver.ResolveNowOptions) {
	select {
	case w.asked <- struct{}{}:
	default:
	}
}

func (w *watcher) watch(ctx context.Context) {
	for ctx.Err() == nil {
		w.update(ctx)
		time.Sleep(lookUpPause)
		select {
		case <-ctx.Done():
		case <-w.asked:
		case <-time.After(lookUpEvery):
		}
	}
}

// update drops every replica when DNS says that the name does not exist, since their addresses may be reused.
// When DNS itself fails, it keeps them.
func (w *watcher) update(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, lookUpTime)
	defer cancel()
	found, err := w.lookUp(ctx, w.host)
	if err != nil && !isNotFound(err) {
		if len(w.known) == 0 {
			w.conn.ReportError(err)
		}
		return
	}
	slices.Sort(found)
	if len(found) > 0 && slices.Equal(found, w.known) {
		return
	}
	w.known = found
	var state resolver.State
	for _, ip := range found {
		state.Endpoints = append(state.Endpoints, resolver.Endpoint{Addresses: []resolver.Address{{Addr: net.JoinHostPort(ip, w.port)}}})
	}
	_ = w.conn.UpdateState(state) // An error asks for another look-up, which is coming anyway.
}

func isNotFound(err error) bool {
	dnsErr, ok := errors.AsType[*net.DNSError](err)
	return ok && dnsErr.IsNotFound
}
