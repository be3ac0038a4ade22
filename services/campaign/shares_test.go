package campaign_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/paravent-rpg/paravent/services/campaign"
)

// rollUntilRefused returns how many entries a member could add.
func rollUntilRefused(m member, mention string) (rolls int) {
	m.t.Helper()
	for {
		if answer := m.act(rollSix); answer.Status != http.StatusOK {
			answer.refused(400, "CAMPAIGN_FULL", mention)
			return rolls
		}
		rolls++
	}
}

func TestAPlayerFillsOnlyTheirShareOfTheEntries(t *testing.T) {
	tb := newTableWithin(t, campaign.Limits{Entries: 40})
	// Players may fill 36 entries, of which 3 are taken. Each may add one while they hold at most a third of what is free.
	assert.Equal(t, 9, rollUntilRefused(tb.ann, "your share"))
	assert.Equal(t, 7, rollUntilRefused(tb.bob, "your share"))
	tb.gm.act(rollSix+`, "asMemberId": %q`, tb.ann.id).has(`{"entry": {"sequence": 20}}`)

	replaced := tb.gm.must(post, "/members/"+tb.ann.id+":replaceToken", "")
	assert.Zero(t, rollUntilRefused(tb.ann.as(tb.ann.id, replaced.text("token")), "your share"), "a new token has the same share")
	for range 14 {
		tb.gm.must(post, "/entries", "{"+rollSix+"}")
	}
	assert.Zero(t, rollUntilRefused(tb.add("Cat"), "your share"), "the last tenth is the GM's")
	assert.Equal(t, 4, rollUntilRefused(tb.gm, "export it"))
}

func TestAPlayerFillsOnlyTheirShareOfTheBytes(t *testing.T) {
	tb := newTableWithin(t, campaign.Limits{LogBytes: 200 << 10})
	greedy := rollUntilRefused(tb.ann, "your share")
	assert.Positive(t, greedy)
	assert.Positive(t, rollUntilRefused(tb.bob, "your share"))
	assert.Greater(t, rollUntilRefused(tb.gm, "export it"), greedy)
}
