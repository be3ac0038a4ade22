// Computes house rules: what differs between a pack's rules and the user's edit of them.
import {compact, fieldsOf, isMessage, isSet, same} from '../core/schema.js';

/** @typedef {JsonObject & {id?: string}} Row */

/** @type {(field: Field) => boolean} */
const holdsRows = (field) => Boolean(field.list) && fieldsOf(field.type).some(({name}) => name === 'id');

/** @type {(list: unknown) => Row[]} */
const rowsOf = (list) => Array.isArray(list) ? list : [];

/** @type {(type: string) => boolean} */
const isTable = (type) => fieldsOf(type).some((field) => field.list && !holdsRows(field));

/**
 * What a value becomes when its control is emptied. Left out of house rules, it would stay the pack's.
 * @type {(field: Field) => unknown}
 */
const cleared = ({list, kind}) => list ? [] : {string: '', bool: false, message: {}}[kind] ?? 0;

/**
 * The house rules that make `edited` of `base`. With `keepsIndexes`, an unchanged row stays as
 * its id alone, so that a violation's path also fits the form.
 * @type {(type: string, base: JsonObject, edited: JsonObject, keepsIndexes: boolean) => JsonObject}
 */
export function difference(type, base, edited, keepsIndexes) {
  /** @type {JsonObject} */
  const changes = {};
  for (const field of fieldsOf(type).filter(({name}) => name !== 'origin')) {
    const was = base[field.name];
    const is = edited[field.name] ?? (isSet(field, was) ? cleared(field) : was);
    const change = holdsRows(field)
      ? rowChanges(field.type, rowsOf(was), rowsOf(is), keepsIndexes)
      : valueChange(field, was, is, keepsIndexes);
    if (change !== undefined) changes[field.name] = change;
  }
  return changes;
}

/** @type {(field: Field, was: unknown, is: unknown, keepsIndexes: boolean) => unknown} */
function valueChange(field, was, is, keepsIndexes) {
  if (field.kind !== 'message' || field.list) return JSON.stringify(was) === JSON.stringify(is) ? undefined : is;
  const base = isMessage(was) ? was : {};
  if (!isMessage(is) || same(field.type, withoutOrigins(base), withoutOrigins(is))) return undefined;
  return isTable(field.type) ? withoutOrigins(compact(field.type, is)) : difference(field.type, base, is, keepsIndexes);
}

/** @type {(type: string, was: Row[], is: Row[], keepsIndexes: boolean) => Row[] | undefined} */
function rowChanges(type, was, is, keepsIndexes) {
  const rows = [
    ...is.map((row) => ({id: row.id, ...difference(type, was.find(({id}) => id === row.id) ?? {id: undefined}, row, keepsIndexes)})),
    ...was.filter((row) => !is.some(({id}) => id === row.id)).map(({id}) => ({id, removed: true})),
  ];
  const changed = rows.filter((row) => Object.keys(row).length > 1 || !was.some(({id}) => id === row.id));
  if (changed.length === 0) return undefined;
  return keepsIndexes ? rows : changed;
}

/** @type {(rules: JsonObject) => JsonObject} */
const withoutOrigins = (rules) => JSON.parse(JSON.stringify(rules, (name, value) => name === 'origin' ? undefined : value));
