package campaign_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	"github.com/paravent-rpg/paravent/internal/cli"
	"github.com/paravent-rpg/paravent/internal/packs"
	"github.com/paravent-rpg/paravent/internal/rpc"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/services/astrogation"
	"github.com/paravent-rpg/paravent/services/campaign"
	"github.com/paravent-rpg/paravent/services/magic"
	"github.com/paravent-rpg/paravent/services/mounted"
	"github.com/paravent-rpg/paravent/services/shadowrun"
)

const (
	get, post, patch, del = http.MethodGet, http.MethodPost, http.MethodPatch, http.MethodDelete

	rollSix = `"action": {"shadowrun": {"rollTest": {"test": {"pool": 6}}}}`
	kestrel = `"name": "Kestrel", "state": {"shadowrun": {"runner": {"edge": 3, "edgePoints": 3, "body": 4, "willpower": 3}}}`
)

var bindGames = sync.OnceValues(func() ([]rpc.Service, error) {
	return cli.BindGames(context.Background(), packs.Config{}, magic.Bind, mounted.Bind, astrogation.Bind, shadowrun.Bind)
})

func ruleServices(t testing.TB) []rpc.Service {
	services, err := bindGames()
	require.NoError(t, err)
	return slices.Clip(services)
}

func logger(t testing.TB) *slog.Logger { return slog.New(slog.NewTextHandler(t.Output(), nil)) }

func newDatabase(t testing.TB) string { return filepath.Join(t.TempDir(), "campaigns.db") }

func open(t testing.TB, database string, rules []rpc.Service) *campaign.Service {
	service, err := campaign.Open(t.Context(), campaign.Config{Database: database}, logger(t), rules...)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, service.Close()) })
	return service
}

// table is a new campaign whose log holds three entries: its creation, and two players'.
type table struct {
	service      *campaign.Service
	database     string
	server       scenario.Client
	gm, ann, bob member
}

func newTable(t *testing.T) *table { return newTableWithin(t, campaign.Limits{}) }

func newTableWithin(t *testing.T, limits campaign.Limits) *table {
	t.Parallel()
	database := newDatabase(t)
	service := open(t, database, ruleServices(t))
	service.Lower(limits)
	tb := newTableOn(t, gatewaytest.Start(t, service.Service))
	tb.service, tb.database = service, database
	return tb
}

func newTableOn(t *testing.T, server scenario.Client) *table {
	created := member{t: t, client: server}.must(post, "/v1/campaigns", `{"name": "Seattle"}`)
	tb := &table{server: server, gm: member{t: t, client: server, campaign: created.text("campaign.id")}}
	tb.gm = tb.gm.as(created.text("gm.id"), created.text("gmToken"))
	tb.ann, tb.bob = tb.add("Ann"), tb.add("Bob")
	return tb
}

func (tb *table) add(name string) member {
	added := tb.gm.must(post, "/members", `{"name": %q}`, name)
	return tb.gm.as(added.text("member.id"), added.text("token"))
}

// member calls a campaign over REST. A path that does not start with /v1 is below the campaign's.
type member struct {
	t                   *testing.T
	client              scenario.Client
	campaign, id, token string
}

func (m member) as(id, token string) member {
	m.id, m.token, m.client = id, token, m.client.With("Authorization", "Bearer "+token)
	return m
}

func (m member) with(header, value string) member {
	m.client = m.client.With(header, value)
	return m
}

// on returns the same member, calling another server.
func (m member) on(server scenario.Client) member {
	m.client = server
	return m.as(m.id, m.token)
}

func (m member) url(path string) string {
	if strings.HasPrefix(path, "/v1") {
		return path
	}
	return "/v1/campaigns/" + m.campaign + path
}

func (m member) call(verb, path, body string, args ...any) reply {
	m.t.Helper()
	return reply{m.t, m.client.Do(m.t, verb, m.url(path), fmt.Sprintf(body, args...))}
}

func (m member) must(verb, path, body string, args ...any) reply {
	m.t.Helper()
	r := m.call(verb, path, body, args...)
	require.Equal(m.t, http.StatusOK, r.Status, r.Text)
	return r
}

func (m member) read(path string) reply { m.t.Helper(); return m.must(get, path, "") }

// act posts an entry whose body holds the given fields.
func (m member) act(fields string, args ...any) reply {
	m.t.Helper()
	return m.call(post, "/entries", "{"+fields+"}", args...)
}

func (m member) sheet(fields string) (id string) {
	m.t.Helper()
	return m.must(post, "/sheets", "{%s}", fields).text("sheet.id")
}

func (m member) allowTableDice() { m.must(patch, "", `{"tableDiceAllowed": true}`) }

func (m member) head() string { m.t.Helper(); return m.read("").text("head") }

type reply struct {
	t *testing.T
	scenario.Reply
}

// text returns the value at a path such as "entries[0].summary", or "<nil>".
func (r reply) text(path string) string { return fmt.Sprint(scenario.Pick(r.JSON, path)) }

// has requires a success that holds some JSON.
func (r reply) has(part string, args ...any) reply {
	r.t.Helper()
	require.Equal(r.t, http.StatusOK, r.Status, r.Text)
	var want any
	require.NoError(r.t, json.Unmarshal(fmt.Appendf(nil, part, args...), &want))
	assert.Empty(r.t, scenario.Differences(want, r.JSON, "reply"))
	return r
}

func (r reply) refused(status int, reason string, mentions ...string) reply {
	r.t.Helper()
	require.Equal(r.t, status, r.Status, r.Text)
	assert.Equal(r.t, reason, r.text("details[0].reason"), r.Text)
	assert.NotContains(r.t, r.Text, "⁇")
	for _, mention := range mentions {
		assert.Contains(r.t, r.Text, mention)
	}
	return r
}
