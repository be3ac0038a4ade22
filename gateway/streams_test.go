package gateway

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"google.golang.org/grpc"

	campaignv1 "github.com/paravent-rpg/paravent/gen/paravent/campaign/v1"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/texts"
)

// failingCampaigns sends one message on each stream, and fails 40 seconds later.
type failingCampaigns struct {
	campaignv1.UnimplementedCampaignServiceServer
}

func sendThenFail[Message any](stream grpc.ServerStreamingServer[Message], message *Message) error {
	if err := stream.Send(message); err != nil {
		return err
	}
	time.Sleep(40 * time.Second)
	return rpc.Unavailable("campaign")
}

func (failingCampaigns) WatchEntries(_ *campaignv1.WatchEntriesRequest, stream campaignv1.CampaignService_WatchEntriesServer) error {
	return sendThenFail(stream, &campaignv1.WatchEntriesResponse{Entry: &campaignv1.Entry{Sequence: 7, Label: "x\n\nid: 99\rdata: y"}})
}

func (failingCampaigns) ExportEntries(_ *campaignv1.ExportEntriesRequest, stream campaignv1.CampaignService_ExportEntriesServer) error {
	manifest := &campaignv1.ExportEntriesResponse_Manifest{Manifest: &campaignv1.Manifest{}}
	return sendThenFail(stream, &campaignv1.ExportEntriesResponse{Line: manifest})
}

func readStream(t *testing.T, method, verb string) (body string) {
	synctest.Test(t, func(t *testing.T) {
		service := rpc.Service{Desc: &campaignv1.CampaignService_ServiceDesc, Impl: failingCampaigns{}, Texts: texts.Shared()}
		host, err := rpc.NewHost(slog.New(slog.DiscardHandler), service)
		require.NoError(t, err)
		api, err := newREST(host)
		require.NoError(t, err)
		reply := httptest.NewRecorder()
		api.ServeHTTP(reply, httptest.NewRequestWithContext(t.Context(), method, "/v1/campaigns/c/entries:"+verb, http.NoBody))
		assert.Equal(t, "no-store", reply.Header().Get("Cache-Control"))
		body = reply.Body.String()
	})
	return body
}

func TestAFeedKeepsEachEventOnOneLineAndBeatsWhileQuiet(t *testing.T) {
	const want = `^: open\n\nid: 7\ndata: \{[^\r\n]+\}\n\n(: heartbeat\n\n){2}event: error\ndata: \{.*SERVICE_UNAVAILABLE.*\}\n\n$`
	assert.Regexp(t, want, readStream(t, http.MethodGet, "watch"))
}

func TestAnExportThatBreaksOffEndsWithItsError(t *testing.T) {
	lines := strings.Split(readStream(t, http.MethodGet, "export"), "\n")
	require.Len(t, lines, 3)
	assert.JSONEq(t, `{"manifest": {}}`, lines[0])
	assert.Regexp(t, `^\{"error":.*SERVICE_UNAVAILABLE`, lines[1])
}

func TestHEADEndsAStreamAfterItsHeaders(t *testing.T) {
	assert.Empty(t, readStream(t, http.MethodHead, "watch"))
	assert.Empty(t, readStream(t, http.MethodHead, "export"))
}
