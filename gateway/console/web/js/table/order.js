// The fight's panel: one row for each combatant, and the button that moves it on.
import {menu} from '../components/controls.js';
import {dialog} from '../components/dialog.js';
import {panel} from '../components/panel.js';
import {damageTracks, edgeTrack, healthBadge} from '../components/tracks.js';
import {button, h} from '../core/dom.js';
import {say} from '../core/words.js';
import {careButton} from './care.js';
import {isStanding} from './fight.js';
import {setupDialog} from './setup.js';
import {isActing} from './table.js';

/** @typedef {import('./table.js').Table} Table */

/** @type {(fight: Fight) => string} */
export const turnText = ({turn, pass}) => turn ? say(pass ? 'fight.turn' : 'fight.turnOver', {turn, pass}) : say('fight.notStarted');

/**
 * The class that gives a side its colour.
 * @type {(fight: Fight | undefined, character: Character) => string}
 */
export const sideClass = (fight, {side = ''}) => `side-${Math.max(0, fight?.sides.indexOf(side) ?? 0) % 4}`;

/** @type {(table: Table, character: Character, fight?: Fight) => HTMLElement} */
export function characterRow(table, character, fight = undefined) {
  const {name, place, side, controller, usable} = character;
  const {backend} = table;
  const owner = backend.sheets().find(({id}) => id === character.sheetId)?.ownerId;
  const player = backend.members.find(({id, role}) => id === owner && role !== 'ROLE_GM')?.name;
  const passes = place && place.passes > 1 && say('fight.passes', {passes: place.passes});
  const about = [side, player, controller ? say('fight.controlledBy', {name: controller}) : passes].filter(Boolean).join(' · ');
  const title = [h('b', {}, name), h('small', {}, about)];
  const states = [sideClass(fight, character), isStanding(character) ? '' : 'down', place?.stage === 'STAGE_DONE' ? 'done' : ''];
  return h('li', {class: states.join(' '), 'aria-current': isActing(character) ? 'step' : undefined, 'data-name': name},
    fight && h('b', {class: 'score', title: say('fight.score')}, place && (usable || place.score) ? place.score : '–'),
    backend.isGM
      ? button(title, () => table.choose(character), {class: 'who', 'data-key': `choose:${name}`})
      : h('span', {class: 'who'}, title),
    h('span', {class: 'health'},
      character.onFullDefense && h('span', {class: 'badge'}, table.context.say('fullDefense')), healthBadge(character)),
    backend.isGM && [
      h('span', {class: 'tracks'}, damageTracks(character)), h('span', {class: 'luck'}, edgeTrack(character)),
      usable && careButton(table, character, '⋯'),
    ]);
}

/** @type {(table: Table, fight: Fight) => HTMLElement} */
export const orderList = (table, fight) =>
  h('ol', {class: 'order in-fight'}, fight.fighters.map((fighter) => characterRow(table, fighter, fight)));

/** @type {(table: Table, fight: Fight) => HTMLElement} */
export function fightPanel(table, fight) {
  const {sheet, pass} = fight;
  const end = () => dialog({
    title: say('fight.end'), content: say('fight.endHint'), confirm: say('fight.end'), danger: true,
    submit: () => table.backend.deleteSheet(table.fightSheets().find(({id}) => id === sheet.id) ?? sheet),
  });
  const fights = table.fightSheets().map(({id, name}) => ({value: id, label: name}));
  const tools = h('div', {class: 'row fight-tools'},
    fights.length > 1 && menu({label: say('fight.name'), path: 'fight', value: sheet.id, set: (id = '') => table.chooseFight(id)}, fights),
    button(say('fight.add'), () => setupDialog(table, fight), {class: 'quiet', 'data-key': 'reinforce'}),
    button(say('fight.new'), () => setupDialog(table), {class: 'quiet', 'data-key': 'newFight'}),
    button(say('fight.end'), end, {class: 'quiet', 'data-key': 'endFight'}),
    button(say(pass ? 'fight.next' : 'fight.rollInitiative'), () => table.next(fight), {class: 'primary next', 'data-key': 'next'}));
  return panel(turnText(fight), tools,
    fight.crashTests.map((name) => h('p', {class: 'callout'}, table.context.say('owesCrashTest', {name}))),
    orderList(table, fight));
}
