// How the answer of each Shadowrun call is shown.
import {distribution, meters} from '../components/chart.js';
import {nameOf} from '../components/choices.js';
import {chances, figures, gauge, pick, ranking} from '../components/figures.js';
import {button, h} from '../core/dom.js';
import {number, percent} from '../core/words.js';
import {edgeButtons} from './edge.js';

/** @typedef {PageContext<'shadowrun'>} Page */

/** @type {(choice: {strategy: api.shadowrun.Strategy}) => api.shadowrun.EdgeUse} */
const edgeUseOf = ({strategy}) => strategy === 'STRATEGY_EDGE_BEFORE_ROLL' ? 'EDGE_USE_BEFORE_ROLL' : 'EDGE_USE_NONE';

/** @type {(answer: Answer<'shadowrun.GetTestOdds'>, page: Page) => Content} */
const testOdds = ({odds}, page) => [
  chances(page, odds, ['success', 'criticalSuccess'], ['glitch', 'criticalGlitch']), distribution(page, page.say('hits'), odds.hits),
];

/**
 * @param {Answer<'shadowrun.AdviseTest'>} answer
 * @param {PageContext<'shadowrun', Pick<Input<api.shadowrun.Test>, 'edgeUse' | 'boughtHits'>>} page
 */
const strategies = ({choices}, page) => ranking(page, choices, {
  strategy: (choice) => nameOf(page, choice.strategy) + (choice.boughtHits ? ` (${choice.boughtHits})` : ''),
  'odds.success': (choice) => percent(choice.success),
  edgeSpent: (choice) => percent(choice.edgeSpent, 0),
}, (choice) => page.edit((test) => {
  test.edgeUse = edgeUseOf(choice);
  if (choice.boughtHits) test.boughtHits = choice.boughtHits;
  else delete test.boughtHits;
}));

/** @type {(page: Page, verdict: api.shadowrun.Verdict | undefined) => Content} */
const verdictBadges = (page, verdict) => verdict && h('div', {class: 'row'},
  verdict.criticalSuccess && h('span', {class: 'badge good'}, page.say('odds.criticalSuccess')),
  verdict.glitch && h('span', {class: 'badge bad'}, page.say('odds.glitch')),
  verdict.criticalGlitch && h('span', {class: 'badge bad'}, page.say('odds.criticalGlitch')));

/**
 * @param {Page} page
 * @param {api.shadowrun.Verdict | undefined} verdict
 * @param {Partial<Pick<api.shadowrun.SpendEdgeResponse, 'initiativeScore' | 'sprintMeters'>>} effects
 */
const verdictView = (page, verdict, {initiativeScore, sprintMeters} = {}) => verdict && [
  figures(page, {hits: verdict.hits, initiativeScore, sprintMeters: sprintMeters || undefined}), verdictBadges(page, verdict),
];

/** @type {(page: Page, condition: api.shadowrun.Condition | undefined, runner: api.shadowrun.Runner | undefined) => Content} */
const runnerTracks = (page, condition, runner) => condition && runner && [
  gauge(page.say('physicalTrack', {name: runner.name}), runner.physicalDamage, condition.physicalTrack),
  gauge(page.say('stunTrack', {name: runner.name}), runner.stunDamage, condition.stunTrack),
];

/** @type {(answer: Pick<api.shadowrun.RestoreRunnerResponse, 'condition' | 'runner' | 'vehicle'>, page: Page) => Content} */
const woundsView = ({condition, runner, vehicle}, page) => vehicle && condition
  ? gauge(page.say('physicalTrack', {name: vehicle.name}), vehicle.damage, condition.physicalTrack)
  : runnerTracks(page, condition, runner);

/**
 * @param {Page} page
 * @param {Pick<api.shadowrun.AttackResult, 'netHits' | 'damage' | 'boxes' | 'condition'>} result
 * @param {{opponent?: api.shadowrun.Runner, vehicle?: api.shadowrun.Vehicle}} target
 */
const attackView = (page, result, {opponent, vehicle}) => [
  figures(page, pick(result, 'netHits', 'damage', 'boxes')),
  woundsView({condition: result.condition, runner: opponent, vehicle}, page),
];

/** @type {(page: Page, result: Complete<api.shadowrun.OpposedResult>) => Content} */
const opposedView = (page, {active, opposing, netHits}) => figures(page, {hits: active.hits, opposingHits: opposing.hits, netHits});

/** @type {(page: PageContext<'shadowrun', {progress?: unknown}>, progress: api.shadowrun.Progress) => Content} */
function progressView(page, progress) {
  const startAgain = () => page.edit((test) => {
    delete test.progress;
  });
  return [
    figures(page, pick(progress, 'hits', 'rolls', 'elapsed', 'status')),
    h('div', {}, button(page.say('newTest'), startAgain, {class: 'small', 'data-key': 'newTest'})),
  ];
}

/** @type {(page: Page, spells: Complete<api.shadowrun.SpellResult>[]) => Content} */
const spellsView = (page, spells) => spells.map((spell) => [
  figures(page, {hits: spell.verdict.hits, ...pick(spell, 'force', 'drain', 'drainBoxes')}),
  spell.targets.filter(({damage}) => damage > 0).map((target) =>
    [h('h3', {}, target.name), attackView(page, target, {opponent: target.runner, vehicle: target.vehicle})]),
]);

/**
 * Ranks the ways to use the weapon, where it has several, and then the uses of Edge.
 * @type {View<'shadowrun', 'AdviseAttack'>}
 */
const attackAdvice = (answer, page) => [
  answer.attackChoices.length > 1 && ranking(page, answer.attackChoices, {
    mode: ({mode, wideBurst, aimFirst}) =>
      [nameOf(page, mode), wideBurst && page.say('wideBurst'), aimFirst && page.say('aimFirst')].filter(Boolean).join(' · '),
    'odds.hit': (choice) => percent(choice.hit),
    expectedBoxes: (choice) => number(choice.expectedBoxes),
  }, ({mode, wideBurst, aimFirst}) => page.edit((attack) => {
    Object.assign(attack, {mode, wideBurst, aims: (attack.aims ?? 0) + Number(aimFirst)});
  })),
  strategies(answer, page),
];

/**
 * Edge can be spent on any kind of test, and the answer has the part for that kind.
 * @type {View<'shadowrun', 'SpendEdge'>}
 */
function edgeView(answer, page) {
  const {verdict, opposed, attack, progress, spells} = answer;
  const isSimple = !opposed && !attack && !progress && spells.length === 0;
  return [
    isSimple ? verdictView(page, verdict, answer) : verdictBadges(page, verdict),
    opposed && opposedView(page, opposed),
    attack && attackView(page, attack, answer),
    progress && progressView(page, progress),
    spellsView(page, spells),
    edgeButtons(page, answer.rolled, spells),
  ];
}

/** @type {(page: PageContext<'shadowrun', Input<api.shadowrun.Casting>>) => Content} */
function dropButtons(page) {
  const {runner} = page.situation;
  return h('div', {class: 'row'}, runner?.sustainedSpells?.map((name) =>
    button(page.say('drop', {name}), () => page.act('DropSpell', {runner, spellName: name}), {class: 'small'})));
}

/** @type {GameDeclaration<'shadowrun'>['views']} */
export const views = {
  GetTestOdds: testOdds,
  GetVehicleTestOdds: testOdds,
  GetOpposedTestOdds: ({odds}, page) =>
    [chances(page, odds, ['win', 'tie'], ['loss']), distribution(page, page.say('netHits'), odds.netHits)],
  GetExtendedTestOdds: ({odds}, page) =>
    [chances(page, odds, ['success'], ['unfinished', 'failure']), distribution(page, page.say('rollsNeeded'), odds.rollsNeeded)],
  GetAttackOdds: ({odds}, page) =>
    [chances(page, odds, ['hit', 'wound', 'knockedOut', 'dead']), distribution(page, page.say('boxes'), odds.boxes)],
  GetInitiativeOdds: ({odds}, page) => odds.map(({name, scores}) => distribution(page, page.say('scoreOf', {name}), scores)),
  GetSpellOdds: ({odds}, page) => [
    odds.spells.map((spell) => [
      meters([{label: page.say('lands', {name: spell.name || page.say('spells')}), chance: spell.casting.success}]),
      spell.targets.map(({name, boxes}) => distribution(page, `${page.say('boxes')} · ${name}`, boxes)),
      distribution(page, page.say('drainBoxes'), spell.drain),
    ]),
    meters([{label: page.say('drainKnocksOut'), chance: odds.knockedOut, bad: true}], false),
    dropButtons(page),
  ],
  PlanVehicleTest: ({pool, sources}, page) => h('p', {class: 'lead'}, page.say('poolFrom', {
    pool, sources: sources.map(({rating, dice}) => `${nameOf(page, rating)} ${dice}`).join(' + '),
  })),

  AdviseTest: strategies,
  AdviseOpposedTest: strategies,
  AdviseAttack: attackAdvice,
  AdviseVehicleTest: strategies,
  AdviseExtendedTest: ({choices}, page) => ranking(page, choices, {
    strategy: (choice) => `${page.say(choice.rushed ? 'rushed' : 'unhurried')} · ${nameOf(page, choice.strategy)}`,
    'odds.success': (choice) => percent(choice.odds.success),
    meanTime: (choice) => number(choice.odds.expectedTime),
  }, (choice) => page.edit((test) => {
    test.rushed = choice.rushed;
    test.edgeUse = edgeUseOf(choice);
  })),
  AdviseSpell: ({choices}, page) => ranking(page, choices, {
    force: (choice) => number(choice.force),
    'odds.success': (choice) => percent(choice.success),
    meanDrain: (choice) => number(choice.expectedDrain),
  }, (choice) => page.edit(({spells = []}) => {
    spells[0].force = choice.force;
  })),

  RollTest: (answer, page) => [verdictView(page, answer), edgeButtons(page, answer.rolled)],
  RollVehicleTest: (answer, page) => [verdictView(page, answer.verdict, answer), edgeButtons(page, answer.rolled)],
  DeclareAction: (answer, page) => [verdictView(page, answer.verdict, answer), edgeButtons(page, answer.rolled)],
  RollOpposedTest: ({result, rolled}, page) => [opposedView(page, result), edgeButtons(page, rolled)],
  RollExtendedTest: ({progress, rolled}, page) => [progressView(page, progress), edgeButtons(page, rolled)],
  ResolveAttack: (answer, page) => [attackView(page, answer.result, answer), edgeButtons(page, answer.rolled)],
  CastSpell: ({spells, condition, runner, rolled}, page) =>
    [spellsView(page, spells), runnerTracks(page, condition, runner), edgeButtons(page, rolled, spells)],
  SpendEdge: edgeView,
  ApplyDamage: woundsView,
  SurviveDeath: woundsView,
  RestoreRunner: woundsView,
};
