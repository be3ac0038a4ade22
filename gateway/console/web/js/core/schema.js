// The shape of the contract, as the gateway describes it, and paths into its messages.

/** @type {Schema} */
export const schema = {calls: {}, messages: {}, enums: {}};

/** @type {(type: string) => Field[]} */
export const fieldsOf = (type) => schema.messages[type] ?? [];

/** @type {(type: string) => string} */
export const bareName = (type) => type.slice(type.indexOf('.') + 1);

/** @type {(value: unknown) => value is JsonObject} */
export const isMessage = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * Whether a form can show a value that came from a link or from storage. The server judges the rest.
 * @type {(type: string, value: unknown) => boolean}
 */
export function conforms(type, value) {
  return isMessage(value) && Object.entries(value).every(([name, held]) => {
    const field = fieldsOf(type).find((candidate) => candidate.name === name);
    if (!field || held === null) return Boolean(field);
    /** @type {(item: unknown) => boolean} */
    const fits = (item) => field.kind === 'message' ? conforms(field.type, item) : typeof item !== 'object';
    return field.list ? Array.isArray(held) && held.every(fits) : fits(held);
  });
}

/**
 * Whether a value says more than its absence would.
 * @type {(field: Field, value: unknown) => boolean}
 */
export function isSet(field, value) {
  if (value === undefined || value === null) return false;
  if (field.list) return Array.isArray(value) && value.length > 0;
  if (field.kind === 'enum') return !String(value).endsWith('_UNSPECIFIED');
  return Boolean(field.optional || value);
}

/** @type {(path: string) => string[]} */
const segments = (path) => path.split(/[.[\]]+/).filter(Boolean);

/** @type {(parent: unknown, name: string) => unknown} */
const child = (parent, name) => /** @type {JsonObject | undefined} */ (parent)?.[name];

/**
 * Reads a path such as `casting.targets[0].level`.
 * @type {(message: unknown, path: string) => unknown}
 */
export const valueAt = (message, path) => segments(path).reduce(child, message);

/**
 * Writes at a path whose parents exist. An undefined value clears the field.
 * @type {(message: JsonObject, path: string, value: unknown) => void}
 */
export function putAt(message, path, value) {
  const parents = segments(path);
  const last = parents.pop() ?? '';
  const parent = /** @type {JsonObject} */ (parents.reduce(child, message));
  if (value === undefined) delete parent[last];
  else parent[last] = value;
}

/** @type {(parent: string, name: string) => string} */
export const join = (parent, name) => parent ? `${parent}.${name}` : name;

/**
 * Drops the zeros that responses spell out, so that equal messages have equal JSON.
 * @type {(type: string, message: JsonObject) => JsonObject}
 */
export function compact(type, message) {
  /** @type {(field: Field) => boolean} */
  const present = (field) => field.optional ? (message[field.name] ?? null) !== null : isSet(field, message[field.name]);
  return Object.fromEntries(fieldsOf(type).filter(present).map((field) => {
    /** @type {(item: unknown) => unknown} */
    const copy = (item) => isMessage(item) ? compact(field.type, item) : item;
    const value = message[field.name];
    return [field.name, Array.isArray(value) ? value.map(copy) : copy(value)];
  }));
}

/** @type {(type: string, a: JsonObject, b: JsonObject) => boolean} */
export const same = (type, a, b) => JSON.stringify(compact(type, a)) === JSON.stringify(compact(type, b));
