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

// patience is how long anything may take on a loaded machine.
const patience = 90 * time.Second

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
	if binary, err = process.Build(ctx); err != nil {
		return err
	}
	defer binary.Remove()
	ctx, stopAllocator := chromedp.NewExecAllocator(ctx,
		append(chromedp.DefaultExecAllocatorOptions[:], chromedp.DisableGPU, chromedp.WSURLReadTimeout(patience))...)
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

// line stands between browsers and a server, so that a test can cut it or play a dishonest server.
type line struct {
	*httptest.Server

	down    atomic.Bool
	rewrite atomic.Pointer[func(string) string] // applied to each line of an answer
}

func newLine(t *testing.T, server string) *line {
	t.Helper()
	target, err := url.Parse(server)
	require.NoError(t, err)
	l := &line{}
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ErrorHandler = func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
	proxy.ErrorLog = log.New(io.Discard, "", 0) // A feed always ends by being cut.
	proxy.ModifyResponse = func(response *http.Response) error {
		if rewrite := l.rewrite.Load(); rewrite != nil {
			response.Header.Del("Content-Length")
			response.ContentLength = -1
			response.Body = &rewritten{Closer: response.Body, lines: bufio.NewReader(response.Body), rewrite: *rewrite}
		}
		return nil
	}
	l.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if l.down.Load() {
			panic(http.ErrAbortHandler)
		}
		proxy.ServeHTTP(w, r)
	}))
	t.Cleanup(func() {
		l.cut()
		l.Close()
	})
	return l
}

func (l *line) cut() {
	l.down.Store(true)
	l.CloseClientConnections()
}

func (l *line) mend() { l.down.Store(false) }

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
