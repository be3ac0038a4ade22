package browser_test

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// The figures here are worked out by hand from the rule pages and each page's example.

func TestMagicIsShapedCastAndStudied(t *testing.T) {
	u := newUser(t, desktop, serve(t)+"/#/magic")

	// (3 + one rung) × 2 is one PP over a potential of 7.
	u.reads(figure("price"), "8")
	u.reads(".meters.leading dd", "90%")
	u.click(key("scaling.area.to=AREA_TWO_TARGETS"))
	u.reads(figure("price"), "9")
	u.reads(figure("riskPercent"), "20")
	u.types(key("scaling.duration.times"), "2") // 3 × 2 × 2 + 1, in place of the climb
	u.reads(figure("price"), "13")
	u.counts(key("scaling.duration.to=")+":checked", 1)

	// 60 is within a risk of 60. The mishap is 31 + 13 − a base spell bonus of 14.
	u.togglesRealDice()
	u.click(key("CastSpell"))
	u.gives("1d100", "60")
	u.sees(".pad .die", "60")
	u.gives("1d100", "31")
	u.reads(figure("mishap"), "Stunned")
	u.sees(".outcome "+figure("duration"), "30 min")
	u.reads(key("caster.powerPoints"), "8")
	u.sees(".watch .refusal a.rule", "MAG-")

	// The same caster studies a medium spell: 20 hours.
	u.goesTo("magic/study")
	u.sees(".watch .meters dd", "8 / 21")
	u.click(key("BeginStudy"))
	u.sees(".watch .meters dd", "0 / 20")
	u.click(key("AdvanceStudy"))
	u.types("dialog "+key("hours"), "12"+kb.Enter)
	u.sees(".watch .meters dd", "12 / 20")
	u.screenshot("magic-studying")
	u.click(key("AdvanceStudy"))
	u.types("dialog "+key("hours"), "8"+kb.Enter)
	u.counts(key("AdvanceStudy"), 0)

	// Learned, it is cast by name. Advice finds that one rung is the cheapest way to an hour.
	u.goesTo("magic/cast")
	u.chooses(key("spellName"), "Mirage")
	u.reads(figure("price"), "2") // its base cost: the last spell's scaling is gone
	u.click(key("scaling.range.to=RANGE_TOUCH"))
	u.types(key("scaling.duration.times"), "2")
	u.reads(figure("price"), "5") // 2 × 2 + one rung
	u.click(key("goal:add"))
	u.click(key("goal.duration:add"))
	u.chooses(key("goal.duration.rung"), "DURATION_HOUR")
	u.sees("[data-call=AdviseSpell]", "")
	u.screenshot("magic-goal")
	u.click(key("take:0"))
	u.reads(figure("price"), "4")
	u.counts(key("scaling.duration.to=DURATION_HOUR")+":checked", 1)
}

func TestMountedChargeWithAnOpenEndedDie(t *testing.T) {
	u := newUser(t, desktop, serve(t)+"/#/mounted")
	u.togglesRealDice()
	u.click(key("ResolveAttack"))
	u.click(key("face:97"))
	u.sees(".pad fieldset:not([aria-busy]) .die", "97")
	u.screenshot("mounted-pad")
	u.click(key("undo"))
	u.counts(".pad .die", 0)
	u.gives("1d100", "00")
	u.sees(".pad fieldset:not([aria-busy]) .die", "100")
	u.gives("1d100", "101")
	u.sees(".pad .field-error", "1 to 100")
	u.gives("1d100", "6")
	u.gives("1d100 for the attack", "40")

	// Riding is 106 + 55 + 15 − 10, for 120%. OB is 102 + 15 + 15 + 10 − 30.
	u.reads(figure("ridingTotal"), "166")
	u.reads(figure("finalBonus"), "112")
	u.reads(figure("attackTotal"), "152")
	u.counts(".outcome .die", 3)

	// In a charge, an E critical adds a C.
	u.click(key("critical=SEVERITY_E"))
	u.reads(figure("unbalancing"), "C")
	u.screenshot("mounted-critical")

	// The outcome follows the language, with the same dice.
	u.click(key("language"))
	u.sees(".outcome .summary", "à BO 112")

	u.click(key("take:0"))
	u.counts(".column.best.current", 1)

	u.open(script[string](u, `() => [...document.querySelectorAll('.outcome a.rule')].find((link) => link.text === 'MNT-7').href`))
	u.sees("h2:has(:target)", "MNT-7")
	u.screenshot("rule-page")
}

func TestAstrogationJumpAndItsSymbols(t *testing.T) {
	u := newUser(t, desktop, serve(t)+"/#/astrogation")
	u.counts(".pool .die.proficiency", 2)
	u.counts(".pool .die.difficulty", 3)
	u.click(key("emergency"))
	u.counts(".pool .die.difficulty", 4)
	u.click(key("emergency"))
	u.counts(".pool .die.difficulty", 3)

	// ss, a triumph, aa and sa against f, t and two blanks; then the longest calculation: 8 rounds.
	u.togglesRealDice()
	u.click(key("RollJump"))
	u.sees(".pad legend", "2d12")
	u.screenshot("astrogation-pad")
	u.click(key("face:4"))
	u.click(key("face:12"))
	u.gives("2d8", "8 7")
	u.gives("3d8", "241")
	u.gives("1d6", "1")
	u.gives("1d4", "4")
	u.sees(".outcome .symbols", "3successes2advantages1triumph")
	u.reads(figure("calculationRounds"), "8")

	const roundLess = `.offer [data-key^="buy:faster_calculation"][data-key$=ADVANTAGE]`
	u.click(roundLess)
	u.sees(".spending:not([aria-busy]) .symbols", "1advantage1triumph")
	u.screenshot("astrogation-spending")
	u.click(roundLess)
	u.counts(roundLess, 0)
	u.click(key("SpendSymbols"))
	u.reads(figure("calculationRounds"), "6")
}

func TestShadowrunEdgeByKeyboardAlone(t *testing.T) {
	u := newUser(t, desktop, serve(t)+"/#/shadowrun")
	press := func(name, keys string) {
		t.Helper()
		u.sees(key(name), "")
		u.waitUntilIdle()
		for tabs := 0; !script[bool](u, `(selector) => document.activeElement.matches(selector)`, key(name)); tabs++ {
			if tabs > 200 {
				t.Fatalf("Tab never reaches %s", name)
			}
			u.do(chromedp.KeyEvent(kb.Tab))
		}
		u.do(chromedp.KeyEvent(keys))
	}

	// Three hits or more: 12,259 of 3^9 with nine dice, and 3,489 of 3^8 with eight.
	u.reads(".meters.leading dd", "62.3%")
	press("pool", kb.ArrowDown)
	u.reads(".meters.leading dd", "53.2%")

	press("realDice", " ")
	press("RollTest", kb.Enter)
	u.sees(".pad legend", "8d6")
	u.do(chromedp.KeyEvent("5 2 3 4 2 3 4 1" + kb.Enter))
	u.reads(figure("hits"), "1")

	// Three Edge dice, of which the six explodes.
	press("edge:ROLE_ACTIVE:EDGE_USE_AFTER_ROLL", kb.Enter)
	u.sees(".pad legend", "3d6")
	u.do(chromedp.KeyEvent("6,2,2" + kb.Enter))
	u.sees(".pad legend", "1d6")
	u.do(chromedp.KeyEvent("5" + kb.Enter))
	u.reads(figure("hits"), "3")
	u.reads(key("runner.edgePoints"), "2")
	u.waitUntilIdle()
	u.counts(".edge button", 0)
}

func TestShadowrunExtendedTestGoesOnFromItsProgress(t *testing.T) {
	u := newUser(t, tablet, serve(t)+"/#/shadowrun/extended")
	u.togglesRealDice()
	for _, total := range []string{"6", "12"} {
		u.click(key("RollExtendedTest"))
		u.gives("8d6", "55566622")
		u.reads(figure("hits"), total)
	}
	u.reads(figure("status"), "Succeeded")
	u.waitUntilIdle()
	u.screenshot("shadowrun-extended-tablet")
	u.click(key("newTest"))
	u.click(key("RollExtendedTest"))
	u.gives("8d6", "52222222")
	u.reads(figure("hits"), "1")
}

func TestShadowrunEdgeRaisesAnInitiativeScore(t *testing.T) {
	u := newUser(t, desktop, serve(t)+"/#/shadowrun/combat")
	u.togglesRealDice()
	u.click(key("RollInitiative"))
	u.gives("9d6", "555222222")
	u.gives("6d6", "622222")
	u.reads(`[data-name="Kestrel"] .score`, "12")
	u.waitUntilIdle()

	// Six misses, thrown again, make two hits on average.
	reroll := key("initiative:Kestrel:EDGE_USE_REROLL")
	u.click(key("initiative:Kestrel"))
	u.reads(reroll+" small", "Mean score 14")
	u.screenshot("shadowrun-initiative-edge")
	u.click(reroll)
	u.gives("6d6", "555222")
	u.reads(`[data-name="Kestrel"] .score`, "15")
	u.reads(key("combat.combatants[0].runner.edgePoints"), "2")
}

func TestShadowrunTracker(t *testing.T) {
	u := newUser(t, desktop, serve(t)+"/#/shadowrun/combat")
	const acting = ".tracker [aria-current]"
	u.togglesRealDice()
	u.click(key("RollInitiative"))
	u.gives("9d6", "555222222")
	u.gives("6d6", "622222")
	u.reads(acting+" .score", "12")
	u.reads(`[data-name="Ganger"] .score`, "7")

	u.counts(acting+" [data-figure=simpleActionsLeft] .left", 2)
	u.chooses(key("action:Kestrel"), "take_aim")
	u.click(key("DeclareAction:Kestrel"))
	u.counts(acting+" [data-figure=simpleActionsLeft] .left", 1)
	u.counts(acting+" [data-figure=complexActionsLeft] .left", 0)

	// Nine dice and one for the aim. Two net hits make 7 boxes, of which 1 is resisted: −2 for wounds.
	u.click(key("ResolveAttack:Kestrel"))
	u.click("dialog " + key("confirm"))
	u.gives("10d6", "5522222222")
	u.gives("3d6", "222")
	u.gives("6d6", "522222")
	u.reads(`[data-name="Ganger"] .score`, "5")
	u.waitUntilIdle()
	u.screenshot("shadowrun-tracker")

	// The attacker's Edge corrects the wound: one more hit is one more box, and a point less in the combat.
	u.click(key("edge:ROLE_ACTIVE:EDGE_USE_AFTER_ROLL"))
	u.gives("3d6", "522")
	u.reads(figure("boxes"), "7")
	u.reads(key("combat.combatants[0].runner.edgePoints"), "2")
	u.reads(key("combat.combatants[1].runner.physicalDamage"), "7")

	u.click(key("AdvanceCombat"))
	u.sees(acting, "Ganger")
	u.reload()
	u.sees(acting, "Ganger")
}

func TestASpellsTargetSpendsEdgeInTheCalculator(t *testing.T) {
	u := newUser(t, desktop, serve(t)+"/#/shadowrun/spell")
	u.togglesRealDice()
	u.click(key("spells[0]+"))
	u.chooses(key("spells[0].combat"), "COMBAT_SPELL_DIRECT")
	u.click(key("CastSpell"))
	u.gives("10d6", "5522222222")
	u.gives("3d6", "222")
	u.gives("9d6", "555222222")
	u.reads(figure("boxes"), "7") // Force 5 and two net hits
	u.click(key("edge:ROLE_OPPOSING"))
	u.click(key("edge:ROLE_OPPOSING:EDGE_USE_REROLL"))
	u.gives("3d6", "522")
	u.reads(figure("boxes"), "6")
}
