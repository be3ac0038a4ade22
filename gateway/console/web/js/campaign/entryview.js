// One entry of the log, with what its reader can do about it.
import {diceTray, plainDice} from '../components/dice.js';
import {dialog} from '../components/dialog.js';
import {asyncContent} from '../components/panel.js';
import {working} from '../components/report.js';
import {Refusal} from '../core/api.js';
import {button, h} from '../core/dom.js';
import {say, when} from '../core/words.js';
import {games} from '../games/index.js';
import {setLastOutcome} from '../page/actionpanel.js';
import {loadContext} from '../page/calls.js';
import {summaryOf} from './edits.js';
import {byline, diceOf, outcomeText, resultOf} from './entries.js';

/** @typedef {import('./backend.js').CampaignBackend} CampaignBackend */
/** @typedef {api.campaign.Entry} Entry */

/**
 * @typedef {object} FeedOptions
 * @property {'brief' | 'compact' | 'full'} detail A brief entry has no dice, and a compact one folds them away.
 * @property {(entry: Entry) => void} [open] Shows a roll of the table with its uses of Edge. By default, on the table's page.
 */

/** @type {Partial<Record<api.campaign.EntryKind, string>>} */
const STYLES = {ENTRY_KIND_ACTION: 'roll', ENTRY_KIND_DICE: 'roll', ENTRY_KIND_NOTE: 'note', ENTRY_KIND_SESSION: 'session'};

/** @type {(backend: CampaignBackend, entry: Entry, options: FeedOptions) => HTMLElement} */
export function entryView(backend, entry, options) {
  const style = STYLES[entry.kind] ?? 'aside';
  const game = games.find(({id}) => id === resultOf(entry)?.game);
  const attributes = {'data-sequence': entry.sequence, 'data-game': game?.id, class: `${style} ${entry.undoneBy ? 'undone' : ''}`};
  const summary = h('span', {class: 'entry-summary'}, outcomeText(entry));
  const buttons = [game && openButton(backend, entry, game, options), revealButton(backend, entry), undoButton(backend, entry)];
  if (style === 'aside' || style === 'session') return h('li', attributes, entryHeader(backend, entry, summary, buttons));
  return h('li', attributes,
    entryHeader(backend, entry, h('b', {}, byline(entry))),
    h('p', {}, summary),
    options.detail === 'full' && entryDice(backend, entry),
    h('footer', {}, h('div', {class: 'row'}, buttons), details(backend, entry, options.detail)));
}

/** @type {(backend: CampaignBackend, entry: Entry, detail: FeedOptions['detail']) => Content} */
function details(backend, entry, detail) {
  if (detail === 'full') return entryWorking(entry);
  if (detail === 'brief' || diceOf(entry).length === 0) return undefined;
  /** @type {HTMLDetailsElement} */
  const section = h('details', {class: 'working'}, h('summary', {'data-key': `dice:${entry.sequence}`}, say('log.dice')));
  const draw = () => section.append(h('div', {}, entryDice(backend, entry), entryWorking(entry)));
  section.addEventListener('toggle', draw, {once: true});
  return section;
}

/** @type {(entry: Entry) => Content} */
export function entryWorking(entry) {
  const result = resultOf(entry);
  return result?.answer.report && working(result.game, result.answer.report);
}

/**
 * An entry's dice, drawn by the rules of its day.
 * @type {(backend: CampaignBackend, entry: Entry) => Content}
 */
export function entryDice(backend, entry) {
  const dice = diceOf(entry);
  const game = games.find(({id}) => id === resultOf(entry)?.game);
  if (dice.length === 0 || !game) return plainDice(dice);
  const draw = async () => {
    const context = await loadContext(game, backend.rulesAt(game.id, entry.sequence), {token: backend.token});
    return diceTray(context, dice, entry.packDigest);
  };
  return asyncContent(game.id, draw());
}

/** @type {(backend: CampaignBackend, entry: Entry, title: Content, buttons?: Content) => HTMLElement} */
function entryHeader(backend, entry, title, buttons = undefined) {
  const time = entry.header?.createTime;
  return h('div', {class: 'row entry-header'},
    h('span', {class: 'number'}, entry.sequence), title, entryBadges(backend, entry),
    time && h('time', {datetime: time}, when(new Date(time))), buttons);
}

/** @type {(backend: CampaignBackend, entry: Entry) => Content} */
export function entryBadges(backend, entry) {
  const badge = (/** @type {string} */ key, tone = '') => h('span', {class: `badge ${tone}`}, say(key));
  return [
    entry.visibility !== 'VISIBILITY_PUBLIC' && badge(entry.revealedBy ? 'log.revealed' : entry.visibility),
    entry.tableDice && badge('dice.real'),
    entry.undoneBy > 0 && badge('log.undone'),
    backend.log.proof?.fault?.sequence === entry.sequence && badge('log.failed', 'bad'),
  ];
}

/**
 * Whether this member made an entry, or has a sheet that acted in it or was its target.
 * @type {(backend: CampaignBackend, entry: Entry) => boolean}
 */
export function concerns(backend, {actor, sheets}) {
  const own = backend.sheets().filter(({partial, type}) => !partial && type !== 'shadowrun.Combat');
  return backend.isGM || actor?.id === backend.id ||
    sheets.some(({sheetId, role}) => !role.endsWith('BYSTANDER') && own.some(({id}) => id === sheetId));
}

/**
 * Opens a roll where it can be followed up: at the table if it used Shadowrun's sheets, and else on its game's page.
 * @type {(backend: CampaignBackend, entry: Entry, game: Game, options: FeedOptions) => Content}
 */
function openButton(backend, entry, game, options) {
  const result = resultOf(entry);
  if (!result || !game.followsUp || entry.followedBy || entry.undoneBy || !concerns(backend, entry)) return undefined;
  const attributes = {class: 'quiet', 'data-key': `open:${entry.sequence}`};
  if (game.id === 'shadowrun' && entry.sheets.length > 0) {
    const mayHaveUses = result.answer[game.followsUp] || (entry.partial && entry.kind === 'ENTRY_KIND_ACTION' && diceOf(entry).length > 0);
    const open = () => options.open ? options.open(entry) : location.assign(`#/table?entry=${entry.sequence}`);
    return Boolean(mayHaveUses) && button(say('log.edge'), open, attributes);
  }
  const tool = game.tools.find(({actions}) => actions.includes(result.call)) ?? game.tools[0];
  return Boolean(result.answer[game.followsUp]) && button(say('log.open'), () => {
    setLastOutcome({backend, game, tool}, {...backend.outcomeOf(entry, result.call), fromLog: true});
    location.hash = `#/${game.id}/${tool.id}`;
    dispatchEvent(new Event('hashchange')); // The page may be that one already.
  }, attributes);
}

/** @type {(backend: CampaignBackend, entry: Entry) => Content} */
function revealButton(backend, {sequence, visibility, revealedBy, change}) {
  // Revealing a sheet's entry would show the whole sheet, which a slip of the hand must not do.
  return backend.isGM && visibility !== 'VISIBILITY_PUBLIC' && !revealedBy && !change &&
    button(say('log.reveal'), () => backend.call('RevealEntry', {sequence}), {class: 'quiet', 'data-key': `reveal:${sequence}`});
}

/** @type {(backend: CampaignBackend, entry: Entry) => Content} */
function undoButton(backend, entry) {
  const {sequence, kind, change} = entry;
  const undoable = kind === 'ENTRY_KIND_ACTION' || kind === 'ENTRY_KIND_TURN_KEEPING' || kind === 'ENTRY_KIND_DICE' ||
    Boolean(change?.sheetUpdated ?? change?.sheetDeleted);
  return backend.isGM && undoable && !entry.undoneBy && button(say('undo'), () => undo(backend, entry),
    {class: 'quiet', 'data-key': `undo:${sequence}`, 'aria-label': say('undo.title', {sequence})});
}

/**
 * If later entries stand in the way, the server names them, and a second question offers to undo them too.
 * @type {(backend: CampaignBackend, entry: Entry) => Promise<void>}
 */
async function undo(backend, entry) {
  const {sequence} = entry;
  const title = say('undo.title', {sequence});
  let obstacle = '';
  await dialog({
    title, content: [h('p', {class: 'lead'}, summaryOf(entry)), h('p', {class: 'hint'}, say('undo.hint'))], confirm: say('undo.confirm'),
    submit: () => backend.call('UndoEntry', {sequence}).catch((error) => {
      if (!(error instanceof Refusal) || !error.metadata['later']) throw error;
      obstacle = error.metadata['later'];
    }),
  });
  if (!obstacle) return;
  await dialog({
    title, content: h('p', {}, say('undo.later', {later: obstacle})), confirm: say('undo.cascade'), danger: true,
    submit: () => backend.call('UndoEntry', {sequence, cascade: true}),
  });
}
