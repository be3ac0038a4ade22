package browser_test

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	screenshots = flag.String("screenshots", "", "write screenshots into this folder")
	wait        = flag.Duration("wait", timeout, "how long a page may take to show something")
)

// device is a screen, and what its owner has chosen.
type device struct {
	name, language, scheme string
	width, height          int64
}

var (
	desktop = device{name: "desktop", language: "en-GB", scheme: "light", width: 1440, height: 900}
	tablet  = device{name: "tablet", language: "en-GB", scheme: "dark", width: 900, height: 1100}
	phone   = device{name: "phone", language: "fr-FR", scheme: "dark", width: 375, height: 780}
)

// user is someone with a browser profile of their own. Any exception, missing
// word or breach of the content policy on their pages fails the test.
type user struct {
	t   *testing.T
	ctx context.Context

	clicks int // A choice in a menu counts as two.
	typed  int
}

func newUser(t *testing.T, on device, address string) *user {
	t.Helper()
	ctx, closeProfile := chromedp.NewContext(chromium, chromedp.WithNewBrowserContext())
	u := &user{t: t, ctx: ctx}
	require.NoError(t, chromedp.Do(ctx))
	messages := chromedp.Console(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range messages {
			// Chromium logs each refusal of the API as a network error.
			if err == nil && message.Source != "network" && (message.IsException() || message.Type == chromedp.ConsoleError) {
				t.Errorf("the page logged %s", message)
			}
		}
	}()
	t.Cleanup(func() {
		if t.Failed() {
			u.screenshot("failed-" + strings.ReplaceAll(t.Name(), "/", "-") + "-" + on.name)
		}
		closeProfile()
		<-done
	})
	_, err := chromedp.Call(ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{
		UserAgent: "test", AcceptLanguage: on.language,
	})
	require.NoError(t, err)
	_, err = chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: on.scheme}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}})
	require.NoError(t, err)
	var touch []chromedp.EmulateViewportOption
	if on.width == phone.width {
		touch = append(touch, chromedp.EmulateTouch)
	}
	u.do(chromedp.EmulateViewport(on.width, on.height, touch...))
	u.open(address)
	return u
}

// busy selects whatever waits for the server.
const busy = "[aria-busy=true], .acting:not(:has(.pad fieldset))"

// key selects a control by its name in the page's code, which is the same in every language.
func key(name string) string { return fmt.Sprintf("[data-key=%q]", name) }

// figure selects the value of a labelled figure.
func figure(name string) string { return fmt.Sprintf("[data-figure=%q] dd", name) }

func (u *user) do(steps ...chromedp.Action[chromedp.Void]) {
	u.t.Helper()
	ctx, cancel := context.WithTimeout(u.ctx, timeout)
	defer cancel()
	require.NoError(u.t, chromedp.Do(ctx, steps...))
}

// script calls a JavaScript function in the page.
func script[T any](u *user, function string, args ...any) T {
	u.t.Helper()
	encoded, err := json.Marshal(append([]any{}, args...))
	require.NoError(u.t, err)
	ctx, cancel := context.WithTimeout(u.ctx, timeout)
	defer cancel()
	result, err := chromedp.Run(ctx, chromedp.Evaluate[T](fmt.Sprintf("(%s)(...%s)", function, encoded), chromedp.EvalAwaitPromise))
	require.NoError(u.t, err)
	return result
}

// until waits for a JavaScript function to return the empty string. Anything else says what is still wrong.
func (u *user) until(function string, args ...any) {
	u.t.Helper()
	for deadline := time.Now().Add(*wait); ; time.Sleep(40 * time.Millisecond) {
		wrong := script[string](u, function, args...)
		if wrong == "" {
			return
		}
		if time.Now().After(deadline) {
			require.FailNow(u.t, wrong)
		}
	}
}

// open loads an address afresh, even if only its fragment differs from the last one's.
func (u *user) open(address string) {
	u.t.Helper()
	u.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
}

func (u *user) reload() {
	u.t.Helper()
	u.do(chromedp.Reload())
}

// waitUntilIdle waits until no part of the page waits for the server.
func (u *user) waitUntilIdle() {
	u.t.Helper()
	u.until(`(busy) => !document.querySelector('.panel') || document.querySelector(busy) ? 'still busy' : ''`, busy)
}

// sees waits until some element that matches holds a text.
func (u *user) sees(selector, text string) {
	u.t.Helper()
	u.until(`(selector, text) => {
		const texts = [...document.querySelectorAll(selector)]
			.map((e) => (e.matches("input, select") ? e.value : e.textContent).replace(/\s+/g, ' '));
		return texts.some((t) => t.includes(text)) ? '' : 'no ' + selector + ' holds "' + text + '": ' + JSON.stringify(texts);
	}`, selector, text)
}

// reads waits until the first element that matches holds a text and no more.
func (u *user) reads(selector, text string) {
	u.t.Helper()
	u.until(`(selector, text) => {
		const e = document.querySelector(selector);
		const got = (e?.matches("input, select") ? e.value : e?.textContent)?.replace(/\s+/g, ' ');
		return got === text ? '' : selector + ' reads "' + got + '", not "' + text + '"';
	}`, selector, text)
}

func (u *user) counts(selector string, want int) {
	u.t.Helper()
	u.until(`(selector, want) => {
		const got = document.querySelectorAll(selector).length;
		return got === want ? '' : got + ' of ' + selector + ', not ' + want;
	}`, selector, want)
}

func (u *user) text(selector string) string {
	u.t.Helper()
	u.sees(selector, "")
	return script[string](u, `(selector) => {
		const e = document.querySelector(selector);
		return e.matches("input") ? e.value : e.textContent;
	}`, selector)
}

// click presses the mouse on an element that nothing covers. If the page moves
// under the mouse, that click is swallowed and another follows.
func (u *user) click(selector string) {
	u.t.Helper()
	for range 10 {
		u.until(`async (selector, busy) => {
			const e = document.querySelector(selector);
			if (!e || e.disabled) return 'nothing to click at ' + selector;
			if (!document.querySelector('dialog[open]') && document.querySelector(busy)) return 'the page is busy';
			e.scrollIntoView({block: 'center', inline: 'center'});
			await new Promise(requestAnimationFrame);
			const box = e.getBoundingClientRect();
			window.aim = [box.x + box.width / 2, box.y + box.height / 2];
			if (!e.contains(document.elementFromPoint(...aim))) return selector + ' is hidden or covered';
			window.aimed?.abort();
			window.aimed = new AbortController();
			window.landed = false;
			addEventListener('click', (event) => {
				landed = event.target.closest(selector) !== null;
				if (landed) return;
				event.preventDefault();
				event.stopPropagation();
			}, {capture: true, once: true, signal: aimed.signal});
			return '';
		}`, selector, busy)
		aim := script[[]float64](u, `() => aim`)
		u.do(chromedp.MouseClickXY(aim[0], aim[1]))
		if script[bool](u, `() => landed`) {
			u.clicks++
			return
		}
	}
	require.FailNow(u.t, selector+" never stands still")
}

// types replaces a field's text, key by key.
func (u *user) types(selector, text string) {
	u.t.Helper()
	u.sees(selector, "")
	script[bool](u, `(selector) => { const e = document.querySelector(selector); e.focus(); e.select(); return true; }`, selector)
	u.do(chromedp.KeyEvent(text))
	u.typed += len(text)
}

// chooses picks the option of a menu that has a value or a label.
func (u *user) chooses(selector, option string) {
	u.t.Helper()
	u.until(`(selector, wanted) => {
		const menu = document.querySelector(selector);
		const option = [...menu?.options ?? []].find((o) => o.value === wanted || o.text === wanted);
		if (!option) return selector + ' does not offer ' + wanted;
		menu.value = option.value;
		menu.dispatchEvent(new Event('change'));
		return '';
	}`, selector, option)
	u.clicks += 2
}

// answers fills in a dialog that asks for one text.
func (u *user) answers(text string) {
	u.t.Helper()
	u.types("dialog "+key("text"), text+kb.Enter)
	u.counts("dialog "+key("text"), 0)
}

// gives waits to be asked for real dice, and types their faces.
func (u *user) gives(asked, faces string) {
	u.t.Helper()
	u.sees(".pad fieldset:not([aria-busy]) legend", asked)
	u.types(key("faces"), faces+kb.Enter)
}

func (u *user) togglesRealDice() {
	u.t.Helper()
	u.click(key("realDice"))
}

func (u *user) goesTo(page string) {
	u.t.Helper()
	u.click(fmt.Sprintf("a[href=%q]", "#/"+page))
	u.counts(fmt.Sprintf("a[href=%q][aria-current]", "#/"+page), 1)
	u.waitUntilIdle()
}

func (u *user) savesSheet(slot, name string) {
	u.t.Helper()
	u.chooses(key(slot+":sheet"), "new")
	u.answers(name)
	u.until(`(selector, name) => document.querySelector(selector).selectedOptions[0].text === name ? '' : 'the sheet is not in use'`,
		key(slot+":sheet"), name)
}

// downloads clicks something, and returns the path of the file that the browser saves.
func (u *user) downloads(selector, pattern string) string {
	u.t.Helper()
	folder := u.t.TempDir()
	_, err := chromedp.CallBrowser(u.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: "allow", DownloadPath: folder, BrowserContextID: chromedp.FromContext(u.ctx).BrowserContextID,
	})
	require.NoError(u.t, err)
	u.click(selector)
	var files []string
	require.Eventually(u.t, func() bool {
		files, _ = filepath.Glob(filepath.Join(folder, pattern))
		if len(files) != 1 {
			return false
		}
		// Chromium holds the name with an empty file, and then renames the whole download over it.
		saved, err := os.Stat(files[0])
		return err == nil && saved.Size() > 0
	}, timeout, 50*time.Millisecond)
	return files[0]
}

// screenshot takes a picture of the whole page.
func (u *user) screenshot(name string) {
	u.t.Helper()
	u.capture(name, chromedp.FullScreenshot(100))
}

func (u *user) capture(name string, picture chromedp.Action[[]byte]) {
	u.t.Helper()
	if *screenshots == "" {
		return
	}
	script[bool](u, `() => { scrollTo(0, 0); return true; }`)
	image, err := chromedp.Run(u.ctx, picture)
	if assert.NoError(u.t, err) {
		assert.NoError(u.t, os.WriteFile(filepath.Join(*screenshots, name+".png"), image, 0o600))
	}
}
