package campaign_test

import (
	"database/sql"
	"errors"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"modernc.org/sqlite"

	"github.com/paravent-rpg/paravent/gateway/gatewaytest"
	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
	"github.com/paravent-rpg/paravent/services/campaign"
)

const retired = `{"entry": {"visibility": "VISIBILITY_PUBLIC", "author": "AUTHOR_SERVER", "actor": {"name": "GM"},
	"change": {"secretRetired": {}}, "secret": %q}}`

// backUp returns a function that serves a new copy of the table's database as it is now.
func (tb *table) backUp(t *testing.T, limits campaign.Limits) (restore func() scenario.Client) {
	backup := newDatabase(t)
	_, err := operate(t, "backup", "--database", tb.database, backup)
	require.NoError(t, err)
	return func() scenario.Client {
		database := newDatabase(t)
		require.NoError(t, os.WriteFile(database, []byte(readFile(t, backup)), 0o600))
		service := open(t, database, ruleServices(t))
		service.Lower(limits)
		return gatewaytest.Start(t, service.Service)
	}
}

func TestNoRollAfterARestoreUsesADisclosedSecret(t *testing.T) {
	tb := newTable(t)
	restore := tb.backUp(t, campaign.Limits{})
	lost := tb.ann.act(rollSix).text("entry.secret")
	disclosed := []string{lost}
	for range 2 {
		ann := tb.ann.on(restore())
		ann.read("/entries").has(`{"entries": [{}, {}, {}]}`) // A start writes nothing.
		secret := ann.act(rollSix).has(`{"entry": {"sequence": 5}}`).text("entry.secret")
		assert.NotContains(t, disclosed, secret)
		disclosed = append(disclosed, secret)
		ann.read("/entries/4").has(retired, lost)
		ann.act(rollSix).has(`{"entry": {"sequence": 6}}`)
		report := check(t, ann.export(), "")
		assert.Equal(t, []any{[]int32{4}, 2}, []any{report.Retired, report.Rolls})
	}
}

func TestCommitmentsStayHonestAfterARestore(t *testing.T) {
	tb := newTable(t)
	old := tb.ann.read("").text("head.nextCommitment")
	restore := tb.backUp(t, campaign.Limits{})
	rollAgainst := func(m member, commitment string) reply {
		return m.act(rollSix+`, "expectedCommitment": %q`, commitment)
	}

	// A client that kept the old commitment is told, and rolls nothing until it has seen the new one.
	ann := tb.ann.on(restore())
	next := rollAgainst(ann, old).refused(409, "STALE_COMMITMENT").text("details[0].metadata.commitment")
	assert.Equal(t, next, sha(rollAgainst(ann, next).has(`{"entry": {"sequence": 5}}`).text("entry.secret")))

	// A client that reads the head first is shown a commitment that holds.
	ann = tb.ann.on(restore())
	shown := ann.read("").has(`{"head": {"sequence": 4}}`).text("head.nextCommitment")
	assert.Equal(t, shown, sha(rollAgainst(ann, shown).has(`{"entry": {"sequence": 5}}`).text("entry.secret")))

	// An entry without dice uses the old secret up by itself.
	ann = tb.ann.on(restore())
	ann.sheet(kestrel)
	ann.act(rollSix).has(`{"entry": {"sequence": 5}}`)
	assert.Empty(t, check(t, ann.export(), "").Retired)
}

func TestARestoredLogThatIsFullReadsAndRollsNothing(t *testing.T) {
	tb := newTable(t)
	server := tb.backUp(t, campaign.Limits{Entries: 3})()
	tb.ann.on(server).act(rollSix).refused(400, "CAMPAIGN_FULL")
	tb.ann.on(server).read("").has(`{"head": {"sequence": 3}}`)
	tb.gm.on(server).must(del, "/members/"+tb.bob.id, "")
}

func TestARestoreUnderARunningServerIsNoticed(t *testing.T) {
	tb := newTable(t)
	backup := newDatabase(t)
	_, err := operate(t, "backup", "--database", tb.database, backup)
	require.NoError(t, err)
	lost := tb.ann.act(rollSix).text("entry.secret")

	// This is what the .restore command of sqlite3 does.
	conn, err := connect(t, tb.database).Conn(t.Context())
	require.NoError(t, err)
	defer conn.Close()
	require.NoError(t, conn.Raw(func(driver any) error {
		restore, err := driver.(interface {
			NewRestore(string) (*sqlite.Backup, error)
		}).NewRestore(backup)
		require.NoError(t, err)
		_, err = restore.Step(-1)
		return errors.Join(err, restore.Finish())
	}))

	tb.ann.act(rollSix).has(`{"entry": {"sequence": 5}}`)
	tb.ann.read("/entries/4").has(retired, lost)
}

// connect opens a SQLite file as another program would.
func connect(t *testing.T, path string) *sql.DB {
	db, err := sql.Open("sqlite", path+"?_pragma=busy_timeout(20000)")
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })
	return db
}
