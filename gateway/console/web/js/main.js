// Starts the console, and shows the page that the address names.
import {CampaignBackend} from './campaign/backend.js';
import {campaignPage} from './campaign/page.js';
import {currentBackend, joinByLink} from './campaign/memberships.js';
import {charactersPage} from './characters/page.js';
import {askText, notice} from './components/dialog.js';
import {refusal} from './components/report.js';
import {Refusal, file, hooks, loadGlossary} from './core/api.js';
import {button, byId, download, fill, h} from './core/dom.js';
import {here} from './core/link.js';
import {schema} from './core/schema.js';
import {changeSettings, loadSettings, settings} from './core/settings.js';
import {storageEvents, unreadRecords} from './core/storage.js';
import {capital, glossaries, say} from './core/words.js';
import {games} from './games/index.js';
import {drawHeader} from './header.js';
import {gamePage} from './page/gamepage.js';
import {tablePage} from './table/page.js';

let visit = new AbortController();

/** The page that the address names. Without one, a member of a campaign sits down at its table. */
function pageName() {
  const [name] = here().parts;
  if (name === 'table') return settings.seat ? name : 'campaign';
  if (['characters', 'campaign', ...games.map(({id}) => id)].includes(name)) return name;
  return settings.seat ? 'table' : games[0].id;
}

/** @type {(name: string, backend: Backend, signal: AbortSignal) => Promise<Content>} */
async function pageContent(name, backend, signal) {
  const game = games.find(({id}) => id === name);
  if (game) return gamePage(backend, game, signal);
  if (name === 'characters') return charactersPage(backend, signal);
  return name === 'table' && backend instanceof CampaignBackend ? tablePage(backend, signal) : campaignPage(backend, show, signal);
}

async function show() {
  visit.abort();
  visit = new AbortController();
  const {signal} = visit;
  const page = byId('page');
  page.setAttribute('aria-busy', 'true');
  notice('link');
  /** @type {Content} */
  let content;
  try {
    drawHeader(pageName(), show);
    if (here().parts[0] === 'join') await joinByLink();
    const backend = await currentBackend(show);
    if (signal.aborted) return;
    drawHeader(pageName(), show); // Joining or leaving a campaign changes the pages.
    backend.addEventListener('rules', show, {signal});
    addEventListener('storage', (event) => {
      if (event.key?.includes('/sheet/')) backend.dispatchEvent(new Event('sheets'));
    }, {signal});
    content = await pageContent(pageName(), backend, signal);
  } catch (error) {
    content = !signal.aborted && h('div', {class: 'panel stack'}, refusal(error), h('div', {}, button(say('retry'), show)));
  }
  if (signal.aborted) return;
  fill(page, content);
  page.querySelector('.tabs [aria-current]')?.scrollIntoView({block: 'nearest', inline: 'center'});
  page.removeAttribute('aria-busy');
}

/** @type {(why: string) => Promise<boolean>} */
async function askForKey(why) {
  const given = await askText({
    title: say('key.title'), label: say('key.label'), confirm: say('key.use'), input: {type: 'password', pattern: '\\s*[!-~]+\\s*'},
    content: [h('p', {}, capital(why)), h('p', {class: 'hint'}, say('key.hint'))],
  }, (apiKey) => changeSettings({apiKey}));
  if (!given) changeSettings({apiKey: ''}); // A wrong key is refused even for the calls that need none.
  return given;
}

/** @type {Promise<boolean> | undefined} Calls that fail together share one question. */
let keyQuestion;

hooks.askForKey = (why) => {
  keyQuestion ??= askForKey(why).finally(() => {
    keyQuestion = undefined;
  });
  return keyQuestion;
};

hooks.showConnection = (lost) => lost && glossaries['shared'] ? notice('connection', say('connection.lost')) : notice('connection');

let warned = false;

function warnOfUnreadRecords() {
  if (warned) return;
  warned = true;
  notice('unreadable', say('storage.unreadable'),
    button(say('download'), () => download('paravent-unread.json', JSON.stringify(unreadRecords(), null, 2)), {class: 'small'}));
}

// A refusal that no panel was there to show, such as that of a dialog that could not open.
addEventListener('unhandledrejection', (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  notice('refusal', event.reason.message);
});

await Promise.all([
  file('schema.json').then((described) => Object.assign(schema, described)),
  ...['shared', 'table', ...games.map(({id}) => id)].map(loadGlossary),
]);
storageEvents.addEventListener('unreadable', warnOfUnreadRecords);
storageEvents.addEventListener('refused', () => notice('refused', say('storage.refused')), {once: true});
loadSettings();
addEventListener('hashchange', show);
show();
