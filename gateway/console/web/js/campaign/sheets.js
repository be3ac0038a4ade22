// The panel that lists a table's sheets, and the dialog that edits one.
import {checkControl, selectControl, textControl} from '../components/controls.js';
import {dialog} from '../components/dialog.js';
import {Form} from '../components/form.js';
import {panel} from '../components/panel.js';
import {button, fill, h} from '../core/dom.js';
import {fieldsOf, same} from '../core/schema.js';
import {say, speaker} from '../core/words.js';
import {games} from '../games/index.js';
import {loadScene} from '../page/calls.js';
import {CampaignTable} from './table.js';

/** @type {(table: Table, signal: AbortSignal) => HTMLElement} */
export function sheetsPanel(table, signal) {
  const body = h('div');
  const draw = () => fill(body, table.sheets().length === 0
    ? h('p', {class: 'empty'}, say('sheets.empty'))
    : h('ul', {class: 'roster'}, table.sheets().map((sheet) => sheetRow(table, sheet))));
  table.addEventListener('sheets', draw, {signal});
  draw();
  return panel(say(table instanceof CampaignTable ? 'sheets.title' : 'sheets.local'), undefined, body);
}

/** @type {(table: Table, sheet: Sheet) => Content} */
function sheetRow(table, sheet) {
  const game = games.find(({id}) => sheet.type.startsWith(`${id}.`));
  const slot = game && Object.keys(game.slots).find((name) => sheet.type === `${game.id}.${game.slots[name]}`);
  if (!game || !slot) return undefined;
  const campaign = table instanceof CampaignTable ? table : undefined;
  const owner = campaign?.members.find(({id}) => id === sheet.ownerId)?.name;
  const remove = () => dialog({
    title: say('sheet.delete', {name: sheet.name}), content: say('forGood'), confirm: say('delete'), danger: true,
    submit: () => table.deleteSheet(sheet),
  });
  return h('li', {'data-game': game.id, 'data-name': sheet.name},
    h('span', {}, h('b', {}, sheet.name),
      h('small', {}, [speaker(game.id)(slot), owner, sheet.shared && say('sheet.isShared')].filter(Boolean).join(' · '))),
    button(say('edit'), () => editSheet(table, game, sheet), {class: 'small', 'data-key': `edit:${sheet.id}`}),
    (!campaign || campaign.isGM || sheet.ownerId === table.id) &&
      button('×', remove, {class: 'icon', 'aria-label': say('sheet.delete', {name: sheet.name})}));
}

/** @type {(table: Table, game: Game, sheet: Sheet) => Promise<boolean>} */
async function editSheet(table, game, sheet) {
  const scene = await loadScene(game, table.rulesOf(game.id), {token: table.token});
  const state = structuredClone(sheet.state);
  const example = Object.fromEntries(fieldsOf(sheet.type).map(({name}) => [name, undefined]));
  const form = new Form({scene: {...scene, game: {...game, shapes: undefined}}, type: sheet.type, value: state, example, onChange: () => {}});
  /** @type {Message} */
  const changes = {};
  /** @type {(path: 'name' | 'ownerId' | 'shared') => Control} */
  const control = (path) => ({label: say(`sheet.${path}`), path: `sheet.${path}`, value: sheet[path], set: (value) => (changes[path] = value)});
  return dialog({
    title: sheet.name, confirm: say('save'), wide: true,
    content: [
      h('div', {class: 'fields'}, textControl(control('name'), {required: true}), table instanceof CampaignTable && table.isGM && [
        selectControl(control('ownerId'), table.members.map(({id, name}) => ({value: id, label: name}))), checkControl(control('shared')),
      ]),
      form.element,
    ],
    place: (violations) => form.showErrors(violations.map((v) => ({...v, field: v.field.replace(/^state\.\w+\.\w+\./, '')}))),
    submit: () => {
      if (!same(sheet.type, state, sheet.state)) changes.state = state;
      return Object.keys(changes).length > 0 && table.updateSheet(sheet, changes);
    },
  });
}
