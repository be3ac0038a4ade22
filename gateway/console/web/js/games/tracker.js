// The initiative tracker: who acts, and what is left of each one's pass.
import {nameOf} from '../components/choices.js';
import {button, h} from '../core/dom.js';
import {schema} from '../core/schema.js';
import {named} from '../core/words.js';
import {initiativeEdge} from './edge.js';

/** The fields that count the actions left, with those of the budget that they come out of. */
const BUDGET = {freeActionsLeft: 'freeActions', simpleActionsLeft: 'simpleActions', complexActionsLeft: 'complexActions'};
const KINDS = ['ACTION_KIND_FREE', 'ACTION_KIND_SIMPLE', 'ACTION_KIND_COMPLEX'];

/** @type {(stage: Stage) => Content} */
export function tracker(stage) {
  const {combat = {}} = stage.situation;
  if (!combat.turn) return h('p', {class: 'empty'}, stage.say('noTurn'));
  /** @type {{places?: Message[], crashTests?: string[]}} */
  const {places = [], crashTests = []} = stage.kept.order ?? {};
  const turnOver = !combat.pass;
  return [
    h('div', {class: 'row turn'},
      h('b', {}, stage.say(turnOver ? 'turnOver' : 'turnAndPass', combat)),
      !turnOver && button(stage.say('do.AdvanceCombat'), () => stage.act('AdvanceCombat', {combat}),
        {class: 'primary', 'data-key': 'AdvanceCombat'})),
    crashTests.map((name) => h('p', {class: 'refusal'}, stage.say('owesCrashTest', {name}))),
    h('ol', {class: 'tracker'}, places.map((place) => placeView(stage, place, turnOver))),
  ];
}

/** @type {(stage: Stage, place: Message, turnOver: boolean) => HTMLElement} */
function placeView(stage, place, turnOver) {
  const {name, score, passes, condition} = place;
  const acting = place.stage === 'STAGE_ACTING';
  return h('li', {'aria-current': acting ? 'step' : undefined, 'data-name': name},
    h('b', {class: 'score'}, score),
    h('div', {class: 'row'}, h('b', {}, name),
      acting && h('span', {class: 'badge good'}, nameOf(stage, place.stage)),
      h('span', {class: 'hint'}, stage.say('passCount', {passes})),
      condition.woundModifier < 0 && h('span', {class: 'badge bad'}, stage.say('wounded', condition)),
      condition.health !== 'HEALTH_ACTIVE' && h('span', {class: 'badge bad'}, nameOf(stage, condition.health))),
    !turnOver && h('div', {class: 'row budget'}, Object.entries(BUDGET).map(([left, whole]) =>
      h('span', {role: 'img', 'aria-label': `${stage.say(whole)}: ${place[left]}`, 'data-figure': left}, stage.say(whole),
        Array.from({length: stage.rules.budget[whole]}, (_, index) => h('i', {class: index < place[left] ? 'left' : ''}))))),
    h('div', {class: 'row'}, moves(stage, place, turnOver)),
    mayRaiseScore(stage.situation.combat, name) && initiativeEdge(stage, {combat: stage.situation.combat, combatant: name}));
}

/**
 * An initiative roll takes Edge until someone acts.
 * @type {(combat: Message, name: string) => boolean}
 */
function mayRaiseScore(combat, name) {
  /** @type {Message[]} */
  const combatants = combat.combatants;
  const begun = combatants.some(({state}) => state?.stage === 'STAGE_DONE' || Object.values(BUDGET).some((kind) => state?.[kind] > 0));
  return combat.pass === 1 && !begun && combatants.some(({runner}) => runner?.name === name && runner.edgePoints > 0);
}

/** @type {(stage: Stage, place: Message, turnOver: boolean) => Content} */
function moves(stage, {name, stage: standing}, turnOver) {
  const {combat} = stage.situation;
  const fixed = {combat, combatant: name};
  const foe = combat.combatants.map((/** @type {Message} */ {runner}) => runner?.name).find((/** @type {string} */ other) => other !== name);
  /** @type {(call: string, example: Message) => HTMLElement} */
  const move = (call, example) =>
    button(stage.say(`move.${call}`), () => stage.prompt(call, example, fixed), {class: 'small', 'data-key': `${call}:${name}`});
  return [
    !turnOver && standing !== 'STAGE_WAITING' && actionMenu(stage, fixed),
    standing === 'STAGE_ACTING' && move('ResolveAttack', {
      opposingCombatant: foe, pool: 9, mode: 'ATTACK_MODE_SEMI_AUTOMATIC',
      weapon: {damage: 5, armorPenetration: -1, damageType: 'DAMAGE_TYPE_PHYSICAL'},
    }),
    move('ApplyDamage', {boxes: 3, damageType: 'DAMAGE_TYPE_PHYSICAL'}),
    !turnOver && move('SpendCombatEdge', {edgeUse: 'EDGE_USE_GO_FIRST'}),
  ];
}

/**
 * An action that rolls asks for its skill first; any other is taken at once.
 * @type {(stage: Stage, fixed: Message) => HTMLElement}
 */
function actionMenu(stage, fixed) {
  /** @type {Message[]} */
  const actions = stage.rules.actions;
  const menu = h('select', {'aria-label': stage.say('action'), 'data-key': `action:${fixed.combatant}`}, KINDS.map((kind) =>
    h('optgroup', {label: nameOf(stage, kind)},
      actions.filter((action) => action.kind === kind).map((action) => h('option', {value: action.id}, named(action.name))))));
  const declare = () => {
    const declaration = {...fixed, action: menu.value};
    const attribute = actions.find((action) => action.id === menu.value)?.attribute;
    if (schema.enums['shadowrun.Attribute'].includes(attribute)) stage.prompt('DeclareAction', {skill: 3}, declaration);
    else stage.act('DeclareAction', declaration);
  };
  return h('div', {class: 'row declare'}, menu,
    button(stage.say('do.DeclareAction'), declare, {class: 'small', 'data-key': `DeclareAction:${fixed.combatant}`}));
}
