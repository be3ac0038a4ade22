// The initiative tracker: who acts, and what is left of each one's pass.
import {nameOf} from '../components/choices.js';
import {button, h} from '../core/dom.js';
import {named, withLabel} from '../core/words.js';
import {initiativeEdge} from './edge.js';

/** @typedef {PageContext<'shadowrun', Input<api.shadowrun.Initiative>>} Page */
/** @typedef {Input<api.shadowrun.Combat>} Combat */
/** @typedef {Complete<api.shadowrun.Place>} Place */

/** Each kind of action: its field in the budget and in a combatant's state, and the field of a place that counts those left. */
const ACTION_KINDS = /** @type {const} */ ([
  {kind: 'ACTION_KIND_FREE', field: 'freeActions', left: 'freeActionsLeft'},
  {kind: 'ACTION_KIND_SIMPLE', field: 'simpleActions', left: 'simpleActionsLeft'},
  {kind: 'ACTION_KIND_COMPLEX', field: 'complexActions', left: 'complexActionsLeft'},
]);

/** @type {(page: Page) => Content} */
export function tracker(page) {
  const {combat = {}} = page.situation;
  const {turn, pass = 0} = combat;
  if (!turn) return h('p', {class: 'empty'}, page.say('noTurn'));
  const order = /** @type {Complete<api.shadowrun.TurnOrder> | undefined} */ (page.kept['order']);
  return [
    h('div', {class: 'row turn'},
      h('b', {}, page.say(pass ? 'turnAndPass' : 'turnOver', {turn, pass})),
      pass > 0 && button(page.say('do.AdvanceCombat'), () => page.act('AdvanceCombat', {combat}),
        {class: 'primary', 'data-key': 'AdvanceCombat'})),
    order?.crashTests.map((name) => h('p', {class: 'refusal'}, page.say('owesCrashTest', {name}))),
    h('ol', {class: 'tracker'}, order?.places.map((place) => placeView(page, combat, place))),
  ];
}

/** @type {(page: Page, combat: Combat, place: Place) => HTMLElement} */
function placeView(page, combat, place) {
  const {name, score, passes, condition: {woundModifier, health}} = place;
  const acting = place.stage === 'STAGE_ACTING';
  return h('li', {'aria-current': acting ? 'step' : undefined, 'data-name': name},
    h('b', {class: 'score'}, score),
    h('div', {class: 'row'}, h('b', {}, name),
      acting && h('span', {class: 'badge good'}, nameOf(page, place.stage)),
      h('span', {class: 'hint'}, page.say('passCount', {passes})),
      woundModifier < 0 && h('span', {class: 'badge bad'}, page.say('wounded', {woundModifier})),
      health !== 'HEALTH_ACTIVE' && h('span', {class: 'badge bad'}, nameOf(page, health))),
    Boolean(combat.pass) && actionsLeft(page, place),
    h('div', {class: 'row'}, actionButtons(page, combat, place)),
    mayRaiseScore(combat, name) && initiativeEdge(page, {combat, combatant: name}));
}

/**
 * What is left of a combatant's pass.
 * @type {(context: GameContext<RulesOf<'shadowrun'>>, place: api.shadowrun.Place) => HTMLElement}
 */
export const actionsLeft = ({rules, say}, place) => h('div', {class: 'row budget'}, ACTION_KINDS.map(({field, left}) =>
  h('span', {role: 'img', 'aria-label': withLabel(say(field), place[left]), 'data-figure': left}, say(field),
    Array.from({length: rules.budget[field]}, (_, index) => h('i', {class: index < place[left] ? 'left' : ''})))));

/**
 * Edge is offered on an initiative roll until someone acts.
 * @type {(combat: Combat, name: string) => boolean}
 */
function mayRaiseScore({combatants = [], pass}, name) {
  const begun = combatants.some(({state}) => state?.stage === 'STAGE_DONE' || ACTION_KINDS.some(({field}) => state?.[field]));
  return pass === 1 && !begun && combatants.some(({runner}) => runner?.name === name && runner.edgePoints);
}

/** @type {(page: Page, combat: Combat, place: Place) => Content} */
function actionButtons(page, combat, {name, stage}) {
  const actor = {combat, combatant: name};
  const inTurn = Boolean(combat.pass);
  const foe = combat.combatants?.map(({runner, vehicle}) => (runner ?? vehicle)?.name).find((other) => other !== name);
  /** @type {<Call extends keyof CallsOf<'shadowrun'>>(call: Call, example: SituationOf<CallsOf<'shadowrun'>[Call]>) => HTMLElement} */
  const prompter = (call, example) => {
    const open = () => page.prompt(call, example, /** @type {typeof example} */ (/** @type {unknown} */ (actor)));
    return button(page.say(`move.${call}`), open, {class: 'small', 'data-key': `${call}:${name}`});
  };
  return [
    inTurn && stage !== 'STAGE_WAITING' && actionMenu(page, actor),
    stage === 'STAGE_ACTING' && prompter('ResolveAttack', {
      opposingCombatant: foe, pool: 9, mode: 'ATTACK_MODE_SEMI_AUTOMATIC',
      weapon: {damage: 5, armorPenetration: -1, damageType: 'DAMAGE_TYPE_PHYSICAL'},
    }),
    prompter('ApplyDamage', {boxes: 3, damageType: 'DAMAGE_TYPE_PHYSICAL'}),
    inTurn && prompter('SpendCombatEdge', {edgeUse: 'EDGE_USE_GO_FIRST'}),
  ];
}

/**
 * An action that rolls asks for its skill first; any other is taken at once.
 * @type {(page: Page, actor: {combat: Combat, combatant: string}) => HTMLElement}
 */
function actionMenu(page, actor) {
  const {actions} = page.rules;
  const menu = h('select', {'aria-label': page.say('action'), 'data-key': `action:${actor.combatant}`}, ACTION_KINDS.map(({kind}) =>
    h('optgroup', {label: nameOf(page, kind)},
      actions.filter((action) => action.kind === kind).map((action) => h('option', {value: action.id}, named(action.name))))));
  const declare = () => {
    /** @type {Input<api.shadowrun.Declaration>} */
    const declaration = {...actor, action: menu.value};
    const attribute = actions.find((action) => action.id === menu.value)?.attribute;
    if (attribute && attribute !== 'ATTRIBUTE_UNSPECIFIED') page.prompt('DeclareAction', {skill: 3}, declaration);
    else page.act('DeclareAction', declaration);
  };
  return h('div', {class: 'row declare'}, menu,
    button(page.say('do.DeclareAction'), declare, {class: 'small', 'data-key': `DeclareAction:${actor.combatant}`}));
}
