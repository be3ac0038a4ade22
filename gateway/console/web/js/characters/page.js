// The Characters page: every sheet that this member has, and the ways to bring more.
import {CampaignBackend} from '../campaign/backend.js';
import {menu} from '../components/controls.js';
import {dialog} from '../components/dialog.js';
import {asyncContent, panel} from '../components/panel.js';
import {refusal} from '../components/report.js';
import {button, fill, h} from '../core/dom.js';
import {say, translator} from '../core/words.js';
import {LocalBackend} from '../page/localbackend.js';
import {downloadSheets, moveIntoCampaign, restoreSheets} from './backup.js';
import {createSheet, editSheet, kindOf, sheetKinds} from './editor.js';
import {importChummer} from './importing.js';
import {sheetView} from './sheetview.js';

/** @type {(backend: Backend, signal: AbortSignal) => Content} */
export function charactersPage(backend, signal) {
  document.title = `${say('nav.characters')} · Paravent`;
  const inCampaign = backend instanceof CampaignBackend;
  const list = h('div');
  const shown = h('div', {class: 'shown-sheet'});
  let chosen = '';
  let drawn = '';
  /** @param {string} id */
  const choose = (id) => {
    chosen = id;
    draw();
    shown.scrollIntoView({block: 'nearest', behavior: 'smooth'});
  };
  const draw = () => {
    const sheets = backend.sheets().filter((sheet) => kindOf(sheet) && !sheet.partial);
    const sheet = sheets.find(({id}) => id === chosen) ?? sheets[0];
    fill(list, sheets.length === 0
      ? h('p', {class: 'empty'}, say('sheets.empty'))
      : h('ul', {class: 'sheet-list'}, sheets.map((each) => sheetRow(backend, each, each === sheet, choose))));
    if (drawn !== JSON.stringify(sheet)) fill(shown, sheet && sheetPanel(backend, sheet));
    drawn = JSON.stringify(sheet);
  };
  backend.addEventListener('sheets', draw, {signal});
  draw();
  const backUp = button(say('download'), () => downloadSheets(backend), {class: 'quiet', 'data-key': 'downloadSheets'});
  return [
    h('div', {class: 'title spaced'}, h('h1', {}, say('nav.characters')),
      h('p', {}, inCampaign ? backend.campaign.name : say('characters.local'))),
    h('div', {class: 'two-columns'},
      h('div', {class: 'stack'},
        dropZone(backend, choose, signal),
        panel(say(inCampaign ? 'sheets.title' : 'sheets.local'), backUp,
          h('div', {class: 'stack'}, list, newSheetMenu(backend, choose),
            !inCampaign && h('p', {class: 'hint'}, say('characters.safari')))),
        inCampaign && localSheets(backend)),
      shown),
  ];
}

/** @type {(backend: Backend, sheet: Sheet) => string} */
function describe(backend, sheet) {
  const kind = kindOf(sheet);
  const owner = backend instanceof CampaignBackend && backend.members.find(({id}) => id === sheet.ownerId)?.name;
  return [kind && translator(kind.game.id)(kind.slot), owner, sheet.shared && say('sheet.isShared')].filter(Boolean).join(' · ');
}

/** @type {(backend: Backend, sheet: Sheet, isShown: boolean, choose: (id: string) => void) => HTMLElement} */
function sheetRow(backend, sheet, isShown, choose) {
  return h('li', {'data-game': kindOf(sheet)?.game.id, 'data-name': sheet.name},
    button([h('b', {}, sheet.name), h('small', {}, describe(backend, sheet))], () => choose(sheet.id),
      {'aria-current': isShown, 'data-key': `show:${sheet.id}`}));
}

/** @type {(backend: Backend, sheet: Sheet) => HTMLElement} */
function sheetPanel(backend, sheet) {
  const {name} = sheet;
  const remove = () => dialog({
    title: say('sheet.delete', {name}), content: say(backend instanceof CampaignBackend ? 'sheet.deleteHint' : 'forGood'),
    confirm: say('delete'), danger: true, submit: () => backend.deleteSheet(sheet),
  });
  const mayRemove = !(backend instanceof CampaignBackend) || backend.isGM || sheet.ownerId === backend.id;
  const tools = h('div', {class: 'row'},
    mayRemove && button(say('delete'), remove, {class: 'quiet', 'data-key': 'removeSheet'}),
    button(say('edit'), () => editSheet(backend, sheet), {class: 'small', 'data-key': 'editSheet'}));
  const element = panel(name, tools, h('p', {class: 'hint'}, describe(backend, sheet)), asyncContent('', sheetView(backend, sheet)));
  element.setAttribute('data-game', kindOf(sheet)?.game.id ?? '');
  return element;
}

/** @type {(backend: Backend, choose: (id: string) => void) => HTMLElement} */
function newSheetMenu(backend, choose) {
  const kinds = sheetKinds().filter(({type, slot}) => backend.holds(type) && slot !== 'combat' && slot !== 'progress');
  /** @param {string | undefined} type */
  const set = async (type) => {
    const [kind] = kinds.filter((each) => each.type === type);
    if (element instanceof HTMLSelectElement) element.value = '';
    const sheet = kind && await createSheet(backend, kind);
    if (sheet) choose(sheet.id);
  };
  const element = menu({label: say('sheet.create'), path: 'newSheet', value: '', set}, [
    {value: '', label: `${say('sheet.create')}…`},
    ...kinds.map(({game, slot, type}) => ({value: type, label: `${translator(game.id)(slot)} (${say(`game.${game.id}`)})`})),
  ]);
  return element;
}

/**
 * Takes Chummer's files and backups, chosen or dropped anywhere on the page.
 * @type {(backend: Backend, choose: (id: string) => void, signal: AbortSignal) => HTMLElement}
 */
function dropZone(backend, choose, signal) {
  const status = h('div', {class: 'stack', role: 'status'});
  /** @param {File[]} files */
  const read = async (files) => {
    fill(status);
    for (const file of files) {
      const progress = h('p', {class: 'hint'}, say('import.reading', {name: file.name}));
      status.append(progress);
      try {
        const isBackup = /\.json$/i.test(file.name);
        const added = await (isBackup ? restoreSheets(backend, file) : importChummer(backend, file));
        fill(progress, say('import.added', {name: file.name, count: added.length}));
        if (added.length > 0) choose(added[0].id);
      } catch (error) {
        progress.replaceWith(h('div', {}, h('b', {}, file.name), refusal(error)));
      }
    }
  };
  const onchange = () => {
    read([...input.files ?? []]);
    input.value = '';
  };
  // No `accept`: a phone greys out the files of a type that it does not know.
  /** @type {HTMLInputElement} */
  const input = h('input', {type: 'file', multiple: true, class: 'visually-hidden', 'data-key': 'file', onchange});
  const zone = h('label', {class: 'drop-zone'}, input, h('b', {}, say('import.drop')), h('small', {}, say('import.dropHint')));
  for (const name of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
    addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      zone.classList.toggle('over', name === 'dragover');
      if (name === 'drop') read([...event.dataTransfer.files]);
    }, {signal});
  }
  return h('div', {class: 'stack'}, zone, status);
}

/**
 * The sheets that this browser kept before the campaign.
 * @type {(backend: CampaignBackend) => HTMLElement}
 */
function localSheets(backend) {
  const local = new LocalBackend();
  const element = h('div');
  const draw = () => {
    const sheets = local.sheets().filter(({type}) => backend.holds(type));
    fill(element, sheets.length > 0 && panel(say('sheets.local'), undefined, h('ul', {class: 'item-list'}, sheets.map((sheet) =>
      h('li', {'data-game': kindOf(sheet)?.game.id},
        h('span', {}, h('b', {}, sheet.name), h('small', {}, describe(local, sheet))),
        button(say('characters.move'), () => moveIntoCampaign(local, backend, sheet),
          {class: 'small', 'data-key': `move:${sheet.name}`}))))));
  };
  local.addEventListener('sheets', draw);
  draw();
  return element;
}
