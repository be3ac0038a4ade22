// Draws dice. A die's kind shows in its outline and its caption, never in its colour alone.
import {h, svg} from '../core/dom.js';
import {capital, withLabel} from '../core/words.js';

/** @type {Record<number, string>} Outlines on a 48 by 48 grid, by number of sides. */
const OUTLINES = {
  6: 'M11 5h26a6 6 0 0 1 6 6v26a6 6 0 0 1-6 6H11a6 6 0 0 1-6-6V11a6 6 0 0 1 6-6z',
  8: 'M24 1l23 23-23 23L1 24z',
  12: 'M24 2l22.5 16.5L38 45H10L1.5 18.5z',
};
const OTHER_OUTLINE = 'M24 2l20 11v22L24 46 4 35V13z';

/** Each face's pips, as cells of a three by three grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** @type {(face: number) => Content} */
export const pips = (face) =>
  PIPS[face - 1].map((cell) => svg('circle', {cx: 14 + 10 * (cell % 3), cy: 14 + 10 * Math.floor(cell / 3), r: 3.6}));

/** @type {(sides: number, dieAppearance: DieAppearance) => SVGElement} */
export function drawDie(sides, {label, tone = '', marks, ringed}) {
  const outline = OUTLINES[sides] ?? OTHER_OUTLINE;
  return svg('svg', {class: `die ${tone}`, viewBox: '0 0 48 48', role: 'img', 'aria-label': label},
    svg('title', {}, label),
    svg('path', {class: 'body', d: outline}),
    ringed && svg('path', {class: 'ring', d: outline}),
    svg('g', {class: 'marks'}, marks));
}

/** @type {(die: api.common.Die) => DieAppearance} */
const numbered = ({sides, face}) => ({label: withLabel(`d${sides}`, face), marks: svg('text', {x: 24, y: 25}, face)});

/**
 * A rolled die, as its game shows it or else as a number.
 * @type {(context: GameContext, die: api.common.Die) => SVGElement}
 */
export const rolledDie = (context, die) => drawDie(die.sides, context.game.dieAppearance?.(die, context) ?? numbered(die));

/**
 * Dice of no game.
 * @type {(dice: api.common.Die[]) => Content}
 */
export const plainDice = (dice) =>
  dice.length > 0 && h('div', {class: 'tray'}, h('div', {class: 'dice'}, dice.map((die) => drawDie(die.sides, numbered(die)))));

/** @type {(context: GameContext, die: {purpose: string, subject: string}) => string} */
export function purposeOf(context, {purpose, subject}) {
  return (context.texts[`purpose.${purpose}`] ?? purpose) + (subject ? ` (${subject})` : '');
}

/**
 * Dice in the order of the roll, each run captioned with what it was for. Dice that were rolled
 * under other rules show as numbers, since what they meant may have changed.
 * @type {(context: GameContext, dice: api.common.Die[], digest?: string) => Content}
 */
export function diceTray(context, dice, digest = context.pack.digest) {
  if (digest !== context.pack.digest) return diceTray({...context, game: {...context.game, dieAppearance: undefined}}, dice);
  /** @type {api.common.Die[][]} */
  const runs = [];
  for (const die of dice) {
    const run = runs.at(-1);
    if (run && run[0].purpose === die.purpose && run[0].subject === die.subject) run.push(die);
    else runs.push([die]);
  }
  return dice.length > 0 && h('div', {class: 'tray'}, runs.map((run) => h('figure', {},
    h('div', {class: 'dice'}, run.map((die) => rolledDie(context, die))),
    h('figcaption', {}, context.game.dieAppearance?.(run[0], context)?.caption ?? capital(purposeOf(context, run[0]))))));
}
