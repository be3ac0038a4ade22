// The dialog for all that happens to a character besides their attacks: damage, healing, Edge, and leaving the fight.
import {nameOf} from '../components/choices.js';
import {chipsControl, numberControl} from '../components/controls.js';
import {closeDialogOf, dialog} from '../components/dialog.js';
import {damageTracks, edgeTrack} from '../components/tracks.js';
import {button, h} from '../core/dom.js';
import {say} from '../core/words.js';
import {moveOf} from './fight.js';
import {changeCombatants} from './setup.js';

/** @typedef {import('./table.js').Table} Table */
/** @typedef {(label: string, key: string, action: Parameters<typeof moveOf>[1]) => HTMLElement} Offer */

/** @type {api.shadowrun.EdgeUse[]} */
const USES_ON_THE_ORDER = ['EDGE_USE_GO_FIRST', 'EDGE_USE_EXTRA_PASS'];
/** @type {api.shadowrun.EdgeUse[]} */
const USES_ON_INITIATIVE = ['EDGE_USE_REROLL', 'EDGE_USE_AFTER_ROLL'];

/** @type {(table: Table, character: Character, label: string) => HTMLElement} */
export function careButton(table, character, label) {
  const title = say('care.title', {name: character.name});
  return button(label, () => careDialog(table, character), {class: 'small care', 'data-key': `care:${character.name}`, title,
    'aria-label': label.length === 1 ? title : undefined});
}

/** @type {(title: string, ...content: Content[]) => HTMLElement} */
const section = (title, ...content) => h('section', {class: 'care-section'}, h('h3', {}, title), content);

/** @type {(table: Table, character: Character) => Promise<boolean>} */
function careDialog(table, character) {
  const {context} = table;
  const {state, place, condition} = character;
  const body = h('div', {class: 'stack', 'data-game': 'shadowrun'});
  /** @type {Offer} */
  const offer = (label, key, action) => button(label, () => {
    closeDialogOf(body);
    table.act(moveOf(character, action));
  }, {'data-key': key});
  /** @type {(edgeUse: api.shadowrun.EdgeUse) => HTMLElement} */
  const spend = (edgeUse) => offer(nameOf(context, edgeUse), edgeUse, (who) => ({spendCombatEdge: {spending: {...who, edgeUse}}}));
  const hasPoints = Boolean(place && state?.edgePoints);
  body.append(h('div', {class: 'stack'},
    h('div', {class: 'tracks large'}, damageTracks(character), edgeTrack(character)),
    woundsSection(table, character, offer),
    Boolean(state?.edge) && section(context.say('edge'), h('div', {class: 'row'},
      offer(say('care.onePoint'), 'onePoint', (who) => ({restoreRunner: {restoration: {...who, edgePoints: 1}}})),
      offer(say('care.refreshEdge'), 'refreshEdge', (who) => ({restoreRunner: {restoration: {...who, allEdge: true}}})),
      hasPoints && USES_ON_THE_ORDER.map(spend),
      condition?.health === 'HEALTH_DEAD' &&
        offer(context.say('do.SurviveDeath'), 'survive', (who) => ({surviveDeath: {survival: who}})))),
    hasPoints && table.fight()?.pass === 1 && section(context.say('raiseScore'), h('div', {class: 'row'}, USES_ON_INITIATIVE.map(spend))),
    table.backend.isGM && character.fightId && h('div', {}, button(say('care.remove'), () => {
      closeDialogOf(body);
      return removeFromFight(table, character);
    }, {class: 'small', 'data-key': 'leaveFight'}))));
  return dialog({title: character.name, content: body});
}

/** @type {(table: Table, character: Character, offer: Offer) => HTMLElement} */
function woundsSection({context}, {isVehicle}, offer) {
  /** @type {{boxes?: number, damageType?: api.shadowrun.DamageType}} */
  const damage = {boxes: 1, damageType: 'DAMAGE_TYPE_PHYSICAL'};
  const track = () => damage.damageType === 'DAMAGE_TYPE_STUN' ? 'stun' : 'physical';
  /** @type {(path: keyof typeof damage) => Control<unknown>} */
  const control = (path) => ({label: context.say(path), path, value: damage[path], set: (value) => Object.assign(damage, {[path]: value})});
  const types = ['DAMAGE_TYPE_PHYSICAL', 'DAMAGE_TYPE_STUN'].map((value) => ({value, label: context.say(value)}));
  return section(say('care.wounds'),
    h('div', {class: 'row options'}, numberControl(control('boxes'), {min: 0}), !isVehicle && chipsControl(control('damageType'), types)),
    h('div', {class: 'row'},
      offer(say('care.mark'), 'mark', (who) => ({applyDamage: {damage: {...who, ...damage}}})),
      offer(say(isVehicle ? 'care.repair' : 'care.heal'), 'heal',
        (who) => ({restoreRunner: {restoration: {...who, [track()]: damage.boxes}}})),
      offer(say(isVehicle ? 'care.repairAll' : 'care.healAll'), 'healAll',
        (who) => ({restoreRunner: {restoration: {...who, allPhysical: true, allStun: true}}}))));
}

/**
 * A vehicle whose controller leaves goes on by itself.
 * @type {(table: Table, character: Character) => Promise<void>}
 */
function removeFromFight(table, {fightId = '', sheetId, name}) {
  return changeCombatants(table, fightId, (listed) => listed
    .filter(({runner, vehicle = runner}) => sheetId ? vehicle?.sheetId !== sheetId : vehicle?.name !== name)
    .map((each) => each.controller && [name, sheetId].includes(each.controller) ? {...each, controller: '', control: undefined} : each));
}

/**
 * Heals the party, or gives back its Edge, one character after another.
 * @type {(table: Table, restoration: Input<api.shadowrun.Restoration>, needs: (character: Character) => unknown) => Promise<void>}
 */
export async function restoreParty(table, restoration, needs) {
  for (const character of table.party().filter(needs)) {
    const entry = await table.act(moveOf(character, () => ({restoreRunner: {restoration}})));
    if (!entry) return;
  }
}
