// The panel that lists a backend's sheets, and the dialog that edits one.
import {checkControl, selectControl, textControl} from '../components/controls.js';
import {dialog} from '../components/dialog.js';
import {Form} from '../components/form.js';
import {panel} from '../components/panel.js';
import {button, fill, h} from '../core/dom.js';
import {fieldsOf, same} from '../core/schema.js';
import {say, translator} from '../core/words.js';
import {games} from '../games/index.js';
import {loadContext} from '../page/calls.js';
import {CampaignBackend} from './backend.js';

/** @type {(backend: Backend, signal: AbortSignal) => HTMLElement} */
export function sheetsPanel(backend, signal) {
  const body = h('div');
  const draw = () => fill(body, backend.sheets().length === 0
    ? h('p', {class: 'empty'}, say('sheets.empty'))
    : h('ul', {class: 'item-list'}, backend.sheets().map((sheet) => sheetRow(backend, sheet))));
  backend.addEventListener('sheets', draw, {signal});
  draw();
  return panel(say(backend instanceof CampaignBackend ? 'sheets.title' : 'sheets.local'), undefined, body);
}

/** @type {(backend: Backend, sheet: Sheet) => Content} */
function sheetRow(backend, sheet) {
  const game = games.find(({id}) => sheet.type.startsWith(`${id}.`));
  const slot = game && Object.keys(game.slots).find((name) => sheet.type === `${game.id}.${game.slots[name]}`);
  if (!game || !slot) return undefined;
  const campaign = backend instanceof CampaignBackend ? backend : undefined;
  const owner = campaign?.members.find(({id}) => id === sheet.ownerId)?.name;
  const remove = () => dialog({
    title: say('sheet.delete', {name: sheet.name}), content: say('forGood'), confirm: say('delete'), danger: true,
    submit: () => backend.deleteSheet(sheet),
  });
  return h('li', {'data-game': game.id, 'data-name': sheet.name},
    h('span', {}, h('b', {}, sheet.name),
      h('small', {}, [translator(game.id)(slot), owner, sheet.shared && say('sheet.isShared')].filter(Boolean).join(' · '))),
    button(say('edit'), () => editSheet(backend, game, sheet), {class: 'small', 'data-key': `edit:${sheet.id}`}),
    (!campaign || campaign.isGM || sheet.ownerId === backend.id) &&
      button('×', remove, {class: 'icon', 'aria-label': say('sheet.delete', {name: sheet.name})}));
}

/** @type {(backend: Backend, game: Game, sheet: Sheet) => Promise<boolean>} */
async function editSheet(backend, game, sheet) {
  const context = await loadContext(game, backend.rulesOf(game.id), {token: backend.token});
  const state = structuredClone(sheet.state);
  const example = Object.fromEntries(fieldsOf(sheet.type).map(({name}) => [name, undefined]));
  const form = new Form({context: {...context, game: {...game, shapes: undefined}}, type: sheet.type, value: state, example});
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
    title: sheet.name, confirm: say('save'), wide: true,
    content: [
      h('div', {class: 'fields'}, textControl(control('name'), {required: true}), backend instanceof CampaignBackend && backend.isGM && [
        selectControl(control('ownerId'), backend.members.map(({id, name}) => ({value: id, label: name}))),
        checkControl(control('shared')),
      ]),
      form.element,
    ],
    place: (violations) => form.showErrors(violations.map((v) => ({...v, field: v.field.replace(/^state\.\w+\.\w+\./, '')}))),
    submit: () => {
      if (!same(sheet.type, state, sheet.state)) changes.state = state;
      return Object.keys(changes).length > 0 && backend.updateSheet(sheet, changes);
    },
  });
}
