package browser_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

// flaws lists what would fail a phone, a keyboard or a screen reader.
const flaws = `() => {
	const named = (e) => e.getAttribute('aria-label') || e.labels?.[0]?.textContent.trim() ||
		(!e.matches('input, select') && e.textContent.trim());
	const flaws = [...document.querySelectorAll('input, select, button, a, [role=img]')]
		.filter((e) => !e.closest('[aria-hidden=true]') && !named(e)).map((e) => 'no name: ' + e.outerHTML);
	if (document.documentElement.scrollWidth > innerWidth) flaws.push('the page scrolls sideways');
	if (/undefined|NaN|\[object|[A-Z]{3,}_[A-Z]{3,}|purpose\./.test(document.body.textContent)) {
		flaws.push('raw text: ' + RegExp.leftContext.slice(-40) + RegExp.lastMatch);
	}
	return [...flaws, ...[...document.querySelectorAll('.refusal, .field-error, .notice')].map((e) => e.textContent)];
}`

// brokenRuleLinks follows each step's link to its heading.
const brokenRuleLinks = `async () => {
	const links = [...document.querySelectorAll('a.rule')];
	if (links.length === 0) return ['no step links to a rule'];
	const page = await (await fetch(links[0].href)).text();
	return [...new Set(links.map((link) => link.hash.slice(1)))].filter((rule) => !page.includes('id="' + rule + '"'));
}`

// tools lists every tab, as its game and its name.
func (u *user) tools() [][]string {
	u.t.Helper()
	u.waitUntilIdle()
	tools := script[[][]string](u, `async () => (await import('/console/js/games/index.js')).games
		.flatMap((g) => g.tools.map((t) => [g.id, t.id]))`)
	assert.NotEmpty(u.t, tools)
	return tools
}

func TestEveryToolOpensOnAnExampleThatWorks(t *testing.T) {
	server := serve(t)
	for _, on := range []device{desktop, phone} {
		t.Run(on.name, func(t *testing.T) {
			u := newUser(t, on, server)
			for _, tool := range u.tools() {
				game, name := tool[0], tool[0]+"-"+tool[1]
				u.goesTo(game)
				u.goesTo(game + "/" + tool[1])
				if script[bool](u, `() => document.querySelector('.actions button') !== null`) {
					u.click(".actions button")
					u.counts(".outcome .summary, .refusal", 1)
				}
				u.waitUntilIdle()
				assert.Empty(t, script[[]string](u, flaws), name)
				assert.Empty(t, script[[]string](u, brokenRuleLinks), name)
				u.screenshot(name + "-" + on.name)
			}
		})
	}
}

// Saving a game's rules untouched must store no house rule, whatever the shape of its tables.
func TestEveryGamesRulesOpenAndSaveUnchanged(t *testing.T) {
	u := newUser(t, phone, serve(t))
	for _, game := range []string{"magic", "mounted", "astrogation", "shadowrun"} {
		u.goesTo(game)
		u.click(key("rules"))
		u.sees("dialog .branch", "")
		assert.Empty(t, script[[]string](u, flaws), game)
		u.click("dialog " + key("confirm"))
		u.counts("dialog", 0)
		assert.JSONEq(t, `{"version": 1, "data": {"pack": "house"}}`,
			script[string](u, `(game) => localStorage['paravent/rules/' + game]`, game))
	}
	u.click(key("rules"))
	u.chooses(key("pack"), "sr4a")
	u.counts(key("glitch.exactShareCounts")+":checked", 1)
	u.click("dialog " + key("confirm"))
	u.sees(key("rules"), "édition anniversaire")
}

// Whatever is added to a form, the page answers or says what is wrong, and can go back to its example.
func TestEveryPartOfEveryFormCanBeAdded(t *testing.T) {
	u := newUser(t, desktop, serve(t))
	for _, tool := range u.tools() {
		u.goesTo(tool[0])
		u.goesTo(tool[0] + "/" + tool[1])
		script[bool](u, `() => {
			const seen = new Set();
			const next = () => [...document.querySelectorAll('.add-button button')].find((b) => !seen.has(b.dataset.key));
			for (let button = next(); button; button = next()) {
				seen.add(button.dataset.key);
				button.click();
			}
			return true;
		}`)
		u.waitUntilIdle()
		u.click(key("reset"))
		u.waitUntilIdle()
		assert.Empty(t, script[[]string](u, flaws), tool)
	}
}

// A field or a choice that joins the contract shows in the forms by itself, but needs its words.
func TestEveryFieldAndChoiceHasItsWords(t *testing.T) {
	u := newUser(t, desktop, serve(t))
	u.waitUntilIdle()
	assert.Empty(t, script[[]string](u, `async () => {
		const [{games}, {schema, bareName}, {lookUp, glossaries}, {loadContext, situationField}, {enumChoices}] = await Promise.all(
			['games/index', 'core/schema', 'core/words', 'page/calls', 'components/choices']
				.map((name) => import('/console/js/' + name + '.js')));
		const missing = [];
		for (const game of games) {
			const context = await loadContext(game, {}, {});
			const seen = new Set();
			const walk = (type) => seen.has(type) || seen.add(type) && schema.messages[type].forEach((field) => {
				const key = bareName(type) + '.' + field.name;
				if (field.name === 'sheetId' || game.hides?.(field, '')) return;
				if (!lookUp(game.id, key, field.name)) missing.push(game.id + ' ' + key);
				if (game.widgets?.[key] || game.choices?.[key] || game.choices?.[field.name]) return;
				if (field.kind === 'message') walk(field.type);
				if (field.kind !== 'enum') return;
				if (enumChoices(context, field.type).length < schema.enums[field.type].length) missing.push(field.type);
			});
			game.tools.forEach((tool) => walk(game.id + '.' + tool.type));
			const actions = schema.messages[schema.messages['campaign.Action'].find(({name}) => name === game.id).type];
			for (const call of actions.map(({name}) => name[0].toUpperCase() + name.slice(1))) {
				if (game.followsUp && schema.messages[situationField(game, call).type].some(({name}) => name === game.followsUp)) continue;
				walk(situationField(game, call).type);
			}
		}
		const placeholders = (text) => (text.match(/\{\w+\}/g) ?? []).sort().join();
		for (const [key, [en, fr]] of Object.values(glossaries).flatMap(Object.entries)) {
			if (!en || !fr || placeholders(en) !== placeholders(fr)) missing.push(key);
		}
		return missing;
	}`))
}
