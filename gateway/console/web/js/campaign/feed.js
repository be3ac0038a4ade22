// Shows the log, newest first, and keeps it up to date.
import {diceTray} from '../components/dice.js';
import {asyncContent} from '../components/panel.js';
import {working} from '../components/report.js';
import {button, fill, h} from '../core/dom.js';
import {say, when} from '../core/words.js';
import {games} from '../games/index.js';
import {loadContext} from '../page/calls.js';
import {setLastOutcome} from '../page/actionpanel.js';
import {resultOf} from './entries.js';

/** @typedef {import('./backend.js').CampaignBackend} CampaignBackend */

/**
 * @param {CampaignBackend} backend
 * @param {AbortSignal} signal
 * @param {{length: number, brief?: boolean}} options A brief feed has no dice, and never grows.
 */
export function feed(backend, signal, {length, brief}) {
  const {log} = backend;
  const list = h('ol', {class: brief ? 'feed brief' : 'feed', 'aria-label': say('log.title')});
  let shown = length;
  const draw = () => {
    fill(list, [...log.entries.values()].slice(-shown).reverse().map((entry) => entryView(backend, entry, brief)));
    earlier.hidden = brief || (shown >= log.entries.size && log.entries.has(1));
  };
  const earlier = button(say('log.earlier'), () => {
    shown += length;
    return shown > log.entries.size && !log.entries.has(1) ? log.restart() : draw();
  }, {class: 'small'});
  log.addEventListener('restart', draw, {signal});
  log.addEventListener('entry', (event) => {
    const entry = /** @type {CustomEvent<api.campaign.Entry>} */ (event).detail;
    const old = list.querySelector(`[data-sequence="${entry.sequence}"]`);
    if (old) old.replaceWith(entryView(backend, entry, brief));
    else if (!log.entries.has(entry.sequence + 1)) list.prepend(entryView(backend, entry, brief));
    list.querySelector(`[data-key="open:${entry.follows}"]`)?.remove();
    if (brief) list.children[shown]?.remove();
  }, {signal});
  draw();
  return [list, h('div', {}, earlier)];
}

/** @type {(backend: CampaignBackend, entry: api.campaign.Entry, brief?: boolean) => HTMLElement} */
function entryView(backend, entry, brief) {
  const result = resultOf(entry);
  const game = games.find(({id}) => id === result?.game);
  if (!game || !result) {
    const summary = h('span', {class: 'entry-summary'}, entry.summary);
    return h('li', {'data-sequence': entry.sequence, class: 'aside'}, entryHeader(backend, entry, summary));
  }
  const {report} = result.answer;
  const dice = report.roll?.dice ?? [];
  const drawDice = async () => {
    const context = await loadContext(game, backend.rulesAt(game.id, entry.sequence), {token: backend.token});
    return diceTray(context, dice, report.packDigest);
  };
  return h('li', {'data-sequence': entry.sequence, 'data-game': game.id, class: 'roll'},
    entryHeader(backend, entry, h('b', {}, [entry.actor?.name, entry.character, entry.label].filter(Boolean).join(' · '))),
    h('p', {}, report.summary),
    !brief && dice.length > 0 && asyncContent(game.id, drawDice()),
    h('footer', {},
      h('div', {class: 'row'}, openButton(backend, entry, game, result), revealButton(backend, entry)),
      !brief && working(game.id, report)));
}

/** @type {(backend: CampaignBackend, entry: api.campaign.Entry, title: Content) => HTMLElement} */
function entryHeader(backend, entry, title) {
  const time = entry.header?.createTime;
  return h('div', {class: 'row entry-header'},
    h('span', {class: 'number'}, entry.sequence), title, badges(backend, entry),
    time && h('time', {datetime: time}, when(new Date(time))));
}

/** @type {(backend: CampaignBackend, entry: api.campaign.Entry) => Content} */
function badges(backend, entry) {
  const badge = (/** @type {string} */ key, tone = '') => h('span', {class: `badge ${tone}`}, say(key));
  return [
    entry.visibility !== 'VISIBILITY_PUBLIC' && badge(entry.revealedBy ? 'log.revealed' : entry.visibility),
    entry.tableDice && badge('dice.real'),
    backend.log.proof?.fault?.sequence === entry.sequence && badge('log.failed', 'bad'),
  ];
}

/**
 * Opens a roll on its game's page, where its actor or the GM can follow it up.
 * @type {(backend: CampaignBackend, entry: api.campaign.Entry, game: Game, result: {call: string, answer: AnyAnswer}) => Content}
 */
function openButton(backend, entry, game, {call, answer}) {
  if (!game.followsUp || !answer[game.followsUp] || !(backend.isGM || entry.actor?.id === backend.id)) return undefined;
  if ([...backend.log.entries.values()].some(({follows}) => follows === entry.sequence)) return undefined;
  const tool = game.tools.find(({actions}) => actions.includes(call)) ?? game.tools[0];
  return button(say('log.open'), () => {
    setLastOutcome({backend, game, tool}, {...backend.outcomeOf(entry, call), fromLog: true});
    location.hash = `#/${game.id}/${tool.id}`;
    dispatchEvent(new Event('hashchange')); // The page may be that one already.
  }, {class: 'small', 'data-key': `open:${entry.sequence}`});
}

/** @type {(backend: CampaignBackend, entry: api.campaign.Entry) => Content} */
function revealButton(backend, {sequence, visibility, revealedBy}) {
  return backend.isGM && visibility !== 'VISIBILITY_PUBLIC' && !revealedBy &&
    button(say('log.reveal'), () => backend.call('RevealEntry', {sequence}), {class: 'small', 'data-key': `reveal:${sequence}`});
}
