// Package browser_test plays the console in Chromium, against the real binary on loopback.
package browser_test

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/e2e/process"
)

// timeout is how long anything may take on a loaded machine.
const timeout = 90 * time.Second

var (
	binary   process.Binary
	chromium context.Context
)

func TestMain(m *testing.M) {
	if err := run(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// run builds the binary and starts one Chromium, in which each test opens profiles of its own.
func run(m *testing.M) error {
	ctx := context.Background()
	var err error
	binary, err = process.Build(ctx)
	if err != nil {
		return err
	}
	defer binary.Remove()
	ctx, stopAllocator := chromedp.NewExecAllocator(ctx,
		append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU, chromedp.WSURLReadTimeout(timeout))...)
	defer stopAllocator()
	ctx, stopBrowser := chromedp.NewContext(ctx)
	defer stopBrowser()
	if err := chromedp.Do(ctx); err != nil {
		return fmt.Errorf("start Chromium (Debian's package is chromium): %w", err)
	}
	chromium = ctx
	m.Run()
	return nil
}

// serve runs `paravent serve` with an empty database, and returns its URL.
func serve(t *testing.T, flags ...string) string {
	t.Helper()
	return binary.Serve(t, flags...).URL
}

// testProxy forwards browsers' requests to a server, so that a test can drop the connection or alter the answers.
type testProxy struct {
	*httptest.Server

	down    atomic.Bool
	rewrite atomic.Pointer[func(string) string] // applied to each line of an answer
}

func newProxy(t *testing.T, server string) *testProxy {
	t.Helper()
	target, err := url.Parse(server)
	require.NoError(t, err)
	p := &testProxy{}
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
	proxy.ErrorLog = log.New(io.Discard, "", 0) // A feed always ends by being cut.
	proxy.ModifyResponse = func(response *http.Response) error {
		if rewrite := p.rewrite.Load(); rewrite != nil {
			response.Header.Del("Content-Length")
			response.ContentLength = -1
			response.Body = &rewritten{Closer: response.Body, lines: bufio.NewReader(response.Body), rewrite: *rewrite}
		}
		return nil
	}
	p.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if p.down.Load() {
			panic(http.ErrAbortHandler)
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(func() {
		p.disconnect()
		p.Close()
	})
	return p
}

func (p *testProxy) disconnect() {
	p.down.Store(true)
	p.CloseClientConnections()
}

func (p *testProxy) reconnect() { p.down.Store(false) }

type rewritten struct {
	io.Closer

	lines   *bufio.Reader
	rewrite func(string) string
	pending string
}

func (r *rewritten) Read(into []byte) (int, error) {
	for r.pending == "" {
		text, err := r.lines.ReadString('\n')
		if text == "" {
			return 0, err
		}
		r.pending = r.rewrite(text)
	}
	n := copy(into, r.pending)
	r.pending = r.pending[n:]
	return n, nil
}
