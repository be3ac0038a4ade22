// A sheet laid out for reading. Shadowrun's characters have a layout of their own, and any other sheet is drawn from its contract.
import {detached} from '../campaign/sheetstate.js';
import {dataTable} from '../components/chart.js';
import {nameOf} from '../components/choices.js';
import {damageTracks, edgeTrack, healthBadge, poolSize} from '../components/tracks.js';
import {h} from '../core/dom.js';
import {fieldsOf, isMessage, isSet} from '../core/schema.js';
import {fieldLabel, named, number, say} from '../core/words.js';
import {loadContext} from '../page/calls.js';
import {kindOf} from './editor.js';
import {reviewSheet} from './review.js';

/** @typedef {NonNullable<Character['state']>} State */

const ATTRIBUTES = ['body', 'agility', 'reaction', 'strength', 'charisma', 'intuition', 'logic', 'willpower', 'edge', 'magic', 'resonance'];
const VEHICLE_RATINGS = [
  'body', 'armor', 'handling', 'pilot', 'response', 'sensor', 'targeting', 'defense', 'covertOps', 'maneuver', 'clearsight',
];

/** @type {(backend: Backend, sheet: Sheet) => Promise<Content>} */
export async function sheetView(backend, sheet) {
  const game = kindOf(sheet)?.game;
  if (!game) return undefined;
  const context = await loadContext(game, backend.rulesOf(game.id), {token: backend.token});
  const {type, state} = sheet;
  if (type === 'shadowrun.Combat') return combatantList(detached(state, backend.sheets()));
  if (type !== 'shadowrun.Runner' && type !== 'shadowrun.Vehicle') return messageView(context, type, state);
  const isVehicle = type === 'shadowrun.Vehicle';
  return characterView(context, sheet, await reviewSheet(backend, isVehicle ? {vehicle: state} : {runner: state}), isVehicle);
}

/** @type {(combat: Input<api.shadowrun.Combat>) => Content} */
const combatantList = ({combatants = []}) => h('ul', {class: 'item-list'}, combatants.map(({runner, vehicle, side}) =>
  h('li', {}, h('span', {}, h('b', {}, (runner ?? vehicle)?.name), h('small', {}, side)))));

/** @type {(figures: [label: string, value: Content][]) => Content} */
const ratings = (figures) => figures.length > 0 && h('dl', {class: 'figures ratings'}, figures.map(([label, value]) =>
  h('div', {}, h('dt', {}, label), typeof value === 'number' ? h('dd', {}, number(value)) : h('dd', {class: 'word'}, value))));

/** @type {(title: string, head: string[], rows: Content[][]) => Content} */
const listing = (title, head, rows) => rows.length > 0 &&
  h('section', {class: 'listing'}, h('h3', {}, title), h('div', {class: 'scroll'}, dataTable(title, head, rows)));

/** @type {(value?: number) => string} */
const signed = (value = 0) => value ? number(value, {signDisplay: 'always'}) : '–';

/** @type {(context: GameContext, sheet: Sheet, figures: api.shadowrun.SheetFigures, isVehicle: boolean) => Content} */
function characterView(context, {type, state: fields}, figures, isVehicle) {
  const state = /** @type {State} */ (fields);
  const {condition, initiative, passes, defenseDice} = figures;
  const word = context.say;
  /** @type {[string, Content][]} */
  const derived = [[word('RATING_INITIATIVE'), initiative], [word('passes'), passes], [word('defense'), defenseDice]];
  if (!isVehicle) derived.push([word('armor'), state.armor ?? 0], [word('impactArmor'), state.impactArmor ?? state.armor ?? 0]);
  if (state.tradition) derived.push([word('tradition'), nameOf(context, state.tradition)]);
  const skills = figures.skills.filter(({rating}) => rating > 0).sort((a, b) => named(a.name).localeCompare(named(b.name)));
  return [
    ratings((isVehicle ? VEHICLE_RATINGS : ATTRIBUTES).filter((name) => fields[name])
      .map((name) => [fieldLabel('shadowrun', type, name), Number(fields[name])])),
    ratings(derived),
    h('div', {class: 'row'},
      h('div', {class: 'tracks large'}, damageTracks({state, condition}), edgeTrack({state})), healthBadge({condition, isVehicle})),
    listing(say('sheet.weapons'), [word('weapon'), word('damage'), word('armorPenetration'), word('modes'), say('sheet.dice')],
      (state.weapons ?? []).map((weapon, index) => weaponRow(context, weapon, figures.weapons[index]))),
    listing(say('sheet.spells'), [word('spells'), word('kind'), word('drain'), say('sheet.dice')],
      (state.spells ?? []).map((spell, index) => spellRow(context, spell, figures.spells[index], state))),
    listing(say('sheet.skills'), [word('skill'), word('rating'), word('attribute'), say('sheet.dice')], skills.map((skill) => [
      [named(skill.name), skill.specialization && h('small', {}, ` (${skill.specialization})`)],
      skill.rating, nameOf(context, skill.attribute), [poolSize(skill.dice), poolSize(skill.specializedDice)],
    ])),
  ];
}

/** @type {(context: GameContext, weapon: Input<api.shadowrun.Weapon>, figures: api.shadowrun.WeaponFigures) => Content[]} */
function weaponRow(context, {name, damage = 0, damageType = 'DAMAGE_TYPE_PHYSICAL', armorPenetration, halfArmor}, {dice, modes}) {
  const type = context.say(damageType);
  return [
    name, [damage, h('abbr', {title: type}, type.charAt(0))], halfArmor ? say('sheet.half') : signed(armorPenetration),
    modes.map((mode) => nameOf(context, mode)).join(', '), poolSize(dice),
  ];
}

/** @type {(context: GameContext, spell: Input<api.shadowrun.KnownSpell>, figures: {dice?: number}, caster: State) => Content[]} */
function spellRow(context, {name = '', kind = 'SPELL_KIND_MANA', combat, drainModifier, drainBasis}, {dice}, {sustainedSpells = []}) {
  return [
    [name, sustainedSpells.includes(name) && h('span', {class: 'badge good'}, context.say('sustained'))],
    [kind, combat].flatMap((value) => value ? nameOf(context, value) : []).join(' · '),
    [drainBasis, signed(drainModifier)].filter(Boolean).join(' '), poolSize(dice),
  ];
}

/** @type {(context: GameContext, type: string, message: JsonObject) => Content} */
function messageView(context, type, message) {
  const fields = fieldsOf(type).filter((field) => isSet(field, message[field.name]));
  /** @type {(field: Field) => unknown[]} */
  const valuesOf = (field) => [message[field.name]].flat();
  /** @type {(field: Field) => Content} */
  const scalar = (field) => {
    const value = message[field.name];
    if (typeof value === 'number') return value;
    return typeof value === 'boolean' ? say(value ? 'yes' : 'no') : valuesOf(field).map((each) => nameOf(context, String(each))).join(', ');
  };
  const label = (/** @type {Field} */ {name}) => fieldLabel(context.game.id, type, name);
  return [
    ratings(fields.filter(({kind}) => kind !== 'message').map((field) => [label(field), scalar(field)])),
    fields.filter(({kind}) => kind === 'message').map((field) => h('section', {class: 'listing'}, h('h3', {}, label(field)),
      valuesOf(field).filter(isMessage).map((part) => messageView(context, field.type, part)))),
  ];
}
