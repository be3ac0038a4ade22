// The earlier values of the field that a tab remembers, such as the routes of earlier jumps.
import {compact, conforms} from '../core/schema.js';
import {load, save} from '../core/storage.js';

/** @typedef {import('./draft.js').Draft} Draft */

const MOST_REMEMBERED = 200;

/** @type {(draft: Draft) => string} */
const storageKey = ({backend, game, tool}) => `history/${backend.id}/${game.id}/${tool.id}`;

/** @type {(draft: Draft) => JsonObject[]} */
function stored(draft) {
  /** @param {JsonObject[]} list */
  const isValid = (list) => Array.isArray(list) && list.every((situation) => conforms(`${draft.game.id}.${draft.tool.type}`, situation));
  return load(storageKey(draft), isValid) ?? [];
}

/**
 * Earlier situations, oldest first: this browser's, then those that a campaign's log shows.
 * @type {(draft: Draft) => JsonObject[]}
 */
export function historyOf(draft) {
  const {backend, game, tool} = draft;
  return [...stored(draft), ...tool.actions.flatMap((call) => backend.loggedSituations?.(game, call) ?? [])];
}

/** @type {(draft: Draft, situation: JsonObject) => void} */
export function addToHistory(draft, situation) {
  const field = draft.tool.remembers;
  if (!field || !situation[field]) return;
  const added = compact(`${draft.game.id}.${draft.tool.type}`, {[field]: situation[field]});
  const others = stored(draft).filter((earlier) => JSON.stringify(earlier) !== JSON.stringify(added));
  save(storageKey(draft), [...others, added].slice(-MOST_REMEMBERED));
}
