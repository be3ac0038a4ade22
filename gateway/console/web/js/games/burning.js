// Asks before a Shadowrun action burns Edge, which is lost for good. The rules say which uses burn it.
import {h} from '../core/dom.js';
import {isMessage} from '../core/schema.js';
import {named} from '../core/words.js';

/** @type {FieldName<'shadowrun'>[]} The fields by which a situation chooses a use of Edge, at any depth. */
const EDGE_FIELDS = ['edgeUse', 'opposingEdgeUse'];

/** @type {(value: unknown) => unknown[]} */
function chosenUses(value) {
  if (Array.isArray(value)) return value.flatMap(chosenUses);
  if (!isMessage(value)) return [];
  return [...EDGE_FIELDS.map((field) => value[field]), ...Object.values(value).flatMap(chosenUses)];
}

/** @type {NonNullable<GameDeclaration<'shadowrun'>['confirmation']>} */
export function confirmBurning(call, situation, {rules, say}) {
  const uses = chosenUses(situation);
  const initiative = /** @type {Input<api.shadowrun.Initiative>} */ (situation);
  if (call === 'RollInitiative' && initiative.edgeBeforeRoll?.length) uses.push('EDGE_USE_BEFORE_ROLL');
  if (call === 'SurviveDeath') uses.push('EDGE_USE_SURVIVE_DEATH');
  const burning = rules.edgeUses.filter(({id, burns}) => burns > 0 && uses.includes(id));
  if (burning.length === 0) return undefined;
  return {
    title: say('burn.title'),
    content: burning.map(({name, burns}) => h('p', {}, say('burn.hint', {use: named(name), burns}))),
    confirm: say('burn.confirm'),
  };
}
