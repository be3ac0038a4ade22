import {gridChart} from '../components/chart.js';
import {nameOf} from '../components/choices.js';
import {chances, figures, pick, ranking} from '../components/figures.js';
import {h} from '../core/dom.js';
import {named, number, percent} from '../core/words.js';
import {narrativeLook, poolView} from './narrative.js';
import {spendingView, symbolRow} from './spending.js';

const ship = {navicomputer: 'NAVICOMPUTER_WORKING', damage: 'DAMAGE_NONE', hyperdriveClass: 2};
const noDice = {proficiency: 0, ability: 0, boost: 0, challenge: 0, difficulty: 0, setback: 0};

/** @type {Record<string, (jump: Message, choice: Message) => unknown>} What each piece of advice changes in the form. */
const CHANGES = {
  CHANGE_HURRY: (jump) => (jump.emergency = true),
  CHANGE_TAKE_TIME: (jump) => (jump.emergency = false),
  CHANGE_ARRIVE_NEARER: (jump, {arrival}) => (jump.route.arrival = arrival),
  CHANGE_ARRIVE_FARTHER: (jump, {arrival}) => (jump.route.arrival = arrival),
  CHANGE_DESTINY_POINT: (jump) => (jump.crewDestinyPoints = Number(jump.crewDestinyPoints ?? 0) + 1),
  CHANGE_SKILLED_HELP: (jump) => (jump.help = 'HELP_SKILLED'),
  CHANGE_UNSKILLED_HELP: (jump) => (jump.help = 'HELP_UNSKILLED'),
  CHANGE_MASTER_STARHOPPER: (jump) => (jump.useMasterStarhopper = true),
  CHANGE_REPAIR_NAVICOMPUTER: (jump) => (jump.ship.navicomputer = 'NAVICOMPUTER_WORKING'),
  CHANGE_REPAIR_DAMAGE: (jump) => (jump.ship.damage = 'DAMAGE_NONE'),
  CHANGE_WAIT_OUT_UPSET: (jump) => delete jump.ship.upset,
};

/** @type {(minutes: number) => string | undefined} */
function duration(minutes) {
  const parts = Object.entries({day: Math.floor(minutes / 1440), hour: Math.floor(minutes / 60) % 24, minute: minutes % 60});
  return parts.filter(([, count]) => count > 0)
    .map(([unit, count]) => number(count, {style: 'unit', unit, unitDisplay: 'narrow'})).join(' ') || undefined;
}

/** @type {Game['views'][string]} */
function oddsView({pool, odds}, stage) {
  const {minNetSuccesses, minNetAdvantages, rows} = odds.grid;
  const cells = rows.flatMap((/** @type {{chances: number[]}} */ row, /** @type {number} */ y) =>
    row.chances.map((chance, x) => ({x: minNetAdvantages + x, y: minNetSuccesses + y, chance})));
  return [
    poolView(stage, pool),
    chances(stage, odds, ['success', 'advantage', 'triumph'], ['threat', 'despair']),
    gridChart({title: stage.say('grid'), x: stage.say('netAdvantages'), y: stage.say('netSuccesses'), cells}),
  ];
}

/** @type {(stage: Stage, result: Message) => Content} */
const resultView = (stage, {netSuccesses, netAdvantages, triumphs, despairs}) => symbolRow(stage, {
  successes: netSuccesses, failures: -netSuccesses, advantages: netAdvantages, threats: -netAdvantages, triumphs, despairs,
});

/** @type {(answer: Message) => Message} */
const times = (answer) => ({calculationRounds: answer.calculationRounds, travel: duration(answer.travelMinutes)});

/** @type {(stage: Stage, state: Message) => Content} */
const shipView = (stage, state) =>
  figures(stage, {...pick(state, 'navicomputer', 'damage', 'systemStrain'), upsetLeft: duration(state.upset?.minutesLeft)});

/** @type {Game} */
export const astrogation = {
  id: 'astrogation',
  icon: 'M12 18a6 6 0 1 0 0-12 6 6 0 0 0 0 12zM6.2 12.5C3 14.7 1.3 16.8 2 18c1 1.7 6.3.4 11.8-2.8S23 8 22 6.3c-.6-1.1-3.2-.9-6.5.6',
  slots: {pilot: 'Pilot', ship: 'Ship'},
  followsUp: 'plot',
  steps: {hyperdriveClass: 0.5, minutesPassed: 10},
  blanks: {
    Pool: noDice, Adjustment: {label: '', addDice: noDice},
    Symbols: {successes: 0, advantages: 0, triumphs: 0, failures: 0, threats: 0, despairs: 0},
  },
  look: narrativeLook,
  tools: [
    {
      id: 'jump', type: 'Jump', slots: ['pilot', 'ship'], watch: ['GetJumpOdds', 'AdviseJump'], actions: ['RollJump'],
      example: {
        emergency: false, crewDestinyPoints: 0, gmDestinyPoints: 0,
        route: {
          origin: 'Halcyon', destination: 'Vesper', originCharts: 'CHARTS_MINOR_ROUTE', destinationCharts: 'CHARTS_LITTLE_TRAVELED',
          distance: 'DISTANCE_TWO_REGIONS', chartAge: 'CHART_AGE_YEARS', arrival: 'RANGE_BAND_MEDIUM',
        },
        pilot: {intellect: 4, astrogation: 2, galaxyMapper: 0}, ship,
      },
    },
    {
      id: 'pool', type: 'Check', slots: [], watch: ['GetPoolOdds'], actions: ['RollPool'],
      example: {pool: {...noDice, proficiency: 2, ability: 1, boost: 1, difficulty: 2, setback: 1}, notation: undefined},
    },
    {
      id: 'ship', type: 'Maintenance', slots: ['ship'], watch: [], actions: ['MaintainShip'],
      example: {minutesPassed: 60, systemStrainRecovered: 1, repairNavicomputer: false, repairDamage: false, ship},
    },
  ],
  rivals: {'Check.pool': 'notation', 'Check.notation': 'pool'},
  views: {
    GetJumpOdds: oddsView,
    GetPoolOdds: oddsView,
    AdviseJump: ({choices}, stage) => ranking(stage, choices, {
      change: (choice) => nameOf(stage, choice.change) + (choice.change.includes('ARRIVE') ? ` (${nameOf(stage, choice.arrival)})` : ''),
      'odds.success': (choice) => percent(choice.success),
      rounds: (choice) => number(choice.expectedCalculationRounds),
    }, (choice) => stage.edit((jump) => CHANGES[choice.change]?.(jump, choice))),
    RollPool: ({result}, stage) => resultView(stage, result),
    RollJump: (answer, stage) => [resultView(stage, answer.result), figures(stage, times(answer)), spendingView(stage, answer.plot)],
    SpendSymbols: (answer, stage) => [
      figures(stage, {...times(answer), arrival: answer.arrival}),
      answer.events.length > 0 && h('ul', {class: 'basket'}, answer.events.map((/** @type {Message} */ event) => h('li', {}, named(event.name)))),
      shipView(stage, answer.ship),
      spendingView(stage, answer.plot),
    ],
    MaintainShip: (answer, stage) => shipView(stage, answer.ship),
  },
};
