// The latest roll that concerns this member, with its dice and the Edge that they may spend on it.
import {byline, diceOf, outcomeText} from '../campaign/entries.js';
import {concerns, entryBadges, entryDice, entryWorking} from '../campaign/entryview.js';
import {nameOf} from '../components/choices.js';
import {asyncContent, panel} from '../components/panel.js';
import {Refusal} from '../core/api.js';
import {button, fill, h} from '../core/dom.js';
import {here} from '../core/link.js';
import {percent, say} from '../core/words.js';

/** @typedef {import('./table.js').Table} Table */
/** @typedef {api.campaign.Entry} Entry */

/** @type {(table: Table, entry: Entry) => boolean} */
function isShown({backend}, entry) {
  const isRoll = ['ENTRY_KIND_ACTION', 'ENTRY_KIND_DICE'].includes(entry.kind) && (diceOf(entry).length > 0 || entry.follows > 0);
  return isRoll && !entry.undoneBy && concerns(backend, entry);
}

/** @type {(table: Table) => HTMLElement} */
export function lastRollPanel(table) {
  const {backend, signal} = table;
  const element = h('div', {class: 'last-roll'});
  const latest = () => [...backend.log.entries.values()].reverse().find((entry) => isShown(table, entry));
  /** @param {Entry | undefined} entry */
  const draw = (entry) => {
    const content = entry ? rollView(table, entry) : h('p', {class: 'empty'}, say('lastRoll.empty'));
    const about = entry && h('span', {class: 'row hint'}, byline(entry), entryBadges(backend, entry));
    fill(element, (entry || backend.isGM) && panel(say('lastRoll'), about, content));
  };
  const bringIntoSight = () => element.scrollIntoView({block: 'nearest', behavior: 'smooth'});
  backend.log.addEventListener('entry', (event) => {
    const entry = /** @type {CustomEvent<Entry>} */ (event).detail;
    // These close follow-ups, or take a roll back.
    const closes = entry.kind === 'ENTRY_KIND_UNDO' || entry.kind === 'ENTRY_KIND_SESSION' || entry.result?.shadowrun?.rollInitiative;
    const isNew = entry === latest();
    if (closes || isNew) draw(latest());
    // On a phone the panel is often out of sight, and a player who is shot at must see their Edge.
    if (isNew && !backend.isGM && !document.activeElement?.matches('input[type=text], input[type=search]')) bringIntoSight();
  }, {signal});
  table.addEventListener('roll', (event) => {
    draw(/** @type {CustomEvent<Entry>} */ (event).detail);
    bringIntoSight();
  }, {signal});
  draw(backend.log.entries.get(Number(here().values.get('entry'))) ?? latest());
  return element;
}

/** @type {(table: Table, entry: Entry) => HTMLElement} */
function rollView(table, entry) {
  return h('div', {class: 'stack outcome', 'data-roll': entry.sequence},
    h('p', {class: 'summary'}, outcomeText(entry)),
    entry.result?.shadowrun && asyncContent('shadowrun', edgeOffers(table, entry), h('div')),
    entryDice(table.backend, entry),
    entryWorking(entry));
}

/**
 * The server says on which rolls this member may spend Edge, and what each use is worth.
 * @type {(table: Table, entry: Entry) => Promise<Content>}
 */
async function edgeOffers(table, {sequence: follows}) {
  const {context, backend, signal} = table;
  const {followUps} = await backend.call('GetEntry', {sequence: follows}, {signal});
  const offers = await Promise.all(followUps.map(async ({action, name}) =>
    ({name, spending: action.shadowrun.spendEdge.spending, choices: await edgeChoices(table, {follows, action})})));
  return offers.filter(({choices}) => choices.length > 1).map(({name, spending, choices}, index) => {
    const role = spending?.role && spending.role !== 'ROLE_UNSPECIFIED' ? spending.role : 'ROLE_ACTIVE';
    /** @type {(choice: api.shadowrun.EdgeChoice) => HTMLElement} */
    const use = ({edgeUse, odds}) => button(
      [nameOf(context, edgeUse), odds?.success ? h('small', {}, context.say('toSucceed', {chance: percent(odds.success)})) : undefined],
      () => table.act({follows, action: {shadowrun: {spendEdge: {spending: {...spending, edgeUse}}}}}),
      {class: edgeUse === choices[0].edgeUse ? 'best' : '', 'data-key': `edge:${role}:${edgeUse}`});
    return h('details', {class: 'more edge', open: index === 0 && !backend.isGM},
      h('summary', {'data-key': `edge:${role}`}, say(`lastRoll.${role}`, {name})),
      h('div', {}, choices.filter(({edgeUse}) => edgeUse !== 'EDGE_USE_NONE').map(use)));
  });
}

/** @type {(table: Table, move: Move) => Promise<api.shadowrun.EdgeChoice[]>} */
async function edgeChoices(table, move) {
  try {
    const {advice} = await table.preview(move, {advice: true});
    return advice?.shadowrun?.spendEdge?.choices ?? [];
  } catch (error) {
    if (error instanceof Refusal && error.reason?.startsWith('FORBIDDEN_BY')) return []; // No use is open on this roll.
    throw error;
  }
}
