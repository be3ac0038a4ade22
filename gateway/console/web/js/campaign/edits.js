// Words the edit of a sheet with the labels of its form. The server's summary has only the contract's names for the fields.
import {bareName, fieldsOf, valueAt} from '../core/schema.js';
import {lookUp, number, say} from '../core/words.js';
import {readSheet} from './sheetstate.js';

const MOST_LISTED = 4;

/**
 * The labels along a path below a message, and the field at its end.
 * @type {(game: string, type: string, message: unknown, path: string[]) => {labels: string[], field?: Field}}
 */
function follow(game, type, message, [name, ...rest]) {
  const field = fieldsOf(type).find((each) => each.name === name);
  const label = lookUp(game, `${bareName(type)}.${name}`, name, `sheet.${name}`) ?? name;
  if (!field || rest.length === 0) return {labels: [label], field};
  const index = field.list ? rest.shift() : undefined;
  const inner = valueAt(message, index ? `${name}.${index}` : name);
  const below = follow(game, field.type, inner, rest);
  return {...below, labels: [index ? itemTitle(inner, label, Number(index)) : label, ...below.labels]};
}

/** @type {(item: unknown, listLabel: string, index: number) => string} */
function itemTitle(item, listLabel, index) {
  const name = valueAt(item, 'name');
  return typeof name === 'string' ? name : `${listLabel} ${index + 1}`;
}

/**
 * Undefined for a list, a message, or a choice that only a pack names.
 * @type {(game: string, field: Field | undefined, text: string) => string | undefined}
 */
function valueText(game, field, text) {
  if (text === '') return undefined;
  if (text === '-' || text.endsWith('_UNSPECIFIED')) return '–';
  if (text === 'true' || text === 'false') return say(text === 'true' ? 'yes' : 'no');
  if (field?.kind === 'enum') return lookUp(game, text);
  return Number.isNaN(Number(text)) ? text : number(Number(text), {maximumSignificantDigits: 15});
}

/** @type {(sheet: Sheet, edit: api.campaign.Edit) => string} */
function editText({type, state}, {path, before, after}) {
  const [game] = type.split('.');
  const {labels, field} = follow(game, type, state, path.split('.'));
  const label = labels.join(' · ');
  const values = [before, after].map((text) => valueText(game, field, text));
  return values.every(Boolean) ? `${label} ${values.join(' → ')}` : label;
}

/**
 * An entry's summary, with the fields that it edited in the reader's language.
 * @type {(entry: api.campaign.Entry) => string}
 */
export function summaryOf({summary, actor, change, edits}) {
  const [sheet] = change?.sheetUpdated ? readSheet(change.sheetUpdated) : [];
  if (!sheet || edits.length === 0) return summary;
  // A renaming changes the name of the sheet and that of its state.
  const texts = [...new Set(edits.map((edit) => editText(sheet, edit)))];
  const listed = texts.length > MOST_LISTED ? [...texts.slice(0, MOST_LISTED), '…'] : texts;
  return say('log.edited', {who: actor?.name ?? '', name: sheet.name, edits: listed.join(', ')});
}
