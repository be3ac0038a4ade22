// Shows the log, newest first, and keeps it up to date.
import {diceTray} from '../components/dice.js';
import {later} from '../components/panel.js';
import {working} from '../components/report.js';
import {button, fill, h} from '../core/dom.js';
import {say, when} from '../core/words.js';
import {games} from '../games/index.js';
import {loadScene} from '../page/calls.js';
import {remember} from '../page/roller.js';
import {unwrap} from './proof.js';

/** @typedef {import('./table.js').CampaignTable} CampaignTable */

/**
 * @param {CampaignTable} table
 * @param {AbortSignal} signal
 * @param {{length: number, brief?: boolean}} options A brief feed has no dice, and never grows.
 */
export function feed(table, signal, {length, brief}) {
  const {log} = table;
  const list = h('ol', {class: brief ? 'feed brief' : 'feed', 'aria-label': say('log.title')});
  let shown = length;
  const draw = () => {
    fill(list, [...log.entries.values()].slice(-shown).reverse().map((entry) => entryView(table, entry, brief)));
    earlier.hidden = brief || (shown >= log.entries.size && log.entries.has(1));
  };
  const earlier = button(say('log.earlier'), () => {
    shown += length;
    return shown > log.entries.size && !log.entries.has(1) ? log.restart() : draw();
  }, {class: 'small'});
  log.addEventListener('restart', draw, {signal});
  log.addEventListener('entry', (event) => {
    const entry = /** @type {CustomEvent} */ (event).detail;
    const old = list.querySelector(`[data-sequence="${entry.sequence}"]`);
    if (old) old.replaceWith(entryView(table, entry, brief));
    else if (!log.entries.has(entry.sequence + 1)) list.prepend(entryView(table, entry, brief));
    list.querySelector(`[data-key="open:${entry.follows}"]`)?.remove();
    if (brief) list.children[shown]?.remove();
  }, {signal});
  draw();
  return [list, h('div', {}, earlier)];
}

/** @type {(table: CampaignTable, entry: Message, brief?: boolean) => HTMLElement} */
function entryView(table, entry, brief) {
  const {sequence, actor, character, label} = entry;
  const result = unwrap(entry.result);
  const game = games.find(({id}) => id === result?.game);
  const report = result?.message.report;
  return h('li', {'data-sequence': sequence, 'data-game': game?.id, class: game ? 'roll' : 'aside'},
    h('div', {class: 'row byline'},
      h('span', {class: 'number'}, sequence),
      game && h('b', {}, [actor.name, character, label].filter(Boolean).join(' · ')),
      !game && h('span', {class: 'said'}, entry.summary),
      marks(table, entry).map(([key, tone]) => h('span', {class: `badge ${tone}`}, say(key))),
      h('time', {datetime: entry.header.createTime}, when(new Date(entry.header.createTime)))),
    game && h('p', {}, report.summary),
    game && !brief && report.roll?.dice.length > 0 && later(game.id, loadScene(game, table.rulesAt(game.id, sequence), {token: table.token})
      .then((scene) => diceTray(scene, report.roll.dice, report.packDigest))),
    game && result && h('footer', {},
      h('div', {class: 'row'}, openButton(table, entry, game, result), revealButton(table, entry)), !brief && working(game.id, report)));
}

/** @type {(table: CampaignTable, entry: Message) => string[][]} */
function marks(table, entry) {
  return [
    entry.visibility !== 'VISIBILITY_PUBLIC' && [entry.revealedBy ? 'log.revealed' : entry.visibility, ''],
    entry.tableDice && ['dice.real', ''],
    table.log.proof?.fault?.sequence === entry.sequence && ['log.failed', 'bad'],
  ].filter(Boolean);
}

/**
 * Opens a roll on its game's page, where its actor or the GM can follow it up.
 * @type {(table: CampaignTable, entry: Message, game: Game, result: {call: string, message: Message}) => Content}
 */
function openButton(table, entry, game, {call, message}) {
  if (!game.followsUp || !message[game.followsUp] || !(table.isGM || entry.actor.id === table.id)) return undefined;
  if ([...table.log.entries.values()].some(({follows}) => follows === entry.sequence)) return undefined;
  const tool = game.tools.find(({actions}) => actions.includes(call)) ?? game.tools[0];
  return button(say('log.open'), () => {
    remember(table, game, tool, {...table.outcomeOf(entry, call), foreign: true});
    location.hash = `#/${game.id}/${tool.id}`;
    dispatchEvent(new Event('hashchange')); // The page may be that one already.
  }, {class: 'small', 'data-key': `open:${entry.sequence}`});
}

/** @type {(table: CampaignTable, entry: Message) => Content} */
function revealButton(table, {sequence, visibility, revealedBy}) {
  return table.isGM && visibility !== 'VISIBILITY_PUBLIC' && !revealedBy &&
    button(say('log.reveal'), () => table.call('RevealEntry', {sequence}), {class: 'small', 'data-key': `reveal:${sequence}`});
}
