// The table: the GM's screen, or a player's seat.
import {logPanel} from '../campaign/logpanel.js';
import {proofBadge} from '../campaign/proofbadge.js';
import {panel} from '../components/panel.js';
import {button, fill, h} from '../core/dom.js';
import {say} from '../core/words.js';
import {loadShadowrun} from '../characters/review.js';
import {Actions} from './actions.js';
import {restoreParty} from './care.js';
import {composer, rollSettings} from './composer.js';
import {lastRollPanel} from './lastroll.js';
import {characterRow, fightPanel} from './order.js';
import {askForRoll, requestCards} from './requests.js';
import {characterCard, live, orderPanel, skillsPanel, turnBanner} from './seat.js';
import {setupPanel} from './setup.js';
import {Table} from './table.js';

/** @type {(backend: import('../campaign/backend.js').CampaignBackend, signal: AbortSignal) => Promise<Content>} */
export async function tablePage(backend, signal) {
  const table = new Table(backend, await loadShadowrun(backend, signal), signal);
  const {campaign, member, isGM} = backend;
  document.title = `${campaign.name} · Paravent`;
  const log = logPanel(backend, signal, {detail: 'compact', open: (entry) => table.showRoll(entry)},
    [!isGM && h('div', {class: 'row roll-settings'}, rollSettings(table)), composer(table)]);
  table.element.classList.add(isGM ? 'gm' : 'seat');
  fill(table.element,
    h('div', {class: 'title'}, h('h1', {}, campaign.name), h('p', {}, member.name), h('div', {class: 'row'},
      proofBadge(backend, signal),
      isGM && [rollSettings(table), button(say('request.ask'), () => askForRoll(table), {'data-key': 'askForRoll'})])),
    isGM ? screen(table, log) : seat(table, log),
    table.status);
  return table.element;
}

/** @type {(table: Table, log: HTMLElement) => Content} */
function screen(table, log) {
  /** @type {HTMLElement | undefined} It is kept between changes, with what the GM has ticked, until a fight starts. */
  let setup;
  const stage = live(table, 'stage stack', () => {
    const fight = table.fight();
    setup = fight ? undefined : setup ?? setupPanel(table);
    return fight ? fightPanel(table, fight) : [setup, partyPanel(table)];
  });
  return h('div', {class: 'screen'},
    h('div', {class: 'play'}, stage, new Actions(table).element, lastRollPanel(table)),
    h('div', {class: 'side'}, requestCards(table), log));
}

/** @type {(table: Table) => Content} */
function partyPanel(table) {
  const party = table.party();
  const heal = () => restoreParty(table, {allPhysical: true, allStun: true},
    ({state = {}, condition}) => condition?.health !== 'HEALTH_DEAD' && (state.physicalDamage || state.stunDamage || state.damage));
  const refresh = () => restoreParty(table, {allEdge: true}, ({state = {}}) => (state.edgePoints ?? 0) < (state.edge ?? 0));
  const tools = h('div', {},
    button(say('party.heal'), heal, {class: 'quiet', 'data-key': 'healParty'}),
    button(say('party.refresh'), refresh, {class: 'quiet', 'data-key': 'refreshParty'}));
  return party.length > 0 && panel(say('party'), tools, h('ol', {class: 'order'}, party.map((each) => characterRow(table, each))));
}

/** @type {(table: Table, log: HTMLElement) => Content} */
function seat(table, log) {
  const actions = new Actions(table);
  return [
    h('div', {class: 'calls'}, turnBanner(table), requestCards(table)),
    h('div', {class: 'seat-columns'},
      h('div', {class: 'stack'}, characterCard(table), actions.element, lastRollPanel(table)),
      h('div', {class: 'stack'}, skillsPanel(table, actions), orderPanel(table)),
      log),
  ];
}
