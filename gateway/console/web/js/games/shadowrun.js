import {nameOf, rowChoices} from '../components/choices.js';
import {pips} from '../components/dice.js';
import {confirmBurning} from './burning.js';
import {views} from './shadowrunviews.js';
import {tracker} from './tracker.js';

/** @type {Input<api.shadowrun.Runner>} */
const runner = {
  name: 'Kestrel', edge: 3, edgePoints: 3, body: 4, agility: 5, reaction: 5, strength: 3, charisma: 3, intuition: 4, logic: 4,
  willpower: 5, magic: 5, dodge: 3, armor: 6, physicalDamage: 0, stunDamage: 0, tradition: 'hermetic',
};
/** @type {Input<api.shadowrun.Runner>} */
const opponent = {name: 'Ganger', edge: 1, edgePoints: 1, body: 3, reaction: 3, intuition: 3, willpower: 3, dodge: 2, armor: 4};
/** @type {Input<api.shadowrun.Runner>} */
const average = {...opponent, name: '', agility: 3, strength: 3, charisma: 3, logic: 3};
/** @type {Input<api.shadowrun.Vehicle>} */
const vehicle = {name: 'Libellule', pilot: 3, response: 3, sensor: 3, handling: 0, body: 3, armor: 6, targeting: 3, clearsight: 2};
/** @type {Input<api.shadowrun.Spell>} */
const spell = {name: 'Impact', force: 5, kind: 'SPELL_KIND_MANA', drainModifier: 0, sustained: false, targets: [{runner: opponent}]};
const NO_EDGE = 'EDGE_USE_NONE';
/** A roll in a fight is made at the table, or from the tracker. */
const IN_A_FIGHT = /** @type {const} */ (['combat', 'combatant', 'action']);

/** @type {(...uses: api.shadowrun.EdgeUse[]) => (context: GameContext) => Choice[]} */
const edgeUses = (...uses) => (context) => uses.map((use) => ({value: use, label: nameOf(context, use)}));

/** @type {(context: FormContext<'shadowrun'>) => Input<api.shadowrun.Runner & api.shadowrun.Vehicle> | undefined} */
function roller({situation}) {
  const {runner: named, attackingVehicle, combat, combatant} = /** @type {Input<api.shadowrun.Attack>} */ (situation ?? {});
  const combatants = combat?.combatants?.map((each) => each.runner ?? each.vehicle);
  return attackingVehicle ?? named ?? combatants?.find((each) => each?.name === combatant);
}

/** @type {(context: FormContext<'shadowrun'>, items?: {name?: string}[]) => Choice[]} */
const namesIn = ({say}, items = []) =>
  [{value: '', label: say('none')}, ...items.flatMap(({name}) => name ? {value: name, label: name} : [])];

/**
 * The skills that only the runner has, such as knowledge skills, and then the pack's.
 * @type {(context: FormContext<'shadowrun'>) => Choice[]}
 */
function skillChoices(context) {
  const {skills} = context.rules;
  const own = roller(context)?.skills?.filter(({name}) => !skills.some((row) => [row.id, row.name.en, row.name.fr].includes(name ?? '')));
  return [...namesIn(context, own), ...rowChoices(skills).sort((a, b) => a.label.localeCompare(b.label))];
}

const usesBeforeRoll = edgeUses(NO_EDGE, 'EDGE_USE_BEFORE_ROLL', 'EDGE_USE_LONG_SHOT', 'EDGE_USE_CRITICAL_SUCCESS');

/** @type {GameDeclaration<'shadowrun'>} */
export const shadowrun = {
  id: 'shadowrun',
  icon: 'M3 21V11h5v10M8 21V3l7 3v15M15 21v-8h6v8M2 21h20M11.5 9v1M11.5 13v1',
  slots: {runner: 'Runner', opponent: 'Runner', vehicle: 'Vehicle', combat: 'Combat', progress: 'Progress'},
  followsUp: 'rolled',
  blanks: {
    Runner: average, Combatant: {runner: average}, Vehicle: vehicle,
    Spell: {...spell, name: '', targets: []}, SpellTarget: {runner: opponent}, Helper: {name: '', pool: 6},
    Ratings: {attribute: 3, skill: 3}, Skill: {name: '', rating: 3},
    Weapon: {name: '', skill: 'pistols', damage: 5, armorPenetration: -1, damageType: 'DAMAGE_TYPE_PHYSICAL', modes: []},
    KnownSpell: {name: '', kind: 'SPELL_KIND_MANA', combat: undefined, damageType: 'DAMAGE_TYPE_PHYSICAL', drainModifier: 0},
  },
  shapes: {Runner: {name: '', edge: 0, edgePoints: 0}},
  folds: {
    'Runner.skills': 'sheet.skills', 'Runner.weapons': 'sheet.weapons', 'Runner.spells': 'sheet.spells', 'Vehicle.weapons': 'sheet.weapons',
  },
  excludes: {
    'Test.pool': 'ratings', 'Test.ratings': 'pool',
    'OpposedTest.pool': 'ratings', 'OpposedTest.ratings': 'pool',
    'ExtendedTest.pool': 'ratings', 'ExtendedTest.ratings': 'pool',
    'Attack.pool': 'ratings', 'Attack.ratings': 'pool',
    'OpposedTest.opposingPools': 'opposingRatings', 'OpposedTest.opposingRatings': 'opposingPools',
    'Combatant.runner': 'vehicle', 'Combatant.vehicle': 'runner',
    'Restoration.runner': 'vehicle', 'Restoration.vehicle': 'runner',
    'Defense.pool': 'ratings', 'Defense.ratings': 'pool',
    'Helper.pool': 'ratings', 'Helper.ratings': 'pool',
  },
  // The service keeps these, and the tracker shows them.
  hides: (field, path) => field.type === 'shadowrun.CombatantState' || field.name === 'weaponIndex' ||
    /^combat\.(turn|pass)$|\.targets\[\d+\]\.combatant$/.test(path),
  // What a sheet gives by name must not also be given as a figure.
  resets: {
    'Attack.weaponName': {weapon: undefined, pool: undefined, mode: undefined},
    'Ratings.skillName': {attribute: undefined, skill: undefined},
    'Spell.knownSpell': {name: undefined, kind: undefined, drainModifier: undefined, sustained: undefined},
  },
  choices: {
    'Runner.tradition': ({rules, say}) => [{value: '', label: say('none')}, ...rowChoices(rules.traditions)],
    'Attack.opposingCombatant': ({situation}) => (situation?.combat?.combatants ?? [])
      .map((each) => (each.runner ?? each.vehicle)?.name ?? '').map((name) => ({value: name, label: name})),
    'Attack.weaponName': (context) => namesIn(context, roller(context)?.weapons),
    'Spell.knownSpell': (context) => namesIn(context, roller(context)?.spells),
    'Ratings.skillName': skillChoices,
    'Weapon.skill': skillChoices,
    'Vehicle.skill': skillChoices,
    'CombatEdgeSpending.edgeUse':
      edgeUses('EDGE_USE_GO_FIRST', 'EDGE_USE_EXTRA_PASS', 'EDGE_USE_AFTER_ROLL', 'EDGE_USE_REROLL', 'EDGE_USE_CANCEL_GLITCH'),
    edgeUse: usesBeforeRoll,
    opposingEdgeUse: usesBeforeRoll,
  },
  dieAppearance: ({sides, face, purpose}, {rules, say}) => {
    if (sides !== 6 || purpose === 'glitch_loss') return undefined;
    const tone = face >= rules.dice.hitFrom ? 'hit' : face <= rules.glitch.facesUpTo ? 'one' : 'miss';
    return {label: say(`die.${tone}`, {face}), tone, ringed: tone === 'one', marks: pips(face)};
  },
  tools: [
    {
      id: 'test', type: 'Test', slots: ['runner'], watch: ['GetTestOdds', 'AdviseTest'], actions: ['RollTest'],
      hides: [...IN_A_FIGHT],
      example: {pool: 9, threshold: 3, edgeUse: NO_EDGE, runner, modifiers: [], teamwork: undefined},
    },
    {
      id: 'opposed', type: 'OpposedTest', slots: ['runner', 'opponent'], watch: ['GetOpposedTestOdds', 'AdviseOpposedTest'],
      actions: ['RollOpposedTest'], hides: [...IN_A_FIGHT, 'opposingCombatant'],
      example: {pool: 9, rerollTies: false, edgeUse: NO_EDGE, opposingPools: [7], runner, opponent},
    },
    {
      id: 'extended', type: 'ExtendedTest', slots: ['runner', 'progress'], watch: ['GetExtendedTestOdds', 'AdviseExtendedTest'],
      actions: ['RollExtendedTest'], hides: [...IN_A_FIGHT],
      example: {
        pool: 8, threshold: 12, interval: 1, deadline: 5, timeUnit: 'TIME_UNIT_HOURS', edgeUse: NO_EDGE, rushed: false, runToEnd: false,
        progress: undefined, runner,
      },
    },
    {
      id: 'combat', type: 'Initiative', slots: ['combat'], watch: ['GetInitiativeOdds'], actions: ['RollInitiative'],
      mainView: tracker, keeps: {order: 'TurnOrder'}, skips: (_, {combat}) => Boolean(combat?.pass),
      example: {combat: {combatants: [{runner, passes: 2}, {runner: opponent}]}},
    },
    {
      id: 'attack', type: 'Attack', slots: ['runner', 'opponent', 'vehicle'], watch: ['GetAttackOdds', 'AdviseAttack'],
      actions: ['ResolveAttack'], hides: [...IN_A_FIGHT, 'opposingCombatant'],
      example: {
        pool: 10, rangePenalty: 0, mode: 'ATTACK_MODE_SEMI_AUTOMATIC', edgeUse: NO_EDGE, wideBurst: false,
        weapon: {damage: 5, armorPenetration: -1, recoilCompensation: 0, damageType: 'DAMAGE_TYPE_PHYSICAL'}, runner, opponent,
      },
    },
    {
      id: 'wounds', type: 'Damage', slots: ['runner'], watch: [], actions: ['ApplyDamage', 'SurviveDeath'],
      hides: ['combat', 'combatant'],
      example: {boxes: 3, damageType: 'DAMAGE_TYPE_PHYSICAL', runner},
    },
    {
      id: 'recovery', type: 'Restoration', slots: ['runner', 'vehicle'], watch: [], actions: ['RestoreRunner'],
      hides: ['combat', 'combatant'],
      example: {physical: 2, stun: 0, edgePoints: 1, allPhysical: false, allStun: false, allEdge: false, runner},
    },
    {
      id: 'drone', type: 'VehicleTest', slots: ['vehicle', 'runner'],
      watch: ['PlanVehicleTest', 'GetVehicleTestOdds', 'AdviseVehicleTest'], actions: ['RollVehicleTest'], hides: [...IN_A_FIGHT],
      example: {
        task: 'VEHICLE_TASK_ATTACK', control: 'CONTROL_JUMPED_IN', threshold: 2, vehicle,
        rigger: {vehicleSkill: 4, gunnery: 4, perception: 3, command: 4, matrixInitiative: 9}, runner,
      },
    },
    {
      id: 'spell', type: 'Casting', slots: ['runner'], watch: ['GetSpellOdds', 'AdviseSpell'], actions: ['CastSpell'],
      hides: ['combat', 'combatant'],
      example: {spellcasting: 5, foci: 0, visibility: 0, spells: [spell], runner},
    },
  ],
  views,
  confirmation: confirmBurning,
};
