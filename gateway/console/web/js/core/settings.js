import {isMessage} from './schema.js';
import {load, save} from './storage.js';

/** @type {Settings} */
const stored = {};

/** @returns {Settings} */
const current = () => load('settings', (/** @type {Settings} */ data) => isMessage(data)) ?? {};

/** @type {Readonly<Settings>} */
export const settings = stored;

export function loadSettings() {
  Object.assign(stored, current());
}

/**
 * Writes only what changes, since another tab may have changed the rest.
 * @param {Settings} changes
 */
export function changeSettings(changes) {
  Object.assign(stored, changes);
  save('settings', {...current(), ...changes});
}
