import {dataTable, meters} from '../components/chart.js';
import {nameOf, rowChoices} from '../components/choices.js';
import {chipsControl, numberControl} from '../components/controls.js';
import {chances, figures, gauge, pick, ranking} from '../components/figures.js';
import {button, h} from '../core/dom.js';
import {duration, named, number, percent} from '../core/words.js';

/** @typedef {'duration' | 'range' | 'area'} Aspect */
/** @typedef {Pick<Input<api.magic.DurationChange | api.magic.RangeChange | api.magic.AreaChange>, 'to' | 'times'>} Change */

/** @type {Input<api.magic.Caster>} */
const caster = {
  name: 'Ithilwen', level: 7, powerPoints: 21, race: 'sinda', profession: 'mage', intelligence: 100, intuition: 78, lists: ['force'],
};
/** @type {Input<api.magic.Spell>} */
const spell = {
  name: 'Fascination', baseCost: 3, duration: 'DURATION_ROUND', range: 'RANGE_20_FEET', baseRisk: undefined, area: 'AREA_ONE_TARGET',
};
/** @type {Input<api.magic.Spell>} */
const newSpell = {
  name: 'Mirage', list: 'illusionist', difficulty: 'DIFFICULTY_MEDIUM', baseCost: 2,
  duration: 'DURATION_MINUTE', range: 'RANGE_SELF', area: 'AREA_10_FEET',
};
/** @type {Input<api.magic.Target>} */
const target = {name: 'Troll', level: 6, resistanceBonuses: [10]};
/** @type {Input<api.magic.Observer>} */
const observer = {name: '', perception: 45, baseSpellBonus: 10};

/**
 * One ladder's rungs beside its multiplier. Choosing either clears the other.
 * @type {<Value extends Change>(aspect: Aspect) => Widget<FormContext<'magic'>, Value, unknown>}
 */
const ladder = (aspect) => ({label, path, value, set}, {rules, say}) => {
  const setChange = /** @type {Control<Change>['set']} */ (set);
  /** @type {Complete<api.magic.DurationRung | api.magic.RangeRung | api.magic.AreaRung>[]} */
  const rows = rules[/** @type {const} */ (`${aspect}s`)].rungs;
  /** @type {Control<NonNullable<Change['to']>>} */
  const climb = {label, path: `${path}.to`, value: value?.to, set: (to) => setChange(to && {to}, true)};
  const choices = rows.map((row) => ({value: row.rung, label: named(row.name)}));
  const rungs = chipsControl(climb, [{value: '', label: say('unchanged')}, ...choices]);
  /** @param {number | string | undefined} typed Text that is no number is sent as it is, for the server to refuse. */
  const multiply = (typed) => {
    setChange(typed === undefined || typed === 1 ? undefined : {times: /** @type {number} */ (typed)});
    rungs.querySelectorAll('input')[0].checked = true;
  };
  const multiplier = {label: say(`times.${aspect}`), path: `${path}.times`, value: value?.times ?? 1, set: multiply};
  return h('div', {class: 'ladder full', 'data-path': path}, rungs, numberControl(multiplier, {min: 1, placeholder: '1'}));
};

/** @type {(context: GameContext, reach: Complete<api.magic.Reach>[Aspect]) => string} */
const reachText = (context, {rung, times, size}) => times > 1 ? sizeText(context, size.amount, size.unit) : nameOf(context, rung);

/** @type {(context: GameContext, amount: number, unit: api.magic.Unit) => string} */
function sizeText(context, amount, unit) {
  if (unit === 'UNIT_MINUTES' || unit === 'UNIT_HOURS') return duration(unit === 'UNIT_HOURS' ? 60 * amount : amount) ?? '';
  return `${number(amount)}\u00a0${nameOf(context, unit).toLowerCase()}`;
}

/** @type {(context: GameContext, mishap: {effect: string, minutes: number}) => string | undefined} */
const mishapLength = (context, {effect, minutes}) =>
  effect === 'EFFECT_COMA' ? sizeText(context, minutes / (24 * 60), 'UNIT_DAYS') : duration(minutes);

/** @type {(context: GameContext, reach: Complete<api.magic.Reach>) => Record<Aspect, string>} */
const reachFigures = (context, reach) =>
  ({duration: reachText(context, reach.duration), range: reachText(context, reach.range), area: reachText(context, reach.area)});

/** @type {(context: GameContext, state: Input<api.magic.Caster> | undefined, derived: api.magic.CasterFigures) => Content} */
const casterView = (context, state, derived) => [
  gauge(context.say('powerLeft'), derived.powerPoints, derived.maxPowerPoints),
  gauge(context.say('newSpells'), derived.newSpells, derived.spellCap),
  state?.studies?.map((study) =>
    gauge(context.say('studying', {name: study.spell?.name ?? ''}), Number(study.hoursDone ?? 0), Number(study.hoursNeeded))),
];

/** @type {(answer: Answer<'magic.RestCaster'>, page: GameContext) => Content} */
const studyView = (answer, page) => casterView(page, answer.caster, answer.figures);

/** @type {(page: PageContext<'magic', Input<api.magic.Review>>) => Content} */
const studyButtons = (page) => h('div', {class: 'row'}, page.situation.caster?.studies?.map((study) => {
  const spellName = study.spell?.name ?? '';
  const advance = () => page.prompt('AdvanceStudy', {hours: 8}, {caster: page.situation.caster, spellName});
  return button(page.say('sit', {name: spellName}), advance, {'data-key': 'AdvanceStudy'});
}));

/** @type {GameDeclaration<'magic'>} */
export const magic = {
  id: 'magic',
  icon: 'M10 4l1.9 6.1L18 12l-6.1 1.9L10 20l-1.9-6.1L2 12l6.1-1.9zM19 2v5M16.5 4.5h5M19.5 17.5v3M18 19h3',
  slots: {caster: 'Caster'},
  blanks: {Spell: newSpell, Target: {...target, name: ''}, Observer: observer, Quantity: {amount: 1, unit: undefined}},
  widgets: {'Scaling.duration': ladder('duration'), 'Scaling.range': ladder('range'), 'Scaling.area': ladder('area')},
  // A scaling starts from its spell's own rungs and options, so it does not fit another spell.
  resets: {'Casting.spell': {scaling: {}}, 'Casting.spellName': {scaling: {}}},
  choices: {
    'Caster.race': ({rules}) => rowChoices(rules.races),
    'Caster.profession': ({rules, say}) => [{value: '', label: say('otherProfession')}, ...rowChoices(rules.professions)],
    'Caster.lists': ({rules}) => rowChoices(rules.lists),
    'Spell.list': ({rules}) => rowChoices(rules.lists),
    'Casting.spellName': ({situation, say}) => [
      {value: '', label: say('writtenOut')},
      ...(situation?.caster?.spells ?? []).map((known) => known.spell?.name ?? '').map((name) => ({value: name, label: name})),
    ],
    'Lesson.spellName': ({rules, say}) => [{value: '', label: say('writtenOut')}, ...rowChoices(rules.spells)],
  },
  tools: [
    {
      id: 'cast', type: 'Casting', slots: ['caster'],
      watch: ['PriceSpell', 'GetSpellOdds', 'AdviseSpell', 'AdvisePower'], actions: ['CastSpell', 'RestCaster'],
      skips: (call, {goal, targets}) => (call === 'AdviseSpell' && !goal) || (call === 'AdvisePower' && !targets?.length),
      example: {
        spellName: undefined, spell, scaling: {duration: {to: 'DURATION_MINUTE'}, range: {times: 2}, area: undefined, extraPower: 0},
        caster, targets: [target], goal: undefined,
      },
    },
    {
      id: 'study', type: 'Lesson', slots: ['caster'], watch: ['ReviewCaster', 'CheckLists'],
      actions: ['BeginStudy', 'GrantSpell', 'GainLevel', 'RestCaster'], example: {spell: newSpell, caster},
    },
    {
      id: 'resist', type: 'Resistance', slots: [], watch: ['GetResistanceOdds'], actions: ['RollResistance'],
      example: {spellLevel: 8, target},
    },
    {
      id: 'sense', type: 'Sensing', slots: [], watch: ['GetSensingOdds'], actions: ['RollSensing'],
      example: {spellLevel: 8, observer, aura: {strength: 'STRENGTH_BLATANT', concealed: false}},
    },
  ],
  views: {
    PriceSpell: ({cost, risk, reach}, page) => [
      figures(page, {price: cost, riskPercent: risk}), figures(page, reachFigures(page, reach)),
    ],
    GetSpellOdds: ({odds}, page) => [
      chances(page, odds, ['success'], ['harmlessMishap', 'stunned', 'unconscious', 'coma']),
      meters([
        ...odds.targets.map((each) => ({label: page.say('affects', {name: each.name}), chance: each.affected})),
        ...odds.observers.map((each) =>
          ({label: page.say('senses', {name: each.name}), chance: each.sensed, bad: true})),
      ], false),
    ],
    AdviseSpell: ({choices}, page) => ranking(page, choices, {
      reach: (choice) => Object.values(reachFigures(page, choice.reach)).join(', '),
      price: (choice) => number(choice.cost),
      risk: (choice) => percent(choice.risk / 100),
    }, (choice) => page.edit((casting) => {
      casting.scaling = choice.scaling;
    })),
    AdvisePower: ({choices}, page) => ranking(page, choices, {
      extraPower: (choice) => number(choice.extraPower),
      risk: (choice) => percent(choice.risk / 100),
      allAffected: (choice) => percent(choice.allAffected),
    }, (choice) => page.edit((casting) => {
      casting.scaling = {...casting.scaling, extraPower: choice.extraPower};
    }), 3),
    CastSpell: ({cost, mishap, caster: after}, page) =>
      figures(page, {price: cost, powerLeft: after.powerPoints, mishap: mishap?.effect, duration: mishap && mishapLength(page, mishap)}),
    ReviewCaster: (answer, page) => [
      figures(page, pick(answer.figures, 'potential', 'baseSpellBonus', 'spellListPoints')),
      casterView(page, page.situation.caster, answer.figures),
      studyButtons(page),
      h('div', {}, button(page.say('do.SpendPower'),
        () => page.prompt('SpendPower', {powerPoints: 1}, {caster: page.situation.caster}), {class: 'small', 'data-key': 'SpendPower'})),
    ],
    CheckLists: ({lists}, page) => h('div', {class: 'listing'}, dataTable(page.say('lists'), [page.say('list'), page.say('access')],
      lists.map((list) => [named(list.name), list.allowed
        ? h('span', {class: 'badge good'}, page.say('open'))
        : list.obstacles.map((obstacle) => nameOf(page, obstacle)).join(', ')]))),
    BeginStudy: studyView,
    GrantSpell: studyView,
    AdvanceStudy: studyView,
    GainLevel: studyView,
    SpendPower: studyView,
    RestCaster: studyView,
    GetResistanceOdds: ({odds, needed}, page) => [chances(page, odds, ['resisted'], ['affected']), figures(page, {needed})],
    GetSensingOdds: ({odds, needed}, page) => [chances(page, odds, ['sensed']), figures(page, {needed})],
    RollResistance: (answer, page) => figures(page, pick(answer, 'total', 'needed')),
    RollSensing: (answer, page) => figures(page, pick(answer, 'total', 'needed')),
  },
};
