// Charts. Each also has its figures as text, for a screen reader.
import {h} from '../core/dom.js';
import {number, percent, withLabel} from '../core/words.js';

const MOST_TICKS = 12;
/** A distribution's ends are left out while their bars would be too low to see. */
const LEAST_CHANCE_DRAWN = 0.0005;

/** @type {(caption: string, head: string[], rows: Content[][]) => HTMLElement} */
export function dataTable(caption, head, rows) {
  return h('table', {}, h('caption', {class: 'visually-hidden'}, caption),
    h('thead', {}, h('tr', {}, head.map((name) => h('th', {scope: 'col'}, name)))),
    h('tbody', {}, rows.map(([first, ...cells]) => h('tr', {}, h('th', {scope: 'row'}, first), cells.map((cell) => h('td', {}, cell))))));
}

/**
 * A column chart. A floating one marks levels and fades below them, as its scale does not start at zero.
 * @type {(chart: {title: string, x: string, y: string, columns: Column[], floating?: boolean}) => Content}
 */
export function columnChart({title, x, y, columns, floating}) {
  if (columns.length === 0) return undefined;
  const values = columns.map((column) => column.value);
  const top = Math.max(...values);
  const least = Math.min(...values);
  const bottom = floating ? least - ((top - least) / 4 || 1) : 0;
  const every = [1, 2, 5, 10, 20].find((step) => columns.length <= step * MOST_TICKS) ?? Math.ceil(columns.length / MOST_TICKS);
  const peak = columns.find((column) => column.value === top);
  return h('figure', {class: 'chart'},
    h('figcaption', {}, title),
    h('div', {class: floating ? 'columns floating' : 'columns', 'aria-hidden': true}, columns.map((column, index) => h('div', {
      class: `column ${column === peak ? 'best' : ''} ${column.marked ? 'current' : ''} ${column.pick ? 'pickable' : ''}`,
      title: withLabel(`${x} ${column.label}`, column.text), onclick: column.pick,
      '--size': (column.value - bottom) / (top - bottom),
    }, h('span', {class: 'bar'},
      (every === 1 || column === peak || column.marked) && h('span', {class: 'value'}, column.short ?? column.text)),
    index % every === 0 && h('span', {class: 'tick'}, column.label)))),
    h('p', {class: 'axis', 'aria-hidden': true}, x),
    h('div', {class: 'visually-hidden'}, dataTable(title, [x, y], columns.map((column) => [column.label, column.text]))));
}

/**
 * Charts a list of common.v1.Chance.
 * @type {(context: GameContext, what: string, chances: api.common.Chance[] | undefined) => Content}
 */
export function distribution({say}, what, chances = []) {
  const seen = chances.map(({chance}) => chance >= LEAST_CHANCE_DRAWN);
  const columns = chances.slice(seen.indexOf(true), seen.lastIndexOf(true) + 1)
    .map(({value, chance}) => ({label: number(value), value: chance, text: percent(chance), short: percent(chance, 0)}));
  return columns.length > 1 && columnChart({title: say('chart.of'), x: what, y: say('chart.chance'), columns});
}

/**
 * Chances as bars that fill a line, the first one large if they lead their panel.
 * @type {(rows: {label: string, chance: number, bad?: boolean}[], leading?: boolean) => HTMLElement}
 */
export function meters(rows, leading = true) {
  return h('dl', {class: leading ? 'meters leading' : 'meters'}, rows.map(({label, chance, bad}) =>
    h('div', {class: bad ? 'bad' : '', '--size': chance}, h('dt', {}, label), h('dd', {}, percent(chance)))));
}

/**
 * A table of chances by two figures, each cell shaded by its own.
 * @type {(chart: {title: string, x: string, y: string, cells: {x: number, y: number, chance: number}[]}) => Content}
 */
export function gridChart({title, x, y, cells}) {
  const most = Math.max(...cells.map((cell) => cell.chance));
  const drawn = cells.filter((cell) => cell.chance >= most / 16);
  /** @type {(values: number[]) => number[]} */
  const range = (values) =>
    Array.from({length: Math.max(...values) - Math.min(...values) + 1}, (_, step) => Math.min(...values) + step);
  const xs = range(drawn.map((cell) => cell.x));
  const ys = range(drawn.map((cell) => cell.y)).reverse();
  const chances = new Map(cells.map((cell) => [`${cell.x} ${cell.y}`, cell.chance]));
  /** @type {(chance?: number) => HTMLElement} */
  const cell = (chance = 0) => h('td', {'--size': chance / most, class: chance > most * 0.6 ? 'deep' : '', title: percent(chance, 2)},
    chance >= 0.005 ? number(chance * 100, {maximumFractionDigits: 0}) : chance > 0 && '·');
  return h('figure', {class: 'chart'},
    h('figcaption', {}, title),
    h('div', {class: 'grid-chart'},
      h('p', {class: 'axis upright'}, y),
      h('div', {class: 'scroll', tabindex: 0, role: 'group', 'aria-label': title}, h('table', {},
        h('tbody', {}, ys.map((row) =>
          h('tr', {}, h('th', {scope: 'row'}, number(row)), xs.map((at) => cell(chances.get(`${at} ${row}`)))))),
        h('tfoot', {}, h('tr', {}, h('td'), xs.map((at) => h('th', {scope: 'col'}, number(at)))))))),
    h('p', {class: 'axis'}, x));
}
