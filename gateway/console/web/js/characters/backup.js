// Takes sheets out of the browser's storage, which Safari erases after a week unused: into a file, or into a campaign.
import {detached} from '../campaign/sheetstate.js';
import {Refusal} from '../core/api.js';
import {download} from '../core/dom.js';
import {compact, conforms, same} from '../core/schema.js';
import {say} from '../core/words.js';
import {kindOf} from './editor.js';

const FORMAT = 'paravent-sheets';
const VERSION = 1;

/** @param {Backend} backend */
export function downloadSheets(backend) {
  const all = backend.sheets();
  const sheets = all.filter(({partial}) => !partial).map(({name, type, state}) => ({name, type, state: detached(state, all)}));
  const day = new Date().toISOString().slice(0, 'YYYY-MM-DD'.length);
  download(`${FORMAT}-${day}.json`, JSON.stringify({format: FORMAT, version: VERSION, sheets}, null, 2));
}

/** @type {(sheet: SavedSheet) => boolean} */
const isSavedSheet = (sheet) => typeof sheet?.name === 'string' && Boolean(kindOf(sheet)) && conforms(sheet.type, sheet.state);

/** @type {(file: File) => Promise<SavedSheet[]>} */
async function readBackup(file) {
  /** @type {{format?: string, version?: number, sheets?: SavedSheet[]} | null} */
  const backup = await new Response(file).json().catch(() => null);
  const refuse = (/** @type {string} */ key, values = {}) => new Refusal({message: say(key, values)}, 400);
  if (backup?.format !== FORMAT || !Array.isArray(backup.sheets)) throw refuse('backup.notOne');
  if (backup.version !== VERSION) throw refuse('backup.later');
  const damaged = backup.sheets.findIndex((sheet) => !isSavedSheet(sheet));
  if (damaged >= 0) throw refuse('backup.damaged', {number: damaged + 1});
  return backup.sheets;
}

/**
 * Adds the sheets of a backup, but for those that are there already. It overwrites none.
 * @type {(backend: Backend, file: File) => Promise<Sheet[]>}
 */
export async function restoreSheets(backend, file) {
  const present = backend.sheets();
  /** @type {(saved: SavedSheet) => boolean} */
  const isPresent = ({name, type, state}) =>
    present.some((sheet) => sheet.name === name && sheet.type === type && same(type, detached(sheet.state, present), state));
  const added = [];
  for (const {name, type, state} of (await readBackup(file)).filter((saved) => !isPresent(saved))) {
    added.push(await backend.createSheet(name, type, compact(type, detached(state, []))));
  }
  return added;
}

/**
 * The browser's copy goes only once the campaign has the sheet.
 * @type {(local: Backend, campaign: Backend, sheet: Sheet) => Promise<void>}
 */
export async function moveIntoCampaign(local, campaign, sheet) {
  await campaign.createSheet(sheet.name, sheet.type, sheet.state, {requestId: `${sheet.id}/${sheet.version}`});
  await local.deleteSheet(sheet);
}
