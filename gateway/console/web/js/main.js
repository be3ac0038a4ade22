// Starts the console, and shows the page that the address names.
import {campaignPage} from './campaign/page.js';
import {currentTable, joinByLink} from './campaign/seats.js';
import {askText, notice} from './components/dialog.js';
import {refusal} from './components/report.js';
import {Refusal, file, host} from './core/api.js';
import {button, byId, download, fill, h} from './core/dom.js';
import {here} from './core/link.js';
import {schema} from './core/schema.js';
import {changeSettings, loadSettings} from './core/settings.js';
import {storageEvents, unreadRecords} from './core/storage.js';
import {capital, glossaries, say} from './core/words.js';
import {games} from './games/index.js';
import {drawMasthead} from './masthead.js';
import {gamePage} from './page/gamepage.js';

let visit = new AbortController();

async function show() {
  visit.abort();
  const {signal} = visit = new AbortController();
  const page = byId('page');
  page.setAttribute('aria-busy', 'true');
  notice('link');
  /** @type {Content} */
  let content;
  try {
    const [name] = here().parts;
    const game = name === 'campaign' || name === 'join' ? undefined : games.find(({id}) => id === name) ?? games[0];
    drawMasthead(game?.id ?? 'campaign', show);
    if (name === 'join') await joinByLink();
    const table = await currentTable(show);
    table.addEventListener('rules', show, {signal});
    addEventListener('storage', (event) => event.key?.includes('/sheet/') && table.dispatchEvent(new Event('sheets')), {signal});
    content = game ? await gamePage(table, game, signal) : campaignPage(table, show, signal);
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

host.askForKey = (why) => keyQuestion ??= askForKey(why).finally(() => (keyQuestion = undefined));

host.showConnection = (lost) => lost && glossaries.shared ? notice('connection', say('connection.lost')) : notice('connection');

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
  ...['shared', ...games.map(({id}) => id)].map(async (name) => (glossaries[name] = await file(`words/${name}.json`))),
]);
storageEvents.addEventListener('unreadable', warnOfUnreadRecords);
storageEvents.addEventListener('refused', () => notice('refused', say('storage.refused')), {once: true});
loadSettings();
addEventListener('hashchange', show);
show();
