// Draws narrative dice, with symbols of our own. The faces come from the rules.
import {nameOf} from '../components/choices.js';
import {drawDie} from '../components/dice.js';
import {h, svg} from '../core/dom.js';
import {withLabel} from '../core/words.js';

/** @typedef {GameContext<RulesOf<'astrogation'>>} Context */

/** @type {(keyof api.astrogation.Pool)[]} */
const KINDS = ['proficiency', 'ability', 'boost', 'challenge', 'difficulty', 'setback'];

/** These have a broken ring, which tells each from the helpful die of the same outline. */
const HARMFUL = ['challenge', 'difficulty', 'setback'];

/** @type {{field: keyof api.astrogation.Symbols, symbol: api.astrogation.Symbol, path: string}[]} Paths span -10 to 10. */
export const SYMBOLS = [
  {field: 'successes', symbol: 'SYMBOL_SUCCESS', path: 'M-9 1l3-3 3.5 3.5L6-8l3 3-11.5 13z'},
  {field: 'advantages', symbol: 'SYMBOL_ADVANTAGE', path: 'M0-9l9 10H3.5v7h-7V1H-9z'},
  {field: 'triumphs', symbol: 'SYMBOL_TRIUMPH', path: 'M0-10l2.9 6.5 7.1.7-5.3 4.8 1.5 7L0 5.4-6.2 9l1.5-7L-10-2.8l7.1-.7z'},
  {field: 'failures', symbol: 'SYMBOL_FAILURE', path: 'M-8-5l3-3 5 5 5-5 3 3-5 5 5 5-3 3-5-5-5 5-3-3 5-5z'},
  {field: 'threats', symbol: 'SYMBOL_THREAT', path: 'M0 9l-9.5-16h19zM0 2l3.2-5.4h-6.4z'},
  {field: 'despairs', symbol: 'SYMBOL_DESPAIR', path: 'M0-10a10 10 0 1 0 .01 0zM-6.5-2h13v4h-13z'},
];

/** @type {(path: string, transform?: string) => SVGElement} */
const glyph = (path, transform) => svg('path', {d: path, transform, 'fill-rule': 'evenodd'});

/** @type {(context: GameContext, symbol: string, spoken?: boolean) => SVGElement} */
export function symbolIcon(context, symbol, spoken = true) {
  const meaning = spoken ? {role: 'img', 'aria-label': nameOf(context, symbol)} : {'aria-hidden': true};
  return svg('svg', {class: 'symbol', viewBox: '-10 -10 20 20', ...meaning},
    SYMBOLS.filter((each) => each.symbol === symbol).map((each) => glyph(each.path)));
}

/** @type {(kind: string) => string} */
const kindId = (kind) => `DIE_KIND_${kind.toUpperCase()}`;

/** @type {(context: Context, kind: string) => api.astrogation.Face[]} */
const facesOf = (context, kind) => context.rules.dice.find(({id}) => id === kindId(kind))?.table.faces ?? [];

/** @type {NonNullable<GameDeclaration<'astrogation'>['dieAppearance']>} */
export function narrativeAppearance({purpose: kind, face}, context) {
  if (!KINDS.some((known) => known === kind)) return undefined;
  const counts = facesOf(context, kind)[face - 1] ?? {};
  const shown = SYMBOLS.flatMap((symbol) => Array.from({length: counts[symbol.field] ?? 0}, () => symbol));
  const scale = shown.length > 1 ? 1.44 / shown.length : 0.95;
  const symbolNames = shown.map(({symbol}) => nameOf(context, symbol)).join(', ');
  return {
    label: withLabel(`${nameOf(context, kindId(kind))} ${face}`, symbolNames || context.say('blank')),
    caption: nameOf(context, kindId(kind)),
    tone: kind,
    ringed: HARMFUL.includes(kind),
    marks: shown.map(({path}, index) =>
      glyph(path, `translate(${24 + (index - (shown.length - 1) / 2) * 20 * scale} 24.5) scale(${scale})`)),
  };
}

/**
 * A pool before it is rolled.
 * @type {(context: Context, pool: api.astrogation.Pool) => HTMLElement}
 */
export function poolView(context, pool) {
  return h('div', {class: 'tray pool'}, KINDS.filter((kind) => pool[kind] > 0).map((kind) => {
    const appearance = {label: nameOf(context, kindId(kind)), tone: kind, ringed: HARMFUL.includes(kind), marks: undefined};
    return h('figure', {},
      h('div', {class: 'dice', 'aria-hidden': true},
        Array.from({length: pool[kind]}, () => drawDie(facesOf(context, kind).length, appearance))),
      h('figcaption', {}, `${pool[kind]} × ${appearance.label}`));
  }));
}
