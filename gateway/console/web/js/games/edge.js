// The Edge buttons on a Shadowrun result and on an initiative roll. The server says which uses are open, and what each is worth.
import {nameOf} from '../components/choices.js';
import {asyncContent} from '../components/panel.js';
import {Refusal} from '../core/api.js';
import {button, fill, h} from '../core/dom.js';
import {number, percent} from '../core/words.js';

/** @typedef {PageContext<'shadowrun'>} Page */

/**
 * @typedef {object} EdgeTarget One roll that Edge can be spent on.
 * @property {Pick<Input<api.shadowrun.EdgeSpending>, 'role' | 'spellIndex'>} roll
 * @property {'runner' | 'opponent'} payer
 * @property {string} label
 */

/** @type {(page: Page, rolled: api.shadowrun.RolledTest) => EdgeTarget[]} */
function targetsOf(page, {opposed, attack, casting}) {
  /** @type {(role: api.shadowrun.Role, payer: EdgeTarget['payer'], spellName?: string, spellIndex?: number) => EdgeTarget} */
  const target = (role, payer, spellName, spellIndex) =>
    ({roll: {role, spellIndex}, payer, label: nameOf(page, role) + (spellName ? ` (${spellName})` : '')});
  if (casting) {
    return casting.spells.flatMap(({name}, index) =>
      [target('ROLE_ACTIVE', 'runner', name, index), target('ROLE_DRAIN', 'runner', name, index)]);
  }
  return [
    target('ROLE_ACTIVE', 'runner'),
    ...(opposed || attack ? [target('ROLE_OPPOSING', 'opponent')] : []),
    ...(attack?.resistanceRoll ? [target('ROLE_DAMAGE_RESISTANCE', 'opponent')] : []),
  ];
}

/** @type {(page: Page, rolled: api.shadowrun.RolledTest | undefined) => Content} */
export function edgeButtons(page, rolled) {
  if (!rolled) return undefined;
  const groups = targetsOf(page, rolled).filter(({payer}) => page.carried[payer]?.edge).map(async ({roll, payer, label}, index) => {
    const choices = await page.ask('AdviseEdge', {...page.carried, rolled, ...roll}).then((answer) => answer.choices, (error) => {
      if (error instanceof Refusal && error.reason === 'FORBIDDEN_BY_RULE') return []; // No use is open on this roll.
      throw error;
    });
    const uses = choices.filter((choice) => choice.edgeUse !== 'EDGE_USE_NONE');
    const {name, edge = 0, edgePoints = 0} = page.carried[payer] ?? {};
    const title = `${label} · ${page.say('edgeLeft', {name: name || page.say(payer), points: edgePoints, edge})}`;
    return uses.length > 0 && h('details', {class: 'more edge', open: index === 0},
      h('summary', {}, title),
      h('div', {}, uses.map((choice) => button(
        [nameOf(page, choice.edgeUse), h('small', {}, page.say('toSucceed', {chance: percent(choice.odds.success)}))],
        () => page.followUp('SpendEdge', {...page.carried, rolled, ...roll, edgeUse: choice.edgeUse}),
        {class: choice === choices[0] ? 'best' : '', 'data-key': `edge:${roll.role}:${choice.edgeUse}`}))));
  });
  return asyncContent('shadowrun', Promise.all(groups), h('div'));
}

/**
 * The uses of Edge that can raise a combatant's initiative score. Their odds are fetched when the list is opened.
 * @type {(page: Page, actor: {combat: Input<api.shadowrun.Combat>, combatant: string}) => HTMLElement}
 */
export function initiativeEdge(page, actor) {
  const uses = h('div');
  /** @type {(edgeUse: api.shadowrun.EdgeUse) => Promise<Content>} */
  const offer = (edgeUse) => page.ask('GetCombatEdgeOdds', {...actor, edgeUse}).then(
    ({odds}) => button([nameOf(page, edgeUse), h('small', {}, page.say('meanScore', {score: number(odds.expectedScore)}))],
      () => page.act('SpendCombatEdge', {...actor, edgeUse}), {'data-key': `initiative:${actor.combatant}:${edgeUse}`}),
    (error) => h('p', {class: 'hint'}, error.message));
  const ontoggle = async () => {
    if (!uses.hasChildNodes()) fill(uses, await Promise.all([offer('EDGE_USE_REROLL'), offer('EDGE_USE_AFTER_ROLL')]));
  };
  return h('details', {class: 'more edge', ontoggle},
    h('summary', {'data-key': `initiative:${actor.combatant}`}, page.say('raiseScore')), uses);
}
