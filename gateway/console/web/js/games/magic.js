import {dataTable, meters} from '../components/chart.js';
import {nameOf, rowChoices} from '../components/choices.js';
import {chipsControl, numberControl} from '../components/controls.js';
import {chances, figures, gauge, pick, ranking} from '../components/figures.js';
import {button, h} from '../core/dom.js';
import {named, number, percent} from '../core/words.js';

const WAYS = ['duration', 'range', 'area'];

const caster = {
  name: 'Ithilwen', level: 7, powerPoints: 21, race: 'sinda', profession: 'mage', intelligence: 100, intuition: 78, lists: ['force'],
};
const spell = {name: 'Fascination', baseCost: 3, duration: 'DURATION_ROUND', range: 'RANGE_20_FEET', baseRisk: undefined, area: 'AREA_ONE_TARGET'};
const newSpell = {
  name: 'Mirage', list: 'illusionist', difficulty: 'DIFFICULTY_MEDIUM', baseCost: 2,
  duration: 'DURATION_MINUTE', range: 'RANGE_SELF', area: 'AREA_10_FEET',
};
const target = {name: 'Troll', level: 6, resistanceBonuses: [10]};
const observer = {name: '', perception: 45, baseSpellBonus: 10};

/** @type {(rung: Message) => Choice} */
const rungChoice = ({rung, name}) => ({value: rung, label: named(name)});

/**
 * One ladder's rungs beside its multiplier. Taking either clears the other.
 * @type {(way: string) => NonNullable<Game['widgets']>[string]}
 */
const ladder = (way) => ({label, path, value = {}, set}, {rules, say}) => {
  const rungs = chipsControl({label, path: `${path}.to`, value: value.to, set: (to) => set(to && {to}, true)},
    [{value: '', label: say('unchanged')}, ...rules[`${way}s`].rungs.map(rungChoice)]);
  /** @param {number | string | undefined} times */
  const multiply = (times) => {
    set(times === undefined || times === 1 ? undefined : {times});
    rungs.querySelectorAll('input')[0].checked = true;
  };
  return h('div', {class: 'ladder full', 'data-path': path}, rungs,
    numberControl({label: say(`times.${way}`), path: `${path}.times`, value: value.times ?? 1, set: multiply}, {min: 1, placeholder: '1'}));
};

/** @type {(scene: Scene, reach: Message) => string} */
const reachOf = (scene, {rung, times, size}) => times > 1 ? `${number(size.amount)} ${nameOf(scene, size.unit).toLowerCase()}` : nameOf(scene, rung);

/** @type {(scene: Scene, reach: Message) => Message} */
const reachFigures = (scene, reach) => Object.fromEntries(WAYS.map((way) => [way, reachOf(scene, reach[way])]));

/** @type {(scene: Scene, sheet: Message, worked: Message) => Content} */
const sheetView = (scene, sheet, worked) => [
  gauge(scene.say('powerLeft'), worked.powerPoints, worked.maxPowerPoints),
  gauge(scene.say('newSpells'), worked.newSpells, worked.spellCap),
  (sheet.studies ?? []).map((/** @type {Message} */ study) =>
    gauge(scene.say('studying', {name: study.spell.name}), Number(study.hoursDone ?? 0), Number(study.hoursNeeded))),
];

/** @type {Game['views'][string]} */
const studyView = (answer, stage) => sheetView(stage, answer.caster, answer.figures);

/** @type {(stage: Stage) => Content} */
const sittings = (stage) => h('div', {class: 'row'}, (stage.situation.caster?.studies ?? []).map((/** @type {Message} */ study) =>
  button(stage.say('sit', {name: study.spell.name}),
    () => stage.prompt('AdvanceStudy', {hours: 8}, {caster: stage.situation.caster, spellName: study.spell.name}),
    {'data-key': 'AdvanceStudy'})));

/** @type {Game} */
export const magic = {
  id: 'magic',
  icon: 'M10 4l1.9 6.1L18 12l-6.1 1.9L10 20l-1.9-6.1L2 12l6.1-1.9zM19 2v5M16.5 4.5h5M19.5 17.5v3M18 19h3',
  slots: {caster: 'Caster'},
  blanks: {Spell: newSpell, Target: {...target, name: ''}, Observer: observer, Quantity: {amount: 1, unit: undefined}},
  widgets: Object.fromEntries(WAYS.map((way) => [`Scaling.${way}`, ladder(way)])),
  choices: {
    'Caster.race': ({rules}) => rowChoices(rules.races),
    'Caster.profession': ({rules, say}) => [{value: '', label: say('otherProfession')}, ...rowChoices(rules.professions)],
    'Caster.lists': ({rules}) => rowChoices(rules.lists),
    'Spell.list': ({rules}) => rowChoices(rules.lists),
    'Casting.spellName': ({situation, say}) => [
      {value: '', label: say('writtenOut')},
      ...(situation?.caster?.spells ?? []).map((/** @type {Message} */ known) => ({value: known.spell?.name, label: known.spell?.name ?? ''})),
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
    PriceSpell: ({cost, risk, reach}, stage) => [
      figures(stage, {price: cost, riskPercent: risk}), figures(stage, reachFigures(stage, reach)),
    ],
    GetSpellOdds: ({odds}, stage) => [
      chances(stage, odds, ['success'], ['harmlessMishap', 'stunned', 'unconscious', 'coma']),
      meters([
        ...odds.targets.map((/** @type {Message} */ each) => ({label: stage.say('affects', each), chance: each.affected})),
        ...odds.observers.map((/** @type {Message} */ each) => ({label: stage.say('senses', each), chance: each.sensed, bad: true})),
      ], false),
    ],
    AdviseSpell: ({choices}, stage) => ranking(stage, choices, {
      reach: (choice) => Object.values(reachFigures(stage, choice.reach)).join(', '),
      price: (choice) => number(choice.cost),
      risk: (choice) => percent(choice.risk / 100),
    }, (choice) => stage.edit((casting) => (casting.scaling = choice.scaling))),
    AdvisePower: ({choices}, stage) => ranking(stage, choices, {
      extraPower: (choice) => number(choice.extraPower),
      risk: (choice) => percent(choice.risk / 100),
      allAffected: (choice) => percent(choice.allAffected),
    }, (choice) => stage.edit((casting) => (casting.scaling = {...casting.scaling, extraPower: choice.extraPower})), 3),
    CastSpell: ({cost, mishap, caster: after}, stage) =>
      figures(stage, {price: cost, powerLeft: after.powerPoints, mishap: mishap?.effect, minutes: mishap?.minutes || undefined}),
    ReviewCaster: (answer, stage) => [
      figures(stage, pick(answer.figures, 'potential', 'baseSpellBonus', 'spellListPoints')),
      sheetView(stage, stage.situation.caster, answer.figures),
      sittings(stage),
      h('div', {}, button(stage.say('do.SpendPower'),
        () => stage.prompt('SpendPower', {powerPoints: 1}, {caster: stage.situation.caster}), {class: 'small', 'data-key': 'SpendPower'})),
    ],
    CheckLists: ({lists}, stage) => h('div', {class: 'listing'}, dataTable(stage.say('lists'), [stage.say('list'), stage.say('access')],
      lists.map((/** @type {Message} */ list) => [named(list.name), list.allowed
        ? h('span', {class: 'badge good'}, stage.say('open'))
        : list.obstacles.map((/** @type {string} */ obstacle) => nameOf(stage, obstacle)).join(', ')]))),
    ...Object.fromEntries(['BeginStudy', 'GrantSpell', 'AdvanceStudy', 'GainLevel', 'SpendPower', 'RestCaster'].map((call) => [call, studyView])),
    GetResistanceOdds: ({odds, needed}, stage) => [chances(stage, odds, ['resisted'], ['affected']), figures(stage, {needed})],
    GetSensingOdds: ({odds, needed}, stage) => [chances(stage, odds, ['sensed']), figures(stage, {needed})],
    RollResistance: (answer, stage) => figures(stage, pick(answer, 'total', 'needed')),
    RollSensing: (answer, stage) => figures(stage, pick(answer, 'total', 'needed')),
  },
};
