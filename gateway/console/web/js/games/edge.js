// The Edge buttons on a Shadowrun result and on an initiative roll. The server says which uses are open, and what each is worth.
import {nameOf} from '../components/choices.js';
import {asyncContent} from '../components/panel.js';
import {Refusal} from '../core/api.js';
import {button, fill, h} from '../core/dom.js';
import {number, percent} from '../core/words.js';

/** @typedef {PageContext<'shadowrun'>} Page */

/**
 * @typedef {object} EdgeTarget One roll that Edge can be spent on.
 * @property {Pick<Input<api.shadowrun.EdgeSpending>, 'role' | 'spellIndex' | 'targetIndex'>} roll
 * @property {Input<api.shadowrun.Runner> | undefined} payer
 * @property {string} label
 */

/** @typedef {Input<api.shadowrun.SpellTarget>} SpellTarget */

/**
 * Each spell's targets as they are now: as the answer gives them back, or else as the form has them.
 * @type {(page: Page, rolled: api.shadowrun.RolledTest, results: api.shadowrun.SpellResult[]) => SpellTarget[][]}
 */
function spellTargets(page, {casting}, results) {
  const form = /** @type {Input<api.shadowrun.Casting>} */ (page.situation);
  const mentions = (casting?.spells ?? []).map(({targets}, spell) => targets.map(({sheetNumber}, index) =>
    ({sheetNumber, returned: results[spell]?.targets[index], given: form.spells?.[spell]?.targets?.[index]})));
  return mentions.map((targets) => targets.map(({sheetNumber}) => {
    const same = mentions.flat().filter((other) => sheetNumber > 0 && other.sheetNumber === sheetNumber);
    const states = [...same.map(({returned}) => returned), ...same.map(({given}) => given)];
    return {runner: states.find((each) => each?.runner)?.runner, vehicle: states.find((each) => each?.vehicle)?.vehicle};
  }));
}

/** @type {(page: Page, rolled: api.shadowrun.RolledTest, targets: SpellTarget[][]) => EdgeTarget[]} */
function rollsOf(page, rolled, targets) {
  const {opposed, attack, casting} = rolled;
  const fighters = page.carried.combat?.combatants?.map((combatant) => combatant.runner) ?? [];
  const [runner, opponent] = /** @type {const} */ (['runner', 'opponent'])
    .map((side) => page.carried[side] ?? fighters.find((fighter) => fighter && fighter.name === rolled[side]?.name));
  /** @type {(role: api.shadowrun.Role, payer: EdgeTarget['payer'], name?: string, place?: EdgeTarget['roll']) => EdgeTarget} */
  const roll = (role, payer, name, place) => ({roll: {role, ...place}, payer, label: nameOf(page, role) + (name ? ` (${name})` : '')});
  if (casting) {
    return casting.spells.flatMap(({name, targets: rolls}, spellIndex) => [
      roll('ROLE_ACTIVE', runner, name, {spellIndex}),
      roll('ROLE_DRAIN', runner, name, {spellIndex}),
      ...rolls.flatMap((target, targetIndex) => {
        const payer = targets[spellIndex][targetIndex].runner;
        return [
          ...(target.roll ? [roll('ROLE_OPPOSING', payer, name, {spellIndex, targetIndex})] : []),
          ...(target.damage?.resistanceRoll ? [roll('ROLE_DAMAGE_RESISTANCE', payer, name, {spellIndex, targetIndex})] : []),
        ];
      }),
    ]);
  }
  return [
    roll('ROLE_ACTIVE', runner),
    ...(opposed || attack ? [roll('ROLE_OPPOSING', opponent)] : []),
    ...(attack?.resistanceRoll ? [roll('ROLE_DAMAGE_RESISTANCE', opponent)] : []),
  ];
}

/** @type {(page: Page, rolled: api.shadowrun.RolledTest | undefined, spells?: api.shadowrun.SpellResult[]) => Content} */
export function edgeButtons(page, rolled, spells = []) {
  if (!rolled) return undefined;
  const targets = spellTargets(page, rolled, spells);
  // A combat holds everyone who took part, and a second copy beside it could differ.
  const spending = () => page.carried.combat ? {combat: page.carried.combat, rolled} : ({
    ...page.carried, rolled,
    targetRunners: [...new Set(targets.flat().flatMap(({runner}) => runner ?? []))],
    targetVehicles: [...new Set(targets.flat().flatMap(({vehicle}) => vehicle ?? []))],
  });
  const groups = rollsOf(page, rolled, targets).filter(({payer}) => payer?.edge).map(async ({roll, payer, label}, index) => {
    const choices = await page.ask('AdviseEdge', {...spending(), ...roll}).then((answer) => answer.choices, (error) => {
      if (error instanceof Refusal && error.reason === 'FORBIDDEN_BY_RULE') return []; // No use is open on this roll.
      throw error;
    });
    const uses = choices.filter((choice) => choice.edgeUse !== 'EDGE_USE_NONE');
    const {name, edge = 0, edgePoints = 0} = payer ?? {};
    const title = `${label} · ${page.say('edgeLeft', {name: name || page.say('runner'), points: edgePoints, edge})}`;
    return uses.length > 0 && h('details', {class: 'more edge', open: index === 0},
      h('summary', {'data-key': `edge:${roll.role}`}, title),
      h('div', {}, uses.map((choice) => button(
        [nameOf(page, choice.edgeUse), h('small', {}, page.say('toSucceed', {chance: percent(choice.odds.success)}))],
        () => page.followUp('SpendEdge', {...spending(), ...roll, edgeUse: choice.edgeUse}),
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
