// A character's weapons and spells, what they last did with them, and the action that a choice makes.
import {isMessage} from '../core/schema.js';
import {load, save} from '../core/storage.js';
import {isStanding, moveOf} from './fight.js';

const MOST_REMEMBERED = 100;

/**
 * A character's own weapons and spells, then the weapons of the vehicles that they control.
 * @type {(character: Character, fight: Fight | undefined) => Means[]}
 */
export function meansOf(character, fight) {
  const vehicles = character.fightId ? fight?.fighters.filter(({controller}) => controller === character.name) ?? [] : [];
  /** @type {(user: Character) => Means[]} */
  const weaponsOf = (user) => user.weapons.map(({name, dice, modes}, index) => ({
    key: `${user.name}/${index}/${name}`, name: user === character ? name : `${user.name} · ${name}`, user, dice, index, modes,
  }));
  const spells = character.spells.map((spell, index) =>
    ({key: `spell/${spell.name}`, name: spell.name, user: character, dice: spell.dice, index, modes: [], spell}));
  return [...weaponsOf(character), ...spells, ...vehicles.flatMap(weaponsOf)];
}

/** @type {(memberId: string) => [string, Plan][]} */
function storedPlans(memberId) {
  /** @param {[string, Plan][]} plans */
  const isValid = (plans) => Array.isArray(plans) && plans.every((pair) => isMessage(pair?.[1]) && Array.isArray(pair[1].targets));
  return load(`plans/${memberId}`, isValid) ?? [];
}

/** @type {(a: Character, b: Character) => boolean} */
export const areTeammates = (a, b) => a.name === b.name || (Boolean(a.side) && a.side === b.side);

/**
 * What a character last chose, less the targets who are on their side, down or gone.
 * @type {(memberId: string, character: Character, fight: Fight | undefined) => Plan}
 */
export function lastPlan(memberId, character, fight) {
  const plan = new Map(storedPlans(memberId)).get(character.name) ?? {targets: []};
  const foes = fight?.fighters.filter((fighter) => isStanding(fighter) && !areTeammates(fighter, character)) ?? [];
  return {...plan, targets: plan.targets.filter((target) => character.fightId && foes.some(({name}) => name === target))};
}

/** @type {(memberId: string, character: Character, plan: Plan) => void} */
export function rememberPlan(memberId, {name}, plan) {
  const others = storedPlans(memberId).filter(([other]) => other !== name);
  save(`plans/${memberId}`, [...others, [name, plan]].slice(-MOST_REMEMBERED));
}

/**
 * The fields that any roll takes from its options.
 * @type {(options: RollOptions) => {modifiers: Input<api.common.Modifier>[], edgeUse?: api.shadowrun.EdgeUse}}
 */
export const commonFields = ({modifier, edge}) =>
  ({modifiers: modifier ? [{value: modifier}] : [], edgeUse: edge ? 'EDGE_USE_BEFORE_ROLL' : undefined});

/**
 * The action that uses a weapon or a spell. Undefined while an attack lacks its target.
 * @type {(means: Means, plan: Plan, options: RollOptions) => Move | undefined}
 */
export function plannedMove(means, {targets, mode, force, specialized}, options) {
  const {user, spell, index} = means;
  const {modifiers, edgeUse} = commonFields(options);
  const defense = options.defense ? {[options.defense]: true} : undefined;
  if (spell) {
    if (user.fightId && targets.length === 0 && user.state?.spells?.[index]?.combat) return undefined;
    const resisting = targets.map((combatant) => ({combatant, counterspelling: options.counterspelling?.get(combatant)}));
    const cast = {knownSpell: spell.name, force, edgeUse, drainBase: options.drainBase, targets: resisting};
    return moveOf(user, (who) => ({castSpell: {casting: {...who, modifiers, specialized, spells: [cast]}}}));
  }
  if (!user.fightId) return weaponTest(means, options, specialized);
  if (targets.length === 0) return undefined;
  const {wideBurst, rangePenalty} = options;
  const ratings = specialized ? {specialized} : undefined;
  const attack = {weaponIndex: index, opposingCombatant: targets[0], ratings, mode, wideBurst, rangePenalty, modifiers, edgeUse, defense};
  return moveOf(user, (who) => ({resolveAttack: {attack: {...who, ...attack}}}));
}

/**
 * Outside a fight a weapon has no target, so its pool is rolled alone.
 * @type {(means: Means, options: RollOptions, specialized?: boolean) => Move}
 */
function weaponTest({user, index, name}, options, specialized) {
  const {modifiers, edgeUse} = commonFields(options);
  const {skill, bonus} = user.state?.weapons?.[index] ?? {};
  const test = {edgeUse, modifiers: bonus ? [...modifiers, {label: name, value: bonus}] : modifiers};
  const move = moveOf(user, () => user.isVehicle
    ? {rollVehicleTest: {test: {...test, task: 'VEHICLE_TASK_ATTACK', control: 'CONTROL_AUTONOMOUS'}}}
    : {rollTest: {test: {...test, ratings: {skillName: skill, specialized}}}});
  return {...move, label: name};
}
