// The console's own words. Each file of words/ maps a key to its English and its French.
import {bareName} from './schema.js';
import {settings} from './settings.js';

/** @type {Record<string, Record<string, [string, string]>>} */
export const glossaries = {};

/** @returns {'en' | 'fr'} */
export function language() {
  const wanted = [settings.language, ...navigator.languages].map((tag) => String(tag).slice(0, 2));
  return wanted.find((tag) => tag === 'en' || tag === 'fr') === 'fr' ? 'fr' : 'en';
}

/**
 * The first of some keys that a game's glossary has, or else the shared ones.
 * @type {(game: string, ...keys: string[]) => string | undefined}
 */
export function lookUp(game, ...keys) {
  for (const glossary of [glossaries[game], glossaries['shared'], glossaries['table']]) {
    const key = keys.find((candidate) => glossary && Object.hasOwn(glossary, candidate));
    if (key) return glossary[key][language() === 'fr' ? 1 : 0];
  }
  return undefined;
}

/**
 * Stands in for a word that is missing. The browser tests fail on the error.
 * @param {string} key
 */
function missing(key) {
  console.error(`no word for ${key}`);
  return key;
}

/** @type {(game: string) => Say} */
export const translator = (game) => (key, values = {}) =>
  (lookUp(game, key) ?? missing(key)).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

export const say = translator('shared');

/**
 * Joins with a colon, which French sets off with a space.
 * @type {(label: string, value: string | number) => string}
 */
export const withLabel = (label, value) => say('labelled', {label, value});

/** @type {(game: string) => string} */
export const rulePage = (game) => `console/rules/${language() === 'fr' ? 'fr/' : ''}${game}`;

/** @type {(game: string, type: string, name: string) => string} */
export const fieldLabel = (game, type, name) => lookUp(game, `${bareName(type)}.${name}`, name) ?? missing(`${type}.${name}`);

/**
 * Labels a value of a game's rules, which have a glossary of their own.
 * @type {typeof fieldLabel}
 */
export const ruleLabel = (game, type, name) =>
  lookUp(`rules/${game}`, `${bareName(type)}.${name}`, name) ?? fieldLabel(game, type, name);

/** @type {(text: string) => string} */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * Words a pack's name for something.
 * @type {(name: api.common.Name | undefined) => string}
 */
export const named = (name) => capital(name?.[language()] || name?.en || name?.fr || '');

/** @type {(value: number, options?: Intl.NumberFormatOptions) => string} */
export const number = (value, options) =>
  value.toLocaleString(language(), {maximumFractionDigits: 1, ...options}).replace('-', '−');

/**
 * A duration as the services write it: "45 min", "41 h" or "5 h 5 min".
 * @type {(minutes?: number) => string | undefined}
 */
export function duration(minutes = 0) {
  const parts = Object.entries({h: Math.floor(minutes / 60), min: minutes % 60}).filter(([, count]) => count > 0);
  return parts.map(([unit, count]) => `${count}\u00a0${unit}`).join('\u00a0') || undefined;
}

/**
 * A time as the user's region writes it, with its date unless it is today's.
 * @type {(time: Date) => string}
 */
export function when(time) {
  const locale = navigator.languages.find((tag) => tag.startsWith(language())) ?? language();
  const isToday = time.toDateString() === new Date().toDateString();
  return time.toLocaleString(locale, {dateStyle: isToday ? undefined : 'short', timeStyle: 'short'});
}

/**
 * A chance, which rounding never turns into a certainty or an impossibility.
 * @type {(chance: number, digits?: number) => string}
 */
export function percent(chance, digits = 1) {
  const least = 0.01 / 10 ** digits;
  /** @type {(value: number) => string} */
  const format = (value) => number(value, {style: 'percent', maximumFractionDigits: digits});
  if (chance > 0 && chance < least) return `<${format(least)}`;
  if (chance > 1 - least && chance < 1 - 1e-12) return `>${format(1 - least)}`;
  return format(chance);
}
