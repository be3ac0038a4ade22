// Takes a form's choices, and their names, from the rules in force.
import {isMessage, schema} from '../core/schema.js';
import {capital, lookUp, named} from '../core/words.js';

/** @type {WeakMap<Message, Map<string, Message>>} */
const indexes = new WeakMap();

/** @type {(value: unknown) => Message[]} */
function namedRows(value) {
  if (Array.isArray(value)) return value.flatMap(namedRows);
  if (!isMessage(value)) return [];
  return named(value.name) ? [value] : Object.values(value).flatMap(namedRows);
}

/**
 * A row of an ordered table has no id, and starts with the enum value that it names.
 * @type {(row: Message) => string}
 */
const keyOf = (row) => row.id ?? Object.values(row)[0];

/**
 * The row of the rules that has an id.
 * @type {(scene: Scene, id: string) => Message | undefined}
 */
export function rowOf({rules}, id) {
  if (!indexes.has(rules)) indexes.set(rules, new Map(namedRows(rules).map((row) => [keyOf(row), row])));
  return indexes.get(rules)?.get(id);
}

/** @type {(scene: Scene, id: string) => string} */
const known = (scene, id) => named(rowOf(scene, id)?.name) || capital(lookUp(scene.game.id, id) ?? '');

/**
 * What an enum value or a row's id is called: the pack's name for it, or else the console's.
 * @type {(scene: Scene, id: string) => string}
 */
export const nameOf = (scene, id) => known(scene, id) || id;

/**
 * An enum's values, less those whose row the group has taken out of the rules.
 * @type {(scene: Scene, type: string) => Choice[]}
 */
export function enumChoices(scene, type) {
  return schema.enums[type].filter((value) => known(scene, value)).map((value) => ({value, label: known(scene, value)}));
}

/** @type {(rows: Message[]) => Choice[]} */
export const rowChoices = (rows) => rows.map((row) => ({value: row.id, label: named(row.name) || row.id}));
