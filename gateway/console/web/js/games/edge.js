// The Edge buttons on a Shadowrun result and on an initiative roll. The server says which uses are open, and what each is worth.
import {nameOf} from '../components/choices.js';
import {later} from '../components/panel.js';
import {Refusal} from '../core/api.js';
import {button, fill, h} from '../core/dom.js';
import {number, percent} from '../core/words.js';

/**
 * Each roll that a rolled test holds, with the runner who would pay for it.
 * @type {(stage: Stage, rolled: Message) => {roll: Message, payer: string, label: string}[]}
 */
function rollsOf(stage, {opposed, attack, casting}) {
  /** @type {(role: string, payer: string, about?: string, where?: Message) => {roll: Message, payer: string, label: string}} */
  const roll = (role, payer, about, where) => ({roll: {role, ...where}, payer, label: nameOf(stage, role) + (about ? ` (${about})` : '')});
  if (casting) {
    return casting.spells.flatMap((/** @type {Message} */ {name}, /** @type {number} */ spellIndex) =>
      [roll('ROLE_ACTIVE', 'runner', name, {spellIndex}), roll('ROLE_DRAIN', 'runner', name, {spellIndex})]);
  }
  return [
    roll('ROLE_ACTIVE', 'runner'),
    ...(opposed || attack ? [roll('ROLE_OPPOSING', 'opponent')] : []),
    ...(attack?.resistanceRoll ? [roll('ROLE_DAMAGE_RESISTANCE', 'opponent')] : []),
  ];
}

/** @type {(stage: Stage, rolled: Message | undefined) => Content} */
export function edgeButtons(stage, rolled) {
  if (!rolled) return undefined;
  const groups = rollsOf(stage, rolled).filter(({payer}) => stage.carried[payer]?.edge > 0).map(async ({roll, payer, label}, index) => {
    const {choices} = await stage.ask('AdviseEdge', {...stage.carried, rolled, ...roll}).catch((error) => {
      if (error instanceof Refusal && error.reason === 'FORBIDDEN_BY_RULE') return {choices: []}; // No use is open on this roll.
      throw error;
    });
    /** @type {Message[]} */
    const uses = choices.filter((/** @type {Message} */ choice) => choice.edgeUse !== 'EDGE_USE_NONE');
    const {name, edge, edgePoints = 0} = stage.carried[payer];
    const title = `${label} · ${stage.say('edgeLeft', {name: name || stage.say(payer), points: edgePoints, edge})}`;
    return uses.length > 0 && h('details', {class: 'more edge', open: index === 0},
      h('summary', {}, title),
      h('div', {}, uses.map((choice) => button(
        [nameOf(stage, choice.edgeUse), h('small', {}, stage.say('toSucceed', {chance: percent(choice.odds.success)}))],
        () => stage.followUp('SpendEdge', {...stage.carried, rolled, ...roll, edgeUse: choice.edgeUse}),
        {class: choice === choices[0] ? 'best' : '', 'data-key': `edge:${roll.role}:${choice.edgeUse}`}))));
  });
  return later('shadowrun', Promise.all(groups), h('div'));
}

/**
 * The uses of Edge that can raise a combatant's initiative score. They are only weighed once the list is opened.
 * @type {(stage: Stage, actor: {combat: Message, combatant: string}) => HTMLElement}
 */
export function initiativeEdge(stage, actor) {
  const uses = h('div');
  /** @type {(edgeUse: string) => Promise<Content>} */
  const offer = (edgeUse) => stage.ask('GetCombatEdgeOdds', {...actor, edgeUse}).then(
    ({odds}) => button([nameOf(stage, edgeUse), h('small', {}, stage.say('meanScore', {score: number(odds.expectedScore)}))],
      () => stage.act('SpendCombatEdge', {...actor, edgeUse}), {'data-key': `initiative:${actor.combatant}:${edgeUse}`}),
    (error) => h('p', {class: 'hint'}, error.message));
  const ontoggle = async () => {
    if (!uses.hasChildNodes()) fill(uses, await Promise.all(['EDGE_USE_REROLL', 'EDGE_USE_AFTER_ROLL'].map(offer)));
  };
  return h('details', {class: 'more edge', ontoggle},
    h('summary', {'data-key': `initiative:${actor.combatant}`}, stage.say('raiseScore')), uses);
}
