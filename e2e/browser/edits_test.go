package browser_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/paravent-rpg/paravent/internal/testkit/scenario"
)

func TestTheLogWordsAnEditInEachReadersLanguage(t *testing.T) {
	e := newEvening(t, "")
	e.edits("Kestrel", func(runner map[string]any) {
		runner["stunDamage"] = 2
		scenario.Pick(runner, "skills").([]any)[0].(map[string]any)["rating"] = 6
		scenario.Pick(runner, "weapons").([]any)[2].(map[string]any)["damageType"] = "DAMAGE_TYPE_STUN"
	})
	edit := entry(e.head()) + " .entry-summary"
	e.gm.reads(edit, "Camille edited the sheet “Kestrel”: Stun boxes 0 → 2, Pistols · Rating 5 → 6, Knife · Type – → Stun")
	e.ana.sees(edit, "« Kestrel » : Cases étourdissantes 0 → 2, Pistols · Indice 5 → 6, Knife · Type – → Étourdissants")

	guard := e.sheet("Guard")
	e.call(http.MethodPatch, fmt.Sprint("/sheets/", scenario.Pick(guard, "id")),
		map[string]any{"version": scenario.Pick(guard, "version"), "shared": true})
	e.ana.sees(entry(e.head()), "Ouverte à tous Non → Oui")
}

func TestAFightEndsThoughItMovedOnWhileTheGMWasAsked(t *testing.T) {
	e := newEvening(t, "")
	e.startsFight("recruit:Kestrel", "recruit:Moth", "copies:Guard:2")
	e.gm.click(key("endFight"))
	e.gm.counts("dialog "+key("confirm"), 1)
	e.call(http.MethodPost, "/entries", map[string]any{
		"sheets": []any{map[string]any{"sheetId": scenario.Pick(e.sheet("Fight 1"), "id")}},
		"action": map[string]any{"shadowrun": map[string]any{"advanceCombat": map[string]any{}}},
	})
	e.place()
	e.logs(e.gm, "dialog "+key("confirm"))
	e.ana.counts(".order", 0)
}
