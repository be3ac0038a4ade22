import {gridChart} from '../components/chart.js';
import {nameOf} from '../components/choices.js';
import {chances, figures, pick, ranking} from '../components/figures.js';
import {h} from '../core/dom.js';
import {duration, named, number, percent} from '../core/words.js';
import {narrativeAppearance, poolView} from './narrative.js';
import {placeWidget} from './places.js';
import {spendingView, symbolRow} from './spending.js';

/** @typedef {Input<api.astrogation.Jump>} Jump */

/** @type {Input<api.astrogation.Ship>} */
const ship = {navicomputer: 'NAVICOMPUTER_WORKING', damage: 'DAMAGE_NONE', hyperdriveClass: 2};
/** @type {Input<api.astrogation.Pool>} */
const noDice = {proficiency: 0, ability: 0, boost: 0, challenge: 0, difficulty: 0, setback: 0};

/**
 * The fields of the form that a piece of advice changes.
 * @type {(jump: Jump, choice: api.astrogation.JumpChoice) => Jump}
 */
function changesFor(jump, {change, arrival}) {
  switch (change) {
    case 'CHANGE_HURRY': return {emergency: true};
    case 'CHANGE_TAKE_TIME': return {emergency: false};
    case 'CHANGE_ARRIVE_NEARER':
    case 'CHANGE_ARRIVE_FARTHER': return {route: {...jump.route, arrival}};
    case 'CHANGE_DESTINY_POINT': return {crewDestinyPoints: Number(jump.crewDestinyPoints ?? 0) + 1};
    case 'CHANGE_SKILLED_HELP': return {help: 'HELP_SKILLED'};
    case 'CHANGE_UNSKILLED_HELP': return {help: 'HELP_UNSKILLED'};
    case 'CHANGE_MASTER_STARHOPPER': return {useMasterStarhopper: true};
    case 'CHANGE_REPAIR_NAVICOMPUTER': return {ship: {...jump.ship, navicomputer: 'NAVICOMPUTER_WORKING'}};
    case 'CHANGE_REPAIR_DAMAGE': return {ship: {...jump.ship, damage: 'DAMAGE_NONE'}};
    case 'CHANGE_WAIT_OUT_UPSET': return {ship: {...jump.ship, upset: undefined}};
    default: return {};
  }
}

/** @type {(answer: Answer<'astrogation.GetJumpOdds' | 'astrogation.GetPoolOdds'>, page: PageContext<'astrogation'>) => Content} */
function oddsView({pool, odds}, page) {
  const {minNetSuccesses, minNetAdvantages, rows} = odds.grid;
  const cells = rows.flatMap((row, y) =>
    row.chances.map((chance, x) => ({x: minNetAdvantages + x, y: minNetSuccesses + y, chance})));
  return [
    poolView(page, pool),
    chances(page, odds, ['success', 'advantage', 'triumph'], ['threat', 'despair']),
    gridChart({title: page.say('grid'), x: page.say('netAdvantages'), y: page.say('netSuccesses'), cells}),
  ];
}

/** @type {(page: GameContext, result: api.astrogation.Result) => Content} */
const resultView = (page, {netSuccesses, netAdvantages, triumphs, despairs}) => symbolRow(page, {
  successes: netSuccesses, failures: -netSuccesses, advantages: netAdvantages, threats: -netAdvantages, triumphs, despairs,
});

/** @param {api.astrogation.RollJumpResponse | api.astrogation.SpendSymbolsResponse} answer */
const times = (answer) => ({calculationRounds: answer.calculationRounds, travel: duration(answer.travelMinutes)});

/** @type {(page: GameContext, state: api.astrogation.Ship) => Content} */
const shipView = (page, state) =>
  figures(page, {...pick(state, 'navicomputer', 'damage', 'systemStrain'), upsetLeft: duration(state.upset?.minutesLeft)});

/** @type {GameDeclaration<'astrogation'>} */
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
  widgets: {'Route.origin': placeWidget('origin'), 'Route.destination': placeWidget('destination')},
  dieAppearance: narrativeAppearance,
  tools: [
    {
      id: 'jump', type: 'Jump', slots: ['pilot', 'ship'], watch: ['GetJumpOdds', 'AdviseJump'], actions: ['RollJump'],
      remembers: 'route',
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
  excludes: {'Check.pool': 'notation', 'Check.notation': 'pool'},
  views: {
    GetJumpOdds: oddsView,
    GetPoolOdds: oddsView,
    AdviseJump: ({choices}, page) => ranking(page, choices, {
      change: (choice) => nameOf(page, choice.change) + (choice.change.includes('ARRIVE') ? ` (${nameOf(page, choice.arrival)})` : ''),
      'odds.success': (choice) => percent(choice.success),
      rounds: (choice) => number(choice.expectedCalculationRounds),
    }, (choice) => page.edit((jump) => Object.assign(jump, changesFor(jump, choice)))),
    RollPool: ({result}, page) => resultView(page, result),
    RollJump: (answer, page) => [resultView(page, answer.result), figures(page, times(answer)), spendingView(page, answer.plot)],
    SpendSymbols: (answer, page) => [
      figures(page, {...times(answer), arrival: answer.arrival}),
      answer.events.length > 0 && h('ul', {class: 'basket'}, answer.events.map((event) => h('li', {}, named(event.name)))),
      shipView(page, answer.ship),
      spendingView(page, answer.plot),
    ],
    MaintainShip: (answer, page) => shipView(page, answer.ship),
  },
};
