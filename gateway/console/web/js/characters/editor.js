// The dialog that creates or edits a sheet of any game.
import {CampaignBackend} from '../campaign/backend.js';
import {hasLinks} from '../campaign/sheetstate.js';
import {checkControl, selectControl, textControl} from '../components/controls.js';
import {dialog} from '../components/dialog.js';
import {Form} from '../components/form.js';
import {h} from '../core/dom.js';
import {bareName, fieldsOf, isMessage, same} from '../core/schema.js';
import {say} from '../core/words.js';
import {games} from '../games/index.js';
import {loadContext} from '../page/calls.js';

/** @typedef {{game: Game, slot: string, type: string}} Kind */

/**
 * Each message that can be a sheet, under the first slot that holds it.
 * @returns {Kind[]}
 */
export const sheetKinds = () => games
  .flatMap((game) => Object.entries(game.slots).map(([slot, name]) => ({game, slot, type: `${game.id}.${name}`})))
  .filter(({type}, index, all) => all.findIndex((kind) => kind.type === type) === index);

/** @type {(sheet: {type: string}) => Kind | undefined} */
export const kindOf = ({type}) => sheetKinds().find((kind) => kind.type === type);

/**
 * The GM's choice of who owns a sheet.
 * @type {(backend: Backend, value: string | undefined, set: (ownerId: string | undefined) => void) => Content}
 */
export function ownerMenu(backend, value, set) {
  return backend instanceof CampaignBackend && backend.isGM && selectControl(
    {label: say('sheet.ownerId'), path: 'sheet.ownerId', value: value ?? backend.id, set},
    backend.members.map(({id, name}) => ({value: id, label: name})), 'wide');
}

/**
 * @param {Backend} backend
 * @param {Kind} kind
 * @param {Omit<Sheet, 'id' | 'version'>} sheet
 * @param {(changes: SheetChanges) => Promise<unknown>} save Gets only what has changed.
 */
async function sheetDialog(backend, {game, slot, type}, sheet, save) {
  const context = await loadContext(game, backend.rulesOf(game.id), {token: backend.token});
  const state = structuredClone(sheet.state);
  const example = Object.fromEntries(fieldsOf(type).map(({name}) => [name, undefined]));
  const formContext = {...context, game: {...game, shapes: undefined}, situation: {[slot]: state}};
  const form = new Form({context: formContext, type, value: state, example});
  /** @type {SheetChanges} */
  const changes = {};
  /** @type {<Name extends keyof SheetChanges>(field: Name) => Control<SheetChanges[Name]>} */
  const control = (field) => ({
    label: say(`sheet.${field}`), path: `sheet.${field}`, value: sheet[field],
    set: (value) => {
      changes[field] = value;
    },
  });
  return dialog({
    title: sheet.name || say('sheet.create'), confirm: say('save'), wide: true,
    content: [
      h('div', {class: 'fields'},
        textControl(control('name'), {required: true}),
        ownerMenu(backend, sheet.ownerId, control('ownerId').set),
        backend instanceof CampaignBackend && backend.isGM && h('div', {class: 'full'}, checkControl(control('shared')))),
      !hasLinks(state) && form.element, // A fight of the table is changed there.
    ],
    place: (violations) => form.showErrors(violations.map((v) => ({...v, field: v.field.replace(/^state\.\w+\.\w+\./, '')}))),
    submit: () => {
      // The table shows the name inside the state, so it follows a sheet that had the same one.
      const isRenamed = changes.name && state['name'] === sheet.name;
      const edited = isRenamed ? {...state, name: changes.name} : state;
      return save(same(type, edited, sheet.state) ? changes : {...changes, state: edited});
    },
  });
}

/** @type {(backend: Backend, sheet: Sheet) => Promise<void>} */
export async function editSheet(backend, sheet) {
  const kind = kindOf(sheet);
  if (!kind) return;
  await sheetDialog(backend, kind, sheet, async (changes) => Object.keys(changes).length > 0 && backend.updateSheet(sheet, changes));
}

/**
 * A new sheet starts from the figures of its game's example.
 * @type {(backend: Backend, kind: Kind) => Promise<Sheet | undefined>}
 */
export async function createSheet(backend, kind) {
  const {game, slot, type} = kind;
  const example = game.blanks?.[bareName(type)] ?? game.tools.map((tool) => tool.example[slot]).find(isMessage);
  const blank = Object.fromEntries(Object.entries(example ?? {}).filter(([field]) => field !== 'name'));
  /** @type {Sheet | undefined} */
  let created;
  await sheetDialog(backend, kind, {name: '', type, state: blank}, async ({name = '', state = blank, ownerId, shared}) => {
    created = await backend.createSheet(name, type, state, {ownerId, shared});
  });
  return created;
}
