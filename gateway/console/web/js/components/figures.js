// Shows the typed fields of an answer, labelled from the glossary.
import {button, h} from '../core/dom.js';
import {number, say} from '../core/words.js';
import {dataTable, meters} from './chart.js';
import {nameOf} from './choices.js';

const CHOICES_SHOWN = 4;

/**
 * Values by their keys in a glossary.
 * @type {(word: Say, values: Record<string, string | number>) => HTMLElement}
 */
export function tiles(word, values) {
  return h('dl', {class: 'figures'}, Object.entries(values).map(([key, value]) => h('div', {'data-figure': key},
    h('dt', {}, word(key)), typeof value === 'number' ? h('dd', {}, number(value)) : h('dd', {class: 'word'}, value))));
}

/**
 * Figures and enum values of an answer. An absent one is left out.
 * @type {(context: GameContext, values: Record<string, string | number | null | undefined>) => HTMLElement}
 */
export function figures(context, values) {
  return tiles(context.say, Object.fromEntries(Object.entries(values).flatMap(([key, value]) => {
    if (typeof value === 'string') return [[key, value.endsWith('_UNSPECIFIED') ? say('none') : nameOf(context, value)]];
    return typeof value === 'number' ? [[key, /** @type {string | number} */ (value)]] : [];
  })));
}

/** @type {<T, Name extends keyof T>(message: T, ...names: Name[]) => Record<string, T[Name]>} */
export const pick = (message, ...names) => Object.fromEntries(names.map((name) => [name, message[name]]));

/**
 * The chances in an odds message, good ones then bad ones. After the first, one of zero is left out.
 * @template Odds
 * @param {GameContext} context
 * @param {Odds} odds
 * @param {(keyof Odds & string)[]} good
 * @param {(keyof Odds & string)[]} [bad]
 */
export function chances(context, odds, good, bad = []) {
  return meters([...good, ...bad].filter((name, index) => index === 0 || Number(odds[name]) > 0)
    .map((name) => ({label: context.say(`odds.${name}`), chance: Number(odds[name]), bad: bad.includes(name)})));
}

/**
 * The best few choices, each with a button that takes it.
 * @template T
 * @param {GameContext} context
 * @param {T[]} choices Best first.
 * @param {Record<string, (choice: T) => Content>} columns By their keys in the glossary.
 * @param {(choice: T) => unknown} [take]
 * @param {number} [shown]
 */
export function ranking(context, choices, columns, take, shown = CHOICES_SHOWN) {
  const head = Object.keys(columns).map((key) => context.say(key));
  if (take) head.push(say('advice.choice'));
  return choices.length > 0 && h('div', {class: 'ranking scroll'}, dataTable(say('panel.advice'), head,
    choices.slice(0, shown).map((choice, index) => [
      ...Object.values(columns).map((cell) => cell(choice)),
      ...(take ? [button(say('advice.take'), () => take(choice), {class: 'small', 'data-key': `take:${index}`})] : []),
    ])));
}

/**
 * How much of a whole: power points, wounds, hours of study.
 * @type {(label: string, value: number, most: number) => HTMLElement}
 */
export function gauge(label, value, most) {
  return h('dl', {class: 'meters'}, h('div', {'--size': most > 0 ? Math.min(1, value / most) : 0},
    h('dt', {}, label), h('dd', {}, `${number(value)} / ${number(most)}`)));
}
