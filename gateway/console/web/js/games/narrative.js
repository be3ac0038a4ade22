// Draws narrative dice, with symbols of our own: what helps is solid and points up or shines,
// what harms is a cross, points down or is eclipsed. The faces come from the rules.
import {nameOf, rowOf} from '../components/choices.js';
import {drawDie} from '../components/dice.js';
import {h, svg} from '../core/dom.js';

export const KINDS = ['proficiency', 'ability', 'boost', 'challenge', 'difficulty', 'setback'];

/** These have a broken ring, which tells each from the helpful die of the same outline. */
const HARMFUL = ['challenge', 'difficulty', 'setback'];

/** @type {Record<string, {symbol: string, path: string}>} On a grid from -10 to 10, by the field that counts them. */
export const SYMBOLS = {
  successes: {symbol: 'SYMBOL_SUCCESS', path: 'M-9 1l3-3 3.5 3.5L6-8l3 3-11.5 13z'},
  advantages: {symbol: 'SYMBOL_ADVANTAGE', path: 'M0-9l9 10H3.5v7h-7V1H-9z'},
  triumphs: {symbol: 'SYMBOL_TRIUMPH', path: 'M0-10l2.9 6.5 7.1.7-5.3 4.8 1.5 7L0 5.4-6.2 9l1.5-7L-10-2.8l7.1-.7z'},
  failures: {symbol: 'SYMBOL_FAILURE', path: 'M-8-5l3-3 5 5 5-5 3 3-5 5 5 5-3 3-5-5-5 5-3-3 5-5z'},
  threats: {symbol: 'SYMBOL_THREAT', path: 'M0 9l-9.5-16h19zM0 2l3.2-5.4h-6.4z'},
  despairs: {symbol: 'SYMBOL_DESPAIR', path: 'M0-10a10 10 0 1 0 .01 0zM-6.5-2h13v4h-13z'},
};

/** @type {(path: string, transform?: string) => SVGElement} */
const glyph = (path, transform) => svg('path', {d: path, transform, 'fill-rule': 'evenodd'});

/** @type {(scene: Scene, symbol: string, spoken?: boolean) => SVGElement} */
export function symbolIcon(scene, symbol, spoken = true) {
  const meaning = spoken ? {role: 'img', 'aria-label': nameOf(scene, symbol)} : {'aria-hidden': true};
  return svg('svg', {class: 'symbol', viewBox: '-10 -10 20 20', ...meaning},
    Object.values(SYMBOLS).filter((each) => each.symbol === symbol).map((each) => glyph(each.path)));
}

/** @type {(kind: string) => string} */
export const kindId = (kind) => `DIE_KIND_${kind.toUpperCase()}`;

/** @type {(scene: Scene, kind: string) => Message[]} */
const facesOf = (scene, kind) => rowOf(scene, kindId(kind))?.table.faces ?? [];

/** @type {NonNullable<Game['look']>} */
export function narrativeLook({purpose: kind, face}, scene) {
  if (!KINDS.includes(kind)) return undefined;
  const counts = facesOf(scene, kind)[face - 1] ?? {};
  const shown = Object.entries(SYMBOLS).flatMap(([field, symbol]) => Array.from({length: counts[field] ?? 0}, () => symbol));
  const scale = shown.length > 1 ? 1.44 / shown.length : 0.95;
  return {
    label: `${nameOf(scene, kindId(kind))} ${face}: ${shown.map(({symbol}) => nameOf(scene, symbol)).join(', ') || scene.say('blank')}`,
    caption: nameOf(scene, kindId(kind)),
    tone: kind,
    ringed: HARMFUL.includes(kind),
    marks: shown.map(({path}, index) => glyph(path, `translate(${24 + (index - (shown.length - 1) / 2) * 20 * scale} 24.5) scale(${scale})`)),
  };
}

/**
 * A pool before it is rolled.
 * @type {(scene: Scene, pool: Message) => HTMLElement}
 */
export function poolView(scene, pool) {
  return h('div', {class: 'tray pool'}, KINDS.filter((kind) => pool[kind] > 0).map((kind) => {
    const look = {label: nameOf(scene, kindId(kind)), tone: kind, ringed: HARMFUL.includes(kind), marks: undefined};
    return h('figure', {},
      h('div', {class: 'dice', 'aria-hidden': true}, Array.from({length: pool[kind]}, () => drawDie(facesOf(scene, kind).length, look))),
      h('figcaption', {}, `${pool[kind]} × ${look.label}`));
  }));
}
