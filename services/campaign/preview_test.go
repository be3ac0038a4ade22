package campaign_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (m member) preview(fields string, args ...any) reply {
	m.t.Helper()
	return m.call(post, "/entries:preview", "{"+fields+"}", args...)
}

func (r reply) number(path string) float64 {
	r.t.Helper()
	number, err := strconv.ParseFloat(r.has(`{}`).text(path), 64)
	require.NoError(r.t, err, path)
	return number
}

func TestAPreviewUsesTheCampaignsRulesAndSheets(t *testing.T) {
	f := newFight(t)
	f.gm.must(post, "/rules:set", `{"game": "shadowrun", "pack": "sr4a"}`)
	head := f.gm.head()
	odds := f.ann.preview("%s", actionWith("rollTest", `{"test": {"ratings": {"skillName": "Pistols"}}}`, f.kit, f.combat))
	// Two ones or more among Kit's 4 dice, and one hit or more.
	assert.InDelta(t, 171.0/1296, odds.number("odds.shadowrun.rollTest.odds.glitch"), 1e-12)
	assert.InDelta(t, 65.0/81, odds.number("odds.shadowrun.rollTest.odds.success"), 1e-12)
	assert.NotEqual(t, "[]", odds.text("advice.shadowrun.rollTest.choices"))
	assert.InDelta(t, 7, f.bob.preview(`"action": {"table": {"rollDice": {"notation": "2d6"}}}`).number("odds.table.rollDice.mean"), 1e-12)
	f.bob.preview("%s", actionWith("rollTest", `{"test": {"pool": 1}}`, f.kit)).refused(404, "NOT_FOUND")
	assert.Equal(t, head, f.gm.head())
}

func TestAPreviewIsTheSameWhateverAHiddenTargetsSheetHolds(t *testing.T) {
	f := newFight(t)
	actions := []string{
		actionWith("resolveAttack", `{"attack": {"weaponName": "KITGUN", "opposingCombatant": "Guard"}}`, f.combat),
		actionWith("castSpell", `{"casting": {"spells": [{"knownSpell": "KITBOLT", "targets": [{"combatant": "Guard"}]}]}}`, f.combat),
	}
	previews := func(m member) []any {
		return []any{m.preview("%s", actions[0]).has(`{}`).JSON, m.preview("%s", actions[1]).has(`{}`).JSON}
	}
	anns, gms := previews(f.ann), previews(f.gm)
	f.gm.edit(f.guard, `"state": {"shadowrun": {"runner": {"reaction": 5, "body": 7, "willpower": 6, "armor": 9, "physicalDamage": 4}}}`).
		has(`{}`)
	assert.Equal(t, anns, previews(f.ann))
	assert.NotEqual(t, gms, previews(f.gm))
	assert.InDelta(t, 4.0/3, f.ann.preview("%s", actions[0]).number("odds.shadowrun.resolveAttack.odds.attack.expectedHits"), 1e-9)
}

func TestAPreviewAdvisesOnAFollowUp(t *testing.T) {
	f := newFight(t)
	shot := f.ann.play("resolveAttack", kitHits, f.combat)
	advice := f.ann.preview(`"follows": %s, "action": {"shadowrun": {"spendEdge": {"spending": {}}}}`, shot.sequence()).
		has(`{"odds": null}`)
	assert.Contains(t, advice.text("advice.shadowrun.spendEdge.choices"), "EDGE_USE_REROLL")
}
