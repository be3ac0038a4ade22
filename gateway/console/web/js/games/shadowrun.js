import {distribution, meters} from '../components/chart.js';
import {nameOf, rowChoices} from '../components/choices.js';
import {pips} from '../components/dice.js';
import {chances, figures, gauge, pick, ranking} from '../components/figures.js';
import {button, h} from '../core/dom.js';
import {number, percent} from '../core/words.js';
import {edgeButtons} from './edge.js';
import {tracker} from './tracker.js';

const runner = {
  name: 'Kestrel', edge: 3, edgePoints: 3, body: 4, agility: 5, reaction: 5, strength: 3, charisma: 3, intuition: 4, logic: 4,
  willpower: 5, magic: 5, dodge: 3, armor: 6, physicalDamage: 0, stunDamage: 0, tradition: 'hermetic',
};
const opponent = {name: 'Ganger', edge: 1, edgePoints: 1, body: 3, reaction: 3, intuition: 3, willpower: 3, dodge: 2, armor: 4};
const vehicle = {name: 'Libellule', pilot: 3, response: 3, sensor: 3, handling: 0, body: 3, armor: 6, targeting: 3, clearsight: 2};
const spell = {name: 'Impact', force: 5, kind: 'SPELL_KIND_MANA', drainModifier: 0, sustained: false, targets: [{runner: opponent}]};
const NO_EDGE = 'EDGE_USE_NONE';

/** @type {(...uses: string[]) => (scene: Scene) => Choice[]} */
const edgeUses = (...uses) => (scene) => uses.map((use) => ({value: `EDGE_USE_${use}`, label: nameOf(scene, `EDGE_USE_${use}`)}));

/** @type {(choice: Message) => string} */
const edgeUseOf = ({strategy}) => strategy === 'STRATEGY_EDGE_BEFORE_ROLL' ? 'EDGE_USE_BEFORE_ROLL' : NO_EDGE;

/** @type {(scene: Scene, odds: Message) => Content} */
const testOdds = (scene, odds) => [
  chances(scene, odds, ['success', 'criticalSuccess'], ['glitch', 'criticalGlitch']), distribution(scene, scene.say('hits'), odds.hits),
];

/** @type {Game['views'][string]} */
const strategies = ({choices}, stage) => ranking(stage, choices, {
  strategy: (choice) => nameOf(stage, choice.strategy) + (choice.boughtHits ? ` (${choice.boughtHits})` : ''),
  'odds.success': (choice) => percent(choice.success),
  edgeSpent: (choice) => percent(choice.edgeSpent, 0),
}, (choice) => stage.edit((test) => {
  test.edgeUse = edgeUseOf(choice);
  if (choice.boughtHits) test.boughtHits = choice.boughtHits;
  else delete test.boughtHits;
}));

/** @type {(scene: Scene, verdict: Message) => Content} */
const verdictBadges = (scene, verdict) => h('div', {class: 'row'},
  Object.entries({criticalSuccess: 'good', glitch: 'bad', criticalGlitch: 'bad'})
    .map(([flag, tone]) => verdict[flag] && h('span', {class: `badge ${tone}`}, scene.say(`odds.${flag}`))));

/** @type {(scene: Scene, condition: Message | undefined, hurt: Message | undefined) => Content} */
const tracks = (scene, condition, hurt) => condition && hurt && [
  gauge(scene.say('physicalTrack', hurt), hurt.physicalDamage ?? hurt.damage, condition.physicalTrack),
  condition.stunTrack > 0 && gauge(scene.say('stunTrack', hurt), hurt.stunDamage, condition.stunTrack),
];

/** @type {(stage: Stage, result: Message, answer: Message) => Content} */
const attackView = (stage, result, answer) => [
  figures(stage, pick(result, 'netHits', 'damage', 'boxes')), tracks(stage, result.condition, answer.vehicle ?? answer.opponent),
];

/** @type {(stage: Stage, result: Message) => Content} */
const opposedView = (stage, {active, opposing, netHits}) => figures(stage, {hits: active.hits, opposingHits: opposing.hits, netHits});

/** @type {(stage: Stage, progress: Message) => Content} */
const progressView = (stage, progress) => [
  figures(stage, pick(progress, 'hits', 'rolls', 'elapsed', 'status')),
  h('div', {}, button(stage.say('newTest'), () => stage.edit((test) => delete test.progress), {class: 'small', 'data-key': 'newTest'})),
];

/** @type {(stage: Stage, spells: Message[]) => Content} */
const spellsView = (stage, spells) => spells.map((each) => figures(stage, {hits: each.verdict.hits, ...pick(each, 'force', 'drain', 'drainBoxes')}));

/**
 * Any result that rolled: what it has of these parts, then its Edge buttons.
 * @type {Game['views'][string]}
 */
function resultView(answer, stage) {
  const verdict = answer.verdict ?? ('hits' in answer && answer);
  const [opposed, attack] = [answer.opposed ?? (answer.result?.outcome && answer.result), answer.attack ?? (answer.result?.attack && answer.result)];
  const whole = opposed || attack || answer.progress || answer.spells?.length;
  return [
    verdict && !whole &&
      figures(stage, {hits: verdict.hits, ...pick(answer, 'initiativeScore'), sprintMeters: answer.sprintMeters || undefined}),
    verdict && verdictBadges(stage, verdict),
    opposed && opposedView(stage, opposed),
    attack && attackView(stage, attack, answer),
    answer.progress && progressView(stage, answer.progress),
    spellsView(stage, answer.spells ?? []),
    tracks(stage, answer.condition, answer.runner),
    edgeButtons(stage, answer.rolled),
  ];
}

/** @type {(stage: Stage) => Content} */
const sustained = (stage) => h('div', {class: 'row'}, (stage.situation.runner.sustainedSpells ?? []).map((/** @type {string} */ name) =>
  button(stage.say('drop', {name}), () => stage.act('DropSpell', {runner: stage.situation.runner, spellName: name}), {class: 'small'})));

/** @type {Game} */
export const shadowrun = {
  id: 'shadowrun',
  icon: 'M3 21V11h5v10M8 21V3l7 3v15M15 21v-8h6v8M2 21h20M11.5 9v1M11.5 13v1',
  slots: {runner: 'Runner', opponent: 'Runner', vehicle: 'Vehicle', combat: 'Combat', progress: 'Progress'},
  followsUp: 'rolled',
  blanks: {
    Runner: {...opponent, name: ''}, Combatant: {runner: {...opponent, name: ''}, passes: 1}, Vehicle: vehicle,
    Spell: {...spell, name: '', targets: []}, SpellTarget: {runner: opponent}, Helper: {name: '', pool: 6}, Ratings: {attribute: 3, skill: 3},
  },
  shapes: {Runner: {name: '', edge: 0, edgePoints: 0}},
  rivals: Object.fromEntries(['Test', 'OpposedTest', 'ExtendedTest', 'Attack', 'Defense', 'Helper']
    .flatMap((type) => [[`${type}.pool`, 'ratings'], [`${type}.ratings`, 'pool']])),
  // The service keeps these, and the tracker shows them.
  hides: (field, path) => field.type === 'shadowrun.CombatantState' || path === 'combat.turn' || path === 'combat.pass',
  choices: {
    'Runner.tradition': ({rules, say}) => [{value: '', label: say('none')}, ...rowChoices(rules.traditions)],
    'Attack.opposingCombatant': ({situation}) => (situation?.combat?.combatants ?? [])
      .map((/** @type {Message} */ each) => ({value: each.runner?.name ?? '', label: each.runner?.name ?? ''})),
    'CombatEdgeSpending.edgeUse': edgeUses('GO_FIRST', 'EXTRA_PASS', 'AFTER_ROLL', 'REROLL', 'CANCEL_GLITCH'),
    edgeUse: edgeUses('NONE', 'BEFORE_ROLL', 'LONG_SHOT', 'CRITICAL_SUCCESS'),
    opposingEdgeUse: edgeUses('NONE', 'BEFORE_ROLL', 'LONG_SHOT', 'CRITICAL_SUCCESS'),
  },
  look: ({sides, face, purpose}, {rules, say}) => {
    if (sides !== 6 || purpose === 'glitch_loss') return undefined;
    const tone = face >= rules.dice.hitFrom ? 'hit' : face <= rules.glitch.facesUpTo ? 'one' : 'miss';
    return {label: say(`die.${tone}`, {face}), tone, ringed: tone === 'one', marks: pips(face)};
  },
  tools: [
    {
      id: 'test', type: 'Test', slots: ['runner'], watch: ['GetTestOdds', 'AdviseTest'], actions: ['RollTest'],
      example: {pool: 9, threshold: 3, edgeUse: NO_EDGE, runner, modifiers: [], teamwork: undefined},
    },
    {
      id: 'opposed', type: 'OpposedTest', slots: ['runner', 'opponent'], watch: ['GetOpposedTestOdds', 'AdviseOpposedTest'],
      actions: ['RollOpposedTest'], example: {pool: 9, rerollTies: false, edgeUse: NO_EDGE, opposingPools: [7], runner, opponent},
    },
    {
      id: 'extended', type: 'ExtendedTest', slots: ['runner', 'progress'], watch: ['GetExtendedTestOdds', 'AdviseExtendedTest'],
      actions: ['RollExtendedTest'],
      example: {
        pool: 8, threshold: 12, interval: 1, deadline: 5, timeUnit: 'TIME_UNIT_HOURS', edgeUse: NO_EDGE, rushed: false, runToEnd: false,
        progress: undefined, runner,
      },
    },
    {
      id: 'combat', type: 'Initiative', slots: ['combat'], watch: ['GetInitiativeOdds'], actions: ['RollInitiative'], lead: tracker,
      keeps: {order: 'TurnOrder'}, skips: (_, {combat}) => combat?.pass > 0,
      example: {combat: {combatants: [{runner, passes: 2}, {runner: opponent, passes: 1}]}},
    },
    {
      id: 'attack', type: 'Attack', slots: ['runner', 'opponent', 'vehicle'], watch: ['GetAttackOdds', 'AdviseAttack'], actions: ['ResolveAttack'],
      hides: ['combat', 'combatant', 'opposingCombatant', 'action'],
      example: {
        pool: 10, rangePenalty: 0, mode: 'ATTACK_MODE_SEMI_AUTOMATIC', edgeUse: NO_EDGE, wideBurst: false,
        weapon: {damage: 5, armorPenetration: -1, recoilCompensation: 0, damageType: 'DAMAGE_TYPE_PHYSICAL'}, runner, opponent,
      },
    },
    {
      id: 'wounds', type: 'Damage', slots: ['runner'], watch: [], actions: ['ApplyDamage', 'SurviveDeath'], hides: ['combat', 'combatant'],
      example: {boxes: 3, damageType: 'DAMAGE_TYPE_PHYSICAL', runner},
    },
    {
      id: 'drone', type: 'VehicleTest', slots: ['vehicle', 'runner'], watch: ['PlanVehicleTest', 'GetVehicleTestOdds', 'AdviseVehicleTest'],
      actions: ['RollVehicleTest'],
      example: {
        task: 'VEHICLE_TASK_ATTACK', control: 'CONTROL_JUMPED_IN', threshold: 2, vehicle,
        rigger: {vehicleSkill: 4, gunnery: 4, perception: 3, command: 4, matrixInitiative: 9}, runner,
      },
    },
    {
      id: 'spell', type: 'Casting', slots: ['runner'], watch: ['GetSpellOdds', 'AdviseSpell'], actions: ['CastSpell'],
      example: {spellcasting: 5, foci: 0, visibility: 0, spells: [spell], runner},
    },
  ],
  views: {
    GetTestOdds: ({odds}, stage) => testOdds(stage, odds),
    GetVehicleTestOdds: ({odds}, stage) => testOdds(stage, odds),
    GetOpposedTestOdds: ({odds}, stage) => [chances(stage, odds, ['win', 'tie'], ['loss']), distribution(stage, stage.say('netHits'), odds.netHits)],
    GetExtendedTestOdds: ({odds}, stage) =>
      [chances(stage, odds, ['success'], ['unfinished', 'failure']), distribution(stage, stage.say('rollsNeeded'), odds.rollsNeeded)],
    GetAttackOdds: ({odds}, stage) =>
      [chances(stage, odds, ['hit', 'wound', 'knockedOut', 'dead']), distribution(stage, stage.say('boxes'), odds.boxes)],
    GetInitiativeOdds: ({odds}, stage) => odds.map((/** @type {Message} */ each) => distribution(stage, stage.say('scoreOf', each), each.scores)),
    GetSpellOdds: ({odds}, stage) => [
      odds.spells.map((/** @type {Message} */ each) => [
        meters([{label: stage.say('lands', {name: each.name || stage.say('spells')}), chance: each.casting.success}]),
        distribution(stage, stage.say('drainBoxes'), each.drain),
      ]),
      meters([{label: stage.say('drainKnocksOut'), chance: odds.knockedOut, bad: true}], false),
      sustained(stage),
    ],
    PlanVehicleTest: ({pool, sources}, stage) => h('p', {class: 'lead'}, stage.say('poolFrom', {
      pool, sources: sources.map((/** @type {Message} */ {rating, dice}) => `${nameOf(stage, rating)} ${dice}`).join(' + '),
    })),
    ...Object.fromEntries(['AdviseTest', 'AdviseOpposedTest', 'AdviseAttack', 'AdviseVehicleTest'].map((call) => [call, strategies])),
    AdviseExtendedTest: ({choices}, stage) => ranking(stage, choices, {
      strategy: (choice) => `${stage.say(choice.rushed ? 'rushed' : 'unhurried')} · ${nameOf(stage, choice.strategy)}`,
      'odds.success': (choice) => percent(choice.odds.success),
      meanTime: (choice) => number(choice.odds.expectedTime),
    }, (choice) => stage.edit((test) => Object.assign(test, {rushed: choice.rushed, edgeUse: edgeUseOf(choice)}))),
    AdviseSpell: ({choices}, stage) => ranking(stage, choices, {
      force: (choice) => number(choice.force),
      'odds.success': (choice) => percent(choice.success),
      meanDrain: (choice) => number(choice.expectedDrain),
    }, (choice) => stage.edit((casting) => (casting.spells[0].force = choice.force))),
    ...Object.fromEntries([
      'RollTest', 'RollOpposedTest', 'RollExtendedTest', 'ResolveAttack', 'RollVehicleTest', 'CastSpell', 'DeclareAction', 'SpendEdge',
      'ApplyDamage', 'SurviveDeath',
    ].map((call) => [call, resultView])),
  },
};
