import {columnChart, distribution} from '../components/chart.js';
import {rowChoices} from '../components/choices.js';
import {chances, figures, pick, ranking} from '../components/figures.js';
import {number, percent} from '../core/words.js';
import {chargeCritical} from './critical.js';

/** @type {Input<api.mounted.Rider>} */
const rider = {offensiveBonus: 85, riding: 55, grip: 'GRIP_WEAPON_AND_SHIELD', quicknessBonus: 10, shieldBonus: 25};
/** @type {Input<api.mounted.Mount>} */
const mount = {kind: 'lesser_warhorse', sizeBonus: 10};

/** @type {(page: GameContext, odds: api.mounted.AttackOdds | api.mounted.ShotOdds) => Content} */
const bonusChart = (page, odds) => distribution(page, page.say('finalBonus'), odds.offensiveBonuses);

/**
 * OB against the share of the round that goes to riding.
 * @param {Answer<'mounted.AdviseAttack' | 'mounted.AdviseShot'>} answer
 * @param {PageContext<'mounted', Pick<Input<api.mounted.Attack>, 'ridingActivity' | 'attackActivity'>>} page
 * @returns {Content}
 */
function activityView({choices}, page) {
  /** @type {(choice: api.mounted.ActivityChoice) => void} */
  const take = (choice) => page.edit((situation) => {
    situation.ridingActivity = choice.ridingActivity;
    delete situation.attackActivity;
  });
  const columns = [...choices].sort((a, b) => a.ridingActivity - b.ridingActivity).map((choice) => ({
    label: number(choice.ridingActivity), value: choice.expectedOffensiveBonus, text: number(choice.expectedOffensiveBonus),
    marked: choice.ridingActivity === page.situation.ridingActivity, pick: () => take(choice),
  }));
  return [
    columnChart({title: page.say('activityChart'), x: page.say('ridingActivity'), y: page.say('meanBonus'), columns, floating: true}),
    ranking(page, choices, {
      ridingShare: (choice) => percent(choice.ridingActivity / 100),
      meanBonus: (choice) => number(choice.expectedOffensiveBonus),
      'odds.fall': (choice) => percent(choice.fall),
    }, take, 3),
  ];
}

/** @param {Answer<'mounted.ResolveAttack' | 'mounted.ResolveShot'>} answer */
const roundFigures = (answer) => ({
  finalBonus: answer.outcome === 'OUTCOME_ATTACK' ? answer.offensiveBonus : undefined,
  ...pick(answer, 'attackTotal', 'ridingTotal', 'defensiveBonus', 'shieldedDefensiveBonus'),
});

/** @type {View<'mounted', 'ResolveAttack'>} */
function attackView(answer, page) {
  const attacks = answer.outcome === 'OUTCOME_ATTACK';
  return [
    figures(page, {
      ...roundFigures(answer),
      secondOffensiveBonus: attacks ? answer.secondAttack?.offensiveBonus : undefined,
      secondAttackTotal: answer.secondAttack?.attackTotal,
      ...pick(answer, 'foeOffensiveModifier', 'mountAttack'),
    }),
    attacks && page.situation.charging && chargeCritical(page),
  ];
}

/** @type {GameDeclaration<'mounted'>} */
export const mounted = {
  id: 'mounted',
  icon: 'M7 21c-2.5-3-4-6.5-4-9.5a9 9 0 0 1 18 0c0 3-1.5 6.5-4 9.5l-3-1.5c1.8-2.5 3-5.3 3-8a5 5 0 0 0-10 0c0 2.7 1.2 5.5 3 8z',
  slots: {rider: 'Rider', mount: 'Mount'},
  steps: {ridingActivity: 5, attackActivity: 5, offensiveBonus: 5, riding: 5, shieldBonus: 5, value: 5},
  choices: {'Mount.kind': ({rules, say}) => [{value: '', label: say('otherMount')}, ...rowChoices(rules.mounts)]},
  blanks: {Foe: {stance: 'STANCE_ON_FOOT', longReach: false}},
  tools: [
    {
      id: 'melee', type: 'Attack', slots: ['rider', 'mount'], watch: ['GetAttackOdds', 'AdviseAttack'], actions: ['ResolveAttack'],
      example: {
        difficulty: 'DIFFICULTY_MEDIUM', phase: 'PHASE_NORMAL', ridingActivity: 30, charging: true, hasted: false, rollAttack: true,
        rider, mount, foe: {stance: 'STANCE_ON_FOOT', longReach: false},
      },
    },
    {
      // The rider is this tool's own, since a bow has another OB and another grip.
      id: 'missile', type: 'Shot', slots: ['mount'], watch: ['GetShotOdds', 'AdviseShot'], actions: ['ResolveShot'],
      example: {
        gait: 'GAIT_CANTER', difficulty: 'DIFFICULTY_MEDIUM', ridingActivity: 40, rollAttack: true,
        rider: {offensiveBonus: 70, riding: 55, grip: 'GRIP_TWO_HANDED', quicknessBonus: 10}, mount,
      },
    },
    {
      id: 'critical', type: 'Critical', slots: [], watch: ['ResolveCritical'], actions: [],
      example: {severity: 'SEVERITY_D', charging: true},
    },
    {id: 'pairing', type: 'Pairing', slots: ['rider', 'mount'], watch: ['PreparePairing'], actions: [], example: {rider, mount}},
  ],
  views: {
    GetAttackOdds: ({odds}, page) =>
      [chances(page, odds, ['attack', 'rearing', 'mountAttack'], ['noAction', 'fall']), bonusChart(page, odds)],
    GetShotOdds: ({odds}, page) => [chances(page, odds, ['attack'], ['noAction', 'fall']), bonusChart(page, odds)],
    AdviseAttack: activityView,
    AdviseShot: activityView,
    ResolveAttack: attackView,
    ResolveShot: (answer, page) => figures(page, {...roundFigures(answer), ...pick(answer, 'gaitModifier')}),
    ResolveCritical: (answer, page) => figures(page, pick(answer, 'unbalancing')),
    PreparePairing: (answer, page) => figures(page, pick(answer,
      'ridingBonus', 'mountRidingBonus', 'mountOffensiveBonus', 'mountChargingOffensiveBonus',
      'defensiveBonus', 'shieldedDefensiveBonus')),
  },
};
