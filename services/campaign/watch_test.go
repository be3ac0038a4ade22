package campaign_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/rpc/statuses"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/services/campaign"
)

// feed reads server-sent events.
type feed struct{ lines *bufio.Reader }

type event struct{ id, kind, data string }

func (m member) watch(query string) *feed {
	ctx, cancel := context.WithTimeout(m.t.Context(), 2*time.Minute)
	m.t.Cleanup(cancel)
	request, err := http.NewRequestWithContext(ctx, get, m.client.URL+m.url("/entries:watch"+query), http.NoBody)
	require.NoError(m.t, err)
	maps.Copy(request.Header, m.client.Header)
	response, err := http.DefaultClient.Do(request) //nolint:bodyclose // Its context closes it.
	require.NoError(m.t, err)
	require.Equal(m.t, "text/event-stream", response.Header.Get("Content-Type"))
	return &feed{bufio.NewReader(response.Body)}
}

// next returns the zero event once the stream has ended.
func (f *feed) next() (e event) {
	for {
		line, err := f.lines.ReadString('\n')
		if err != nil || line == "\n" && e.data != "" {
			return e
		}
		switch field, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), ": "); field {
		case "id":
			e.id = value
		case "event":
			e.kind = value
		case "data":
			e.data = value
		}
	}
}

func (e event) reply(t *testing.T) reply {
	r := reply{t, scenario.Reply{Status: http.StatusOK, Text: e.data}}
	require.NoError(t, json.Unmarshal([]byte(e.data), &r.JSON))
	return r
}

func closedPort(t *testing.T) string {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

func TestTheFeedResumesWithNoGapOrRepeat(t *testing.T) {
	const rolls, last = 90, 3 + 90
	tb := newTable(t)
	var writers sync.WaitGroup
	for _, m := range []member{tb.gm, tb.ann, tb.bob} {
		writers.Go(func() {
			for range rolls / 3 {
				assert.Equal(t, http.StatusOK, m.act(rollSix).Status)
			}
		})
	}
	defer writers.Wait()

	// Over REST, a reader who reconnects after every seventh event.
	var events *feed
	for sequence := range last {
		if sequence%7 == 0 {
			events = tb.bob.with("Last-Event-ID", strconv.Itoa(sequence)).watch("?afterSequence=1")
		}
		e := events.next()
		require.Equal(t, strconv.Itoa(sequence+1), e.id)
		e.reply(t).has(`{"entry": {"sequence": %s}}`, e.id)
	}

	// Over gRPC, one who starts further back than the feed remembers.
	stream, err := campaignv1.NewCampaignServiceClient(tb.server.Conn).
		WatchEntries(tb.ann.client.Context(t), &campaignv1.WatchEntriesRequest{CampaignId: tb.ann.campaign, AfterSequence: 2})
	require.NoError(t, err)
	for sequence := 3; sequence <= last+1; sequence++ {
		if sequence > last {
			tb.gm.act(rollSix)
		}
		message, err := stream.Recv()
		require.NoError(t, err)
		require.EqualValues(t, sequence, message.GetEntry().GetSequence())
	}
}

func TestTheReadersOfAFeedEachGetWhatTheyWouldRead(t *testing.T) {
	tb := newTable(t)
	readers := []member{tb.gm, tb.gm.with("Accept-Language", "fr"), tb.ann, tb.ann.with("Accept-Language", "fr"), tb.bob}
	var feeds []*feed
	for i, m := range readers {
		feeds = append(feeds, m.watch(fmt.Sprint("?afterSequence=3&withRecords=", i%3 == 0)))
	}
	tb.ann.act(rollSix + `, "visibility": "private"`)
	for i, m := range readers {
		assert.Equal(t, m.read(fmt.Sprint("/entries/4?withRecords=", i%3 == 0)).text("entry"), feeds[i].next().reply(t).text("entry"))
	}
}

func TestAFeedThatCannotStartSaysWhy(t *testing.T) {
	tb := newTable(t)
	tb.ann.call(get, "/entries:watch?afterSequence=4", "").refused(400, "INVALID_FIELD", "the log ends at 3")
	tb.ann.with("Last-Event-ID", "x").call(get, "/entries:watch", "").refused(400, "MALFORMED_REQUEST", "Last-Event-ID")
	tb.ann.with("Last-Event-ID", "-1").call(get, "/entries:watch", "").refused(400, "INVALID_FIELD", "afterSequence")
	tb.ann.call(get, "/entries:watch?token=x", "").refused(400, "MALFORMED_REQUEST", "token")
}

func TestARevokedTokensFeedEnds(t *testing.T) {
	tb := newTable(t)
	anns, bobs, gms := tb.ann.watch("?afterSequence=3"), tb.bob.watch("?afterSequence=3"), tb.gm.watch("?afterSequence=3")
	ends := func(f *feed) {
		e := f.next()
		assert.Equal(t, "error", e.kind)
		assert.Contains(t, e.data, "UNAUTHENTICATED")
		assert.Zero(t, f.next())
	}
	tb.gm.must(post, "/members/"+tb.ann.id+":replaceToken", "")
	ends(anns)
	assert.Equal(t, "4", bobs.next().id)
	tb.gm.must(del, "/members/"+tb.bob.id, "")
	tb.gm.act(rollSix)
	ends(bobs)
	assert.Equal(t, []string{"4", "5", "6"}, []string{gms.next().id, gms.next().id, gms.next().id})
	tb.gm.must(del, "", "")
	ends(gms)
}

func TestASlowReaderIsCutOffAndHoldsNobodyUp(t *testing.T) {
	tb := newTableWithin(t, campaign.Limits{SendTimeout: 50 * time.Millisecond})
	ended := make(chan error, 1)
	observe := func(next rpc.Handler) rpc.Handler {
		return func(ctx context.Context, call *rpc.Call) (any, error) {
			_, err := next(ctx, call)
			ended <- err
			return nil, err
		}
	}
	// In process, a stream has no buffers to fill first.
	host, err := rpc.Policy{Observers: []rpc.Interceptor{observe}}.NewHost(logger(t), tb.service.Service)
	require.NoError(t, err)
	_, err = campaignv1.NewCampaignServiceClient(host).
		WatchEntries(tb.bob.client.Context(t), &campaignv1.WatchEntriesRequest{CampaignId: tb.bob.campaign})
	require.NoError(t, err)

	tb.ann.act(rollSix).has(`{"entry": {"sequence": 4}}`)
	select {
	case err := <-ended:
		assert.Equal(t, "SLOW_READER", statuses.Info(err).GetReason())
	case <-time.After(time.Minute):
		require.Fail(t, "the reader is still connected")
	}
}
