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
 * @type {(scene: Scene, values: Record<string, string | number | null | undefined>) => HTMLElement}
 */
export function figures(scene, values) {
  return tiles(scene.say, Object.fromEntries(Object.entries(values).flatMap(([key, value]) => {
    if (typeof value === 'string') return [[key, value.endsWith('_UNSPECIFIED') ? say('none') : nameOf(scene, value)]];
    return typeof value === 'number' ? [[key, /** @type {string | number} */ (value)]] : [];
  })));
}

/** @type {(message: Message, ...names: string[]) => Message} */
export const pick = (message, ...names) => Object.fromEntries(names.map((name) => [name, message[name]]));

/**
 * The chances in an odds message, good ones then bad ones. After the first, one of zero is left out.
 * @type {(scene: Scene, odds: Message, good: string[], bad?: string[]) => HTMLElement}
 */
export function chances(scene, odds, good, bad = []) {
  return meters([...good, ...bad].filter((name, index) => index === 0 || odds[name] > 0)
    .map((name) => ({label: scene.say(`odds.${name}`), chance: odds[name], bad: bad.includes(name)})));
}

/**
 * The best few choices, each with a button that takes it.
 * @param {Scene} scene
 * @param {Message[]} choices Best first.
 * @param {Record<string, (choice: Message) => Content>} columns By their keys in the glossary.
 * @param {(choice: Message) => unknown} [take]
 * @param {number} [shown]
 */
export function ranking(scene, choices, columns, take, shown = CHOICES_SHOWN) {
  const head = Object.keys(columns).map((key) => scene.say(key));
  return choices.length > 0 && h('div', {class: 'ranking scroll'}, dataTable(say('panel.advice'), take ? [...head, say('advice.choice')] : head,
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
