// Takes a form's choices, and their names, from the rules in force.
import {isMessage, schema} from '../core/schema.js';
import {capital, lookUp, named} from '../core/words.js';

/** @typedef {{id?: string, name?: api.common.Name}} Row A row of any table of the rules. */

/** @type {WeakMap<JsonObject, Map<string, Row>>} */
const indexes = new WeakMap();

/** @type {(value: unknown) => Row[]} */
function namedRows(value) {
  if (Array.isArray(value)) return value.flatMap(namedRows);
  if (!isMessage(value)) return [];
  const row = /** @type {Row} */ (value);
  return named(row.name) ? [row] : Object.values(value).flatMap(namedRows);
}

/**
 * A row of an ordered table has no id, and starts with the enum value that it names.
 * @type {(row: Row) => string}
 */
const keyOf = (row) => row.id ?? String(Object.values(row)[0]);

/**
 * The row of the rules that has an id.
 * @type {(context: GameContext, id: string) => Row | undefined}
 */
function rowOf({rules}, id) {
  if (!indexes.has(rules)) indexes.set(rules, new Map(namedRows(rules).map((row) => [keyOf(row), row])));
  return indexes.get(rules)?.get(id);
}

/** @type {(context: GameContext, id: string) => string} */
const known = (context, id) => named(rowOf(context, id)?.name) || capital(lookUp(context.game.id, id) ?? '');

/**
 * What an enum value or a row's id is called: the pack's name for it, or else the console's.
 * @type {(context: GameContext, id: string) => string}
 */
export const nameOf = (context, id) => known(context, id) || id;

/**
 * An enum's values, less those whose row the group has taken out of the rules.
 * @type {(context: GameContext, type: string) => Choice[]}
 */
export function enumChoices(context, type) {
  return schema.enums[type].filter((value) => known(context, value)).map((value) => ({value, label: known(context, value)}));
}

/** @type {(rows: Required<Row>[]) => Choice[]} */
export const rowChoices = (rows) => rows.map((row) => ({value: row.id, label: named(row.name) || row.id}));
