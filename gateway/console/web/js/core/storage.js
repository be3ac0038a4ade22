// What the browser keeps. Each record is `{"version": 1, "data": …}` under its own key, so that two
// tabs seldom write the same one. A record that cannot be read is never lost: it stays where it
// is, and is copied under `unread/` before anything takes its place.

const PREFIX = 'paravent/';
const UNREAD = 'unread/';
const VERSION = 1;

/** @type {Map<string, string>} Records that the browser refused, kept while the page is open. */
const unsaved = new Map();
/** @type {Set<string>} */
const unreadable = new Set();

/** Fires `unreadable` and `refused`. */
export const storageEvents = new EventTarget();

/** @type {(name: string) => string | null} */
function read(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** @type {(text: string) => unknown} */
function unwrap(text) {
  try {
    const record = JSON.parse(text);
    return record.version === VERSION ? record.data ?? undefined : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Reads a record. `isValid` must check that the data is of the type that it claims to take.
 * @template T
 * @param {string} name
 * @param {(data: T) => boolean} isValid
 * @returns {T | undefined}
 */
export function load(name, isValid) {
  const text = read(name);
  if (text === null) return undefined;
  const data = /** @type {T | undefined} */ (unwrap(text));
  if (data !== undefined && isValid(data)) return data;
  unreadable.add(name);
  storageEvents.dispatchEvent(new Event('unreadable'));
  return undefined;
}

/** @type {(name: string, data: unknown) => void} */
export function save(name, data) {
  const text = JSON.stringify({version: VERSION, data});
  try {
    backUpIfUnreadable(name);
    localStorage.setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
    storageEvents.dispatchEvent(new Event('refused'));
  }
}

/** @param {string} name */
function backUpIfUnreadable(name) {
  const old = localStorage.getItem(PREFIX + name);
  if (old !== null && (unreadable.has(name) || unwrap(old) === undefined)) {
    localStorage.setItem(`${PREFIX}${UNREAD}${name}/${Date.now()}`, old);
  }
  unreadable.delete(name);
}

/** @param {string} name */
export function forget(name) {
  const wasUnsaved = unsaved.delete(name);
  if (!wasUnsaved) localStorage.removeItem(PREFIX + name);
}

/**
 * The names of the records that start with a prefix.
 * @type {(prefix: string) => string[]}
 */
export function names(prefix) {
  const all = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) all.add(key.slice(PREFIX.length));
  } catch {
    // The browser forbids storage, which the first save reports.
  }
  return [...all].filter((name) => name.startsWith(prefix)).sort();
}

/** Every record that could not be read, as it was found. */
export const unreadRecords = () => Object.fromEntries([...unreadable, ...names(UNREAD)].map((name) => [PREFIX + name, read(name)]));
