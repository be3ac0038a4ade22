// The controls that change one roll. A choice whose control is not on show is dropped, since nobody could see or clear it.
import {nameOf} from '../components/choices.js';
import {checkControl, menu, numberControl} from '../components/controls.js';
import {say} from '../core/words.js';

/**
 * @typedef {object} Choosing What the controls read and write.
 * @property {import('./table.js').Table} table
 * @property {Plan} plan
 * @property {RollOptions} options
 * @property {() => void} refresh Asks for the odds again.
 * @property {() => void} redraw
 */

const DEFENSES = ['dodging', 'fullDefense', 'unaware'];

/** @type {<Holder extends object>(holder: Holder, path: keyof Holder & string, label: string, changed: () => void) => Control<unknown>} */
function control(holder, path, label, changed) {
  const set = (/** @type {unknown} */ value) => {
    Object.assign(holder, {[path]: value});
    changed();
  };
  return {label, path, value: holder[path], set};
}

/**
 * The modifier and the Edge, which any roll takes.
 * @type {(actor: Character, options: RollOptions, refresh: () => void, edgeLabel: string) => Content}
 */
export function commonControls({state}, options, refresh, edgeLabel) {
  if (!state?.edgePoints) delete options.edge;
  return [
    numberControl(control(options, 'modifier', say('act.modifier'), refresh)),
    Boolean(state?.edgePoints) && checkControl(control(options, 'edge', edgeLabel, refresh)),
  ];
}

/** @type {(means: Means, choosing: Choosing) => Content} */
export const meansControls = (means, choosing) =>
  [means.spell ? spellControls(means, choosing) : weaponControls(means, choosing), specializationControl(means, choosing)];

/** @type {(means: Means, choosing: Choosing) => Content} */
function spellControls({spell, user, index}, {table: {context, backend}, plan, options, refresh}) {
  const basis = user.state?.spells?.[index]?.drainBasis;
  if (!basis) delete options.drainBase;
  const force = {...control(plan, 'force', context.say('force'), refresh), value: plan.force ?? spell?.defaultForce};
  /** @type {(target: string) => HTMLElement} */
  const counterspelling = (target) => numberControl({
    label: [context.say('counterspelling'), plan.targets.length > 1 && target].filter(Boolean).join(' · '),
    path: `counterspelling:${target}`, value: options.counterspelling?.get(target),
    set: (dice) => {
      options.counterspelling ??= new Map();
      options.counterspelling.set(target, /** @type {number | undefined} */ (dice));
      refresh();
    },
  }, {min: 0});
  return [
    numberControl(force, {min: 1, max: spell?.maxForce}),
    basis && numberControl(control(options, 'drainBase', basis, refresh)),
    backend.isGM && plan.targets.map(counterspelling),
  ];
}

/** @type {(means: Means, choosing: Choosing) => Content} */
function weaponControls({modes, user}, {table: {context, backend}, plan, options, refresh, redraw}) {
  if (!user.fightId) return undefined;
  if (!modes.some((each) => each === plan.mode)) delete plan.mode;
  const mode = plan.mode ?? modes[0];
  const isBurst = mode?.endsWith('_BURST');
  if (!isBurst) delete options.wideBurst;
  const isRanged = mode !== 'ATTACK_MODE_MELEE';
  if (!isRanged) delete options.rangePenalty;
  return [
    modes.length > 1 && menu({...control(plan, 'mode', context.say('mode'), redraw), value: mode},
      modes.map((value) => ({value, label: nameOf(context, value)}))),
    isBurst && checkControl(control(options, 'wideBurst', context.say('wideBurst'), refresh)),
    backend.isGM && menu(control(options, 'defense', context.say('defense'), refresh),
      [{value: '', label: say('act.plainDefense')}, ...DEFENSES.map((value) => ({value, label: context.say(value)}))]),
    isRanged && numberControl(control(options, 'rangePenalty', say('act.range'), refresh), {min: 0}),
  ];
}

/** @type {(name?: string) => string} */
const folded = (name = '') => name.normalize('NFD').replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();

/**
 * A sheet may name a skill by its id or in either language.
 * @type {(rules: RulesOf<'shadowrun'>, name?: string) => string}
 */
const skillId = ({skills}, name) =>
  skills.find((row) => [row.id, row.name.en, row.name.fr].map(folded).includes(folded(name)))?.id ?? folded(name);

/**
 * Who rolls a weapon or a spell, and with which skill. A vehicle's weapon takes the skill of its controller.
 * @type {(means: Means, table: Choosing['table']) => {roller?: Character, skill?: string}}
 */
function skillUsed({spell, user, index}, table) {
  const {spellcasting, gunnery} = table.context.rules.skillUses;
  if (user.isVehicle) return {roller: table.fight()?.fighters.find(({name}) => name === user.controller), skill: gunnery};
  return {roller: user, skill: spell ? spellcasting : user.state?.weapons?.[index]?.skill};
}

/** @type {(means: Means, choosing: Choosing) => Content} */
function specializationControl(means, {table, plan, refresh}) {
  const {rules} = table.context;
  const {roller, skill} = skillUsed(means, table);
  const used = skillId(rules, skill);
  const specialization = roller?.state?.skills?.find(({name}) => skillId(rules, name) === used)?.specialization;
  if (!specialization) delete plan.specialized;
  return specialization && checkControl(control(plan, 'specialized', say('act.specialized', {specialization}), refresh));
}
