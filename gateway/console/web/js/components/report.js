// Shows a common.v1.Report, and a refusal.
import {Refusal} from '../core/api.js';
import {h} from '../core/dom.js';
import {capital, lookUp, number, rulePage, say, withLabel} from '../core/words.js';

/** @type {(game: string, rule: string) => HTMLElement} */
function ruleLink(game, rule) {
  const href = `${rulePage(game)}#${encodeURIComponent(rule)}`;
  return h('a', {class: 'rule', href, target: 'rules', 'aria-label': say('report.rule', {rule})}, rule);
}

/**
 * The steps, each linked to its rule, and where the dice came from.
 * @type {(game: string, report: api.common.Report, open?: boolean) => Content}
 */
export function working(game, {steps, roll}, open = false) {
  return steps.length > 0 && h('details', {class: 'working', open},
    h('summary', {}, say('report.working')),
    h('ol', {}, steps.map((step) => h('li', {},
      ruleLink(game, step.rule), h('span', {}, step.text), typeof step.value === 'number' && h('b', {}, number(step.value))))),
    roll?.seed && roll.dice.length > 0 && h('p', {class: 'seed'}, say('report.seed'), ' ', h('code', {}, roll.seed)));
}

/**
 * Names a field of a logged action by its label, since its path means nothing to a player.
 * @type {(game: string, violation: Refusal['fields'][number]) => string}
 */
function violationText(game, {field, description}) {
  const name = field.replace(/^.*\.|\[\d+\]$/g, '');
  return withLabel(capital(lookUp(game, name) ?? name), description);
}

/**
 * Says why a call failed. Violations are also shown at their fields, if there is a form.
 * @param {unknown} error
 * @param {RefusalOptions} options
 * @returns {HTMLElement}
 */
export function refusal(error, {game, place} = {}) {
  if (!(error instanceof Refusal)) throw error;
  const placed = place && place(error.fields).length < error.fields.length;
  if (game && error.rules.length > 0) {
    return h('div', {class: 'refusal', role: 'alert'},
      error.rules.map(({subject, description}) => h('p', {}, ruleLink(game, subject), ' ', capital(description))));
  }
  if (game && !placed && error.fields.some(({field}) => field.startsWith('action.'))) {
    return h('div', {class: 'refusal', role: 'alert'}, error.fields.map((violation) => h('p', {}, violationText(game, violation))));
  }
  return h('div', {class: 'refusal', role: 'alert'}, h('p', {}, placed ? say('error.fields') : error.message),
    placed && h('ul', {}, error.fields.map(({description}) => h('li', {}, capital(description)))));
}
