// What a character does besides attacking: the other actions of a pass, skill tests, and letting a spell go.
import {nameOf} from '../components/choices.js';
import {closeDialogOf, dialog} from '../components/dialog.js';
import {asyncContent} from '../components/panel.js';
import {poolSize} from '../components/tracks.js';
import {button, h} from '../core/dom.js';
import {named, say} from '../core/words.js';
import {reviewSheet} from '../characters/review.js';
import {moveOf} from './fight.js';
import {commonFields} from './plans.js';

/** @typedef {import('./table.js').Table} Table */

const KINDS = ['ACTION_KIND_FREE', 'ACTION_KIND_SIMPLE', 'ACTION_KIND_COMPLEX'];

/** @type {(character: Character, ratings: Input<api.shadowrun.Ratings>, options?: RollOptions) => Move} */
export const skillTest = (character, ratings, options = {}) =>
  moveOf(character, (who) => ({rollTest: {test: {...who, ...commonFields(options), ratings}}}));

/**
 * One button for each skill that can be rolled, and one for its specialization.
 * @type {(skills: api.shadowrun.SkillFigures[], roll: (ratings: Input<api.shadowrun.Ratings>) => unknown) => HTMLElement}
 */
function skillButtons(skills, roll) {
  const rollable = skills.filter(({dice}) => dice !== undefined).sort((a, b) => named(a.name).localeCompare(named(b.name)));
  return h('div', {class: 'skills'}, rollable.map(({name, dice, specialization, specializedDice}) => {
    const skillName = name?.en || name?.fr;
    return [
      button([h('span', {}, named(name)), poolSize(dice)], () => roll({skillName}), {'data-key': `skill:${skillName}`}),
      specialization && button([h('span', {}, named(name), h('small', {}, specialization)), poolSize(specializedDice)],
        () => roll({skillName, specialized: true}), {'data-key': `specialization:${skillName}`}),
    ];
  }));
}

/**
 * A runner's skills, with attributes and untrained skills folded away.
 * @type {(table: Table, figures: api.shadowrun.SheetFigures, roll: (ratings: Input<api.shadowrun.Ratings>) => unknown) => Content}
 */
export function testButtons({context}, {skills, attributes}, roll) {
  return [
    skillButtons(skills.filter(({rating}) => rating > 0), roll),
    h('details', {class: 'more'}, h('summary', {'data-key': 'attributes'}, say('sheet.attributes')),
      h('div', {class: 'skills'}, attributes.map(({attribute: attributeName, dice}) =>
        button([h('span', {}, nameOf(context, attributeName)), poolSize(dice)], () => roll({attributeName}))))),
    h('details', {class: 'more'}, h('summary', {'data-key': 'untrained'}, say('act.untrained')),
      skillButtons(skills.filter(({rating}) => rating === 0), roll)),
  ];
}

/** @typedef {(move: (options: RollOptions) => Move) => unknown} Act */

/** @type {(table: Table, actor: Character, act: Act) => Content} */
export function otherActions(table, actor, act) {
  const {context, backend} = table;
  /** @type {(title: string, content: (choose: Act) => Promise<Content>) => Promise<boolean>} */
  const chooseIn = (title, content) => {
    /** @type {HTMLElement} */
    const body = asyncContent('shadowrun', content((move) => {
      closeDialogOf(body);
      return act(move);
    }));
    return dialog({title: `${actor.name} · ${title}`, wide: true, content: h('div', {'data-game': 'shadowrun'}, body)});
  };
  /** @type {(row: api.shadowrun.ActionRow, options: RollOptions) => Move} */
  const declaration = ({id: action, skill}, options) =>
    moveOf(actor, (who) => ({declareAction: {declaration: {...who, action, ...(skill ? commonFields(options) : {})}}}));
  const declare = () => chooseIn(say('act.other'), async (choose) => KINDS.map((kind) => [
    h('h3', {}, nameOf(context, kind)),
    h('div', {class: 'choices'}, context.rules.actions.filter((row) => row.kind === kind && row.effect !== 'ACTION_EFFECT_ATTACK')
      .map((row) => button(named(row.name), () => choose((options) => declaration(row, options)), {'data-key': `action:${row.id}`}))),
  ]));
  const test = () => chooseIn(say('act.test'), async (choose) => testButtons(
    table, await reviewSheet(backend, {runner: actor.state}), (ratings) => choose((options) => skillTest(actor, ratings, options))));
  return h('div', {class: 'row other-actions'},
    actor.place && button(`${say('act.other')}…`, declare, {class: 'quiet', 'data-key': 'otherAction'}),
    backend.isGM && !actor.isVehicle && button(`${say('act.test')}…`, test, {class: 'quiet', 'data-key': 'skillTest'}),
    actor.state?.sustainedSpells?.map((spellName) => button(context.say('drop', {name: spellName}),
      () => table.act(moveOf(actor, (who) => ({dropSpell: {drop: {...who, spellName}}}))), {class: 'quiet'})));
}
