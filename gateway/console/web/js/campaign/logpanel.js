// The log's panel: the live feed, or what a search finds, with sessions and the recap.
import {menu} from '../components/controls.js';
import {askText} from '../components/dialog.js';
import {asyncContent, panel} from '../components/panel.js';
import {pause} from '../core/api.js';
import {randomId} from '../core/bytes.js';
import {button, fill, h} from '../core/dom.js';
import {say} from '../core/words.js';
import {EntryList, feed} from './feed.js';
import {sessionChoices, showRecap} from './recap.js';

/** @typedef {import('./backend.js').CampaignBackend} CampaignBackend */
/** @typedef {import('./entryview.js').FeedOptions} FeedOptions */
/** @typedef {{query: string, session?: number}} Filter */

const TYPING_MS = 250;
const FOUND_AT_ONCE = 20;

/** @type {(backend: CampaignBackend, signal: AbortSignal, options: FeedOptions, top?: Content) => HTMLElement} */
export function logPanel(backend, signal, options, top = undefined) {
  /** @type {Filter} */
  const filter = {query: ''};
  const live = h('div', {class: 'stack'}, feed(backend, signal, options));
  const list = h('div', {class: 'log-entries'}, live);
  let search = new AbortController();
  const refresh = () => {
    search.abort();
    search = new AbortController();
    const isFiltered = filter.query !== '' || filter.session !== undefined;
    fill(list, isFiltered ? asyncContent('', results(backend, {...filter}, options, search.signal)) : live);
  };
  const oninput = () => {
    filter.query = input.value.trim();
    refresh();
  };
  /** @type {HTMLInputElement} */
  const input = h('input', {
    type: 'search', placeholder: say('log.find'), 'aria-label': say('log.search'), 'data-key': 'search', maxlength: 80, oninput,
  });
  const sessionMenu = h('div');
  const drawSessions = async () => {
    const sessions = await sessionChoices(backend);
    /** @param {string | undefined} number */
    const set = (number) => {
      filter.session = number ? Number(number) : undefined;
      refresh();
    };
    const control = {label: say('session'), path: 'session', value: String(filter.session ?? ''), set};
    fill(sessionMenu, sessions.length > 0 && menu(control, [{value: '', label: say('session.all')}, ...sessions]));
  };
  backend.log.addEventListener('entry', (event) => {
    const {kind} = /** @type {CustomEvent<api.campaign.Entry>} */ (event).detail;
    if (kind === 'ENTRY_KIND_SESSION') drawSessions();
    if ((kind === 'ENTRY_KIND_UNDO' || kind === 'ENTRY_KIND_CAMPAIGN') && !live.isConnected) refresh();
  }, {signal});
  drawSessions();
  const tools = h('div', {},
    backend.isGM && button(say('session.start'), () => startSession(backend), {class: 'quiet', 'data-key': 'startSession'}),
    button(say('recap'), () => showRecap(backend), {class: 'quiet', 'data-key': 'recap'}));
  const element = panel(say('log.name'), tools, top, h('div', {class: 'log-filters', role: 'search'}, input, sessionMenu), list);
  element.classList.add('log');
  return element;
}

/** @type {(backend: CampaignBackend, filter: Filter, options: FeedOptions, signal: AbortSignal) => Promise<Content>} */
async function results(backend, filter, options, signal) {
  await pause(TYPING_MS);
  const list = new EntryList(backend, options);
  /** @type {api.campaign.Entry[]} */
  const found = [];
  let pageToken = '';
  const more = button(say('log.earlier'), () => findMore(), {class: 'small'});
  const findMore = async () => {
    const before = found.length;
    more.disabled = true;
    // A page looks through only a part of the log, so it can be empty though more is to come.
    do {
      const page = await backend.call('ListEntries', {...filter, newestFirst: true, pageSize: FOUND_AT_ONCE, pageToken}, {signal});
      found.push(...page.entries);
      pageToken = page.nextPageToken;
    } while (pageToken && found.length === before);
    list.show(found);
    more.disabled = false;
    more.hidden = !pageToken;
  };
  await findMore();
  return found.length > 0 ? [list.element, h('div', {}, more)] : h('p', {class: 'empty'}, say('log.nothingFound'));
}

/** @param {CampaignBackend} backend */
function startSession(backend) {
  const requestId = randomId();
  return askText({
    title: say('session.start'), label: say('session.title'), confirm: say('session.confirm'), input: {required: false, pattern: undefined},
    content: h('p', {class: 'hint'}, say('session.hint')),
  }, (title) => backend.play({requestId, action: {table: {startSession: {title}}}}, false));
}
