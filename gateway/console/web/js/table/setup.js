// Builds a fight from sheets, or adds to one.
import {nameOf} from '../components/choices.js';
import {menu, toggle} from '../components/controls.js';
import {dialog} from '../components/dialog.js';
import {panel} from '../components/panel.js';
import {refusal} from '../components/report.js';
import {Refusal} from '../core/api.js';
import {button, fill, h} from '../core/dom.js';
import {say} from '../core/words.js';
import {characterOf, nextMove} from './fight.js';

/** @typedef {import('./table.js').Table} Table */
/** @typedef {{count: number, side: string, controller?: string, control?: string}} Recruit */

const COUNTS = [2, 3, 4, 5, 6];
const CONTROLS = ['CONTROL_REMOTE', 'CONTROL_JUMPED_IN'];

/**
 * A sheet may hold the wounds of an earlier fight, which its copies did not take.
 * @type {(character: Character, name: string) => Character['state']}
 */
function freshCopy({state, isVehicle}, name) {
  const rested = isVehicle ? {damage: 0} : {physicalDamage: 0, stunDamage: 0, stunOverflow: 0, edgePoints: state?.edge};
  return {...state, ...rested, name};
}

class Setup {
  /** @type {Map<string, Recruit>} By sheet id. */
  #recruits = new Map();
  element = h('div');

  /**
   * @param {Table} table
   * @param {Fight} [fight] The fight to add to.
   */
  constructor(table, fight) {
    this.table = table;
    this.fighters = fight?.fighters ?? [];
    this.draw();
  }

  /** The players' characters first. A player's is in a fight once at most, while the GM's can be copied again. */
  #candidates() {
    const party = this.table.party().filter(({sheetId}) => !this.#isInFight(sheetId));
    return [...party, ...this.table.backend.sheets().filter(({ownerId}) => ownerId === this.table.backend.id).flatMap(characterOf)];
  }

  /** @param {string} sheetId */
  #isInFight(sheetId) {
    return this.fighters.some((fighter) => fighter.sheetId === sheetId);
  }

  /** @param {Character} character */
  #isPlayers({sheetId}) {
    return this.table.party().some((member) => member.sheetId === sheetId);
  }

  /**
   * The side of the party, or of the others: as the fight has it already, which may be in the other language.
   * @param {boolean} ofParty
   */
  #usualSide(ofParty) {
    return this.fighters.find((fighter) => this.#isPlayers(fighter) === ofParty)?.side || say(ofParty ? 'side.party' : 'side.opposition');
  }

  draw() {
    const controllers = this.#controllers();
    for (const recruit of this.#recruits.values()) {
      if (!controllers.some(({value}) => value === recruit.controller)) delete recruit.controller;
    }
    // One Chummer file can bring many vehicles, which would push the guards out of sight.
    const candidates = this.#candidates().sort((a, b) => Number(a.isVehicle) - Number(b.isVehicle));
    fill(this.element, candidates.length === 0
      ? h('p', {class: 'empty'}, say('setup.empty'), ' ', h('a', {href: '#/characters'}, say('setup.addCharacters')))
      : h('ul', {class: 'recruits'}, candidates.map((character) => this.#row(character))));
  }

  /** @type {(character: Character, changes: Partial<Recruit> | undefined) => void} */
  #change(character, changes) {
    const before = this.#recruits.get(character.sheetId) ?? {count: 1, side: this.#usualSide(this.#isPlayers(character))};
    if (changes) this.#recruits.set(character.sheetId, {...before, ...changes});
    else this.#recruits.delete(character.sheetId);
    this.draw();
  }

  /** @type {(character: Character) => HTMLElement} */
  #row(character) {
    const {name, sheetId, isVehicle} = character;
    const recruit = this.#recruits.get(sheetId);
    /** @type {(field: 'side' | 'controller' | 'control', choices: Choice[]) => Content} */
    const choice = (field, choices) => menu({
      label: `${name} · ${say(`setup.${field}`)}`, path: `${field}:${name}`, value: recruit?.[field],
      set: (value) => this.#change(character, {[field]: value}),
    }, choices);
    const sides = new Set([this.#usualSide(true), this.#usualSide(false), say('side.other'), ...this.fighters.map(({side = ''}) => side)]);
    const copies = COUNTS.map((count) => toggle(`×${count}`, recruit?.count === count,
      () => this.#change(character, {count: recruit?.count === count ? 1 : count}),
      {class: 'small', 'data-key': `copies:${name}:${count}`, 'aria-label': `${name} × ${count}`}));
    return h('li', {},
      toggle(name, Boolean(recruit), () => this.#change(character, recruit ? undefined : {}), {'data-key': `recruit:${name}`}),
      !this.#isPlayers(character) && h('span', {class: 'copies'}, copies),
      recruit && h('span', {class: 'row end'},
        isVehicle && choice('controller', [{value: '', label: say('setup.autonomous')}, ...this.#controllers()]),
        recruit.controller && choice('control', CONTROLS.map((value) => ({value, label: nameOf(this.table.context, value)}))),
        choice('side', [...sides].filter(Boolean).map((side) => ({value: side, label: side})))));
  }

  /** @returns {Choice[]} */
  #controllers() {
    const chosen = this.#candidates().filter(({sheetId}) => this.#recruits.get(sheetId)?.count === 1 && !this.#isInFight(sheetId));
    return [...this.fighters, ...chosen].filter(({isVehicle}) => !isVehicle)
      .map(({name}) => ({value: name, label: say('fight.controlledBy', {name})}));
  }

  /**
   * One combatant is linked to its sheet. Several are numbered copies, which live in the fight and leave the sheet as it is.
   * @returns {Input<api.shadowrun.Combatant>[]}
   */
  combatants() {
    const names = new Set([...this.fighters, ...this.#candidates()].map(({name}) => name));
    /** @type {(name: string) => string} */
    const numbered = (name) => {
      let number = 1;
      while (names.has(`${name} ${number}`)) number++;
      names.add(`${name} ${number}`);
      return `${name} ${number}`;
    };
    const combatants = this.#candidates().flatMap((character) => {
      const {name, sheetId, isVehicle} = character;
      const {count = 0, side, controller, control = CONTROLS[0]} = this.#recruits.get(sheetId) ?? {};
      const linked = count === 1 && !this.#isInFight(sheetId);
      return Array.from({length: count}, () => ({
        [isVehicle ? 'vehicle' : 'runner']: linked ? {sheetId} : freshCopy(character, numbered(name)),
        side, controller, control: /** @type {api.shadowrun.Control | undefined} */ (controller && control),
      }));
    });
    if (combatants.length === 0) throw new Refusal({message: say('setup.nobody')}, 400);
    return combatants;
  }

  /** Creates the fight's sheet. Resolves to the move that starts it. */
  async create() {
    const {backend} = this.table;
    const name = say('fight.numbered', {number: this.table.fightSheets().length + 1});
    const sheet = await backend.createSheet(name, 'shadowrun.Combat', {combatants: this.combatants()});
    this.table.chooseFight(sheet.id);
    return nextMove(sheet.id, false);
  }
}

/** @type {(table: Table) => HTMLElement} */
export function setupPanel(table) {
  const setup = new Setup(table);
  table.addEventListener('change', () => setup.element.isConnected && setup.draw(), {signal: table.signal});
  const errors = h('div');
  const start = button(say('fight.rollInitiative'), async () => {
    start.disabled = true;
    try {
      await table.act(await setup.create());
      fill(errors);
    } catch (error) {
      fill(errors, refusal(error));
    }
    start.disabled = false;
  }, {class: 'primary next', 'data-key': 'startFight'});
  return panel(say('setup.title'), start, h('div', {class: 'stack'}, h('p', {class: 'hint'}, say('setup.hint')), errors, setup.element));
}

/**
 * Adds to a fight, or starts another.
 * @type {(table: Table, fight?: Fight) => Promise<void>}
 */
export async function setupDialog(table, fight = undefined) {
  const setup = new Setup(table, fight);
  /** @type {Move | undefined} */
  let start;
  await dialog({
    title: say(fight ? 'fight.addTitle' : 'fight.new'), confirm: say(fight ? 'fight.addTitle' : 'fight.rollInitiative'), wide: true,
    content: [h('p', {class: 'hint'}, say(fight ? 'setup.addHint' : 'setup.hint')), setup.element],
    submit: async () => {
      if (fight) await changeCombatants(table, fight.sheet.id, (listed) => [...listed, ...setup.combatants()]);
      else start = await setup.create();
    },
  });
  if (start) await table.act(start);
}

/**
 * Edits a fight as it is now, which may not be as it was when a dialog opened.
 * @param {Table} table
 * @param {string} fightId
 * @param {(listed: Input<api.shadowrun.Combatant>[]) => Input<api.shadowrun.Combatant>[]} change
 */
export async function changeCombatants(table, fightId, change) {
  const sheet = table.fightSheets().find(({id}) => id === fightId);
  if (!sheet) throw new Refusal({message: say('fight.gone')}, 404);
  const {combatants = []} = /** @type {Input<api.shadowrun.Combat>} */ (sheet.state);
  await table.backend.updateSheet(sheet, {state: {...sheet.state, combatants: change(combatants)}});
}
