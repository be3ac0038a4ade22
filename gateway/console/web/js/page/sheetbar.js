// The control beside a legend that ties that part of the form to a sheet.
import {hasLinks} from '../campaign/sheetstate.js';
import {askText} from '../components/dialog.js';
import {button, h} from '../core/dom.js';
import {putAt, valueAt} from '../core/schema.js';
import {say} from '../core/words.js';

const NEW = 'new';

/**
 * A slot follows its sheet. Any other message of a sheet's type, such as one combatant, takes a copy.
 * @param {import('./draft.js').Draft} draft
 * @param {string} type
 * @param {string} path
 * @param {{changed: () => void, failed: (error: unknown) => void}} listeners
 * @returns {Content}
 */
export function sheetBar(draft, type, path, {changed, failed}) {
  const {backend, game, tool, situation} = draft;
  if (!Object.values(game.slots).some((name) => type === `${game.id}.${name}`) || !backend.holds(type)) return undefined;
  const isSlot = tool.slots.includes(path);
  // A fight that links its combatants' sheets is run from the table.
  const sheets = backend.sheets().filter((sheet) => sheet.type === type && !sheet.partial && !hasLinks(sheet.state));
  const binding = isSlot ? draft.binding(path) : undefined;
  /** @param {Sheet | undefined} sheet */
  const use = (sheet) => {
    if (isSlot && sheet) {
      draft.bind(path, sheet);
    } else if (isSlot) {
      draft.unbind(path);
    } else if (sheet) {
      putAt(situation, path, structuredClone(sheet.state));
      draft.recordEdit(path);
    }
  };
  const create = () => {
    const state = /** @type {JsonObject} */ (structuredClone(valueAt(situation, path)));
    return askText({title: say('sheet.create'), label: say('sheet.name'), confirm: say('save'), value: String(state['name'] ?? '')},
      (name) => backend.createSheet(name, type, state).then(use));
  };
  const onchange = async () => {
    if (select.value === NEW) await create();
    else use(sheets.find((sheet) => sheet.id === select.value));
    changed();
  };
  const select = h('select', {onchange, 'aria-label': say('sheet.label'), 'data-key': `${path}:sheet`},
    h('option', {value: ''}, say(isSlot ? 'sheet.none' : 'sheet.copy')),
    sheets.map((sheet) => h('option', {value: sheet.id, selected: sheet.id === binding?.id}, sheet.name)),
    h('option', {value: NEW}, say('sheet.new')));
  const revert = () => {
    use(draft.sheet(path));
    changed();
  };
  return [
    binding && h('span', {class: 'unsaved', 'data-slot': path, hidden: !binding.edited},
      button(say('sheet.revert'), revert, {class: 'quiet', 'data-key': `${path}:revert`}),
      button(say('save'), () => draft.save(path).then(changed, failed), {class: 'small primary', 'data-key': `${path}:save`})),
    select,
  ];
}
