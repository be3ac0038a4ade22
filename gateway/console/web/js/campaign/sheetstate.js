// Converts between the console's sheets and the campaign's, whose state is wrapped in the names of its game and its kind.
import {compact, fieldsOf, isMessage, valueAt} from '../core/schema.js';

/**
 * Each kind of sheet: its game, its field in SheetState, and its message.
 * @returns {{game: string, field: string, type: string}[]}
 */
export const sheetKinds = () => fieldsOf('campaign.SheetState')
  .flatMap((game) => fieldsOf(game.type).map(({name, type}) => ({game: game.name, field: name, type})));

/** @type {(type: string, state: JsonObject) => Input<api.campaign.SheetState>} */
export const wrapState = (type, state) =>
  Object.fromEntries(sheetKinds().filter((kind) => kind.type === type).map(({game, field}) => [game, {[field]: state}]));

/**
 * Whether a state names other sheets, as a fight of the table does.
 * @type {(state: JsonObject) => boolean}
 */
export const hasLinks = (state) => JSON.stringify(state).includes('"sheetId":');

/**
 * A copy that stands alone: a link becomes the state of its sheet, and no part keeps the id of one.
 * @template T
 * @param {T} value
 * @param {Sheet[]} sheets
 * @returns {T}
 */
export function detached(value, sheets) {
  return JSON.parse(JSON.stringify(value, (key, part) => {
    if (key === 'sheetId') return undefined;
    const linked = isMessage(part) && Object.keys(part).length === 1 && sheets.find(({id}) => id === part['sheetId']);
    return linked ? {name: linked.name, ...linked.state} : part;
  }));
}

/**
 * Returns one sheet, or none for a kind that a later release adds.
 * @type {(sheet: api.campaign.Sheet) => Sheet[]}
 */
export const readSheet = (sheet) => sheetKinds().flatMap(({game, field, type}) => {
  const state = valueAt(sheet.state, `${game}.${field}`);
  return isMessage(state) ? [{...sheet, type, state: compact(type, state)}] : [];
});
